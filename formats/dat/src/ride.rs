//! Rides and stalls.
#![allow(missing_docs, reason = "a field is documented where its name does not say it all")]

use parkforge_stream::codec::List;
use parkforge_stream::{Length, Raw, Record, Ref, Result, Stream, ensure, field, project};

use crate::{Car, Loading, StringTable};
use parkforge_stream::flags;

flags! {
    /// The flags of a [`Ride`].
    pub struct RideFlags(u32) {
        HALF_SCALE_TAB = 0, NO_INVERSIONS = 1, NO_BANKING = 2, DEPART_SOUND = 3, INVERTER_SWING = 4,
        TWIST_ROTATION = 5, ENTERPRISE_ROTATION = 6, NO_WANDERING = 7, SPLASH_SOUND = 8, WATER_CHANNEL = 9,
        SHELTERED = 10, LIMIT_AIR_TIME_BONUS = 11, SEPARATE_NAME = 12, SEPARATE_RIDE = 13, NO_BREAKDOWNS = 14,
        NO_LAST_MODE = 15, NO_DOORS = 16, NO_FIRST_TWO_MODES = 17, NO_COLLISION_CRASHES = 18, NO_PAINTING = 19,
        MAGIC_CARPET_SWING = 20, RIDER_CONTROLS_SPEED = 21, HIDE_EMPTY_TRAINS = 22, NO_REVERSE_OPTION = 23,
    }
}

/// A ride's vehicles, or a stall. Its images are a preview for each of `types`, and then those of the cars.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Ride {
    pub reserved: Raw<8>,
    pub flags: RideFlags,
    /// Ride types, or [`NONE`](crate::NONE).
    pub types: [u8; 3],
    pub min_cars: u8,
    pub max_cars: u8,
    pub cars_per_flat_ride: u8,
    /// Cars of a train that carry nobody.
    pub empty_cars: u8,
    pub tab_car: u8,
    pub default_car: u8,
    pub front_car: u8,
    pub second_car: u8,
    pub rear_car: u8,
    pub third_car: u8,
    pub reserved_19: Raw<1>,
    pub cars: [Car; 4],
    pub reserved_1ae: Raw<4>,
    pub excitement: i8,
    pub intensity: i8,
    pub nausea: i8,
    pub max_height: u8,
    /// A bit for each group of track pieces that RCT2 offers. OpenRCT2 goes by the ride type.
    pub track_pieces: u64,
    /// The tabs of RCT2's new ride window. OpenRCT2 goes by the ride type.
    pub categories: [u8; 2],
    /// Shop items, or [`NONE`](crate::NONE).
    pub sells: [u8; 2],
    pub name: StringTable,
    pub description: StringTable,
    pub capacity: StringTable,
    pub presets: Presets,
    /// One for each of `cars`.
    pub loading: [Loading; 4],
}

/// The colours that a new ride may have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presets {
    /// Each train gets the next of exactly [`Presets::TRAINS`] colours, in place of one for the whole ride.
    pub per_train: bool,
    /// Body, trim and tertiary colour.
    pub colours: Vec<[u8; 3]>,
}

impl Presets {
    /// The number of colours when each train has its own.
    pub const TRAINS: usize = 32;
    const PER_TRAIN: u8 = 255;
}

impl Record for Presets {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            if S::NAMED {
                field!(s, this.per_train)?;
                return field!(s, this.colours, List(Length::Rest));
            }
            let len = this.colours.len();
            ensure!(len < Self::PER_TRAIN.into(), "{len} colour presets are too many");
            let count = s.framing("count", if this.per_train { Self::PER_TRAIN } else { len as u8 })?;
            project!(this.per_train).fill(count == Self::PER_TRAIN);
            field!(s, this.colours, List(Length::Known(if this.per_train { Self::TRAINS } else { count.into() })))
        })
    }
}
