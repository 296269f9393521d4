//! Small and large scenery, walls, and the groups that hold them.
#![allow(missing_docs, reason = "a field is documented where its name does not say it all")]

use parkforge_stream::codec::{List, Plain, Present};
use parkforge_stream::{Array, Codec, Length, Raw, Record, Ref, Result, Stream, ensure};

use crate::{ObjectHeader, StringTable};
use parkforge_stream::flags;

flags! {
    /// The flags of [`SmallScenery`].
    pub struct SmallFlags(u32) {
        FULL_TILE = 0, CENTRED = 1, NEEDS_FLAT_GROUND = 2, ROTATABLE = 3, ANIMATED = 4, WITHERS = 5, WATERABLE = 6,
        OVERLAY = 7, DIAGONAL = 8, GLASS = 9, PRIMARY_COLOUR = 10, FOUNTAIN = 11, CUPID_FOUNTAIN = 12, CLOCK = 13,
        SWAMP_GOO = 14, FRAME_OFFSETS = 15, FLAG_17 = 16, STACKABLE = 17, NO_WALLS = 18, SECONDARY_COLOUR = 19,
        NO_SUPPORTS = 20, VISIBLE_WHEN_ZOOMED = 21, COGWHEEL = 22, SUPPORTS_ABOVE = 23, HALF_TILE = 24,
        THREE_QUARTERS = 25, PAINTED_SUPPORTS = 26, FLAG_27 = 27, TREE = 28, TERTIARY_COLOUR = 29,
    }
}

/// Scenery of up to one tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct SmallScenery {
    pub reserved: Raw<6>,
    pub flags: SmallFlags,
    /// In pixels.
    pub height: u8,
    pub cursor: u8,
    /// In pounds.
    pub price: i16,
    /// In pounds, and negative for a refund.
    pub removal_price: i16,
    pub reserved_10: Raw<4>,
    pub animation_delay: u16,
    pub animation_mask: u16,
    pub frames: u16,
    pub reserved_1a: Raw<2>,
    pub name: StringTable,
    /// The scenery group that it joins.
    pub group: ObjectHeader,
    /// The image of each frame, in fours.
    #[stream(when = this.flags.has(SmallFlags::FRAME_OFFSETS), with = FrameOffsets)]
    pub frame_offsets: Vec<u8>,
}

/// Bytes up to a 0xFF, of which the first is data whatever its value.
struct FrameOffsets;

impl Codec<Vec<u8>> for FrameOffsets {
    fn stream<S: Stream>(&self, s: &mut S, mut this: Ref<S, Vec<u8>>) -> Result<()> {
        if S::NAMED {
            return List(Length::Rest).stream(s, this);
        }
        ensure!(this.target().is_some() || !this.is_empty(), "at least one frame is needed");
        let first = s.framing("first", this.first().copied().unwrap_or_default())?;
        let mut offsets = this.get(1..).unwrap_or_default().to_vec();
        s.blob(Ref::local(&mut offsets), Length::Until(&[0xFF]))?;
        offsets.insert(0, first);
        this.fill(offsets);
        Ok(())
    }
}

flags! {
    /// The flags of [`LargeScenery`]. It is always recoloured; the first two only offer the pickers.
    pub struct LargeFlags(u8) {
        PRIMARY_COLOUR = 0, SECONDARY_COLOUR = 1, FONT = 2, ANIMATED = 3, PHOTOGENIC = 4, TREE = 5,
        TERTIARY_COLOUR = 6, HIDE_PRIMARY_PICKER = 7,
    }
}

/// Scenery of several tiles. Its images are the font's, four previews, and four for each tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct LargeScenery {
    pub reserved: Raw<6>,
    pub cursor: u8,
    pub flags: LargeFlags,
    /// In pounds.
    pub price: i16,
    /// In pounds, and negative for a refund.
    pub removal_price: i16,
    pub reserved_0c: Raw<5>,
    pub scrolling_mode: u8,
    pub reserved_12: Raw<8>,
    pub name: StringTable,
    /// The scenery group that it joins.
    pub group: ObjectHeader,
    #[stream(when = this.flags.has(LargeFlags::FONT), with = Present(Plain))]
    pub font: Option<Box<Font>>,
    #[stream(with = List(Length::Until(&[0xFF, 0xFF])))]
    pub tiles: Vec<Tile>,
}

flags! {
    /// The flags of a [`Tile`].
    pub struct TileFlags(u8) { NO_SUPPORTS = 5, SUPPORTS_ABOVE = 6 }
}

/// One tile of large scenery. Lengths are in map units, 32 to a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Record)]
pub struct Tile {
    pub x: i16,
    pub y: i16,
    pub z: i16,
    pub clearance: u8,
    pub flags: TileFlags,
    /// The low four bits are the edges that allow a wall; the high four, the quarters that it fills.
    pub walls_and_corners: u8,
}

flags! {
    /// The flags of a [`Font`].
    pub struct FontFlags(u8) { VERTICAL = 0, TWO_LINES = 1 }
}

/// The raised letters of a sign.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Font {
    /// Two of x and y.
    pub offsets: [[i16; 2]; 2],
    pub max_width: u16,
    pub reserved: Raw<2>,
    pub flags: FontFlags,
    pub images: u8,
    /// By character code.
    pub glyphs: Array<Glyph, 256>,
}

/// One raised letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Record)]
pub struct Glyph {
    pub image: u8,
    pub width: u8,
    pub height: u8,
    pub reserved: u8,
}

flags! {
    /// The flags of a [`Wall`]; the high byte is the one stored after the height.
    pub struct WallFlags(u16) {
        RECOLOURED = 0, GLASS = 1, NOT_ON_SLOPES = 2, DOUBLE_SIDED = 3, DOOR = 4, LONG_DOOR_ANIMATION = 5,
        SECONDARY_COLOUR = 6, TERTIARY_COLOUR = 7, HIDE_PRIMARY_PICKER = 8, DOOR_SOUND_1 = 9, DOOR_SOUND_2 = 10,
        OPAQUE = 11, ANIMATED = 12,
    }
}

/// A wall, fence or door.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Wall {
    pub reserved: Raw<6>,
    pub cursor: u8,
    /// See [`Wall::flags`].
    pub low_flags: u8,
    /// In steps of 8 pixels.
    pub height: u8,
    /// See [`Wall::flags`].
    pub high_flags: u8,
    /// In tenths of a pound.
    pub price: i16,
    pub reserved_0c: Raw<1>,
    pub scrolling_mode: u8,
    pub name: StringTable,
    /// The scenery group that it joins.
    pub group: ObjectHeader,
}

impl Wall {
    /// Both bytes of flags.
    pub fn flags(&self) -> WallFlags {
        WallFlags(u16::from_le_bytes([self.low_flags, self.high_flags]))
    }

    /// See [`Wall::flags`].
    pub fn set_flags(&mut self, flags: WallFlags) {
        [self.low_flags, self.high_flags] = flags.0.to_le_bytes();
    }
}

/// A tab of the scenery window. Its two images are the tab's icon, unselected and selected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct SceneryGroup {
    pub reserved: Raw<0x108>,
    /// Lower comes first.
    pub priority: u8,
    pub reserved_109: Raw<1>,
    /// A bit for each entertainer's costume that it unlocks in RCT2.
    pub costumes: u32,
    pub name: StringTable,
    #[stream(with = List(Length::Until(&[0xFF])))]
    pub entries: Vec<ObjectHeader>,
}
