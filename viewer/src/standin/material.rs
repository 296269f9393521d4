//! What stand-ins are made of: a ramp of the palette, a shade, grain and a pattern.

use super::model::floor;
use super::{Point, noise};

/// The first index of one of the palette's ramps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ramp(pub u8);

pub(crate) const GREY: Ramp = Ramp(10);
pub(crate) const OLIVE: Ramp = Ramp(22);
pub(crate) const KHAKI: Ramp = Ramp(34);
pub(crate) const YELLOW: Ramp = Ramp(46);
pub(crate) const MAROON: Ramp = Ramp(58);
pub(crate) const GRASS: Ramp = Ramp(70);
pub(crate) const SAGE: Ramp = Ramp(82);
pub(crate) const GREEN: Ramp = Ramp(94);
pub(crate) const TAN: Ramp = Ramp(106);
pub(crate) const INDIGO: Ramp = Ramp(118);
pub(crate) const BLUE: Ramp = Ramp(130);
pub(crate) const PINE: Ramp = Ramp(142);
pub(crate) const PURPLE: Ramp = Ramp(154);
pub(crate) const RED: Ramp = Ramp(166);
pub(crate) const ORANGE: Ramp = Ramp(178);
pub(crate) const TEAL: Ramp = Ramp(190);
pub(crate) const PINK: Ramp = Ramp(202);
pub(crate) const BROWN: Ramp = Ramp(214);
/// The ramps that take an object's three colours.
pub(crate) const FIRST: Ramp = Ramp(243);
pub(crate) const SECOND: Ramp = PINK;
pub(crate) const THIRD: Ramp = YELLOW;

/// The first of the five indices that the palette cycles as waves, and as sparkles.
pub(crate) const WAVES: u8 = 230;
pub(crate) const SPARKLES: u8 = 235;

pub(crate) const WOOD: Material = KHAKI.at(4).grainy(2);
pub(crate) const DARK_WOOD: Material = BROWN.at(4).grainy(2);
pub(crate) const STONE: Material = GREY.at(7).grainy(2);
pub(crate) const PLASTER: Material = BROWN.at(10).grainy(1);
pub(crate) const STEEL: Material = GREY.at(8);
pub(crate) const IRON: Material = GREY.at(3);
pub(crate) const WHITE: Material = GREY.at(11);
pub(crate) const SKIN: Material = TAN.at(9);
pub(crate) const POOL: Material = TEAL.at(7).grainy(2);

impl Ramp {
    /// Its smooth material, with this shade on level faces.
    pub const fn at(self, shade: u8) -> Material {
        Material { ramp: self, shade, grain: 0, pattern: Pattern::Plain }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pattern {
    Plain,
    Bricks,
    /// Large dressed stones.
    Blocks,
    /// Upright boards, or on a floor boards side by side.
    Planks,
    /// Level courses: logs, or roof tiles.
    Courses,
    /// Layers of rock.
    Strata,
    /// Irregular stones, or clumps.
    Cobbles,
    Squares,
    Chequers,
    Windows,
    /// Upright bars with gaps between.
    Bars,
    /// A see-through diagonal net.
    Mesh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Material {
    pub ramp: Ramp,
    pub shade: u8,
    /// How far the shade varies from pixel to pixel, in halves of a shade.
    pub grain: u8,
    pub pattern: Pattern,
}

impl Material {
    pub const fn grainy(self, grain: u8) -> Self {
        Self { grain, ..self }
    }

    pub const fn with(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    pub const fn plain(self) -> Self {
        self.with(Pattern::Plain)
    }

    pub const fn lighter(self, by: i8) -> Self {
        Self { shade: self.shade.saturating_add_signed(by), ..self }
    }

    /// The same in an object's first colour, if it has one.
    pub const fn recoloured(self, has_colour: bool) -> Self {
        if has_colour { Self { ramp: FIRST, shade: 7, ..self } } else { self }
    }

    /// The index under this much light, given a random number from 0 to 1.
    pub fn shaded(self, light: f32, grain: f32) -> u8 {
        let shade = f32::from(self.shade) + 0.5 + light + (grain - 0.5) * f32::from(self.grain) * 0.5;
        self.ramp.0 + (shade as u8).min(11)
    }

    /// [`Material::shaded`] with the pattern at a point of a face, or 0 in a gap.
    pub fn on_face(self, at: Point, normal: Point, light: f32, grain: f32) -> u8 {
        if self.pattern == Pattern::Plain {
            return self.shaded(light, grain);
        }
        let (u, v) = match normal {
            Point { z, .. } if z > 0.97 || (z > 0.6 && self.pattern != Pattern::Courses) => (at.x, at.y),
            Point { x, y, .. } if x.abs() > y.abs() => (at.y, at.z),
            _ => (at.x, at.z),
        };
        let (u, v) = (floor(u + 0.01), floor(v + 0.01));
        let masonry = |long: i32, high: i32| {
            let row = v.div_euclid(high);
            let along = u + (row & 1) * long / 2;
            let is_joint = v.rem_euclid(high) == 0 || along.rem_euclid(long) == 0;
            if is_joint { -1.1 } else { noise(along.div_euclid(long) & 7, row, 1) - 0.3 }
        };
        let line = |is_line: bool, otherwise: f32| if is_line { -1.2 } else { otherwise };
        let change = match self.pattern {
            Pattern::Plain => 0.0,
            Pattern::Bricks => masonry(8, 4),
            Pattern::Blocks => masonry(16, 8),
            Pattern::Planks => line(u & 3 == 0, noise(u >> 2, 0, 2) - 0.4),
            Pattern::Courses => line(v.rem_euclid(3) == 0, 0.2),
            Pattern::Strata => 2.2 * noise((u + 3 * (v >> 1)) >> 3, v >> 1, 3) - 1.1,
            Pattern::Cobbles => 1.8 * noise((u + (v >> 2) * 2) >> 2, (v + (u >> 3)) >> 2, 4) - 0.9,
            Pattern::Squares => line(u & 7 == 0 || v & 7 == 0, 0.0),
            Pattern::Chequers if (u ^ v) & 16 == 0 => -7.0,
            Pattern::Windows if normal.z < 0.5 && (3..7).contains(&(u & 7)) && (5..12).contains(&(v & 15)) => {
                return INDIGO.at(if v & 15 > 9 { 3 } else { 5 }).shaded(light, grain);
            }
            Pattern::Bars if u.rem_euclid(4) > 1 => return 0,
            Pattern::Mesh if (u + v) & 3 != 0 && (u - v) & 3 != 0 => return 0,
            Pattern::Chequers | Pattern::Windows | Pattern::Bars | Pattern::Mesh => 0.0,
        };
        self.shaded(light + change, grain)
    }
}

/// The value of the first row that has one of its `|`-separated words in `name`, which is in lower case.
pub(crate) fn by_name<T: Copy>(name: &str, rows: &[(&str, T)]) -> Option<T> {
    rows.iter().find(|(words, _)| words.split('|').any(|word| name.contains(word))).map(|row| row.1)
}

/// What a building or wall of this name is likely made of.
pub(crate) fn named(name: &str) -> Option<Material> {
    const NAMES: &[(&str, Material)] = &[
        ("hedge|jungle|vine|ivy|topiary", GRASS.at(4).grainy(6)),
        ("igloo|snow|ice |ice_|iceberg|crystal", BLUE.at(11).grainy(1).with(Pattern::Blocks)),
        ("brick|tenement|terraced", MAROON.at(6).grainy(1).with(Pattern::Bricks)),
        ("log|cabin", KHAKI.at(4).grainy(1).with(Pattern::Courses)),
        ("bamboo|thatch|straw|reed", KHAKI.at(8).grainy(2).with(Pattern::Planks)),
        ("wood|mine|saloon|barrel|crate|pirate|wagon|ship|chest|store", KHAKI.at(5).grainy(1).with(Pattern::Planks)),
        ("egypt|pyramid|sphinx|sand|cleopatra|mud|adobe", KHAKI.at(9).grainy(1).with(Pattern::Blocks)),
        ("castle_brown|aztec|inca|maya", BROWN.at(7).grainy(2).with(Pattern::Bricks)),
        ("castle|stone|grave|ruin|portcullis", GREY.at(7).grainy(2).with(Pattern::Bricks)),
        ("rock|volcano|cave|boulder", BROWN.at(6).grainy(3).with(Pattern::Strata)),
        ("roman|greek|marble|classical|colonnade|white|bone|skull|skeleton", GREY.at(10).grainy(1)),
        ("steel|metal|iron|space|rocket|satellite|pipe|cog", GREY.at(8).with(Pattern::Planks)),
        ("martian|terracotta", TAN.at(5).grainy(2)),
        ("candy|jelly|marshmallow|loll|fruit drop", PINK.at(8)),
        ("pumpkin|carrot|flame|fire|lava", ORANGE.at(6).grainy(2)),
        ("waterfall|water ", POOL.grainy(6)),
        ("dinosaur|dragon|swamp", SAGE.at(5).grainy(2)),
        ("black|cannon|cauldron|spider", IRON),
    ];
    by_name(name, NAMES)
}
