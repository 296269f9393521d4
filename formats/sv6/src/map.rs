//! The map: the elements of 256 x 256 tiles, one after another.

use parkforge_stream::codec::{Blob, List, Via};
use parkforge_stream::{Codec, Length, Record, Ref, Result, Stream, project};

use crate::Element;

/// Tiles along each side of the stored map, whatever the park's size.
pub const MAP_SIDE: usize = 256;

/// The decoded map chunk. Whatever follows the last tile is stale, and kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map(Vec<u8>);

impl Map {
    /// A map from its decoded chunk.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }

    /// A map from each tile's elements, x fastest. Sets the flag that ends each tile.
    pub fn from_tiles<T: AsRef<[Element]>>(tiles: impl IntoIterator<Item = T>) -> Self {
        let mut bytes = Vec::new();
        for tile in tiles {
            let mut elements = tile.as_ref().iter().peekable();
            while let Some(element) = elements.next() {
                bytes.extend(element.with_last(elements.peek().is_none()).0);
            }
        }
        Self(bytes)
    }

    /// The decoded chunk.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Each tile's elements, x fastest. A damaged map has too few tiles.
    pub fn tiles(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Element> + Clone> {
        self.raw_tiles().map(|tile| tile.iter().copied().map(Element))
    }

    fn raw_tiles(&self) -> impl Iterator<Item = &[[u8; Element::BYTES]]> {
        let ends = |element: &[u8; Element::BYTES]| Element(*element).is_last();
        let tiles = self.0.as_chunks().0.split_inclusive(ends);
        tiles.take(MAP_SIDE * MAP_SIDE).filter(move |tile| tile.last().is_some_and(ends))
    }

    fn split(&self) -> Result<Rows> {
        let tiles: Vec<_> = self.raw_tiles().map(|tile| Tile(tile.as_flattened().to_vec())).collect();
        let used: usize = tiles.iter().map(|tile| tile.0.len()).sum();
        let rows = tiles.chunks(MAP_SIDE).map(|row| Row(row.to_vec())).collect();
        Ok(Rows { rows, stale: self.0[used..].to_vec() })
    }

    fn join(parts: Rows) -> Result<Self> {
        let tiles = parts.rows.into_iter().flat_map(|row| row.0);
        Ok(Self(tiles.flat_map(|tile| tile.0).chain(parts.stale).collect()))
    }
}

/// The form in dumps, where a difference should name its tile: `rows[y][x]`.
#[derive(Record, Default)]
struct Rows {
    rows: Vec<Row>,
    #[stream(with = Blob(Length::U32))]
    stale: Vec<u8>,
}

#[derive(Record, Default)]
struct Row(#[stream(with = List(Length::U32))] Vec<Tile>);

#[derive(Record, Default, Clone)]
struct Tile(#[stream(with = Blob(Length::U32))] Vec<u8>);

impl Record for Map {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        if S::NAMED { Via(Self::split, Self::join).stream(s, this) } else { s.blob(project!(this.0), Length::U32) }
    }
}
