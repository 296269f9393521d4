//! The front of a file: what it is, and which objects it needs and carries.

use std::path::Path;

use parkforge_sawyer::{Encoding, ObjectHeader, ObjectType, chunk};
use parkforge_stream::codec::{Blob, List, Plain, Present};
use parkforge_stream::{
    Context, Error, FixedText, Layout, Length, Reader, Record, Result, Writer, ensure, newtype, read, write,
};

use crate::source::{self, Checksum};
use crate::{Bytes, Money32};

newtype!(
    /// Whether a file is a game in progress or the start of one.
    pub struct FileKind(u8) { SAVE = 0, SCENARIO = 1 }
);

/// The first chunk.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub kind: FileKind,
    /// 0 from RCT2; RCT Classic sets bits.
    pub classic_flags: u8,
    /// Only in bytes: `Contents::packed` has the count.
    #[stream(when = !S::NAMED)]
    packed_count: u16,
    /// 120001, or 120002 from RCT Classic.
    pub version: u32,
    /// The build of the game.
    pub build: u32,
    pub unused_0c: Bytes<20>,
}

impl Header {
    const BYTES: usize = 32;
    /// The `classic_flags` of a file with more entity slots.
    const EXTENDED: u8 = 0x0F;

    /// The header that RCT2 writes.
    pub fn new(kind: FileKind) -> Self {
        Self { kind, version: 120_001, build: 0x31144, ..Self::default() }
    }

    /// Whether the file is a scenario.
    pub fn is_scenario(&self) -> bool {
        self.kind == FileKind::SCENARIO
    }

    /// The size of the entity table.
    pub fn entity_slots(&self) -> usize {
        Self::entity_slots_in(self.layout().version)
    }

    /// The layout of the file's [`State`](crate::State). Its version is the header's first two bytes.
    pub fn layout(&self) -> Layout {
        Layout::PACKED.version(u32::from_le_bytes([self.kind.0, self.classic_flags, 0, 0]))
    }

    pub(crate) fn is_save_in(version: u32) -> bool {
        version.to_le_bytes()[0] == FileKind::SAVE.0
    }

    pub(crate) fn entity_slots_in(version: u32) -> usize {
        if version.to_le_bytes()[1] == Self::EXTENDED { 15_000 } else { 10_000 }
    }

    /// Whether the bytes begin with the frame of a header's chunk, even if they end inside it.
    pub(crate) fn begins(bytes: &[u8]) -> bool {
        match *bytes {
            [0 | 3, length, 0, 0, 0, ..] => usize::from(length) == Self::BYTES,
            [1 | 2, 1..=66, 0, 0, 0, ..] => true,
            _ => false,
        }
    }
}

/// What the list of scenarios shows. Only scenarios have it.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct ScenarioInfo {
    pub editor_step: u8,
    pub category: u8,
    pub objective: u8,
    pub objective_year: u8,
    pub objective_money: Money32,
    pub objective_number: u16,
    pub unused_0a: Bytes<62>,
    pub name: FixedText<64>,
    pub details: FixedText<256>,
    /// The object that holds the translated name and details.
    pub text_object: ObjectHeader,
}

impl ScenarioInfo {
    const BYTES: usize = 408;
}

/// An object that the file carries.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct PackedObject {
    pub header: ObjectHeader,
    /// Still encoded, with its frame.
    #[stream(with = Blob(Length::Rest))]
    pub chunk: Vec<u8>,
}

impl PackedObject {
    /// Splits a DAT file. Bytes after its chunk are dropped.
    pub fn from_dat(dat: &[u8]) -> Result<Self> {
        Self::take(&mut Reader::new(dat, Layout::PACKED))
    }

    /// The object as a DAT file.
    pub fn to_dat(&self) -> Result<Vec<u8>> {
        write(self, Layout::PACKED)
    }

    fn take(reader: &mut Reader) -> Result<Self> {
        let header: ObjectHeader = reader.read()?;
        let start = reader.remaining();
        chunk::skip(reader).in_part(header)?;
        Ok(Self { header, chunk: start[..start.len() - reader.remaining().len()].to_vec() })
    }
}

/// The objects that the park uses: 721 slots, a fixed number for each type.
#[derive(Record, Clone, Debug, PartialEq, Eq)]
pub struct ObjectList(#[stream(with = List(Length::Known(ObjectList::SLOTS)))] Vec<ObjectHeader>);

impl ObjectList {
    const SLOTS: usize = 721;
    /// By type, in order of id.
    const GROUPS: [usize; 11] = [128, 252, 128, 128, 32, 16, 15, 19, 1, 1, 1];

    /// One type's slots, empty ones too. A slot's position is the number by which the park refers to it.
    pub fn slots(&self, object_type: ObjectType) -> &[ObjectHeader] {
        self.0.get(Self::range(object_type)).unwrap_or_default()
    }

    /// See [`ObjectList::slots`].
    pub fn slots_mut(&mut self, object_type: ObjectType) -> &mut [ObjectHeader] {
        self.0.get_mut(Self::range(object_type)).unwrap_or_default()
    }

    /// Each slot in use: its type, its position and its object.
    pub fn iter(&self) -> impl Iterator<Item = (ObjectType, usize, &ObjectHeader)> {
        let of = |kind| self.slots(kind).iter().enumerate().map(move |(slot, header)| (kind, slot, header));
        ObjectType::ALL.into_iter().flat_map(of).filter(|(_, _, header)| !header.is_empty())
    }

    fn range(object_type: ObjectType) -> std::ops::Range<usize> {
        let before = |groups| Self::GROUPS.iter().take(groups).sum();
        before(usize::from(object_type.id()))..before(usize::from(object_type.id()) + 1)
    }
}

impl Default for ObjectList {
    fn default() -> Self {
        Self(vec![ObjectHeader::NONE; Self::SLOTS])
    }
}

/// The front of a file.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub header: Header,
    /// Present exactly in scenarios.
    #[stream(when = this.header.is_scenario(), with = Present(Plain))]
    pub info: Option<ScenarioInfo>,
    pub packed: Vec<PackedObject>,
    pub objects: ObjectList,
}

impl Contents {
    /// Reads the front of a file and tests its checksum, without decoding the park. `file` is needed for a SEA.
    pub fn read(bytes: &[u8], file: impl AsRef<Path>) -> Result<Self> {
        source::open(bytes, file.as_ref(), Checksum::Verify, |reader| {
            let contents = Self::take(reader)?;
            for name in crate::save::park_chunks(&contents.header) {
                chunk::skip(reader).in_part(name)?;
            }
            Ok(contents)
        })
    }

    pub(crate) fn take(reader: &mut Reader) -> Result<Self> {
        let mut header: Header = record(reader, Header::BYTES).in_part("header")?;
        Self::check(&header)?;
        let info = header.is_scenario().then(|| record(reader, ScenarioInfo::BYTES).in_part("scenario info"));
        let info = info.transpose()?;
        let count = std::mem::take(&mut header.packed_count);
        let packed = |number| PackedObject::take(reader).in_part(format_args!("packed object {number} of {count}"));
        let packed = (1..=count).map(packed).collect::<Result<_>>()?;
        let objects = record(reader, ObjectList::SLOTS * ObjectHeader::BYTES).in_part("object list")?;
        Ok(Self { header, info, packed, objects })
    }

    pub(crate) fn put(&self, out: &mut Vec<u8>) -> Result<()> {
        Self::check(&self.header)?;
        ensure!(self.info.is_some() == self.header.is_scenario(), "only a scenario has info, and it must have it");
        let packed_count = self.packed.len().try_into().map_err(|_| Error::new("too many packed objects"))?;
        chunk::write(out, Encoding::Rotate, &write(&Header { packed_count, ..self.header.clone() }, Layout::PACKED)?)?;
        if let Some(info) = &self.info {
            chunk::write(out, Encoding::Rotate, &write(info, Layout::PACKED)?)?;
        }
        for object in &self.packed {
            let mut frame = Reader::new(&object.chunk, Layout::PACKED);
            chunk::skip(&mut frame).and_then(|_| frame.finish()).in_part(format_args!("packed {}", object.header))?;
            Writer::new(out, Layout::PACKED).write(object)?;
        }
        chunk::write(out, Encoding::Rotate, &write(&self.objects, Layout::PACKED).in_part("object list")?)
    }

    fn check(header: &Header) -> Result<()> {
        ensure!(header.kind.name().is_some(), "header: kind {} is neither a save (0) nor a scenario (1)", header.kind);
        Ok(())
    }
}

/// The next chunk as one record. The game cuts a chunk to its size or fills it with zeros.
pub(crate) fn record<T: Record + Default>(reader: &mut Reader, size: usize) -> Result<T> {
    let mut data = chunk::read(reader)?.data;
    data.resize(size, 0);
    read(&data, Layout::PACKED)
}
