//! RCT Classic's g1.dat, which is RCT2's with a few sprites put in between.

use crate::{Flags, ImageTable};

const CLASSIC_SPRITES: usize = 29_357;
const RCT2_SPRITES: usize = 29_294;
/// Before which RCT2 index there are extra sprites, and how many.
const EXTRAS: [(usize, usize); 7] = [(1542, 32), (4951, 3), (17154, 2), (18084, 2), (23761, 4), (24627, 4), (28197, 2)];

impl ImageTable {
    /// Whether this is RCT Classic's g1.dat, which the game also tells by its number of sprites.
    pub fn is_rct_classic(&self) -> bool {
        self.len() == CLASSIC_SPRITES
    }

    /// The table in RCT2's numbering, which is what `$G1[..]` refers to. Only RCT Classic's changes.
    #[must_use]
    pub fn with_rct2_numbers(mut self) -> Self {
        if !self.is_rct_classic() {
            return self;
        }
        let shift = |index| EXTRAS.iter().filter(|extra| extra.0 <= index).map(|extra| extra.1).sum::<usize>();
        let sources: Vec<usize> = (0..RCT2_SPRITES).map(|index| index + shift(index)).collect();
        let renumber = |(index, &source): (usize, &usize)| {
            let mut element = self.elements[source];
            if let Some(target) = element.zoom_index(source) {
                match sources.binary_search(&target) {
                    Ok(target) => element.zoom = index.wrapping_sub(target) as u16,
                    Err(_) => element.flags = element.flags.with(Flags::HAS_ZOOM, false),
                }
            }
            element
        };
        self.elements = sources.iter().enumerate().map(renumber).collect();
        self
    }
}
