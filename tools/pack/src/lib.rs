//! Finds the objects that a park needs, packs them into it, and opens parks with their objects.
//!
//! A [`Library`] is the objects and art in some [`Places`]. A park's [`Manifest`] says what it names and carries, and
//! [`Manifest::needs`] where each object stands. [`pack`] and [`Harvest`] move objects in and out. [`open`] gives any
//! park or RCT2 save in the newest model, with its objects.
//!
//! ```
//! use parkforge_pack::{Library, Manifest, PackOptions, Standing, pack};
//! use parkforge_park::{ObjectType, Park, TileXy};
//!
//! let mut park = Park::blank(TileXy::new(16, 16));
//! park.objects.find_or_add(ObjectType::Wall, "me.scenery_wall.hedge");
//! let mut container = park.to_container()?;
//!
//! let library = Library::none();
//! let manifest = Manifest::of_container(&container)?;
//! let lacking: Vec<_> = manifest.needs(&library).into_iter().filter(|need| need.standing.is_lacking()).collect();
//! assert!(matches!(lacking[..], [ref only] if matches!(only.standing, Standing::Missing)));
//!
//! let error = pack(&mut container, &library, &PackOptions::default()).unwrap_err();
//! assert!(error.cause().contains("me.scenery_wall.hedge"));
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
#![warn(missing_docs)]

mod art;
mod deps;
mod harvest;
mod index;
mod library;
mod needs;
mod open;
mod pack;
mod places;
mod prune;

pub use art::GameArt;
pub use deps::{Dependency, Status, dependencies};
pub use harvest::{Harvest, Unpacked};
pub use library::{Found, Library, Search};
pub use needs::{Manifest, Need, Standing};
pub use open::{Detail, Missing, Opened, load_objects, open, open_bytes, read_container, read_stored};
pub use pack::{PackOptions, Packing, pack};
pub use places::{Owner, Places};
