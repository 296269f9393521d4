//! Time, weather, the view, and the state of the game's background work.

use parkforge_stream::{Codec, Record, Ref, Result, Stream, newtype, project};

use crate::codecs::{ARRAY, FIXED, MONEY_16};
use crate::{Money, RideId, Slot, TrackType, WorldXy, WorldXyz, WorldXyzd};

/// The calendar. A year has eight months, from March to October.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date {
    /// The part of this month that is over, in 65,536ths.
    pub month_ticks: u16,
    pub months_elapsed: u32,
}

impl Date {
    /// In a year.
    pub const MONTHS: u32 = 8;

    /// From 0.
    pub fn year(self) -> u32 {
        self.months_elapsed / Self::MONTHS
    }

    /// The month of the year, from 0 for March.
    pub fn month(self) -> usize {
        (self.months_elapsed % Self::MONTHS) as usize
    }

    /// In English.
    pub fn month_name(self) -> &'static str {
        ["March", "April", "May", "June", "July", "August", "September", "October"][self.month()]
    }

    /// The day of the month, from 0.
    pub fn day(self) -> u8 {
        ((u32::from(self.month_ticks) * [31, 30, 31, 30, 31, 31, 30, 31][self.month()]) >> 16) as u8
    }
}

/// As the game writes it: `3 May, year 2`.
impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}, year {}", self.day() + 1, self.month_name(), self.year() + 1)
    }
}

/// The clock, the random state, and the scenario's settings for new guests and land.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct General {
    pub paused: u8,
    pub ticks: u32,
    pub date: Date,
    pub random: [u32; 2],
    pub guest_initial_happiness: u8,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub guest_initial_cash: Money,
    pub guest_initial_hunger: u8,
    pub guest_initial_thirst: u8,
    pub next_guest_number: u32,
    /// Where guests appear.
    #[stream(with = ARRAY)]
    pub spawns: Vec<WorldXyzd>,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub land_price: Money,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub construction_rights_price: Money,
    /// How far the round of growing grass and ageing scenery is.
    pub grass_cursor: u32,
    /// How far the round of marking wide paths is.
    pub wide_path_cursor: WorldXy,
    #[stream(until = 21, with = FirstState)]
    #[stream(with = FIXED)]
    pub rating_states: [RatingState; 4],
    #[stream(since = 14)]
    pub is_autosave: bool,
}

/// A calculation of ride ratings in progress.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RatingState {
    /// The game writes `brakes` twice and keeps the second.
    pub brakes_copy: u16,
    pub place: WorldXyz,
    pub start: WorldXyz,
    pub ride: RideId,
    /// 0 while it looks for a ride.
    pub stage: u8,
    pub track_type: TrackType,
    pub base_height: u8,
    pub proximity_total: u16,
    #[stream(with = FIXED)]
    pub proximity_scores: [u16; 26],
    pub brakes: u16,
    pub reversers: u16,
    pub station_flags: u16,
}

/// Before format 21 there is one state, and no array around it.
struct FirstState;

impl Codec<[RatingState; 4]> for FirstState {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, [RatingState; 4]>) -> Result<()> {
        s.items(project!(value[..1]), RatingState::stream)
    }
}

newtype!(
    /// The sky.
    pub struct WeatherKind(u8) {
        SUNNY = 0, PARTLY_CLOUDY = 1, CLOUDY = 2, RAIN = 3, HEAVY_RAIN = 4, THUNDER = 5, SNOW = 6, HEAVY_SNOW = 7,
        BLIZZARD = 8,
    }
);

newtype!(
    /// What falls.
    pub struct WeatherEffect(u8) {
        NONE = 0, RAIN = 1, STORM = 2, SNOW = 3, BLIZZARD = 4,
    }
);

/// The weather at one time.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weather {
    pub kind: WeatherKind,
    /// In degrees Celsius.
    pub temperature: i8,
    pub effect: WeatherEffect,
    /// From 0 to 2.
    pub gloom: u8,
    /// How much falls, from 0 to 2.
    pub level: i32,
}

/// The weather now and next.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Climate {
    /// Cool and wet, warm, hot and dry, or cold. From format 53 an object tells this.
    #[stream(until = 53)]
    pub legacy_kind: u8,
    pub update_timer: u16,
    pub current: Weather,
    pub next: Weather,
}

/// Where the player was looking.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The middle of the screen, in pixels at zoom 0.
    pub x: i32,
    pub y: i32,
    pub zoom: i8,
    pub rotation: u8,
    pub last_station_object: Slot,
    pub editor_step: u8,
}
