//! What all of RCT2's files share: [`chunk`] encodings, the [`ObjectHeader`] that names an object, and [`text`].
//!
//! ```
//! use parkforge_sawyer::{Encoding, ObjectHeader, ObjectType, chunk};
//! use parkforge_stream::{Layout, Reader};
//!
//! let mut file = Vec::new();
//! chunk::write(&mut file, Encoding::Rle, &[7; 100])?;
//! assert_eq!(file.len(), 7);
//! assert_eq!(chunk::read(&mut Reader::new(&file, Layout::PACKED))?.data, [7; 100]);
//!
//! let header = ObjectHeader::from_original_id("00000001|OAK     |0BADF00D").unwrap();
//! assert_eq!((header.object_type(), header.name().as_str()), (Some(ObjectType::SmallScenery), "OAK"));
//! # Ok::<(), parkforge_stream::Error>(())
//! ```

pub mod chunk;
mod header;
mod object_type;
mod repeat;
mod rle;
pub mod text;

pub use chunk::{Chunk, Encoding};
pub use header::{ObjectHeader, Source};
pub use object_type::ObjectType;
pub use text::Language;
