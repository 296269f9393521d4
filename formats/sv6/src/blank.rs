//! A file with nothing in it yet.

use crate::state::{ANIMATIONS, ARCHIVED_NEWS, MEASUREMENTS, RECENT_NEWS, RESEARCH_ITEMS};
use crate::*;

/// Flat grass at the height of a new map.
const GRASS: Element = Element([0, 0, 14, 14, 0, 0, 1, 0]);
/// The bytes after the last named field of the state.
const UNUSED_AT_END: usize = 432;

impl Save {
    /// Flat land of `map_size` tiles a side, with no objects, and every table at its size and empty.
    pub fn blank(kind: FileKind, map_size: u16) -> Self {
        let header = Header::new(kind);
        let marker = |subject| ResearchItem { subject, category: 0 };
        let mut research = [ResearchSubject::SEPARATOR, ResearchSubject::END].map(marker).to_vec();
        research.resize(RESEARCH_ITEMS, ResearchItem::default());
        let state = State {
            entities: vec![Entity::free(); header.entity_slots()],
            spawns: [Spawn { x: Spawn::UNUSED, ..Spawn::default() }; 2],
            last_research: ResearchSubject::SEPARATOR,
            next_research: ResearchSubject::SEPARATOR,
            map_size,
            research,
            entrance_x: [i16::MIN; 4],
            banners: vec![Banner { object: ObjectSlot::NONE, ..Banner::default() }; BANNERS],
            user_strings: vec![Default::default(); USER_STRINGS],
            rides: vec![Ride { ride_type: Ride::UNUSED, ..Ride::default() }; RIDES],
            animations: vec![Animation::default(); ANIMATIONS],
            measurements: vec![Measurement { ride: RideIndex::NONE, ..Measurement::default() }; MEASUREMENTS],
            patrol_areas: vec![Bytes::default(); PATROL_AREAS],
            recent_news: vec![News::default(); RECENT_NEWS],
            archived_news: vec![News::default(); ARCHIVED_NEWS],
            unused_at_end: vec![0; UNUSED_AT_END],
            ..State::default()
        };
        Self {
            contents: Contents {
                info: header.is_scenario().then(ScenarioInfo::default),
                header,
                ..Contents::default()
            },
            map: Map::from_tiles(std::iter::repeat_n([GRASS], MAP_SIDE * MAP_SIDE)),
            state,
            ..Self::default()
        }
    }
}
