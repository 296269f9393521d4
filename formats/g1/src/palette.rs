//! The game's 256 colours and what each index is for. The figures are OpenRCT2's.

use std::ops::RangeInclusive;

/// Red, green and blue.
pub type Rgb = [u8; 3];
/// Red, green, blue and straight alpha.
pub type Rgba = [u8; 4];

/// Shades in a ramp of the palette, darkest first.
pub const SHADES: usize = 12;
/// Indices that take an object's first colour.
pub const PRIMARY: RangeInclusive<u8> = 243..=254;
/// Indices that take its second colour, and are pink if it has none.
pub const SECONDARY: RangeInclusive<u8> = 202..=213;
/// Indices that take its third colour, and are yellow if it has none.
pub const TERTIARY: RangeInclusive<u8> = 46..=57;
/// Indices that the game cycles to make waves and sparkles.
pub const WATER: RangeInclusive<u8> = 230..=239;
/// The darkest index that is an ordinary colour.
pub const DARKEST: u8 = 10;

/// What an index is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// An ordinary colour.
    Normal,
    /// See [`PRIMARY`].
    Primary,
    /// See [`SECONDARY`].
    Secondary,
    /// See [`TERTIARY`].
    Tertiary,
    /// Transparency, text, water and pure white.
    Special,
}

impl Class {
    /// The class of a palette index.
    #[inline]
    pub const fn of(index: u8) -> Self {
        const fn within(index: u8, range: RangeInclusive<u8>) -> bool {
            *range.start() <= index && index <= *range.end()
        }
        match index {
            ..DARKEST | u8::MAX => Self::Special,
            _ if within(index, WATER) => Self::Special,
            _ if within(index, PRIMARY) => Self::Primary,
            _ if within(index, SECONDARY) => Self::Secondary,
            _ if within(index, TERTIARY) => Self::Tertiary,
            _ => Self::Normal,
        }
    }
}

/// The palette that sprites are drawn for. All 256 colours differ.
pub static STANDARD: [Rgb; 256] = {
    let mut colours = [[0; 3]; 256];
    let mut index = 0;
    while index < colours.len() {
        let [_, red, green, blue] = PACKED[index].to_be_bytes();
        colours[index] = [red, green, blue];
        index += 1;
    }
    colours
};

/// A pixel in the standard palette as RGBA.
#[inline]
pub fn rgba(pixel: Option<u8>) -> Rgba {
    pixel.map_or([0; 4], |index| {
        let [red, green, blue] = STANDARD[usize::from(index)];
        [red, green, blue, u8::MAX]
    })
}

/// 0xRRGGBB, one ramp a line.
#[rustfmt::skip]
const PACKED: [u32; 256] = [
    0x000000,0x010101,0x020202,0x030303,0x040404,0x050505,0x060606,0x070707,0x080808,0x090909,
    0x172323,0x233333,0x2f4343,0x3f5353,0x4b6363,0x5b7373,0x6f8383,0x839797,0x9fafaf,0xb7c3c3,0xd3dbdb,0xeff3f3,
    0x332f00,0x3f3b00,0x4f4b0b,0x5b5b13,0x6b6b1f,0x777b2f,0x878b3b,0x979b4f,0xa7af5f,0xbbbf73,0xcbcf8b,0xdfe3a3,
    0x432b07,0x573b0b,0x6f4b17,0x7f571f,0x8f6327,0x9f7333,0xb38343,0xbf9757,0xcbaf6f,0xdbc787,0xe7dba3,0xf7efc3,
    0x471b00,0x5f2b00,0x773f00,0x8f5307,0xa76f07,0xbf8b0f,0xd7a713,0xf3cb1b,0xffe72f,0xfff35f,0xfffb8f,0xffffc3,
    0x230000,0x4f0000,0x5f0707,0x6f0f0f,0x7f1b1b,0x8f2727,0xa33b3b,0xb34f4f,0xc76767,0xd77f7f,0xeb9f9f,0xffbfbf,
    0x1b3313,0x233f17,0x2f4f1f,0x3b5f27,0x476f2b,0x577f33,0x638f3b,0x739b43,0x83ab4b,0x93bb53,0xa3cb5f,0xb7db67,
    0x1f371b,0x2f4723,0x3b532b,0x4b6337,0x5b6f43,0x6f874f,0x879f5f,0x9fb76f,0xb7cf7f,0xc3db93,0xcfe7a7,0xdff7bf,
    0x0f3f00,0x135300,0x176700,0x1f7b00,0x278f07,0x379f17,0x47af27,0x5bbf3f,0x6fcf57,0x8bdf73,0xa3ef8f,0xc3ffb3,
    0x4f2b13,0x63371b,0x77472b,0x8b573b,0xa76343,0xbb7353,0xcf8363,0xd79773,0xe3ab83,0xefbf97,0xf7cfab,0xffe3c3,
    0x0f1337,0x272b57,0x333767,0x3f4377,0x53538b,0x63639b,0x7777af,0x8b8bbf,0x9f9fcf,0xb7b7df,0xd3d3ef,0xefefff,
    0x001b6f,0x002797,0x0733a7,0x0f43bb,0x1b53cb,0x2b67df,0x4387e3,0x5ba3e7,0x77bbef,0x8fd3f3,0xafe7fb,0xd7f7ff,
    0x0b2b0f,0x0f3717,0x17471f,0x23532b,0x2f633b,0x3b734b,0x4f875f,0x639b77,0x7baf8b,0x93c7a7,0xafdbc3,0xcff3df,
    0x3f005f,0x4b0773,0x530f7f,0x5f1f8f,0x6b2b9b,0x7b3fab,0x8753bb,0x9b67c7,0xab7fd7,0xbf9be7,0xd7c3f3,0xf3ebff,
    0x3f0000,0x570000,0x730000,0x8f0000,0xab0000,0xc70000,0xe30700,0xff0700,0xff4f43,0xff7b73,0xffaba3,0xffdbd7,
    0x4f2700,0x6f3300,0x933f00,0xb74700,0xdb4f00,0xff5300,0xff6f17,0xff8b33,0xffa34f,0xffb76b,0xffcb87,0xffdba3,
    0x00332f,0x003f37,0x004b43,0x00574f,0x076b63,0x177f77,0x2b938f,0x47a7a3,0x63bbbb,0x83cfcf,0xabe7e7,0xcfffff,
    0x3f001b,0x670033,0x7b0b3f,0x8f174f,0xa31f5f,0xb7276f,0xdb3b8f,0xef5bab,0xf377bb,0xf797cb,0xfbb7df,0xffd7ef,
    0x271300,0x371f07,0x472f0f,0x5b3f1f,0x6b5333,0x7b674b,0x8f7f6b,0xa3937f,0xbbab93,0xcfc3ab,0xe7dbc3,0xfff3df,
    0x374b4b,0xffb700,0xffdb00,0xffff00,
    0x278f87,0x1b837b,0x07675f,0x005f57,0x0f776f,0xc7ffff,0x9be3e3,0x53afaf,0x339b97,0x7bcbcb,
    0x435b5b,0x536b6b,0x637b7b,
    0x6f332f,0x83372f,0x973f33,0xab4333,0xbf4b2f,0xd34f2b,0xe75723,0xff5f1f,0xff7f27,0xff9b33,0xffb73f,0xffcf4b,
    0xffffff,
];

/// `#RRGGBB`.
pub fn to_hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

/// The colour that `#RRGGBB` stands for.
pub fn from_hex(text: &str) -> Option<Rgb> {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(rgb)
}
