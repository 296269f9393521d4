//! One kind of car in a train.
#![allow(missing_docs, reason = "a field is documented where its name does not say it all")]

use parkforge_stream::codec::List;
use parkforge_stream::{Length, Raw, Record, Ref, Result, Stream, ensure, field, project};

use parkforge_stream::flags;

flags! {
    /// The flags of a [`Car`].
    pub struct CarFlags(u32) {
        FREE_DOWNHILL = 0, NO_UPSTOPS = 1, NO_UPSTOPS_BOBSLEIGH = 2, MINI_GOLF = 3, REVERSER_BOGIE = 4,
        REVERSER_PASSENGER_CAR = 5, INVERTED_SPRITES = 6, DODGEM_LIGHTS = 7, OPENS_DOORS = 8, TERTIARY_COLOUR = 9,
        RECALCULATE_BOUNDS = 10, SIXTEEN_ROTATIONS = 11, OVERRIDE_VERTICAL_FRAMES = 12, BOUNDS_INCLUDE_INVERTED = 13,
        MORE_SPINNING_FRAMES = 14, LIFT = 15, TRIM_COLOUR = 16, SWINGING = 17, SPINNING = 18, POWERED = 19,
        SCREAMING = 20, SUSPENDED_SWING = 21, BOAT_HIRE_COLLISIONS = 22, ANIMATED = 23, RIDER_ANIMATION = 24,
        WILD_MOUSE_SWING = 25, WAYPOINTS = 26, SLIDE_SWING = 27, CHAIRLIFT = 28, WATER_RIDE = 29, GO_KART = 30,
        DODGEM_PLACEMENT = 31,
    }
}

flags! {
    /// The sets of images that a [`Car`] has, in their order.
    pub struct SpriteFlags(u16) {
        FLAT = 0, GENTLE_SLOPES = 1, STEEP_SLOPES = 2, VERTICAL_SLOPES = 3, DIAGONAL_SLOPES = 4, FLAT_BANKED = 5,
        INLINE_TWISTS = 6, FLAT_TO_GENTLE_BANKED = 7, DIAGONAL_GENTLE_BANKED = 8, GENTLE_BANKED_TRANSITIONS = 9,
        GENTLE_BANKED_TURNS = 10, FLAT_TO_GENTLE_WHILE_BANKED = 11, CORKSCREWS = 12, RESTRAINTS = 13,
        CURVED_LIFT_HILL = 14, FOUR_ROTATIONS = 15,
    }
}

/// One kind of car.
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Car {
    pub rotation_frame_mask: u16,
    pub reserved_02: Raw<2>,
    /// Its length along the track.
    pub spacing: u32,
    pub mass: u16,
    pub tab_offset: i8,
    /// The count, plus [`Car::IN_PAIRS`].
    pub seats: u8,
    pub sprites: SpriteFlags,
    pub sprite_width: u8,
    pub sprite_height_negative: u8,
    pub sprite_height_positive: u8,
    pub animation: u8,
    pub flags: CarFlags,
    pub base_frames: u16,
    pub reserved_18: Raw<60>,
    pub seat_rows: u8,
    pub spinning_inertia: u8,
    pub spinning_friction: u8,
    pub friction_sound: u8,
    /// The car that a log flume's reverser turns it into.
    pub reversed_car: u8,
    pub sound_range: u8,
    pub double_sound_frequency: u8,
    pub powered_acceleration: u8,
    pub powered_max_speed: u8,
    pub visual: u8,
    pub effect_visual: u8,
    pub draw_order: u8,
    pub vertical_frames: u8,
    pub reserved_61: Raw<4>,
}

impl Car {
    /// In `seats`: guests board two by two.
    pub const IN_PAIRS: u8 = 0x80;
}

/// Where guests walk to board a car.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loading {
    /// The length is stored in its long form although the short one would do.
    pub long_form: bool,
    /// An offset along the car for each seat. With [`CarFlags::WAYPOINTS`], a byte that is not 0 if the ride has
    /// segments, and then routes of eight bytes: three points of x and y, and two unused.
    pub values: Vec<i8>,
}

impl Record for Loading {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        const LONG: u8 = 255;
        s.record(|s| {
            if S::NAMED {
                field!(s, this.long_form)?;
                return field!(s, this.values, List(Length::Rest));
            }
            let len = this.values.len();
            ensure!(len <= u16::MAX.into(), "{len} loading positions are too many");
            let short = s.framing("length", if this.long_form { LONG } else { len.min(LONG.into()) as u8 })?;
            let len = if short == LONG { s.framing("length", len as u16)? } else { short.into() };
            project!(this.long_form).fill(short == LONG && len < LONG.into());
            field!(s, this.values, List(Length::Known(len.into())))
        })
    }
}
