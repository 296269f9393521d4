//! What a ride type is: what it can build, how it runs, what it costs and how it is rated.

mod coasters_hanging;
mod coasters_looping;
mod coasters_upright;
mod gentle;
mod shops;
mod table;
mod thrill;
mod transport;
mod water;

use parkforge_stream::newtype;

use crate::sets::{enumeration, flags};
use crate::{Piece, RatingRules, TrackGroups, TrackType};

newtype! {
    /// The kind of a ride, as `.park` files number it.
    #[allow(missing_docs)]
    pub struct RideType(u16)
}

macro_rules! ids {
    ($($name:ident = $id:literal,)*) => {
        #[allow(missing_docs)]
        impl RideType {
            $(pub const $name: Self = Self($id);)*
        }
    };
}

ids! {
    SPIRAL_RC = 0, STAND_UP_RC = 1, SUSPENDED_SWINGING_RC = 2, INVERTED_RC = 3, JUNIOR_RC = 4, MINIATURE_RAILWAY = 5,
    MONORAIL = 6, MINI_SUSPENDED_RC = 7, BOAT_HIRE = 8, WOODEN_WILD_MOUSE = 9, STEEPLECHASE = 10, CAR_RIDE = 11,
    LAUNCHED_FREEFALL = 12, BOBSLEIGH_RC = 13, OBSERVATION_TOWER = 14, LOOPING_RC = 15, DINGHY_SLIDE = 16,
    MINE_TRAIN_RC = 17, CHAIRLIFT = 18, CORKSCREW_RC = 19, MAZE = 20, SPIRAL_SLIDE = 21, GO_KARTS = 22, LOG_FLUME = 23,
    RIVER_RAPIDS = 24, DODGEMS = 25, SWINGING_SHIP = 26, SWINGING_INVERTER_SHIP = 27, FOOD_STALL = 28, DRINK_STALL = 30,
    SHOP = 32, MERRY_GO_ROUND = 33, INFORMATION_KIOSK = 35, TOILETS = 36, FERRIS_WHEEL = 37, MOTION_SIMULATOR = 38,
    CINEMA_3D = 39, TOP_SPIN = 40, SPACE_RINGS = 41, REVERSE_FREEFALL_RC = 42, LIFT = 43, VERTICAL_DROP_RC = 44,
    CASH_MACHINE = 45, TWIST = 46, HAUNTED_HOUSE = 47, FIRST_AID = 48, CIRCUS = 49, GHOST_TRAIN = 50, TWISTER_RC = 51,
    WOODEN_RC = 52, SIDE_FRICTION_RC = 53, STEEL_WILD_MOUSE = 54, MULTI_DIMENSION_RC = 55, MULTI_DIMENSION_RC_ALT = 56,
    FLYING_RC = 57, FLYING_RC_ALT = 58, VIRGINIA_REEL = 59, SPLASH_BOATS = 60, MINI_HELICOPTERS = 61, LAY_DOWN_RC = 62,
    SUSPENDED_MONORAIL = 63, LAY_DOWN_RC_ALT = 64, REVERSER_RC = 65, HEARTLINE_TWISTER_RC = 66, MINI_GOLF = 67,
    GIGA_RC = 68, ROTO_DROP = 69, FLYING_SAUCERS = 70, CROOKED_HOUSE = 71, MONORAIL_CYCLES = 72,
    COMPACT_INVERTED_RC = 73, WATER_COASTER = 74, AIR_POWERED_VERTICAL_RC = 75, INVERTED_HAIRPIN_RC = 76,
    MAGIC_CARPET = 77, SUBMARINE_RIDE = 78, RIVER_RAFTS = 79, ENTERPRISE = 81, INVERTED_IMPULSE_RC = 86, MINI_RC = 87,
    MINE_RIDE = 88, LIM_LAUNCHED_RC = 90, HYPERCOASTER = 91, HYPER_TWISTER = 92, MONSTER_TRUCKS = 93,
    SPINNING_WILD_MOUSE = 94, CLASSIC_MINI_RC = 95, HYBRID_RC = 96, SINGLE_RAIL_RC = 97, ALPINE_RC = 98,
    CLASSIC_WOODEN_RC = 99, CLASSIC_STAND_UP_RC = 100, LSM_RC = 101, CLASSIC_WOODEN_TWISTER_RC = 102,
    NONE = 255,
}

impl RideType {
    /// One more than the highest id.
    pub const COUNT: usize = 103;

    /// Its description. An unknown id gets one with [`RideTypeFlags::IS_DUMMY_TYPE`].
    #[inline]
    pub fn info(self) -> &'static RideTypeInfo {
        table::RIDE_TYPES.get(usize::from(self.0)).unwrap_or(&table::UNUSED)
    }

    /// The type that an object's JSON calls `name`.
    pub fn by_name(name: &str) -> Option<Self> {
        RideTypeInfo::all().find(|info| info.name == name).map(|info| info.id)
    }
}

/// One ride type. Money is in tenths of a pound.
#[derive(Clone, Copy, Debug)]
pub struct RideTypeInfo {
    /// Its number.
    pub id: RideType,
    /// Its name in objects' JSON.
    pub name: &'static str,
    /// Its tab in the game's list of rides.
    pub category: Category,
    /// Behaviour that the flags do not describe.
    pub special: Special,
    /// The piece that is built first: a station, or a flat ride's floor.
    pub start_piece: TrackType,
    /// What it is and allows.
    pub flags: RideTypeFlags,
    /// How it may operate.
    pub modes: Modes,
    /// How it operates when new.
    pub default_mode: Mode,
    /// The range of the mode's setting: launch speed, laps, rotations or time limit.
    pub option: [u8; 2],
    /// The pieces it can build.
    pub groups: TrackGroups,
    /// The pieces it can build while its track hangs upside down.
    pub inverted_groups: TrackGroups,
    /// How it can break down.
    pub breakdowns: Breakdowns,
    /// Its heights.
    pub heights: Heights,
    /// The heaviest empty train, in 256s.
    pub max_mass: u8,
    /// The range of its chain's speed.
    pub lift_speed: [u8; 2],
    /// How hard its track pushes.
    pub power: Power,
    /// The main, additional and support colours of its first preset.
    pub colours: [u8; 3],
    /// What it costs to build.
    pub costs: Costs,
    /// What it costs to run.
    pub upkeep: Upkeep,
    /// The first and second prices of a new ride.
    pub prices: [i32; 2],
    /// The id of its default music object.
    pub music: &'static str,
    /// The shop item that its on-ride photo is.
    pub photo_item: u8,
    /// How many guests it adds to what the park can attract.
    pub guest_draw: u8,
    /// How much each rating adds to what a ticket is worth, in 1024ths.
    pub value_weights: [i32; 3],
    /// How fast it wears.
    pub unreliability: u8,
    /// How it is rated.
    pub rating: RatingRules,
}

impl RideTypeInfo {
    /// Every type in use, by id.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        table::RIDE_TYPES.iter().filter(|info| info.id != RideType::NONE)
    }

    /// Whether it has any of `flags`.
    #[inline]
    pub fn has(&self, flags: RideTypeFlags) -> bool {
        self.flags.has(flags)
    }

    /// Whether it can build `piece`.
    pub fn allows(&self, piece: &Piece) -> bool {
        piece.id == self.start_piece || (self.groups | self.inverted_groups).contains(piece.group)
    }

    /// What `piece` costs, without supports.
    pub fn price_of(&self, piece: &Piece) -> i64 {
        (i64::from(self.costs.track) * i64::from(piece.price)) >> 16
    }
}

/// A ride type's tab in the game's list of rides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Category {
    Transport,
    Gentle,
    RollerCoaster,
    Thrill,
    Water,
    Shop,
    None,
}

/// Ride types that behave in a way of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Special {
    None,
    Maze,
    MiniGolf,
    SpiralSlide,
    Toilet,
    CashMachine,
    FirstAid,
    Enterprise,
    MotionSimulator,
    SpaceRings,
    BoatHire,
}

/// A ride type's heights, in map units but for `max`.
#[derive(Clone, Copy, Debug)]
pub struct Heights {
    /// The tallest support, in steps of 16 map units.
    pub max: u8,
    /// What its track takes up above a piece's own clearance.
    pub clearance: u8,
    /// From a piece's path up to a car.
    pub vehicle: i8,
    /// From a station's base up to its platform.
    pub platform: u8,
}

/// How hard a ride type's track pushes a car.
#[derive(Clone, Copy, Debug)]
pub struct Power {
    /// On a powered lift or a launch track, in 65536s of the unit of [`Step::gravity`](crate::Step::gravity).
    pub lift: u8,
    /// On a booster, likewise.
    pub booster: u8,
    /// A booster's real speed is its setting times this many halves.
    pub booster_speed_halves: u8,
    /// A launch accelerates by its speed setting, shifted left by this.
    pub launch_shift: u8,
}

/// What a ride type costs to build.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    /// One straight piece.
    pub track: i32,
    /// Sixteen map units of support under one tile.
    pub support: i32,
}

/// The terms of a ride's running cost.
#[derive(Clone, Copy, Debug)]
pub struct Upkeep {
    /// Whatever its size.
    pub base: i32,
    /// For 1024 metres of track.
    pub length: i32,
    /// For a powered lift.
    pub powered_lift: i32,
    /// For a train.
    pub train: i32,
    /// For each car of one train.
    pub car: i32,
    /// For a station.
    pub station: i32,
}

enumeration! {
    /// How a ride operates.
    Mode, Modes(u64):
    NORMAL CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE POWERED_LAUNCH_PASSTHROUGH SHUTTLE BOAT_HIRE
    UPWARD_LAUNCH ROTATING_LIFT STATION_TO_STATION SINGLE_RIDE_PER_ADMISSION UNLIMITED_RIDES_PER_ADMISSION MAZE RACE
    DODGEMS SWING SHOP_STALL ROTATION FORWARD_ROTATION BACKWARD_ROTATION FILM_AVENGING_AVIATORS MOUSE_TAILS_FILM
    SPACE_RINGS BEGINNERS LIM_POWERED_LAUNCH FILM_THRILL_RIDERS STORM_CHASERS_FILM SPACE_RAIDERS_FILM INTENSE BERSERK
    HAUNTED_HOUSE CIRCUS DOWNWARD_LAUNCH CROOKED_HOUSE FREEFALL_DROP CONTINUOUS_CIRCUIT_BLOCK_SECTIONED POWERED_LAUNCH
    POWERED_LAUNCH_BLOCK_SECTIONED
}

impl Mode {
    /// Whether trains are kept apart by block sections.
    pub fn is_block_sectioned(self) -> bool {
        matches!(self, Self::CONTINUOUS_CIRCUIT_BLOCK_SECTIONED | Self::POWERED_LAUNCH_BLOCK_SECTIONED)
    }

    /// Whether the station launches the train along the track.
    pub fn is_powered_launch(self) -> bool {
        matches!(self, Self::POWERED_LAUNCH_PASSTHROUGH | Self::POWERED_LAUNCH | Self::POWERED_LAUNCH_BLOCK_SECTIONED)
    }
}

enumeration! {
    /// A way for a ride to break down.
    Breakdown, Breakdowns(u8):
    SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN DOORS_STUCK_CLOSED DOORS_STUCK_OPEN VEHICLE_MALFUNCTION
    BRAKES_FAILURE CONTROL_FAILURE
}

impl Breakdown {
    /// Nothing is wrong.
    pub const NONE: Self = Self(u8::MAX);
}

flags! {
    /// Facts about a ride type.
    RideTypeFlags(u64):
    HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_ADDITIONAL HAS_TRACK_COLOUR_SUPPORTS HAS_SINGLE_PIECE_STATION
    HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS TRACK_MUST_BE_ON_WATER
    HAS_G_FORCES CANNOT_HAVE_GAPS HAS_DATA_LOGGING HAS_DROPS NO_TEST_MODE HAS_COVERED_PIECES NO_VEHICLES
    HAS_LOAD_OPTIONS HAS_LSM_BEHAVIOUR_ON_FLAT VEHICLE_IS_INTEGRAL IS_SHOP_OR_FACILITY NO_WALLS_AROUND_TRACK
    IS_FLAT_RIDE GUESTS_WILL_RIDE_AGAIN GUESTS_SHOULD_GO_INSIDE_FACILITY DESCRIBE_AS_INSIDE SELLS_FOOD SELLS_DRINKS
    HAS_VEHICLE_COLOURS CHECK_FOR_STALLING HAS_TRACK ALLOW_EXTRA_TOWER_BASES LAYERED_VEHICLE_PREVIEW
    SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_DOORS_ON_TRACK HAS_MUSIC_BY_DEFAULT ALLOW_MUSIC HAS_INVERTED_VARIANT
    CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS HAS_AIR_TIME SINGLE_SESSION
    ALLOW_MULTIPLE_CIRCUITS ALLOW_CABLE_LIFT_HILL SHOW_IN_TRACK_DESIGNER IS_TRANSPORT_RIDE INTERESTING_TO_LOOK_AT
    SLIGHTLY_INTERESTING_TO_LOOK_AT START_CONSTRUCTION_INVERTED LIST_VEHICLES_SEPARATELY SUPPORTS_LEVEL_CROSSINGS
    IS_SUSPENDED HAS_LANDSCAPE_DOORS UP_INCLINE_REQUIRES_LIFT GUESTS_CAN_USE_UMBRELLA HAS_ONE_STATION HAS_SEAT_ROTATION
    ALLOW_REVERSED_TRAINS REQUIRE_EXPLICIT_LISTING_IN_MUSIC_OBJECTS HAS_ROOF_OVER_WHOLE_RIDE
    RUNNING_SPEED_AFFECTS_RELIABILITY POWERED_LAUNCH_AFFECTS_RELIABILITY REVERSE_INCLINE_LAUNCH_AFFECTS_RELIABILITY
    IS_DUMMY_TYPE
}

impl RideTypeFlags {
    pub(crate) const THREE_COLOURS: Self =
        Self::of(&[Self::HAS_TRACK_COLOUR_MAIN, Self::HAS_TRACK_COLOUR_ADDITIONAL, Self::HAS_TRACK_COLOUR_SUPPORTS]);

    pub(crate) const COASTER: Self = Self::of(&[
        Self::HAS_G_FORCES,
        Self::HAS_DATA_LOGGING,
        Self::HAS_DROPS,
        Self::HAS_LOAD_OPTIONS,
        Self::GUESTS_WILL_RIDE_AGAIN,
        Self::HAS_VEHICLE_COLOURS,
        Self::CHECK_FOR_STALLING,
        Self::HAS_TRACK,
        Self::SUPPORTS_MULTIPLE_COLOUR_SCHEMES,
        Self::ALLOW_MUSIC,
        Self::INTERESTING_TO_LOOK_AT,
        Self::CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS,
    ]);
}
