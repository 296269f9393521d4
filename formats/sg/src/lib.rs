//! SG2/SG3 indexes and their .555 pixel files: the sprites of Caesar 3, Pharaoh, Zeus and Emperor.
//!
//! An [`Index`] is the .sg2 or .sg3 file, every byte of it. An [`Archive`] is an index with its .555 files, and decodes
//! and replaces images. [`Art`] is the same pictures in named groups with no storage details: what other formats
//! convert through, and the easy way to make a new archive.
//!
//! ```
//! use parkforge_sg::{Archive, Art, ArtGroup, Index, Piece, RgbaImage, Version};
//!
//! let picture = RgbaImage::from_pixel(4, 2, [255, 132, 0, 255].into());
//! let art = Art { name: "Fire".into(), groups: vec![ArtGroup::new("ember", vec![Piece::new(picture.clone())])] };
//! let (built, _notes) = art.to_archive(Version::ALPHA)?;
//!
//! let archive = Archive::new(Index::read(&built.index.to_bytes()?)?, built.internal);
//! let group = &archive.index.groups()[0];
//! assert_eq!((group.name.as_str(), archive.decode(group.records.start)?), ("ember", picture));
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
#![warn(missing_docs)]

mod archive;
mod art;
mod codec;
mod index;
mod isometric;
mod pixel;
mod records;
mod runs;

pub use archive::{Archive, Source};
pub use art::{Art, ArtGroup, Piece};
pub use codec::{Encoded, Rules};
pub use image::RgbaImage;
pub use index::{Extent, GROUP_SLOTS, Group, GroupName, Index, decode_name, encode_name};
pub use isometric::Footprint;
pub use pixel::SHADOW;
pub use records::{Header, Image, ImageType, Sheet, Storage, Version};
