//! Guests and staff, and the small things that lie or fly about.

use super::material::*;
use super::{Model, Point, Shape, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outfit {
    Plain,
    /// These three are in the third colour.
    Hat,
    Balloon,
    Umbrella,
    Uniform,
    Costume,
}

/// A person, in the first colour above and the second below.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Person {
    pub outfit: Outfit,
    pub direction: u8,
    /// 0 to 2 through a stride; `None` when sitting.
    pub stride: Option<u8>,
    pub hair: u8,
}

/// Facing the viewer's right. `h` hair, `f` face, `s` shirt, `t` trousers, `b` shoes; capitals are in the light.
const FRONT: [&str; 10] = [" hH  ", "hhHH ", "hfFF ", " fF  ", "ssSS ", "ssSSS", "ssSSS", "fsSSF", " sSS ", " tTT "];
const BACK: [&str; 10] = [" hH  ", "hhHH ", "hhHF ", " fF  ", "ssSS ", "ssSSS", "ssSSS", "fsSSF", " sSS ", " tTT "];
const LEGS: [[&str; 5]; 3] = [
    [" tTT ", " tT  ", " tT  ", " tT  ", " bbb "],
    [" tTT ", " t T ", " t T ", "b  T ", "   bb"],
    [" tTT ", " tTT ", "t  T ", "t  bb", "bb   "],
];
const SEATED: [&str; 3] = [" tTTT", "   tT", "   bb"];

impl Shape for Person {
    fn build(self, model: &mut Model) {
        let is_staff = matches!(self.outfit, Outfit::Uniform | Outfit::Costume);
        let hair = [BROWN.at(2), KHAKI.at(3), GREY.at(1), KHAKI.at(8)][usize::from(self.hair % 4)];
        let (hair, trousers) = if is_staff { (FIRST.at(5), FIRST.at(4)) } else { (hair, SECOND.at(5)) };
        let upper = if matches!(self.direction, 1 | 2) { FRONT } else { BACK };
        let lower = self.stride.map_or(&SEATED[..], |stride| &LEGS[usize::from(stride % 3)]);
        let top = 1 - (upper.len() + lower.len()) as i32;
        for (y, row) in (top..).zip(upper.iter().chain(lower)) {
            for (x, letter) in (-2..).zip(row.bytes()) {
                let material = match letter.to_ascii_lowercase() {
                    b'h' => hair,
                    b'f' => SKIN.lighter(-2),
                    b's' => FIRST.at(6),
                    b't' => trousers,
                    b'b' => GREY.at(1),
                    _ => continue,
                };
                let index = material.shaded(if letter.is_ascii_uppercase() { 1.0 } else { -1.0 }, 0.5);
                model.pixel(Point::default(), [if self.direction < 2 { x } else { -x }, y], index);
            }
        }
        Trimmings { outfit: self.outfit, crown: -top as u8 }.build(model);
    }
}

/// What a person wears on the head or holds over it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Trimmings {
    pub outfit: Outfit,
    /// The person's height.
    pub crown: u8,
}

impl Shape for Trimmings {
    fn build(self, model: &mut Model) {
        let crown = point(0.0, 0.0, self.crown.into());
        match self.outfit {
            Outfit::Hat => model.blob(crown, [3.5, 2.0], 0.0, THIRD.at(7)),
            Outfit::Costume => model.blob(crown.raised(-1.0), [4.5, 4.5], 0.0, FIRST.at(9)),
            Outfit::Umbrella => model.blob(crown.raised(3.0), [6.5, 3.0], 0.0, THIRD.at(7)),
            Outfit::Balloon => {
                let knot = point(-2.0, 2.0, crown.z + 4.0);
                model.bar(point(-1.0, 2.0, 8.0), knot, 1, GREY.at(9));
                model.blob(knot.raised(3.0), [3.0, 3.5], 0.0, THIRD.at(8));
            }
            Outfit::Plain | Outfit::Uniform => {}
        }
    }
}

/// Any other entity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Trifle {
    Vomit,
    Litter(u8),
    Balloon,
    /// Facing this direction.
    Duck(u8),
    /// Steam, smoke, spray or flame, at an age of 0 to 15.
    Puff(Material, u8),
}

impl Shape for Trifle {
    fn build(self, model: &mut Model) {
        let foot = Point::default();
        let ahead = |direction: u8, by: f32| foot.orbit(by, 0.5 - f32::from(direction) / 4.0);
        match self {
            Self::Vomit => model.blob(foot, [3.5, 1.8], 0.6, OLIVE.at(9).grainy(4)),
            Self::Litter(kind) => {
                model.blob(foot, [1.8, 1.2], 0.0, [RED.at(8), WHITE, KHAKI.at(10)][usize::from(kind % 3)]);
            }
            Self::Balloon => {
                model.post(foot.raised(-9.0), 6.0, 1, GREY.at(9));
                model.blob(foot, [3.0, 3.5], 0.0, FIRST.at(8));
            }
            Self::Duck(direction) => {
                model.blob(foot.raised(1.5), [3.5, 2.0], 0.0, BROWN.at(9));
                model.blob(ahead(direction, 2.5).raised(4.5), [1.5, 1.5], 0.0, GREEN.at(3));
                model.pixel(ahead(direction, 4.5).raised(4.0), [0, 0], YELLOW.0 + 8);
            }
            Self::Puff(material, age) => {
                let radius = 2.5 + f32::from(age) * 0.4;
                model.blob(foot, [radius, radius], 0.3 + f32::from(age) * 0.25, material);
            }
        }
    }
}
