//! Rides and stalls.

mod kinds;
mod stats;

pub use kinds::*;
use parkforge_stream::codec::{Blob, Via};
use parkforge_stream::{Length, Record, Result, Text, ensure};
pub use stats::*;

use crate::codecs::{FIXED, Fixed, InBytes, MONEY_16, ShortMoney, WordOption};
use crate::{
    Colour, Direction, EntityId, Money, Padded, RideId, RideType, Slot, StationId, TileXy, TileXyz, TileXyzd, WorldXy,
    WorldXyz,
};

/// A ride or stall. Start from [`Ride::new`]: the default has no stations and names entity 0 everywhere.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Ride {
    pub id: RideId,
    pub ride_type: RideType,
    /// The ride object, which has the vehicles.
    pub object: Slot,
    pub mode: RideMode,
    pub status: RideStatus,
    pub depart_flags: DepartFlags,
    pub flags: RideFlags,
    /// Empty for a ride that is named by its type and `name_number`.
    pub name: Text,
    pub name_number: u16,
    /// Of the ride or a stall's first item, and of the photo or second item.
    #[stream(until = 19, with = Fixed(ShortMoney::<i16>::new(None)))]
    #[stream(with = FIXED)]
    pub prices: [Money; 2],
    pub station_object: Slot,
    pub vehicle_colouring: VehicleColouring,
    #[stream(with = FIXED)]
    pub track_colours: [TrackColours; 4],
    pub vehicle_colours: Padded<VehicleColours>,
    pub station_count: u8,
    pub stations: Padded<Station>,
    pub overall_view: WorldXy,
    pub train_count: u8,
    pub cars_per_train: u8,
    pub proposed_train_count: u8,
    pub proposed_cars_per_train: u8,
    pub max_trains: u8,
    #[stream(until = 5, with = InBytes(Via(CarRange::pack, |byte| Ok(CarRange::from_byte(byte)))))]
    #[stream(since = 5)]
    pub car_range: CarRange,
    pub min_waiting_time: u8,
    pub max_waiting_time: u8,
    /// The first car of each train.
    pub trains: Padded<EntityId>,
    /// By the mode: a time limit, laps, a launch speed, a speed or rotations.
    pub operation_option: u8,
    pub lift_hill_speed: u8,
    pub circuits: u8,
    pub boat_return_direction: Direction,
    pub boat_return_tile: TileXy,
    pub bullwheels: [TileXyz; 2],
    pub bullwheel_rotation: u16,
    pub slide_in_use: u8,
    /// The guest on a spiral slide; for a maze, its number of tiles.
    pub slide_guest: EntityId,
    pub slide_shirt_colour: Colour,
    pub slide_progress: u8,
    pub race_winner: EntityId,
    pub cable_lift: EntityId,
    pub cable_lift_place: WorldXyz,
    #[stream(with = WordOption)]
    pub measurement: Option<Measurement>,
    pub stats: RideStats,
    pub ratings: Ratings,
    /// What guests think that a ride is worth.
    #[stream(until = 19, with = ShortMoney::<u16>::new(Some(0xFFFF)))]
    #[stream(until = 20, with = ShortMoney::<i64>::new(Some(0xFFFF)))]
    #[stream(since = 20)]
    pub value: Money,
    pub riders: u16,
    /// In months since the start.
    pub build_date: i32,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub upkeep_cost: Money,
    pub current_customers: u16,
    pub customers_timeout: u16,
    #[stream(with = FIXED)]
    pub customer_history: [u16; 10],
    pub total_customers: u32,
    pub total_profit: Money,
    pub popularity: Poll,
    pub favourite_of: u32,
    pub primary_items_sold: u32,
    pub secondary_items_sold: u32,
    pub income_per_hour: Money,
    pub profit: Money,
    pub satisfaction: Poll,
    pub pending_breakdown: Breakdown,
    pub mechanic_status: MechanicStatus,
    pub mechanic: EntityId,
    pub inspection_station: StationId,
    pub broken_train: u8,
    pub broken_car: u8,
    pub breakdown: Breakdown,
    /// In 256ths of a percent.
    pub reliability_fraction: u8,
    pub reliability_percent: u8,
    pub unreliability_factor: u8,
    pub downtime: u8,
    pub inspection_interval: InspectionInterval,
    pub last_inspection: u8,
    #[stream(with = FIXED)]
    pub downtime_history: [u8; 8],
    pub breakdown_sound_modifier: u8,
    pub not_fixed_timeout: u8,
    pub last_crash: CrashKind,
    pub connected_message_throttle: u8,
    pub vehicle_change_timeout: u16,
    pub issues: u8,
    pub last_issue_time: u32,
    pub music: Slot,
    pub music_tune: u8,
    pub music_position: u32,
    /// Bytes after the fields that we know.
    #[stream(with = Blob(Length::Rest))]
    pub extra: Vec<u8>,
}

impl Ride {
    /// Whether it is open and not broken down.
    pub fn is_running(&self) -> bool {
        self.status == RideStatus::OPEN && !self.flags.has(RideFlags::BROKEN_DOWN)
    }

    /// Ids stay below this.
    pub const LIMIT: usize = 1000;

    /// A closed, unrated ride with no track.
    pub fn new(id: RideId, ride_type: RideType, object: Slot) -> Self {
        Self {
            id,
            ride_type,
            object,
            name_number: 1,
            vehicle_colours: Padded::new(Vec::new(), VehicleColours::default(), 255),
            stations: Padded::new(Vec::new(), Station::NONE, 255),
            trains: Padded::new(Vec::new(), EntityId::NONE, 256),
            overall_view: WorldXy::NONE,
            min_waiting_time: 10,
            max_waiting_time: 60,
            circuits: 1,
            race_winner: EntityId::NONE,
            cable_lift: EntityId::NONE,
            ratings: Ratings::NONE,
            value: Money::UNDEFINED,
            upkeep_cost: Money::UNDEFINED,
            popularity: Poll::NONE,
            income_per_hour: Money::UNDEFINED,
            profit: Money::UNDEFINED,
            satisfaction: Poll::NONE,
            mechanic: EntityId::NONE,
            breakdown: Breakdown::NONE,
            reliability_fraction: u8::MAX,
            reliability_percent: 100,
            unreliability_factor: 1,
            inspection_interval: InspectionInterval::MINUTES_30,
            music: Slot::NONE,
            music_tune: u8::MAX,
            ..Self::default()
        }
    }

    /// The stations that exist.
    pub fn built_stations(&self) -> impl Iterator<Item = (StationId, &Station)> {
        let built = self.stations.matching(|station| !station.start.is_none());
        built.map(|(index, station)| (StationId(index as u8), station))
    }

    /// The reliability in 256ths of a percent.
    pub fn reliability(&self) -> u16 {
        u16::from_le_bytes([self.reliability_fraction, self.reliability_percent])
    }

    /// Sets both halves of the reliability.
    pub fn set_reliability(&mut self, reliability: u16) {
        [self.reliability_fraction, self.reliability_percent] = reliability.to_le_bytes();
    }
}

/// A station with its entrance, exit and queue.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Station {
    pub start: WorldXy,
    /// In steps.
    pub height: u8,
    pub length: u8,
    /// A countdown in the low seven bits; 0x80 lets a train leave.
    pub depart: u8,
    /// The number of the train that is loading, or [`Station::NO_TRAIN`].
    pub train_at_station: u8,
    pub entrance: TileXyzd,
    pub exit: TileXyzd,
    /// Of the track to the next station, in 65,536ths of a metre.
    pub segment_length: i32,
    pub segment_time: u16,
    pub queue_time: u8,
    pub queue_length: u16,
    pub last_in_queue: EntityId,
}

impl Station {
    /// No train is loading.
    pub const NO_TRAIN: u8 = u8::MAX;
    /// A station that is not built.
    pub const NONE: Self = Self {
        start: WorldXy::NONE,
        height: 0,
        length: 0,
        depart: 0,
        train_at_station: Self::NO_TRAIN,
        entrance: TileXyzd::NONE,
        exit: TileXyzd::NONE,
        segment_length: 0,
        segment_time: 0,
        queue_time: 0,
        queue_length: 0,
        last_in_queue: EntityId::NONE,
    };
}

/// One of a ride's four colour schemes.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrackColours {
    pub main: Colour,
    pub additional: Colour,
    pub supports: Colour,
}

/// The colours of a train or car.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VehicleColours {
    pub body: Colour,
    pub trim: Colour,
    pub tertiary: Colour,
}

/// How many cars a train may have. Both share a byte before format 5.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CarRange {
    pub min: u8,
    pub max: u8,
}

impl CarRange {
    /// The most cars that the shared byte holds.
    pub const PACKED_CARS: u8 = 15;

    fn pack(&self) -> Result<u8> {
        ensure!(self.min.max(self.max) <= Self::PACKED_CARS, "{} to {} cars do not fit in a byte", self.min, self.max);
        Ok(self.min << 4 | self.max)
    }

    /// Splits the shared byte.
    pub fn from_byte(byte: u8) -> Self {
        Self { min: byte >> 4, max: byte & Self::PACKED_CARS }
    }
}

/// A score that is gathered from guests in batches.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Poll {
    /// The result of the last batch; 255 before the first.
    pub value: u8,
    /// The guests in this batch so far.
    pub count: u8,
    /// Their sum.
    pub sum: u8,
}

impl Poll {
    /// Nobody was asked yet.
    pub const NONE: Self = Self { value: u8::MAX, count: 0, sum: 0 };
}

/// The speed of every block brake in RCT2, and in formats that store none.
pub const BLOCK_BRAKE_SPEED: u8 = 2;
