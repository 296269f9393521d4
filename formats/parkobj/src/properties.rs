//! The `properties` of each type of object.

mod car;
mod layout;
mod paths;
mod ride;
mod scenery;
mod world;

pub use car::*;
pub use layout::CarImages;
use parkforge_sawyer::ObjectType;
pub use paths::*;
pub use ride::*;
pub use scenery::*;
use serde_json::Value;
pub use world::*;

use crate::typed::{Reading, Typed};

/// The `scrolling_mode` of an object without a sign.
pub const NO_SCROLLING: u8 = 255;

/// The properties of one type of object; for asking for objects by type.
pub trait OfType: Sized {
    /// The type that has these properties.
    const TYPE: ObjectType;

    /// The properties, if they are of this type.
    fn of(properties: &Properties) -> Option<&Self>;
}

macro_rules! properties {
    ($($name:ident $accessor:ident,)+) => {
        /// The properties of an object. Variants and structs are named as in [`ObjectType`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum Properties {
            $(#[doc = concat!("See [`", stringify!($name), "`].")] $name($name),)+
        }

        impl Properties {
            /// The defaults of a type.
            pub fn new(object_type: ObjectType) -> Self {
                match object_type {
                    $(ObjectType::$name => Self::$name($name::default()),)+
                }
            }

            /// The JSON Schema of a type's properties.
            pub(crate) fn schema_of(object_type: ObjectType) -> Value {
                match object_type {
                    $(ObjectType::$name => $name::schema(),)+
                }
            }

            /// The type that has these properties.
            pub fn object_type(&self) -> ObjectType {
                match self {
                    $(Self::$name(_) => ObjectType::$name,)+
                }
            }

            $(
                /// The properties, if they are of this type.
                #[inline]
                pub fn $accessor(&self) -> Option<&$name> {
                    if let Self::$name(properties) = self { Some(properties) } else { None }
                }
            )+
        }

        impl Typed for Properties {
            fn read(value: &Value, r: &mut Reading) -> Option<Self> {
                Some(match r.object_type? {
                    $(ObjectType::$name => Self::$name($name::read(value, r).unwrap_or_default()),)+
                })
            }

            fn write(&self) -> Value {
                match self {
                    $(Self::$name(properties) => properties.write(),)+
                }
            }
        }

        $(
            impl From<$name> for Properties {
                fn from(properties: $name) -> Self {
                    Self::$name(properties)
                }
            }

            impl OfType for $name {
                const TYPE: ObjectType = ObjectType::$name;

                #[inline]
                fn of(properties: &Properties) -> Option<&Self> {
                    properties.$accessor()
                }
            }
        )+
    };
}

properties! {
    Ride ride,
    SmallScenery small_scenery,
    LargeScenery large_scenery,
    Wall wall,
    Banner banner,
    Footpath footpath,
    PathAddition path_addition,
    SceneryGroup scenery_group,
    ParkEntrance park_entrance,
    Water water,
    ScenarioMeta scenario_meta,
    TerrainSurface terrain_surface,
    TerrainEdge terrain_edge,
    Station station,
    Music music,
    FootpathSurface footpath_surface,
    FootpathRailings footpath_railings,
    Audio audio,
    PeepNames peep_names,
    PeepAnimations peep_animations,
    Climate climate,
}

/// Those of a type that has none.
impl Default for Properties {
    fn default() -> Self {
        Self::new(ObjectType::ScenarioMeta)
    }
}

impl Properties {
    /// How the text of its sign moves, if it has one.
    pub fn scrolling_mode(&self) -> Option<u8> {
        let mode = match self {
            Self::LargeScenery(LargeScenery { scrolling_mode, .. })
            | Self::Wall(Wall { scrolling_mode, .. })
            | Self::Banner(Banner { scrolling_mode, .. })
            | Self::Footpath(Footpath { scrolling_mode, .. })
            | Self::FootpathRailings(FootpathRailings { scrolling_mode, .. })
            | Self::ParkEntrance(ParkEntrance { scrolling_mode, .. })
            | Self::Station(Station { scrolling_mode, .. }) => *scrolling_mode,
            _ => NO_SCROLLING,
        };
        (mode != NO_SCROLLING).then_some(mode)
    }

    /// The id of the scenery group that it joins.
    pub fn primary_group(&self) -> Option<&str> {
        match self {
            Self::SmallScenery(SmallScenery { scenery_group, .. })
            | Self::LargeScenery(LargeScenery { scenery_group, .. })
            | Self::Wall(Wall { scenery_group, .. })
            | Self::Banner(Banner { scenery_group, .. })
            | Self::PathAddition(PathAddition { scenery_group, .. }) => Some(scenery_group.as_str()),
            _ => None,
        }
        .filter(|id| !id.is_empty())
    }
}
