//! The park as a business: money, guests, marketing and their histories.

use parkforge_stream::codec::Via;
use parkforge_stream::{Array, Codec, Record, Ref, Result, Stream, Text, ensure, newtype};

use crate::codecs::{ARRAY, FIXED, Fixed, InBytes, MONEY_16, ShortMoney};
use crate::{Colour, Items, Money};
use parkforge_stream::flags;

/// Stands for a week before the start in [`Business::rating_history`].
pub const NO_RATING: u16 = u16::MAX;
/// Stands for a week before the start in [`Business::guest_history`].
pub const NO_GUEST_COUNT: u32 = u32::MAX;

flags!(
    /// The rules of a park.
    pub struct ParkFlags(u64) {
        OPEN = 0, SCENARIO_COMPLETE_NAME_INPUT = 1, FORBID_LANDSCAPE_CHANGES = 2, FORBID_TREE_REMOVAL = 3,
        SHOW_REAL_GUEST_NAMES = 4, FORBID_HIGH_CONSTRUCTION = 5, PREFER_LESS_INTENSE_RIDES = 6, FORBID_MARKETING = 7,
        PREFER_MORE_INTENSE_RIDES = 9, SHOW_REAL_STAFF_NAMES = 10, NO_MONEY = 11, DIFFICULT_GUEST_GENERATION = 12,
        FREE_ENTRY = 13, DIFFICULT_PARK_RATING = 14, NO_MONEY_SCENARIO = 17, SPRITES_INITIALISED = 18,
        RCT1_INTEREST = 30, UNLOCK_ALL_PRICES = 31,
    }
);

newtype!(
    /// A column of [`Business::expenditure`].
    pub struct Expenditure(u8) {
        RIDE_CONSTRUCTION = 0, RIDE_RUNNING_COSTS = 1, LAND_PURCHASE = 2, LANDSCAPING = 3, PARK_ENTRANCE_TICKETS = 4,
        RIDE_TICKETS = 5, SHOP_SALES = 6, SHOP_STOCK = 7, FOOD_SALES = 8, FOOD_STOCK = 9, WAGES = 10, MARKETING = 11,
        RESEARCH = 12, INTEREST = 13,
    }
);

newtype!(
    /// What a marketing campaign offers.
    pub struct CampaignKind(u8) {
        PARK_ENTRY_FREE = 0, RIDE_FREE = 1, PARK_ENTRY_HALF_PRICE = 2, FOOD_OR_DRINK_FREE = 3, PARK = 4, RIDE = 5,
    }
);

flags!(
    /// The state of a marketing campaign.
    pub struct CampaignFlags(u8) {
        FIRST_WEEK = 0,
    }
);

newtype!(
    /// What an award is for.
    pub struct AwardKind(u16) {
        MOST_UNTIDY = 0, MOST_TIDY = 1, BEST_ROLLER_COASTERS = 2, BEST_VALUE = 3, MOST_BEAUTIFUL = 4, WORST_VALUE = 5,
        SAFEST = 6, BEST_STAFF = 7, BEST_FOOD = 8, WORST_FOOD = 9, BEST_TOILETS = 10, MOST_DISAPPOINTING = 11,
        BEST_WATER_RIDES = 12, BEST_CUSTOM_DESIGNED_RIDES = 13, MOST_DAZZLING_RIDE_COLOURS = 14,
        MOST_CONFUSING_LAYOUT = 15, BEST_GENTLE_RIDES = 16,
    }
);

/// The park's name, money and figures. Histories start with the newest entry.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Business {
    pub name: Text,
    pub cash: Money,
    pub loan: Money,
    pub max_loan: Money,
    /// In percent.
    pub interest_rate: u8,
    pub flags: ParkFlags,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub entrance_fee: Money,
    pub handyman_colour: Colour,
    pub mechanic_colour: Colour,
    pub security_colour: Colour,
    /// The items that cost the same at every stall.
    pub same_price_items: Items,
    /// By month and [`Expenditure`]. Income is positive.
    #[stream(with = Table)]
    pub expenditure: [[Money; 14]; 16],
    pub historical_profit: Money,
    #[stream(with = ARRAY)]
    pub campaigns: Vec<Campaign>,
    #[stream(with = ARRAY)]
    pub awards: Vec<Award>,
    pub value: Money,
    pub company_value: Money,
    /// In owned tiles.
    pub size: u32,
    pub guests_in_park: u32,
    pub guests_heading_for_park: u32,
    pub rating: u16,
    pub casualty_penalty: i16,
    pub current_expenditure: Money,
    pub current_profit: Money,
    pub weekly_profit_sum: Money,
    pub weekly_profit_count: u16,
    pub total_admissions: u64,
    pub admissions_income: Money,
    #[stream(until = 17, with = ShortMoney::<i16>::new(None))]
    #[stream(since = 17)]
    pub total_ride_value: Money,
    pub guests_last_week: u32,
    /// 0 for many more guests than last week, 1 for many fewer, 2 otherwise.
    pub guest_change: u8,
    /// In 65,536ths for each tick.
    pub guest_generation_probability: i32,
    pub suggested_guest_maximum: u32,
    #[stream(with = FIXED)]
    pub warning_throttles: [u8; 16],
    #[stream(until = 38, with = Fixed(InBytes(Via(quarter_rating, whole_rating))))]
    #[stream(with = FIXED)]
    pub rating_history: [u16; 32],
    #[stream(with = FIXED)]
    pub guest_history: [u32; 32],
    #[stream(with = FIXED)]
    pub cash_history: Array<Money, 128>,
    #[stream(with = FIXED)]
    pub weekly_profit_history: Array<Money, 128>,
    #[stream(with = FIXED)]
    pub value_history: Array<Money, 128>,
}

fn quarter_rating(&rating: &u16) -> Result<u8> {
    ensure!(rating == NO_RATING || rating / 4 < u8::MAX.into(), "a rating of {rating} is too high");
    Ok(if rating == NO_RATING { u8::MAX } else { (rating / 4) as u8 })
}

fn whole_rating(quarter: u8) -> Result<u16> {
    Ok(if quarter == u8::MAX { NO_RATING } else { u16::from(quarter) * 4 })
}

/// Both sizes, then the cells.
struct Table;

impl<const COLUMNS: usize, const ROWS: usize> Codec<[[Money; COLUMNS]; ROWS]> for Table {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, [[Money; COLUMNS]; ROWS]>) -> Result<()> {
        s.constant("months", ROWS as u32)?;
        s.constant("kinds", COLUMNS as u32)?;
        Record::stream(s, value)
    }
}

/// A running marketing campaign.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Campaign {
    pub kind: CampaignKind,
    pub weeks_left: u8,
    pub flags: CampaignFlags,
    /// The id of the ride, or the number of the shop item.
    pub subject: u16,
}

/// An award that the park holds.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub months_left: u16,
    pub kind: AwardKind,
}

impl Business {
    /// With the graphs of a park that has yet to open.
    #[must_use]
    pub fn without_history(self) -> Self {
        let none = Array([Money::UNDEFINED; 128]);
        let (rating_history, guest_history) = ([NO_RATING; 32], [NO_GUEST_COUNT; 32]);
        Self {
            rating_history,
            guest_history,
            cash_history: none,
            weekly_profit_history: none,
            value_history: none,
            ..self
        }
    }
}
