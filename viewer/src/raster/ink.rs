//! How a sprite's pixels are coloured as they are drawn.

use std::array::from_fn;

use parkforge_g1::palette::{PRIMARY, SHADES, STANDARD};
use parkforge_g1::{Colour, Remap};

/// The ordinary colours, which lie in ramps of twelve shades.
const RAMPS: std::ops::Range<u8> = 10..226;
const GHOST_DARKEST: u8 = 18;
const TEAL: u8 = 190;

/// How to draw a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ink {
    /// As it is.
    Plain,
    /// With its first so many remap ranges painted.
    Painted(u8, [Colour; 3]),
    /// In pale greys, as something not yet built.
    Ghost,
    /// As a mask, changing what is already there.
    Through(Filter),
}

/// What a mask does to the pixels behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Filter {
    Glass(Colour),
    Shadow,
    /// Water so many steps deep.
    Water(u8),
}

impl Ink {
    pub fn one(colour: Colour) -> Self {
        Self::Painted(1, [colour, Colour(0), Colour(0)])
    }

    pub fn two(first: Colour, second: Colour) -> Self {
        Self::Painted(2, [first, second, Colour(0)])
    }

    pub fn three(colours: [Colour; 3]) -> Self {
        Self::Painted(3, colours)
    }

    /// Paints up to the last colour that an object has; any that it lacks before that one is black, as in the game.
    pub fn of(has: [bool; 3], colours: [Colour; 3]) -> Self {
        // The game takes a second colour with no first for all three.
        match if has[1] && !has[0] { Some(2) } else { has.iter().rposition(|&has| has) } {
            Some(last) => Self::Painted(last as u8 + 1, from_fn(|at| if has[at] { colours[at] } else { Colour(0) })),
            None => Self::Plain,
        }
    }

    pub fn glass(colour: Colour) -> Self {
        Self::Through(Filter::Glass(colour))
    }

    /// What each index becomes: the sprite's own, or for a mask the one behind it. 0 leaves a pixel as it is.
    pub fn table(self) -> [u8; 256] {
        match self {
            Self::Plain => Remap::default().0,
            Self::Painted(count, colours) => Remap::new(from_fn(|at| (at < count.into()).then_some(colours[at]))).0,
            Self::Ghost => GHOST,
            Self::Through(Filter::Glass(colour)) => {
                let ramp = colour.ramp();
                SHADE.map(|shade| ramp[usize::from(shade)])
            }
            Self::Through(Filter::Shadow) => SHADOW,
            Self::Through(Filter::Water(depth)) => WATER[usize::from(depth).min(WATER.len() - 1)],
        }
    }
}

/// Fills a table of all indices at compile time.
macro_rules! table {
    (|$index:ident| $value:expr) => {{
        let mut table = [0; 256];
        let mut at = 0;
        while at < table.len() {
            let $index = at as u8;
            table[at] = $value;
            at += 1;
        }
        table
    }};
}

/// Brightness, from 0 to 255.
const fn light(index: u8) -> u8 {
    let [red, green, blue] = STANDARD[index as usize];
    ((red as u32 * 5 + green as u32 * 9 + blue as u32 * 2) / 16) as u8
}

/// Each index's place in its ramp, or for those outside the ramps the place that looks like it.
const SHADE: [u8; 256] = table!(|index| match index {
    10..226 => (index - RAMPS.start) % SHADES as u8,
    226 => 2,
    227..230 => index - 218,
    240..243 => index - 237,
    243..=254 => index - *PRIMARY.start(),
    _ => light(index) / 22,
});

const GHOST: [u8; 256] = table!(|index| if index == 0 { 0 } else { GHOST_DARKEST + light(index) / 64 });

const SHADOW: [u8; 256] = table!(|index| match index {
    10..226 if SHADE[index as usize] >= 2 => index - 2,
    _ => index,
});

/// The deeper the water, the darker it is and the less of the bed shows.
const WATER: [[u8; 256]; 4] = [
    table!(|index| TEAL + 3 + light(index) / 36),
    table!(|index| TEAL + 3 + light(index) / 48),
    table!(|index| TEAL + 3 + light(index) / 64),
    table!(|index| TEAL + 3 + light(index) / 90),
];
