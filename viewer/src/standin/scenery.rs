//! Scenery that is not a plant: blocks, roofs, statues, fountains and houses.

use super::material::*;
use super::{Model, Point, Shape, noise, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Block,
    /// One slope, rising to edge 0.
    Slope,
    Gable,
    Pyramid,
    Dome,
    House,
    Tower,
    Tent,
    Column,
    Frame,
    Statue,
    Fountain,
    Barrel,
    Boulder,
    Slab,
    /// A wall from corner to corner.
    Diagonal,
}

/// The form of scenery of this name.
pub(crate) fn form(name: &str) -> Option<Form> {
    const NAMES: &[(&str, Form)] = &[
        ("fountain|water jet|water spout|geyser", Form::Fountain),
        ("igloo|dome|capsule", Form::Dome),
        ("curved roof|canvas roof|glass roof", Form::Gable),
        ("roof", Form::Slope),
        ("pyramid|volcano", Form::Pyramid),
        ("block|base |plinth|cube", Form::Block),
        ("tower|rocket|pagoda", Form::Tower),
        (" tent|tepee", Form::Tent),
        ("house|building|cabin| hut|temple|saloon|tavern|store|bank|hall|tenement|station", Form::House),
        ("column|pole|needle|obelisk|stick|pipe|flag", Form::Column),
        ("support|scaffold|gallows|shaft|colonnade", Form::Frame),
        ("barrel|cauldron|drum", Form::Barrel),
        ("grave stone|sign|target", Form::Slab),
        ("rock|ball|pumpkin|skull|junk|bone|logs|goo|boulder", Form::Boulder),
        ("statue|sculpture|monument|king|queen|bishop|knight|rook|pawn|snowman", Form::Statue),
    ];
    by_name(name, NAMES)
}

/// One piece of scenery, on a whole tile or a quarter of one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ornament {
    pub form: Form,
    pub material: Material,
    pub height: u8,
    /// A quarter-tile one stands in the middle of the tile, to be moved to its quarter.
    pub is_small: bool,
    pub direction: u8,
}

pub(crate) const ROOF_TILES: Material = TAN.at(5).grainy(1).with(Pattern::Courses);

impl Shape for Ornament {
    fn build(self, model: &mut Model) {
        model.turns = self.direction;
        let (material, height) = (self.material, f32::from(self.height.max(2)));
        let half = if self.is_small { 8.0 } else { 16.0 };
        let (middle, low, high) = (point(16.0, 16.0, 0.0), 16.0 - half, 16.0 + half);
        let inset = |by: f32, z: [f32; 2]| ([low + by, low + by, z[0]], [high - by, high - by, z[1]]);
        let block = |model: &mut Model, by: f32, z: [f32; 2], material: Material| {
            let (from, to) = inset(by, z);
            model.block(from, to, material);
        };
        let roof = |model: &mut Model, z: [f32; 2], hip: f32, material: Material| {
            let (from, to) = inset(0.0, z);
            model.roof(from, to, hip, material);
        };
        match self.form {
            Form::Block => block(model, 0.0, [0.0, height], material),
            Form::Slope => {
                let [a, b] = [low, high].map(|y| point(high, y, 0.0));
                let [c, d] = [high, low].map(|y| point(low, y, height));
                model.face(&[a, b, c, d], material);
                model.wall(c.raised(-height), d.raised(-height), height, material.plain());
                for (foot, top) in [(a, d), (b, c)] {
                    model.face(&[foot, top, top.raised(-height)], material.plain());
                }
            }
            Form::Gable => roof(model, [0.0, height], 0.0, material),
            Form::Pyramid => roof(model, [0.0, height], half, material),
            Form::Dome => {
                let rings = [(1.0, 0.0), (0.92, 0.4), (0.7, 0.72), (0.38, 0.93), (0.0, 1.0)];
                model.lathe(middle, &rings.map(|(out, up)| (out * half, up * height)), [material; 2]);
            }
            Form::House => {
                let eaves = (height - half).max(height * 0.55);
                block(model, 2.0, [0.0, eaves], material.with(Pattern::Windows));
                roof(model, [eaves, height], half * 0.4, ROOF_TILES);
            }
            Form::Tower => {
                let eaves = (height - half * 1.5).max(height * 0.6);
                model.drum(middle, half * 0.8, eaves, material);
                model.lathe(middle, &[(half, eaves), (0.0, height)], [ROOF_TILES; 2]);
            }
            Form::Tent => model.lathe(middle, &[(half, 0.0), (0.0, height)], [material, PLASTER]),
            Form::Column => {
                block(model, half - 4.0, [0.0, 2.0], material.plain());
                model.post(middle, height - 1.0, if self.is_small { 4 } else { 7 }, material);
            }
            Form::Frame => {
                let corners = [(low, low), (high, low), (high, high), (low, high)];
                let corners = corners.map(|(x, y)| point(x, y, 0.0).towards(middle, 0.08));
                for (at, &corner) in corners.iter().enumerate() {
                    let next = corners[(at + 1) % 4].raised(height - 1.0);
                    model.post(corner, height, 2, material);
                    model.bar(corner.raised(height - 1.0), next, 2, material);
                    model.bar(corner, next, 1, material.lighter(-2));
                }
            }
            Form::Statue => {
                let (plinth, girth) = (height * 0.22, (height * 0.16).clamp(3.0, half * 0.7));
                block(model, half - girth - 1.0, [0.0, plinth], STONE);
                model.blob(middle.raised(height * 0.5), [girth * 1.1, height * 0.31], 0.0, material);
                model.blob(middle.raised(height * 0.85), [girth * 0.7, girth * 0.7], 0.0, material);
            }
            Form::Fountain => {
                let rim = half - 1.0;
                model.lathe(middle, &[(rim, 0.0), (rim, 4.0), (rim - 2.0, 4.0), (rim - 2.0, 2.0)], [GREY.at(9); 2]);
                model.lathe(middle, &[(rim - 2.0, 3.0), (0.0, 3.0)], [POOL; 2]);
                model.post(middle, height * 0.45, 3, GREY.at(9));
            }
            Form::Barrel => {
                let radius = (half * 0.7).min(height * 0.5);
                let rings =
                    [(radius * 0.8, 0.0), (radius, height * 0.45), (radius * 0.8, height * 0.9), (0.0, height * 0.9)];
                model.lathe(middle, &rings, [material.plain(), material.plain().lighter(-1)]);
            }
            Form::Boulder => {
                let up = (height * 0.5).min(half * 1.2);
                model.blob(middle.raised(up * 0.7), [(up * 1.4).min(half * 1.3), up], 0.1, material);
            }
            Form::Slab => model.block([15.0, low + 2.0, 0.0], [17.0, high - 2.0, height * 0.9], material),
            Form::Diagonal => {
                let outline = [(low, high - 1.0), (low + 1.0, high), (high, low + 1.0), (high - 1.0, low)];
                model.prism(&outline.map(|(x, y)| point(x, y, 0.0)), height, material, material.plain());
            }
        }
    }
}

/// The falling water of a fountain in the middle of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Spray {
    pub height: u8,
    pub is_small: bool,
    pub frame: u8,
}

impl Spray {
    pub const FRAMES: u32 = 8;
}

impl Shape for Spray {
    fn build(self, model: &mut Model) {
        let (height, reach) = (f32::from(self.height), if self.is_small { 5.0 } else { 11.0 });
        for drop in 0..140 {
            let age = (noise(drop, 0, 0) + f32::from(self.frame) / Self::FRAMES as f32).fract();
            let rise = height * (0.45 + 1.9 * age - 2.3 * age * age);
            let at = point(16.0, 16.0, rise).orbit(reach * age, noise(drop, 1, 0));
            model.pixel(at, [0, 0], BLUE.at(10).grainy(4).shaded(0.0, noise(drop, 2, 0)));
        }
    }
}

/// One tile of large scenery. Its top is a height at each of nine points, so that the tiles join into one shape.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Mass {
    pub walls: Material,
    pub roof: Material,
    /// By half tiles along x, then along y.
    pub heights: [[u8; 3]; 3],
    /// The quarters that it fills: near, left, far, right.
    pub quarters: u8,
}

impl Shape for Mass {
    fn build(self, model: &mut Model) {
        for (quarter, (column, row)) in [(1, 1), (1, 0), (0, 0), (0, 1)].into_iter().enumerate() {
            if self.quarters >> quarter & 1 == 0 {
                continue;
            }
            let at = |(x, y): (usize, usize)| point(x as f32 * 16.0, y as f32 * 16.0, self.heights[x][y].into());
            let mut top = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)].map(at);
            for side in top[1..].windows(2) {
                let foot = |top: Point| top.raised(-top.z);
                model.face(&[foot(side[0]), foot(side[1]), side[1], side[0]], self.walls);
            }
            if (top[0].z - top[2].z).abs() < (top[1].z - top[3].z).abs() {
                top.rotate_left(1);
            }
            model.face(&top, self.roof);
        }
    }
}

/// What is drawn where an image is out of range or damaged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Marker;

impl Marker {
    /// Its hot pink.
    pub const INDEX: u8 = PINK.0 + 7;
}

impl Shape for Marker {
    fn build(self, model: &mut Model) {
        for (x, y) in (0..16 * 16).map(|at| (at % 16, at / 16)) {
            let index = if (x ^ y) & 4 == 0 { Self::INDEX } else { GREY.0 };
            model.pixel(Point::default(), [x - 8, y - 8], index);
        }
    }
}
