//! The PNGs of a bundle.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use parkforge_g1::{Import, Imported, Mode, Picture, Rect};
use parkforge_stream::{Error, Result, limits};

use crate::{Files, PngImage};

/// Decodes each PNG of a bundle once, and holds all that is made of them to the limits.
pub struct Pictures<'a> {
    files: &'a Files,
    decoded: HashMap<String, Picture>,
    decoded_pixels: u64,
    imported_pixels: u64,
}

impl<'a> Pictures<'a> {
    /// Nothing is decoded yet.
    pub fn new(files: &'a Files) -> Self {
        Self { files, decoded: HashMap::new(), decoded_pixels: 0, imported_pixels: 0 }
    }

    /// The file that an entry names, with either slash.
    pub fn file(&self, name: &str) -> Result<&'a [u8]> {
        let file = self.files.get(&name.replace('\\', "/"));
        file.map(Vec::as_slice).ok_or_else(|| Error::new("the bundle has no such file"))
    }

    /// An entry's picture, and the part of it that the entry takes.
    pub(crate) fn part(&mut self, png: &PngImage) -> Result<(&Picture, Rect)> {
        let bytes = self.file(&png.path)?;
        let picture = match self.decoded.entry(png.path.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let picture = new.insert(Picture::decode(bytes)?);
                self.decoded_pixels += (picture.width * picture.height) as u64;
                limits::check(self.decoded_pixels, limits::IMAGE_PIXELS, "pixels of pictures")?;
                picture
            }
        };
        let length = |given: i16| usize::try_from(given).map_err(|_| Error::new("the rectangle has a negative number"));
        let (x, y) = (length(png.src_x)?, length(png.src_y)?);
        let rect = Rect { x, y, width: length(png.src_width)?, height: length(png.src_height)? };
        Ok((picture, rect.within(picture.width, picture.height)?))
    }

    /// An entry's pixels in the game's palette.
    pub fn import(&mut self, png: &PngImage, mode: Mode) -> Result<Imported> {
        let (picture, rect) = self.part(png)?;
        let imported = picture.import(&Import { mode, keep: png.palette == "keep", rect })?;
        self.imported_pixels += imported.bitmap.pixels.len() as u64;
        limits::check(self.imported_pixels, limits::SPRITE_BYTES, "pixels of sprites")?;
        Ok(imported)
    }
}
