//! RCT2's DAT objects to OpenRCT2's bundles and back, and any object as one [`Object`](parkforge_parkobj::Object).
//!
//! What one form cannot say of the other becomes the closest behaviour in the game, and is told in a [`Report`].
//!
//! ```
//! use parkforge_convert::{Options, Report, dat_to_bundles, to_dat};
//! use parkforge_dat::{Body, Dat, StringTable, Wall};
//! use parkforge_parkobj::{NoArt, Object};
//!
//! let wall = Wall { name: StringTable::english("Hedge"), height: 2, price: 20, ..Wall::default() };
//! let file = Dat::new("HEDGE", Body::Wall(wall), Default::default())?.write()?;
//!
//! let mut report = Report::default();
//! let converted = dat_to_bundles(&file, &Options::default(), &mut report)?;
//! let object = Object::read(&converted.bundles[0].1.write()?, &NoArt)?;
//! assert!(object.json.id.starts_with("dat.scenery_wall.hedge_"));
//!
//! let again = Dat::read(&to_dat(&object, &mut report)?)?;
//! assert_eq!(again.header, Dat::read(&file)?.header);
//! assert!(matches!(again.body, Body::Wall(Wall { height: 2, price: 20, .. })));
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
#![warn(missing_docs)]

mod car;
mod folder;
mod footpath;
mod from_dat;
mod large_scenery;
mod load;
mod mirror;
mod naming;
mod others;
mod pictures;
mod report;
mod ride;
mod scenery;
mod sprites;
mod strings;
mod to_dat;

pub use folder::{add_texts, to_folder};
pub use footpath::{Part, split_footpath};
pub use from_dat::{Converted, ImageForm, Options, dat_to_bundles, from_dat};
pub use load::{bundle_of, load, load_bytes, read_bundle};
pub use naming::{Group, IdPrefix, Naming};
pub use pictures::{compile_pictures, to_pictures};
pub use report::Report;
pub use to_dat::to_dat;
