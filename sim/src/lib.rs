//! A deterministic simulation of OpenRCT2 parks.
//!
//! A [`World`] runs on the park's own records, so a running park can be drawn, or saved for the real game, at any
//! tick. It uses integers only, and knows nothing of pixels, folders or the clock.
//!
//! ```
//! use parkforge_catalog::ParkObjects;
//! use parkforge_park::{Park, TileXy};
//! use parkforge_sim::World;
//!
//! let mut world = World::new(Park::blank(TileXy::new(16, 16)), ParkObjects::default());
//! world.run(100)?;
//! let mut copy = World::restore(world.snapshot(), world.objects.clone());
//! world.run(50)?;
//! copy.run(50)?;
//! assert_eq!((copy.ticks(), copy.hash()), (150, world.hash()));
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
//!
//! The rules and their numbers are those of [OpenRCT2](https://github.com/OpenRCT2/OpenRCT2).

pub mod action;
pub mod calendar;
mod economy;
mod event;
mod finance;
mod guest;
mod hash;
mod nature;
mod news;
mod pool;
mod progress;
mod random;
pub mod ride;
mod sanitise;
mod snapshot;
mod staff;
mod streets;
pub mod terrain;
mod tick;
mod walking;
pub mod wayfinding;
mod world;

pub use event::{Crash, Event};
pub use hash::StateHash;
pub use random::Random;
pub use snapshot::Snapshot;
pub use tick::{Subsystem, TICKS_PER_SECOND, Timings};
pub use walking::ACTION_STEPS;
pub use world::World;
