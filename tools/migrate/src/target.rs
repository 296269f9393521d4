//! The formats, and the releases that write them.

use std::fmt;
use std::str::FromStr;

use parkforge_catalog::Release;
use parkforge_park::{LATEST_VERSION, RELEASED_VERSION};
use parkforge_stream::{Error, Result, bail, ensure};

/// Each released format, and the first release that writes it.
#[rustfmt::skip]
const RELEASED: [(u32, &str); 21] = [
    (10, "0.4.0"), (13, "0.4.1"), (14, "0.4.2"), (16, "0.4.3"), (21, "0.4.4"), (30, "0.4.5"), (33, "0.4.7"),
    (34, "0.4.12"), (36, "0.4.14"), (40, "0.4.15"), (42, "0.4.16"), (46, "0.4.17"), (48, "0.4.18"), (50, "0.4.19"),
    (51, "0.4.20"), (53, "0.4.21"), (55, "0.4.22"), (56, "0.4.25"), (57, "0.4.26"), (59, "0.4.27"), (60, "0.5.0"),
];

/// The formats that an older game may not try to load.
#[rustfmt::skip]
const BREAKING: [u32; 36] = [
    0, 1, 2, 5, 6, 7, 8, 9, 11, 12, 14, 17, 18, 19, 21, 22, 24, 25, 26, 27, 28, 30, 32, 33, 38, 39, 40, 42, 44, 45, 49, 50,
    51, 53, 55, 57,
];

/// A format to write, and the release whose objects the park may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    version: u32,
    release: Release,
}

impl Target {
    /// The format of development builds.
    pub const LATEST: Self = Self { version: LATEST_VERSION, release: Release::DEVELOPMENT };

    /// A format, with the objects of the last release that writes it or, if none does, of the next release.
    pub fn format(version: u32) -> Result<Self> {
        ensure!(version <= LATEST_VERSION, "format {version} is newer than {LATEST_VERSION}, the newest that is known");
        let last = Release::all().filter(|&release| format_of(release) == version).last();
        let next = || Release::all().find(|&release| format_of(release) > version);
        Ok(Self { version, release: last.or_else(next).unwrap_or(Release::DEVELOPMENT) })
    }

    /// The newest format that a release writes.
    pub fn released() -> Self {
        Self::format(RELEASED_VERSION).expect("the released format is known")
    }

    /// [`Target::released`], unless a park of this format would have to go down to it.
    pub fn default_for(version: u32) -> Self {
        if version > RELEASED_VERSION { Self::LATEST } else { Self::released() }
    }

    /// Every format that a release writes, oldest first.
    pub fn released_formats() -> impl Iterator<Item = u32> {
        RELEASED.iter().map(|row| row.0)
    }

    /// The format's number.
    pub fn version(self) -> u32 {
        self.version
    }

    /// The release whose objects may be used.
    pub fn release(self) -> Release {
        self.release
    }

    /// The oldest format whose game may try to load this one.
    pub fn min_version(self) -> u32 {
        BREAKING.into_iter().filter(|&version| version <= self.version).max().unwrap_or(0)
    }
}

fn format_of(release: Release) -> u32 {
    RELEASED.iter().rev().find(|row| Release::named(row.1) <= Some(release)).map_or(0, |row| row.0)
}

/// A format's number, or a release's name with or without a `v`.
impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().trim_start_matches(['v', 'V']);
        match (text.parse(), Release::named(text)) {
            (Ok(version), _) => Self::format(version),
            (_, Some(release)) => Ok(Self { version: format_of(release), release }),
            _ => {
                let newest = Self::released().release;
                bail!("give a format from 0 to {LATEST_VERSION}, or a release from 0.4.0 to {newest}")
            }
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "format {}", self.version)?;
        if self.release != Release::DEVELOPMENT && format_of(self.release) == self.version {
            write!(f, " (OpenRCT2 {})", self.release)?;
        }
        Ok(())
    }
}
