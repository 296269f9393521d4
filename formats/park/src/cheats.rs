//! The cheats that are saved with a park.

use parkforge_stream::codec::{As, List};
use parkforge_stream::{Codec, Layout, Length, Record, Ref, Result, Stream, newtype, project};

newtype!(
    /// A cheat that has a setting.
    pub struct Cheat(i32) {
        SANDBOX_MODE = 0, DISABLE_CLEARANCE_CHECKS = 1, DISABLE_SUPPORT_LIMITS = 2, SHOW_ALL_OPERATING_MODES = 3,
        SHOW_VEHICLES_FROM_OTHER_TRACK_TYPES = 4, DISABLE_TRAIN_LENGTH_LIMIT = 5, CHAIN_LIFT_ON_ALL_TRACK = 6,
        UNLOCK_OPERATING_LIMITS = 7, DISABLE_BRAKES_FAILURE = 8, DISABLE_ALL_BREAKDOWNS = 9, UNLOCK_ALL_PRICES = 10,
        BUILD_IN_PAUSE_MODE = 11, IGNORE_RIDE_INTENSITY = 12, DISABLE_VANDALISM = 13, DISABLE_LITTERING = 14,
        DISABLE_PLANT_AGING = 25, STAFF_SPEED = 28, MAKE_DESTRUCTIBLE = 30, FREEZE_WEATHER = 36,
        FORCED_PARK_RATING = 39, NEVERENDING_MARKETING = 40, ALLOW_RIDE_TYPE_CHANGES = 41,
        DISABLE_RIDE_VALUE_AGING = 43, IGNORE_RESEARCH_STATUS = 44, ALL_DRAWABLE_TRACK_PIECES = 45,
        ALLOW_INVALID_TRACK_HEIGHTS = 48, REGULAR_PATH_AS_QUEUE = 50, SPECIAL_COLOUR_SCHEMES = 51, IGNORE_PRICE = 53,
        DISABLE_GRASS_GROWING = 54,
    }
);

impl Cheat {
    /// The value that means that it is off.
    pub fn off(self) -> i32 {
        if self == Self::FORCED_PARK_RATING { -1 } else { 0 }
    }
}

/// The setting of one cheat.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CheatSetting {
    pub id: Cheat,
    #[stream(when = matches!(this.id, Cheat::STAFF_SPEED | Cheat::FORCED_PARK_RATING))]
    #[stream(with = As::<u8>::NEW)]
    pub value: i32,
}

/// The settings of cheats. One that is not listed is off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cheats(pub Vec<CheatSetting>);

impl Cheats {
    /// The setting of a cheat.
    pub fn value(&self, cheat: Cheat) -> i32 {
        self.0.iter().rfind(|setting| setting.id == cheat).map_or(cheat.off(), |setting| setting.value)
    }

    /// Whether a cheat is on.
    pub fn is_on(&self, cheat: Cheat) -> bool {
        self.value(cheat) != cheat.off()
    }

    /// Changes or adds a setting.
    pub fn set(&mut self, id: Cheat, value: i32) {
        match self.0.iter_mut().rfind(|setting| setting.id == id) {
            Some(setting) => setting.value = value,
            None => self.0.push(CheatSetting { id, value }),
        }
    }
}

impl Record for Cheats {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        let layout = Layout::BIG_ENDIAN.version(s.version());
        s.with_layout(layout, |s| List(Length::U16).stream(s, project!(this.0)))
    }
}
