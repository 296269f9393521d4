//! The vehicles of rides.

use std::f32::consts::TAU;

use super::material::*;
use super::{Model, Point, Shape, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Body {
    Open,
    Hanging,
    /// With a roof and windows.
    Coach,
    Boat,
    Round,
    /// Around a tower.
    Ring,
}

/// A car in its first and second colour, with riders in the third.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Car {
    pub body: Body,
    /// In world units.
    pub length: u8,
    /// In 32nds of a turn.
    pub heading: u8,
    /// The game's codes.
    pub pitch: u8,
    pub roll: u8,
    pub riders: u8,
}

impl Car {
    /// Which way is forward, right and up.
    fn axes(self) -> [Point; 3] {
        const PITCHES: [i16; 24] = [
            0, 12, 25, 42, 60, -12, -25, -42, -60, 75, 90, 105, 120, 135, 150, 165, 180, -75, -90, -105, -120, -135,
            -150, -165,
        ];
        const DIAGONAL_PITCHES: [i16; 11] = [8, 16, 50, -8, -16, -50, -25, -42, -60, 10, -10];
        const ROLLS: [i16; 20] =
            [0, -22, -45, 22, 45, -67, -90, -112, -135, -157, 67, 90, 112, 135, 157, 0, -22, -45, 22, 45];
        let (code, mut heading) = (usize::from(self.pitch), f32::from(self.heading) * 360.0 / 32.0);
        let mut roll = f32::from(ROLLS.get(usize::from(self.roll)).copied().unwrap_or(0));
        let pitch = match code {
            0..24 => f32::from(PITCHES[code]),
            // Five frames for each half of a corkscrew, which climbs, turns and rolls at once.
            24..44 => {
                let (half, part) = ((code - 24) / 5, ((code - 24) % 5 + 1) as f32 / 6.0);
                let (side, climb) = [(1.0, 1.0), (-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0)][half];
                (heading, roll) = (heading + side * climb * 90.0 * part, side * 180.0 * part);
                climb * 180.0 * part * (1.0 - part)
            }
            50..61 => f32::from(DIAGONAL_PITCHES[code - 50]),
            _ => 0.0,
        };
        let [(sin_h, cos_h), (sin_p, cos_p), (sin_r, cos_r)] =
            [heading, pitch, roll].map(|degrees| (degrees / 360.0 * TAU).sin_cos());
        let (level, side, above) = (point(-cos_h, sin_h, 0.0), point(sin_h, cos_h, 0.0), point(0.0, 0.0, 1.0));
        let up = above * cos_p - level * sin_p;
        [level * cos_p + above * sin_p, side * cos_r - up * sin_r, up * cos_r + side * sin_r]
    }
}

impl Shape for Car {
    fn build(self, model: &mut Model) {
        let ([forward, right, up], half) = (self.axes(), f32::from(self.length) / 2.0);
        let part = |model: &mut Model, [ahead, above]: [f32; 2], [long, wide, high]: [f32; 3], material| {
            model.tilted_block(forward * ahead + up * above, [forward * long, right * wide, up * high], material);
        };
        let (body, trim) = (FIRST.at(8), SECOND.at(8));
        let seat = match self.body {
            Body::Open | Body::Boat => {
                let wide = if self.body == Body::Boat { 6.0 } else { 5.0 };
                part(model, [0.0, 1.0], [half - 1.0, wide, 1.0], trim);
                part(model, [0.0, 4.0], [half, wide, 2.0], body);
                part(model, [0.0, 6.0], [half - 2.0, wide - 1.5, 0.3], GREY.at(2));
                part(model, [1.5 - half, 7.0], [1.0, wide - 1.0, 1.5], trim);
                7.0
            }
            Body::Hanging => {
                part(model, [0.0, -3.0], [half - 1.0, 3.0, 1.5], trim);
                part(model, [-2.0, -9.0], [1.0, 1.0, 6.0], trim);
                part(model, [-2.5, -14.0], [1.0, 6.0, 4.0], body);
                part(model, [0.5, -19.0], [(half - 1.0).max(3.0), 6.0, 1.5], body);
                -16.0
            }
            Body::Coach => {
                part(model, [0.0, 4.0], [half, 5.0, 3.5], body);
                part(model, [0.0, 10.0], [half - 1.0, 4.5, 2.5], INDIGO.at(4));
                part(model, [0.0, 13.0], [half, 5.0, 0.8], trim);
                return;
            }
            Body::Round => {
                let (foot, rim) = (Point::default(), half.min(11.0));
                model.lathe(foot, &[(rim - 1.0, 0.0), (rim + 1.0, 2.0), (rim - 1.0, 4.0)], [IRON; 2]);
                model.lathe(foot, &[(rim - 1.0, 3.0), (rim - 1.5, 7.0), (rim - 3.0, 7.0), (0.0, 3.0)], [body, trim]);
                6.0
            }
            Body::Ring => {
                let rings = [(8.0, 0.0), (15.0, 2.0), (15.0, 7.0), (12.0, 8.0), (12.0, 15.0), (7.0, 18.0)];
                return model.lathe(Point::default(), &rings, [body, trim]);
            }
        };
        let rows = ((half / 4.5) as u8).max(1);
        for rider in 0..self.riders.min(2 * rows) {
            let ahead = (half - 1.5) * (1.0 - f32::from(rider / 2 * 2 + 1) / f32::from(rows));
            let at = forward * ahead + right * if rider % 2 == 0 { 2.2 } else { -2.2 };
            model.blob(at + up * (seat + 1.0), [2.2, 2.2], 0.0, THIRD.at(7));
            model.blob(at + up * (seat + 4.5), [1.7, 1.8], 0.0, SKIN);
        }
    }
}
