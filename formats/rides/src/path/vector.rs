//! Fixed-point vectors and angles. No floats, so that every machine computes the same paths.

use std::ops::{Add, Mul, Sub};

/// 1.0.
pub const ONE: i64 = 1 << 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector(pub [i64; 3]);

impl Vector {
    pub fn dot(self, other: Self) -> i64 {
        (0..3).map(|axis| self.0[axis] * other.0[axis]).sum()
    }

    /// The cross product of two unit vectors.
    pub fn cross(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([(1, 2), (2, 0), (0, 1)].map(|(i, j)| (a[i] * b[j] - a[j] * b[i]) / ONE))
    }

    pub fn length(self) -> i64 {
        self.dot(self).isqrt()
    }

    pub fn unit(self) -> Self {
        let length = self.length().max(1);
        Self(self.0.map(|part| part * ONE / length))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|axis| self.0[axis] - other.0[axis]))
    }
}

/// Scales by a fixed-point factor.
impl Mul<i64> for Vector {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self(self.0.map(|part| part * factor / ONE))
    }
}

/// One degree of an angle.
pub const DEGREE: i64 = 256;

/// The cosine and sine of `angle`, by Bhaskara's approximation: within 0.002.
pub fn cos_sin(angle: i64) -> [i64; 2] {
    const HALF_TURN: i64 = 180 * DEGREE;
    [angle + HALF_TURN / 2, angle].map(|angle| {
        let part = angle.rem_euclid(HALF_TURN);
        let arch = 4 * part * (HALF_TURN - part);
        let sine = 4 * ONE * arch / (5 * HALF_TURN * HALF_TURN - arch);
        if angle.div_euclid(HALF_TURN) % 2 == 0 { sine } else { -sine }
    })
}
