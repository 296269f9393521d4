//! PNG files of sprites.

use std::cell::RefCell;

use flate2::{Compress, Compression, FlushCompress, Status};
use parkforge_stream::{Error, Result, ensure};
use png::{ColorType, Encoder};

use crate::palette::{Rgba, STANDARD};
use crate::{Bitmap, Remap};

const LEVEL: u32 = 3;

thread_local! {
    /// Making a compressor takes longer than compressing a sprite.
    static DEFLATE: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(LEVEL), true));
}

/// An 8-bit RGBA PNG of `width * height` pixels.
pub fn rgba_png(width: usize, height: usize, pixels: &[Rgba]) -> Result<Vec<u8>> {
    assert_eq!(pixels.len(), width * height);
    write(width, height, pixels.as_flattened(), None)
}

pub(crate) fn indexed_png(bitmap: &Bitmap) -> Result<Vec<u8>> {
    let Bitmap { width, height, .. } = *bitmap;
    if !bitmap.has_black() {
        return write(width, height, &bitmap.indices(), Some(STANDARD.as_flattened()));
    }
    // Index 0 is the transparent one, so an index that is not in use is lent to black.
    let mut used = [false; 256];
    bitmap.pixels.iter().flatten().for_each(|&index| used[usize::from(index)] = true);
    let Some(spare) = used.iter().position(|used| !used) else {
        return rgba_png(width, height, &bitmap.to_rgba(&Remap::default()));
    };
    let mut palette = STANDARD;
    palette[spare] = STANDARD[0];
    let lend = |index| if index == 0 { spare as u8 } else { index };
    let indices: Vec<u8> = bitmap.pixels.iter().map(|pixel| pixel.map_or(0, lend)).collect();
    write(width, height, &indices, Some(palette.as_flattened()))
}

fn write(width: usize, height: usize, samples: &[u8], palette: Option<&[u8]>) -> Result<Vec<u8>> {
    ensure!(!samples.is_empty(), "a PNG cannot be {width}x{height} pixels");
    // Pixel art repeats exact colours, which filters would only hide from the compressor.
    let mut lines = Vec::with_capacity(samples.len() + height);
    for row in samples.chunks_exact(samples.len() / height) {
        lines.push(0);
        lines.extend_from_slice(row);
    }
    let mut packed = Vec::with_capacity(lines.len() + lines.len() / 4 + 128);
    let status = DEFLATE.with_borrow_mut(|deflate| {
        deflate.reset();
        deflate.compress_vec(&lines, &mut packed, FlushCompress::Finish).map_err(Error::new)
    })?;
    ensure!(status == Status::StreamEnd, "the picture could not be compressed");

    let mut file = Vec::with_capacity(packed.len() + 1024);
    let mut encoder = Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(if palette.is_some() { ColorType::Indexed } else { ColorType::Rgba });
    if let Some(palette) = palette {
        encoder.set_palette(palette);
        encoder.set_trns(&[0][..]);
    }
    let mut writer = encoder.write_header().map_err(Error::new)?;
    writer.write_chunk(png::chunk::IDAT, &packed).and_then(|()| writer.finish()).map_err(Error::new)?;
    Ok(file)
}
