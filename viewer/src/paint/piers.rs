//! What raised paths stand on, from their railings' own sprites. Image numbers and boxes are the game's.

use super::Painter;
use crate::raster::{Bounds, Ink};
use crate::wardrobe::Costume;

const STOREY: i32 = 16;

/// A railings object, and the first of its images of decks and supports.
pub(super) type Bridge<'a> = (&'a Costume, usize);

impl<'a> Painter<'a> {
    /// A frame as wide as the tile, up to the low end of a path.
    pub(super) fn frame(&mut self, (costume, first): Bridge<'a>, top: i32, along_y: bool, rise: Option<u8>) {
        let Some(foot) = self.footing().map(|footing| footing.frame) else { return };
        let (turned, lie, mut z) = (first + 24 * usize::from(along_y), foot.lie.unwrap_or(0), (foot.z + 15) & !15);
        let footing = match lie {
            0 => vec![],
            1..16 => vec![lie - 1],
            _ => [0, 4]
                .map(|half| half + 14 + [23, 30, 29, 27].iter().position(|&steep| steep == lie).unwrap_or(0))
                .into(),
        };
        if z + STOREY * footing.len() as i32 > top {
            return;
        }
        if foot.lie.is_none() {
            self.sprite(costume, first + 48, [0, 0, z - 2], Ink::Plain, Bounds::new([0, 0, z - 2], [32, 32, 0]));
        }
        for image in footing {
            self.sprite(costume, turned + image, [0, 0, z], Ink::Plain, Bounds::new([0, 0, z + 2], [32, 32, 11]));
            z += STOREY;
        }
        while top - z >= STOREY {
            let height = if z & STOREY != 0 || top - z < 2 * STOREY { STOREY } else { 2 * STOREY };
            let bounds = Bounds::new([0, 0, z], [32, 32, height - if z + height == top { 9 } else { 4 }]);
            self.sprite(costume, turned + 22 + usize::from(height == STOREY), [0, 0, z], Ink::Plain, bounds);
            z += height;
        }
        if let Some(rise) = rise {
            self.sprite(
                costume,
                first + 55 + usize::from(rise),
                [0, 0, z],
                Ink::Plain,
                Bounds::new([0, 0, z], [1, 1, 4]),
            );
        }
    }

    /// A pole under each edge by which the path does not lead on.
    pub(super) fn poles(
        &mut self,
        (costume, first): Bridge<'a>,
        (top, is_sloped): (i32, bool),
        edges: u8,
        has_bases: bool,
        ink: Ink,
    ) {
        let Some(footing) = self.footing() else { return };
        for (edge, [x, y]) in [[4, 16], [16, 28], [28, 16], [16, 4]].into_iter().enumerate().rev() {
            let Some(foot) = footing.poles[edge].filter(|foot| edges >> edge & 1 == 0 && foot.z <= top) else {
                continue;
            };
            let mut z = foot.z;
            if let Some(base) = foot.lie.filter(|_| has_bases && top - z >= 6) {
                self.sprite(costume, first + 37 + base, [x, y, z], ink, Bounds::new([x, y, z], [0, 0, 5]));
                z += 6;
            }
            // Every fourth whole section has a joint.
            for section in 0.. {
                let height = (STOREY - z % STOREY).min(top - z);
                if height <= 0 {
                    break;
                }
                let image =
                    first + 19 + height as usize + usize::from(height == STOREY && section > 0 && section % 4 == 0);
                self.sprite(costume, image, [x, y, z], ink, Bounds::new([x, y, z], [0, 0, height - 1]));
                z += height;
            }
            if is_sloped {
                self.sprite(costume, first + 27, [x, y, z], ink, Bounds::new([x, y, z], [0, 0, 0]));
            }
        }
    }
}
