//! Paving and railings.

use super::material::*;
use super::{Model, Shape, point};

/// How far paving stops short of a tile's edge where it leads nowhere.
const VERGE: f32 = 4.0;

/// What a path surface of this name is made of; `None` if it is invisible.
pub(crate) fn paving(name: &str, is_queue: bool) -> Option<Material> {
    const PAVINGS: &[(&str, Material)] = &[
        ("queue_red", MAROON.at(6).with(Pattern::Squares)),
        ("queue_yellow", YELLOW.at(7).with(Pattern::Squares)),
        ("queue_green", PINE.at(7).with(Pattern::Squares)),
        ("queue", INDIGO.at(7).with(Pattern::Squares)),
        ("tarmac_red", MAROON.at(6).grainy(2)),
        ("tarmac_green", PINE.at(6).grainy(2)),
        ("tarmac_brown", BROWN.at(7).grainy(2)),
        ("tiles_red", TAN.at(6).with(Pattern::Squares)),
        ("tiles_green|circuit", PINE.at(7).with(Pattern::Squares)),
        ("tiles_brown|mosaic", KHAKI.at(8).with(Pattern::Squares)),
        ("tiles|pavement", GREY.at(8).with(Pattern::Squares)),
        ("crazy|medieval|rocky", BROWN.at(8).grainy(1).with(Pattern::Cobbles)),
        ("dirt", KHAKI.at(6).grainy(3)),
        (".ash|road", GREY.at(4).grainy(3)),
    ];
    let usual = if is_queue { PAVINGS[3].1 } else { GREY.at(7).grainy(2) };
    (!name.contains("invisible")).then(|| by_name(name, PAVINGS).unwrap_or(usual))
}

/// What railings of this name are made of; `None` if they are invisible.
pub(crate) fn railings(name: &str) -> Option<Material> {
    const RAILINGS: &[(&str, Material)] = &[
        ("concrete_green", PINE.at(7)),
        ("concrete|balustrade|pavement", GREY.at(9)),
        ("space", MAROON.at(7)),
        ("black", BROWN.at(3)),
        ("bamboo", KHAKI.at(7)),
    ];
    (!name.contains("invisible")).then(|| by_name(name, RAILINGS).unwrap_or(KHAKI.at(5)))
}

/// How a tile of path joins its neighbours, as the view sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub edges: u8,
    /// Those that are paved, each between its edge and the next.
    pub corners: u8,
    /// The edge that a slope rises to.
    pub rise: Option<u8>,
}

impl Layout {
    fn height(self, x: f32, y: f32) -> f32 {
        self.rise.map_or(0.0, |edge| [32.0 - x, y, x, 32.0 - y][usize::from(edge)] / 2.0)
    }

    /// The tile is three by three fields. Whether this one is paved; those of the next tiles are as the rim's.
    fn is_paved(self, column: i32, row: i32) -> bool {
        let edges = self.rise.map_or(self.edges, |edge| 0b101 << (edge & 1));
        let corner = |at: u8| self.rise.is_none() && self.corners >> at & 1 != 0;
        match (column.clamp(0, 2), row.clamp(0, 2)) {
            (1, 1) => true,
            (0, 1) => edges & 1 != 0,
            (1, 2) => edges & 2 != 0,
            (2, 1) => edges & 4 != 0,
            (1, 0) => edges & 8 != 0,
            (0, 2) => corner(0),
            (2, 2) => corner(1),
            (2, 0) => corner(2),
            _ => corner(3),
        }
    }

    fn is_paved_at(self, x: f32, y: f32) -> bool {
        let field = |at: f32| i32::from(at >= VERGE) + i32::from(at >= 32.0 - VERGE);
        self.is_paved(field(x), field(y))
    }

    /// Calls `visit` with the ends of each stretch of the paving's outline, and the edge that it faces.
    fn outline(self, mut visit: impl FnMut([super::Point; 2], u8)) {
        const LINES: [f32; 4] = [0.0, VERGE, 32.0 - VERGE, 32.0];
        let at = |column: i32, row: i32| {
            let (x, y) = (LINES[column as usize], LINES[row as usize]);
            point(x, y, self.height(x, y))
        };
        for (c, r) in (0..9).map(|field| (field % 3, field / 3)).filter(|&(c, r)| self.is_paved(c, r)) {
            let sides = [
                ((c - 1, r), [at(c, r), at(c, r + 1)]),
                ((c, r + 1), [at(c, r + 1), at(c + 1, r + 1)]),
                ((c + 1, r), [at(c + 1, r), at(c + 1, r + 1)]),
                ((c, r - 1), [at(c, r), at(c + 1, r)]),
            ];
            for (edge, ((column, row), ends)) in (0..).zip(sides) {
                if !self.is_paved(column, row) {
                    visit(ends, edge);
                }
            }
        }
    }
}

/// The floor of a tile of path.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Paving {
    pub material: Material,
    pub layout: Layout,
    /// The beams under a path that is off the ground.
    pub deck: Option<Material>,
}

impl Shape for Paving {
    fn build(self, model: &mut Model) {
        let layout = self.layout;
        let corners =
            [(0.0, 0.0), (32.0, 0.0), (32.0, 32.0), (0.0, 32.0)].map(|(x, y)| point(x, y, layout.height(x, y)));
        model.painted(&corners, |at, normal, light, grain| {
            if !layout.is_paved_at(at.x, at.y) {
                return 0;
            }
            let around = [(1.5, 1.5), (-1.5, 1.5), (1.5, -1.5), (-1.5, -1.5)];
            if !around.iter().all(|(x, y)| layout.is_paved_at(at.x + x, at.y + y)) {
                return self.material.grainy(1).shaded(light - 1.6, grain);
            }
            let tread = if layout.rise.is_some() && at.z as i32 % 2 == 0 { -0.7 } else { 0.0 };
            self.material.on_face(at, normal, light + tread, grain)
        });
        if let Some(deck) = self.deck {
            layout.outline(|[from, to], _| model.wall(from.raised(-3.0), to.raised(-3.0), 3.0, deck));
        }
    }
}

/// The railings of a tile of path that face one edge.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Railing {
    pub material: Material,
    pub layout: Layout,
    pub edge: u8,
}

impl Shape for Railing {
    fn build(self, model: &mut Model) {
        self.layout.outline(|[from, to], edge| {
            if edge == self.edge {
                let posts = ((to - from).length() / 8.0).max(1.0) as i32;
                for post in 0..=posts {
                    model.post(from.towards(to, post as f32 / posts as f32), 7.0, 1, self.material.lighter(-2));
                }
                model.bar(from.raised(4.0), to.raised(4.0), 1, self.material.lighter(-1));
                model.bar(from.raised(7.5), to.raised(7.5), 1, self.material.lighter(1));
            }
        });
    }
}
