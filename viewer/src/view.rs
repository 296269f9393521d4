//! Where things are in the picture.

/// World units along a tile's edge.
pub(crate) const TILE: i32 = 32;

/// Quarter turns of the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rotation(u8);

impl Rotation {
    /// The four rotations.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// So many quarter turns, modulo four.
    pub const fn new(turns: u8) -> Self {
        Self(turns & 3)
    }

    /// 0 to 3.
    pub const fn turns(self) -> u8 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn inverse(self) -> Self {
        Self::new(4 - self.0)
    }

    /// A point of the map in view coordinates.
    pub(crate) const fn apply(self, point: [i32; 2]) -> [i32; 2] {
        parkforge_rides::rotate(point, self.0)
    }

    /// A tile of the map among the tiles of the view.
    pub(crate) const fn apply_to_tile(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let [x, y] = self.apply([2 * x + 1, 2 * y + 1]);
        [x >> 1, y >> 1]
    }

    /// A direction on the map as the view sees it.
    pub(crate) const fn direction(self, direction: u8) -> u8 {
        direction.wrapping_add(self.0) & 3
    }

    /// Four bits, one for each edge or corner of a tile, as the view sees them.
    pub(crate) const fn bits(self, bits: u8) -> u8 {
        parkforge_rides::turn_bits(bits, self.0)
    }
}

/// How many times the picture is halved, from 0 to [`Zoom::FARTHEST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Zoom(pub(crate) u8);

impl Zoom {
    /// One pixel of the picture for each of a sprite.
    pub const FULL: Self = Self(0);
    /// An eighth of the size, as in the game.
    pub const FARTHEST: Self = Self(3);

    /// That level, or the farthest.
    pub fn new(level: u8) -> Self {
        Self(level).min(Self::FARTHEST)
    }

    /// 0 to 3.
    pub const fn level(self) -> u8 {
        self.0
    }
}

/// A way of looking at the map. Each gives one endless picture, of which any [`Rect`] can be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct View {
    /// From which side.
    pub rotation: Rotation,
    /// From how far.
    pub zoom: Zoom,
}

impl View {
    /// The pixel that shows a point of the map, which is in world units: 32 to a tile, 8 to a step of height.
    pub fn project(self, [x, y, z]: [i32; 3]) -> [i32; 2] {
        let [x, y] = self.rotation.apply([x, y]);
        project([x, y, z]).map(|pixels| pixels >> self.zoom.0)
    }

    /// The point at height `z` that a pixel shows.
    pub fn unproject(self, pixel: [i32; 2], z: i32) -> [i32; 2] {
        let [across, down] = pixel.map(|pixels| pixels << self.zoom.0);
        self.rotation.inverse().apply([down + z - (across >> 1), down + z + (across >> 1)])
    }
}

/// The pixel at full size that shows a point in view coordinates.
pub(crate) const fn project([x, y, z]: [i32; 3]) -> [i32; 2] {
    [y - x, ((x + y) >> 1) - z]
}

/// Pixels from `left` and `top` up to, but without, `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// From its top left corner and size.
    pub const fn at(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// From its middle and size.
    pub const fn around([x, y]: [i32; 2], width: i32, height: i32) -> Self {
        Self::at(x - width / 2, y - height / 2, width, height)
    }

    /// Pixels across.
    #[inline]
    pub fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    /// Pixels down.
    #[inline]
    pub fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// The same, moved right and down.
    #[inline]
    #[must_use]
    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y }
    }

    /// The pixels in both.
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self { left, top, right: self.right.min(other.right), bottom: self.bottom.min(other.bottom) }
    }

    /// The smallest that holds both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    /// The pixels that show any of these full-size ones.
    #[inline]
    pub(crate) fn zoomed(self, Zoom(zoom): Zoom) -> Self {
        let up = |pixels: i32| (pixels + (1 << zoom) - 1) >> zoom;
        Self { left: self.left >> zoom, top: self.top >> zoom, right: up(self.right), bottom: up(self.bottom) }
    }
}
