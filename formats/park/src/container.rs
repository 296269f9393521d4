//! A .park as a header and chunks, for work that leaves most chunks alone. It reads versions newer than we know.

mod checksum;
mod compress;
mod data;

use std::io::Read;

use parkforge_stream::codec::List;
use parkforge_stream::{
    Context, Error, Layout, Length, Raw, Reader, Record, Result, Text, Writer, ensure, limits, newtype,
};

pub use self::data::ChunkData;
pub(crate) use self::data::{Piece, TILES_HEADER_BYTES};
use crate::{ObjectLists, PackedObject, Scenario};

const MAGIC: &[u8; 4] = b"PARK";
/// The game writes 18.
const MOST_CHUNKS: usize = 4096;

newtype!(
    /// What a chunk holds.
    pub struct ChunkId(u32) {
        AUTHORING = 1, OBJECTS = 2, SCENARIO = 3, GENERAL = 4, CLIMATE = 5, BUSINESS = 6, RESEARCH = 8, NEWS = 9,
        VIEW = 32, MAP = 48, ENTITIES = 49, RIDES = 50, BANNERS = 51, CHEATS = 54, RESTRICTIONS = 55,
        PLUGIN_STORAGE = 56, PREVIEW = 57, PACKED = 128,
    }
);

impl ChunkId {
    /// How errors name the chunk.
    pub(crate) fn label(self) -> String {
        format!("chunk {:#04x} ({})", self.0, self.name().unwrap_or("unknown").to_lowercase())
    }
}

/// How the payload is stored.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Compression {
    /// As it is.
    None,
    /// Read by every release.
    Gzip,
    /// Read from format 57 on.
    #[default]
    Zstd,
}

/// One part of the payload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    pub id: ChunkId,
    pub data: ChunkData,
}

/// A .park whose chunks are not parsed until they are asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Container {
    /// The format that the chunks are in.
    pub version: u32,
    /// The oldest format whose game may try to load it.
    pub min_version: u32,
    pub compression: Compression,
    /// The end of the header, which the game leaves zero.
    pub reserved: Raw<20>,
    /// In stored order. Of several with one id, the first counts.
    pub chunks: Vec<Chunk>,
}

#[derive(Record, Default)]
struct Header {
    magic: Raw<4>,
    version: u32,
    min_version: u32,
    chunk_count: u32,
    payload_bytes: u64,
    compression: Compression,
    stored_bytes: u64,
    checksum: u64,
    reserved: Raw<20>,
    #[stream(with = List(Length::Known(limits::check(this.chunk_count.into(), MOST_CHUNKS, "chunks")?)))]
    chunks: Vec<Extent>,
}

#[derive(Record, Clone, Copy, Default)]
struct Extent {
    id: ChunkId,
    offset: u64,
    length: u64,
}

impl Container {
    /// Whether these bytes start as a .park does.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Unpacks a file and checks its checksum.
    pub fn read(file: &[u8]) -> Result<Self> {
        ensure!(Self::recognises(file), "not a .park file");
        let mut reader = Reader::new(file, Layout::WIDENED);
        let header: Header = reader.read().in_part("header")?;
        limits::check(header.payload_bytes, limits::PARK_PAYLOAD_BYTES, "bytes of payload")?;
        let stored = reader.take(header.stored_bytes.try_into().unwrap_or(usize::MAX)).in_part("payload")?;
        let (chunks, checksum) = match header.compression {
            Compression::None => split(&header, stored),
            Compression::Gzip => split(&header, flate2::bufread::GzDecoder::new(stored)),
            Compression::Zstd => split(&header, zstd::Decoder::with_buffer(stored)?),
        }?;
        // Early builds of format 0 stored a SHA-1 here.
        ensure!(checksum == header.checksum || header.version == 0, "the payload does not match its checksum");
        let Header { version, min_version, compression, reserved, .. } = header;
        Ok(Self { version, min_version, compression, reserved, chunks })
    }

    /// The file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut payload_bytes = 0;
        let extent = |chunk: &Chunk| {
            let (offset, length) = (payload_bytes, chunk.data.len() as u64);
            payload_bytes += length;
            Extent { id: chunk.id, offset, length }
        };
        let chunks: Vec<_> = self.chunks.iter().map(extent).collect();
        limits::check(payload_bytes, limits::PARK_PAYLOAD_BYTES, "bytes of payload")?;
        let pieces: Vec<_> = self.chunks.iter().flat_map(|chunk| chunk.data.pieces_from(0)).collect();
        let mut stored = Vec::new();
        compress::compress(&pieces, self.compression, &mut stored)?;
        let header = Header {
            magic: Raw(*MAGIC),
            version: self.version,
            min_version: self.min_version,
            chunk_count: chunks.len() as u32,
            payload_bytes,
            compression: self.compression,
            stored_bytes: stored.len() as u64,
            checksum: checksum::checksum(pieces.into_iter()),
            reserved: self.reserved,
            chunks,
        };
        let mut file = parkforge_stream::write(&header, Layout::WIDENED)?;
        file.append(&mut stored);
        Ok(file)
    }

    /// The first chunk with an id.
    pub fn chunk(&self, id: ChunkId) -> Option<&ChunkData> {
        self.chunks.iter().find(|chunk| chunk.id == id).map(|chunk| &chunk.data)
    }

    /// Replaces the first chunk with an id, or adds one at the end.
    pub fn set_chunk(&mut self, id: ChunkId, data: impl Into<ChunkData>) {
        match self.chunks.iter_mut().find(|chunk| chunk.id == id) {
            Some(chunk) => chunk.data = data.into(),
            None => self.chunks.push(Chunk { id, data: data.into() }),
        }
    }

    /// The record at the start of a chunk, and the bytes after it. An absent chunk gives the default.
    fn record<T: Record + Default>(&self, id: ChunkId) -> Result<(T, Vec<u8>)> {
        let Some(bytes) = self.chunk(id).map(ChunkData::to_bytes) else { return Ok(Default::default()) };
        let mut reader = Reader::new(&bytes, Layout::WIDENED.version(self.version));
        let record = reader.read().map_err(|error| error.in_part(id.label()))?;
        Ok((record, reader.remaining().to_vec()))
    }

    /// Replaces the record at the start of a chunk, and keeps the bytes after it.
    fn set_record<T: Record + Default>(&mut self, id: ChunkId, record: &T) -> Result<()> {
        let (mut bytes, extra) = (Vec::new(), self.record::<T>(id)?.1);
        Writer::new(&mut bytes, Layout::WIDENED.version(self.version)).write(record).in_part(id.label())?;
        bytes.extend(extra);
        self.set_chunk(id, bytes);
        Ok(())
    }

    /// The objects that the park needs.
    pub fn objects(&self) -> Result<ObjectLists> {
        Ok(self.record(ChunkId::OBJECTS)?.0)
    }

    /// The objects that the park carries.
    pub fn packed(&self) -> Result<Vec<PackedObject>> {
        Ok(self.record(ChunkId::PACKED)?.0)
    }

    /// Replaces the packed objects. With none, the chunk goes.
    pub fn set_packed(&mut self, packed: Vec<PackedObject>) -> Result<()> {
        if packed.is_empty() {
            self.chunks.retain(|chunk| chunk.id != ChunkId::PACKED);
            return Ok(());
        }
        self.set_record(ChunkId::PACKED, &packed)
    }

    /// The scenario's texts and goal.
    pub fn scenario(&self) -> Result<Scenario> {
        Ok(self.record(ChunkId::SCENARIO)?.0)
    }

    /// Replaces the scenario's file name.
    pub fn set_scenario_file_name(&mut self, file_name: Text) -> Result<()> {
        self.set_record(ChunkId::SCENARIO, &Scenario { file_name, ..self.scenario()? })
    }
}

/// Cuts the payload into chunks as it is decompressed, and gives its checksum.
fn split(header: &Header, mut payload: impl Read) -> Result<(Vec<Chunk>, u64)> {
    let mut order: Vec<usize> = (0..header.chunks.len()).collect();
    order.sort_by_key(|&index| (header.chunks[index].offset, header.chunks[index].length));
    // Each part of the payload, with its place in the table unless it lies between chunks.
    let (mut parts, mut position) = (Vec::new(), 0);
    for index in order {
        let Extent { id, offset, length } = header.chunks[index];
        let fits = offset >= position && offset.checked_add(length).is_some_and(|end| end <= header.payload_bytes);
        if !fits {
            let cause = format!("its {length} bytes at {offset} overlap another chunk or the end of the payload");
            return Err(Error::new(cause).in_part(id.label()));
        }
        parts.push((None, read_part(&mut payload, offset - position, false).in_part("payload")?));
        parts.push((Some(index), read_part(&mut payload, length, id == ChunkId::MAP).in_part(id.label())?));
        position = offset + length;
    }
    parts.push((None, read_part(&mut payload, header.payload_bytes - position, false).in_part("payload")?));
    let surplus = payload.read(&mut [0]).in_part("payload")?;
    ensure!(surplus == 0, "the payload is longer than the {} bytes that the header gives", header.payload_bytes);
    let checksum = checksum::checksum(parts.iter().flat_map(|(_, data)| data.pieces_from(0)));
    parts.sort_by_key(|(index, _)| *index);
    let chunks = parts.into_iter().filter_map(|(index, data)| Some(Chunk { id: header.chunks[index?].id, data }));
    Ok((chunks.collect(), checksum))
}

fn read_part(payload: &mut impl Read, length: u64, tiles: bool) -> Result<ChunkData> {
    /// A length can lie, so no more than this is reserved on its word.
    const TRUSTED_BYTES: u64 = 16 << 20;
    let cannot = |error| Error::new(format_args!("cannot be unpacked: {error}"));
    let data = if tiles {
        ChunkData::read_tiles(payload, length as usize).map_err(cannot)?
    } else {
        let mut bytes = Vec::with_capacity(length.min(TRUSTED_BYTES) as usize);
        payload.take(length).read_to_end(&mut bytes).map_err(cannot)?;
        bytes.into()
    };
    ensure!(data.len() as u64 == length, "cut short: {length} bytes are needed and {} are left", data.len());
    Ok(data)
}
