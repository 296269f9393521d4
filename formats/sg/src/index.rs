//! The .sg2 or .sg3 file.

use std::ops::Range;

use encoding_rs::WINDOWS_1252;
use parkforge_stream::codec::Blob;
use parkforge_stream::{
    Codec, Error, FixedText, Layout, Length, Reader, Record, Ref, Result, Stream, ensure, field, limits, project,
};

use crate::{Header, Image, Sheet, Version};

/// How many groups an index has room for.
pub const GROUP_SLOTS: usize = 300;
/// The name of a group. Stale bytes often follow its end.
pub type GroupName = FixedText<48>;

const HEADER_AND_GROUPS_BYTES: usize = 80 + 2 * GROUP_SLOTS;
const SHEET_BYTES: usize = 200;
const NAMES_BYTES: usize = GROUP_SLOTS * size_of::<GroupName>();
/// What the size marker holds before version 0xD6.
const USUAL_SIZE_MARKER: u32 = 74_480;

/// How much of the usual layout a file has. Some end before the header says that they should.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    /// Image records stored, in use or not.
    pub slots: u32,
    /// Whether the names of the groups follow them.
    pub has_names: bool,
}

/// An index. Each table leaves out the all-zero slots at its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Index {
    /// Its version and counts.
    pub header: Header,
    /// Which tables the file has room for.
    pub extent: Extent,
    /// The first record of each group, or 0.
    pub group_starts: Vec<u16>,
    /// The sheets.
    pub sheets: Vec<Sheet>,
    /// The image records, from the unused record 0 on. See [`Index::used`].
    pub images: Vec<Image>,
    /// The name of each group.
    pub group_names: Vec<GroupName>,
    /// Whatever follows the tables.
    pub tail: Vec<u8>,
}

/// A group of records, which the games address by its slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Its place in the table.
    pub slot: usize,
    /// Its name, or nothing.
    pub name: String,
    /// From its first record to the next group's.
    pub records: Range<usize>,
}

/// A table of so many slots, held without the unused ones at its end but with at least `keep`.
struct Slots {
    stored: usize,
    keep: usize,
}

impl<T: Record + Default + PartialEq> Codec<Vec<T>> for Slots {
    fn stream<S: Stream>(&self, s: &mut S, mut items: Ref<S, Vec<T>>) -> Result<()> {
        let filling = items.target().is_some();
        let length = if filling { self.stored } else { items.len() };
        s.list(items.reborrow(), if S::NAMED { Length::Rest } else { Length::Known(length) }, T::stream)?;
        ensure!(items.len() <= self.stored, "{} entries do not fit in {} slots", items.len(), self.stored);
        let mut unused = T::default();
        if let Some(items) = items.target() {
            let used = parkforge_stream::trim_end(items, &unused).len();
            ensure!(self.keep <= self.stored, "{} entries do not fit in {} slots", self.keep, self.stored);
            items.resize_with(used.max(self.keep), T::default);
        } else if !S::NAMED {
            (items.len()..self.stored).try_for_each(|_| T::stream(s, Ref::local(&mut unused)))?;
        }
        Ok(())
    }
}

impl Record for Index {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            field!(s, this.header)?;
            if S::NAMED {
                field!(s, this.extent)?;
            }
            let (Header { version, images, .. }, Extent { slots, has_names }) = (this.header, this.extent);
            ensure!(version.name().is_some(), "version {:#X} is not one of an SG2 or SG3 index", version.0);
            let slots = limits::check(slots.into(), limits::IMAGES, "image records")?;
            let table = |stored| Slots { stored, keep: 0 };
            s.field("group_starts", |s| table(GROUP_SLOTS).stream(s, project!(this.group_starts)))?;
            s.field("sheets", |s| table(version.sheet_slots()).stream(s, project!(this.sheets)))?;
            s.with_layout(Layout::PACKED.version(version.0), |s| {
                let table = Slots { stored: slots, keep: images as usize + 1 };
                s.field("images", |s| table.stream(s, project!(this.images)))
            })?;
            let names = table(if has_names { GROUP_SLOTS } else { 0 });
            s.field("group_names", |s| names.stream(s, project!(this.group_names)))?;
            s.field("tail", |s| Blob(Length::Rest).stream(s, project!(this.tail)))
        })
    }
}

impl Index {
    /// An index of no images, as large as the games' own.
    pub fn new(version: Version) -> Result<Self> {
        ensure!(version.name().is_some(), "version {:#X} is not one of an SG2 or SG3 index", version.0);
        let header = Header { version, size_marker: USUAL_SIZE_MARKER, ..Header::default() };
        let extent = Extent { slots: 0, has_names: version >= Version::PHARAOH };
        let mut index = Self { header, extent, images: vec![Image::default()], ..Self::default() };
        index.set_slots(match version {
            Version::DEMO => 8_000,
            Version::ALPHA => 13_000,
            _ => 10_000,
        });
        Ok(index)
    }

    /// Reads an index of any version.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let header: Header = Reader::new(bytes, Layout::PACKED).read().map_err(|error| error.in_field("header"))?;
        let size = header.version.image_bytes();
        let room = bytes.len().saturating_sub(images_start(header.version));
        let slots = (room / size).min(header.slots.max(header.images.saturating_add(1)) as usize);
        if header.version.name().is_some() {
            let count = header.images;
            ensure!(slots > count as usize, "the index is cut short: it has {count} images, but room for {slots}");
        }
        let extent = Extent { slots: slots as u32, has_names: room - slots * size >= NAMES_BYTES };
        let mut index = Self { extent, ..Self::default() };
        Self::stream(&mut Reader::new(bytes, Layout::PACKED), Ref::local(&mut index))?;
        Ok(index)
    }

    /// The file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        parkforge_stream::write(self, Layout::PACKED)
    }

    /// Makes room for this many records.
    pub fn set_slots(&mut self, slots: u32) {
        (self.header.slots, self.extent.slots) = (slots, slots);
        let version = self.header.version;
        if version >= Version::ALPHA || version == Version::PHARAOH && self.header.size_marker != USUAL_SIZE_MARKER {
            let names = if self.extent.has_names { NAMES_BYTES } else { 0 };
            let size = images_start(version) + slots as usize * version.image_bytes() + names + self.tail.len();
            self.header.size_marker = size as u32;
        }
    }

    /// The numbers of the records in use.
    pub fn used(&self) -> Range<usize> {
        1..self.images.len().min(self.header.images as usize + 1)
    }

    /// A record in use.
    pub fn image(&self, number: usize) -> Result<&Image> {
        let last = self.header.images;
        ensure!(self.used().contains(&number), "there is no image {number}; the images are 1 to {last}");
        Ok(&self.images[number])
    }

    /// The record whose pixels `number` shows: itself, or the one that it mirrors.
    pub fn origin(&self, number: usize) -> Result<usize> {
        let link = self.image(number)?.mirror;
        let origin = number.checked_add_signed(link as isize).filter(|origin| self.used().contains(origin));
        let origin = origin.ok_or_else(|| Error::new(format_args!("its mirror link {link} leads to no image")))?;
        ensure!(self.images[origin].mirror == 0, "it mirrors image {origin}, which is a mirror too");
        Ok(origin)
    }

    /// The groups that have records, in the order of those. Several slots may name the same records.
    pub fn groups(&self) -> Vec<Group> {
        let starts = self.group_starts.iter().map(|&start| usize::from(start)).zip(0..);
        let mut starts: Vec<(usize, usize)> = starts.filter(|(start, _)| self.used().contains(start)).collect();
        starts.sort_unstable();
        let group = |&(start, slot): &(usize, usize)| {
            let end = starts.iter().map(|next| next.0).find(|&next| next > start).unwrap_or(self.used().end);
            let name = self.group_names.get(slot).map(decode_name).unwrap_or_default();
            Group { slot, name, records: start..end }
        };
        starts.iter().map(group).collect()
    }

    /// The name of the .555 that holds an external record's bytes.
    pub fn external_name(&self, number: usize) -> Result<String> {
        let holds = |sheet: &&Sheet| sheet.first != 0 && (sheet.first..=sheet.last).contains(&(number as u32));
        let own = usize::from(self.image(number)?.sheet);
        let mut sheets = self.sheets.iter().take(self.header.sheets as usize);
        let sheet = self.sheets.get(own).filter(holds).or_else(|| sheets.find(holds)).or(self.sheets.get(own));
        let name = sheet.map(|sheet| decode_name(&sheet.name)).unwrap_or_default();
        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
        ensure!(!stem.is_empty(), "it is external, but its sheet {own} has no name");
        let is_path = stem.contains(|letter: char| letter.is_control() || r"/\:".contains(letter));
        ensure!(!is_path, "the name of its sheet, {name:?}, is not a plain file name");
        Ok(format!("{stem}.555"))
    }
}

fn images_start(version: Version) -> usize {
    HEADER_AND_GROUPS_BYTES + SHEET_BYTES * version.sheet_slots()
}

/// The text of a name field.
pub fn decode_name<const N: usize>(name: &FixedText<N>) -> String {
    WINDOWS_1252.decode_without_bom_handling(name.bytes()).0.into_owned()
}

/// A name field. Fails if the text is too long or not in the games' character set.
pub fn encode_name<const N: usize>(name: &str) -> Result<FixedText<N>> {
    let (bytes, _, foreign) = WINDOWS_1252.encode(name);
    ensure!(!foreign, "the name {name:?} has letters that Windows-1252 has not");
    ensure!(bytes.len() < N, "the name {name:?} is longer than {} letters", N - 1);
    FixedText::new(&bytes)
}
