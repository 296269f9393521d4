//! The releases of OpenRCT2 that write .park files.

use std::fmt;

/// One a line, oldest first: its name, and the tag of OpenRCT2/objects that it ships.
const TABLE: &str = include_str!("../data/releases.tsv");

/// A release of the game. Later ones compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release(pub(crate) u8);

impl Release {
    /// Builds after the newest release, which have every object of the catalogue.
    pub const DEVELOPMENT: Self = Self(u8::MAX);

    /// Every release, oldest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.lines().count() as u8).map(Self)
    }

    /// The release of a name such as `0.4.11`.
    pub fn named(name: &str) -> Option<Self> {
        TABLE.lines().position(|line| line.split('\t').next() == Some(name)).map(|index| Self(index as u8))
    }

    /// Its name, such as `0.4.11`.
    pub fn name(self) -> &'static str {
        self.row().map_or("development", |row| row.0)
    }

    /// The release of OpenRCT2/objects that it ships.
    pub fn objects_tag(self) -> Option<&'static str> {
        self.row().map(|row| row.1)
    }

    fn row(self) -> Option<(&'static str, &'static str)> {
        TABLE.lines().nth(self.0.into())?.split_once('\t')
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
