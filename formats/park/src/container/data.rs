//! The bytes of a chunk, with long runs of one tile element held only once.

use std::borrow::Cow;
use std::io::Read;

/// The size of what a run repeats: a tile element.
pub(crate) const UNIT: usize = 16;
/// The map's size and the count of elements, which stand before the elements.
pub(crate) const TILES_HEADER_BYTES: usize = 12;
/// A shorter run is not worth its bookkeeping.
const SHORTEST_RUN: usize = 32;

/// The bytes of a chunk. The 16 MB of filler in a tiles chunk take next to no room.
#[derive(Clone, Debug, Default)]
pub struct ChunkData {
    bytes: Vec<u8>,
    runs: Vec<Run>,
}

/// The unit that ends at `at` follows itself `times` more times.
#[derive(Clone, Copy, Debug)]
struct Run {
    at: usize,
    times: usize,
}

/// A stretch of a chunk.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Bytes(&'a [u8]),
    /// Copies of the unit that came just before.
    Repeat(&'a [u8; UNIT], usize),
}

impl From<Vec<u8>> for ChunkData {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, runs: Vec::new() }
    }
}

impl ChunkData {
    /// The number of bytes.
    pub fn len(&self) -> usize {
        self.bytes.len() + self.runs.iter().map(|run| run.times * UNIT).sum::<usize>()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// All the bytes. This costs nothing, except for the tiles chunk.
    pub fn to_bytes(&self) -> Cow<'_, [u8]> {
        if self.runs.is_empty() {
            return Cow::Borrowed(&self.bytes);
        }
        let mut bytes = Vec::with_capacity(self.len());
        for piece in self.pieces_from(0) {
            match piece {
                Piece::Bytes(piece) => bytes.extend_from_slice(piece),
                Piece::Repeat(unit, times) => bytes.extend_from_slice(&unit.repeat(times)),
            }
        }
        Cow::Owned(bytes)
    }

    /// The bytes before the first run.
    pub(crate) fn start(&self) -> &[u8] {
        &self.bytes[..self.runs.first().map_or(self.bytes.len(), |run| run.at)]
    }

    /// The pieces from an offset within [`Self::start`].
    pub(crate) fn pieces_from(&self, mut start: usize) -> impl Iterator<Item = Piece<'_>> {
        let end = Run { at: self.bytes.len(), times: 0 };
        self.runs.iter().copied().chain([end]).flat_map(move |run| {
            let bytes = &self.bytes[std::mem::replace(&mut start, run.at)..run.at];
            let unit = self.bytes[..run.at].last_chunk().filter(|_| run.times > 0);
            std::iter::once(Piece::Bytes(bytes)).chain(unit.map(|unit| Piece::Repeat(unit, run.times)))
        })
    }

    #[inline]
    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub(crate) fn overwrite_start(&mut self, bytes: &[u8]) {
        self.bytes[..bytes.len()].copy_from_slice(bytes);
    }

    /// Appends `times` copies of `unit`.
    #[inline]
    pub(crate) fn repeat(&mut self, unit: &[u8; UNIT], times: usize) {
        match self.runs.last_mut() {
            Some(run) if run.at == self.bytes.len() && self.bytes.ends_with(unit) => run.times += times,
            _ if times < SHORTEST_RUN => (0..times).for_each(|_| self.extend(unit)),
            _ => {
                self.extend(unit);
                self.runs.push(Run { at: self.bytes.len(), times: times - 1 });
            }
        }
    }

    /// Reads `len` bytes of a tiles chunk, or as many as there are, without ever holding its runs.
    pub(crate) fn read_tiles(source: &mut impl Read, len: usize) -> std::io::Result<Self> {
        const BUFFER: usize = 4096 * UNIT;
        let mut source = source.take(len as u64);
        let (mut data, mut buffer) = (Self::default(), vec![0; BUFFER]);
        source.by_ref().take(TILES_HEADER_BYTES as u64).read_to_end(&mut data.bytes)?;
        while source.limit() > 0 {
            let buffer = &mut buffer[..BUFFER.min(source.limit() as usize)];
            source.read_exact(buffer)?;
            let (mut units, rest) = buffer.as_chunks::<UNIT>();
            while let Some(first) = units.first() {
                let times = units.iter().take_while(|unit| *unit == first).count();
                data.repeat(first, times);
                units = &units[times..];
            }
            data.extend(rest);
        }
        Ok(data)
    }
}

impl PartialEq for ChunkData {
    fn eq(&self, other: &Self) -> bool {
        self.to_bytes() == other.to_bytes()
    }
}

impl Eq for ChunkData {}
