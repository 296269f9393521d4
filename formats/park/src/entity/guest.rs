//! The park's visitors.

use parkforge_stream::codec::Via;
use parkforge_stream::{Codec, Number, Record, Ref, Result, Stream, field, newtype};

use super::Peep;
use crate::codecs::{ARRAY, FIXED, InBytes, MONEY_16, MONEY_32};
use crate::{Colour, EntityId, Money, RideId, ShopItem, Slot};

newtype!(
    /// What a guest thinks. Those between 38 and 156 that have no name praise an item or find it dear.
    pub struct ThoughtKind(u8) {
        CANNOT_AFFORD_RIDE = 0, SPENT_MONEY = 1, SICK = 2, VERY_SICK = 3, MORE_THRILLING = 4, INTENSE = 5,
        HAVE_NOT_FINISHED = 6, SICKENING = 7, BAD_VALUE = 8, GO_HOME = 9, GOOD_VALUE = 10, ALREADY_GOT = 11,
        CANNOT_AFFORD_ITEM = 12, NOT_HUNGRY = 13, NOT_THIRSTY = 14, DROWNING = 15, LOST = 16, WAS_GREAT = 17,
        QUEUING_AGES = 18, TIRED = 19, HUNGRY = 20, THIRSTY = 21, TOILET = 22, CANNOT_FIND = 23, NOT_PAYING = 24,
        NOT_WHILE_RAINING = 25, BAD_LITTER = 26, CANNOT_FIND_EXIT = 27, GET_OFF = 28, GET_OUT = 29, NOT_SAFE = 30,
        PATH_DISGUSTING = 31, CROWDED = 32, VANDALISM = 33, SCENERY = 34, VERY_CLEAN = 35, FOUNTAINS = 36, MUSIC = 37,
        WOW = 67, WOW_2 = 70, WATCHED = 71, HELP = 168, RUNNING_OUT = 169, NEW_RIDE = 170, HERE_WE_ARE = 173,
        NONE = 255,
    }
);

newtype!(
    /// How much a guest's stomach takes.
    pub struct NauseaTolerance(u8) {
        NONE = 0, LOW = 1, AVERAGE = 2, HIGH = 3,
    }
);

newtype!(
    /// What a voucher is good for.
    pub struct VoucherKind(u8) {
        PARK_ENTRY_FREE = 0, RIDE_FREE = 1, PARK_ENTRY_HALF_PRICE = 2, FOOD_OR_DRINK_FREE = 3,
    }
);

newtype!(
    /// The least and most intensity that a guest likes, in four bits each.
    pub struct IntensityRange(u8)
);

impl IntensityRange {
    /// A range; each end is cut to 15.
    pub fn new(least: u8, most: u8) -> Self {
        Self(least.min(15) | most.min(15) << 4)
    }

    /// The lower end.
    pub const fn least(self) -> u8 {
        self.0 & 15
    }

    /// The upper end.
    pub const fn most(self) -> u8 {
        self.0 >> 4
    }
}

newtype!(
    /// A set of shop items.
    pub struct Items(u64)
);

impl Items {
    fn bit(item: ShopItem) -> u64 {
        1u64.checked_shl(item.0.into()).unwrap_or(0)
    }

    /// Whether the item is in the set.
    pub fn has(self, item: ShopItem) -> bool {
        self.0 & Self::bit(item) != 0
    }

    /// Adds an item.
    pub fn insert(&mut self, item: ShopItem) {
        self.0 |= Self::bit(item);
    }

    /// Takes an item out.
    pub fn remove(&mut self, item: ShopItem) {
        self.0 &= !Self::bit(item);
    }
}

/// One of a guest's thoughts.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thought {
    pub kind: ThoughtKind,
    /// The ride or shop item that it is about; 65,535 for none.
    #[stream(until = 2, with = InBytes(Via(Thought::short_subject, |byte| Ok(if byte == u8::MAX { u16::MAX } else { u16::from(byte) }))))]
    #[stream(until = 3, with = InBytes(Via(|subject: &u16| Ok(subject.cast_signed()), |word: i16| Ok(word.cast_unsigned()))))]
    #[stream(since = 3)]
    pub subject: u16,
    pub freshness: u8,
    pub fresh_timeout: u8,
}

impl Thought {
    /// An empty place in the list.
    pub const NONE: Self = Self { kind: ThoughtKind::NONE, subject: u16::MAX, freshness: 0, fresh_timeout: 0 };

    fn short_subject(subject: &u16) -> Result<u8> {
        parkforge_stream::ensure!(*subject == u16::MAX || *subject < u8::MAX.into(), "{subject} does not fit in u8");
        Ok(*subject as u8)
    }
}

/// A visitor.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Guest {
    #[stream(flatten)]
    pub peep: Peep,
    pub ride_count: u8,
    pub next_in_queue: EntityId,
    /// A tick.
    pub entry_time: i32,
    pub heading_to_ride: RideId,
    pub lost_countdown: u8,
    pub time_on_ride: u8,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub paid_to_enter: Money,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub paid_on_rides: Money,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub paid_on_food: Money,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub paid_on_drink: Money,
    #[stream(until = 19, with = MONEY_16)]
    #[stream(since = 19)]
    pub paid_on_souvenirs: Money,
    pub outside_park: bool,
    pub happiness: u8,
    pub happiness_target: u8,
    pub nausea: u8,
    pub nausea_target: u8,
    /// 0 is starving.
    pub hunger: u8,
    /// 0 is parched.
    pub thirst: u8,
    pub toilet: u8,
    pub time_to_consume: u8,
    pub intensity: IntensityRange,
    pub nausea_tolerance: NauseaTolerance,
    #[stream(flatten)]
    pub history: RideHistory,
    #[stream(until = 19, with = MONEY_32)]
    #[stream(since = 19)]
    pub cash: Money,
    #[stream(until = 19, with = MONEY_32)]
    #[stream(since = 19)]
    pub cash_spent: Money,
    /// The ride on each of the four kinds of photo.
    pub photo_rides: [RideId; 4],
    pub rejoin_queue_timeout: i8,
    pub previous_ride: RideId,
    pub previous_ride_timeout: u16,
    /// Newest first.
    #[stream(with = FIXED)]
    pub thoughts: [Thought; 5],
    pub litter_seen: u8,
    pub vomit_seen: u8,
    pub food_bought: u8,
    pub drinks_bought: u8,
    pub souvenirs_bought: u8,
    pub vandalism_seen: u8,
    pub voucher: VoucherKind,
    /// The id of the ride, or the number of the shop item.
    pub voucher_subject: u16,
    pub surroundings_timeout: u8,
    pub angriness: u8,
    pub time_lost: u8,
    pub days_in_queue: u8,
    pub balloon_colour: Colour,
    pub umbrella_colour: Colour,
    pub hat_colour: Colour,
    pub favourite_ride: RideId,
    pub favourite_ride_rating: u8,
    pub items: Items,
}

/// What a guest has been on, and has waited for the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RideHistory {
    pub time_in_queue: u16,
    pub rides: Vec<RideId>,
    pub ride_objects: Vec<Slot>,
}

impl Record for RideHistory {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            if s.version() < 3 && !S::NAMED {
                field!(s, this.ride_objects, Bitmap::<16>)?;
                field!(s, this.time_in_queue)?;
                return field!(s, this.rides, Bitmap::<32>);
            }
            field!(s, this.time_in_queue)?;
            field!(s, this.rides, ARRAY)?;
            field!(s, this.ride_objects, ARRAY)
        })
    }
}

/// A set of ids as an array of `BYTES` bytes.
#[derive(Clone, Copy)]
pub(super) struct Bitmap<const BYTES: usize>;

impl<T: Number, const BYTES: usize> Codec<Vec<T>> for Bitmap<BYTES> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, Vec<T>>) -> Result<()> {
        let mut bytes = [0u8; BYTES];
        for id in value.iter().map(|id| id.widen() as usize) {
            *bytes.get_mut(id / 8).ok_or_else(|| s.error(format_args!("{id} does not fit in the set")))? |=
                1 << (id % 8);
        }
        FIXED.stream(s, Ref::local(&mut bytes))?;
        let ids = (0..BYTES * 8).filter(|id| bytes[id / 8] >> (id % 8) & 1 != 0);
        value.fill(ids.filter_map(|id| T::narrow(id as i128)).collect());
        Ok(())
    }
}
