//! Solids, lit and drawn in the game's projection with a depth buffer.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

use super::material::Material;
use crate::Rect;
use crate::raster::Stamp;

/// A point or direction in view coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

pub(crate) const fn point(x: f32, y: f32, z: f32) -> Point {
    Point { x, y, z }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        let Self { x, y, z } = other;
        point(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-6))
    }

    pub fn towards(self, other: Self, part: f32) -> Self {
        self + (other - self) * part
    }

    pub fn raised(self, by: f32) -> Self {
        point(self.x, self.y, self.z + by)
    }

    /// The point `radius` away on the level, so many whole turns round from the x axis.
    pub fn orbit(self, radius: f32, turns: f32) -> Self {
        let (sin, cos) = (turns * TAU).sin_cos();
        self + point(cos, sin, 0.0) * radius
    }

    fn screen(self) -> (f32, f32) {
        (self.y - self.x, (self.x + self.y) / 2.0 - self.z)
    }

    fn nearness(self) -> f32 {
        self.x + self.y + self.z
    }
}

/// A repeatable number from 0 to 1.
pub(crate) fn noise(a: i32, b: i32, c: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9E37_79B1) ^ (b as u32).wrapping_mul(0x85EB_CA77);
    let mixed = (mixed ^ (c as u32).wrapping_mul(0xC2B2_AE3D) ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39) >> 8) as f32 / (1 << 24) as f32
}

/// `floor`, which is a library call on the baseline x86-64.
#[inline]
pub(super) fn floor(value: f32) -> i32 {
    let cut = value as i32;
    cut - i32::from(value < cut as f32)
}

/// Shades to add for a face that looks this way. The light is high on the right, as in the game's art.
fn light(normal: Point) -> f32 {
    (normal.dot(point(-0.3, 0.48, 0.82)) - 0.82) * 2.5
}

struct Fragment {
    x: i16,
    y: i16,
    nearness: f32,
    index: u8,
}

/// A picture in the making.
#[derive(Default)]
pub(crate) struct Model {
    fragments: Vec<Fragment>,
    /// Quarter turns about the middle of the tile, applied to all that is added.
    pub turns: u8,
    /// Varies the grain.
    pub seed: i32,
}

impl Model {
    /// Edge 0 of a tile, where x is 0, goes to edge `turns`.
    fn turned(&self, Point { x, y, z }: Point) -> Point {
        match self.turns & 3 {
            0 => point(x, y, z),
            1 => point(y, 32.0 - x, z),
            2 => point(32.0 - x, 32.0 - y, z),
            _ => point(32.0 - y, x, z),
        }
    }

    fn put(&mut self, x: i32, y: i32, nearness: f32, index: u8) {
        if index != 0 {
            self.fragments.push(Fragment { x: x as i16, y: y as i16, nearness, index });
        }
    }

    /// One pixel of a given index, `right` and `down` of a point and just in front of it.
    pub fn pixel(&mut self, at: Point, [right, down]: [i32; 2], index: u8) {
        let at = self.turned(at);
        let (x, y) = at.screen();
        self.put(floor(x) + right, floor(y) + down, at.nearness() + 1.0, index);
    }

    /// A flat convex face whose colour at each point, given its light and grain, is what `paint` says; 0 is a hole.
    pub fn painted(&mut self, corners: &[Point], paint: impl Fn(Point, Point, f32, f32) -> u8) {
        let first = self.turned(corners[0]);
        for pair in corners[1..].windows(2) {
            let (u, v) = (self.turned(pair[0]) - first, self.turned(pair[1]) - first);
            let normal = u.cross(v).unit();
            let normal = if normal.nearness() < 0.0 { normal * -1.0 } else { normal };
            let ((x0, y0), (ux, uy), (vx, vy)) = (first.screen(), u.screen(), v.screen());
            let area = ux * vy - uy * vx;
            if area.abs() < 0.01 {
                continue;
            }
            let span = |from: f32, a: f32, b: f32| floor(from + a.min(b).min(0.0))..=floor(from + a.max(b).max(0.0));
            let (lit, scale) = (light(normal), 1.0 / area);
            for y in span(y0, uy, vy) {
                for x in span(x0, ux, vx) {
                    let (dx, dy) = (x as f32 + 0.5 - x0, y as f32 + 0.5 - y0);
                    let (s, t) = ((dx * vy - dy * vx) * scale, (dy * ux - dx * uy) * scale);
                    if s >= -1e-4 && t >= -1e-4 && s + t <= 1.0001 {
                        let at = first + u * s + v * t;
                        self.put(x, y, at.nearness(), paint(at, normal, lit, noise(x, y, self.seed)));
                    }
                }
            }
        }
    }

    /// A flat convex face.
    pub fn face(&mut self, corners: &[Point], material: Material) {
        self.painted(corners, |at, normal, lit, grain| material.on_face(at, normal, lit, grain));
    }

    /// An upright face from the line between two points to `height` above it.
    pub fn wall(&mut self, from: Point, to: Point, height: f32, material: Material) {
        self.face(&[from, to, to.raised(height), from.raised(height)], material);
    }

    /// A level rectangle.
    pub fn floor(&mut self, [x0, y0]: [f32; 2], [x1, y1]: [f32; 2], z: f32, material: Material) {
        self.face(&[point(x0, y0, z), point(x1, y0, z), point(x1, y1, z), point(x0, y1, z)], material);
    }

    /// Upright sides from an outline, with a lid.
    pub fn prism(&mut self, outline: &[Point], height: f32, sides: Material, lid: Material) {
        for (at, &corner) in outline.iter().enumerate() {
            self.wall(corner, outline[(at + 1) % outline.len()], height, sides);
        }
        self.face(&outline.iter().map(|corner| corner.raised(height)).collect::<Vec<_>>(), lid);
    }

    /// A box between two corners.
    pub fn block(&mut self, [x0, y0, z0]: [f32; 3], [x1, y1, z1]: [f32; 3], material: Material) {
        let outline = [point(x0, y0, z0), point(x1, y0, z0), point(x1, y1, z0), point(x0, y1, z0)];
        self.prism(&outline, z1 - z0, material, material.plain());
    }

    /// A box around `middle` that reaches along each of three arms, both ways.
    pub fn tilted_block(&mut self, middle: Point, arms: [Point; 3], material: Material) {
        for axis in 0..3 {
            let (u, v) = (arms[(axis + 1) % 3], arms[(axis + 2) % 3]);
            for at in [middle + arms[axis], middle - arms[axis]] {
                self.face(&[at - u - v, at + u - v, at + u + v, at - u + v], material);
            }
        }
    }

    /// A roof over a rectangle, rising to a ridge along y that stops `hip` short of each end.
    pub fn roof(&mut self, [x0, y0, z0]: [f32; 3], [x1, y1, z1]: [f32; 3], hip: f32, material: Material) {
        let ridge = [point((x0 + x1) / 2.0, y0 + hip, z1), point((x0 + x1) / 2.0, y1 - hip, z1)];
        for x in [x0, x1] {
            self.face(&[point(x, y0, z0), point(x, y1, z0), ridge[1], ridge[0]], material);
        }
        for (y, top) in [y0, y1].into_iter().zip(ridge) {
            self.face(&[point(x0, y, z0), point(x1, y, z0), top], material);
        }
    }

    /// An upright solid of revolution from radii and heights, its gores taking turns between two materials.
    pub fn lathe(&mut self, base: Point, profile: &[(f32, f32)], materials: [Material; 2]) {
        let widest = profile.iter().fold(0.0f32, |widest, ring| widest.max(ring.0));
        let gores = if widest > 7.0 { 16 } else { 8 };
        let spoke = |gore: usize| Point::default().orbit(1.0, (gore as f32 + 0.5) / gores as f32);
        for gore in 0..gores {
            let (from, to) = (spoke(gore), spoke(gore + 1));
            for rings in profile.windows(2) {
                let at = |ring: usize, spoke: Point| base.raised(rings[ring].1) + spoke * rings[ring].0;
                self.face(&[at(0, from), at(0, to), at(1, to), at(1, from)], materials[gore % 2]);
            }
        }
    }

    /// An upright cylinder with a lid.
    pub fn drum(&mut self, base: Point, radius: f32, height: f32, material: Material) {
        self.lathe(base, &[(radius, 0.0), (radius, height), (0.0, height)], [material; 2]);
    }

    /// A rounded lump, with radii in pixels. `ragged` is the part of the radius that is frayed, for leaves.
    pub fn blob(&mut self, middle: Point, [across, up]: [f32; 2], ragged: f32, material: Material) {
        let middle = self.turned(middle);
        let (x0, y0) = middle.screen();
        for y in floor(y0 - up)..=floor(y0 + up) {
            for x in floor(x0 - across)..=floor(x0 + across) {
                let (u, v) = ((x as f32 + 0.5 - x0) / across, (y as f32 + 0.5 - y0) / up);
                let (out, grain) = (u * u + v * v, noise(x, y, self.seed));
                if out <= 1.0 - ragged * noise(x >> 1, y, self.seed + 1) {
                    let bulge = (1.0 - out).sqrt();
                    let lit = (0.45 * u - 0.7 * v + 0.55 * bulge - 0.75) * 2.6;
                    self.put(x, y, middle.nearness() + bulge * across * 1.4, material.shaded(lit, grain));
                }
            }
        }
    }

    /// A straight bar so many pixels thick, lit along one side.
    pub fn bar(&mut self, from: Point, to: Point, thickness: i32, material: Material) {
        let (from, to) = (self.turned(from), self.turned(to));
        let (dx, dy) = (to - from).screen();
        let (steps, is_upright) = (floor(dx.abs().max(dy.abs())) + 1, dy.abs() > dx.abs());
        for step in 0..=steps {
            let at = from.towards(to, step as f32 / steps as f32);
            let ((x, y), half) = (at.screen(), (thickness - 1) as f32 / 2.0);
            for line in 0..thickness {
                let (x, y) = match is_upright {
                    true => (floor(x + half) - line, floor(y)),
                    false => (floor(x), floor(y - half) + line),
                };
                let lit = if thickness == 1 { 0.0 } else { 0.5 - 3.0 * line as f32 / (thickness - 1) as f32 };
                self.put(x, y, at.nearness() + 1.0, material.shaded(lit, noise(x, y, self.seed)));
            }
        }
    }

    /// An upright [`Model::bar`].
    pub fn post(&mut self, base: Point, height: f32, thickness: i32, material: Material) {
        self.bar(base, base.raised(height), thickness, material);
    }

    /// The picture: at each pixel, the nearest of all that was added.
    pub fn finish(self) -> Stamp {
        let pixel = |fragment: &Fragment| Rect::at(fragment.x.into(), fragment.y.into(), 1, 1);
        let area = self.fragments.iter().map(pixel).fold(Rect::default(), Rect::union);
        let mut stamp = Stamp::new(area);
        let mut nearest = vec![f32::MIN; area.width() * area.height()];
        for Fragment { x, y, nearness, index } in self.fragments {
            let (column, y) = ((i32::from(x) - area.left) as usize, i32::from(y));
            let best = &mut nearest[(y - area.top) as usize * area.width() + column];
            if nearness >= *best {
                (*best, stamp.row_mut(y)[column]) = (nearness, index);
            }
        }
        stamp
    }
}
