//! The map as a file stores it, and as a record.

use parkforge_stream::codec::{Blob, List};
use parkforge_stream::{Codec, Layout, Length, Reader, Record, Ref, Result, Stream, bail, ensure, limits, write};

use super::{Element, Map, Span, Surface};
use crate::TileXy;
use crate::container::{ChunkData, Piece, TILES_HEADER_BYTES};

const SIDE: usize = Map::LARGEST as usize;

/// Equal elements outside the map. Unlike those inside, they keep the flag that ends a tile.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Run {
    pub element: Element,
    count: u32,
}

impl Run {
    pub fn all_outside(size: TileXy) -> Vec<Self> {
        let count = (Map::LARGEST * Map::LARGEST - size.x * size.y) as u32;
        (count > 0).then(|| Self { element: Map::filler().ending_tile(true), count }).into_iter().collect()
    }
}

fn check_size(size: TileXy) -> Result<()> {
    let sides = 0..=Map::LARGEST;
    if !sides.contains(&size.x) || !sides.contains(&size.y) {
        let cause = format!("a map of {} x {} tiles, where {SIDE} x {SIDE} is the most", size.x, size.y);
        return Err(parkforge_stream::Error::new(cause).in_field("size"));
    }
    Ok(())
}

/// Sorts a file's elements into those inside the map and those outside.
struct Builder {
    map: Map,
    /// The tile that the next element belongs to.
    x: usize,
    y: usize,
    tile_start: usize,
}

impl Builder {
    #[inline]
    fn push(&mut self, element: Element, mut count: usize) {
        let (width, height) = (self.map.size.x as usize, self.map.size.y as usize);
        while count > 0 && !(self.x < width && self.y < height) {
            let taken = if element.ends_tile() { count.min(SIDE - self.x) } else { count };
            match self.map.outside.last_mut() {
                Some(run) if run.element == element => run.count += taken as u32,
                _ => self.map.outside.push(Run { element, count: taken as u32 }),
            }
            self.advance(if element.ends_tile() { taken } else { 0 });
            count -= taken;
        }
        while count > 0 && self.x < width && self.y < height {
            self.map.elements.push(element.ending_tile(false));
            if element.ends_tile() {
                let start = std::mem::replace(&mut self.tile_start, self.map.elements.len());
                self.map.spans.push(Span::new(start..self.tile_start));
                self.advance(1);
            }
            count -= 1;
        }
        if count > 0 {
            // At most once for each row.
            self.push(element, count);
        }
    }

    #[inline]
    fn advance(&mut self, tiles: usize) {
        self.x += tiles;
        if self.x == SIDE {
            (self.x, self.y) = (0, self.y + 1);
        }
    }
}

impl Map {
    /// Reads the tiles chunk. Also gives the bytes that follow the elements.
    pub(crate) fn from_chunk(data: &ChunkData) -> Result<(Self, Vec<u8>)> {
        let mut header = Reader::new(data.start(), Layout::WIDENED);
        let (size, count): (TileXy, u32) = (header.read()?, header.read()?);
        check_size(size)?;
        let (mut left, present) = (count as usize, (data.len() - TILES_HEADER_BYTES) / Element::BYTES);
        if left > present {
            bail!("a count of {count} elements, but only {present} follow");
        }
        let tiles = (size.x * size.y) as usize;
        let elements = Vec::with_capacity(left.saturating_sub(SIDE * SIDE - tiles));
        let map = Self { size, spans: Vec::with_capacity(tiles), elements, ..Self::default() };
        let (mut builder, mut extra) = (Builder { map, x: 0, y: 0, tile_start: 0 }, Vec::new());
        for piece in data.pieces_from(TILES_HEADER_BYTES) {
            match piece {
                Piece::Bytes(bytes) => {
                    let (used, rest) = bytes.split_at(bytes.len().min(left * Element::BYTES));
                    used.as_chunks().0.iter().for_each(|element| builder.push(Element(*element), 1));
                    left -= used.len() / Element::BYTES;
                    extra.extend_from_slice(rest);
                }
                Piece::Repeat(unit, times) => {
                    let used = times.min(left);
                    builder.push(Element(*unit), used);
                    left -= used;
                    extra.extend(std::iter::repeat_n(unit, times - used).flatten());
                }
            }
        }
        ensure!(builder.y >= SIDE, "the {count} elements end at tile ({}, {})", builder.x, builder.y);
        Ok((builder.map, extra))
    }

    /// Writes the tiles chunk.
    pub(crate) fn to_chunk(&self) -> Result<ChunkData> {
        let width = self.size.x as usize;
        let mut data = ChunkData::from(Vec::with_capacity((self.elements.len() + 2 * SIDE) * Element::BYTES));
        data.extend(&[0; TILES_HEADER_BYTES]);
        let mut runs = self.outside.iter().copied();
        let mut run = Run::default();
        for y in 0..SIDE {
            let row = self.spans.get(y * width..(y + 1) * width).unwrap_or_default();
            for span in row {
                let ground = Surface::flat(Self::GROUND_HEIGHT).into();
                let (last, others) = self.elements[span.range()].split_last().unwrap_or((&ground, &[]));
                others.iter().for_each(|element| data.extend(&element.ending_tile(false).0));
                data.extend(&last.ending_tile(true).0);
            }
            let mut tiles = (SIDE - row.len()) as u32;
            while tiles > 0 {
                if run.count == 0 {
                    run = runs.next().unwrap_or(Run { element: Self::filler().ending_tile(true), count: tiles });
                }
                let taken = if run.element.ends_tile() { run.count.min(tiles) } else { run.count };
                data.repeat(&run.element.0, taken as usize);
                run.count -= taken;
                tiles -= if run.element.ends_tile() { taken } else { 0 };
            }
        }
        std::iter::once(run).chain(runs).for_each(|run| data.repeat(&run.element.0, run.count as usize));
        let bytes = limits::check(data.len() as u64, limits::PARK_PAYLOAD_BYTES, "bytes of tiles")?;
        let count = (bytes - TILES_HEADER_BYTES) / Element::BYTES;
        data.overwrite_start(&write(&[self.size.x, self.size.y, count as i32], Layout::WIDENED)?);
        Ok(data)
    }
}

/// One tile of a dump.
#[derive(Record, Default)]
struct Tile {
    x: i32,
    y: i32,
    elements: Vec<Element>,
}

impl Map {
    fn stream_named_tiles<S: Stream>(s: &mut S, this: &mut Ref<S, Self>, size: TileXy) -> Result<()> {
        let tile = |(place, elements): (TileXy, &[Element])| Tile { x: place.x, y: place.y, elements: elements.into() };
        let mut tiles: Vec<Tile> = this.tiles().map(tile).collect();
        List(Length::U32).stream(s, Ref::local(&mut tiles))?;
        let Some(map) = this.target() else { return Ok(()) };
        *map = Self::from_fn(size, |_, _| ());
        for (index, tile) in tiles.iter().enumerate() {
            let place = TileXy::new(tile.x, tile.y);
            if !map.tile(place).is_empty() || !map.set_tile(place, &tile.elements) {
                return Err(s.error(format_args!("tile {place} is outside the map, or given twice")).in_item(index));
            }
        }
        match map.tiles().find(|(_, elements)| elements.is_empty()) {
            Some((place, _)) => bail!("tile {place} is missing, or has no elements"),
            None => Ok(()),
        }
    }

    /// The number of elements of each tile, then all elements as they are.
    fn stream_raw_tiles<S: Stream>(s: &mut S, this: &mut Ref<S, Self>, size: TileXy) -> Result<()> {
        let mut lengths: Vec<u32> = this.spans.iter().map(|span| span.len).collect();
        let mut bytes = Vec::with_capacity(this.elements.len() * Element::BYTES);
        this.tiles().for_each(|(_, tile)| bytes.extend_from_slice(bytemuck::cast_slice(tile)));
        List(Length::Known((size.x * size.y) as usize)).stream(s, Ref::local(&mut lengths))?;
        Blob(Length::U32).stream(s, Ref::local(&mut bytes))?;
        let Some(map) = this.target() else { return Ok(()) };
        let needed = lengths.iter().map(|&len| u64::from(len)).sum::<u64>() * Element::BYTES as u64;
        ensure!(needed == bytes.len() as u64, "the tiles need {needed} bytes, not {}", bytes.len());
        let (mut lengths, mut elements) = (lengths.into_iter(), bytes.as_chunks().0.iter().copied().map(Element));
        *map = Self::from_fn(size, |_, tile| tile.extend(elements.by_ref().take(lengths.next().unwrap_or(0) as usize)));
        Ok(())
    }
}

/// The map at its real size: for dumps, snapshots and hashes. This is not the form that a .park has.
impl Record for Map {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            let mut size = this.size;
            s.field("size", |s| TileXy::stream(s, Ref::local(&mut size)))?;
            check_size(size)?;
            s.field("tiles", |s| match S::NAMED {
                true => Self::stream_named_tiles(s, &mut this, size),
                false => Self::stream_raw_tiles(s, &mut this, size),
            })?;
            parkforge_stream::field!(s, this.outside)
        })
    }
}
