//! Image files, decoded.

use std::io::Cursor;

use image::{ImageDecoder, ImageFormat, ImageReader};
use parkforge_stream::{Error, Result, limits};
use png::{BitDepth, ColorType, Transformations};

use crate::palette::Rgba;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// The pixels of an image file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
    /// `width * height` pixels, top row first.
    pub pixels: Pixels,
}

/// How a picture holds its pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pixels {
    /// From a PNG with a palette, or of plain greys.
    Indexed {
        /// One for each pixel.
        indices: Vec<u8>,
        /// The file's own colours.
        palette: Box<[Rgba; 256]>,
    },
    /// From anything else.
    Rgba(Vec<Rgba>),
}

impl Picture {
    /// Decodes a PNG of any depth, or a BMP, GIF, ICO, JPEG, PNM, QOI, TGA, TIFF or WebP file.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(PNG_SIGNATURE) { decode_png(bytes) } else { decode_other(bytes) }
    }

    /// A picture of these colours.
    pub fn from_rgba(width: usize, height: usize, pixels: Vec<Rgba>) -> Self {
        assert_eq!(pixels.len(), width * height);
        Self { width, height, pixels: Pixels::Rgba(pixels) }
    }

    /// Its colours, top row first.
    pub fn into_rgba(self) -> Vec<Rgba> {
        match self.pixels {
            Pixels::Indexed { indices, palette } => indices.iter().map(|&index| palette[usize::from(index)]).collect(),
            Pixels::Rgba(pixels) => pixels,
        }
    }
}

fn checked_size(width: u32, height: u32) -> Result<(usize, usize)> {
    limits::check(u64::from(width) * u64::from(height), limits::IMAGE_PIXELS, "pixels")?;
    Ok((width as usize, height as usize))
}

fn decode_png(bytes: &[u8]) -> Result<Picture> {
    let damaged = |error| Error::new(format_args!("damaged PNG: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let info = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = checked_size(info.width, info.height)?;
    let indexed = matches!(info.color_type, ColorType::Indexed | ColorType::Grayscale);
    let indexed = indexed && info.bit_depth != BitDepth::Sixteen;
    if !indexed {
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let length = reader.output_buffer_size().unwrap_or_default();
    let mut samples = vec![0; length];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    if (frame.width as usize, frame.height as usize) != (width, height) {
        return Err(Error::new("damaged PNG: its first frame is not the size of the picture"));
    }
    let pixels = if indexed {
        let indices = unpack(samples, frame.line_size, width, frame.bit_depth as usize);
        Pixels::Indexed { indices, palette: palette_of(reader.info()) }
    } else if frame.color_type == ColorType::GrayscaleAlpha {
        Pixels::Rgba(samples.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect())
    } else {
        Pixels::Rgba(quads(samples))
    };
    Ok(Picture { width, height, pixels })
}

fn quads(samples: Vec<u8>) -> Vec<Rgba> {
    bytemuck::try_cast_vec(samples).unwrap_or_else(|(_, samples)| samples.as_chunks().0.to_vec())
}

/// One byte for each sample of `bits` bits.
fn unpack(samples: Vec<u8>, line: usize, width: usize, bits: usize) -> Vec<u8> {
    if bits == 8 {
        return samples;
    }
    let sample = move |row: &[u8], x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
    samples.chunks_exact(line).flat_map(|row| (0..width).map(move |x| sample(row, x))).collect()
}

fn palette_of(info: &png::Info) -> Box<[Rgba; 256]> {
    let mut palette = Box::new([[0, 0, 0, u8::MAX]; 256]);
    let transparency = info.trns.as_deref().unwrap_or_default();
    if info.color_type == ColorType::Indexed {
        let colours = info.palette.as_deref().unwrap_or_default().as_chunks::<3>().0;
        palette.iter_mut().zip(colours).for_each(|(entry, colour)| entry[..3].copy_from_slice(colour));
        palette.iter_mut().zip(transparency).for_each(|(entry, &alpha)| entry[3] = alpha);
    } else {
        let white = u8::MAX >> (8 - info.bit_depth as u8);
        (0..=white).for_each(|level| palette[usize::from(level)][..3].fill(level * (u8::MAX / white)));
        if let Some(&key) = transparency.last() {
            palette[usize::from(key)][3] = 0;
        }
    }
    palette
}

fn decode_other(bytes: &[u8]) -> Result<Picture> {
    let known = image::guess_format(bytes).ok();
    let failed = |error| match known {
        Some(_) => Error::new(error),
        None => Error::new("not a PNG or any other known kind of picture"),
    };
    // TGA alone has no signature.
    let reader = ImageReader::with_format(Cursor::new(bytes), known.unwrap_or(ImageFormat::Tga));
    let decoder = reader.into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    let (width, height) = checked_size(width, height)?;
    let image = image::DynamicImage::from_decoder(decoder).map_err(failed)?;
    Ok(Picture::from_rgba(width, height, quads(image.into_rgba8().into_raw())))
}
