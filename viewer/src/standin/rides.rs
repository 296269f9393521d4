//! Flat rides and mazes.

use std::f32::consts::TAU;

use parkforge_rides::RideType;

use super::material::*;
use super::scenery::ROOF_TILES;
use super::{Model, Point, Shape, point};

/// The floor of one tile of a flat ride.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Floor(pub Material);

impl Shape for Floor {
    fn build(self, model: &mut Model) {
        model.floor([0.0, 0.0], [32.0, 32.0], 0.0, self.0);
    }
}

/// The hedges of one tile of a maze, a bit for each as the view sees them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Maze {
    pub walls: u16,
    pub material: Material,
}

impl Shape for Maze {
    fn build(self, model: &mut Model) {
        for quarter in 0..4 {
            model.turns = quarter;
            // Each quarter of the tile has two outer walls, an inner one, and a bit for being filled in.
            let parts = [[0, 0, 16, 2], [0, 0, 2, 16], [0, 15, 16, 17], [0, 0, 16, 16]];
            for (bit, part) in (quarter * 4..).zip(parts) {
                let [x0, y0, x1, y1] = part.map(|at: u8| f32::from(at));
                if self.walls >> bit & 1 != 0 {
                    model.block([x0, y0, 0.0], [x1, y1, 10.0], self.material);
                }
            }
        }
    }
}

/// A whole flat ride, anchored at its middle: its frame in the first two colours and its cars in the third.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Attraction {
    pub ride: RideType,
    pub along_y: bool,
    /// How far it has turned or swung, in 64ths of a turn.
    pub turn: u8,
}

impl Attraction {
    /// A point along and across its length.
    fn at(self, along: f32, across: f32, z: f32) -> Point {
        if self.along_y { point(across, along, z) } else { point(along, across, z) }
    }

    /// A point on an upright circle around an axle at height `z`; the turn counts from the bottom.
    fn on_wheel(self, radius: f32, turns: f32, across: f32, z: f32) -> Point {
        let (sin, cos) = (turns * TAU).sin_cos();
        self.at(sin * radius * 0.85, across, z - cos * radius)
    }

    fn legs(self, model: &mut Model, spread: f32, across: f32, height: f32) {
        for (along, side) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
            let top = self.at(0.0, side * across, height);
            model.bar(self.at(along * spread, side * across, 0.0), top, 3, FIRST.at(8));
        }
        model.bar(self.at(0.0, -across, height), self.at(0.0, across, height), 4, SECOND.at(7));
    }

    fn wheel(self, model: &mut Model, turns: f32) {
        const AXLE: f32 = 80.0;
        const RADIUS: f32 = 62.0;
        self.legs(model, 30.0, 12.0, AXLE);
        for spoke in 0..16 {
            let rim = |spoke: i32, across: f32| self.on_wheel(RADIUS, turns + spoke as f32 / 16.0, across, AXLE);
            for across in [-6.0, 6.0] {
                model.bar(self.at(0.0, across, AXLE), rim(spoke, across), 1, SECOND.at(9));
                model.bar(rim(spoke, across), rim(spoke + 1, across), 2, SECOND.at(8));
            }
            let Point { x, y, z } = rim(spoke, 0.0);
            model.block([x - 4.0, y - 4.0, z - 11.0], [x + 4.0, y + 4.0, z - 5.0], THIRD.at(8));
        }
    }

    fn pendulum(self, model: &mut Model, turns: f32) {
        let is_ship = self.ride == RideType::SWINGING_SHIP;
        let (axle, across) = if is_ship { (88.0, 13.0) } else { (60.0, 13.0) };
        self.legs(model, if is_ship { 40.0 } else { 14.0 }, across, axle);
        let hull = |part: i32, radius: f32| self.on_wheel(radius, turns + part as f32 * 0.022, 0.0, axle);
        for part in -4..4 {
            let (from, to) = (hull(part, axle - 12.0), hull(part + 1, axle - 12.0));
            let (middle, up) = (from.towards(to, 0.5), (point(0.0, 0.0, axle) - from).unit());
            let arms = [(to - from) * 0.55, self.at(0.0, 8.0, 0.0), up * 5.0];
            model.tilted_block(middle, arms, THIRD.at(if part & 1 == 0 { 7 } else { 6 }));
        }
        for end in [-3, 3] {
            model.bar(point(0.0, 0.0, axle), hull(end, axle - 16.0), 2, SECOND.at(8));
        }
    }

    fn spinner(self, model: &mut Model, turns: f32) {
        let (arms, reach, middle) = match self.ride {
            RideType::ENTERPRISE => (16, 50.0, point(0.0, 0.0, 18.0)),
            _ => (9, 34.0, point(0.0, 0.0, 8.0)),
        };
        model.drum(Point::default(), 9.0, middle.z + 6.0, FIRST.at(8));
        for arm in 0..arms {
            let end = |arm: i32| middle.orbit(reach, turns + arm as f32 / arms as f32);
            model.bar(middle.raised(4.0), end(arm), 2, SECOND.at(8));
            model.bar(end(arm), end(arm + 1), 1, SECOND.at(7));
            model.drum(end(arm).raised(-5.0), 6.0, 7.0, THIRD.at(8));
        }
    }
}

impl Shape for Attraction {
    fn build(self, model: &mut Model) {
        let (foot, turns) = (Point::default(), f32::from(self.turn) / 64.0);
        let stripes = [THIRD.at(7), WHITE];
        match self.ride {
            RideType::MERRY_GO_ROUND => {
                model.drum(foot, 38.0, 5.0, KHAKI.at(7));
                model.drum(foot, 10.0, 36.0, YELLOW.at(8));
                for horse in 0..12 {
                    let at = foot.orbit(32.0, turns + horse as f32 / 12.0);
                    let bob = ((turns * 4.0 + horse as f32 / 3.0) * TAU).sin() * 2.0;
                    model.post(at.raised(5.0), 31.0, 1, KHAKI.at(10));
                    model.blob(at.raised(13.0 + bob), [5.0, 3.0], 0.0, WHITE);
                }
                model.lathe(foot, &[(40.0, 34.0), (40.0, 39.0), (14.0, 50.0), (0.0, 62.0)], stripes);
            }
            RideType::CIRCUS => {
                model.lathe(foot, &[(42.0, 0.0), (42.0, 26.0), (45.0, 26.0), (18.0, 48.0), (0.0, 76.0)], stripes);
                model.post(foot.raised(76.0), 12.0, 1, IRON);
            }
            RideType::CINEMA_3D => {
                let rings = [(42.0, 0.0), (44.0, 18.0), (40.0, 36.0), (30.0, 52.0), (16.0, 62.0), (0.0, 65.0)];
                model.lathe(foot, &rings, [THIRD.at(9), THIRD.at(8)]);
            }
            RideType::HAUNTED_HOUSE | RideType::CROOKED_HOUSE => {
                let is_haunted = self.ride == RideType::HAUNTED_HOUSE;
                let (walls, roof) = if is_haunted { (BROWN.at(6), GREY.at(4)) } else { (PLASTER, ROOF_TILES) };
                model.block([-30.0, -34.0, 0.0], [30.0, 34.0, 48.0], walls.with(Pattern::Windows));
                model.roof([-34.0, -38.0, 48.0], [34.0, 38.0, 80.0], 18.0, roof.with(Pattern::Courses));
                model.drum(point(26.0, 30.0, 0.0), 11.0, 70.0, walls);
                model.lathe(point(26.0, 30.0, 70.0), &[(14.0, 0.0), (0.0, 30.0)], [roof; 2]);
            }
            RideType::SPIRAL_SLIDE => {
                model.lathe(foot, &[(17.0, 0.0), (10.0, 84.0)], [FIRST.at(8), WHITE]);
                model.lathe(foot, &[(15.0, 84.0), (0.0, 106.0)], [FIRST.at(7); 2]);
                let chute = |step: u8| {
                    let part = f32::from(step) / 48.0;
                    foot.orbit(25.0 - 11.0 * part, part * 3.0).raised(4.0 + 72.0 * part)
                };
                (0..48).for_each(|step| model.bar(chute(step), chute(step + 1), 6, SECOND.at(8)));
            }
            RideType::MOTION_SIMULATOR => {
                model.drum(foot, 8.0, 14.0, IRON);
                let arms = [self.at(20.0, 0.0, 0.0), self.at(0.0, 11.0, 0.0), point(0.0, 0.0, 10.0)];
                model.tilted_block(foot.raised(22.0), arms, THIRD.at(8));
            }
            RideType::SPACE_RINGS => {
                for (x, y) in [(-30.0, -30.0), (30.0, -30.0), (-30.0, 30.0), (30.0, 30.0)] {
                    for (tilt, material) in [(0.0, FIRST.at(8)), (turns + 0.2, SECOND.at(8))] {
                        let rim = |step: u8| {
                            let (sin, cos) = (f32::from(step) / 16.0 * TAU).sin_cos();
                            point(x, y, 16.0 + 15.0 * cos).orbit(12.0 * sin, tilt)
                        };
                        (0..16).for_each(|step| model.bar(rim(step), rim(step + 1), 2, material));
                    }
                }
            }
            RideType::FERRIS_WHEEL => self.wheel(model, turns),
            RideType::TWIST | RideType::ENTERPRISE => self.spinner(model, turns),
            RideType::SWINGING_SHIP
            | RideType::SWINGING_INVERTER_SHIP
            | RideType::TOP_SPIN
            | RideType::MAGIC_CARPET => {
                self.pendulum(model, turns);
            }
            _ => {}
        }
    }
}

/// What carries the axle of a ride whose object has only the part that moves. It is anchored at the ride's middle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Gantry {
    along_y: bool,
    axle: u8,
    /// How far its legs spread.
    stance: u8,
}

impl Gantry {
    pub fn of(ride: RideType, along_y: bool) -> Option<Self> {
        let (axle, stance) = match ride {
            RideType::FERRIS_WHEEL => (88, 36),
            RideType::SWINGING_SHIP => (84, 40),
            RideType::SWINGING_INVERTER_SHIP => (76, 8),
            RideType::MAGIC_CARPET => (52, 10),
            _ => return None,
        };
        Some(Self { along_y, axle, stance })
    }
}

impl Shape for Gantry {
    fn build(self, model: &mut Model) {
        let at =
            |along: f32, across: f32, z| if self.along_y { point(across, along, z) } else { point(along, across, z) };
        let (axle, stance) = (f32::from(self.axle), f32::from(self.stance));
        for (along, across) in [(-stance, -12.0), (stance, -12.0), (-stance, 12.0), (stance, 12.0)] {
            model.bar(at(along, across, 0.0), at(0.0, across, axle), 3, FIRST.at(6));
        }
        model.bar(at(0.0, -12.0, axle), at(0.0, 12.0, axle), 3, STEEL);
    }
}
