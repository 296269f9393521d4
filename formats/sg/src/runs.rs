//! Run-length coding, of colours and of alpha masks alike.

use parkforge_stream::{Error, Result};

use crate::pixel::Rgba;

/// The byte in front of a count of pixels to pass over.
const SKIP: u8 = 255;
const LONGEST_SKIP: usize = 255;
/// As the original encoder has it. Zeus miscounts after much longer ones.
const LONGEST_RUN: usize = 16;

/// Calls `paint` for each pixel that the runs give `N` bytes for. Runs may cross rows, and may end early.
#[inline]
pub(crate) fn decode<const N: usize>(
    data: &[u8],
    pixels: &mut [Rgba],
    paint: impl Fn(&mut Rgba, [u8; N]),
) -> Result<()> {
    let (mut rest, mut position) = (data, 0);
    while let Some((&count, body)) = rest.split_first() {
        let failed = |cause| Error::new(format_args!("the run at byte {} {cause}", data.len() - rest.len()));
        let cut = || failed("is cut short");
        if count == SKIP {
            let (&skipped, after) = body.split_first().ok_or_else(cut)?;
            (rest, position) = (after, position + usize::from(skipped));
            continue;
        }
        let count = usize::from(count);
        let (values, after) = body.split_at_checked(count * N).ok_or_else(cut)?;
        let run = pixels.get_mut(position..position + count).ok_or_else(|| failed("goes past the end of the image"))?;
        run.iter_mut().zip(values.as_chunks().0).for_each(|(pixel, &value)| paint(pixel, value));
        (rest, position) = (after, position + count);
    }
    Ok(())
}

/// Codes each row alone, as the games' drawing needs, with `value` for each pixel that is `drawn`.
pub(crate) fn encode<const N: usize>(
    out: &mut Vec<u8>,
    pixels: &[Rgba],
    width: usize,
    drawn: impl Fn(Rgba) -> bool,
    value: impl Fn(Rgba) -> [u8; N],
) {
    for stretch in pixels.chunks_exact(width).flat_map(|row| row.chunk_by(|&a, &b| drawn(a) == drawn(b))) {
        if drawn(stretch[0]) {
            for run in stretch.chunks(LONGEST_RUN) {
                out.push(run.len() as u8);
                out.extend(run.iter().flat_map(|&pixel| value(pixel)));
            }
        } else {
            out.extend(stretch.chunks(LONGEST_SKIP).flat_map(|skip| [SKIP, skip.len() as u8]));
        }
    }
}
