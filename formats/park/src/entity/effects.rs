//! Litter, ducks and short-lived effects.

use parkforge_stream::{Record, newtype};

use super::Body;
use crate::{Colour, Money};
use parkforge_stream::flags;

newtype!(
    /// What was dropped.
    pub struct LitterKind(u8) {
        VOMIT = 0, VOMIT_ALT = 1, EMPTY_CAN = 2, RUBBISH = 3, BURGER_BOX = 4, EMPTY_CUP = 5, EMPTY_BOX = 6,
        EMPTY_BOTTLE = 7, EMPTY_BOWL_RED = 8, EMPTY_DRINK_CARTON = 9, EMPTY_JUICE_CUP = 10, EMPTY_BOWL_BLUE = 11,
    }
);

/// Something that a handyman can sweep up.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Litter {
    #[stream(flatten)]
    pub body: Body,
    pub kind: LitterKind,
    pub creation_tick: u32,
}

/// A puff from a steam engine.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steam {
    #[stream(flatten)]
    pub body: Body,
    pub time_to_move: u16,
    pub frame: u16,
}

/// An amount that floats above a sale.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoneyEffect {
    #[stream(flatten)]
    pub body: Body,
    pub move_delay: u16,
    pub movements: u8,
    pub guest_purchase: u8,
    pub value: Money,
    pub offset_x: i16,
    pub wiggle: u16,
}

/// A piece of a crashed vehicle.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CrashParticle {
    #[stream(flatten)]
    pub body: Body,
    /// The game writes the frame twice and keeps the second.
    pub frame_copy: u16,
    pub time_to_live: u16,
    pub frame: u16,
    pub colours: [Colour; 2],
    pub sprite: u16,
    pub velocity: [i16; 3],
    pub acceleration: [i32; 3],
}

/// The smoke of a crash.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExplosionCloud {
    #[stream(flatten)]
    pub body: Body,
    pub frame: u16,
}

/// The splash of a crash into water.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Splash {
    #[stream(flatten)]
    pub body: Body,
    pub frame: u16,
}

/// The flash of a crash.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flare {
    #[stream(flatten)]
    pub body: Body,
    pub frame: u16,
}

flags!(
    /// The pattern that a jumping fountain follows.
    pub struct FountainFlags(u8) {
        FAST = 0, GO_TO_EDGE = 1, SPLIT = 2, TERMINATE = 3, BOUNCE = 4, DIRECTION = 7,
    }
);

/// A jet of a jumping fountain.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fountain {
    #[stream(flatten)]
    pub body: Body,
    pub ticks_alive: u8,
    pub frame: u16,
    pub flags: FountainFlags,
    pub target_x: i16,
    /// The game writes `target_y` twice and keeps the second.
    pub target_y_copy: i16,
    pub target_y: i16,
    pub iteration: u16,
}

/// A balloon that a guest let go.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Balloon {
    #[stream(flatten)]
    pub body: Body,
    pub popped: u16,
    pub time_to_move: u8,
    pub frame: u16,
    pub colour: Colour,
}

newtype!(
    /// What a duck is doing.
    pub struct DuckState(u8) {
        FLY_TO_WATER = 0, SWIM = 1, DRINK = 2, DOUBLE_DRINK = 3, FLY_AWAY = 4,
    }
);

/// A duck.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duck {
    #[stream(flatten)]
    pub body: Body,
    pub frame: u16,
    pub target_x: i16,
    pub target_y: i16,
    pub state: DuckState,
}
