//! The 16 bytes by which RCT2 names an object.

use std::fmt;

use parkforge_stream::{FixedText, Record, Result, ensure, newtype};

use crate::ObjectType;

newtype!(
    /// The game that an object came with.
    pub struct Source(u8) {
        /// Made by a player.
        CUSTOM = 0,
        /// RCT2's first expansion.
        WACKY_WORLDS = 1,
        /// RCT2's second expansion.
        TIME_TWISTER = 2,
        /// OpenRCT2.
        OPENRCT2 = 3,
        /// RCT1.
        RCT1 = 4,
        /// RCT1's first expansion.
        ADDED_ATTRACTIONS = 5,
        /// RCT1's second expansion.
        LOOPY_LANDSCAPES = 6,
        /// RCT2.
        RCT2 = 8,
    }
);

/// The start of a DAT, and the way that parks and other objects refer to it.
///
/// `==` compares all 16 bytes; the game's looser rule is [`ObjectHeader::matches`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Record)]
pub struct ObjectHeader {
    /// The type in bits 0 to 3 and the source in bits 4 to 7. The rest is arbitrary.
    pub flags: u32,
    /// Padded with spaces.
    pub name: FixedText<8>,
    /// Of the first byte of the flags, the name and the decoded data.
    pub checksum: u32,
}

impl ObjectHeader {
    /// Its size in a file.
    pub const BYTES: usize = 16;
    /// An empty slot of a park's object list.
    pub const NONE: Self = Self { flags: u32::MAX, name: FixedText([0xFF; 8]), checksum: u32::MAX };

    /// The header of a custom object, with no checksum yet. `name` is up to eight ASCII characters.
    pub fn new(object_type: ObjectType, name: &str) -> Result<Self> {
        ensure!(object_type.exists_as_dat(), "a DAT cannot be a {object_type}");
        ensure!(name.is_ascii() && name.len() <= 8, "a DAT's name is up to 8 ASCII characters, and {name:?} is not");
        Ok(Self { flags: object_type.id().into(), name: FixedText::new(format!("{name:8}").as_bytes())?, checksum: 0 })
    }

    /// The type, if the four bits name one that a DAT can have.
    pub fn object_type(&self) -> Option<ObjectType> {
        ObjectType::from_id(self.type_id()).filter(|found| found.exists_as_dat())
    }

    /// The four bits of the type.
    pub fn type_id(&self) -> u8 {
        self.flags as u8 & 0x0F
    }

    /// The game that it came with.
    pub fn source(&self) -> Source {
        Source(self.flags as u8 >> 4)
    }

    /// Whether it names nothing: all bits clear, or all set.
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE || *self == Self::default()
    }

    /// The name without its padding, for people. OpenRCT2 finds objects by the eight bytes of the field alone.
    pub fn name(&self) -> String {
        self.name.bytes().trim_ascii_end().iter().map(|&byte| char::from(byte)).collect()
    }

    /// RCT2's rule: custom objects must agree in all 16 bytes, and official ones only in type and name.
    pub fn matches(&self, other: &Self) -> bool {
        let official = self.source() != Source::CUSTOM || other.source() != Source::CUSTOM;
        self == other || official && self.type_id() == other.type_id() && self.name == other.name
    }

    /// The `originalId` of object.json: `FFFFFFFF|NNNNNNNN|CCCCCCCC`. `None` if the name is not UTF-8.
    pub fn original_id(&self) -> Option<String> {
        Some(format!("{:08X}|{}|{:08X}", self.flags, str::from_utf8(&self.name.0).ok()?, self.checksum))
    }

    /// Reads an `originalId`. As in the game, it must have exactly 26 bytes, and bad digits end a number.
    pub fn from_original_id(text: &str) -> Option<Self> {
        let bytes: &[u8; 26] = text.as_bytes().try_into().ok()?;
        Some(Self { checksum: hex(&bytes[18..]), ..Self::from_flags_and_name(&bytes[..17])? })
    }

    /// How a scenery group's JSON names a DAT: `$DAT:FFFFFFFF|NNNNNNNN`. `None` if the name is not UTF-8.
    pub fn group_entry(&self) -> Option<String> {
        Some(format!("$DAT:{:08X}|{}", self.flags, str::from_utf8(&self.name.0).ok()?))
    }

    /// Reads [`ObjectHeader::group_entry`]. The checksum is 0.
    pub fn from_group_entry(text: &str) -> Option<Self> {
        Self::from_flags_and_name(text.strip_prefix("$DAT:")?.as_bytes())
    }

    fn from_flags_and_name(bytes: &[u8]) -> Option<Self> {
        let name = FixedText(bytes.get(9..)?.try_into().ok()?);
        Some(Self { flags: hex(&bytes[..8]), name, checksum: 0 })
    }
}

fn hex(digits: &[u8]) -> u32 {
    digits.iter().map_while(|&digit| char::from(digit).to_digit(16)).fold(0, |value, digit| value << 4 | digit)
}

/// The name without its padding.
impl fmt::Display for ObjectHeader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name())
    }
}
