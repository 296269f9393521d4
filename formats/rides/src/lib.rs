//! OpenRCT2's ride types and track pieces as data.
//!
//! A [`TrackType`] names a [`Piece`] (its ends, tiles and price) and a [`Path`] (where a car is at each step along it,
//! worked out from the geometry on first use). A [`RideType`] names a [`RideTypeInfo`]. [`Placed`] puts a piece on the
//! map and says where the next one starts.
//!
//! ```
//! use parkforge_rides::{Heading, Joint, Placed, RideType, TrackType};
//!
//! let turn = TrackType::LEFT_QUARTER_TURN_3_TILES.piece().unwrap();
//! assert!(RideType::WOODEN_RC.info().allows(turn));
//!
//! let start = Joint { x: 320, y: 320, z: 112, heading: Heading(0) };
//! let end = (0..4).fold(start, |joint, _| Placed::after(joint, turn).end());
//! assert_eq!(end, start);
//! assert_eq!(turn.path().steps().len(), 68);
//! ```
//!
//! Lengths are map units: 32 to a tile, 8 to a step of height. Direction 0 faces -x, and direction 1 faces +y.

#![warn(missing_docs)]

mod path;
mod piece;
mod placed;
mod rating;
mod ride_type;
mod sets;

pub use path::{GRAVITY, Path, Step, UNIT};
pub use piece::{Bank, End, Piece, PieceFlags, PieceTile, Slope, TileFlags, TrackGroup, TrackGroups, TrackType};
pub use placed::{Heading, Joint, Placed, rotate, turn_bits};
pub use rating::{RatingBasis, RatingRules, Rule, RuleKind};
pub use ride_type::{
    Breakdown, Breakdowns, Category, Costs, Heights, Mode, Modes, Power, RideType, RideTypeFlags, RideTypeInfo,
    Special, Upkeep,
};
