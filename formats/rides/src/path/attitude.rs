//! Which way a car faces along a piece: as vectors, and as the game's sprite codes.

use super::vector::{DEGREE, ONE, Vector, cos_sin};
use crate::{Bank, Piece, PieceFlags, Slope, TrackType};

/// A unit of height is this much of a unit along the ground, going by the game's pull on its slopes.
const HEIGHT_SCALE: i64 = ONE * 13 / 16;

/// The real angle of banked track.
const BANK: i64 = 25 * DEGREE;
const HALF_TURN: i64 = 180 * DEGREE;

/// Real angles in degrees, each with the game's code for that pitch going up and going down.
const PITCHES: [(i64, [u8; 2]); 13] = [
    (0, [0, 0]),
    (11, [1, 5]),
    (22, [2, 6]),
    (40, [3, 7]),
    (58, [4, 8]),
    (74, [9, 17]),
    (90, [10, 18]),
    (105, [11, 19]),
    (120, [12, 20]),
    (135, [13, 21]),
    (150, [14, 22]),
    (165, [15, 23]),
    (180, [16, 16]),
];
const DIAGONAL_PITCHES: [(i64, [u8; 2]); 6] =
    [(0, [0, 0]), (8, [50, 53]), (16, [51, 54]), (24, [2, 6]), (38, [3, 7]), (49, [52, 55])];
const INVERTED_PITCH: u8 = 16;

/// Likewise for a roll to the right and to the left.
const ROLLS: [(i64, [u8; 2]); 9] = [
    (0, [0, 0]),
    (12, [3, 1]),
    (25, [4, 2]),
    (50, [10, 5]),
    (75, [11, 6]),
    (100, [12, 7]),
    (125, [13, 8]),
    (150, [14, 9]),
    (180, [0, 0]),
];

pub struct Attitude {
    pub forward: Vector,
    pub right: Vector,
    pub up: Vector,
    pub yaw: u8,
    pub pitch: u8,
    pub roll: u8,
}

impl Attitude {
    /// At `share` of the way along `piece`, where its curve runs along `tangent`.
    pub fn at(piece: &Piece, tangent: Vector, share: i64) -> Self {
        let [x, y, z] = tangent.0;
        let forward = match piece.id.is_floor() {
            true => heading(0),
            false => Vector([x, y, z * HEIGHT_SCALE / ONE]).unit(),
        };
        let (ahead, roll) = match upright_plane(piece, share) {
            Some(yaw) => (heading(yaw), 0),
            None => (Vector([forward.0[0], forward.0[1], 0]).unit(), roll(piece, share)),
        };
        let level_up = Vector([ahead.0[1], -ahead.0[0], 0]).cross(forward).unit();
        let level_right = forward.cross(level_up);
        let [cos, sin] = cos_sin(roll);

        let diagonal = piece.begin.heading.is_diagonal() && piece.end.heading.is_diagonal();
        let pitches: &[_] = if diagonal { &DIAGONAL_PITCHES } else { &PITCHES };
        let (_, pitch) = nearest(pitches, forward.dot(ahead) / ONE, forward.0[2]);
        let (rolled, roll) = nearest(&ROLLS, cos, sin);
        let yaw = (0..32).max_by_key(|&yaw| heading(i64::from(yaw) * HALF_TURN / 16).dot(ahead)).unwrap_or(0);
        Self {
            forward,
            right: level_right * cos - level_up * sin,
            up: level_up * cos + level_right * sin,
            yaw,
            pitch: if rolled == 180 { INVERTED_PITCH } else { pitch },
            roll,
        }
    }
}

/// The level unit vector that is `yaw` to the right of direction 0.
fn heading(yaw: i64) -> Vector {
    let [cos, sin] = cos_sin(yaw);
    Vector([-cos, sin, 0])
}

fn nearest(angles: &[(i64, [u8; 2])], cos: i64, sin: i64) -> (i64, u8) {
    let closeness = |(degrees, _): &&(i64, [u8; 2])| {
        let [x, y] = cos_sin(degrees * DEGREE);
        Vector([x, y, 0]).unit().dot(Vector([cos, sin.abs(), 0]))
    };
    angles.iter().max_by_key(closeness).map_or((0, 0), |(degrees, codes)| (*degrees, codes[usize::from(sin < 0)]))
}

/// On loops and vertical track the curve's own heading flips or vanishes. There a car pitches about a fixed axis, and
/// this is the yaw that it has when it is upright.
fn upright_plane(piece: &Piece, share: i64) -> Option<i64> {
    let vertical = |slope| matches!(slope, Slope::Up90 | Slope::Down90);
    let turn = piece.end.heading.0;
    let half_loop = turn == 2 && piece.begin.bank != piece.end.bank;
    if half_loop {
        let starts_inverted =
            piece.begin.slope == Slope::Flat && piece.id != TrackType::MULTI_DIM_FLAT_TO_DOWN_90_QUARTER_LOOP;
        Some(if starts_inverted { HALF_TURN } else { 0 })
    } else if vertical(piece.begin.slope) || vertical(piece.end.slope) {
        let quarters = if turn == 3 { -1 } else { i64::from(turn) };
        Some(quarters * HALF_TURN / 2 * share / ONE)
    } else {
        piece.id.is_vertical_loop().then_some(0)
    }
}

/// The roll to the right, at `share` of the way along.
fn roll(piece: &Piece, share: i64) -> i64 {
    let (begin, end) = (piece.begin, piece.end);
    let over = if piece.name.starts_with("LEFT") { -HALF_TURN } else { HALF_TURN };
    let banked = |bank| match bank {
        Bank::Left => -BANK,
        Bank::Right => BANK,
        Bank::Level | Bank::UpsideDown => 0,
    };
    let corkscrew = begin.heading != end.heading;
    let (from, to) = match (begin.bank, end.bank) {
        // A car comes out of a corkscrew leaning into the turn, but out of a twist still rolling the same way.
        (Bank::UpsideDown, _) | (_, Bank::UpsideDown) if corkscrew && end.z < begin.z => (over, 0),
        (Bank::UpsideDown, _) => (-over, 0),
        (_, Bank::UpsideDown) => (0, over),
        _ if piece.flags.has(PieceFlags::INVERTS) && !piece.id.is_golf_hole() => (0, 2 * over),
        (from, to) => (banked(from), banked(to)),
    };
    from + (to - from) * share / ONE
}
