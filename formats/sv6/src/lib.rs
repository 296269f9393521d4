//! RCT2's saved games (SV6) and scenarios (SC6), and RCT Classic's variants of both (SV7, SEA).
//!
//! [`Save`] is a whole file as typed records. [`Contents`] is only its front: the header, the packed objects and the
//! object list. Reading and then writing gives the same decoded chunks, except that a chunk shorter than its layout is
//! filled with zeros, as the game does.
//!
//! ```
//! use parkforge_sv6::{Contents, FileKind, Money32, Save};
//!
//! let mut save = Save::blank(FileKind::SCENARIO, 64);
//! save.state.initial_cash = Money32(100_000);
//!
//! let sc6 = save.write()?;
//! assert_eq!(Save::read(&sc6, "meadow.sc6")?, save);
//! assert!(Contents::read(&sc6, "meadow.sc6")?.packed.is_empty());
//!
//! // The name of a SEA is the key to its cipher.
//! let sea = save.write_sea("meadow.sea")?;
//! assert_eq!(Save::read(&sea, "meadow.sea")?, save);
//! assert!(Save::read(&sea, "pasture.sea").is_err());
//! # Ok::<(), parkforge_stream::Error>(())
//! ```

mod blank;
mod cipher;
mod contents;
pub mod element;
mod entity;
mod map;
mod peep;
mod ride;
mod save;
mod source;
mod state;
mod values;
mod vehicle;

pub use contents::{Contents, FileKind, Header, ObjectList, PackedObject, ScenarioInfo};
pub use element::Element;
pub use entity::{
    Balloon, Body, CrashParticle, Duck, Effect, Entity, EntityClass, Fountain, Litter, MoneyEffect, Particle,
};
pub use map::{MAP_SIDE, Map};
pub use peep::{Peep, Thought, Waypoint};
pub use ride::{Measurement, RatingProgress, Ride, SAMPLES, STATIONS};
pub use save::{Clock, Save};
pub use source::Checksum;
pub use state::{
    Animation, Award, BANNERS, Banner, News, PATROL_AREAS, RIDES, ResearchItem, ResearchSubject, Spawn, State,
    USER_STRINGS,
};
pub use values::{Bytes, EntityIndex, Money16, Money32, ObjectSlot, RideIndex, StringId, TilePosition};
pub use vehicle::Vehicle;
