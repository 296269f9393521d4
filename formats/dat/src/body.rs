//! The part of an object that depends on its type.

use parkforge_stream::{Record, Ref, Result, Stream, bail};

use crate::{
    Banner, Footpath, LargeScenery, ObjectType, ParkEntrance, PathAddition, Ride, ScenarioText, SceneryGroup,
    SmallScenery, StringTable, Wall, Water,
};

macro_rules! bodies {
    ($($variant:ident($body:ty) = $object_type:ident,)+) => {
        /// An object's properties and strings.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Body {
            $(#[doc = concat!("See [`", stringify!($variant), "`].")] $variant($body),)+
        }

        impl Body {
            /// A body of this type with every field zero.
            pub fn empty(object_type: ObjectType) -> Result<Self> {
                match object_type {
                    $(ObjectType::$object_type => Ok(Self::$variant(Default::default())),)+
                    other => bail!("a DAT cannot be a {other}"),
                }
            }

            /// Its type.
            pub fn object_type(&self) -> ObjectType {
                match self {
                    $(Self::$variant(_) => ObjectType::$object_type,)+
                }
            }

            /// The name that players see.
            pub fn name(&self) -> &StringTable {
                match self {
                    $(Self::$variant(body) => &body.name,)+
                }
            }

            /// See [`Body::name`].
            pub fn name_mut(&mut self) -> &mut StringTable {
                match self {
                    $(Self::$variant(body) => &mut body.name,)+
                }
            }
        }

        /// The variant is not stored: the header tells it, so it must be set before reading.
        impl Record for Body {
            fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
                match *this {
                    $(Self::$variant(_) => <$body>::stream(s, this.project(
                        |body| if let Self::$variant(body) = body { body } else { unreachable!() },
                        |body| if let Self::$variant(body) = body { body } else { unreachable!() },
                    )),)+
                }
            }
        }
    };
}

bodies! {
    Ride(Box<Ride>) = Ride,
    SmallScenery(SmallScenery) = SmallScenery,
    LargeScenery(LargeScenery) = LargeScenery,
    Wall(Wall) = Wall,
    Banner(Banner) = Banner,
    Footpath(Footpath) = Footpath,
    PathAddition(PathAddition) = PathAddition,
    SceneryGroup(Box<SceneryGroup>) = SceneryGroup,
    ParkEntrance(ParkEntrance) = ParkEntrance,
    Water(Water) = Water,
    ScenarioText(ScenarioText) = ScenarioMeta,
}

impl Default for Body {
    fn default() -> Self {
        Self::Ride(Box::default())
    }
}
