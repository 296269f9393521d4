//! Texts that the player reads: news and banners.

use parkforge_stream::{Codec, Length, Record, Ref, Result, Stream, Text, newtype};

use crate::codecs::ARRAY;
use crate::{BannerId, Colour, RideId, Slot, TileXy};
use parkforge_stream::flags;

newtype!(
    /// What a message is about.
    pub struct NewsKind(u8) {
        NONE = 0, RIDE = 1, PEEP_ON_RIDE = 2, PEEP = 3, MONEY = 4, BLANK = 5, RESEARCH = 6, PEEPS = 7, AWARD = 8,
        GRAPH = 9, CAMPAIGN = 10,
    }
);

/// A message to the player.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct NewsItem {
    pub kind: NewsKind,
    pub flags: u8,
    /// By the kind: a ride, an entity, an invention or a place.
    pub subject: u32,
    pub ticks: u16,
    pub month: u16,
    pub day: u8,
    pub text: Text,
}

/// The messages to the player.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// At most 11.
    #[stream(with = ARRAY)]
    pub recent: Vec<NewsItem>,
    /// At most 50.
    #[stream(with = ARRAY)]
    pub archived: Vec<NewsItem>,
}

flags!(
    /// What a banner is on, and what it does.
    pub struct BannerFlags(u8) {
        NO_ENTRY = 0, LARGE_SCENERY = 1, LINKED_TO_RIDE = 2, WALL = 3,
    }
);

/// The text of a banner or sign.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Banner {
    #[stream(when = S::NAMED || s.version() >= 1)]
    pub id: BannerId,
    /// The banner object; 0 for a sign.
    pub object: Slot,
    pub flags: BannerFlags,
    pub text: Text,
    pub colour: Colour,
    pub ride: RideId,
    pub text_colour: u8,
    pub tile: TileXy,
}

impl Banner {
    /// Ids stay below this.
    pub const LIMIT: usize = 8192;
}

/// A count and the banners; at format 0, an array in which a banner's position is its id.
pub(crate) struct BannerList;

impl Codec<Vec<Banner>> for BannerList {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, Vec<Banner>>) -> Result<()> {
        if S::NAMED || s.version() >= 1 {
            return s.list(value, Length::U32, Banner::stream);
        }
        let mut id = BannerId(0);
        s.list(value, Length::Sized, |s, mut banner| {
            if let Some(banner) = banner.target() {
                banner.id = id;
            }
            if banner.id != id {
                return Err(s.error(format_args!("format 0 needs banner {id} here, not {}", banner.id)));
            }
            id.0 = id.0.wrapping_add(1);
            Banner::stream(s, banner)
        })
    }
}
