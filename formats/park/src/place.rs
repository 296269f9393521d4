//! Places and directions. `Tile*` types count tiles and height steps; `World*` types count world units.

use std::fmt;
use std::ops::{Add, Sub};

use parkforge_stream::{Record, newtype};

/// World units along the side of a tile.
pub const TILE_SIZE: i32 = 32;
/// World units in one step of height.
pub const HEIGHT_STEP: i32 = 8;
/// The `x` of a place that is nowhere.
pub const NOWHERE: i32 = -32768;

newtype!(
    /// One of four headings, numbered clockwise.
    pub struct Direction(u8) {
        /// Towards lower x.
        WEST = 0,
        /// Towards higher y.
        NORTH = 1,
        /// Towards higher x.
        EAST = 2,
        /// Towards lower y.
        SOUTH = 3,
        NONE = 255,
    }
);

impl Direction {
    /// The four headings.
    pub const ALL: [Self; 4] = [Self::WEST, Self::NORTH, Self::EAST, Self::SOUTH];

    /// The heading after this many quarter turns clockwise.
    pub const fn turned(self, quarters: u8) -> Self {
        Self(self.0.wrapping_add(quarters) & 3)
    }

    /// The opposite heading.
    pub const fn reversed(self) -> Self {
        self.turned(2)
    }

    /// 0 to 3, whatever is stored.
    pub const fn index(self) -> usize {
        (self.0 & 3) as usize
    }

    /// Its bit in a mask of edges.
    pub const fn bit(self) -> u8 {
        1 << self.index()
    }

    /// The offset of the next tile this way.
    pub const fn delta(self) -> TileXy {
        [TileXy::new(-1, 0), TileXy::new(0, 1), TileXy::new(1, 0), TileXy::new(0, -1)][self.index()]
    }
}

macro_rules! places {
    ($(#[$meta:meta])* $xy:ident, $xyz:ident, $xyzd:ident) => {
        places!(@one $(#[$meta])* $xy { x: i32, y: i32 }, Self::new(NOWHERE, 0));
        places!(@one $(#[$meta])* $xyz { x: i32, y: i32, z: i32 }, Self::new(NOWHERE, 0, 0));
        places!(@one $(#[$meta])* $xyzd { x: i32, y: i32, z: i32, direction: Direction },
            Self::new(NOWHERE, 0, 0, Direction::NONE));
        places!(@arithmetic $xy { x, y });
        places!(@arithmetic $xyz { x, y, z });

        impl $xy {
            /// The place at a height.
            pub const fn at(self, z: i32) -> $xyz {
                $xyz::new(self.x, self.y, z)
            }

            /// An offset that was given for heading 0, for another heading.
            pub const fn rotated(self, direction: Direction) -> Self {
                let (x, y) = (self.x, self.y);
                let (minus_x, minus_y) = (x.wrapping_neg(), y.wrapping_neg());
                match direction.index() {
                    0 => self,
                    1 => Self::new(y, minus_x),
                    2 => Self::new(minus_x, minus_y),
                    _ => Self::new(minus_y, x),
                }
            }
        }

        impl fmt::Display for $xy {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "({}, {})", self.x, self.y)
            }
        }

        impl $xyz {
            /// The place without its height.
            pub const fn xy(self) -> $xy {
                $xy::new(self.x, self.y)
            }

            /// The place with a heading.
            pub const fn facing(self, direction: Direction) -> $xyzd {
                $xyzd::new(self.x, self.y, self.z, direction)
            }
        }

        impl $xyzd {
            /// The place without its height and heading.
            pub const fn xy(self) -> $xy {
                $xy::new(self.x, self.y)
            }

            /// The place without its heading.
            pub const fn xyz(self) -> $xyz {
                $xyz::new(self.x, self.y, self.z)
            }
        }
    };
    (@one $(#[$meta:meta])* $name:ident { $($axis:ident: $type:ty),+ }, $none:expr) => {
        $(#[$meta])*
        #[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name { $(pub $axis: $type),+ }

        impl $name {
            /// Nowhere. Test with [`Self::is_none`], which looks at `x` alone, as the game does.
            pub const NONE: Self = $none;

            /// A place.
            pub const fn new($($axis: $type),+) -> Self {
                Self { $($axis),+ }
            }

            /// Whether it is nowhere.
            pub const fn is_none(self) -> bool {
                self.x == NOWHERE
            }

            /// The place, unless it is nowhere.
            pub const fn get(self) -> Option<Self> {
                if self.is_none() { None } else { Some(self) }
            }
        }
    };
    (@arithmetic $name:ident { $($axis:ident),+ }) => {
        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self { $($axis: self.$axis.wrapping_add(other.$axis)),+ }
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self { $($axis: self.$axis.wrapping_sub(other.$axis)),+ }
            }
        }
    };
}

places!(
    /// A place in tiles and steps of height.
    TileXy,
    TileXyz,
    TileXyzd
);
places!(
    /// A place in world units: 32 to a tile, 8 to a step of height.
    WorldXy,
    WorldXyz,
    WorldXyzd
);

impl TileXy {
    /// The next tile in a direction.
    pub fn step(self, direction: Direction) -> Self {
        self + direction.delta()
    }

    /// The tile's corner with the lowest coordinates.
    pub const fn world(self) -> WorldXy {
        WorldXy::new(self.x.wrapping_mul(TILE_SIZE), self.y.wrapping_mul(TILE_SIZE))
    }

    /// The tile's middle.
    pub fn centre(self) -> WorldXy {
        self.world() + WorldXy::new(TILE_SIZE / 2, TILE_SIZE / 2)
    }
}

impl TileXyz {
    /// The tile's corner with the lowest coordinates.
    pub const fn world(self) -> WorldXyz {
        self.xy().world().at(self.z.wrapping_mul(HEIGHT_STEP))
    }
}

impl TileXyzd {
    /// The tile's corner with the lowest coordinates.
    pub const fn world(self) -> WorldXyzd {
        self.xyz().world().facing(self.direction)
    }
}

impl WorldXy {
    /// The tile that holds it.
    pub const fn tile(self) -> TileXy {
        TileXy::new(self.x.div_euclid(TILE_SIZE), self.y.div_euclid(TILE_SIZE))
    }

    /// The same spot of the next tile in a direction.
    pub fn step(self, direction: Direction) -> Self {
        self + direction.delta().world()
    }
}

impl WorldXyz {
    /// The tile and step of height that hold it.
    pub const fn tile(self) -> TileXyz {
        self.xy().tile().at(self.z.div_euclid(HEIGHT_STEP))
    }
}

impl WorldXyzd {
    /// The tile and step of height that hold it.
    pub const fn tile(self) -> TileXyzd {
        self.xyz().tile().facing(self.direction)
    }
}
