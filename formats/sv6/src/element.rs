//! One thing on a tile: eight bytes, most of them bit fields.

use crate::{ObjectSlot, RideIndex};

/// A tile element as it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Element(pub [u8; Element::BYTES]);

/// What an element is, with its bit fields apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Surface(Surface),
    Path(Path),
    Track(Track),
    SmallScenery(SmallScenery),
    Entrance(Entrance),
    Wall(Wall),
    LargeScenery(LargeScenery),
    Banner(Banner),
    /// A trick of trainers: the game skips the next element when it draws.
    HideNext,
    /// A type that the game does not know: it draws no more of the tile.
    HideRest,
}

/// The land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    pub slope: u8,
    pub style: u8,
    pub edge_style: u8,
    /// In steps of 16.
    pub water_height: u8,
    pub grass_length: u8,
    /// In the high four bits.
    pub ownership: u8,
    pub fences: u8,
    pub has_water_track: bool,
}

/// A path or queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub object: ObjectSlot,
    pub is_queue: bool,
    pub is_wide: bool,
    pub is_sloped: bool,
    pub slope_direction: u8,
    pub has_queue_banner: bool,
    pub queue_banner_direction: u8,
    /// Edges in the low four bits, corners in the high four.
    pub connections: u8,
    /// One more than the object's slot; 0 for none.
    pub addition: u8,
    pub addition_is_ghost: bool,
    pub is_broken: bool,
    pub is_blocked: bool,
    pub station: u8,
    /// A queue's ride; on other paths, how full the bins are.
    pub ride: RideIndex,
}

/// One tile of a track piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    /// Flat rides and the wild mouse give some numbers another meaning.
    pub track_type: u8,
    pub ride: RideIndex,
    pub sequence: u8,
    /// By track type: station and green light, half the speed, or the photo's timeout.
    pub setting: u8,
    pub colour_scheme: u8,
    pub has_chain: bool,
    pub has_cable: bool,
    pub is_inverted: bool,
    pub brake_is_closed: bool,
    pub is_indestructible: bool,
    pub seat_rotation: u8,
    /// A ghost train's two doors, in the bits of the three fields before.
    pub doors: [u8; 2],
    /// A maze's walls, in the bits of everything from `sequence` on.
    pub maze_walls: u16,
}

/// Scenery of up to one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallScenery {
    pub object: ObjectSlot,
    pub age: u8,
    pub quadrant: u8,
    pub colours: [u8; 2],
    pub needs_supports: bool,
}

/// A ride's entrance or exit, or a third of a park's gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrance {
    pub kind: u8,
    pub station: u8,
    pub sequence: u8,
    pub path: ObjectSlot,
    pub ride: RideIndex,
}

/// A wall, fence or door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub object: ObjectSlot,
    pub slope: u8,
    pub colours: [u8; 3],
    /// Only if the object has scrolling text; it shares its bits with the third colour.
    pub banner: u8,
    pub animation_frame: u8,
    pub is_across_track: bool,
    pub animation_is_backwards: bool,
}

/// One tile of large scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LargeScenery {
    pub object: u16,
    pub sequence: u8,
    pub colours: [u8; 2],
    /// Only if the object has scrolling text.
    pub banner: u8,
}

/// A banner over a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banner {
    pub banner: u8,
    pub edge: u8,
    pub allowed_edges: u8,
}

const LAST: u8 = 0x80;
const COLOUR: u8 = 0x1F;

const fn bit(byte: u8, position: u32) -> bool {
    byte >> position & 1 != 0
}

impl Element {
    /// Its size.
    pub const BYTES: usize = 8;

    /// Which of four ways it faces.
    pub fn direction(self) -> u8 {
        self.0[0] & 3
    }

    /// A bit for each quarter of the tile that it takes.
    pub fn quadrants(self) -> u8 {
        self.0[1] & 0x0F
    }

    /// Whether it is the last of its tile.
    pub fn is_last(self) -> bool {
        self.0[1] & LAST != 0
    }

    /// Whether it has been removed, and only fills its place.
    pub fn is_removed(self) -> bool {
        self.base_height() == u8::MAX
    }

    /// Its bottom, in steps of 8.
    pub fn base_height(self) -> u8 {
        self.0[2]
    }

    /// Its top, in steps of 8.
    pub fn clearance_height(self) -> u8 {
        self.0[3]
    }

    pub(crate) fn with_last(mut self, last: bool) -> Self {
        self.0[1] = self.0[1] & !LAST | if last { LAST } else { 0 };
        self
    }

    /// What it is.
    #[inline]
    pub fn content(self) -> Content {
        let [kind, flags, _, _, a, b, c, d] = self.0;
        match kind >> 2 & 0x0F {
            0 => Content::Surface(Surface {
                slope: a & 0x1F,
                style: b >> 5 | (kind & 3) << 3,
                edge_style: a >> 5 | kind >> 7 << 3,
                water_height: b & 0x1F,
                grass_length: c,
                ownership: d & 0xF0,
                fences: d & 0x0F,
                has_water_track: bit(kind, 6),
            }),
            1 => Content::Path(Path {
                object: ObjectSlot(a >> 4),
                is_queue: bit(kind, 0),
                is_wide: bit(kind, 1),
                is_sloped: bit(a, 2),
                slope_direction: a & 3,
                has_queue_banner: bit(a, 3),
                queue_banner_direction: kind >> 6,
                connections: c,
                addition: b & 0x0F,
                addition_is_ghost: bit(b, 7),
                is_broken: bit(flags, 5),
                is_blocked: bit(flags, 6),
                station: b >> 4 & 7,
                ride: RideIndex(d),
            }),
            2 => Content::Track(Track {
                track_type: a,
                ride: RideIndex(d),
                sequence: b & 0x0F,
                setting: b >> 4,
                colour_scheme: c & 3,
                has_chain: bit(kind, 7),
                has_cable: bit(c, 3),
                is_inverted: bit(c, 2),
                brake_is_closed: bit(flags, 5),
                is_indestructible: bit(flags, 6),
                seat_rotation: c >> 4,
                doors: [c >> 2 & 7, c >> 5],
                maze_walls: u16::from_le_bytes([b, c]),
            }),
            3 => Content::SmallScenery(SmallScenery {
                object: ObjectSlot(a),
                age: b,
                quadrant: kind >> 6,
                colours: [c & COLOUR, d & COLOUR],
                needs_supports: bit(c, 5),
            }),
            4 => Content::Entrance(Entrance {
                kind: a,
                station: b >> 4 & 7,
                sequence: b & 0x0F,
                path: ObjectSlot(c),
                ride: RideIndex(d),
            }),
            5 => Content::Wall(Wall {
                object: ObjectSlot(a),
                slope: kind >> 6,
                colours: [c & COLOUR, c >> 5 | (flags & 0x60) >> 2, b & COLOUR],
                banner: b,
                animation_frame: d >> 3 & 0x0F,
                is_across_track: bit(d, 2),
                animation_is_backwards: bit(d, 7),
            }),
            6 => Content::LargeScenery(LargeScenery {
                object: u16::from_le_bytes([a, b & 3]),
                sequence: b >> 2,
                colours: [c & COLOUR, d & COLOUR],
                banner: kind & 0xC0 | c >> 5 << 3 | d >> 5,
            }),
            7 => Content::Banner(Banner { banner: a, edge: b, allowed_edges: c & 0x0F }),
            8 => Content::HideNext,
            _ => Content::HideRest,
        }
    }
}
