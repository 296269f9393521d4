//! Looks into any file that parkforge reads: a summary, a JSON dump that loads back, and differences by field.
//!
//! ```
//! use std::path::Path;
//!
//! use parkforge_inspect::{Document, compare};
//! use parkforge_park::{Park, TileXy};
//!
//! let file = Park::blank(TileXy::new(8, 8)).to_bytes()?;
//! let park = Document::read(Path::new("a.park"), &file)?;
//! let mut json = Vec::new();
//! park.dump(&mut json)?;
//!
//! let edited = String::from_utf8_lossy(&json).replace("\"interest_rate\": 10", "\"interest_rate\": 3");
//! let changes = compare(park, Document::load(edited.as_bytes())?)?;
//! assert_eq!(changes.fields[0].to_string(), "business.interest_rate: 10 -> 3");
//! # Ok::<(), parkforge_stream::Error>(())
//! ```

mod compare;
mod document;
mod dump;
mod info;
mod pretty;

pub use compare::{Change, Changes, TileChange, compare};
pub use document::Document;
pub use info::{Info, info};
