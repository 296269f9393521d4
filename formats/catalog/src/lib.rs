//! Facts about the objects that come with OpenRCT2, and the objects of one park.
//!
//! The catalogue is embedded, so it answers with no game installed. It holds each [`Official`] object's names,
//! authors and properties, and which [`Release`] ships it; it holds no art or sound. Nothing is decoded until it is
//! asked for. [`ParkObjects`] is what the simulation and the viewer look objects up in.
//!
//! ```
//! use parkforge_catalog::{Naming, ParkObjects, Release};
//! use parkforge_parkobj::{NoArt, Wall};
//!
//! let post = parkforge_catalog::by_id("official.scenery_wall.post_flipped").unwrap();
//! assert_eq!(post.naming(Release::named("0.4.0").unwrap()), None);
//! assert_eq!(post.naming(Release::named("0.4.11").unwrap()), Some(Naming::Id(post.id)));
//! assert_eq!(post.header().unwrap().name(), "#POSTFLP");
//!
//! let mut objects = ParkObjects::default();
//! let slot = objects.push(post.object(&NoArt)?);
//! assert_eq!(objects.properties::<Wall>(slot).unwrap().height, 4);
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
//!
//! The facts come from [OpenRCT2/objects](https://github.com/OpenRCT2/objects) (CC BY 4.0) and
//! [OpenRCT2/OpenMusic](https://github.com/OpenRCT2/OpenMusic) (CC BY-SA), by way of the `generate` example.
#![warn(missing_docs)]

mod official;
mod park_objects;
mod release;

pub use official::{Naming, Official, all, by_dat_name, by_former_id, by_id};
pub use park_objects::ParkObjects;
pub use release::Release;
