//! Guests and staff, who share one record.

use parkforge_stream::Record;

use crate::{Bytes, EntityIndex, Money16, Money32, RideIndex, StringId};

/// The body of a guest's or staff member's entity. Fields have their name for a guest; the comments say what they are
/// for staff.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Peep {
    pub unused_1f: Bytes<3>,
    pub name: StringId,
    pub next_x: u16,
    pub next_y: u16,
    pub next_height: u8,
    pub next_flags: u8,
    pub outside_park: u8,
    pub state: u8,
    pub sub_state: u8,
    pub animation_group: u8,
    /// 0 for a guest.
    pub is_staff: u8,
    /// Staff: the job.
    pub ride_count: u8,
    pub shirt_colour: u8,
    pub trousers_colour: u8,
    pub destination_x: u16,
    pub destination_y: u16,
    pub destination_tolerance: u8,
    pub unknown_37: u8,
    pub energy: u8,
    pub energy_target: u8,
    pub happiness: u8,
    pub happiness_target: u8,
    pub nausea: u8,
    pub nausea_target: u8,
    pub hunger: u8,
    pub thirst: u8,
    pub toilet: u8,
    pub mass: u8,
    pub time_to_consume: u8,
    pub intensity: u8,
    pub nausea_tolerance: u8,
    pub window_flags: u8,
    pub paid_on_drink: Money16,
    /// A bit for each ride type.
    pub ride_types_been_on: Bytes<16>,
    pub extra_items: u32,
    /// The rides of the second to fourth photo.
    pub later_photos: [RideIndex; 3],
    pub unused_5f: Bytes<9>,
    pub ride: RideIndex,
    pub station: u8,
    pub train: u8,
    /// With `seat`, also the time left to sit or stand.
    pub car: u8,
    pub seat: u8,
    pub special_sprite: u8,
    pub animation: u8,
    pub next_animation: u8,
    pub animation_image_offset: u8,
    pub action: u8,
    pub animation_frame: u8,
    pub step_progress: u8,
    /// Staff: the time since a mechanic was called.
    pub next_in_queue: EntityIndex,
    pub unused_76: Bytes<2>,
    pub direction: u8,
    pub interaction_ride: RideIndex,
    pub time_in_queue: u16,
    /// A bit for each ride.
    pub rides_been_on: Bytes<32>,
    /// The number in the default name.
    pub number: u32,
    pub cash_in_pocket: Money32,
    pub cash_spent: Money32,
    /// On the scenario's clock. Staff: the month of hiring.
    pub entry_time: i32,
    pub rejoin_queue_timeout: i8,
    pub previous_ride: RideIndex,
    pub previous_ride_timeout: u16,
    pub thoughts: [Thought; 5],
    pub path_check: u8,
    /// Staff: the slot of the patrol area.
    pub heading_to_ride: RideIndex,
    /// Staff: the orders.
    pub lost_countdown: u8,
    pub first_photo: RideIndex,
    pub flags: u32,
    pub path_goal: Waypoint,
    pub path_history: [Waypoint; 4],
    pub walking_frame: u8,
    pub litter_count: u8,
    /// Staff: the mowing timeout.
    pub time_on_ride: u8,
    pub disgusting_count: u8,
    /// Staff: lawns mown or rides fixed.
    pub paid_to_enter: Money16,
    /// Staff: gardens watered or rides inspected.
    pub paid_on_rides: Money16,
    /// Staff: litter swept.
    pub paid_on_food: Money16,
    /// Staff: bins emptied.
    pub paid_on_souvenirs: Money16,
    pub food_count: u8,
    pub drink_count: u8,
    pub souvenir_count: u8,
    pub vandalism_seen: u8,
    pub voucher_type: u8,
    /// A ride or a shop item.
    pub voucher_subject: RideIndex,
    pub surroundings_timeout: u8,
    pub angriness: u8,
    pub time_lost: u8,
    pub days_in_queue: u8,
    pub balloon_colour: u8,
    pub umbrella_colour: u8,
    pub hat_colour: u8,
    pub favourite_ride: RideIndex,
    pub favourite_ride_rating: u8,
    pub unused_fb: Bytes<1>,
    pub items: u32,
}

/// Something that a guest thinks.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thought {
    pub kind: u8,
    /// A ride or a shop item.
    pub subject: RideIndex,
    pub freshness: u8,
    pub fresh_timeout: u8,
}

/// A tile that path finding aims for or remembers.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waypoint {
    pub x: u8,
    pub y: u8,
    pub height: u8,
    pub direction: u8,
}

impl Waypoint {
    /// No tile.
    pub const NONE: Self = Self { x: 255, y: 255, height: 255, direction: 255 };
}
