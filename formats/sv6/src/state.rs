//! Everything after the map: one block in a save, and the same block with parts left out in a scenario.

use parkforge_stream::codec::{Blob, List, Via};
use parkforge_stream::{Array, FixedText, Length, Record};

use crate::{
    Bytes, Entity, EntityIndex, Header, Measurement, Money16, Money32, ObjectSlot, RatingProgress, Ride, StringId,
    TilePosition,
};

/// Slots of the ride table.
pub const RIDES: usize = 255;
/// Slots of the banner table.
pub const BANNERS: usize = 250;
/// Strings that the player can type.
pub const USER_STRINGS: usize = 1024;
pub(crate) const RESEARCH_ITEMS: usize = 500;
pub(crate) const ANIMATIONS: usize = 2000;
pub(crate) const MEASUREMENTS: usize = 8;
pub(crate) const RECENT_NEWS: usize = 11;
pub(crate) const ARCHIVED_NEWS: usize = 50;
/// One for each of 200 staff, and one that sums up each of the four jobs.
pub const PATROL_AREAS: usize = 204;

const fn table(len: usize) -> List {
    List(Length::Known(len))
}

/// The park and all that is in it. Fields that a scenario leaves out are zero in one.
///
/// Its layout depends on the file's [`Header`], which it takes from the stream's version: see [`Header::layout`].
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct State {
    pub next_free_element: u32,
    #[stream(with = table(Header::entity_slots_in(s.version())))]
    pub entities: Vec<Entity>,
    pub entity_list_heads: [EntityIndex; 6],
    pub entity_list_lengths: [u16; 6],
    pub park_name: StringId,
    pub unused_after_name: Bytes<2>,
    pub park_name_arguments: u32,
    pub initial_cash: Money32,
    pub loan: Money32,
    pub park_flags: u32,
    pub entrance_fee: Money16,
    pub rct1_entrance: Bytes<8>,
    pub spawns: [Spawn; 2],
    pub guest_change_modifier: u8,
    pub research_funding: u8,
    pub unused_after_funding: Bytes<4>,
    /// Bitmaps of ride types, ride objects and track pieces, which the game derives from the research list.
    #[stream(when = Header::is_save_in(s.version()))]
    pub invented_rides: Bytes<1088>,
    pub guests_in_park: u16,
    pub guests_heading_for_park: u16,
    /// By month, latest first, and then by kind.
    #[stream(when = Header::is_save_in(s.version()))]
    pub expenditure: [[Money32; 14]; 16],
    pub guests_last_week: u16,
    pub unused_after_guests: Bytes<3>,
    pub handyman_colour: u8,
    pub mechanic_colour: u8,
    pub security_colour: u8,
    #[stream(when = Header::is_save_in(s.version()))]
    pub invented_scenery: Bytes<224>,
    pub rating: u16,
    /// In fours; 255 for none.
    #[stream(when = Header::is_save_in(s.version()))]
    pub rating_history: [u8; 32],
    /// In twenties; 255 for none.
    #[stream(when = Header::is_save_in(s.version()))]
    pub guest_history: [u8; 32],
    pub research_priorities: u8,
    pub research_stage: u8,
    pub last_research: ResearchSubject,
    pub rct1_research: Bytes<1000>,
    pub next_research: ResearchSubject,
    pub research_progress: u16,
    pub next_research_category: u8,
    pub research_expected_day: u8,
    pub research_expected_month: u8,
    pub guest_initial_happiness: u8,
    pub park_size: u16,
    pub guest_generation_probability: u16,
    pub total_ride_value: u16,
    pub max_loan: Money32,
    pub guest_initial_cash: Money16,
    pub guest_initial_hunger: u8,
    pub guest_initial_thirst: u8,
    pub objective: u8,
    pub objective_year: u8,
    pub unused_after_objective: Bytes<2>,
    pub objective_money: Money32,
    /// Guests, a length, or the string id of a ride type, by objective.
    pub objective_number: u16,
    /// By kind of campaign. Bit 7: running; bit 6: in its first week.
    pub campaign_weeks: [u8; 20],
    /// By kind of campaign: a ride or a shop item.
    pub campaign_subjects: [u8; 22],
    #[stream(when = Header::is_save_in(s.version()))]
    pub cash_history: Array<Money32, 128>,
    pub current_expenditure: Money32,
    pub current_profit: Money32,
    pub weekly_profit_sum: Money32,
    pub weekly_profit_days: u16,
    pub unused_after_profit: Bytes<2>,
    #[stream(when = Header::is_save_in(s.version()))]
    pub profit_history: Array<Money32, 128>,
    pub park_value: Money32,
    #[stream(when = Header::is_save_in(s.version()))]
    pub value_history: Array<Money32, 128>,
    pub completed_company_value: Money32,
    pub admissions: u32,
    pub admission_income: Money32,
    pub company_value: Money32,
    pub warning_throttles: [u8; 16],
    pub awards: [Award; 4],
    pub land_price: Money16,
    pub construction_rights_price: Money16,
    pub unused_after_prices: Bytes<4>,
    pub cd_key: u32,
    pub unused_after_key: Bytes<64>,
    pub game_version: u32,
    pub company_value_record: Money32,
    pub loan_hash: u32,
    pub ride_count: u16,
    pub unused_after_ride_count: Bytes<6>,
    pub historical_profit: Money32,
    pub unused_after_historical_profit: Bytes<4>,
    pub completed_by: FixedText<32>,
    /// Scrambled in bytes, plain here and in JSON.
    #[stream(when = !S::NAMED, with = SCRAMBLED)]
    #[stream(when = S::NAMED)]
    pub cash: Money32,
    pub unused_after_cash: Bytes<50>,
    pub casualty_penalty: u16,
    pub map_size_units: u16,
    pub map_size_minus_2: u16,
    /// Tiles along each side, with the border.
    pub map_size: u16,
    pub map_max_xy: u16,
    pub same_price_items: u32,
    pub suggested_max_guests: u16,
    pub rating_warning_days: u16,
    pub last_station_style: u8,
    pub rct1_water: Bytes<3>,
    /// Invented items, a marker, items yet to invent, and another marker.
    #[stream(with = table(RESEARCH_ITEMS))]
    pub research: Vec<ResearchItem>,
    pub map_base_z: u16,
    pub scenario_name: FixedText<64>,
    pub scenario_details: FixedText<256>,
    pub interest_rate: u8,
    pub unused_after_interest: Bytes<1>,
    pub same_price_extra_items: u32,
    /// The least `i16` for none.
    pub entrance_x: [i16; 4],
    pub entrance_y: [i16; 4],
    pub entrance_z: [i16; 4],
    pub entrance_direction: [u8; 4],
    pub scenario_file: FixedText<256>,
    pub expansion_packs: Bytes<3256>,
    #[stream(with = table(BANNERS))]
    pub banners: Vec<Banner>,
    #[stream(with = table(USER_STRINGS))]
    pub user_strings: Vec<FixedText<32>>,
    pub ticks: u32,
    #[stream(with = table(RIDES))]
    pub rides: Vec<Ride>,
    pub saved_age: u16,
    pub view_x: i16,
    pub view_y: i16,
    pub view_zoom: u8,
    pub view_rotation: u8,
    /// The first `animation_count` are in use.
    #[stream(with = table(ANIMATIONS))]
    pub animations: Vec<Animation>,
    pub animation_count: u16,
    pub unused_after_animations: Bytes<2>,
    pub rating_progress: RatingProgress,
    pub unused_after_rating: Bytes<60>,
    #[stream(with = table(MEASUREMENTS))]
    pub measurements: Vec<Measurement>,
    pub next_guest_number: u32,
    pub grass_tile_loop: u16,
    /// A bit for each block of 4 x 4 tiles, 64 to a row.
    #[stream(with = table(PATROL_AREAS))]
    pub patrol_areas: Vec<Bytes<512>>,
    /// By patrol area: 3 if it is in force.
    pub staff_modes: Bytes<PATROL_AREAS>,
    pub unused_after_staff: Bytes<8>,
    pub climate: u8,
    pub unused_after_climate: Bytes<1>,
    pub weather_timer: u16,
    /// Now and next, as are the four fields after it.
    pub weather: [u8; 2],
    pub temperature: [i8; 2],
    pub weather_effect: [u8; 2],
    pub gloom: [u8; 2],
    pub rain_level: [u8; 2],
    #[stream(with = table(RECENT_NEWS))]
    pub recent_news: Vec<News>,
    #[stream(with = table(ARCHIVED_NEWS))]
    pub archived_news: Vec<News>,
    pub rct1_scenario: Bytes<68>,
    pub wide_path_loop: [u16; 2],
    #[stream(with = Blob(Length::Rest))]
    pub unused_at_end: Vec<u8>,
}

const CASH_KEY: u32 = 0xF4EC_9621;
const SCRAMBLED: Via<Money32, u32> = Via(
    |cash| Ok(cash.0.cast_unsigned().rotate_right(13) ^ CASH_KEY),
    |stored| Ok(Money32((stored ^ CASH_KEY).rotate_left(13).cast_signed())),
);

impl State {
    /// The stored bytes of a string that the player typed; `None` for one of the game's own.
    pub fn user_string(&self, id: StringId) -> Option<&FixedText<32>> {
        self.user_strings.get(usize::from(id.0) % USER_STRINGS).filter(|_| id.is_user_string())
    }
}

/// Where guests come onto the map.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spawn {
    /// [`Spawn::UNUSED`] for none.
    pub x: u16,
    pub y: u16,
    /// In steps of 16.
    pub height: u8,
    pub direction: u8,
}

impl Spawn {
    /// The `x` of an empty slot.
    pub const UNUSED: u16 = 0xFFFF;
}

/// An award that the park holds, if `months_left` is not 0.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub months_left: u16,
    pub kind: u16,
}

/// A ride or scenery group to invent, or a marker.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResearchSubject {
    pub object: ObjectSlot,
    pub ride_type: u8,
    /// 0 scenery, 1 ride.
    pub kind: u8,
    pub flags: u8,
}

impl ResearchSubject {
    /// Ends the invented items; also stands for no item.
    pub const SEPARATOR: Self = Self::marker(255);
    /// Ends the list.
    pub const END: Self = Self::marker(254);
    /// A second end, left from RCT1.
    pub const OLD_END: Self = Self::marker(253);

    const fn marker(low: u8) -> Self {
        Self { object: ObjectSlot(low), ride_type: 255, kind: 255, flags: 255 }
    }

    /// Whether it is one of the three markers.
    pub fn is_marker(self) -> bool {
        matches!(self, Self::SEPARATOR | Self::END | Self::OLD_END)
    }
}

/// One entry of the research list.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResearchItem {
    #[stream(flatten)]
    pub subject: ResearchSubject,
    pub category: u8,
}

/// The text of a banner or a sign. A slot is in use if a tile element refers to it.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Banner {
    pub object: ObjectSlot,
    pub flags: u8,
    pub text: StringId,
    /// The ride, if `flags` has [`Banner::LINKED_TO_RIDE`].
    pub colour: u8,
    pub text_colour: u8,
    pub position: TilePosition,
}

impl Banner {
    /// In `flags`: it belongs to a large scenery element.
    pub const ON_LARGE_SCENERY: u8 = 1 << 1;
    /// In `flags`: it shows a ride's name.
    pub const LINKED_TO_RIDE: u8 = 1 << 2;
    /// In `flags`: it belongs to a wall.
    pub const ON_WALL: u8 = 1 << 3;
}

/// A place on the map that has to be redrawn as it moves.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Animation {
    pub height: u8,
    pub kind: u8,
    pub x: u16,
    pub y: u16,
}

impl Animation {
    /// The `kind` of a door that is opening or closing.
    pub const WALL_DOOR: u8 = 12;
}

/// A message; the first of `kind` 0 ends its list.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub kind: u8,
    pub flags: u8,
    pub subject: u32,
    pub ticks: u16,
    pub month: u16,
    pub day: u8,
    pub unused_0b: Bytes<1>,
    pub text: FixedText<256>,
}
