//! The fixed-size records of an index. Unknown fields are named after their offset.

use parkforge_stream::{FixedText, Raw, Record, newtype};

newtype!(
    /// The layout of an index. One game mixes versions, so it does not tell the game.
    pub struct Version(u32) {
        /// The demo of Caesar 3.
        DEMO = 0xCF,
        /// Caesar 3.
        CAESAR = 0xD3,
        /// Pharaoh, Zeus and Emperor.
        PHARAOH = 0xD5,
        /// Zeus and Emperor; adds alpha masks.
        ALPHA = 0xD6,
    }
);

impl Version {
    /// How many sheets an index has room for.
    pub fn sheet_slots(self) -> usize {
        match self {
            Self::DEMO => 50,
            Self::CAESAR => 100,
            _ => 200,
        }
    }

    /// The usual extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        if self < Self::PHARAOH { "sg2" } else { "sg3" }
    }

    pub(crate) fn image_bytes(self) -> usize {
        if self < Self::ALPHA { 64 } else { 72 }
    }
}

/// The start of an index.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The size of the file, or one of two constants. The games ignore it.
    pub size_marker: u32,
    /// The layout of the rest.
    pub version: Version,
    /// Unknown.
    pub unknown_8: u32,
    /// Room for image records, counting record 0.
    pub slots: u32,
    /// Records 1 to this are in use.
    pub images: u32,
    /// Sheets in use.
    pub sheets: u32,
    /// Sheets in use besides the system's.
    pub own_sheets: u32,
    /// About what the internal images would take at two bytes a pixel.
    pub unpacked_bytes: u32,
    /// The size of the internal .555.
    pub packed_bytes: u32,
    /// The difference of those two.
    pub saved_bytes: u32,
    /// Unknown.
    pub unknown_40: Raw<40>,
}

/// One of the bitmaps that the artists cut the images from. Its name is also that of an external .555.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// Its file name.
    pub name: FixedText<65>,
    /// The artist's comment.
    pub comment: FixedText<51>,
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// How many images came from it.
    pub images: u32,
    /// The first of them, or 0.
    pub first: u32,
    /// The last of them.
    pub last: u32,
    /// Statistics, often stale, and unknown fields.
    pub unknown_136: Raw<64>,
}

newtype!(
    /// How the games draw an image.
    pub struct ImageType(u8) {
        /// With transparent pixels.
        KEYED = 0,
        /// Without.
        OPAQUE = 1,
        /// An opaque square of 16 pixels.
        SQUARE_16 = 10,
        /// An opaque square of 24 pixels.
        SQUARE_24 = 12,
        /// An opaque square of 32 pixels.
        SQUARE_32 = 13,
        /// A letter's shape, drawn in one colour.
        GLYPH = 20,
        /// Ground tiles, and what stands on them.
        ISOMETRIC = 30,
    }
);

/// Where an image's pixels are, and in what form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// It has none.
    Empty,
    /// They are another record's, flipped left to right.
    Mirror,
    /// Every pixel, row by row.
    Plain,
    /// Runs of drawn pixels, and maybe an alpha mask.
    Runs,
    /// The tiles of a base, and maybe runs for a top.
    Isometric,
}

/// The record of one image.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Image {
    /// Where its bytes start; one more than that in an external file.
    pub offset: u32,
    /// Bytes of colour.
    pub length: u32,
    /// How many of those are an isometric base.
    pub base_length: u32,
    /// Unknown.
    pub unknown_12: u32,
    /// The distance to the record that this one mirrors, or 0.
    pub mirror: i32,
    /// Pixels across. Dead records may be negative.
    pub width: i16,
    /// Pixels down.
    pub height: i16,
    /// Where it was on its sheet.
    pub sheet_x: i16,
    /// Where it was on its sheet.
    pub sheet_y: i16,
    /// On the first record of a group, the group's number.
    pub group: u16,
    /// Frames of animation.
    pub frames: u16,
    /// Directions of a walker.
    pub directions: u16,
    /// A walker's anchor, or where on a building its frames go.
    pub x: i16,
    /// See [`Image::x`].
    pub y: i16,
    /// Unknown.
    pub unknown_38: Raw<10>,
    /// If not 0, the animation plays forward and then backward.
    pub reversible: u8,
    /// Unknown.
    pub unknown_49: u8,
    /// How it is drawn.
    #[stream(name = "type")]
    pub image_type: ImageType,
    /// 1 if it is all runs.
    pub runs: u8,
    /// 1 if its bytes are in its sheet's .555.
    pub external: u8,
    /// 1 if it is isometric and has a top.
    pub has_top: u8,
    /// Unknown.
    pub unknown_54: u8,
    /// Tiles along a side.
    pub tiles: u8,
    /// Its sheet; wrongly 0 in some dead records.
    pub sheet: u8,
    /// Unknown.
    pub unknown_57: u8,
    /// The time of a frame, in units of 20 ms.
    pub speed: u8,
    /// 1 if pure red in its runs darkens what is behind.
    pub shadow: u8,
    /// Unknown.
    pub unknown_60: Raw<2>,
    /// 1 if it is a mirror.
    pub mirrored: u8,
    /// Unknown.
    pub unknown_63: u8,
    /// With a mask, `offset + 2 * length`. The mask is not there, but right after the colours.
    #[stream(since = Version::ALPHA.0)]
    pub alpha_marker: u32,
    /// Bytes of alpha mask.
    #[stream(since = Version::ALPHA.0)]
    pub alpha_length: u32,
}

impl Image {
    /// Where its pixels are, and in what form.
    pub fn storage(&self) -> Storage {
        match self {
            _ if self.mirror != 0 => Storage::Mirror,
            _ if self.length == 0 || self.width <= 0 || self.height <= 0 => Storage::Empty,
            _ => self.form(),
        }
    }

    /// The form that pixels put in this record would take.
    pub fn form(&self) -> Storage {
        match (self.image_type, self.runs) {
            (ImageType::ISOMETRIC, _) => Storage::Isometric,
            (_, 0) => Storage::Plain,
            _ => Storage::Runs,
        }
    }

    /// Whether it has pixels of its own.
    pub fn has_pixels(&self) -> bool {
        !matches!(self.storage(), Storage::Empty | Storage::Mirror)
    }

    /// Width and height, neither below 0.
    pub fn size(&self) -> (usize, usize) {
        (self.width.max(0) as usize, self.height.max(0) as usize)
    }

    /// Bytes of colour and mask together.
    pub fn stored_length(&self) -> usize {
        self.length as usize + self.alpha_length as usize
    }

    /// Takes from `other` the fields that locate and measure stored pixels.
    pub fn take_pixels_of(&mut self, other: &Self) {
        let Self { offset, length, base_length, width, height, has_top, alpha_marker, alpha_length, .. } = *other;
        *self = Self { offset, length, base_length, width, height, has_top, alpha_marker, alpha_length, ..*self };
    }
}
