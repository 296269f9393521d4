//! One sprite with its stored bytes.

use std::borrow::Cow;

use parkforge_stream::{Error, Result, limits};

use crate::palette::{DARKEST, Rgb};
use crate::{Bitmap, Element, Flags, rle};

/// How to store pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Packing {
    /// Runs, byte for byte as OpenRCT2 writes them.
    #[default]
    Rle,
    /// Runs without OpenRCT2's unused bytes, as in RCT2's own files.
    TightRle,
    /// One byte a pixel, of which 0 is transparent.
    Raw,
}

/// An element and its bytes, borrowed from a table or owned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite<'a> {
    /// Size, position and flags. Its `offset` has no meaning here.
    pub element: Element,
    /// Its bytes. No length is stored, so those of later sprites may follow: see [`Sprite::bytes`].
    pub data: Cow<'a, [u8]>,
}

impl Sprite<'static> {
    /// Stores a bitmap.
    ///
    /// One that runs cannot hold (a run starting past column 255, or 64 KiB of them) is stored raw. If that has both
    /// transparent pixels and index 0, the latter become the darkest ordinary colour, so as to stay drawn.
    pub fn encode(bitmap: &Bitmap, packing: Packing) -> Result<Self> {
        let (Ok(width), Ok(height)) = (i16::try_from(bitmap.width), i16::try_from(bitmap.height)) else {
            let (width, height, most) = (bitmap.width, bitmap.height, i16::MAX);
            return Err(Error::new(format_args!("{width}x{height} pixels is over a sprite's limit of {most} a side")));
        };
        let (flags, data) = if packing == Packing::Raw || bitmap.pixels.is_empty() {
            (Flags::TRANSPARENT, bitmap.indices())
        } else if let Some(runs) = rle::encode(bitmap, packing == Packing::Rle) {
            (Flags::RLE, runs)
        } else if bitmap.has_black() && !bitmap.pixels.contains(&None) {
            (Flags::default(), bitmap.indices())
        } else {
            let drawn = |index| if index == 0 { DARKEST } else { index };
            (Flags::TRANSPARENT, bitmap.pixels.iter().map(|pixel| pixel.map_or(0, drawn)).collect())
        };
        Ok(Self { element: Element { width, height, flags, ..Element::default() }, data: data.into() })
    }

    /// A palette element: `colours` for the indices from `first` on.
    pub fn palette(first: i16, colours: &[Rgb]) -> Result<Self> {
        let width = limits::check(colours.len() as u64, i16::MAX as usize, "colours")? as i16;
        let data: Vec<u8> = colours.iter().flat_map(|&[red, green, blue]| [blue, green, red]).collect();
        Ok(Self {
            element: Element { width, x: first, flags: Flags::PALETTE, ..Element::default() },
            data: data.into(),
        })
    }
}

impl Sprite<'_> {
    /// The same sprite with its top left corner at this distance from the point drawn at.
    #[must_use]
    pub fn at(mut self, x: i16, y: i16) -> Self {
        (self.element.x, self.element.y) = (x, y);
        self
    }

    /// A copy that owns just its own bytes.
    pub fn to_owned(&self) -> Result<Sprite<'static>> {
        Ok(Sprite { element: Element { offset: 0, ..self.element }, data: self.bytes()?.to_vec().into() })
    }

    /// Just the bytes that it uses. Fails if they are damaged or cut short.
    pub fn bytes(&self) -> Result<&[u8]> {
        Ok(&self.data[..self.measure(&mut 0)?])
    }

    /// Where its data ends. Adds the bytes that drawing it reads to `visited`, also if it is cut short.
    pub(crate) fn measure(&self, visited: &mut usize) -> Result<usize> {
        let (width, height) = self.element.size();
        if height > 0 && self.element.flags.has(Flags::RLE) {
            let row = |end: usize, y| {
                *visited += 2;
                Ok(end.max(rle::row(&self.data, y, |_, pixels| *visited += 2 + pixels.len())?))
            };
            return (0..height).try_fold(2 * height, row);
        }
        let colours = if self.element.is_palette() { self.element.width.max(0) as usize } else { 0 };
        self.take(0, width * height + 3 * colours).map(<[u8]>::len).inspect(|length| *visited += length)
    }

    #[inline]
    fn take(&self, start: usize, length: usize) -> Result<&[u8]> {
        let (needed, left) = (start + length, self.data.len());
        let cut = || Error::new(format_args!("needs {needed} bytes, but the sprite data ends after {left}"));
        self.data.get(start..needed).ok_or_else(cut)
    }

    /// Calls `visit(x, pixels)` for each drawn stretch of row `y`. Stretches are never empty and lie within the width.
    #[inline]
    pub fn row(&self, y: usize, mut visit: impl FnMut(usize, &[u8])) -> Result<()> {
        let (width, height) = self.element.size();
        if y >= height {
            return Ok(());
        }
        if self.element.flags.has(Flags::RLE) {
            rle::row(&self.data, y, |x, pixels| {
                if x < width && !pixels.is_empty() {
                    visit(x, &pixels[..pixels.len().min(width - x)]);
                }
            })?;
        } else if self.element.flags.has(Flags::TRANSPARENT) {
            let mut x = 0;
            for stretch in self.take(y * width, width)?.split(|&index| index == 0) {
                if !stretch.is_empty() {
                    visit(x, stretch);
                }
                x += stretch.len() + 1;
            }
        } else {
            visit(0, self.take(y * width, width)?);
        }
        Ok(())
    }

    /// Calls `visit(x, y, pixels)` for each stretch of [`Sprite::row`], from the top.
    #[inline]
    pub fn runs(&self, mut visit: impl FnMut(usize, usize, &[u8])) -> Result<()> {
        (0..self.element.size().1).try_for_each(|y| self.row(y, |x, pixels| visit(x, y, pixels)))
    }

    /// Its pixels; none for an empty sprite or a palette.
    pub fn decode(&self) -> Result<Bitmap> {
        let (width, height) = self.element.size();
        limits::check((width * height) as u64, limits::IMAGE_PIXELS, "pixels")?;
        let mut bitmap = Bitmap::new(width, height);
        self.runs(|x, y, pixels| {
            for (pixel, &index) in bitmap.pixels[y * width + x..].iter_mut().zip(pixels) {
                *pixel = Some(index);
            }
        })?;
        Ok(bitmap)
    }

    /// The colours of a palette element, for the indices from `element.x` on. Empty for any other.
    pub fn colours(&self) -> Result<Vec<Rgb>> {
        let bytes = if self.element.is_palette() { self.bytes()? } else { &[] };
        Ok(bytes.as_chunks().0.iter().map(|&[blue, green, red]| [red, green, blue]).collect())
    }
}
