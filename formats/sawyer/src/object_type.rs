//! The kinds of object.

use std::fmt;
use std::str::FromStr;

use parkforge_stream::{Error, Number, Record, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A kind of object. The first 11 exist as DATs. It streams as one byte, and prints as the `objectType` of object.json.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Record)]
pub enum ObjectType {
    /// A ride's vehicles, or a stall.
    #[default]
    Ride,
    /// Scenery of up to one tile.
    SmallScenery,
    /// Scenery of several tiles.
    LargeScenery,
    /// A wall, fence or door.
    Wall,
    /// A banner over a path.
    Banner,
    /// An RCT2 path: surface, queue and railings in one.
    Footpath,
    /// A lamp, bin, bench or fountain.
    PathAddition,
    /// A tab of the scenery window.
    SceneryGroup,
    /// A park's gate.
    ParkEntrance,
    /// The water's colours, and with them the palette.
    Water,
    /// A scenario's name and description.
    ScenarioMeta,
    /// The top of the land.
    TerrainSurface,
    /// The sides of the land.
    TerrainEdge,
    /// A ride's entrance, exit and shelter.
    Station,
    /// A style of ride music.
    Music,
    /// The surface of a path or queue.
    FootpathSurface,
    /// A path's railings and supports.
    FootpathRailings,
    /// Sound effects.
    Audio,
    /// Guests' names.
    PeepNames,
    /// The sprites of a kind of guest or staff.
    PeepAnimations,
    /// The weather by month.
    Climate,
}

impl ObjectType {
    /// Every type, in order of id.
    pub const ALL: [Self; 21] = [
        Self::Ride,
        Self::SmallScenery,
        Self::LargeScenery,
        Self::Wall,
        Self::Banner,
        Self::Footpath,
        Self::PathAddition,
        Self::SceneryGroup,
        Self::ParkEntrance,
        Self::Water,
        Self::ScenarioMeta,
        Self::TerrainSurface,
        Self::TerrainEdge,
        Self::Station,
        Self::Music,
        Self::FootpathSurface,
        Self::FootpathRailings,
        Self::Audio,
        Self::PeepNames,
        Self::PeepAnimations,
        Self::Climate,
    ];

    /// The type with this number.
    pub fn from_id(id: u8) -> Option<Self> {
        Self::ALL.get(usize::from(id)).copied()
    }

    /// Its number in files.
    pub const fn id(self) -> u8 {
        self as u8
    }

    /// The type with this `objectType`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name() == name)
    }

    /// Its `objectType` in object.json.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ride => "ride",
            Self::SmallScenery => "scenery_small",
            Self::LargeScenery => "scenery_large",
            Self::Wall => "scenery_wall",
            Self::Banner => "footpath_banner",
            Self::Footpath => "footpath_legacy",
            Self::PathAddition => "footpath_item",
            Self::SceneryGroup => "scenery_group",
            Self::ParkEntrance => "park_entrance",
            Self::Water => "water",
            Self::ScenarioMeta => "scenario_meta",
            Self::TerrainSurface => "terrain_surface",
            Self::TerrainEdge => "terrain_edge",
            Self::Station => "station",
            Self::Music => "music",
            Self::FootpathSurface => "footpath_surface",
            Self::FootpathRailings => "footpath_railings",
            Self::Audio => "audio",
            Self::PeepNames => "peep_names",
            Self::PeepAnimations => "peep_animations",
            Self::Climate => "climate",
        }
    }

    /// Whether a DAT can have this type.
    pub const fn exists_as_dat(self) -> bool {
        self.id() <= Self::ScenarioMeta.id()
    }
}

impl Number for ObjectType {
    fn widen(self) -> i128 {
        self.id().into()
    }

    fn narrow(wide: i128) -> Option<Self> {
        Self::from_id(wide.try_into().ok()?)
    }
}

impl fmt::Display for ObjectType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for ObjectType {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::from_name(name).ok_or_else(|| Error::new(format_args!("{name:?} is not a type of object")))
    }
}

impl Serialize for ObjectType {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for ObjectType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
