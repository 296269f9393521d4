//! Writing files whole or not at all, and only where the user allowed it.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use parkforge_stream::{Context, Result, ensure};
use tempfile::NamedTempFile;

const TEMPORARY_PREFIX: &str = ".parkforge-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// Which existing files a run may replace.
#[derive(Clone, Copy, Debug, Default)]
pub struct Replace {
    /// Its own inputs: `--in-place`.
    pub inputs: bool,
    /// Any other file: `--force`.
    pub others: bool,
}

/// The files of one run. Threads share it.
///
/// A file that already has the wanted bytes is left alone and counts as written, so running a command again finishes
/// an interrupted job.
pub struct Outputs {
    replace: Replace,
    inputs: HashSet<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Folders made and swept so far, and their real paths.
    folders: HashMap<PathBuf, PathBuf>,
    swept: HashSet<PathBuf>,
    /// In lower case, because most users' disks do not tell cases apart.
    claimed: HashSet<String>,
}

impl Outputs {
    /// A run that reads `inputs`.
    pub fn new<P: AsRef<Path>>(replace: Replace, inputs: impl IntoIterator<Item = P>) -> Self {
        let inputs = inputs.into_iter().filter_map(|path| path.as_ref().canonicalize().ok()).collect();
        Self { replace, inputs, state: Mutex::default() }
    }

    /// Writes one file, making its folders. Errors name the file.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_all(&[(path, bytes)])
    }

    /// Writes files that belong together. If one may not be replaced, none is written.
    pub fn write_all(&self, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
        let mut changed = Vec::new();
        for (path, bytes) in files {
            let (path, bytes) = (path.as_ref(), bytes.as_ref());
            let target = self.claim(path).in_file(path)?;
            if !target.holds(bytes) {
                self.allow(&target).in_file(path)?;
                changed.push((path, target, bytes));
            }
        }
        changed.into_iter().try_for_each(|(path, target, bytes)| {
            let mut file = target.temporary().in_file(path)?;
            file.as_file_mut().write_all(bytes).in_file(path)?;
            target.replace_by(file).in_file(path)
        })
    }

    /// Writes one file too large to hold in memory. Nothing is left of it if `fill` fails.
    pub fn write_with(&self, path: &Path, fill: impl FnOnce(&mut BufWriter<&File>) -> Result<()>) -> Result<()> {
        let target = self.claim(path).in_file(path)?;
        self.allow(&target).in_file(path)?;
        let file = target.temporary().in_file(path)?;
        let mut out = BufWriter::with_capacity(1 << 16, file.as_file());
        fill(&mut out).in_file(path)?;
        out.flush().in_file(path)?;
        drop(out);
        target.replace_by(file).in_file(path)
    }

    fn claim(&self, path: &Path) -> Result<Target> {
        let (folder, name) = (Path::new(".").join(path.parent().unwrap_or(path)), path.file_name().unwrap_or_default());
        let mut real = self.prepare(folder)?.join(name);
        let existing = match fs::metadata(&real) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        if let Some(existing) = &existing {
            ensure!(existing.is_file(), "a folder or device of this name is in the way");
            // A link is written through, not replaced.
            real = real.canonicalize()?;
        }
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        ensure!(state.claimed.insert(real.to_string_lossy().to_lowercase()), "two results would have this one name");
        Ok(Target { real, existing })
    }

    fn prepare(&self, folder: PathBuf) -> Result<PathBuf> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(real) = state.folders.get(&folder) {
            return Ok(real.clone());
        }
        fs::create_dir_all(&folder)?;
        let real = folder.canonicalize()?;
        if state.swept.insert(real.clone()) {
            sweep(&real);
        }
        state.folders.insert(folder, real.clone());
        Ok(real)
    }

    fn allow(&self, target: &Target) -> Result<()> {
        if self.inputs.contains(&target.real) {
            ensure!(self.replace.inputs, "this is an input; choose another output, or give --in-place to replace it");
        } else if target.existing.is_some() {
            ensure!(self.replace.others, "the file exists; give --force to replace it");
        }
        Ok(())
    }
}

struct Target {
    real: PathBuf,
    existing: Option<fs::Metadata>,
}

impl Target {
    fn holds(&self, bytes: &[u8]) -> bool {
        self.existing.as_ref().is_some_and(|existing| existing.len() == bytes.len() as u64)
            && fs::read(&self.real).is_ok_and(|found| found == bytes)
    }

    fn temporary(&self) -> std::io::Result<NamedTempFile> {
        let folder = self.real.parent().unwrap_or(&self.real);
        // Made by `File`, so that it gets the user's usual permissions and not a temporary file's private ones.
        let mut builder = tempfile::Builder::new();
        let file =
            builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).make_in(folder, |path| File::create_new(path))?;
        // The lock only keeps another run's sweep away, so a disk without locks is no reason to fail.
        let _ = file.as_file().try_lock();
        Ok(file)
    }

    fn replace_by(self, file: NamedTempFile) -> std::io::Result<()> {
        if let Some(existing) = self.existing {
            file.as_file().set_permissions(existing.permissions())?;
            // The old bytes are about to go, so the new ones must first be on the disk.
            file.as_file().sync_all()?;
        }
        Ok(file.persist(self.real).map(drop)?)
    }
}

/// Removes the temporary files of runs that were killed; those of live runs are locked.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let ours =
            name.to_str().is_some_and(|name| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX));
        // A live run makes its file and then locks it, so an empty one may be about to be locked.
        let begun = || entry.metadata().is_ok_and(|found| found.len() > 0 || found.modified().is_ok_and(is_old));
        if ours && begun() && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_old(time: std::time::SystemTime) -> bool {
    time.elapsed().is_ok_and(|age| age.as_millis() > 100)
}
