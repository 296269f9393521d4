//! From stored bytes to a picture and back.

use image::RgbaImage;
use parkforge_stream::{Error, Result, bail, ensure, limits};

use crate::pixel::{self, COLOUR_BITS, FULL_LEVEL, GREEN, GREEN_STEP, KEY, RED, RED_STEP, Rgba, SHADOW};
use crate::{Footprint, Image, ImageType, Storage, Version, runs};

/// Where there is no mask, pixels of less alpha are left out and the rest are opaque.
const OPAQUE_FROM: u8 = 128;

/// What coding depends on besides the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The version of the index.
    pub version: Version,
    /// Whether pure green in an isometric base is transparent, as readers of Zeus's art take it to be.
    pub green_key: bool,
}

/// A picture in stored form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encoded {
    /// Its record, complete but for the offset.
    pub record: Image,
    /// Colours, then the mask if there is one.
    pub bytes: Vec<u8>,
    /// Partly transparent pixels that had to become opaque or transparent.
    pub flattened: usize,
    /// Transparent pixels that the games will draw, because the image is opaque or they are in its base.
    pub holes: usize,
}

impl Rules {
    /// Decodes a record that has pixels of its own from `bytes`, its colours and mask.
    pub fn decode(self, record: &Image, bytes: &[u8]) -> Result<RgbaImage> {
        let (width, height) = record.size();
        limits::check((width * height) as u64, limits::IMAGE_PIXELS, "pixels")?;
        ensure!(bytes.len() == record.stored_length(), "it has {} of {} bytes", bytes.len(), record.stored_length());
        let (colours, mask) = bytes.split_at(record.length as usize);
        let mut picture = RgbaImage::new(width as u32, height as u32);
        let pixels = picture.as_chunks_mut().0;
        let coded = match record.form() {
            Storage::Plain => {
                let (found, needed) = (colours.len(), 2 * pixels.len());
                ensure!(found >= needed, "{width}x{height} plain pixels need {needed} bytes, but it has {found}");
                read_keyed(colours, pixels, false);
                &[]
            }
            Storage::Isometric => self.read_base(record, colours, pixels)?,
            _ => colours,
        };
        if record.shadow == 0 {
            runs::decode(coded, pixels, |pixel, colour| *pixel = pixel::unpack(u16::from_le_bytes(colour)))?;
        } else {
            runs::decode(coded, pixels, |pixel, colour| {
                let colour = u16::from_le_bytes(colour);
                *pixel = if colour & COLOUR_BITS == RED { SHADOW } else { pixel::unpack(colour) };
            })?;
        }
        let blend = |pixel: &mut Rgba, [level]: [u8; 1]| match level.min(FULL_LEVEL) {
            0 => *pixel = [0; 4],
            level => pixel[3] = pixel[3].min(pixel::widen(level)),
        };
        runs::decode(mask, pixels, blend).map_err(|error| error.in_part("alpha mask"))?;
        Ok(picture)
    }

    /// Gives the runs of the top, which follow the base.
    fn read_base<'a>(self, record: &Image, colours: &'a [u8], pixels: &mut [Rgba]) -> Result<&'a [u8]> {
        let (width, height) = record.size();
        let footprint = Footprint::of(width, height, record.tiles)?;
        let (found, needed) = (colours.len(), footprint.base_bytes());
        let cut = || Error::new(format_args!("its base needs {needed} bytes, but it has {found}"));
        let (mut base, top) = colours.split_at_checked(needed).ok_or_else(cut)?;
        for stretch in footprint.stretches(height) {
            let line;
            (line, base) = base.split_at(2 * stretch.len());
            read_keyed(line, &mut pixels[stretch], self.green_key);
        }
        Ok(top)
    }

    /// Encodes a picture in the form that `record` asks for, keeping the record's other fields.
    ///
    /// It fails if an isometric picture has pixels beside the lower half of its base, where none can be stored.
    pub fn encode(self, mut record: Image, picture: &RgbaImage) -> Result<Encoded> {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let sides = 1..=i16::MAX as usize;
        ensure!(sides.contains(&width) && sides.contains(&height), "an image cannot be {width}x{height} pixels");
        let (form, pixels) = (record.form(), picture.as_chunks::<4>().0);
        let has_shadow = record.shadow != 0 && form != Storage::Plain;
        let is_shadow = |pixel: Rgba| has_shadow && pixel == SHADOW;
        let is_partial = |pixel: Rgba| (1..FULL_LEVEL).contains(&pixel::narrow(pixel[3])) && !is_shadow(pixel);
        let partial = pixels.iter().filter(|&&pixel| is_partial(pixel)).count();
        let masked = partial > 0 && self.allows_mask(&record);
        let drawn = |pixel: Rgba| if masked { pixel::narrow(pixel[3]) > 0 } else { pixel[3] >= OPAQUE_FROM };
        let colour = |pixel: Rgba| match pixel::pack(pixel) {
            _ if is_shadow(pixel) => RED,
            RED if has_shadow => RED - RED_STEP,
            colour => colour,
        };
        let colour = |pixel| colour(pixel).to_le_bytes();

        let (mut bytes, mut holes) = (Vec::with_capacity(2 * pixels.len()), 0);
        (record.base_length, record.has_top) = (0, 0);
        match form {
            Storage::Plain => {
                bytes.extend(pixels.iter().flat_map(|&p| if drawn(p) { pixel::pack(p) } else { KEY }.to_le_bytes()));
                if record.image_type != ImageType::KEYED && record.external == 0 {
                    holes = pixels.iter().filter(|&&pixel| !drawn(pixel)).count();
                }
            }
            Storage::Isometric => {
                let footprint = Footprint::of(width, height, record.tiles)?;
                let mut top = pixels.to_vec();
                holes = self.move_base(footprint, &mut top, &mut bytes);
                let (top, beside) = top.split_at(footprint.top_rows(height) * width);
                if let Some(stray) = beside.iter().position(|&pixel| drawn(pixel)).map(|at| at + top.len()) {
                    let (x, y) = (stray % width, stray / width);
                    bail!("the pixel at {x},{y} is below the edge of the base, where an isometric image has none");
                }
                (record.base_length, record.tiles) = (bytes.len() as u32, footprint.tiles as u8);
                if height > footprint.height() || top.iter().any(|&pixel| drawn(pixel)) {
                    runs::encode(&mut bytes, top, width, drawn, colour);
                    record.has_top = 1;
                }
            }
            _ => runs::encode(&mut bytes, pixels, width, drawn, colour),
        }
        record.length = bytes.len() as u32;
        if form == Storage::Plain || form == Storage::Runs && self.version < Version::ALPHA {
            record.base_length = record.length;
        }
        if masked {
            let level = |pixel: Rgba| [if is_shadow(pixel) { FULL_LEVEL } else { pixel::narrow(pixel[3]) }];
            runs::encode(&mut bytes, pixels, width, drawn, level);
        }
        record.alpha_length = bytes.len() as u32 - record.length;
        (record.width, record.height, record.mirror, record.mirrored) = (width as i16, height as i16, 0, 0);
        Ok(Encoded { record, bytes, flattened: if masked { 0 } else { partial }, holes })
    }

    /// The games look for a mask only on internal sprites of the plainest type.
    fn allows_mask(self, record: &Image) -> bool {
        let sprite = record.form() == Storage::Runs && record.image_type == ImageType::KEYED;
        self.version >= Version::ALPHA && sprite && record.external == 0
    }

    /// Stores the base and clears it from `pixels`. Gives the number of holes that will show.
    fn move_base(self, footprint: Footprint, pixels: &mut [Rgba], out: &mut Vec<u8>) -> usize {
        let mut holes = 0;
        for stretch in footprint.stretches(pixels.len() / footprint.width()) {
            for pixel in &mut pixels[stretch] {
                let colour = match pixel::pack(*pixel) {
                    _ if pixel[3] < OPAQUE_FROM && self.green_key => GREEN,
                    _ if pixel[3] < OPAQUE_FROM => KEY,
                    GREEN => GREEN - GREEN_STEP,
                    colour => colour,
                };
                holes += usize::from(colour == KEY);
                out.extend(colour.to_le_bytes());
                *pixel = [0; 4];
            }
        }
        holes
    }
}

#[inline]
fn read_keyed(colours: &[u8], pixels: &mut [Rgba], green_key: bool) {
    for (pixel, &colour) in pixels.iter_mut().zip(colours.as_chunks().0) {
        let colour = u16::from_le_bytes(colour);
        let clear = (colour == KEY) | (green_key & (colour & COLOUR_BITS == GREEN));
        *pixel = if clear { [0; 4] } else { pixel::unpack(colour) };
    }
}
