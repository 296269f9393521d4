//! Decoded sprites.

use parkforge_stream::Result;

use crate::palette::{self, Rgba};
use crate::{Remap, png_writer};

/// Palette indices, top row first. `None` is transparent; `Some(0)` is opaque black, which only runs can hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
    /// `width * height` pixels.
    pub pixels: Vec<Option<u8>>,
}

impl Bitmap {
    /// A transparent bitmap.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![None; width * height] }
    }

    /// A bitmap from plain indices, of which 0 is transparent.
    pub fn from_indices(width: usize, height: usize, indices: &[u8]) -> Self {
        assert_eq!(indices.len(), width * height);
        Self { width, height, pixels: indices.iter().map(|&index| (index != 0).then_some(index)).collect() }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.pixels.chunks_exact(self.width.max(1))
    }

    /// Plain indices, with 0 for both transparent and black.
    pub fn indices(&self) -> Vec<u8> {
        self.pixels.iter().map(|pixel| pixel.unwrap_or(0)).collect()
    }

    /// Whether index 0 is drawn anywhere. The PNG of such a bitmap must be imported by colour, not by index.
    pub fn has_black(&self) -> bool {
        self.pixels.iter().fold(false, |found, pixel| found | (*pixel == Some(0)))
    }

    /// The pixels recoloured and looked up in the standard palette.
    pub fn to_rgba(&self, remap: &Remap) -> Vec<Rgba> {
        self.pixels.iter().map(|pixel| palette::rgba(pixel.and_then(|index| remap.apply(index)))).collect()
    }

    /// A PNG in the standard palette. Importing it by colour gives this bitmap again, here and in the game.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        png_writer::indexed_png(self)
    }
}
