//! 15-bit colours, and the three of them that mean something else.

pub(crate) type Rgba = [u8; 4];

/// The RGBA that stands for the shadow colour, which halves the brightness of what is behind it. No alpha mask can
/// give this value.
pub const SHADOW: [u8; 4] = [0, 0, 0, 128];

/// Transparent, where every pixel is stored.
pub(crate) const KEY: u16 = 0xF81F;
/// Shadow, in the runs of a record that says so.
pub(crate) const RED: u16 = 0x7C00;
/// Undrawn in an isometric base, by some accounts.
pub(crate) const GREEN: u16 = 0x03E0;
/// The top bit is often set, and never shows.
pub(crate) const COLOUR_BITS: u16 = 0x7FFF;
pub(crate) const RED_STEP: u16 = 1 << 10;
pub(crate) const GREEN_STEP: u16 = 1 << 5;
pub(crate) const FULL_LEVEL: u8 = 31;

/// From 5 bits to 8.
#[inline]
pub(crate) fn widen(level: u8) -> u8 {
    level << 3 | level >> 2
}

/// From 8 bits to 5; undoes [`widen`].
#[inline]
pub(crate) fn narrow(value: u8) -> u8 {
    value >> 3
}

#[inline]
pub(crate) fn unpack(colour: u16) -> Rgba {
    // All three channels at once, each in its own byte.
    let colour = u32::from(colour);
    let high = (colour >> 7 & 0xF8) | (colour << 6 & 0xF800) | (colour << 19 & 0xF8_0000);
    (high | (high >> 5 & 0x07_0707) | 0xFF00_0000).to_le_bytes()
}

/// Never gives the colour of [`KEY`], which some engines key whatever its top bit.
#[inline]
pub(crate) fn pack([red, green, blue, _]: Rgba) -> u16 {
    let colour = u16::from(narrow(red)) << 10 | u16::from(narrow(green)) << 5 | u16::from(narrow(blue));
    if colour == KEY & COLOUR_BITS { colour + RED_STEP } else { colour }
}
