//! What a test run measures.

use parkforge_stream::codec::{List, Via};
use parkforge_stream::{Length, Record, Result, ensure};

use super::{MeasurementFlags, SpecialElements, TestingFlags};
use crate::codecs::InBytes;
use crate::{StationId, TileXyz};

/// The results of a ride's test run, and its state while it lasts. G-forces are in hundredths.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RideStats {
    #[stream(until = 55, with = InBytes(Via(Features::pack, Features::unpack)))]
    #[stream(since = 55)]
    pub features: Features,
    /// Miles an hour are `speed * 9 >> 18`.
    pub max_speed: i32,
    pub average_speed: i32,
    pub current_segment: u8,
    pub average_speed_timeout: u8,
    pub max_positive_vertical_g: i16,
    pub max_negative_vertical_g: i16,
    pub max_lateral_g: i16,
    pub previous_vertical_g: i16,
    pub previous_lateral_g: i16,
    pub testing_flags: TestingFlags,
    pub current_track: TileXyz,
    /// Counts of turns of 1, 2, 3 and more pieces in 5, 3, 3 and 5 bits. Here the last field is the current turn.
    pub flat_turns: u16,
    pub banked_turns: u16,
    pub sloped_turns: u16,
    pub inversions: u16,
    #[stream(until = 55, with = InBytes(Via(Drops::pack, Drops::unpack)))]
    #[stream(since = 55)]
    pub drops: Drops,
    pub start_drop_height: u8,
    pub highest_drop_height: u8,
    pub sheltered_length: i32,
    /// Unused by the game.
    pub spare: u16,
    /// A count in the low five bits; 0x20 and 0x40 tell that the train rotates and banks under shelter.
    pub sheltered_sections: u8,
    #[stream(since = 6)]
    pub sheltered_eighths: u8,
    #[stream(since = 6)]
    pub holes: u16,
    pub current_station: StationId,
    pub block_brakes: u8,
    pub total_air_time: u16,
}

/// Helices and special pieces, which share a byte before format 55.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    pub helices: u8,
    pub special: SpecialElements,
}

impl Features {
    /// The most helices that the shared byte holds.
    pub const PACKED_HELICES: u8 = 31;

    fn pack(&self) -> Result<u8> {
        let fits = self.helices <= Self::PACKED_HELICES && self.special.0 & Self::PACKED_HELICES == 0;
        ensure!(fits, "{} helices and special pieces {} do not fit in a byte", self.helices, self.special);
        Ok(self.helices | self.special.0)
    }

    /// Splits the shared byte.
    pub fn from_byte(byte: u8) -> Self {
        Self { helices: byte & Self::PACKED_HELICES, special: SpecialElements(byte & !Self::PACKED_HELICES) }
    }

    fn unpack(byte: u8) -> Result<Self> {
        Ok(Self::from_byte(byte))
    }
}

/// Drops and powered lifts, which share a byte before format 55.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drops {
    pub count: u8,
    pub powered_lifts: u8,
}

impl Drops {
    /// The most that the shared byte holds.
    pub const PACKED: Self = Self { count: 63, powered_lifts: 3 };

    fn pack(&self) -> Result<u8> {
        let fits = self.count <= Self::PACKED.count && self.powered_lifts <= Self::PACKED.powered_lifts;
        ensure!(fits, "{} drops and {} powered lifts do not fit in a byte", self.count, self.powered_lifts);
        Ok(self.count | self.powered_lifts << 6)
    }

    /// Splits the shared byte.
    pub fn from_byte(byte: u8) -> Self {
        Self { count: byte & Self::PACKED.count, powered_lifts: byte >> 6 }
    }

    fn unpack(byte: u8) -> Result<Self> {
        Ok(Self::from_byte(byte))
    }
}

/// A ride's ratings, in hundredths.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ratings {
    pub excitement: i16,
    pub intensity: i16,
    pub nausea: i16,
}

impl Ratings {
    /// Not rated yet.
    pub const NONE: Self = Self { excitement: -1, intensity: 0, nausea: 0 };

    /// Whether the ride is not rated yet.
    pub const fn is_none(self) -> bool {
        self.excitement == Self::NONE.excitement
    }
}

/// The data logged for a ride's graphs.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Measurement {
    pub flags: MeasurementFlags,
    pub last_use_tick: u32,
    /// Must be the length of `samples`.
    pub sample_count: u16,
    pub current_sample: u16,
    pub train: u8,
    pub station: StationId,
    #[stream(with = List(Length::Known(this.sample_count.into())))]
    pub samples: Vec<Sample>,
}

/// One point of a ride's graphs.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    pub vertical_g: i8,
    pub lateral_g: i8,
    pub velocity: u8,
    pub altitude: u8,
}
