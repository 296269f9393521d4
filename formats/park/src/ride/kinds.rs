//! The open enums and flag sets of a ride.

pub use parkforge_rides::{Breakdown, Mode as RideMode};
use parkforge_stream::newtype;

use parkforge_stream::flags;

newtype!(
    /// Whether a ride runs and takes guests.
    pub struct RideStatus(u8) {
        CLOSED = 0, OPEN = 1, TESTING = 2, SIMULATING = 3,
    }
);

flags!(
    /// What has happened to a ride, and what was chosen for it.
    pub struct RideFlags(u32) {
        ON_TRACK = 0, TESTED = 1, TEST_IN_PROGRESS = 2, NO_RAW_STATS = 3, PASS_STATION_NO_STOPPING = 4,
        ON_RIDE_PHOTO = 5, BREAKDOWN_PENDING = 6, BROKEN_DOWN = 7, DUE_INSPECTION = 8, QUEUE_FULL = 9, CRASHED = 10,
        HAS_STALLED_VEHICLE = 11, EVER_BEEN_OPENED = 12, MUSIC = 13, INDESTRUCTIBLE = 14, INDESTRUCTIBLE_TRACK = 15,
        CABLE_LIFT_HILL_USED = 16, CABLE_LIFT = 17, NOT_CUSTOM_DESIGN = 18, SIX_FLAGS = 19, FIXED_RATINGS = 20,
        RANDOM_SHOP_COLOURS = 21, REVERSED_TRAINS = 22,
    }
);

flags!(
    /// When trains leave. The low three bits are [`DepartFlags::load`].
    pub struct DepartFlags(u8) {
        WAIT_FOR_LOAD = 3, LEAVE_WHEN_ANOTHER_ARRIVES = 4, SYNCHRONISE_WITH_ADJACENT = 5, WAIT_MINIMUM_TIME = 6,
        WAIT_MAXIMUM_TIME = 7,
    }
);

impl DepartFlags {
    /// The load to wait for: 0 to 3 for a quarter to full, 4 for any.
    pub const fn load(self) -> u8 {
        self.0 & 7
    }
}

flags!(
    /// What the train under test is in the middle of.
    pub struct TestingFlags(u32) {
        SHELTERED = 0, TURN_LEFT = 1, TURN_RIGHT = 2, TURN_BANKED = 3, TURN_SLOPED = 4, DROP_DOWN = 5,
        POWERED_LIFT = 6, DROP_UP = 7,
    }
);

flags!(
    /// Pieces that a test run has met. The first two bits mean different pieces on different rides.
    pub struct SpecialElements(u8) {
        TUNNEL_SPLASH_OR_RAPIDS = 5, REVERSER_OR_WATERFALL = 6, WHIRLPOOL = 7,
    }
);

flags!(
    /// The state of a ride's data logging.
    pub struct MeasurementFlags(u8) {
        RUNNING = 0, UNLOADING = 1, G_FORCES = 2,
    }
);

newtype!(
    /// How far a ride is with getting a mechanic.
    pub struct MechanicStatus(u8) {
        UNDEFINED = 0, CALLING = 1, HEADING = 2, FIXING = 3, HAS_FIXED_STATION_BRAKES = 4,
    }
);

newtype!(
    /// How often a ride is inspected.
    pub struct InspectionInterval(u8) {
        MINUTES_10 = 0, MINUTES_20 = 1, MINUTES_30 = 2, MINUTES_45 = 3, MINUTES_60 = 4, MINUTES_120 = 5, NEVER = 6,
    }
);

newtype!(
    /// How bad a ride's last crash was.
    pub struct CrashKind(u8) {
        NONE = 0, NO_FATALITIES = 2, FATALITIES = 8,
    }
);

newtype!(
    /// Which vehicles share their colours.
    pub struct VehicleColouring(u8) {
        ALL_SAME = 0, PER_TRAIN = 1, PER_CAR = 2,
    }
);
