//! The 16 bytes that describe a sprite.

use std::ops::BitOr;

use parkforge_stream::{Record, newtype};

newtype!(
    /// How a sprite is stored and drawn.
    pub struct Flags(u16)
);

impl Flags {
    /// In a raw sprite, index 0 is not drawn.
    pub const TRANSPARENT: Self = Self(0x01);
    /// A raw sprite that the game never draws.
    pub const HIDDEN: Self = Self(0x02);
    /// Stored as runs.
    pub const RLE: Self = Self(0x04);
    /// Colours, not pixels.
    pub const PALETTE: Self = Self(0x08);
    /// Another sprite stands in when zoomed out.
    pub const HAS_ZOOM: Self = Self(0x10);
    /// Not drawn when zoomed out.
    pub const NO_ZOOM_DRAW: Self = Self(0x20);

    /// Whether all of `other` is set.
    #[inline]
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// These flags with `other` set or cleared.
    #[must_use]
    pub const fn with(self, other: Self, set: bool) -> Self {
        Self(if set { self.0 | other.0 } else { self.0 & !other.0 })
    }
}

impl BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other, true)
    }
}

/// One entry of an image table.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Element {
    /// Where its bytes start in the table's data. Elements may share them.
    pub offset: u32,
    /// Pixels across; for a palette, the number of colours.
    pub width: i16,
    /// Pixels down.
    pub height: i16,
    /// From the point drawn at to the left edge; for a palette, the first index.
    pub x: i16,
    /// From the point drawn at to the top edge.
    pub y: i16,
    /// How it is stored and drawn.
    pub flags: Flags,
    /// Its own index less that of its zoom sprite.
    pub zoom: u16,
}

impl Element {
    /// Its stored size.
    pub const BYTES: usize = 16;

    /// Whether it holds colours instead of pixels.
    #[inline]
    pub const fn is_palette(&self) -> bool {
        self.flags.has(Flags::PALETTE)
    }

    /// Width and height in pixels; zero by zero if it has none, as a palette has not.
    #[inline]
    pub const fn size(&self) -> (usize, usize) {
        if self.has_pixels() { (self.width as usize, self.height as usize) } else { (0, 0) }
    }

    /// Whether it is a picture of at least one pixel.
    #[inline]
    pub const fn has_pixels(&self) -> bool {
        !self.is_palette() && self.width > 0 && self.height > 0
    }

    /// The index of the sprite drawn one zoom level out, if this one, at `index`, has any.
    pub fn zoom_index(&self, index: usize) -> Option<usize> {
        // A link to a later sprite is stored as a negative number.
        let back = if usize::from(self.zoom) <= index { self.zoom as isize } else { self.zoom as i16 as isize };
        index.checked_add_signed(-back).filter(|_| self.flags.has(Flags::HAS_ZOOM))
    }
}
