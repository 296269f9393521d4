//! Ground, cliffs and water.

use super::material::*;
use super::{Model, Point, Shape, noise, point};

/// Which corners of a tile are raised, as the view sees them: near, left, far, right; and bit 4 for a steep tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slope(pub u8);

/// World units in a step of land.
pub(crate) const STEP: i32 = 16;
const CORNERS: [[f32; 2]; 4] = [[32.0, 32.0], [32.0, 0.0], [0.0, 0.0], [0.0, 32.0]];
/// The two corners of each edge, the farther or the outer one first.
pub(crate) const EDGE_CORNERS: [[usize; 2]; 4] = [[2, 3], [3, 0], [1, 0], [2, 1]];

impl Slope {
    pub const fn is_steep(self) -> bool {
        self.0 & 16 != 0 && (self.0 & 15).count_ones() == 3
    }

    /// Steps above the tile's base, for each corner.
    pub fn steps(self) -> [i32; 4] {
        let raised = |corner: usize| self.0 >> (corner & 3) & 1 != 0;
        std::array::from_fn(|corner| i32::from(raised(corner)) + i32::from(self.is_steep() && !raised(corner + 2)))
    }

    fn corners(self) -> [Point; 4] {
        let steps = self.steps();
        std::array::from_fn(|corner| point(CORNERS[corner][0], CORNERS[corner][1], (steps[corner] * STEP) as f32))
    }

    /// The corners as a fan of two triangles, creased between two that are level.
    fn fan(self) -> [Point; 4] {
        let (mut corners, steps) = (self.corners(), self.steps());
        if steps[0] != steps[2] || (steps[1] == steps[3] && steps[1] < steps[0]) {
            corners.rotate_left(1);
        }
        corners
    }
}

/// What a terrain surface of this name is made of.
pub(crate) fn cover(name: &str) -> Material {
    const COVERS: &[(&str, Material)] = &[
        ("void", GREY.at(0)),
        ("sand_red", TAN.at(6).grainy(3)),
        ("sand_brown", KHAKI.at(7).grainy(3)),
        ("sand", KHAKI.at(9).grainy(2)),
        ("dirt", BROWN.at(5).grainy(3)),
        ("martian", TAN.at(4).grainy(3).with(Pattern::Cobbles)),
        ("rust", TAN.at(3).grainy(2).with(Pattern::Squares)),
        ("roof_red", MAROON.at(6).with(Pattern::Courses)),
        ("roof", GREY.at(5).with(Pattern::Courses)),
        ("rock", GREY.at(6).grainy(3).with(Pattern::Cobbles)),
        ("tarmac", GREY.at(5).grainy(2)),
        ("wood", KHAKI.at(4).with(Pattern::Planks)),
        ("chequer", GREY.at(10).with(Pattern::Chequers)),
        ("clumps", OLIVE.at(5).grainy(4).with(Pattern::Cobbles)),
        ("grid_red", MAROON.at(4).with(Pattern::Squares)),
        ("grid_yellow", YELLOW.at(6).with(Pattern::Squares)),
        ("grid_purple", PURPLE.at(4).with(Pattern::Squares)),
        ("grid_green", GREEN.at(4).with(Pattern::Squares)),
        (".ice|snow", GREY.at(11).grainy(2)),
    ];
    by_name(name, COVERS).unwrap_or(GRASS.at(5).grainy(3))
}

/// What a terrain edge of this name is made of.
pub(crate) fn cliff(name: &str) -> Material {
    const CLIFFS: &[(&str, Material)] = &[
        ("void", GREY.at(0)),
        ("wood_red", TAN.at(4).with(Pattern::Planks)),
        ("wood_black", BROWN.at(4).with(Pattern::Planks)),
        (".ice", BLUE.at(11).grainy(2).with(Pattern::Strata)),
        ("brick", MAROON.at(7).with(Pattern::Bricks)),
        ("iron", GREY.at(6).with(Pattern::Planks)),
        ("stone_brown", BROWN.at(8).with(Pattern::Bricks)),
        ("stone", GREY.at(8).with(Pattern::Bricks)),
        ("skyscraper", GREY.at(9).with(Pattern::Windows)),
        ("grey", GREY.at(8)),
        ("yellow", KHAKI.at(10)),
        ("red", MAROON.at(7)),
        ("purple", INDIGO.at(7)),
        ("green", PINE.at(7)),
    ];
    by_name(name, CLIFFS).unwrap_or(BROWN.at(7).grainy(2).with(Pattern::Strata))
}

/// The top of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ground {
    pub cover: Material,
    pub slope: Slope,
    /// One of a few, so that the grain does not visibly repeat.
    pub variant: u8,
    /// Striped by the mower.
    pub is_mown: bool,
}

impl Shape for Ground {
    fn build(self, model: &mut Model) {
        model.seed = self.variant.into();
        model.painted(&self.slope.fan(), |at, normal, light, grain| {
            let stripe = if self.is_mown && (at.x as i32) & 8 == 0 { 0.8 } else { 0.0 };
            // A faint line along the far edges shows the tiles and the lie of the land.
            let seam = if at.x.min(at.y) < 1.0 { -0.35 } else { 0.0 };
            self.cover.on_face(at, normal, light * 2.2 + stripe + seam, grain)
        });
    }
}

/// The pieces of one step of cliff, in the order of a terrain edge's images.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Course {
    Whole,
    /// The top rises to the outer corner.
    TopOuter,
    /// The top rises to the near corner.
    TopNear,
    /// The ground below rises to the outer corner.
    FootOuter,
    FootNear,
}

/// One step of a cliff that faces the viewer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cliff {
    pub rock: Material,
    pub is_right: bool,
    pub course: Course,
    /// How many courses from this one up a tunnel opens; 0 for none.
    pub mouth: u8,
}

fn cliff_foot(is_right: bool) -> (Point, Point) {
    (if is_right { point(0.0, 32.0, 0.0) } else { point(32.0, 0.0, 0.0) }, point(32.0, 32.0, 0.0))
}

impl Shape for Cliff {
    fn build(self, model: &mut Model) {
        let (outer, near) = cliff_foot(self.is_right);
        let (outer_top, near_top) = (outer.raised(16.0), near.raised(16.0));
        match self.course {
            Course::Whole => model.wall(outer, near, 16.0, self.rock),
            Course::TopOuter => model.face(&[outer, near, outer_top], self.rock),
            Course::TopNear => model.face(&[outer, near, near_top], self.rock),
            Course::FootOuter => model.face(&[outer_top, near, near_top], self.rock),
            Course::FootNear => model.face(&[outer, near_top, outer_top], self.rock),
        }
        // A stone arch, and the dark within it.
        for (proud, margin, material) in
            [(0.3, 2.0, STONE), (0.6, 5.0, GREY.at(0))].into_iter().filter(|_| self.mouth > 0)
        {
            let at = |along: f32, z| outer.towards(near, along / 32.0) + point(proud, proud, z + proud);
            let (spring, crown, shoulder) = if self.mouth == 1 { (4.0, 16.5 - margin, 8.0) } else { (16.0, 16.0, 0.0) };
            let left = [(margin + shoulder, crown), (margin, spring), (margin, 0.0)];
            let outline = left.into_iter().chain(left.into_iter().rev().map(|(along, z)| (32.0 - along, z)));
            model.face(&outline.map(|(along, z)| at(along, z)).collect::<Vec<_>>(), material);
        }
    }
}

/// The surface of water over ground that may break through it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Water {
    /// The ground, where it starts only one step below.
    pub shore: Slope,
    /// `None` for the mask that tints the bed; otherwise a variant of the ripples on top.
    pub ripples: Option<u8>,
}

impl Shape for Water {
    fn build(self, model: &mut Model) {
        let steps = self.shore.steps();
        let level = Slope(0).corners();
        let is_dry = |corner: usize| steps[corner] > 0 && steps[(corner + 1) % 4] > 0 && steps[(corner + 3) % 4] > 0;
        let wet: Vec<Point> = (0..4).filter(|&corner| !is_dry(corner)).map(|corner| level[corner]).collect();
        if wet.len() < 3 {
            return;
        }
        model.painted(&wet, |at, _, _, _| {
            let Some(variant) = self.ripples.map(i32::from) else { return 1 };
            let (x, y) = ((at.y - at.x + 64.0) as i32, ((at.x + at.y) / 2.0) as i32);
            let dash = (x + y * 3) / 5;
            let phase = (noise(dash, y, 9) * 5.0) as u8;
            match noise(dash, y, variant + 20) {
                ..0.07 => WAVES + phase,
                ..0.085 if (x + y * 3) % 5 < 3 => SPARKLES + phase,
                _ => 0,
            }
        });
    }
}

/// The fence around the park, along one edge of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Boundary {
    pub slope: Slope,
    pub edge: u8,
}

impl Shape for Boundary {
    fn build(self, model: &mut Model) {
        let [from, to] = EDGE_CORNERS[usize::from(self.edge)].map(|corner| self.slope.corners()[corner]);
        for post in 0..4 {
            model.post(from.towards(to, (post as f32 + 0.5) / 4.0), 8.0, 1, GREY.at(8));
        }
        for height in [3.0, 7.0] {
            model.bar(from.raised(height), to.raised(height), 1, GREY.at(7));
        }
    }
}
