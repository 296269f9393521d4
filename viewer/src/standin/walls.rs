//! Walls, fences and doors.

use super::land::EDGE_CORNERS;
use super::material::*;
use super::{Model, Point, Shape, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Build {
    Solid,
    Hedge,
    /// Posts and two rails.
    Rails,
    /// A frame around bars, a net or glass.
    Framed,
    Arch,
    Posts,
}

/// The build and material of a wall of this name, so many steps high.
pub(crate) fn kind(name: &str, steps: u8, has_colour: bool) -> (Build, Material) {
    const BUILDS: &[(&str, (Build, Material))] = &[
        ("hedge", (Build::Hedge, GRASS.at(4).grainy(6))),
        ("mesh|net wall|lattice|rigging", (Build::Framed, STEEL.with(Pattern::Mesh))),
        ("railing|steel fence|portcullis", (Build::Framed, IRON.with(Pattern::Bars))),
        ("door|arch", (Build::Arch, PLASTER)),
        ("column|poles", (Build::Posts, WHITE)),
        ("post fence|post wall", (Build::Solid, WOOD.with(Pattern::Planks))),
        (" post ", (Build::Posts, WOOD)),
        ("window", (Build::Solid, PLASTER.with(Pattern::Windows))),
    ];
    let made_of = named(name);
    let (build, material) = by_name(name, BUILDS).unwrap_or(match made_of {
        _ if name.contains("fence") && steps <= 2 => (Build::Rails, made_of.unwrap_or(WOOD).plain()),
        Some(material) => (Build::Solid, material),
        None => (Build::Solid, BROWN.at(9).grainy(1).with(Pattern::Bricks)),
    });
    (build, material.recoloured(has_colour))
}

/// A wall along one edge of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Wall {
    pub build: Build,
    pub material: Material,
    pub height: u8,
    pub edge: u8,
    /// 1 if it rises towards the next edge round, 2 if it falls.
    pub slope: u8,
    /// The mask of its glass, in place of the frame.
    pub is_pane: bool,
}

impl Wall {
    fn ends(self) -> [Point; 2] {
        const INSET: [[f32; 2]; 4] = [[31.0, 31.0], [31.0, 1.0], [1.0, 1.0], [1.0, 31.0]];
        let mut corners = EDGE_CORNERS[usize::from(self.edge)];
        if self.edge >= 2 {
            corners.reverse();
        }
        let mut ends = corners.map(|corner| point(INSET[corner][0], INSET[corner][1], 0.0));
        let along = (ends[1] - ends[0]).unit();
        ends = [ends[0] - along, ends[1] + along];
        match self.slope {
            1 => ends[1].z = 16.0,
            2 => ends[0].z = 16.0,
            _ => {}
        }
        ends
    }
}

impl Shape for Wall {
    fn build(self, model: &mut Model) {
        let ([from, to], height, material) = (self.ends(), f32::from(self.height), self.material);
        let across = if self.edge & 1 == 0 { point(1.0, 0.0, 0.0) } else { point(0.0, 1.0, 0.0) };
        let slab = |model: &mut Model, [start, end]: [f32; 2], foot: f32, half: f32| {
            let [start, end] = [start, end].map(|part| from.towards(to, part).raised(foot));
            let outline = [start - across * half, end - across * half, end + across * half, start + across * half];
            model.prism(&outline, height - foot, material, material.plain());
        };
        let posts = |model: &mut Model, count: u8, thickness: i32| {
            for post in 0..count {
                let part = (0.5 + 31.0 * f32::from(post) / f32::from(count - 1)) / 32.0;
                model.post(from.towards(to, part), height - 1.0, thickness, material);
            }
        };
        match self.build {
            _ if self.is_pane => model.wall(from, to, height, WHITE),
            Build::Solid => slab(model, [0.0, 1.0], 0.0, 1.0),
            Build::Hedge => slab(model, [0.0, 1.0], 0.0, 2.0),
            Build::Arch => {
                slab(model, [0.0, 0.15], 0.0, 1.0);
                slab(model, [0.85, 1.0], 0.0, 1.0);
                slab(model, [0.0, 1.0], height * 0.8, 1.0);
            }
            Build::Posts => posts(model, 3, 3),
            Build::Rails => {
                posts(model, 3, 2);
                for part in [0.35, 0.75] {
                    model.bar(from.raised(height * part), to.raised(height * part), 2, material);
                }
            }
            Build::Framed => {
                posts(model, 2, 1);
                model.bar(from.raised(height - 1.0), to.raised(height - 1.0), 1, material.lighter(1));
                if material.pattern != Pattern::Plain {
                    model.wall(from, to, height - 1.0, material.lighter(1));
                }
            }
        }
    }
}
