//! From a picture to palette indices, with the same result as OpenRCT2's importer.

use std::str::FromStr;

use parkforge_stream::{Error, Result, ensure};

use crate::nearest::{Wide, closest, exact};
use crate::palette::{Class, Rgba, STANDARD};
use crate::{Bitmap, Picture, Pixels};

/// Pixels of less alpha are transparent.
const OPAQUE_FROM: u8 = 128;

/// What becomes of a colour that the palette does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// It is left transparent. The game calls this `default`, and loads the PNGs of objects so.
    Exact,
    /// It takes the nearest colour.
    #[default]
    Closest,
    /// It takes the nearest colour, and its neighbours make up for the difference.
    Dithering,
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_lowercase().as_str() {
            "default" => Ok(Self::Exact),
            "closest" => Ok(Self::Closest),
            "dithering" => Ok(Self::Dithering),
            _ => Err(Error::new(format_args!("unknown mode {name:?}; the modes are default, closest and dithering"))),
        }
    }
}

/// A part of a picture. A width or height of 0 stands for all that is left of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The left edge.
    pub x: usize,
    /// The top edge.
    pub y: usize,
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
}

impl Rect {
    /// The rectangle with its size filled in. Fails unless it lies within a picture of this size.
    pub fn within(self, width: usize, height: usize) -> Result<Self> {
        let Self { x, y, .. } = self;
        let across = if self.width == 0 { width.saturating_sub(x) } else { self.width };
        let down = if self.height == 0 { height.saturating_sub(y) } else { self.height };
        let fits = x < width && y < height && across <= width - x && down <= height - y;
        ensure!(fits, "the rectangle of {across}x{down} at {x},{y} is outside the picture of {width}x{height}");
        Ok(Self { x, y, width: across, height: down })
    }

    /// Its rows among `pixels`, of which `stride` make a row. It must lie within them.
    pub fn rows<T>(self, pixels: &[T], stride: usize) -> impl Iterator<Item = &[T]> {
        (self.y..self.y + self.height).map(move |y| &pixels[y * stride + self.x..][..self.width])
    }

    fn map<T: Copy, U>(self, pixels: &[T], stride: usize, mut each: impl FnMut(T) -> U) -> Vec<U> {
        let mut out = Vec::with_capacity(self.width * self.height);
        self.rows(pixels, stride).for_each(|row| out.extend(row.iter().map(|&pixel| each(pixel))));
        out
    }
}

/// How to import a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Import {
    /// What to do with colours outside the palette.
    pub mode: Mode,
    /// Take a picture's own indices, of which 0 is transparent. One without indices is matched by colour anyway.
    pub keep: bool,
    /// The part to take; by default all.
    pub rect: Rect,
}

/// The outcome of an import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The pixels, for [`Sprite::encode`](crate::Sprite::encode).
    pub bitmap: Bitmap,
    /// How many of them had a colour outside the palette.
    pub off_palette: usize,
}

impl Picture {
    /// Matches the picture, or a part of it, to the standard palette.
    pub fn import(&self, how: &Import) -> Result<Imported> {
        let rect = how.rect.within(self.width, self.height)?;
        let mut off_palette = 0;
        let mut count = |(pixel, off): (Option<u8>, bool)| {
            off_palette += usize::from(off);
            pixel
        };
        let mut pixels = match &self.pixels {
            Pixels::Indexed { indices, .. } if how.keep => rect.map(indices, self.width, |i| (i != 0).then_some(i)),
            Pixels::Indexed { indices, palette } => {
                let mut known = [None; 256];
                rect.map(indices, self.width, |index| {
                    let index = usize::from(index);
                    count(*known[index].get_or_insert_with(|| lookup(palette[index], how.mode)))
                })
            }
            Pixels::Rgba(colours) => rect.map(colours, self.width, |colour| count(lookup(colour, how.mode))),
        };
        if how.mode == Mode::Dithering && off_palette > 0 {
            let colours = match &self.pixels {
                Pixels::Indexed { indices, palette } => {
                    rect.map(indices, self.width, |i| shade(palette[usize::from(i)]))
                }
                Pixels::Rgba(colours) => rect.map(colours, self.width, shade),
            };
            dither(&mut pixels, colours, rect.width);
        }
        Ok(Imported { bitmap: Bitmap { width: rect.width, height: rect.height, pixels }, off_palette })
    }
}

/// The pixel for a colour, and whether the colour is outside the palette.
#[inline]
fn lookup([red, green, blue, alpha]: Rgba, mode: Mode) -> (Option<u8>, bool) {
    if alpha < OPAQUE_FROM {
        return (None, false);
    }
    match exact([red, green, blue]) {
        None => ((mode != Mode::Exact).then(|| closest([red, green, blue].map(i16::from))), true),
        found => (found, false),
    }
}

/// The colour of a pixel that takes part in dithering: one that is opaque and outside the palette.
fn shade([red, green, blue, alpha]: Rgba) -> Option<Wide> {
    (alpha >= OPAQUE_FROM && exact([red, green, blue]).is_none()).then(|| [red, green, blue].map(i16::from))
}

/// Floyd-Steinberg, except that error never crosses between classes, which would speckle recoloured parts.
/// `pixels` always holds the best index for each of `shades`.
fn dither(pixels: &mut [Option<u8>], mut shades: Vec<Option<Wide>>, width: usize) {
    for here in 0..pixels.len() {
        let (Some(colour), Some(index)) = (shades[here], pixels[here]) else { continue };
        let error: [i32; 3] =
            std::array::from_fn(|c| i32::from(colour[c]) - i32::from(STANDARD[usize::from(index)][c]));
        let class = Class::of(index);
        let mut spread = |there: usize, sixteenths: i32| {
            let Some(Some(colour)) = shades.get_mut(there) else { return };
            let share = error.map(|error| (error * sixteenths / 16) as i16);
            if share == [0; 3] || pixels[there].map(Class::of) != Some(class) {
                return;
            }
            *colour = std::array::from_fn(|c| colour[c].wrapping_add(share[c]));
            let in_range = (colour[0] | colour[1] | colour[2]) as u16 <= u16::from(u8::MAX);
            match exact(colour.map(|channel| channel as u8)).filter(|_| in_range) {
                Some(index) => (pixels[there], shades[there]) = (Some(index), None),
                None => pixels[there] = Some(closest(*colour)),
            }
        };
        let x = here % width;
        if x + 1 < width {
            spread(here + 1, 7);
            spread(here + width + 1, 1);
        }
        if x > 0 {
            spread(here + width - 1, 3);
        }
        spread(here + width, 5);
    }
}
