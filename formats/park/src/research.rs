//! What is invented, and what is kept from the player.

use parkforge_stream::{Record, newtype};

use crate::codecs::ARRAY;
use crate::{ObjectType, Slot};
use parkforge_stream::flags;

newtype!(
    /// How much is spent on research.
    pub struct ResearchFunding(u8) {
        NONE = 0, MINIMUM = 1, NORMAL = 2, MAXIMUM = 3,
    }
);

newtype!(
    /// How far the next invention is.
    pub struct ResearchStage(u8) {
        INITIAL = 0, DESIGNING = 1, COMPLETING_DESIGN = 2, UNKNOWN = 3, FINISHED_ALL = 4,
    }
);

newtype!(
    /// The list that an invention's object is in.
    pub struct ResearchKind(u8) {
        SCENERY_GROUP = 0, RIDE = 1,
    }
);

newtype!(
    /// A field of research.
    pub struct ResearchCategory(u8) {
        TRANSPORT = 0, GENTLE = 1, ROLLER_COASTER = 2, THRILL = 3, WATER = 4, SHOP = 5, SCENERY_GROUP = 6,
    }
);

flags!(
    /// What is special about an invention.
    pub struct ResearchFlags(u8) {
        FIRST_OF_TYPE = 0, SCENERY_ALWAYS_RESEARCHED = 5, RIDE_ALWAYS_RESEARCHED = 6,
    }
);

/// Something to invent.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResearchItem {
    pub kind: ResearchKind,
    pub ride_type: u8,
    pub object: Slot,
    pub flags: ResearchFlags,
    pub category: ResearchCategory,
}

impl ResearchItem {
    /// The list that `object` is in.
    pub fn object_type(&self) -> ObjectType {
        if self.kind == ResearchKind::RIDE { ObjectType::Ride } else { ObjectType::SceneryGroup }
    }
}

/// The state of research.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Research {
    pub funding: ResearchFunding,
    /// One bit for each [`ResearchCategory`].
    pub priorities: u8,
    pub stage: ResearchStage,
    pub progress: u16,
    pub expected_month: u8,
    pub expected_day: u8,
    pub last: Option<ResearchItem>,
    pub next: Option<ResearchItem>,
    #[stream(with = ARRAY)]
    pub uninvented: Vec<ResearchItem>,
    #[stream(with = ARRAY)]
    pub invented: Vec<ResearchItem>,
}

/// A piece of scenery that the player may not build.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restriction {
    /// The id of an [`ObjectType`].
    pub type_id: u16,
    pub object: Slot,
}
