//! The scenario's texts and goal, and what the file says of itself.

use parkforge_stream::codec::{Blob, List};
use parkforge_stream::{Codec, Length, Record, Ref, Result, Stream, Text, newtype};

use crate::Money;
use crate::codecs::ARRAY;

/// Who wrote the file. The game never reads it.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Authoring {
    pub engine: Text,
    #[stream(with = ARRAY)]
    pub authors: Vec<Text>,
    pub notes: Text,
    /// In seconds since 1970.
    pub started: u64,
    pub modified: u64,
}

/// One row of a [`StringTable`].
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Translation {
    pub language: Text,
    pub text: Text,
}

/// A text in several languages. The game writes only British English.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct StringTable(#[stream(with = ARRAY)] pub Vec<Translation>);

impl StringTable {
    const ENGLISH: &str = "en-GB";

    /// A table of one row, as the game writes.
    pub fn new(text: impl Into<Text>) -> Self {
        Self(vec![Translation { language: Self::ENGLISH.into(), text: text.into() }])
    }

    /// The text that the game shows: the English one, or else the first.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        let row = self.0.iter().find(|row| row.language == *Self::ENGLISH).or(self.0.first());
        row.map(|row| row.text.to_str()).unwrap_or_default()
    }
}

newtype!(
    /// The tab that lists a scenario.
    pub struct ScenarioCategory(u8) {
        BEGINNER = 0, CHALLENGING = 1, EXPERT = 2, REAL = 3, OTHER = 4, DLC = 5, BUILD_YOUR_OWN = 6, COMPETITIONS = 7,
        TIME_MACHINE = 8, KATYS_DREAMWORLD = 9,
    }
);

newtype!(
    /// What wins a scenario.
    pub struct ObjectiveKind(u8) {
        NONE = 0, GUESTS_BY = 1, PARK_VALUE_BY = 2, HAVE_FUN = 3, BUILD_THE_BEST = 4, TEN_COASTERS = 5,
        GUESTS_AND_RATING = 6, MONTHLY_RIDE_INCOME = 7, TEN_COASTERS_LENGTH = 8, FINISH_FIVE_COASTERS = 9,
        REPAY_LOAN_AND_PARK_VALUE = 10, MONTHLY_FOOD_INCOME = 11,
    }
);

/// A scenario's goal.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Objective {
    pub kind: ObjectiveKind,
    pub year: u8,
    /// By the kind: guests, a length or a ride's name.
    pub guests: u16,
    /// By the kind: money or an excitement rating.
    pub currency: Money,
}

/// The scenario that a park was started from.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    pub category: ScenarioCategory,
    pub name: StringTable,
    pub park_name: StringTable,
    pub details: StringTable,
    pub objective: Objective,
    pub rating_warning_days: u16,
    /// Undefined until the scenario is won, and [`Scenario::FAILED`] once it is lost.
    pub completed_company_value: Money,
    pub completed_by: Text,
    pub allow_early_completion: bool,
    /// Often a whole path on the author's computer, of which the game uses the last part.
    #[stream(since = 1)]
    pub file_name: Text,
}

impl Scenario {
    /// The company value of a lost scenario.
    pub const FAILED: Money = Money(i64::MIN + 1);
}

/// What the game's file browser shows of a park.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub park_name: Text,
    pub rating: u16,
    pub year: i32,
    pub month: i32,
    pub day: i32,
    pub uses_money: bool,
    pub cash: Money,
    pub rides: u16,
    pub guests: u16,
    #[stream(with = ARRAY)]
    pub images: Vec<PreviewImage>,
}

newtype!(
    /// What a preview image shows.
    pub struct PreviewKind(u8) {
        MINI_MAP = 0, SCREENSHOT = 1, LOGO = 2,
    }
);

/// A small picture of a park.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct PreviewImage {
    pub kind: PreviewKind,
    pub width: u8,
    pub height: u8,
    /// 62,500 palette indices, whatever the size.
    #[stream(with = Pixels)]
    pub pixels: Vec<u8>,
}

/// An array of words in the file, and hex in a dump.
struct Pixels;

impl Codec<Vec<u8>> for Pixels {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, Vec<u8>>) -> Result<()> {
        if S::NAMED { Blob(Length::Rest).stream(s, value) } else { List(Length::Sized).stream(s, value) }
    }
}
