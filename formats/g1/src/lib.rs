//! RCT2's G1 sprite tables, the game's palette, and pictures to and from sprites.
//!
//! An [`ImageTable`] is the content of g1.dat, of a bundle's images.dat, or of the end of a .DAT object. A [`Sprite`]
//! is one entry with its stored bytes, and a [`Bitmap`] its decoded palette indices. A [`Picture`] is an image file's
//! pixels, before they are matched to the [`palette`].
//!
//! ```
//! use parkforge_g1::{Bitmap, ImageTable, Import, Packing, Picture, Sprite};
//!
//! let bitmap = Bitmap { width: 3, height: 1, pixels: vec![None, Some(171), Some(0)] };
//! let mut table = ImageTable::default();
//! table.push(&Sprite::encode(&bitmap, Packing::Rle)?.at(-1, 0))?;
//!
//! let table = ImageTable::read(&table.to_bytes()?)?;
//! let png = table.sprite(0)?.decode()?.to_png()?;
//! assert_eq!(Picture::decode(&png)?.import(&Import::default())?.bitmap, bitmap);
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
#![warn(missing_docs)]

mod bitmap;
mod classic;
mod colour;
mod element;
mod import;
pub mod nearest;
pub mod palette;
mod picture;
mod png_writer;
mod rle;
mod sprite;
mod table;

pub use bitmap::Bitmap;
pub use colour::{Colour, Remap};
pub use element::{Element, Flags};
pub use import::{Import, Imported, Mode, Rect};
pub use picture::{Picture, Pixels};
pub use png_writer::rgba_png;
pub use sprite::{Packing, Sprite};
pub use table::{Header, ImageTable};
