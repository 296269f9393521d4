//! RCT2's .DAT objects: all 11 types, read and written without loss.
//!
//! A file is an [`ObjectHeader`] and one chunk. The chunk holds a [`Body`], which depends on the type, and then the
//! [`Images`]. Fields named `reserved` are space that RCT2 fills at run time; they are kept as they were.
//!
//! ```
//! use parkforge_dat::{Body, Dat, StringTable, Wall};
//! use parkforge_g1::ImageTable;
//!
//! let wall = Wall { name: StringTable::english("Hedge"), height: 2, price: 20, ..Wall::default() };
//! let file = Dat::new("HEDGE", Body::Wall(wall), ImageTable::default())?.write()?;
//!
//! let dat = Dat::read(&file)?;
//! assert_eq!(dat.body.name().text().as_deref(), Some("Hedge"));
//! assert_eq!(dat.checksum()?, dat.header.checksum);
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
#![warn(missing_docs)]

mod body;
mod car;
mod checksum;
mod file;
mod images;
mod others;
mod ride;
mod scenery;
mod strings;

pub use body::Body;
pub use car::{Car, CarFlags, Loading, SpriteFlags};
pub use checksum::{SALT_BYTES, checksum, salt};
pub use file::{Dat, Decoded, read_header};
pub use images::Images;
pub use others::{
    Banner, BannerFlags, Footpath, FootpathFlags, ParkEntrance, PathAddition, PathAdditionFlags, ScenarioText, Water,
    WaterFlags,
};
pub use parkforge_sawyer::{Encoding, Language, ObjectHeader, ObjectType};
pub use ride::{Presets, Ride, RideFlags};
pub use scenery::{
    Font, FontFlags, Glyph, LargeFlags, LargeScenery, SceneryGroup, SmallFlags, SmallScenery, Tile, TileFlags, Wall,
    WallFlags,
};
pub use strings::{StringTable, Translation};

/// In a byte that holds an index, a type or a scrolling mode: none.
pub const NONE: u8 = 0xFF;
