//! Stalls, the huts of rides, and the park's gate.

use super::material::*;
use super::{Model, Shape, point};

/// A stall whose counter faces edge `direction`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stall {
    pub roof: Ramp,
    /// It has a door in place of a counter and awning.
    pub is_facility: bool,
    pub direction: u8,
}

impl Shape for Stall {
    fn build(self, model: &mut Model) {
        model.turns = self.direction;
        if self.is_facility {
            model.block([3.0, 3.0, 0.0], [29.0, 29.0, 22.0], PLASTER.with(Pattern::Bricks));
            model.wall(point(2.8, 11.0, 0.0), point(2.8, 21.0, 0.0), 17.0, GREY.at(2));
            return model.roof([1.0, 1.0, 22.0], [31.0, 31.0, 34.0], 10.0, self.roof.at(5).with(Pattern::Courses));
        }
        model.block([4.0, 4.0, 0.0], [28.0, 28.0, 9.0], self.roof.at(7).with(Pattern::Planks));
        model.block([13.0, 5.0, 9.0], [27.0, 27.0, 23.0], PLASTER);
        model.floor([4.0, 4.0], [13.0, 28.0], 9.2, KHAKI.at(8));
        model.blob(point(10.0, 16.0, 15.0), [2.0, 2.2], 0.0, SKIN);
        for y in [5.0, 27.0] {
            model.post(point(5.0, y, 9.0), 14.0, 1, WHITE);
        }
        let corners = [(2.0, 2.0), (30.0, 2.0), (30.0, 30.0), (2.0, 30.0)].map(|(x, y)| point(x, y, 25.0));
        for (side, stripe) in (0..4 * 7).map(|at| (at / 7, at % 7)) {
            let along = |stripe: usize| corners[side].towards(corners[(side + 1) % 4], stripe as f32 / 7.0);
            let cloth = if stripe % 2 == 0 { self.roof.at(7) } else { WHITE };
            model.face(&[along(stripe), along(stripe + 1), point(16.0, 16.0, 40.0)], cloth);
            model.wall(along(stripe), along(stripe + 1), -3.0, cloth);
        }
    }
}

/// The hut over a ride's entrance or exit, open along x or y.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Hut {
    pub walls: Material,
    pub is_exit: bool,
    pub along_y: bool,
    /// The near wall and the roof, in place of the floor and the far wall.
    pub is_front: bool,
}

impl Shape for Hut {
    fn build(self, model: &mut Model) {
        model.turns = u8::from(self.along_y);
        let eaves = if self.is_exit { 22.0 } else { 26.0 };
        if self.is_front {
            model.block([3.0, 24.0, 0.0], [29.0, 29.0, eaves], self.walls);
            let roof = if self.is_exit { SECOND } else { FIRST }.at(7).with(Pattern::Courses);
            model.roof([1.0, 1.0, eaves], [31.0, 31.0, eaves * 1.55], 12.0, roof);
        } else {
            model.floor([0.0, 4.0], [32.0, 28.0], 0.0, GREY.at(5).grainy(2));
            model.block([3.0, 3.0, 0.0], [29.0, 8.0, eaves], self.walls);
        }
    }
}

/// One of the three tiles of the park's gate.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Gate {
    pub is_middle: bool,
    pub along_y: bool,
}

impl Shape for Gate {
    fn build(self, model: &mut Model) {
        model.turns = u8::from(self.along_y);
        let (middle, tiles) = (point(16.0, 16.0, 0.0), MAROON.at(6).with(Pattern::Courses));
        if self.is_middle {
            model.block([11.0, -2.0, 36.0], [21.0, 34.0, 50.0], PLASTER);
            model.block([10.5, 3.0, 39.0], [21.5, 29.0, 47.0], MAROON.at(3));
            model.roof([9.0, -2.0, 50.0], [23.0, 34.0, 58.0], 0.0, tiles);
        } else {
            model.block([4.0, 2.0, 0.0], [28.0, 30.0, 48.0], PLASTER.with(Pattern::Windows));
            model.roof([2.0, 0.0, 48.0], [30.0, 32.0, 70.0], 16.0, tiles);
            model.post(middle.raised(70.0), 10.0, 1, IRON);
            model.face(&[middle.raised(80.0), middle.raised(75.0), point(11.0, 21.0, 77.5)], RED.at(8));
        }
    }
}

/// The roof over one tile of a station.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Canopy {
    pub along_y: bool,
    pub eaves: u8,
}

impl Shape for Canopy {
    fn build(self, model: &mut Model) {
        model.turns = u8::from(!self.along_y);
        let eaves = f32::from(self.eaves);
        for x in [1.0, 31.0] {
            model.post(point(x, 16.0, 6.0), eaves - 6.0, 1, IRON);
        }
        model.roof([0.0, 0.0, eaves], [32.0, 32.0, eaves + 8.0], 0.0, FIRST.at(7).with(Pattern::Courses));
    }
}
