//! An index together with its pixels.

use std::borrow::Cow;
use std::collections::BTreeMap;

use image::{RgbaImage, imageops};
use parkforge_stream::{Context, Error, Result, ensure, limits};

use crate::{Encoded, Image, Index, Rules, Storage, Version};

/// An internal .555 starts with this many bytes of unknown use.
const LEAD_BYTES: usize = 4;
/// The last image of some of Caesar 3's files lacks this many.
const MISSING_END_BYTES: usize = 4;

/// An index and its .555 files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    /// The .sg2 or .sg3.
    pub index: Index,
    /// The .555 of the same name.
    pub internal: Vec<u8>,
    /// The other .555 files that are at hand, by [`Index::external_name`].
    pub external: BTreeMap<String, Vec<u8>>,
    /// See [`Rules::green_key`].
    pub green_key: bool,
}

/// Where a record of a rewritten archive gets its bytes.
#[derive(Clone, Debug)]
pub enum Source {
    /// From where this record says that they are now.
    Kept(Image),
    /// From a newly encoded picture.
    New(Encoded),
}

impl Archive {
    /// An archive with no external files.
    pub fn new(index: Index, internal: Vec<u8>) -> Self {
        Self { index, internal, external: BTreeMap::new(), green_key: false }
    }

    /// How its images are coded.
    pub fn rules(&self) -> Rules {
        Rules { version: self.index.header.version, green_key: self.green_key }
    }

    /// The external file that an image needs, if that is not at hand. Games were shipped without some.
    pub fn absent_file(&self, number: usize) -> Option<String> {
        let origin = self.index.origin(number).ok()?;
        let record = &self.index.images[origin];
        let name = (record.external != 0 && record.has_pixels()).then(|| self.index.external_name(origin));
        name?.ok().filter(|name| !self.external.contains_key(name))
    }

    /// A record's colours and mask, as stored.
    pub fn stored(&self, number: usize) -> Result<Cow<'_, [u8]>> {
        let record = self.index.image(number)?;
        if record.external == 0 {
            return cut_out(&self.internal, record, "the .555");
        }
        let name = self.index.external_name(number)?;
        let file = self.external.get(&name).ok_or_else(|| Error::new(format_args!("{name} is not found")))?;
        cut_out(file, record, &name)
    }

    /// An image's picture; of no pixels if it is empty. Errors name the image.
    pub fn decode(&self, number: usize) -> Result<RgbaImage> {
        let decode = || {
            let origin = self.index.origin(number)?;
            let record = &self.index.images[origin];
            if record.storage() == Storage::Empty {
                return Ok(RgbaImage::default());
            }
            let mut picture = self.rules().decode(record, &self.stored(origin)?)?;
            if origin != number {
                imageops::flip_horizontal_in_place(&mut picture);
            }
            Ok::<_, Error>(picture)
        };
        decode().in_part(format_args!("image {number}"))
    }

    /// Checks that every image's bytes are there, absent files aside, and gives the pixels of all images together.
    pub fn validate(&self) -> Result<usize> {
        let mut total = 0;
        for number in self.index.used() {
            let mut check = || {
                let origin = self.index.origin(number)?;
                let record = &self.index.images[origin];
                if record.has_pixels() && self.absent_file(origin).is_none() {
                    let (width, height) = record.size();
                    let pixels = limits::check((width * height) as u64, limits::IMAGE_PIXELS, "pixels")?;
                    total += pixels.max(self.stored(origin)?.len() / 4);
                }
                limits::check(total as u64, limits::SPRITE_BYTES, "pixels in all")
            };
            check().in_part(format_args!("image {number}"))?;
        }
        Ok(total)
    }

    /// Gives some records new pictures, and their mirrors the new size. Every other image keeps its bytes.
    pub fn replace(&mut self, changes: impl IntoIterator<Item = (usize, Encoded)>) -> Result<()> {
        let mut sources: Vec<Source> = self.index.images[self.index.used()].iter().copied().map(Source::Kept).collect();
        for (number, encoded) in changes {
            let old = *self.index.image(number)?;
            if let Some(name) = self.absent_file(number) {
                parkforge_stream::bail!("image {number}: {name} is not found, and the new picture belongs in it");
            }
            let new = encoded.record;
            for other in self.index.used().filter(|&other| self.index.origin(other).is_ok_and(|found| found == number))
            {
                if let Source::Kept(mirror) = &mut sources[other - 1] {
                    let shift = new.width.wrapping_sub(new.x).wrapping_sub(old.width.wrapping_sub(old.x));
                    (mirror.width, mirror.height) = (new.width, new.height);
                    (mirror.x, mirror.y) =
                        (mirror.x.wrapping_add(shift), mirror.y.wrapping_add(new.y.wrapping_sub(old.y)));
                }
            }
            sources[number - 1] = Source::New(encoded);
        }
        self.set_images(sources)
    }

    /// Makes these the records from 1 on, and writes the internal .555 again in their order: some engines ignore
    /// offsets and add up lengths. On failure the archive is left half changed.
    ///
    /// Other indexes may point into an external file, so nothing in one moves. A new picture overwrites the old if it
    /// is plain, of the same size and no other image's, and is otherwise added at the end.
    pub fn set_images(&mut self, sources: Vec<Source>) -> Result<()> {
        let unpacked_before = self.unpacked_bytes();
        let count = limits::check(sources.len() as u64, limits::IMAGES - 1, "images")?;
        let index = &mut self.index;
        let externals: Vec<Image> = index.images.iter().filter(|record| record.external != 0).copied().collect();
        let records = sources.iter().map(|(Source::Kept(record) | Source::New(Encoded { record, .. }))| *record);
        index.images.splice(index.used(), records);
        index.header.images = count as u32;
        if index.extent.slots as usize <= count {
            index.set_slots(count as u32 + 1);
        }
        index.images.truncate(index.extent.slots as usize);

        let mut internal = self.internal.get(..LEAD_BYTES).unwrap_or(&[0; LEAD_BYTES]).to_vec();
        for (number, source) in (1..).zip(sources) {
            let placed = self.place(number, source, &mut internal, &externals);
            placed.in_part(format_args!("image {number}"))?;
        }
        self.internal = internal;

        let unpacked = self.unpacked_bytes();
        let header = &mut self.index.header;
        header.packed_bytes = self.internal.len() as u32;
        if header.version < Version::ALPHA {
            header.packed_bytes -= LEAD_BYTES as u32;
            header.unpacked_bytes = header.unpacked_bytes.wrapping_sub(unpacked_before).wrapping_add(unpacked);
            header.saved_bytes = header.unpacked_bytes.wrapping_sub(header.packed_bytes);
        }
        Ok(())
    }

    fn place(&mut self, number: usize, source: Source, internal: &mut Vec<u8>, externals: &[Image]) -> Result<()> {
        let record = self.index.images[number];
        let offset = match source {
            Source::Kept(_) if record.external != 0 || record.mirror != 0 && record.length == 0 => return Ok(()),
            Source::Kept(_) if record == Image::default() => return Ok(()),
            Source::Kept(_) => append(internal, &cut_out(&self.internal, &record, "the .555")?)?,
            Source::New(encoded) if record.external == 0 => append(internal, &encoded.bytes)?,
            Source::New(encoded) => {
                let file = self.external.entry(self.index.external_name(number)?).or_default();
                let same = |old: &Image| {
                    (old.offset, old.size(), old.storage()) == (record.offset, record.size(), Storage::Plain)
                };
                let mut users = externals
                    .iter()
                    .filter(|old| old.mirror == 0 && (old.sheet, old.offset) == (record.sheet, record.offset));
                let start = (record.offset as usize).saturating_sub(1);
                let fits = record.form() == Storage::Plain && users.next().is_some_and(same) && users.next().is_none();
                match file.get_mut(start..start + encoded.bytes.len()).filter(|_| fits) {
                    Some(old) => {
                        old.copy_from_slice(&encoded.bytes);
                        record.offset
                    }
                    None => append(file, &encoded.bytes)? + 1,
                }
            }
        };
        let record = &mut self.index.images[number];
        record.offset = offset;
        record.alpha_marker = if record.alpha_length == 0 { 0 } else { offset + 2 * record.length };
        Ok(())
    }

    fn unpacked_bytes(&self) -> u32 {
        let internal = self.index.images[self.index.used()].iter().filter(|it| it.external == 0 && it.has_pixels());
        internal.map(Image::size).fold(0, |sum, (width, height)| sum.wrapping_add((2 * width * height) as u32))
    }
}

fn append(file: &mut Vec<u8>, bytes: &[u8]) -> Result<u32> {
    limits::check((file.len() + bytes.len()) as u64, limits::SPRITE_BYTES, "bytes of sprites")?;
    file.extend_from_slice(bytes);
    Ok((file.len() - bytes.len()) as u32)
}

fn cut_out<'a>(file: &'a [u8], record: &Image, name: &str) -> Result<Cow<'a, [u8]>> {
    let start = (record.offset as usize).saturating_sub(usize::from(record.external != 0));
    let (end, size) = (start + record.stored_length(), file.len());
    if start == end {
        return Ok(Cow::Borrowed(&[]));
    }
    if let Some(bytes) = file.get(start..end) {
        return Ok(bytes.into());
    }
    ensure!(start < size, "its offset {start} is past the end of {name}, which has {size} bytes");
    ensure!(end == size + MISSING_END_BYTES, "{name} is cut short: it has {size} bytes, and {end} are needed");
    Ok([&file[start..], &[0; MISSING_END_BYTES]].concat().into())
}
