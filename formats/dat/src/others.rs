//! Paths and what stands on them, park entrances, water and scenario text.
#![allow(missing_docs, reason = "a field is documented where its name does not say it all")]

use parkforge_stream::codec::Blob;
use parkforge_stream::{Length, Raw, Record};

use crate::{ObjectHeader, StringTable};
use parkforge_stream::flags;

flags! {
    /// The flags of a [`Banner`].
    pub struct BannerFlags(u8) { PRIMARY_COLOUR = 0 }
}

/// A sign across a path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Banner {
    pub reserved: Raw<6>,
    pub scrolling_mode: u8,
    pub flags: BannerFlags,
    /// In tenths of a pound.
    pub price: i16,
    pub reserved_0a: Raw<2>,
    pub name: StringTable,
    /// The scenery group that it joins in RCT2.
    pub group: ObjectHeader,
}

flags! {
    /// The flags of a [`Footpath`].
    pub struct FootpathFlags(u8) { SUPPORT_IMAGES = 0, ELEVATED_IMAGES = 1, EDITOR_ONLY = 2, NO_SLOPE_RAILINGS = 4 }
}

/// A path: its surface, queue, railings and supports.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Footpath {
    pub reserved: Raw<10>,
    /// 0 for boxes, 1 for poles.
    pub support_type: u8,
    pub flags: FootpathFlags,
    pub scrolling_mode: u8,
    pub reserved_0d: Raw<1>,
    pub name: StringTable,
}

flags! {
    /// The flags of a [`PathAddition`].
    pub struct PathAdditionFlags(u16) {
        BIN = 0, BENCH = 1, BREAKABLE = 2, LAMP = 3, WATER_FOUNTAIN = 4, SNOW_FOUNTAIN = 5, NOT_ON_QUEUES = 6,
        NOT_ON_SLOPES = 7, TELEVISION = 8,
    }
}

/// A lamp, bin, bench, fountain or screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct PathAddition {
    pub reserved: Raw<6>,
    pub flags: PathAdditionFlags,
    /// 0 as a lamp, 1 a bin, 2 a bench, 3 a fountain.
    pub draw_type: u8,
    pub cursor: u8,
    /// In tenths of a pound.
    pub price: i16,
    pub reserved_0c: Raw<2>,
    pub name: StringTable,
    /// The scenery group that it joins in RCT2.
    pub group: ObjectHeader,
}

/// A park's gate: three images for each direction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct ParkEntrance {
    pub reserved: Raw<6>,
    pub scrolling_mode: u8,
    pub text_height: u8,
    pub name: StringTable,
}

flags! {
    /// The flags of [`Water`].
    pub struct WaterFlags(u16) { DUCKS = 0 }
}

/// The colours of water. Its images are seven palettes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Water {
    pub reserved: Raw<14>,
    pub flags: WaterFlags,
    pub name: StringTable,
}

/// A scenario's texts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct ScenarioText {
    pub reserved: Raw<6>,
    /// Not 0 for the Six Flags parks.
    pub six_flags: u8,
    pub reserved_07: Raw<1>,
    pub name: StringTable,
    pub park_name: StringTable,
    pub details: StringTable,
    /// What follows the strings, such as salt.
    #[stream(with = Blob(Length::Rest))]
    pub surplus: Vec<u8>,
}
