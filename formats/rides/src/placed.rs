//! Pieces on the map, and the joints between them.

use crate::{Piece, PieceTile, Step};

/// Turns an offset that was given for direction 0 to `direction`.
#[inline]
pub const fn rotate([x, y]: [i32; 2], direction: u8) -> [i32; 2] {
    match direction & 3 {
        0 => [x, y],
        1 => [y, -x],
        2 => [-x, -y],
        _ => [-y, x],
    }
}

/// Four bits, one for each corner or edge, after some quarter turns.
#[inline]
pub const fn turn_bits(bits: u8, turns: u8) -> u8 {
    let wide = (bits & 15) << (turns & 3);
    (wide | wide >> 4) & 15
}

/// A direction of travel: 0 to 3 along the grid, and 4 to 7 for the diagonal an eighth to the right of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Heading(pub u8);

impl Heading {
    /// Whether it crosses the grid.
    pub fn is_diagonal(self) -> bool {
        self.0 & 4 != 0
    }

    /// The heading after `quarters` quarter turns to the right.
    pub fn turned(self, quarters: u8) -> Self {
        Self((self.0 & 4) | (self.0.wrapping_add(quarters) & 3))
    }

    /// One step that way.
    pub fn vector(self) -> [i32; 2] {
        rotate([-1, self.is_diagonal().into()], self.0)
    }
}

/// Where one piece ends and the next begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joint {
    /// The corner of the next piece's first tile, in map units.
    pub x: i32,
    /// The corner of the next piece's first tile, in map units.
    pub y: i32,
    /// The height of the track.
    pub z: i32,
    /// The way the track runs.
    pub heading: Heading,
}

/// A piece on the map, located by its first tile element, as cars locate it.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    /// What it is.
    pub piece: &'static Piece,
    /// The corner of its first tile and the base height of the element there, in map units.
    pub origin: [i32; 3],
    /// Its elements' direction, 0 to 3.
    pub direction: u8,
}

impl Placed {
    /// `piece`, built on at `joint`. It fits only if its [`begin`](Self::begin) is then `joint`.
    pub fn after(joint: Joint, piece: &'static Piece) -> Self {
        let z = joint.z - i32::from(piece.begin.z - piece.first_tile_z());
        Self { piece, origin: [joint.x, joint.y, z], direction: joint.heading.0 & 3 }
    }

    /// The piece that has its tile number `sequence` at `at`, if it has so many.
    pub fn from_tile(piece: &'static Piece, sequence: u8, at: [i32; 3], direction: u8) -> Option<Self> {
        let [x, y, z] = Self { piece, origin: [0; 3], direction }.tile(piece.tiles.get(usize::from(sequence))?);
        Some(Self { piece, origin: [at[0] - x, at[1] - y, at[2] - z], direction })
    }

    /// The corner and base height of one of its tiles.
    pub fn tile(&self, tile: &PieceTile) -> [i32; 3] {
        self.offset([tile.x, tile.y], tile.z)
    }

    /// The joint at its beginning.
    pub fn begin(&self) -> Joint {
        let [x, y, z] = self.offset([0, 0], self.piece.begin.z);
        Joint { x, y, z, heading: self.piece.begin.heading.turned(self.direction) }
    }

    /// The joint at its end.
    pub fn end(&self) -> Joint {
        let heading = self.piece.end.heading.turned(self.direction);
        let [x, y, z] = self.offset(self.piece.last_tile, self.piece.end.z);
        // Diagonal pieces share the tile where they meet.
        let [dx, dy] = if heading.is_diagonal() { [0, 0] } else { heading.vector() };
        Joint { x: x + 32 * dx, y: y + 32 * dy, z, heading }
    }

    /// Where a step of its path lies on the map, in 256ths of a map unit.
    #[inline]
    pub fn point(&self, step: &Step) -> [i32; 3] {
        let [x, y] = rotate([step.position[0], step.position[1]], self.direction);
        let [left, top, base] = self.origin;
        [((left + 16) << 8) + x, ((top + 16) << 8) + y, (base << 8) + step.position[2]]
    }

    /// One of a step's unit vectors, turned as the piece is.
    #[inline]
    pub fn vector(&self, [x, y, z]: [i16; 3]) -> [i32; 3] {
        let [x, y] = rotate([x.into(), y.into()], self.direction);
        [x, y, z.into()]
    }

    fn offset(&self, offset: [i16; 2], z: i16) -> [i32; 3] {
        let [x, y] = rotate(offset.map(i32::from), self.direction);
        [self.origin[0] + x, self.origin[1] + y, self.origin[2] + i32::from(z - self.piece.first_tile_z())]
    }
}
