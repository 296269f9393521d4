//! The line that cars follow along a piece, in steps of about a map unit.

mod attitude;
mod curve;
mod fitted;
mod vector;

use std::sync::OnceLock;

use self::attitude::Attitude;
use self::curve::Curve;
use self::vector::{ONE, Vector};
use crate::piece::Bend;
use crate::{Piece, TrackType};

/// The length of a step's unit vectors.
pub const UNIT: i32 = ONE as i32;

/// [`Step::gravity`] in a vertical fall.
pub const GRAVITY: i32 = 642_000;

/// The distance of one map unit along the ground, and of one upwards.
const STRIDE: [i64; 2] = [8716, 6554];

/// The mean [`Run::climb`](crate::piece::Run) of a map unit of height, over the pieces that were fitted.
const CLIMB_PER_UNIT: i64 = 7430;

/// A car's place at one step along a piece that faces direction 0.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// In 256ths of a map unit, from the middle of the piece's first tile at that tile's base height.
    pub position: [i32; 3],
    /// The way the car travels, [`UNIT`] long.
    pub forward: [i16; 3],
    /// The car's right.
    pub right: [i16; 3],
    /// The way its roof faces.
    pub up: [i16; 3],
    /// The game's sprite direction: 0 to 31, and 8 more for each direction the piece is turned.
    pub yaw: u8,
    /// The game's code for the nearest pitch.
    pub pitch: u8,
    /// The game's code for the nearest roll.
    pub roll: u8,
    /// How far it is from the step before, in the game's distance unit.
    pub distance: i32,
    /// The pull along the track; negative uphill.
    pub gravity: i32,
    /// The radius of the bend under the car, negative over a crest and 0 if there is none.
    pub vertical: i16,
    /// The radius of the bend to the side, likewise.
    pub lateral: i16,
}

impl Step {
    /// A car moves on to the next step once it is this far past its own.
    pub const REACH: i32 = 0x368A;

    /// The vertical and lateral g-forces at `velocity`, in hundredths.
    pub fn g_forces(&self, velocity: i32) -> [i32; 2] {
        let pressed = |radius: i16| (i64::from(velocity).abs() * 980).checked_div(radius.into()).unwrap_or(0);
        let weight = (i64::from(self.up[2]) * 100) << (16 - ONE.ilog2());
        [weight + pressed(self.vertical), pressed(self.lateral)].map(|force| (force >> 16) as i32)
    }
}

/// The steps of one piece.
#[derive(Debug)]
pub struct Path {
    points: Box<[Step]>,
}

impl Path {
    #[inline]
    pub(crate) fn of(piece: &Piece) -> &'static Self {
        static PATHS: [OnceLock<Path>; TrackType::COUNT] = [const { OnceLock::new() }; TrackType::COUNT];
        PATHS[usize::from(piece.id.0)].get_or_init(|| Self::compute(piece))
    }

    /// Indexed by a car's progress, and never empty. The last is the piece's end.
    #[inline]
    pub fn steps(&self) -> &[Step] {
        &self.points[1..]
    }

    /// The piece's very beginning and then its steps: the whole line, for drawing.
    pub fn points(&self) -> &[Step] {
        &self.points
    }

    fn compute(piece: &Piece) -> Self {
        let samples = Curve::of(piece).divide(piece.run.steps.into());
        let count = samples.len() - 1;
        let mut before = samples[0].position;
        let mut points: Box<[Step]> = (samples.iter().enumerate())
            .map(|(index, sample)| {
                let attitude = Attitude::at(piece, sample.tangent, ONE * index as i64 / count as i64);
                let moved = sample.position - std::mem::replace(&mut before, sample.position);
                let stride = Vector([moved.0[0] * STRIDE[0], moved.0[1] * STRIDE[0], moved.0[2] * STRIDE[1]]);
                let narrow = |vector: Vector| vector.0.map(|part| part as i16);
                Step {
                    position: sample.position.0.map(|part| part as i32),
                    forward: narrow(attitude.forward),
                    right: narrow(attitude.right),
                    up: narrow(attitude.up),
                    yaw: attitude.yaw,
                    pitch: attitude.pitch,
                    roll: attitude.roll,
                    distance: (stride.length() >> 8).max(STRIDE[1] / 2) as i32,
                    gravity: (-attitude.forward.0[2] * i64::from(GRAVITY) / ONE) as i32,
                    vertical: radius(piece.vertical, index.saturating_sub(1)),
                    lateral: radius(piece.lateral, index.saturating_sub(1)),
                }
            })
            .collect();
        calibrate(piece, &mut points);
        Self { points }
    }
}

fn radius(bends: &[Bend], step: usize) -> i16 {
    let bend = bends.iter().rfind(|bend| usize::from(bend.from) <= step);
    bend.map_or(0, |bend| bend.radius + (step as i16 - bend.from as i16) * bend.change / 4)
}

/// Scales distances and pulls to the piece's [`Run`](crate::piece::Run).
fn calibrate(piece: &Piece, points: &mut [Step]) {
    let rise: i32 = points.windows(2).map(|pair| (pair[1].position[2] - pair[0].position[2]).abs()).sum();
    let steps = &mut points[1..];
    let scale = |value: &mut i32, wanted: i64, found: i64| {
        if wanted != 0 && found != 0 {
            *value = (i64::from(*value) * wanted / found) as i32;
        }
    };
    let length = steps.iter().map(|step| i64::from(step.distance)).sum();
    steps.iter_mut().for_each(|step| scale(&mut step.distance, i64::from(piece.run.length) << 8, length));
    // A longer step would throw a car back as soon as it took it, to and fro for ever.
    steps.iter_mut().for_each(|step| step.distance = step.distance.clamp(1, Step::REACH));

    let work: i64 = steps.iter().map(|step| i64::from(step.distance) * i64::from(step.gravity).abs()).sum();
    let climb = match piece.run.length {
        0 => (i64::from(rise) * CLIMB_PER_UNIT) >> 8,
        _ => i64::from(piece.run.climb) << 8,
    };
    steps.iter_mut().for_each(|step| scale(&mut step.gravity, climb, work / i64::from(GRAVITY)));
}
