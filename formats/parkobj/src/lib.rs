//! OpenRCT2's objects: a typed object.json for all 21 types, and the .parkobj bundles that hold one.
//!
//! An [`ObjectJson`] has a field for each key, holding the value that the game would use. A [`Bundle`] is that with its
//! files, as stored. An [`Object`] is that with its images decoded, and is the model that everything else works on.
//!
//! ```
//! use parkforge_parkobj::{Bundle, NoArt, Object, ObjectJson, Wall};
//!
//! let json = ObjectJson::parse(br#"{
//!     "id": "me.scenery_wall.hedge", "objectType": "scenery_wall", // Comments are allowed.
//!     "properties": {"height": 2, "prise": 30},
//!     "images": ["$G1[10..15]"]
//! }"#)?;
//! assert_eq!(json.remarks()[0].place, "properties.prise");
//!
//! let bytes = Bundle { json, ..Bundle::default() }.write()?;
//! let object = Object::read(&bytes, &NoArt)?;
//! let wall = object.properties::<Wall>().unwrap();
//! assert_eq!((wall.height, wall.scrolling_mode), (2, 255));
//! assert_eq!(object.images.absent_count(), 6);
//! assert_eq!(object.json.to_value()["properties"]["prise"], 30);
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
#![warn(missing_docs)]

mod bundle;
mod entry;
mod images;
mod json;
mod names;
mod object;
mod pictures;
mod properties;
mod typed;

pub use bundle::{Bundle, Files, JSON_NAME};
pub use entry::{ImageEntry, ImageSource, MovedImages, PngImage};
pub use images::{Art, Images, MAX_PNG_SIDE, NoArt};
pub use json::{ObjectJson, Translations, parse_json};
pub use names::{AnimationType, Cursor, PeepType, RenderAs, ShopItem, SupportType, source_name};
pub use object::{Object, TABLE_NAME};
pub use parkforge_g1::Colour;
pub use parkforge_sawyer::{ObjectHeader, ObjectType, Source};
pub use pictures::Pictures;
pub use properties::*;
pub use typed::{Kept, Remark, RemarkKind};
