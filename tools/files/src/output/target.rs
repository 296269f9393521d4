//! One file that is about to be written, and the temporary names that results have until they are whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use parkforge_stream::{Result, ensure};
use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".parkforge-";
const SUFFIX: &str = ".tmp";
/// In a temporary folder, the file that its run keeps locked.
pub(super) const LOCK: &str = "lock";

pub(super) fn temporary_name() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    builder
}

/// A new file with the user's usual permissions, and not a temporary file's private ones.
pub(super) fn create_locked(path: &Path) -> io::Result<File> {
    // The lock only keeps another run's sweep away, so a disk without locks is no reason to fail.
    File::create_new(path).inspect(|file| _ = file.try_lock())
}

pub(super) struct Target {
    pub real: PathBuf,
    pub existing: Option<fs::Metadata>,
}

impl Target {
    pub fn at(real: PathBuf) -> Result<Self> {
        match fs::metadata(&real) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self { real, existing: None }),
            found => {
                let existing = found?;
                ensure!(existing.is_file(), "a folder or device of this name is in the way");
                // A link is written through, not replaced.
                Ok(Self { real: real.canonicalize()?, existing: Some(existing) })
            }
        }
    }

    pub fn holds(&self, bytes: &[u8]) -> bool {
        self.existing.as_ref().is_some_and(|existing| existing.len() == bytes.len() as u64)
            && fs::read(&self.real).is_ok_and(|found| found == bytes)
    }

    pub fn temporary(&self) -> io::Result<NamedTempFile> {
        temporary_name().make_in(self.real.parent().unwrap_or(&self.real), create_locked)
    }

    /// Readies a whole file to take this one's place.
    pub fn seal(&self, file: &File) -> io::Result<()> {
        let Some(existing) = &self.existing else { return Ok(()) };
        file.set_permissions(existing.permissions())?;
        // The old bytes are about to go, so the new ones must first be on the disk.
        file.sync_all()
    }

    pub fn filled(&self, bytes: &[u8]) -> io::Result<NamedTempFile> {
        let mut file = self.temporary()?;
        file.as_file_mut().write_all(bytes)?;
        self.seal(file.as_file()).map(|()| file)
    }
}

/// Removes the temporary files and folders of runs that were killed; those of live runs are locked.
pub(super) fn sweep(folder: &Path) {
    let is_ours = |entry: &fs::DirEntry| {
        entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_ours) {
        let (path, Ok(found)) = (entry.path(), entry.metadata()) else { continue };
        // A live run makes its file and then locks it, so a new one may be about to be locked.
        let is_old = found.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age.as_millis() > 100));
        let is_begun =
            if found.is_dir() { fs::read_dir(&path).is_ok_and(|all| all.count() > 1) } else { found.len() > 0 };
        let is_free = match File::open(if found.is_dir() { path.join(LOCK) } else { path.clone() }) {
            Ok(file) => file.try_lock().is_ok(),
            Err(error) => error.kind() == ErrorKind::NotFound,
        };
        if (is_old || is_begun) && is_free {
            let _ = if found.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        }
    }
}
