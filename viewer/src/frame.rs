//! Drawn pixels, their colours, and PNGs of them.

use std::io::Write;

use flate2::write::DeflateEncoder;
use parkforge_catalog::ParkObjects;
use parkforge_g1::palette::{Rgb, Rgba, STANDARD};
use parkforge_parkobj::Water;
use parkforge_stream::{Error, Result, ensure};
use rayon::prelude::*;
use zlib_rs::adler32::{adler32, adler32_combine};

use crate::raster::CELL_HEIGHT;
use crate::standin::material::{SPARKLES, WAVES};
use crate::{Rect, Scene};

/// The colour of each index. Index 0 is where nothing is drawn.
pub type Palette = [Rgb; 256];

/// The colours of a park at a tick: its water's, with the waves and sparkles in motion.
pub fn palette(objects: &ParkObjects, ticks: u32) -> Palette {
    let mut palette = STANDARD;
    palette[0] = [24, 28, 36];
    let own = |name: &str| objects.properties::<Water>(0).and_then(|water| water.palettes.get(name));
    if let Some(general) = own("general") {
        palette.iter_mut().skip(general.index.max(1).into()).zip(general.rgb()).for_each(|(old, new)| *old = new);
    }
    for (first, name, pace) in [(WAVES, "waves-0", 4), (SPARKLES, "sparkles-0", 3)] {
        let cycle: Vec<_> = own(name)
            .map(|own| own.rgb().collect())
            .filter(|cycle: &Vec<_>| cycle.len() >= 5)
            .unwrap_or_else(|| STANDARD[first.into()..][..5].to_vec());
        for at in 0..5 {
            palette[usize::from(first) + at] = cycle[(ticks as usize / pace + at * cycle.len() / 5) % cycle.len()];
        }
    }
    palette
}

/// An area of a picture, as palette indices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// Where it is in the picture.
    pub area: Rect,
    /// Its pixels, top row first.
    pub indices: Vec<u8>,
}

impl Frame {
    /// An area with nothing drawn.
    pub fn new(area: Rect) -> Self {
        Self { area, indices: vec![0; area.width() * area.height()] }
    }

    /// Its rows.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.indices.chunks_exact(self.area.width().max(1))
    }

    /// Copies in the rows of an area that lies within this one.
    pub(crate) fn paste<'r>(&mut self, area: Rect, rows: impl Iterator<Item = &'r [u8]>) {
        let (width, left) = (self.area.width(), (area.left - self.area.left) as usize);
        for (row, y) in rows.zip((area.top - self.area.top) as usize..) {
            self.indices[y * width + left..][..row.len()].copy_from_slice(row);
        }
    }

    /// Its pixels in colour.
    pub fn to_rgba(&self, palette: &Palette) -> Vec<Rgba> {
        self.indices
            .iter()
            .map(|&index| palette[usize::from(index)])
            .map(|[red, green, blue]| [red, green, blue, u8::MAX])
            .collect()
    }
}

impl Scene<'_> {
    /// Writes an area as an 8-bit PNG. Bands are drawn and compressed side by side, and only a few are held at once.
    pub fn write_png(&self, out: impl Write, area: Rect, palette: &Palette) -> Result<()> {
        const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
        const LAST_BLOCK: [u8; 2] = [3, 0];
        ensure!(!area.is_empty(), "there is nothing to draw there");
        let mut png = png::Encoder::new(out, area.width() as u32, area.height() as u32);
        png.set_color(png::ColorType::Indexed);
        png.set_palette(palette.as_flattened());
        let mut png = png.write_header().map_err(Error::new)?;
        let mut write = |bytes: &[u8]| png.write_chunk(png::chunk::IDAT, bytes).map_err(Error::new);
        write(&ZLIB_HEADER)?;
        let band = |&top: &i32| -> Result<_> {
            let frame = self.draw(Rect { top, bottom: top + CELL_HEIGHT as i32, ..area }.intersection(area));
            let (mut deflate, mut sum) = (DeflateEncoder::new(Vec::new(), flate2::Compression::new(2)), 1);
            for part in frame.rows().flat_map(|row| [&[0], row]) {
                deflate.write_all(part)?;
                sum = adler32(sum, part);
            }
            // A flush ends on a whole byte without ending the stream, so the bands can be joined.
            deflate.flush()?;
            Ok((std::mem::take(deflate.get_mut()), sum, frame.indices.len() + frame.area.height()))
        };
        let tops: Vec<_> =
            (area.top.div_euclid(CELL_HEIGHT as i32) * CELL_HEIGHT as i32..area.bottom).step_by(CELL_HEIGHT).collect();
        let mut total = 1;
        for some in tops.chunks(4 * rayon::current_num_threads()) {
            for (bytes, sum, length) in some.par_iter().with_max_len(1).map(band).collect::<Result<Vec<_>>>()? {
                write(&bytes)?;
                total = adler32_combine(total, sum, length as u64);
            }
        }
        write(&[&LAST_BLOCK[..], &total.to_be_bytes()].concat())?;
        png.finish().map_err(Error::new)
    }
}
