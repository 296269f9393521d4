//! A piece's centre line as cubic Bézier arcs, in 256ths of a map unit.

use super::fitted::FITTED;
use super::vector::{ONE, Vector};
use crate::{Bank, End, Piece, Slope};

const MAP_UNIT: i64 = 256;
const HALF_TILE: i64 = 16 * MAP_UNIT;

/// Upside down, a car's path lies this far below the track's nominal height.
const HANGING: i64 = 16 * MAP_UNIT;

/// How far along its end tangents, as a share of the way to where they cross, a circular arc's handles reach.
const QUARTER_TURN_HANDLE: i64 = ONE * 5523 / 10_000;
const EIGHTH_TURN_HANDLE: i64 = ONE * 6403 / 10_000;

/// How many chords an arc is measured by.
const CHORDS: i64 = 64;

/// Control points: four, and three more for each further arc.
pub struct Curve(Vec<Vector>);

pub struct Sample {
    pub position: Vector,
    pub tangent: Vector,
}

impl Curve {
    pub fn of(piece: &Piece) -> Self {
        let fitted = |id| FITTED.iter().find(|(fitted, _)| *fitted == id).map(|(_, points)| *points);
        let scaled = |points: &[[i16; 3]], side: i16| {
            Self(
                points
                    .iter()
                    .map(|&[x, y, z]| Vector([x, y * side, z].map(|part| i64::from(part) * MAP_UNIT)))
                    .collect(),
            )
        };
        match (fitted(piece.id), fitted(piece.mirror)) {
            (Some(points), _) => scaled(points, 1),
            (None, Some(points)) => scaled(points, -1),
            (None, None) if piece.id.is_floor() => scaled(&[[0, 0, 0]; 4], 1),
            (None, None) => Self::between_ends(piece),
        }
    }

    /// One arc that leaves and arrives with the piece's headings and slopes.
    fn between_ends(piece: &Piece) -> Self {
        let (begin, end) = (piece.begin, piece.end);
        let [out, back] = [begin, end].map(|end| end.heading.vector().map(i64::from));
        let point = |end: End, tile: [i16; 2], along: [i64; 2], reach: i64| {
            let hanging = if end.bank == Bank::UpsideDown { HANGING } else { 0 };
            let [x, y] = [0, 1].map(|axis| i64::from(tile[axis]) * MAP_UNIT + along[axis] * reach);
            Vector([x, y, i64::from(end.z - piece.first_tile_z()) * MAP_UNIT - hanging])
        };
        // Track meets at the edge of a tile, unless it is diagonal or vertical: then it meets in the middle.
        let edge = |end: End| if end.heading.is_diagonal() { 0 } else { HALF_TILE };
        let centred = |end: End| if rise(end.slope).is_none() { HALF_TILE } else { 0 };
        let from = point(begin, [0, 0], out, centred(begin) - edge(begin));
        let to = point(end, piece.last_tile, back, edge(end) + centred(end));

        let [dx, dy, dz] = (to - from).0;
        let crossing = out[0] * back[1] - out[1] * back[0];
        let reaches = if crossing == 0 {
            [(dx * out[0] + dy * out[1]) / (out[0].abs() + out[1].abs()) / 3; 2]
        } else {
            let eighth = begin.heading.is_diagonal() != end.heading.is_diagonal();
            let share = if eighth { EIGHTH_TURN_HANDLE } else { QUARTER_TURN_HANDLE };
            [dx * back[1] - dy * back[0], dy * out[0] - dx * out[1]].map(|leg| leg / crossing * share / ONE)
        };
        let even = begin.slope == end.slope && (begin.bank == Bank::UpsideDown) == (end.bank == Bank::UpsideDown);
        let handle = |end: End, along: [i64; 2], reach: i64| {
            let z = rise(end.slope).filter(|_| !even).map_or(dz / 3, |halves| reach * halves / 2);
            Vector([along[0] * reach, along[1] * reach, z])
        };
        Self(vec![from, from + handle(begin, out, reaches[0]), to - handle(end, back, reaches[1]), to])
    }

    /// The point at `t`, which grows by [`ONE`] an arc.
    fn at(&self, t: i64) -> Vector {
        let arc = (t / ONE).min(self.arcs() - 1);
        let t = t - arc * ONE;
        let mut points: [Vector; 4] = std::array::from_fn(|index| self.0[3 * arc as usize + index]);
        for left in (1..4).rev() {
            for index in 0..left {
                points[index] = points[index] + (points[index + 1] - points[index]) * t;
            }
        }
        points[0]
    }

    fn arcs(&self) -> i64 {
        self.0.len() as i64 / 3
    }

    /// The way the curve runs at `t`, by a short chord, as a handle of no length leaves no derivative.
    fn tangent(&self, t: i64) -> Vector {
        const REACH: i64 = ONE / 128;
        let fine = Self(self.0.iter().map(|&point| point * (256 * ONE)).collect());
        fine.at((t + REACH).min(self.arcs() * ONE)) - fine.at((t - REACH).max(0))
    }

    /// The start and then `steps` points that are evenly spaced along whichever axis changes fastest, as the game
    /// spaces them. With 0 steps, they are a map unit apart.
    pub fn divide(&self, steps: i64) -> Vec<Sample> {
        const STRIDE: i64 = ONE / CHORDS;
        let mut reached = vec![0];
        for chord in 0..self.arcs() * CHORDS {
            let moved = self.at((chord + 1) * STRIDE) - self.at(chord * STRIDE);
            reached.push(reached[chord as usize] + moved.0.map(i64::abs).into_iter().fold(1, i64::max));
        }
        let length = reached[reached.len() - 1];
        let steps = if steps == 0 { (length + MAP_UNIT / 2) / MAP_UNIT } else { steps }.max(1);
        let sample = |step| {
            let wanted = length * step / steps;
            let chord = reached.partition_point(|&reach| reach < wanted).max(1) - 1;
            let t = chord as i64 * STRIDE + STRIDE * (wanted - reached[chord]) / (reached[chord + 1] - reached[chord]);
            Sample { position: self.at(t), tangent: self.tangent(t) }
        };
        (0..=steps).map(sample).collect()
    }
}

/// The height gained in two units along the grid, unless the track is vertical.
fn rise(slope: Slope) -> Option<i64> {
    match slope {
        Slope::Flat => Some(0),
        Slope::Up25 => Some(1),
        Slope::Up60 => Some(4),
        Slope::Down25 => Some(-1),
        Slope::Down60 => Some(-4),
        Slope::Up90 | Slope::Down90 => None,
    }
}
