//! What stands on a path.

use super::material::*;
use super::{Model, Shape, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fitting {
    Lamp,
    Screen,
    Bin,
    FullBin,
    Bench,
    Nozzle,
}

/// A fitting beside one edge of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Furniture {
    pub fitting: Fitting,
    pub edge: u8,
    pub is_broken: bool,
}

impl Shape for Furniture {
    fn build(self, model: &mut Model) {
        model.turns = self.edge;
        let (foot, lean) = (point(3.0, 16.0, 0.0), if self.is_broken { 6.0 } else { 0.0 });
        match self.fitting {
            Fitting::Lamp | Fitting::Screen => {
                let head = point(3.0, 16.0 + lean, 22.0 - lean);
                model.bar(foot, head, 1, IRON);
                model.post(foot, 3.0, 3, IRON.lighter(1));
                match self.fitting {
                    Fitting::Screen => {
                        model.block([2.0, head.y - 3.0, head.z], [5.0, head.y + 3.0, head.z + 5.0], IRON)
                    }
                    _ => model.blob(head, [2.5, 2.5], 0.0, if self.is_broken { IRON } else { YELLOW.at(11) }),
                }
            }
            Fitting::Bin | Fitting::FullBin => {
                model.drum(point(7.0, 16.0, 0.0), 2.2, 7.0 - lean / 2.0, PINE.at(6));
                let contents = if self.fitting == Fitting::FullBin { WHITE.grainy(8) } else { GREY.at(1) };
                model.blob(point(7.0, 16.0, 7.5 - lean / 2.0), [2.2, 1.3], 0.0, contents);
            }
            Fitting::Bench => {
                for y in [10.0, 22.0] {
                    model.post(point(8.0, y, 0.0), 3.0, 1, IRON);
                }
                model.block([5.0, 9.0, 3.0], [9.0, 23.0 - lean, 4.0], KHAKI.at(7));
                model.block([4.0, 9.0 + lean, 5.0], [5.0, 23.0, 8.0], KHAKI.at(7));
            }
            Fitting::Nozzle => model.drum(point(5.0, 5.0, 0.0), 2.0, 2.0, STEEL),
        }
    }
}

/// A board on two posts across one edge of a path.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Banner {
    pub edge: u8,
}

impl Shape for Banner {
    fn build(self, model: &mut Model) {
        model.turns = self.edge;
        for y in [4.0, 28.0] {
            model.post(point(2.0, y, 0.0), 30.0, 2, FIRST.at(6));
        }
        model.block([1.5, 4.0, 22.0], [2.5, 28.0, 31.0], FIRST.at(8));
        model.block([1.2, 5.0, 23.0], [2.8, 27.0, 30.0], GREY.at(1));
    }
}
