//! The unit of drawing: one column of the game's sort, a band high.

use super::{Ink, Stamp};
use crate::{Rect, Zoom};

/// World pixels across a column. The game sorts each such column of the screen on its own.
pub(crate) const CELL_WIDTH: usize = 32;
/// Picture pixels down a band.
pub(crate) const CELL_HEIGHT: usize = 256;

/// All ones in the middle third, to cut masks of lanes from.
const LANES: [u8; 3 * CELL_WIDTH] = {
    let mut lanes = [0; 3 * CELL_WIDTH];
    lanes.split_at_mut(CELL_WIDTH).1.split_at_mut(CELL_WIDTH).0.copy_from_slice(&[0xFF; CELL_WIDTH]);
    lanes
};

/// A small canvas that stays in the processor's first cache.
pub(crate) struct Cell {
    /// The part of the picture being drawn, no larger than a cell.
    area: Rect,
    rows: [[u8; CELL_WIDTH]; CELL_HEIGHT],
    table: (Ink, [u8; 256]),
}

impl Cell {
    pub fn new() -> Self {
        let table = (Ink::Plain, Ink::Plain.table());
        Self { area: Rect::default(), rows: [[0; CELL_WIDTH]; CELL_HEIGHT], table }
    }

    /// Clears it for another part of the picture.
    pub fn start(&mut self, area: Rect) {
        self.area = area;
        self.rows[..area.height()].fill([0; CELL_WIDTH]);
    }

    /// The rows of the area.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.rows[..self.area.height()].iter().map(|row| &row[..self.area.width()])
    }

    /// Draws a stamp that is anchored at a world pixel, keeping every `1 << zoom`th of its pixels.
    pub fn draw(&mut self, stamp: &Stamp, [x, y]: [i32; 2], ink: Ink, Zoom(zoom): Zoom) {
        let (step, world) = (1 << zoom, stamp.area.moved(x, y));
        let (left, top) = match stamp.is_raw {
            true => ((world.left + step - 1) >> zoom, world.top & -step),
            false => (world.left >> zoom, world.top - (step - 1)),
        };
        let up = |length: i32| (length + step - 1) >> zoom;
        let size = (world.right - world.left, world.bottom - world.top);
        let whole = Rect { left, top: up(top), right: left + up(size.0), bottom: up(top + size.1) };
        let seen = whole.intersection(self.area);
        if seen.is_empty() {
            return;
        }
        if ink != Ink::Plain && self.table.0 != ink {
            self.table = (ink, ink.table());
        }
        let first_row = ((seen.top << zoom) - top) as usize;
        let rows = self.rows[(seen.top - self.area.top) as usize..][..seen.height()].iter_mut();
        let lanes = (seen.left - self.area.left) as usize..(seen.right - self.area.left) as usize;
        if zoom == 0 && ink == Ink::Plain {
            let from: &[u8; CELL_WIDTH] = LANES[CELL_WIDTH - lanes.start..].first_chunk().expect("within the lanes");
            let to: &[u8; CELL_WIDTH] = LANES[2 * CELL_WIDTH - lanes.end..].first_chunk().expect("within the lanes");
            let mask: [u8; CELL_WIDTH] = std::array::from_fn(|lane| from[lane] & to[lane]);
            for (target, y) in rows.zip(first_row..) {
                let (source, old) = (*stamp.block(self.area.left - left, y), *target);
                *target = std::array::from_fn(|lane| {
                    let pixel = source[lane] & mask[lane];
                    if pixel == 0 { old[lane] } else { pixel }
                });
            }
            return;
        }
        let (table, skipped) = (&self.table.1, ((seen.left - left) << zoom) as usize);
        for (target, y) in rows.zip((first_row..).step_by(step as usize)) {
            let (target, source) = (&mut target[lanes.clone()], &stamp.row(y)[skipped..]);
            match ink {
                Ink::Plain => merge(target, source, zoom, |pixel, _| pixel),
                Ink::Through(_) => merge(target, source, zoom, |pixel, old| {
                    table[usize::from(old)] & u8::from(pixel != 0).wrapping_neg()
                }),
                _ => merge(target, source, zoom, |pixel, _| table[usize::from(pixel)]),
            }
        }
    }
}

/// Replaces each pixel by what `ink` makes of the source's and its own, unless that is 0.
#[inline(always)]
fn merge(target: &mut [u8], source: &[u8], zoom: u8, ink: impl Fn(u8, u8) -> u8) {
    let put = |(old, &pixel): (&mut u8, &u8)| {
        let new = ink(pixel, *old);
        *old = std::hint::select_unpredictable(new == 0, *old, new);
    };
    if zoom == 0 {
        target.iter_mut().zip(source).for_each(put);
    } else {
        target.iter_mut().zip(source.iter().step_by(1 << zoom)).for_each(put);
    }
}
