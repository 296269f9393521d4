//! The one error of every parkforge library.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// The result of everything that can meet bad input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong and where: file, part, field path, offset and cause. It prints as one line.
///
/// The place is added while the error travels outward, so success pays nothing for it.
#[derive(Clone, Debug)]
pub struct Error(Box<Inner>);

#[derive(Clone, Debug, Default)]
struct Inner {
    file: Option<PathBuf>,
    /// Innermost first.
    parts: Vec<String>,
    path: String,
    offset: Option<usize>,
    cause: String,
}

impl Error {
    /// An error with a cause and no place yet.
    #[cold]
    pub fn new(cause: impl Display) -> Self {
        Self(Box::new(Inner { cause: cause.to_string(), ..Inner::default() }))
    }

    /// Sets the byte offset, unless a more exact one is known.
    #[cold]
    pub fn at(mut self, offset: usize) -> Self {
        self.0.offset.get_or_insert(offset);
        self
    }

    /// Names the file. A file named before is one that this file led to, and stays as a part.
    #[cold]
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        let file = file.as_ref();
        if let Some(inner) = self.0.file.replace(file.to_owned()).filter(|inner| inner != file) {
            self.0.parts.push(inner.display().to_string());
        }
        self
    }

    /// Names the enclosing part of a file: a chunk, an archive member, an entry.
    #[cold]
    pub fn in_part(mut self, part: impl Display) -> Self {
        if let Some(inner) = self.0.file.take() {
            self.0.parts.push(inner.display().to_string());
        }
        self.0.parts.push(part.to_string());
        self
    }

    /// Puts a field's name in front of the field path.
    #[cold]
    pub fn in_field(self, name: &str) -> Self {
        self.prepend(name)
    }

    /// Puts a list index in front of the field path.
    #[cold]
    pub fn in_item(self, index: usize) -> Self {
        self.prepend(&format!("[{index}]"))
    }

    fn prepend(mut self, step: &str) -> Self {
        let path = &mut self.0.path;
        if !path.is_empty() && !path.starts_with('[') {
            path.insert(0, '.');
        }
        path.insert_str(0, step);
        self
    }

    /// The file, if one was named.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// Where in the file: parts, field path and offset. Empty if the whole file is meant.
    pub fn place(&self) -> String {
        let mut steps: Vec<String> = self.0.parts.iter().rev().cloned().collect();
        match (self.0.path.as_str(), self.0.offset) {
            ("", None) => {}
            ("", Some(offset)) => steps.push(format!("at byte {offset}")),
            (path, None) => steps.push(path.to_owned()),
            (path, Some(offset)) => steps.push(format!("{path} at byte {offset}")),
        }
        steps.join(": ")
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = self.file() {
            write!(f, "{}: ", file.display())?;
        }
        match self.place().as_str() {
            "" => f.write_str(self.cause()),
            place => write!(f, "{place}: {}", self.cause()),
        }
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error)
    }
}

/// Adds a place to the error of a result.
pub trait Context<T> {
    /// See [`Error::in_file`].
    fn in_file(self, file: impl AsRef<Path>) -> Result<T>;
    /// See [`Error::in_part`]. Pass `format_args!` to format only on failure.
    fn in_part(self, part: impl Display) -> Result<T>;
}

impl<T, E: Into<Error>> Context<T> for Result<T, E> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| error.into().in_file(file))
    }

    fn in_part(self, part: impl Display) -> Result<T> {
        self.map_err(|error| error.into().in_part(part))
    }
}

/// Returns an [`Error`] with a formatted cause.
#[macro_export]
macro_rules! bail {
    ($($cause:tt)+) => {
        return Err($crate::Error::new(format_args!($($cause)+)).into())
    };
}

/// Returns an [`Error`] with a formatted cause unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($cause:tt)+) => {
        if !$condition {
            $crate::bail!($($cause)+);
        }
    };
}
