//! Run-length coding: a table of row offsets, then each row's runs as length, column and pixels.

use parkforge_stream::{Error, Result};

use crate::Bitmap;

const LAST_RUN: u8 = 0x80;
const LONGEST_RUN: usize = 0x7f;
/// A run starts in one of 256 columns, so no encoder needs this many, even with empty runs between.
const RUNS_IN_A_ROW: usize = 1024;

/// Visits the runs of row `y` as stored, and gives the offset at which the row ends.
#[inline]
pub(crate) fn row<'a>(data: &'a [u8], y: usize, mut visit: impl FnMut(usize, &'a [u8])) -> Result<usize> {
    let cut = || Error::new(format_args!("row {y} runs past the end of the sprite data"));
    let start = data.get(2 * y..).and_then(<[u8]>::first_chunk).ok_or_else(cut)?;
    let mut rest = data.get(usize::from(u16::from_le_bytes(*start))..).ok_or_else(cut)?;
    for _ in 0..RUNS_IN_A_ROW {
        let (&[head, x], body) = rest.split_first_chunk().ok_or_else(cut)?;
        let pixels;
        (pixels, rest) = body.split_at_checked(usize::from(head & !LAST_RUN)).ok_or_else(cut)?;
        visit(usize::from(x), pixels);
        if head & LAST_RUN != 0 {
            return Ok(data.len() - rest.len());
        }
    }
    Err(Error::new(format_args!("row {y} has more than {RUNS_IN_A_ROW} runs")))
}

/// The bitmap as runs, or `None` if a column or a row offset does not fit its field.
///
/// `padded` adds the two unused bytes that OpenRCT2 leaves after a row whose last pixel is drawn.
pub(crate) fn encode(bitmap: &Bitmap, padded: bool) -> Option<Vec<u8>> {
    let mut out = Vec::with_capacity(6 * bitmap.height + bitmap.pixels.len());
    out.resize(2 * bitmap.height, 0);
    for (y, row) in bitmap.rows().enumerate() {
        let start = u16::try_from(out.len()).ok()?;
        out[2 * y..][..2].copy_from_slice(&start.to_le_bytes());
        let (mut x, mut last_head) = (0, None);
        while let Some(gap) = row[x..].iter().position(Option::is_some) {
            x += gap;
            let head = out.len();
            out.extend([0, u8::try_from(x).ok()?]);
            out.extend(row[x..].iter().take(LONGEST_RUN).map_while(|pixel| *pixel));
            let length = out.len() - head - 2;
            out[head] = length as u8;
            (x, last_head) = (x + length, Some(head));
        }
        match last_head {
            Some(head) => out[head] |= LAST_RUN,
            None => out.extend([LAST_RUN, 0]),
        }
        if padded && x == row.len() {
            out.extend([0, 0]);
        }
    }
    Some(out)
}
