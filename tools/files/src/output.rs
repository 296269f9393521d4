//! Writing files whole or not at all, and only where the user allowed it.

mod target;
mod tree;

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};

use parkforge_stream::{Context, Error, Result, ensure};
use tempfile::NamedTempFile;

use self::target::{Target, sweep};
pub use self::tree::Tree;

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
    options: &'static [&'static str],
    inputs: HashSet<PathBuf>,
    own: Box<dyn Fn(&Path) -> bool + Send + Sync>,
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
        Self { replace, options: &["--force"], inputs, own: Box::new(|_| false), state: Mutex::default() }
    }

    /// Which of `--force` and `--in-place` the command has, for its errors to advise. At first that is `--force`.
    #[must_use]
    pub fn offering(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    /// Lets it replace the results of an earlier run.
    #[must_use]
    pub fn owning(self, paths: Vec<PathBuf>) -> Self {
        // Most runs replace nothing, and need not look these up.
        let real =
            LazyLock::new(move || paths.iter().filter_map(|path| path.canonicalize().ok()).collect::<HashSet<_>>());
        Self { own: Box::new(move |path| real.contains(path)), ..self }
    }

    /// Whether a path leads to one of the inputs.
    pub fn is_input(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.inputs.contains(&real))
    }

    /// Writes one file, making its folders. Errors name the file.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_all(&[(path, bytes)])
    }

    /// Writes files that belong together. If one may not be replaced or finds no room, none is written.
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
        // An open file is safe from another run's sweep, but only so many may be open.
        let is_few = changed.len() <= 8;
        let fill = |(path, target, bytes): &(&Path, Target, &[u8])| {
            target
                .filled(bytes)
                .map(NamedTempFile::into_parts)
                .map(|(file, name)| (is_few.then_some(file), name))
                .in_file(path)
        };
        let filled = changed.iter().map(fill).collect::<Result<Vec<_>>>()?;
        changed.iter().zip(filled).try_for_each(|((path, target, _), (_open, name))| {
            name.persist(&target.real).map_err(io::Error::from).in_file(path)
        })
    }

    /// Writes one file too large to hold in memory. Nothing is left of it if `fill` fails.
    pub fn write_with(&self, path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let target = self.claim(path).in_file(path)?;
        self.allow(&target).in_file(path)?;
        let file = target.temporary().in_file(path)?;
        let mut out = BufWriter::with_capacity(1 << 16, Watched { file: file.as_file(), failure: None });
        let result = fill(&mut out).and_then(|()| Ok(out.flush()?));
        // `fill` may lay any error at the door of its input, but one of the disk's belongs to this file.
        out.into_parts().0.failure.map_or(Ok(()), |cause| Err(Error::new(cause))).in_file(path)?;
        result.map_err(|error| if error.file().is_some() { error } else { error.in_file(path) })?;
        target.seal(file.as_file()).and_then(|()| Ok(file.persist(&target.real).map(drop)?)).in_file(path)
    }

    fn claim(&self, path: &Path) -> Result<Target> {
        ensure!(
            !path.to_string_lossy().ends_with(std::path::is_separator),
            "this names a folder, and the result is a file"
        );
        let target =
            Target::at(self.prepare(path.parent().unwrap_or(path))?.join(path.file_name().unwrap_or_default()))?;
        self.reserve(&target.real).map(|()| target)
    }

    fn reserve(&self, real: &Path) -> Result<()> {
        let name = real.to_string_lossy().to_lowercase();
        let is_new = self.state.lock().unwrap_or_else(PoisonError::into_inner).claimed.insert(name);
        ensure!(is_new, "two results would have this one name");
        Ok(())
    }

    fn prepare(&self, folder: &Path) -> Result<PathBuf> {
        let folder = Path::new(".").join(folder);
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
        let or_give = |option| {
            if self.options.contains(&option) { format!(", or give {option} to replace it") } else { String::new() }
        };
        if self.inputs.contains(&target.real) {
            ensure!(self.replace.inputs, "this is an input; choose another output{}", or_give("--in-place"));
        } else if target.existing.is_some() {
            ensure!(
                self.replace.others || (self.own)(&target.real),
                "the file exists; move it away{}",
                or_give("--force")
            );
        }
        Ok(())
    }
}

/// A file that remembers why a write failed.
struct Watched<'a> {
    file: &'a File,
    failure: Option<String>,
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write_all(bytes).inspect_err(|error| self.failure = Some(error.to_string())).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
