//! Sprites to and from pictures: G1 files by manifest, SG2/SG3 archives by manifest, and the formats of the engines
//! that play the city builders.
//!
//! ```
//! use parkforge_g1::{Bitmap, ImageTable, Packing, Sprite};
//! use parkforge_sprites::g1;
//!
//! let mut table = ImageTable::default();
//! table.push(&Sprite::encode(&Bitmap::from_indices(2, 1, &[40, 0]), Packing::Rle)?.at(-3, 5))?;
//!
//! let manifest = g1::Manifest::of(&table)?;
//! let png = g1::png(&table, 0)?;
//! let built = manifest.build(Default::default(), |_| Ok(png.clone()))?;
//! assert_eq!(built.table, table);
//! # Ok::<(), parkforge_stream::Error>(())
//! ```

#![warn(missing_docs)]

pub mod akhenaten;
pub mod animation;
pub mod augustus;
pub mod g1;
pub mod palette;
pub mod scene;
pub mod scenery;
pub mod sg;
pub mod sheet;
mod source;

pub use image::RgbaImage;
use parkforge_g1::{Picture, rgba_png};
use parkforge_stream::{Error, Result};
pub use source::art;

/// Files by their path below a folder.
pub type Files = Vec<(String, Vec<u8>)>;

/// The name of the manifest in an exported folder.
pub const MANIFEST_NAME: &str = "manifest.json";

/// Decodes an image file of any format.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let picture = Picture::decode(bytes)?;
    Ok(from_pixels(picture.width, picture.height, picture.into_rgba()))
}

/// A picture of `width * height` pixels.
pub fn from_pixels(width: usize, height: usize, pixels: Vec<[u8; 4]>) -> RgbaImage {
    RgbaImage::from_raw(width as u32, height as u32, pixels.into_flattened()).expect("as many pixels as the size says")
}

/// An 8-bit RGBA PNG.
pub fn png(picture: &RgbaImage) -> Result<Vec<u8>> {
    rgba_png(picture.width() as usize, picture.height() as usize, picture.as_chunks().0)
}

/// Names for files and scripts, each different whatever its letter case: ASCII letters, digits and `_`.
fn plain_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = std::collections::HashSet::new();
    let plain = |name: &str| {
        let name: String = name.chars().take(60).map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        let name = parkforge_files::safe_name(&name);
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        std::iter::once(name.clone()).chain(numbered).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    names.map(plain).collect()
}

/// A value of a JSON file as a `T`.
fn typed<T: serde::de::DeserializeOwned>(value: serde_json::Value) -> Result<T> {
    serde_json::from_value(value).map_err(Error::new)
}
