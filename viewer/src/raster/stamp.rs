//! A sprite decoded for drawing.

use parkforge_g1::{Flags, Sprite};
use parkforge_stream::Result;

use super::CELL_WIDTH;
use crate::Rect;

/// No sprite shows farther than this from its anchor, so the rest of a huge one is never held in memory.
const KEPT: Rect = Rect { left: -256, top: -2304, right: 256, bottom: 512 };

/// One byte a pixel, of which 0 is transparent.
///
/// The pixels have a cell's width of padding at each end, so a row of a cell can always be read as one block and
/// merged without branches.
#[derive(Debug)]
pub(crate) struct Stamp {
    /// Where it lies around its anchor.
    pub area: Rect,
    /// Zoomed out, the game samples run-length sprites on other rows than raw ones.
    pub is_raw: bool,
    padded: Vec<u8>,
}

impl Stamp {
    /// A transparent one.
    pub fn new(area: Rect) -> Self {
        Self { area, is_raw: false, padded: vec![0; area.width() * area.height() + 2 * CELL_WIDTH] }
    }

    /// Decodes a raw or run-length sprite.
    pub fn decode(sprite: &Sprite) -> Result<Self> {
        let element = sprite.element;
        let is_raw = !element.flags.has(Flags::RLE);
        let (width, height) = if is_raw && element.flags.has(Flags::HIDDEN) { (0, 0) } else { element.size() };
        let whole = Rect::at(element.x.into(), element.y.into(), width as i32, height as i32);
        let mut stamp = Self { is_raw, ..Self::new(whole.intersection(KEPT)) };
        let area = stamp.area;
        let skipped = (area.left - whole.left) as usize;
        for y in (area.top..area.bottom).filter(|_| !area.is_empty()) {
            let row = stamp.row_mut(y);
            sprite.row((y - whole.top) as usize, |x, run| {
                let run = run.get(skipped.saturating_sub(x)..).unwrap_or_default();
                let target = row.get_mut(x.saturating_sub(skipped)..).unwrap_or_default();
                let length = run.len().min(target.len());
                target[..length].copy_from_slice(&run[..length]);
            })?;
        }
        Ok(stamp)
    }

    /// The row at `y` from the anchor.
    pub fn row_mut(&mut self, y: i32) -> &mut [u8] {
        let width = self.area.width();
        &mut self.padded[CELL_WIDTH + (y - self.area.top) as usize * width..][..width]
    }

    /// The row `y` pixels below its top.
    #[inline]
    pub fn row(&self, y: usize) -> &[u8] {
        let width = self.area.width();
        &self.padded[CELL_WIDTH + y * width..][..width]
    }

    /// A cell's width of bytes from column `x` of row `y`. Those outside the row are of no meaning.
    #[inline]
    pub fn block(&self, x: i32, y: usize) -> &[u8; CELL_WIDTH] {
        let start = (CELL_WIDTH + y * self.area.width()).wrapping_add_signed(x as isize);
        self.padded[start..].first_chunk().expect("the padding covers a cell")
    }
}
