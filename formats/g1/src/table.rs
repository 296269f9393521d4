//! The container: a header, the elements, and the data that they point into.

use std::borrow::Cow;

use parkforge_stream::codec::{Blob, List};
use parkforge_stream::{
    Codec, Context, Error, Layout, Length, Reader, Record, Ref, Result, Stream, Writer, ensure, limits, project,
};

use crate::{Element, Flags, Sprite};

/// The start of a table.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The number of elements.
    pub count: u32,
    /// The bytes of data after them.
    pub data_size: u32,
}

impl Header {
    /// Its stored size.
    pub const BYTES: usize = 8;
}

/// A table of sprites. Reading checks only the framing; each sprite is checked when it is used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImageTable {
    /// One for each sprite.
    pub elements: Vec<Element>,
    /// The bytes of all sprites.
    pub data: Vec<u8>,
}

impl Record for ImageTable {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            let header = s.framing("header", this.header())?;
            let (count, size) = (header.count as usize, header.data_size as usize);
            let length = |known| if S::NAMED { Length::Rest } else { Length::Known(known) };
            s.field("elements", |s| List(length(count)).stream(s, project!(this.elements)))?;
            s.field("data", |s| Blob(length(size)).stream(s, project!(this.data)))
        })
    }
}

impl ImageTable {
    /// Reads a G1 file. Like the game, it ignores bytes after the data.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (header, elements, rest) = split(bytes)?;
        Ok(Self { elements, data: rest[..data_size(header, rest)?].to_vec() })
    }

    /// [`ImageTable::read`], using the same memory for the data.
    pub fn from_vec(mut bytes: Vec<u8>) -> Result<Self> {
        let (header, elements, rest) = split(&bytes)?;
        let (start, size) = (bytes.len() - rest.len(), data_size(header, rest)?);
        bytes.truncate(start + size);
        bytes.drain(..start);
        Ok(Self { elements, data: bytes })
    }

    /// Joins RCT1's CSG1I.DAT and CSG1.DAT, whose zoom links count from the start of the file.
    pub fn from_csg(index: &[u8], data: Vec<u8>) -> Result<Self> {
        let length = index.len();
        ensure!(length.is_multiple_of(Element::BYTES), "{length} bytes are not a whole number of 16-byte elements");
        let mut elements = read_elements(&mut Reader::new(index, Layout::PACKED), length / Element::BYTES)?;
        for (index, element) in elements.iter_mut().enumerate() {
            if element.flags.has(Flags::HAS_ZOOM) {
                element.zoom = (index as u16).wrapping_sub(element.zoom);
            }
        }
        Ok(Self { elements, data })
    }

    /// The header that describes it.
    pub fn header(&self) -> Header {
        Header { count: self.elements.len() as u32, data_size: self.data.len() as u32 }
    }

    /// The G1 file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut out = Vec::with_capacity(Header::BYTES + Element::BYTES * self.len() + self.data.len());
        Writer::new(&mut out, Layout::PACKED).write(self)?;
        Ok(out)
    }

    /// Writes what [`ImageTable::to_bytes`] gives, without a copy of the data.
    pub fn write_to(&self, out: &mut impl std::io::Write) -> Result<()> {
        let mut front = Vec::new();
        let mut writer = Writer::new(&mut front, Layout::PACKED);
        writer.write(&self.header())?;
        self.elements.iter().try_for_each(|element| writer.write(element))?;
        out.write_all(&front)?;
        Ok(out.write_all(&self.data)?)
    }

    /// The number of sprites.
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// Whether it has no sprites.
    pub fn is_empty(&self) -> bool {
        self.elements.is_empty()
    }

    /// A sprite, borrowed, if there is one at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Sprite<'_>> {
        self.elements.get(index).map(|element| self.view(element))
    }

    /// [`ImageTable::get`], with an error for an index past the end.
    pub fn sprite(&self, index: usize) -> Result<Sprite<'_>> {
        self.get(index).ok_or_else(|| Error::new(format_args!("there is no sprite {index} among {}", self.len())))
    }

    /// All sprites, borrowed.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Sprite<'_>> {
        self.elements.iter().map(|element| self.view(element))
    }

    #[inline]
    fn view(&self, element: &Element) -> Sprite<'_> {
        Sprite { element: *element, data: Cow::Borrowed(self.data.get(element.offset as usize..).unwrap_or_default()) }
    }

    /// Adds a sprite: all the bytes of one that owns them, and those in use of one that is borrowed.
    pub fn push(&mut self, sprite: &Sprite) -> Result<()> {
        let bytes = match &sprite.data {
            Cow::Owned(bytes) => bytes,
            Cow::Borrowed(_) => sprite.bytes()?,
        };
        limits::check(self.len() as u64 + 1, limits::IMAGES, "images")?;
        limits::check((self.data.len() + bytes.len()) as u64, limits::SPRITE_BYTES, "bytes of sprites")?;
        self.elements.push(Element { offset: self.data.len() as u32, ..sprite.element });
        self.data.extend_from_slice(bytes);
        Ok(())
    }

    /// Checks that every sprite decodes, and that all together are within the limits. Errors name the sprite.
    pub fn validate(&self) -> Result<()> {
        let mut total = 0;
        self.iter().enumerate().try_for_each(|(index, sprite)| {
            let (width, height) = sprite.element.size();
            let mut check = || {
                let pixels = limits::check((width * height) as u64, limits::IMAGE_PIXELS, "pixels")?;
                let mut visited = 0;
                sprite.measure(&mut visited)?;
                total += pixels.max(visited) as u64;
                limits::check(total, limits::SPRITE_BYTES, "bytes of sprites").map(drop)
            };
            check().in_part(format_args!("sprite {index}"))
        })
    }

    /// The sprites that run past the end of the data. An error if finding them passes the limit on sprite data.
    pub fn cut_sprites(&self) -> Result<Vec<usize>> {
        let (mut visited, mut cut) = (0, Vec::new());
        for (index, sprite) in self.iter().enumerate() {
            cut.extend(sprite.measure(&mut visited).is_err().then_some(index));
            limits::check(visited as u64, limits::SPRITE_BYTES, "bytes of sprites")?;
        }
        Ok(cut)
    }
}

fn split(bytes: &[u8]) -> Result<(Header, Vec<Element>, &[u8])> {
    let mut reader = Reader::new(bytes, Layout::PACKED);
    let header: Header = reader.read()?;
    let elements = read_elements(&mut reader, header.count as usize)?;
    Ok((header, elements, reader.remaining()))
}

fn read_elements(reader: &mut Reader, count: usize) -> Result<Vec<Element>> {
    let room = reader.remaining().len() / Element::BYTES;
    ensure!(count <= room, "the sprite table claims {count} sprites, but has room for {room}");
    limits::check(count as u64, limits::IMAGES, "images")?;
    reader.read_with(List(Length::Known(count))).map_err(|error| error.in_field("elements"))
}

fn data_size(header: Header, rest: &[u8]) -> Result<usize> {
    let (size, left) = (header.data_size as usize, rest.len());
    ensure!(size <= left, "the sprite data is cut short: {left} of {size} bytes");
    Ok(size)
}
