//! Animated previews, and the files that hold them.

use std::io::Write;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};
use parkforge_sg::{ArtGroup, Piece};
use parkforge_stream::{Error, Result, ensure};

use crate::sheet::{BACKGROUND, canvas, lay};

/// A file format for clips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// An animated PNG, which is exact.
    Apng,
    /// A GIF, of at most 256 colours a frame.
    Gif,
}

/// Writes frames of one size as a looping clip, holding one at a time.
pub fn write(
    out: impl Write,
    format: Format,
    milliseconds: u16,
    frames: impl ExactSizeIterator<Item = Result<RgbaImage>>,
) -> Result<()> {
    let (count, mut frames) = (frames.len() as u32, frames.peekable());
    if format == Format::Gif {
        let mut gif = GifEncoder::new_with_speed(out, 10);
        gif.set_repeat(Repeat::Infinite).map_err(Error::new)?;
        let delay = Delay::from_numer_denom_ms(milliseconds.into(), 1);
        return frames
            .try_for_each(|frame| gif.encode_frame(Frame::from_parts(frame?, 0, 0, delay)).map_err(Error::new));
    }
    let first = frames.peek().ok_or_else(|| Error::new("a clip needs a frame"))?.as_ref().map_err(Clone::clone)?;
    let mut apng = png::Encoder::new(out, first.width(), first.height());
    apng.set_color(png::ColorType::Rgba);
    apng.set_compression(png::Compression::Fast);
    apng.set_animated(count, 0).and_then(|()| apng.set_frame_delay(milliseconds, 1000)).map_err(Error::new)?;
    let mut apng = apng.write_header().map_err(Error::new)?;
    frames.try_for_each(|frame| apng.write_image_data(&frame?).map_err(Error::new))?;
    apng.finish().map_err(Error::new)
}

/// Which of `count` frames shows at a step.
pub fn frame_at(step: usize, count: usize, reversible: bool) -> usize {
    let (step, count) = (step % period(count, reversible), count.max(1));
    if step < count { step } else { 2 * (count - 1) - step }
}

fn period(count: usize, reversible: bool) -> usize {
    if reversible { 2 * count.saturating_sub(1) } else { count }.max(1)
}

/// A group that moves: a walker in each of its directions side by side, or a building with its frames.
pub struct Preview<'a>(&'a [Piece]);

impl<'a> Preview<'a> {
    /// The preview of a group, unless it is still.
    pub fn of(group: &'a ArtGroup) -> Option<Self> {
        group.pieces.first().filter(|first| first.frames > 0 && group.pieces.len() > 1).map(|_| Self(&group.pieces))
    }

    /// The frames of one loop.
    pub fn steps(&self) -> usize {
        period(self.0[0].frames.into(), self.0[0].reversible)
    }

    /// How long a frame shows.
    pub fn milliseconds(&self) -> u16 {
        (20 * u16::from(self.0[0].speed)).max(80)
    }

    /// Each picture of a step, with the place of its top left corner.
    fn parts(&self, step: usize) -> Vec<(&'a RgbaImage, [i64; 2])> {
        let (pieces, first) = (self.0, &self.0[0]);
        let frame = frame_at(step, first.frames.into(), first.reversible);
        if !first.is_walker() {
            let top =
                pieces.get(1 + frame).map(|piece| (&piece.picture, [first.anchor.0, first.anchor.1].map(i64::from)));
            return std::iter::once((&first.picture, [0, 0])).chain(top).collect();
        }
        let (directions, pitch) =
            (usize::from(first.directions), pieces.iter().map(|piece| piece.picture.width()).max());
        let row = pieces.iter().skip(frame * directions).take(directions).zip(0..);
        let at = |piece: &Piece, column: i64| {
            [column * i64::from(pitch.unwrap_or(0) + 4) - i64::from(piece.anchor.0), -i64::from(piece.anchor.1)]
        };
        row.map(|(piece, column)| (&piece.picture, at(piece, column))).collect()
    }

    /// The left, top, right and bottom of all frames together.
    fn bounds(&self) -> [i64; 4] {
        let parts = (0..self.steps().min(self.0.len())).flat_map(|step| self.parts(step));
        parts.fold([0; 4], |[left, top, right, bottom], (picture, [x, y])| {
            [
                left.min(x),
                top.min(y),
                right.max(x + i64::from(picture.width())),
                bottom.max(y + i64::from(picture.height())),
            ]
        })
    }
}

/// The frames of several previews, one below the other; they loop with the longest.
pub fn stacked<'a>(previews: &'a [Preview]) -> Result<impl ExactSizeIterator<Item = Result<RgbaImage>> + 'a> {
    const MARGIN: i64 = 6;
    const MOST_STEPS: usize = 256;
    ensure!(!previews.is_empty(), "nothing here is animated");
    let bounds: Vec<_> = previews.iter().map(Preview::bounds).collect();
    let width = bounds.iter().map(|[left, _, right, _]| right - left).max().unwrap_or(0) + 2 * MARGIN;
    let height = bounds.iter().map(|[_, top, _, bottom]| bottom - top + MARGIN).sum::<i64>() + MARGIN;
    let steps = previews.iter().map(Preview::steps).max().unwrap_or(1).min(MOST_STEPS);
    Ok((0..steps).map(move |step| {
        let (mut frame, mut row) = (canvas(width as u64, height as u64, BACKGROUND)?, MARGIN);
        for (preview, [left, top, _, bottom]) in previews.iter().zip(&bounds) {
            preview
                .parts(step)
                .into_iter()
                .for_each(|(part, [x, y])| lay(&mut frame, part, MARGIN + x - left, row + y - top));
            row += bottom - top + MARGIN;
        }
        Ok(frame)
    }))
}
