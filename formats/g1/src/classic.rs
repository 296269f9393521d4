//! RCT Classic's g1.dat, which is RCT2's with a few sprites put in between.

use crate::{Flags, ImageTable};

const CLASSIC_SPRITES: usize = 29_357;
const RCT2_SPRITES: usize = 29_294;
/// Before which RCT2 index there are extra sprites, and how many.
const EXTRAS: [(usize, usize); 7] = [(1542, 32), (4951, 3), (17154, 2), (18084, 2), (23761, 4), (24627, 4), (28197, 2)];

/// The animations of a person being picked up, and how far RCT Classic moved each for its other pincers.
const PICKUPS: [(usize, i16, i16); 15] = [
    (6813, 0, 15),
    (11289, 1, 18),
    (11469, 3, 22),
    (11909, 3, 15),
    (12001, -1, 19),
    (12157, -1, 17),
    (12353, -1, 17),
    (12665, 0, 17),
    (12881, -1, 16),
    (12981, -2, 17),
    (13197, 0, 16),
    (13469, 0, 16),
    (13701, 0, 16),
    (13845, 0, 16),
    (13925, -1, 17),
];
const PICKUP_FRAMES: usize = 12;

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
        for (first, x, y) in PICKUPS {
            for element in &mut self.elements[first..][..PICKUP_FRAMES] {
                (element.x, element.y) = (element.x.saturating_sub(x), element.y.saturating_sub(y));
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use crate::{Element, ImageTable};

    #[test]
    fn the_extra_sprites_are_left_out_and_the_moved_ones_put_back() {
        let element = |offset| Element { offset, ..Element::default() };
        let table = ImageTable { elements: (0..29_357).map(element).collect(), data: Vec::new() }.with_rct2_numbers();
        let sources = [1541, 1542, 4951, 29_293].map(|index| table.elements[index].offset);
        assert_eq!((table.len(), sources), (29_294, [1541, 1574, 4986, 29_342]));
        assert_eq!([6812, 6813, 6824, 6825].map(|index| table.elements[index].y), [0, -15, -15, 0]);
    }
}
