//! The sprites of an object, a G1 file or an SG3 set, in the window.

use std::time::Duration;

use parkforge_g1::Colour;
use parkforge_sg::{Art, Piece};
use parkforge_sprites::animation::frame_at;
use parkforge_stream::{Result, ensure};

use super::{Input, Show};

const BACKGROUND: [u8; 3] = [47, 54, 64];
const BOUNDS: u32 = 0x6E_C1FF;
const ANCHOR: u32 = 0xFF_5A5A;

type Load = Box<dyn Fn([Colour; 3]) -> Result<Art>>;

/// Groups of pictures, one picture at a time.
pub struct Browser {
    load: Load,
    art: Art,
    colours: [Colour; 3],
    group: usize,
    frame: usize,
    direction: usize,
    scale: i32,
    is_playing: bool,
    shows_marks: bool,
    waited: Duration,
    lines: Vec<String>,
}

impl Browser {
    /// `load` gives the pictures in three colours.
    pub fn new(load: Load) -> Result<Self> {
        let (art, group, frame, direction, waited, lines) = Default::default();
        let colours = [28, 18, 24].map(Colour);
        let mut browser = Self {
            load,
            art,
            colours,
            group,
            frame,
            direction,
            scale: 3,
            is_playing: false,
            shows_marks: true,
            waited,
            lines,
        };
        browser.reload()?;
        Ok(browser)
    }

    /// The building under a frame, if there is one, and the picture's place in its group.
    fn shown(&self) -> (Option<&Piece>, usize) {
        let pieces = &self.art.groups[self.group].pieces;
        let (first, frames) = (&pieces[0], usize::from(pieces[0].frames));
        let (base, index) = match usize::from(first.directions) {
            _ if frames == 0 => (None, self.frame),
            0 => (Some(first), 1 + frame_at(self.frame, frames, first.reversible)),
            directions => (None, self.frame % frames * directions + self.direction % directions),
        };
        (base, index % pieces.len())
    }
}

impl Show for Browser {
    fn input(&mut self, input: Input) {
        let turn =
            |at: usize, by: i32, count: usize| (at as i64 + i64::from(by)).rem_euclid(count.max(1) as i64) as usize;
        match input {
            Input::Arrow([by, 0]) => {
                (self.frame, self.is_playing) = (turn(self.frame, by, self.art.groups[self.group].pieces.len()), false)
            }
            Input::Arrow([_, by]) => (self.group, self.frame) = (turn(self.group, by, self.art.groups.len()), 0),
            Input::Key('r') => self.direction += 1,
            Input::Key(' ') => self.is_playing = !self.is_playing,
            Input::Key('a') => self.shows_marks = !self.shows_marks,
            Input::Key('+' | '=') => self.scale = (self.scale + 1).min(8),
            Input::Key('-') => self.scale = (self.scale - 1).max(1),
            Input::Key(digit @ '1'..='3') => {
                let colour = &mut self.colours[usize::from(digit as u8 - b'1')];
                colour.0 = turn(colour.0.into(), 1, Colour::COUNT) as u8;
                let line = colour.name().unwrap_or_default().to_owned();
                let line = self.reload().map_or_else(|error| error.to_string(), |()| line);
                self.lines.push(line);
            }
            _ => {}
        }
    }

    fn draw(&mut self, elapsed: Duration, [width, height]: [usize; 2], pixels: &mut [u32]) -> Result<()> {
        self.waited += elapsed;
        if self.is_playing
            && self.waited.as_millis() >= (20 * u128::from(self.art.groups[self.group].pieces[0].speed)).max(100)
        {
            (self.frame, self.waited) = (self.frame + 1, Duration::ZERO);
        }
        pixels.fill(u32::from_be_bytes([0, BACKGROUND[0], BACKGROUND[1], BACKGROUND[2]]));
        let ((base, index), scale) = (self.shown(), self.scale);
        let (piece, mut picture) = (&self.art.groups[self.group].pieces[index], base.map(|base| base.picture.clone()));
        base.zip(picture.as_mut()).into_iter().for_each(|(base, under)| {
            parkforge_sprites::sheet::lay(under, &piece.picture, base.anchor.0.into(), base.anchor.1.into())
        });
        let (picture, anchor) = (picture.as_ref().unwrap_or(&piece.picture), base.unwrap_or(piece).anchor);
        let (size, anchor) = (
            [picture.width(), picture.height()].map(|side| side as i32 * scale),
            [anchor.0, anchor.1].map(|at| i32::from(at) * scale),
        );
        // A sprite keeps its anchor still as it moves, and a building its middle.
        let held = if base.unwrap_or(piece).footprint.is_some() { size.map(|side| side / 2) } else { anchor };
        for (at, pixel) in pixels.iter_mut().enumerate() {
            let [x, y] =
                [(at % width) as i32 - width as i32 / 2 + held[0], (at / width) as i32 - height as i32 / 2 + held[1]];
            if self.shows_marks
                && (x == anchor[0] || y == anchor[1])
                && (x - anchor[0]).abs() + (y - anchor[1]).abs() <= 8
            {
                *pixel = ANCHOR;
            } else if (0..size[0]).contains(&x) && (0..size[1]).contains(&y) {
                let own = picture[((x / scale) as u32, (y / scale) as u32)];
                let mixed = |channel: usize| {
                    ((u32::from(own[channel]) * u32::from(own[3])
                        + u32::from(BACKGROUND[channel]) * u32::from(!own[3]))
                        / 255) as u8
                };
                *pixel = u32::from_be_bytes([0, mixed(0), mixed(1), mixed(2)]);
            } else if self.shows_marks && (-1..=size[0]).contains(&x) && (-1..=size[1]).contains(&y) {
                *pixel = BOUNDS;
            }
        }
        Ok(())
    }

    fn status(&mut self) -> String {
        let (group, index) = (&self.art.groups[self.group], self.shown().1);
        let Piece { picture, anchor: (x, y), .. } = &group.pieces[index];
        format!(
            "{}, picture {index} of {}: {}x{}, anchor {x},{y}",
            group.name,
            group.pieces.len(),
            picture.width(),
            picture.height()
        )
    }

    fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }

    fn reload(&mut self) -> Result<()> {
        let mut art = (self.load)(self.colours)?;
        art.groups.retain(|group| !group.pieces.is_empty());
        ensure!(!art.groups.is_empty(), "it has no pictures");
        (self.group, self.art) = (self.group.min(art.groups.len() - 1), art);
        Ok(())
    }
}
