//! Which format a file has.

use std::fmt;
use std::path::Path;

use parkforge_stream::{Error, Result};

use crate::has_extension;

/// A format that parkforge reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An OpenRCT2 .park.
    Park,
    /// An RCT2 save or scenario: SV6, SC6 or SEA.
    Sv6,
    /// An RCT2 object.
    Dat,
    /// A zip, taken to be a .parkobj.
    Parkobj,
    /// An object.json, a manifest or a dump.
    Json,
    /// A G1 sprite table.
    G1,
    /// An SG2 or SG3 index.
    Sg,
    /// An Augustus asset list.
    Xml,
    /// A picture.
    Image,
}

const EXTENSIONS: [(Kind, &[&str]); 9] = [
    (Kind::Park, &["park"]),
    (Kind::Sv6, &["sv6", "sc6", "sea"]),
    (Kind::Dat, &["dat", "pob"]),
    (Kind::Parkobj, &["parkobj"]),
    (Kind::Json, &["json"]),
    (Kind::G1, &["g1", "lgx"]),
    (Kind::Sg, &["sg2", "sg3"]),
    (Kind::Xml, &["xml"]),
    (Kind::Image, &["png", "bmp", "gif", "jpg", "jpeg", "tga", "tif", "tiff", "webp", "qoi"]),
];

impl Kind {
    /// The format, by content. Where that fits none the extension decides, so that a damaged file reaches the reader
    /// that can say what is wrong with it.
    pub fn of(path: &Path, bytes: &[u8]) -> Result<Self> {
        let cause = if bytes.is_empty() { "the file is empty" } else { "not a format that parkforge reads" };
        let kind = Self::by_content(bytes).or_else(|| Self::by_extension(path).filter(|_| !bytes.is_empty()));
        kind.ok_or_else(|| Error::new(cause).in_file(path))
    }

    /// The format that a file of this name usually has; for choosing files in a folder.
    pub fn by_extension(path: &Path) -> Option<Self> {
        EXTENSIONS.iter().find(|(_, extensions)| has_extension(path, extensions)).map(|row| row.0)
    }

    fn by_content(bytes: &[u8]) -> Option<Self> {
        let word = |at: usize| Some(u64::from(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?)));
        let len = bytes.len() as u64;
        // Formats that state their own length come first, because their first bytes are arbitrary.
        let chunk_end = word(17).filter(|_| bytes[16] <= 3).map(|chunk| chunk + 21);
        if word(0).zip(word(4)).is_some_and(|(count, data)| 8 + count * 16 + data == len) {
            return Some(Self::G1);
        }
        match bytes {
            _ if chunk_end == Some(len) => Some(Self::Dat),
            [b'P', b'A', b'R', b'K', ..] => Some(Self::Park),
            [b'P', b'K', 3, 4, ..] => Some(Self::Parkobj),
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Image),
            [0 | 3, 32, 0, 0, 0, ..] => Some(Self::Sv6),
            [_, _, _, _, 0xCF | 0xD3 | 0xD5 | 0xD6, 0, 0, 0, ..] => Some(Self::Sg),
            _ => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Park => "a .park",
            Self::Sv6 => "an RCT2 save or scenario",
            Self::Dat => "a DAT object",
            Self::Parkobj => "a .parkobj bundle",
            Self::Json => "a JSON file",
            Self::G1 => "a G1 sprite file",
            Self::Sg => "an SG2 or SG3 index",
            Self::Xml => "an Augustus asset list",
            Self::Image => "a picture",
        })
    }
}
