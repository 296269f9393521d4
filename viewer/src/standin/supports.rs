//! What holds things up.

use super::material::*;
use super::{Model, Shape, point};

/// A length of pole, anchored at its foot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pole {
    pub material: Material,
    pub height: u8,
    pub has_footing: bool,
}

impl Shape for Pole {
    fn build(self, model: &mut Model) {
        if self.has_footing {
            model.block([-2.5, -2.5, 0.0], [2.5, 2.5, 2.0], GREY.at(9));
        }
        model.post(point(0.0, 0.0, 0.0), f32::from(self.height), 3, self.material);
    }
}

/// One storey of a braced frame, in the middle of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Trestle {
    pub material: Material,
    pub height: u8,
    /// Which way its braces lean.
    pub is_odd: bool,
}

impl Shape for Trestle {
    fn build(self, model: &mut Model) {
        let height = f32::from(self.height);
        let corners = [(7.0, 7.0), (25.0, 7.0), (25.0, 25.0), (7.0, 25.0)].map(|(x, y)| point(x, y, 0.0));
        for (at, &corner) in corners.iter().enumerate() {
            let (next, is_near) = (corners[(at + 1) % 4], matches!(at, 1 | 2));
            let material = self.material.lighter(if is_near { 0 } else { -2 });
            model.post(corner, height, 2, material);
            model.bar(corner.raised(height), next.raised(height), 1, material);
            if is_near && height > 8.0 {
                let (low, high) = if self.is_odd { (corner, next) } else { (next, corner) };
                model.bar(low, high.raised(height), 1, material.lighter(-1));
            }
        }
    }
}
