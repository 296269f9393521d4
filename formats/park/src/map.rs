//! The tiles.

mod element;
mod kinds;
mod stored;

use std::ops::Range;

pub use self::element::Element;
pub use self::kinds::*;
use self::stored::Run;
use crate::TileXy;

/// The elements of each tile, lowest first.
///
/// A file always has 1001 x 1001 tiles. Only those within the map's size are held one by one here, the border
/// included; the rest is a few runs of equal elements.
#[derive(Clone, Debug, Default)]
pub struct Map {
    size: TileXy,
    /// Where each tile's elements are, row by row.
    spans: Vec<Span>,
    elements: Vec<Element>,
    /// How many of `elements` belong to no tile any more.
    abandoned: usize,
    outside: Vec<Run>,
}

#[derive(Clone, Copy, Debug)]
struct Span {
    start: u32,
    len: u32,
}

impl Span {
    fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, len: range.len() as u32 }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

impl Map {
    /// The most tiles along a side.
    pub const LARGEST: i32 = 1001;
    /// The height of a new map's ground, in steps.
    pub const GROUND_HEIGHT: u8 = 14;
    /// The height of the border and of all that is outside, in steps.
    pub const BORDER_HEIGHT: u8 = 2;

    /// Level grass within a low border. `size` counts the border, and is cut to [`Self::LARGEST`].
    pub fn new(size: TileXy) -> Self {
        let mut map = Self::from_fn(size, |_, elements| elements.push(Surface::flat(Self::GROUND_HEIGHT).into()));
        for place in map.places() {
            if !map.is_inland(place) {
                map.tile_mut(place)[0] = Self::filler();
            }
        }
        map
    }

    /// A map whose tiles are made row by row: `fill` pushes the elements of one onto an empty list.
    pub fn from_fn(size: TileXy, mut fill: impl FnMut(TileXy, &mut Vec<Element>)) -> Self {
        let size = TileXy::new(size.x.clamp(0, Self::LARGEST), size.y.clamp(0, Self::LARGEST));
        let mut map = Self { size, outside: Run::all_outside(size), ..Self::default() };
        let mut tile = Vec::new();
        for place in map.places() {
            fill(place, &mut tile);
            let start = map.elements.len();
            map.elements.extend(tile.drain(..).map(|element| element.ending_tile(false)));
            map.spans.push(Span::new(start..map.elements.len()));
        }
        map
    }

    /// The surface of the border and of all that is outside.
    pub fn filler() -> Element {
        Surface::flat(Self::BORDER_HEIGHT).into()
    }

    /// The tiles along each side, the border included.
    pub fn size(&self) -> TileXy {
        self.size
    }

    /// Whether a tile is on the map or its border.
    #[inline]
    pub fn contains(&self, place: TileXy) -> bool {
        (0..self.size.x).contains(&place.x) && (0..self.size.y).contains(&place.y)
    }

    /// Whether a tile is on the map and not on its border.
    pub fn is_inland(&self, place: TileXy) -> bool {
        (1..self.size.x - 1).contains(&place.x) && (1..self.size.y - 1).contains(&place.y)
    }

    /// The place of each tile, row by row.
    pub fn places(&self) -> impl Iterator<Item = TileXy> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| TileXy::new(x, y)))
    }

    /// A tile's position in the order of [`Self::places`], for tables beside the map.
    #[inline]
    pub fn index(&self, place: TileXy) -> Option<usize> {
        self.contains(place).then(|| (place.y * self.size.x + place.x) as usize)
    }

    #[inline]
    fn range(&self, place: TileXy) -> Range<usize> {
        self.index(place).map_or(0..0, |index| self.spans[index].range())
    }

    /// The elements of a tile; none outside the map.
    #[inline]
    pub fn tile(&self, place: TileXy) -> &[Element] {
        &self.elements[self.range(place)]
    }

    /// The elements of a tile; none outside the map.
    #[inline]
    pub fn tile_mut(&mut self, place: TileXy) -> &mut [Element] {
        let range = self.range(place);
        &mut self.elements[range]
    }

    /// The ground of a tile.
    #[inline]
    pub fn surface(&self, place: TileXy) -> Option<&Surface> {
        self.tile(place).iter().find_map(Element::as_surface)
    }

    /// The ground of a tile.
    pub fn surface_mut(&mut self, place: TileXy) -> Option<&mut Surface> {
        self.tile_mut(place).iter_mut().find_map(Element::as_surface_mut)
    }

    /// Each tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (TileXy, &[Element])> {
        self.places().zip(self.spans.iter().map(|span| &self.elements[span.range()]))
    }

    /// Each element with its tile, row by row.
    pub fn elements(&self) -> impl Iterator<Item = (TileXy, &Element)> {
        self.tiles().flat_map(|(place, tile)| tile.iter().map(move |element| (place, element)))
    }

    /// Calls `change` on each element with its tile, row by row.
    pub fn for_each_mut(&mut self, mut change: impl FnMut(TileXy, &mut Element)) {
        for (place, span) in self.places().zip(&self.spans) {
            self.elements[span.range()].iter_mut().for_each(|element| change(place, element));
        }
    }

    /// Adds an element above those whose base is no higher, as the game does. Gives its index in the tile, or `None`
    /// outside the map.
    pub fn insert(&mut self, place: TileXy, element: impl Into<Element>) -> Option<usize> {
        let (element, mut tile) = (element.into(), self.tile(place).to_vec());
        let index = tile.iter().take_while(|other| other.base_height() <= element.base_height()).count();
        tile.insert(index, element);
        self.set_tile(place, &tile).then_some(index)
    }

    /// Takes an element out of a tile.
    pub fn remove(&mut self, place: TileXy, index: usize) -> Option<Element> {
        let mut tile = self.tile(place).to_vec();
        let removed = (index < tile.len()).then(|| tile.remove(index))?;
        self.set_tile(place, &tile);
        Some(removed)
    }

    /// Keeps only some elements of a tile.
    pub fn retain(&mut self, place: TileXy, keep: impl FnMut(&Element) -> bool) {
        let kept: Vec<_> = self.tile(place).iter().copied().filter(keep).collect();
        self.set_tile(place, &kept);
    }

    /// Replaces the elements of a tile, unless it is outside the map. An empty tile is written as level ground.
    pub fn set_tile(&mut self, place: TileXy, elements: &[Element]) -> bool {
        let Some(index) = self.index(place) else { return false };
        let old = self.spans[index].range();
        let fits = elements.len() <= old.len();
        let start = if fits { old.start } else { self.elements.len() };
        let new = start..start + elements.len();
        self.abandoned += if fits { old.len() - new.len() } else { old.len() };
        self.elements.resize(self.elements.len().max(new.end), Element::default());
        for (target, element) in self.elements[new.clone()].iter_mut().zip(elements) {
            *target = element.ending_tile(false);
        }
        self.spans[index] = Span::new(new);
        if self.abandoned > self.elements.len() / 2 {
            self.compact();
        }
        true
    }

    fn compact(&mut self) {
        let mut elements = Vec::with_capacity(self.elements.len() - self.abandoned);
        for span in &mut self.spans {
            let start = elements.len();
            elements.extend_from_slice(&self.elements[span.range()]);
            *span = Span::new(start..elements.len());
        }
        (self.elements, self.abandoned) = (elements, 0);
    }

    /// Makes every tile beyond the map's size [`Self::filler`].
    pub fn clear_outside(&mut self) {
        self.outside = Run::all_outside(self.size);
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.outside == other.outside && self.tiles().eq(other.tiles())
    }
}

impl Eq for Map {}
