//! A folder of many files that belong together. They are made in a hidden folder and moved into place when all are
//! there, which for a new folder is one step.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use parkforge_stream::{Context, Result};

use super::Outputs;
use super::target::{LOCK, Target, create_locked, temporary_name};

/// The files of [`Outputs::write_tree`]. Threads share it.
pub struct Tree<'a> {
    outputs: &'a Outputs,
    /// The folder as the user named it, where it really is, and where its files are for now.
    shown: &'a Path,
    real: PathBuf,
    hidden: PathBuf,
    /// Whether there may be files in it already.
    is_used: bool,
}

impl Outputs {
    /// Writes the files that `fill` names into a folder, or none of them if it fails.
    pub fn write_tree(&self, folder: &Path, fill: impl FnOnce(&Tree) -> Result<()>) -> Result<()> {
        let begin = || -> Result<_> {
            let (home, name) = match folder.parent().zip(folder.file_name()) {
                Some((parent, name)) if !folder.exists() => (self.prepare(parent)?, Some(name)),
                _ => (self.prepare(folder)?, None),
            };
            let is_used = name.is_none() && fs::read_dir(&home)?.next().is_some();
            let scaffold = temporary_name().tempdir_in(&home)?;
            let (lock, hidden) = (create_locked(&scaffold.path().join(LOCK))?, scaffold.path().join("files"));
            fs::create_dir(&hidden)?;
            let real = name.map_or(home.clone(), |name| home.join(name));
            // The lock goes first, as Windows removes no folder with an open file in it.
            Ok(((lock, scaffold), Tree { outputs: self, shown: folder, real, hidden, is_used }))
        };
        let (_scaffold, tree) = begin().in_file(folder)?;
        fill(&tree)?;
        merge(&tree.hidden, &tree.real).in_file(folder)
    }
}

impl Tree<'_> {
    /// Adds a file, by a name that stays inside the folder.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let write = || -> Result<()> {
            let (real, path) = (self.real.join(name), self.hidden.join(name));
            self.outputs.reserve(&real)?;
            if self.is_used {
                let target = Target::at(real)?;
                if target.holds(bytes) {
                    return Ok(());
                }
                self.outputs.allow(&target)?;
            }
            match fs::write(&path, bytes) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    fs::create_dir_all(path.parent().unwrap_or(&path))?
                }
                other => return Ok(other?),
            }
            Ok(fs::write(path, bytes)?)
        };
        write().map_err(|error| error.in_file(self.shown.join(name)))
    }
}

fn merge(from: &Path, to: &Path) -> Result<()> {
    if !to.exists() && fs::rename(from, to).is_ok() {
        return Ok(());
    }
    if from.is_dir() {
        fs::create_dir_all(to)?;
        return fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            merge(&from.join(&name), &to.join(name))
        });
    }
    let target = Target::at(to.into())?;
    target.seal(&fs::OpenOptions::new().write(true).open(from)?)?;
    match fs::rename(from, &target.real) {
        // A link may lead to another disk.
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            Ok(target.filled(&fs::read(from)?)?.persist(&target.real).map(drop).map_err(std::io::Error::from)?)
        }
        moved => Ok(moved?),
    }
}
