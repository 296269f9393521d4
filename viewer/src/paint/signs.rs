//! The words on signs: those that scroll, and those set in an object's own letters.

use std::sync::LazyLock;

use parkforge_park::{BannerFlags, BannerId, Colour, ParkFlags, Ride};
use parkforge_parkobj::{Font, Glyph};

use super::{OVERHANG, Painter, colour};
use crate::raster::{Bounds, Ink, Stamp};
use crate::standin::Shape;
use crate::standin::letters::{Column, spell};
use crate::view::project;
use crate::wardrobe::Costume;

/// The palette index of each colour of text.
const TEXT_COLOURS: [u8; 14] = [10, 18, 21, 173, 102, 55, 187, 152, 139, 164, 43, 69, 199, 223];
const WHITE: u8 = TEXT_COLOURS[2];
const RED: u8 = TEXT_COLOURS[3];
const YELLOW: u8 = TEXT_COLOURS[5];
/// The game takes a few dozen, and a hacked park must not slow every frame.
const MOST_LETTERS: usize = 256;

/// For each scrolling mode, the top of each column.
static PATHS: LazyLock<Vec<Vec<[i32; 2]>>> = LazyLock::new(|| {
    let run = |(x, tops): (&str, &'static str)| {
        (x.parse().unwrap_or(0)..).zip(tops.chars()).map(|(x, top)| [x, top.to_digit(36).unwrap_or(0) as i32])
    };
    let lines = include_str!("../../data/scroll-paths.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split(' ').filter_map(|word| word.split_once(':')).flat_map(run).collect()).collect()
});

/// What a sign says, and its palette index.
pub(super) struct Words(String, u8);

impl Words {
    /// Without its format codes, such as `{RED}`.
    fn new(text: &str, index: u8) -> Self {
        let mut parts = text.split('{');
        let plain =
            parts.next().into_iter().chain(parts.map(|part| part.split_once('}').map_or(part, |(_, rest)| rest)));
        Self(plain.flat_map(str::chars).take(MOST_LETTERS).collect(), index)
    }

    pub fn of_ride(ride: &Ride) -> Self {
        match ride.is_running() {
            true => Self::new(&parkforge_sim::ride::name(ride), YELLOW),
            false => Self::new("Closed", RED),
        }
    }

    /// In a colour of paint, which is darker on the face that is turned from the light.
    pub fn painted(self, paint: Colour, direction: u8) -> Self {
        Self(self.0, colour(paint).ramp()[if direction == 0 { 4 } else { 7 }])
    }
}

/// Where words run.
#[derive(Clone, Copy)]
pub(super) enum Board {
    /// As an object's scrolling mode has it.
    Mode(u16),
    /// Across the tile, on the upright face of a stand-in that is so far from the tile's back.
    Face { depth: i32, along_y: bool },
}

impl Board {
    pub fn mode(first: u8, side: u8) -> Self {
        Self::Mode(u16::from(first) + u16::from(side))
    }

    fn path(self) -> Vec<[i32; 2]> {
        match self {
            Self::Mode(mode) => PATHS.get(usize::from(mode)).cloned().unwrap_or_default(),
            Self::Face { depth, along_y } => {
                (5..27).map(|at| project(if along_y { [depth, at, 0] } else { [31 - at, depth, 0] })).collect()
            }
        }
    }
}

fn glyph(font: &Font, letter: char) -> Option<&Glyph> {
    font.glyphs.get(if letter <= '\u{FF}' { letter as usize } else { ' ' as usize })
}

/// The glyphs up to and with the first that passes the font's limit, and their size.
fn fit<'f>(font: &'f Font, letters: &[char], size: fn(&Glyph) -> u8) -> (Vec<&'f Glyph>, i32) {
    let mut total = 0;
    let has_room = |glyph: &&Glyph| {
        let has_room = total <= font.max_width.into();
        total += if has_room { size(glyph).into() } else { 0 };
        has_room
    };
    (letters.iter().filter_map(|&letter| glyph(font, letter)).take_while(has_room).collect(), total)
}

/// The line that starts a text, broken at a space if it has one, and the rest.
fn wrap<'t>(font: &Font, letters: &'t [char]) -> (&'t [char], &'t [char]) {
    let (glyphs, width) = fit(font, letters, |glyph| glyph.width);
    if width <= font.max_width.into() {
        return (letters, &[]);
    }
    match letters[..glyphs.len()].iter().rposition(|&letter| letter == ' ').filter(|&at| at > 0) {
        Some(space) => (&letters[..space], &letters[space + 1..]),
        None => letters.split_at(glyphs.len() - 1),
    }
}

/// The image and screen offset of each letter, back to front. Heights count in half pixels, as a line slopes by one
/// of those for each pixel across; level fonts have a second image of each letter for the odd ones.
fn typeset(font: &Font, text: &str, direction: u8) -> Vec<(usize, [i32; 2])> {
    let (letters, side): (Vec<_>, _) = (text.chars().collect(), i32::from(direction & 1));
    let [left, top] = font.offsets.get(side as usize).map_or([0; 2], |at| [at.x, at.y].map(i32::from));
    let (mut set, slope) = (Vec::new(), 1 - 2 * side);
    if font.is_vertical {
        let (glyphs, height) = fit(font, &letters, |glyph| glyph.height);
        let mut level = 2 * top + 1 - height;
        for glyph in glyphs {
            set.push((2 * usize::from(glyph.image) + side as usize, [left, slope * ((slope * level) >> 1)]));
            level += 2 * i32::from(glyph.height);
        }
    } else {
        let (first, rest) = if font.is_two_line { wrap(font, &letters) } else { (&letters[..], &[][..]) };
        let lead =
            if first.len() < letters.len() { glyph(font, 'A').map_or(0, |a| i32::from(a.height) + 1) } else { 0 };
        for (line, level) in [(first, -lead), (wrap(font, rest).0, lead)] {
            let (glyphs, width) = fit(font, line, |glyph| glyph.width);
            let mut pen = -(width / 2);
            for glyph in glyphs {
                let along = slope * (2 * top - side + level) + pen;
                let variant = side + 2 * ((along ^ side) & 1);
                set.push((4 * usize::from(glyph.image) + variant as usize, [left + pen, slope * (along >> 1)]));
                pen += i32::from(glyph.width);
            }
        }
    }
    if font.is_vertical || side == 1 {
        set.reverse();
    }
    set
}

impl<'a> Painter<'a> {
    pub(super) fn words_of(&self, id: BannerId) -> Option<Words> {
        let (park, banner) = (self.scene.park, self.scene.park.banner(id)?);
        let own = TEXT_COLOURS.get(usize::from(banner.text_colour)).copied().unwrap_or(WHITE);
        Some(match park.ride(banner.ride).filter(|_| banner.flags.has(BannerFlags::LINKED_TO_RIDE)) {
            _ if banner.flags.has(BannerFlags::NO_ENTRY) => Words::new("No entry", RED),
            Some(ride) => Words::new(&parkforge_sim::ride::name(ride), own),
            None if banner.text.is_empty() => Words::new("Sign", own),
            None => Words::new(&banner.text.to_string(), own),
        })
    }

    pub(super) fn park_words(&self) -> Words {
        let business = &self.scene.park.business;
        match business.flags.has(ParkFlags::OPEN) {
            true => Words::new(&business.name.to_string(), WHITE),
            false => Words::new("Closed", RED),
        }
    }

    /// Lays a stamp over the entry before, so many pixels from the tile's corner at height `z`.
    fn decal(&mut self, stamp: &'a Stamp, [right, down]: [i32; 2], z: i32, ink: Ink, bounds: Bounds) {
        self.push(stamp, [0, right, z + (right >> 1) - down], ink, bounds, true, OVERHANG);
    }

    /// Scrolls words over the entry before.
    pub(super) fn scroll(&mut self, Words(text, index): Words, board: Board, z: i32, bounds: Bounds) {
        if self.scene.view.zoom.level() > 0 || self.is_ghost || !self.scene.wardrobe.has_stand_ins {
            return;
        }
        let columns = spell(&format!("{text} - - "));
        let shown = columns.iter().cycle().skip(self.ticks() as usize / 2 % columns.len());
        for (at, &bits) in board.path().into_iter().zip(shown).filter(|(_, bits)| **bits != 0) {
            self.decal(Column { bits, index }.stamp(), at, z, Ink::Plain, bounds);
        }
    }

    /// Sets words over the entry before, in the letters that an object's images begin with.
    pub(super) fn engrave(
        &mut self,
        (costume, font): (&'a Costume, &Font),
        words: Words,
        direction: u8,
        ink: Ink,
        bounds: Bounds,
    ) {
        for (image, at) in typeset(font, &words.0, direction) {
            self.decal(costume.stamp(image), at, bounds.corner[2], ink, bounds);
        }
    }
}
