//! The diamond of ground tiles at the foot of an isometric image.

use std::ops::Range;

use parkforge_stream::{Error, Result};

/// A square of tiles, seen as a diamond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// Tiles along a side.
    pub tiles: usize,
    /// [`Footprint::CLASSIC`] or [`Footprint::EMPEROR`].
    pub tile_height: usize,
}

impl Footprint {
    /// The height of a tile in Caesar 3, Pharaoh and Zeus.
    pub const CLASSIC: usize = 30;
    /// The height of a tile in Emperor.
    pub const EMPEROR: usize = 40;

    /// The footprint of an image of this size. With `tiles` 0 it is inferred, and classic if both kinds fit.
    pub fn of(width: usize, height: usize, tiles: u8) -> Result<Self> {
        let fitting = |tile_height| {
            let tiles = if tiles == 0 { (width + 2) / (2 * tile_height) } else { usize::from(tiles) };
            Some(Self { tiles, tile_height }).filter(|found| (1..=255).contains(&tiles) && found.width() == width)
        };
        let found =
            fitting(Self::CLASSIC).or_else(|| fitting(Self::EMPEROR)).ok_or_else(|| match usize::from(tiles) {
                0 => Error::new(format_args!("an isometric image is 60n - 2 or 80n - 2 pixels wide, not {width}")),
                n => {
                    let [classic, emperor] = [Self::CLASSIC, Self::EMPEROR].map(|tile_height| 2 * n * tile_height - 2);
                    Error::new(format_args!("{n}x{n} tiles are {classic} or {emperor} pixels wide, not {width}"))
                }
            })?;
        let least = found.height();
        parkforge_stream::ensure!(height >= least, "its tiles are {least} pixels high, but the image only {height}");
        Ok(found)
    }

    /// Pixels across.
    pub fn width(self) -> usize {
        2 * self.height() - 2
    }

    /// Pixels down.
    pub fn height(self) -> usize {
        self.tiles * self.tile_height
    }

    /// The columns that it covers in row `y` of an image `height` pixels high.
    pub fn columns(self, y: usize, height: usize) -> Range<usize> {
        match (y + self.height()).checked_sub(height) {
            Some(line) => inset(line, self.height())..self.width() - inset(line, self.height()),
            None => 0..0,
        }
    }

    /// How many rows, from the first, the top of an image `height` pixels high covers.
    pub fn top_rows(self, height: usize) -> usize {
        height - self.height() / 2 - 1
    }

    pub(crate) fn base_bytes(self) -> usize {
        2 * self.height() * self.height()
    }

    /// The stretches of an image's pixels that make its base, in stored order: tile by tile, from the back.
    pub(crate) fn stretches(self, height: usize) -> impl Iterator<Item = Range<usize>> {
        let Self { tiles, tile_height } = self;
        let corners = (0..2 * tiles - 1).flat_map(move |row| {
            let indent = row.abs_diff(tiles - 1);
            let y = height - self.height() + row * tile_height / 2;
            (0..tiles - indent).map(move |column| y * self.width() + (indent + 2 * column) * tile_height)
        });
        corners.flat_map(move |corner| {
            (0..tile_height).map(move |line| {
                let (start, inset) = (corner + line * self.width(), inset(line, tile_height));
                start + inset..start + 2 * tile_height - 2 - inset
            })
        })
    }
}

/// The columns left free on each side of a diamond's line.
fn inset(line: usize, height: usize) -> usize {
    (2 * line + 1).abs_diff(height) - 1
}
