//! OpenRCT2's .park files, formats 0 to 61.
//!
//! [`Park`] is the typed model of every chunk. [`Container`] is the header and the unparsed chunks, for work on the
//! object lists or packed objects of any version, even one newer than we know. Both write back the payload that they
//! read, with unknown chunks, bits and trailing bytes.
//!
//! ```
//! use parkforge_park::{Money, Park, Path, TileXy};
//!
//! let mut park = Park::blank(TileXy::new(32, 32));
//! park.business.cash = Money::pounds(500);
//! let mut path = Path::new(14, 18);
//! path.set_edges(0b0101).set_quadrants(0b1111);
//! park.map.insert(TileXy::new(4, 7), path);
//!
//! let again = Park::read(&park.to_bytes()?)?;
//! assert_eq!(again.map.tile(TileXy::new(4, 7))[1].as_path().map(|path| path.edges()), Some(0b0101));
//! assert_eq!(again, park);
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
//!
//! Enums are open: a newtype with named constants, so that unknown values are kept. Layouts and constants are those
//! of OpenRCT2's `park/ParkFile.cpp` and the headers that it uses.

mod blank;
mod business;
mod cheats;
mod codecs;
mod container;
mod entity;
mod figures;
mod general;
mod map;
mod messages;
mod objects;
mod padded;
mod park;
mod place;
mod research;
mod ride;
mod scenario;
mod units;
mod uses;

pub use parkforge_rides::{RideType, TrackType};
pub use parkforge_sawyer::{ObjectHeader, ObjectType};

pub use self::container::{Chunk, ChunkData, ChunkId, Compression, Container};
pub use self::{
    blank::*, business::*, cheats::*, entity::*, general::*, map::*, messages::*, objects::*, padded::*, park::*,
    place::*, research::*, ride::*, scenario::*, units::*, uses::*,
};

/// The newest format that we know, which only development builds write.
pub const LATEST_VERSION: u32 = 61;
/// The newest format that a release writes.
pub const RELEASED_VERSION: u32 = 60;
/// The first format whose game reads [`Compression::Zstd`].
pub const ZSTD_VERSION: u32 = 57;
