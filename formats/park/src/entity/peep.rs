//! What guests and staff share.

use parkforge_stream::{Record, Text, newtype};

use super::Body;
use crate::{Colour, Direction, RideId, Slot, StationId, TileXyzd, WorldXyz};
use parkforge_stream::flags;

newtype!(
    /// What a person is doing.
    pub struct PeepState(u8) {
        FALLING = 0, TURNING = 1, QUEUING_FRONT = 2, ON_RIDE = 3, LEAVING_RIDE = 4, WALKING = 5, QUEUING = 6,
        ENTERING_RIDE = 7, SITTING = 8, PICKED = 9, PATROLLING = 10, MOWING = 11, SWEEPING = 12, ENTERING_PARK = 13,
        LEAVING_PARK = 14, ANSWERING = 15, FIXING = 16, BUYING = 17, WATCHING = 18, EMPTYING_BIN = 19, USING_BIN = 20,
        WATERING = 21, HEADING_TO_INSPECTION = 22, INSPECTING = 23,
    }
);

newtype!(
    /// The meaning of [`Peep::sub_state`] in a queue, on a ride or at a stall.
    pub struct RideStage(u8) {
        AT_ENTRANCE = 0, IN_ENTRANCE = 1, FREE_VEHICLE_CHECK = 2, LEAVE_ENTRANCE = 3, APPROACH_VEHICLE = 4,
        ENTER_VEHICLE = 5, ON_RIDE = 6, LEAVE_VEHICLE = 7, APPROACH_EXIT = 8, IN_EXIT = 9, IN_QUEUE = 10,
        AT_QUEUE_FRONT = 11, APPROACH_VEHICLE_WAYPOINTS = 12, APPROACH_EXIT_WAYPOINTS = 13,
        APPROACH_SPIRAL_SLIDE = 14, ON_SPIRAL_SLIDE = 15, LEAVE_SPIRAL_SLIDE = 16, MAZE_PATHFINDING = 17,
        LEAVE_EXIT = 18, APPROACH_SHOP = 19, INTERACT_SHOP = 20, LEAVE_SHOP = 21,
    }
);

newtype!(
    /// What a person has stopped to do.
    pub struct PeepAction(u8) {
        CHECK_TIME = 0, EAT_FOOD = 1, SHAKE_HEAD = 2, EMPTY_POCKETS = 3, SITTING_EAT_FOOD = 4, SITTING_LOOK_LEFT = 5,
        SITTING_LOOK_RIGHT = 6, WOW = 7, THROW_UP = 8, JUMP = 9, SWEEP = 10, DROWNING = 11, ANSWER_CALL = 12,
        ANSWER_CALL_2 = 13, CHECK_BOARD = 14, FIX = 15, FIX_2 = 16, FIX_GROUND = 17, FIX_3 = 18, WATERING = 19,
        JOY = 20, READ_MAP = 21, WAVE = 22, EMPTY_BIN = 23, WAVE_2 = 24, TAKE_PHOTO = 25, CLAP = 26, DISGUST = 27,
        DRAW_PICTURE = 28, BEING_WATCHED = 29, WITHDRAW_MONEY = 30, IDLE = 254, WALKING = 255,
    }
);

newtype!(
    /// One animation of a person's group.
    pub struct PeepAnimation(u8) {
        WALKING = 0, CHECK_TIME = 1, WATCH_RIDE = 2, EAT_FOOD = 3, SHAKE_HEAD = 4, EMPTY_POCKETS = 5, HOLD_MAT = 6,
        SITTING_IDLE = 7, SITTING_EAT_FOOD = 8, SITTING_LOOK_LEFT = 9, SITTING_LOOK_RIGHT = 10, HANGING = 11,
        MOWER = 12, WOW = 13, THROW_UP = 14, JUMP = 15, SWEEP = 16, DROWNING = 17, ANSWER_CALL = 18,
        ANSWER_CALL_2 = 19, CHECK_BOARD = 20, FIX = 21, FIX_2 = 22, FIX_GROUND = 23, FIX_3 = 24, WATERING = 25,
        JOY = 26, READ_MAP = 27, WAVE = 28, EMPTY_BIN = 29, WAVE_2 = 30, TAKE_PHOTO = 31, CLAP = 32, DISGUST = 33,
        DRAW_PICTURE = 34, BEING_WATCHED = 35, WITHDRAW_MONEY = 36, NONE = 255,
    }
);

flags!(
    /// A person's plans, and the habits that special names give.
    pub struct PeepFlags(u32) {
        LEAVING_PARK = 0, SLOW_WALK = 1, DEBUG_PATHFINDING = 2, TRACKING = 3, WAVING = 4, HAS_PAID_FOR_PARK_ENTRY = 5,
        PHOTO = 6, PAINTING = 7, WOW = 8, LITTER = 9, LOST = 10, HUNGER = 11, TOILET = 12, CROWDED = 13,
        HAPPINESS = 14, NAUSEA = 15, PURPLE = 16, PIZZA = 17, EXPLODE = 18, RIDE_IS_FAVOURITE = 19,
        PARK_ENTRANCE_CHOSEN = 20, LOST_BRIEFLY = 21, CONTAGIOUS = 22, JOY = 23, ANGRY = 24, ICE_CREAM = 25,
        HERE_WE_ARE = 28, POSITION_FROZEN = 29, ANIMATION_FROZEN = 30,
    }
);

flags!(
    /// What lies at [`Peep::next`]. The low two bits are [`NextFlags::direction`].
    pub struct NextFlags(u8) {
        SLOPED = 2, SURFACE = 3,
    }
);

impl NextFlags {
    /// The direction of the slope.
    pub const fn direction(self) -> Direction {
        Direction(self.0 & 3)
    }
}

/// What guests and staff share.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Peep {
    #[stream(flatten)]
    pub body: Body,
    /// Empty for a person who is named by `number`.
    pub name: Text,
    /// The corner of the tile that the person is on or stepping onto.
    pub next: WorldXyz,
    pub next_flags: NextFlags,
    pub state: PeepState,
    pub sub_state: u8,
    #[stream(since = 49)]
    pub animation_object: Slot,
    /// A group of that object; before format 49, one of 48 that all people share.
    pub animation_group: u8,
    pub shirt_colour: Colour,
    pub trousers_colour: Colour,
    /// On a spiral slide, the stage of the ride.
    pub destination_x: u16,
    /// On a spiral slide, a timer.
    pub destination_y: u16,
    pub destination_tolerance: u8,
    /// By the state: a waypoint, a seat of a bench, a bin, or a part of a maze tile.
    pub spot: u8,
    pub energy: u8,
    pub energy_target: u8,
    pub mass: u8,
    pub window_flags: u8,
    pub current_ride: RideId,
    pub current_station: StationId,
    pub current_train: u8,
    /// By the state: the car and seat (see [`Peep::car`]), the time left to sit, or the time to stand and flags.
    pub car_and_seat: u16,
    pub special_sprite: u8,
    pub animation: PeepAnimation,
    pub next_animation: PeepAnimation,
    pub animation_image: u8,
    pub action: PeepAction,
    pub action_frame: u8,
    pub step_progress: u8,
    /// In a maze, the last edge.
    pub direction: Direction,
    pub interaction_ride: RideId,
    /// The number in "Guest 12".
    pub number: u32,
    pub path_check: u8,
    pub flags: PeepFlags,
    pub goal: TileXyzd,
    /// The last junctions, each with the edges not yet tried in place of a direction.
    pub junctions: [TileXyzd; 4],
    pub walking_frame: u8,
}

impl Peep {
    /// The car that a rider is in.
    pub const fn car(&self) -> u8 {
        self.car_and_seat.to_le_bytes()[0]
    }

    /// Sets the car and seat.
    pub const fn set_seat(&mut self, car: u8, seat: u8) {
        self.car_and_seat = u16::from_le_bytes([car, seat]);
    }
}
