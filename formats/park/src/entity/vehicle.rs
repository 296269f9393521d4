//! The cars of rides.

use parkforge_stream::codec::{As, Via};
use parkforge_stream::{Record, newtype};

use super::Body;
use crate::codecs::InBytes;
use crate::{Colour, Direction, EntityId, RideId, Slot, StationId, TrackType, WorldXy, WorldXyz};
use parkforge_stream::flags;

newtype!(
    /// Whether a car leads its train.
    pub struct VehicleRole(u8) {
        HEAD = 0, TAIL = 1,
    }
);

newtype!(
    /// What a train is doing. The last eight only ever appear in the game's status line.
    pub struct VehicleStatus(u8) {
        MOVING_TO_END_OF_STATION = 0, WAITING_FOR_PASSENGERS = 1, WAITING_TO_DEPART = 2, DEPARTING = 3,
        TRAVELLING = 4, ARRIVING = 5, UNLOADING_PASSENGERS = 6, TRAVELLING_BOAT = 7, CRASHING = 8, CRASHED = 9,
        TRAVELLING_DODGEMS = 10, SWINGING = 11, ROTATING = 12, FERRIS_WHEEL_ROTATING = 13, SIMULATOR_OPERATING = 14,
        SHOWING_FILM = 15, SPACE_RINGS_OPERATING = 16, TOP_SPIN_OPERATING = 17, HAUNTED_HOUSE_OPERATING = 18,
        DOING_CIRCUS_SHOW = 19, CROOKED_HOUSE_OPERATING = 20, WAITING_FOR_CABLE_LIFT = 21, TRAVELLING_CABLE_LIFT = 22,
        STOPPING = 23, WAITING_FOR_PASSENGERS_FLAT = 24, WAITING_TO_START = 25, STARTING = 26, OPERATING = 27,
        STOPPING_FLAT = 28, UNLOADING_PASSENGERS_FLAT = 29, STOPPED_BY_BLOCK_BRAKES = 30,
    }
);

flags!(
    /// The state of a car or, on its first car, of a train.
    pub struct VehicleFlags(u32) {
        ON_LIFT_HILL = 0, COLLISION_DISABLED = 1, WAITING_ON_ADJACENT_STATION = 2, POWERED_IN_REVERSE = 3,
        READY_TO_DEPART = 4, TESTING = 5, COLLIDING = 6, STOPPED_BY_SAFETY_CUT_OUT = 7, CAR_BROKEN = 8,
        TRAIN_BROKEN = 9, STOPPED_ON_HOLDING_BRAKE = 10, INVERTED = 11, REVERSE_INCLINE_COMPLETED_LAP = 12,
        SPINNING_LOCKED = 13, MOVE_SINGLE_CAR = 14, CRASHED = 15, REVERSED = 16,
    }
);

newtype!(
    /// A track type and a direction in one number.
    pub struct Piece(u16)
);

impl Piece {
    /// Joins the two.
    pub const fn new(track_type: TrackType, direction: Direction) -> Self {
        Self(track_type.0 << 2 | direction.index() as u16)
    }

    /// The piece's type.
    pub const fn track_type(self) -> TrackType {
        TrackType(self.0 >> 2)
    }

    /// The direction in which the piece was laid.
    pub const fn direction(self) -> Direction {
        Direction((self.0 & 3) as u8)
    }
}

/// A seat of a car.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub guest: EntityId,
    pub shirt_colour: Colour,
}

/// One car. Several fields serve another purpose on flat rides and in a crash.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Vehicle {
    #[stream(flatten)]
    pub body: Body,
    pub role: VehicleRole,
    /// On a flat ride, the frame of its animation.
    pub pitch: u8,
    /// On a flat ride, the frame of its second animation.
    pub roll: u8,
    pub remaining_distance: i32,
    pub velocity: i32,
    pub acceleration: i32,
    pub ride: RideId,
    /// Which of its object's cars it is.
    pub car: u8,
    pub body_colour: Colour,
    pub trim_colour: Colour,
    pub track_progress: u16,
    pub boat_target: WorldXy,
    pub piece: Piece,
    pub track_place: WorldXyz,
    pub next_on_train: EntityId,
    pub previous_on_ride: EntityId,
    pub next_on_ride: EntityId,
    /// The room that it takes on the track.
    pub spacing: u16,
    pub mass: u16,
    #[stream(until = 18, with = As::<u16>::NEW)]
    #[stream(since = 18)]
    pub flags: VehicleFlags,
    pub swing_sprite: u8,
    pub station: StationId,
    /// On a flat ride, the time into its animation.
    pub swing_position: i16,
    /// In a crash, the velocity along z.
    pub swing_speed: i16,
    pub status: VehicleStatus,
    pub sub_state: u8,
    pub seats: [Seat; 32],
    /// 0x80 is set where guests sit in pairs.
    pub seat_count: u8,
    pub guest_count: u8,
    pub next_free_seat: u8,
    /// From 0, closed, to 255, open.
    pub restraints_position: u8,
    /// In a crash, the velocity along x.
    pub spin_speed: i16,
    pub sound_flags: u16,
    pub spin_sprite: u8,
    pub track_sound: u8,
    pub track_sound_volume: u8,
    pub other_sound: u8,
    pub other_sound_volume: u8,
    pub doppler_shift: i8,
    /// In a crash, the velocity along y; on a cable lift, the id of its train.
    pub time_waiting: u16,
    pub powered_speed: u8,
    pub powered_acceleration: u8,
    /// On dodgems, the direction of the last collision.
    pub collision_timer: u8,
    pub animation_frame: u8,
    #[stream(until = 3, with = InBytes(Via(
        |state: &u32| Ok([*state as u16, (state >> 16) as u16]),
        |[low, high]: [u16; 2]| Ok(u32::from(low) | u32::from(high) << 16),
    )))]
    #[stream(since = 3)]
    pub animation_state: u32,
    pub scream_sound: u8,
    /// Which line it follows on a piece that has several.
    pub subposition: u8,
    /// By the ride: laps, swings, launches, rotations or time.
    pub laps: u8,
    pub brake_speed: u8,
    pub lost_timeout: u16,
    pub vertical_drop_countdown: i8,
    pub mini_golf_state: u8,
    pub mini_golf_animation: u8,
    pub mini_golf_flags: u8,
    pub object: Slot,
    pub tertiary_colour: Colour,
    pub seat_rotation: u8,
    pub target_seat_rotation: u8,
    /// From format 18 this is [`VehicleFlags::CRASHED`].
    #[stream(until = 18)]
    pub legacy_crashed: bool,
    #[stream(since = 27)]
    pub block_brake_speed: u8,
}

impl Vehicle {
    /// A car that is on no train and has empty seats.
    pub fn new(id: EntityId) -> Self {
        const NO_SOUND: u8 = u8::MAX;
        Self {
            body: Body { id, ..Body::default() },
            boat_target: WorldXy::NONE,
            next_on_train: EntityId::NONE,
            previous_on_ride: EntityId::NONE,
            next_on_ride: EntityId::NONE,
            seats: [Seat { guest: EntityId::NONE, shirt_colour: Colour::BLACK }; 32],
            track_sound: NO_SOUND,
            other_sound: NO_SOUND,
            scream_sound: NO_SOUND,
            ..Self::default()
        }
    }

    /// Whether it leads its train.
    pub fn is_head(&self) -> bool {
        self.role == VehicleRole::HEAD
    }
}
