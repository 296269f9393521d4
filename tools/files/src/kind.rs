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
    (Kind::Sv6, &["sv6", "sc6", "sea", "sv7"]),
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
        let refuse = |cause: &dyn fmt::Display| Err(Error::new(cause).in_file(path));
        if bytes.is_empty() {
            return refuse(&"the file is empty");
        }
        match (Self::by_content(bytes), Self::by_extension(path)) {
            (Some(kind), _) => Ok(kind),
            (None, None | Some(Self::Park | Self::Sv6)) if let Some(name) = foreign(path, bytes) => {
                refuse(&format_args!("this is {name}, which parkforge does not read"))
            }
            (None, None | Some(Self::Park)) if is_enciphered(bytes) => Ok(Self::Sv6),
            (None, Some(kind)) => Ok(kind),
            (None, None) => refuse(&"not a format that parkforge reads"),
        }
    }

    /// What to take a file in a folder for: by its extension, but a .dat may be a sprite table, and JSON counts only if
    /// it is an object's.
    pub fn in_folder(path: &Path) -> Option<Self> {
        let is_table = || -> std::io::Result<bool> {
            let (mut file, mut start) = (std::fs::File::open(path)?, [0; 8]);
            std::io::Read::read_exact(&mut file, &mut start)?;
            Ok(is_g1(&start, file.metadata()?.len()))
        };
        match Self::by_extension(path)? {
            Self::Dat if is_table().unwrap_or(false) => Some(Self::G1),
            Self::Json if !crate::input::is_object_json(path) => None,
            // An export keeps the index that it was made from.
            Self::Sg if path.with_extension("").ends_with("stored/_index") => None,
            kind => Some(kind),
        }
    }

    /// Whether it is one of an object's formats.
    pub fn is_object(self) -> bool {
        matches!(self, Self::Dat | Self::Parkobj | Self::Json)
    }

    /// The format that a file of this name usually has.
    pub fn by_extension(path: &Path) -> Option<Self> {
        EXTENSIONS.iter().find(|(_, extensions)| has_extension(path, extensions)).map(|row| row.0)
    }

    fn by_content(bytes: &[u8]) -> Option<Self> {
        let len = bytes.len() as u64;
        // Formats that state their own length come first, because their first bytes are arbitrary.
        let chunk_end = word(bytes, 17).filter(|_| bytes[16] <= 3).map(|chunk| chunk + 21);
        if is_g1(bytes, len) {
            return Some(Self::G1);
        }
        match bytes {
            _ if chunk_end == Some(len) => Some(Self::Dat),
            [b'P', b'A', b'R', b'K', ..] => Some(Self::Park),
            [b'P', b'K', 3, 4, ..] => Some(Self::Parkobj),
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Image),
            [0 | 3, 32, 0, 0, 0, ..] | [1 | 2, 1..=66, 0, 0, 0, ..] => Some(Self::Sv6),
            [_, _, _, _, 0xCF | 0xD3 | 0xD5 | 0xD6, 0, 0, 0, ..] => Some(Self::Sg),
            _ => None,
        }
    }
}

fn word(bytes: &[u8], at: usize) -> Option<u64> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

fn is_g1(start: &[u8], len: u64) -> bool {
    word(start, 0).zip(word(start, 4)).is_some_and(|(count, data)| 8 + count * 16 + data == len)
}

/// The name of a format of the same games that users may take for one of ours.
fn foreign(path: &Path, bytes: &[u8]) -> Option<&'static str> {
    const TRACK: &str = "a track design";
    const RCT1_SAVE: &str = "an RCT1 saved game";
    const RCT1_SCENARIO: &str = "an RCT1 scenario";
    /// Run-length coding shrinks RCT1's parks to no less than this, and no track design is as large.
    const PARK_BYTES: usize = 30_000;

    // These have no header, but end in a rolling sum plus or minus the version of the game.
    let by_sum = bytes.split_last_chunk().and_then(|(body, stored)| {
        let roll = |sum: u32, byte: &u8| (sum & !0xFF | u32::from((sum as u8).wrapping_add(*byte))).rotate_left(3);
        let version = u32::from_le_bytes(*stored).wrapping_sub(body.iter().fold(0, roll)).cast_signed();
        match version {
            -130_000..=-108_000 if bytes.len() < PARK_BYTES => Some(TRACK),
            -130_000..=-108_000 => Some(RCT1_SCENARIO),
            108_000..=130_000 => Some(RCT1_SAVE),
            _ => None,
        }
    });
    let extensions = [(RCT1_SAVE, &["sv4"][..]), (RCT1_SCENARIO, &["sc4"]), (TRACK, &["td4", "td6", "td7"])];
    extensions.iter().find(|row| has_extension(path, row.1)).map(|row| row.0).or(by_sum)
}

/// Whether the bytes are under the cipher of a SEA, whatever its key. The key stream repeats, so bytes one period apart
/// agree as often as they do in a plain save, and all others only by chance.
fn is_enciphered(bytes: &[u8]) -> bool {
    const PERIOD: usize = 4096;
    const SAMPLE: usize = 16 * PERIOD;
    const CHANCE: usize = SAMPLE / 256;
    let agreeing = |apart: usize| bytes[..SAMPLE].iter().zip(&bytes[apart..]).filter(|(a, b)| a == b).count();
    bytes.len() >= SAMPLE + PERIOD && agreeing(PERIOD) > 4 * CHANCE && agreeing(1) + agreeing(PERIOD - 4) < 4 * CHANCE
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
