//! Rides, and what the game has measured of them.

use parkforge_stream::Record;

use crate::{Bytes, EntityIndex, Money16, Money32, ObjectSlot, RideIndex, StringId, TilePosition};

/// Stations of one ride.
pub const STATIONS: usize = 4;
/// Samples of each graph of a [`Measurement`].
pub const SAMPLES: usize = 4800;

/// One slot of the ride table: 608 bytes. What belongs to a station is spread over arrays of [`STATIONS`].
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Ride {
    /// [`Ride::UNUSED`] in an empty slot.
    pub ride_type: u8,
    pub object: ObjectSlot,
    pub unused_002: Bytes<2>,
    pub mode: u8,
    pub vehicle_colour_mode: u8,
    /// Body and trim.
    pub vehicle_colours: [[u8; 2]; 32],
    pub unused_046: Bytes<3>,
    pub status: u8,
    pub name: StringId,
    pub default_name: StringId,
    pub default_name_number: u16,
    pub view: TilePosition,
    pub station_starts: [TilePosition; STATIONS],
    pub station_heights: [u8; STATIONS],
    pub station_lengths: [u8; STATIONS],
    pub station_departs: [u8; STATIONS],
    pub trains_at_station: [u8; STATIONS],
    pub entrances: [TilePosition; STATIONS],
    pub exits: [TilePosition; STATIONS],
    pub last_in_queue: [EntityIndex; STATIONS],
    pub unused_082: Bytes<4>,
    /// The first car of each train.
    pub trains: [EntityIndex; 32],
    pub depart_flags: u8,
    pub station_count: u8,
    pub train_count: u8,
    pub cars_per_train: u8,
    pub proposed_train_count: u8,
    pub proposed_cars_per_train: u8,
    pub max_trains: u8,
    /// The least cars of a train in the high four bits, the most in the low four.
    pub car_limits: u8,
    pub min_waiting_time: u8,
    pub max_waiting_time: u8,
    /// Time limit, laps, launch speed or rotations, by mode.
    pub operation_option: u8,
    pub boat_return_direction: u8,
    pub boat_return_position: TilePosition,
    pub measurement: u8,
    /// Helices in the low five bits; flags for special pieces above.
    pub helices_and_specials: u8,
    pub unused_0d6: Bytes<2>,
    pub max_speed: i32,
    pub average_speed: i32,
    pub test_segment: u8,
    pub average_speed_timeout: u8,
    pub unused_0e2: Bytes<2>,
    pub segment_lengths: [i32; STATIONS],
    pub segment_times: [u16; STATIONS],
    pub max_positive_vertical_g: i16,
    pub max_negative_vertical_g: i16,
    pub max_lateral_g: i16,
    pub previous_vertical_g: i16,
    pub previous_lateral_g: i16,
    pub unused_106: Bytes<2>,
    pub testing_flags: u32,
    pub test_position: TilePosition,
    pub flat_turns: u16,
    pub banked_turns: u16,
    pub sloped_turns: u16,
    /// Inversions (or golf holes) in the low five bits; sheltered eighths above.
    pub inversions_and_shelter: u8,
    /// Drops in the low six bits; powered lifts above.
    pub drops_and_lifts: u8,
    pub start_drop_height: u8,
    pub highest_drop_height: u8,
    pub sheltered_length: i32,
    pub unknown_11c: u16,
    pub sheltered_sections: u8,
    pub test_height: u8,
    pub current_customers: u16,
    pub customers_timeout: u16,
    pub customer_history: [u16; 10],
    pub price: Money16,
    pub bullwheel_positions: [TilePosition; 2],
    pub bullwheel_heights: [u8; 2],
    /// Excitement, intensity and nausea, in hundredths.
    pub ratings: [i16; 3],
    pub value: Money16,
    pub bullwheel_rotation: u16,
    pub satisfaction: u8,
    pub satisfaction_timeout: u8,
    pub satisfaction_next: u8,
    pub window_flags: u8,
    pub unused_14e: Bytes<2>,
    pub total_customers: u32,
    pub total_profit: Money32,
    pub popularity: u8,
    pub popularity_timeout: u8,
    pub popularity_next: u8,
    /// Wraps around on a large ride.
    pub riders: u8,
    pub music_tune: u8,
    pub slide_in_use: u8,
    /// The guest on a spiral slide, or the size of a maze.
    pub slide_guest: EntityIndex,
    pub unused_160: Bytes<14>,
    pub slide_shirt_colour: u8,
    pub unused_16f: Bytes<7>,
    pub slide_progress: u8,
    pub unused_177: Bytes<9>,
    pub build_month: i16,
    pub upkeep: Money16,
    pub race_winner: EntityIndex,
    pub unused_186: Bytes<2>,
    pub music_position: u32,
    pub pending_breakdown: u8,
    pub mechanic_status: u8,
    pub mechanic: EntityIndex,
    pub inspection_station: u8,
    pub broken_train: u8,
    pub broken_car: u8,
    pub breakdown: u8,
    pub secondary_price: Money16,
    pub reliability: u16,
    pub unreliability_factor: u8,
    pub downtime: u8,
    pub inspection_interval: u8,
    pub last_inspection: u8,
    pub downtime_history: [u8; 8],
    pub primary_items_sold: u32,
    pub secondary_items_sold: u32,
    pub breakdown_sound: u8,
    pub not_fixed_timeout: u8,
    pub last_crash: u8,
    pub connected_message_throttle: u8,
    pub income_per_hour: Money32,
    pub profit: Money32,
    pub queue_times: [u8; STATIONS],
    pub main_colours: [u8; 4],
    pub additional_colours: [u8; 4],
    pub support_colours: [u8; 4],
    pub music: u8,
    pub station_style: u8,
    pub vehicle_change_timeout: u16,
    pub block_brakes: u8,
    pub lift_speed: u8,
    pub favourite_of: u16,
    pub flags: u32,
    pub vehicle_tertiary_colours: [u8; 32],
    pub air_time: u16,
    pub test_station: u8,
    pub circuits: u8,
    pub cable_lift_x: i16,
    pub cable_lift_y: i16,
    pub cable_lift_height: u8,
    pub unused_1fd: Bytes<1>,
    pub cable_lift: EntityIndex,
    pub queue_lengths: [u16; STATIONS],
    pub unused_208: Bytes<88>,
}

impl Ride {
    /// The `ride_type` of an empty slot.
    pub const UNUSED: u8 = 255;

    /// Whether the slot holds a ride.
    pub fn exists(&self) -> bool {
        self.ride_type != Self::UNUSED
    }
}

/// The graphs of one ride's last run.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Measurement {
    pub ride: RideIndex,
    pub flags: u8,
    pub last_use_tick: u32,
    pub sample_count: u16,
    pub current_sample: u16,
    pub train: u8,
    pub station: u8,
    /// Signed.
    pub vertical: Bytes<SAMPLES>,
    /// Signed.
    pub lateral: Bytes<SAMPLES>,
    pub velocity: Bytes<SAMPLES>,
    pub altitude: Bytes<SAMPLES>,
}

/// How far the game has come in rating a ride, which it does a piece each tick.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct RatingProgress {
    pub position: [u16; 3],
    pub start: [u16; 3],
    pub ride: RideIndex,
    pub state: u8,
    pub track_type: u8,
    pub base_height: u8,
    pub proximity_total: u16,
    pub proximity_scores: [u16; 26],
    pub brakes: u16,
    pub reversers: u16,
    pub station_flags: u16,
}
