//! Trees, bushes and flower beds.

use super::material::*;
use super::{Model, Point, Shape, noise, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Growth {
    Broadleaf,
    Conifer,
    SnowyConifer,
    /// Tall and narrow, as a poplar or cypress.
    Column,
    /// A bare trunk under a flat crown.
    Umbrella,
    Willow,
    Blossom,
    Palm,
    Cactus,
    Dead,
    Topiary,
    Bush,
    Reeds,
    Toadstool,
    Flowers,
}

/// How a plant of this name grows.
pub(crate) fn growth(name: &str) -> Option<Growth> {
    const NAMES: &[(&str, Growth)] = &[
        ("snow-covered|snow covered|snowy", Growth::SnowyConifer),
        ("dead tree|burnt", Growth::Dead),
        ("palm|cabbage tree|banana|giant fern|cycad", Growth::Palm),
        ("cactus", Growth::Cactus),
        ("toadstool|mushroom", Growth::Toadstool),
        ("shaped tree|ornamental tree|topiary", Growth::Topiary),
        ("willow", Growth::Willow),
        ("magnolia|blossom|cherry|laburnam|candy tree", Growth::Blossom),
        ("poplar|italian cypress|juniper|beanstalk", Growth::Column),
        ("scots pine|aleppo|lebanon|monterey|monkey|acacia|montezuma", Growth::Umbrella),
        (" fir |spruce|larch|cedar|cypress| pine |yew|hiba|conifer", Growth::Conifer),
        ("bulrush|giant grass|reeds|bamboo plant|fern| plant", Growth::Reeds),
        ("bush|shrub", Growth::Bush),
        ("gardens|flower|lily", Growth::Flowers),
        (" tree", Growth::Broadleaf),
    ];
    by_name(name, NAMES)
}

/// A plant, anchored at its foot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Plant {
    pub growth: Growth,
    pub height: u8,
    pub is_small: bool,
    /// Tells one species from another of the same growth.
    pub species: u8,
    pub variant: u8,
}

impl Plant {
    /// Half its width, in pixels.
    fn spread(self) -> f32 {
        let part = match self.growth {
            Growth::Column | Growth::Cactus | Growth::Dead => 0.12,
            Growth::Conifer | Growth::SnowyConifer => 0.21,
            Growth::Topiary | Growth::Palm => 0.25,
            Growth::Bush | Growth::Reeds | Growth::Toadstool => 0.55,
            _ => 0.33,
        };
        (f32::from(self.height) * part).clamp(6.0, if self.is_small { 14.0 } else { 27.0 })
    }

    fn leaves(self) -> Material {
        let choices = match self.growth {
            Growth::Conifer | Growth::SnowyConifer | Growth::Umbrella => {
                [PINE.at(4), GRASS.at(3), PINE.at(5), SAGE.at(3)]
            }
            Growth::Column | Growth::Topiary => [PINE.at(5), GRASS.at(4), GREEN.at(2), GRASS.at(3)],
            Growth::Blossom => [PINK.at(10), MAROON.at(10), YELLOW.at(7), PINK.at(9)],
            Growth::Willow => [SAGE.at(6); 4],
            _ => [GRASS.at(6), GREEN.at(3), OLIVE.at(6), GRASS.at(5)],
        };
        choices[usize::from(self.species) % 4].grainy(5)
    }

    /// Clumps of leaves that fill an egg between two heights.
    fn crown(self, model: &mut Model, [low, high]: [f32; 2], spread: f32) {
        let (middle, half) = ((low + high) / 2.0, (high - low) / 2.0);
        let clump = (spread.min(half) * 0.42).max(3.5);
        model.blob(point(0.0, 0.0, middle), [spread * 0.72, half * 0.8], 0.3, self.leaves().lighter(-2));
        let count = (2.6 * spread * half / (clump * clump)) as i32 + 3;
        for at in 0..count {
            let rise = 2.0 * (at as f32 + 0.5) / count as f32 - 1.0;
            let out = (1.0 - rise * rise).sqrt() * (spread - clump * 0.7) * 0.72;
            let place = point(0.0, 0.0, middle + rise * (half - clump) * 0.9);
            let place = place.orbit(out, at as f32 * 0.382 + noise(at, model.seed, 0) * 0.2);
            let size = clump * (0.8 + 0.45 * noise(at, model.seed, 1));
            let sun = rise * 1.2 + (place.y - place.x) / spread;
            model.blob(place, [size, size * 0.85], 0.5, self.leaves().lighter(sun.round() as i8));
        }
    }

    fn tiers(self, model: &mut Model, height: f32) {
        let tiers = (height / 11.0).clamp(3.0, 10.0) as i32;
        for tier in 0..tiers {
            let part = tier as f32 / tiers as f32;
            let (base, radius) = (point(0.0, 0.0, height * (0.16 + 0.78 * part)), self.spread() * 0.72 * (1.05 - part));
            let tip = base.raised((height * 2.2 / tiers as f32).min(height - base.z));
            for bough in 0..12 {
                let rim = |at: i32| {
                    let (reach, droop) = if at % 2 == 0 { (1.0, -2.0) } else { (0.7, 1.0) };
                    let reach = reach * (0.85 + 0.3 * noise(at % 12, tier, model.seed));
                    base.orbit(radius * reach, at as f32 / 12.0 + part * 3.3).raised(droop)
                };
                model.painted(&[rim(bough), rim(bough + 1), tip], |at, _, light, grain| {
                    let up = (at.z - base.z) / (tip.z - base.z);
                    match self.growth {
                        Growth::SnowyConifer if up + grain * 0.3 > 0.25 => WHITE.shaded(light * 0.7, grain),
                        _ => self.leaves().shaded(light * 0.9 + 2.0 - up * 3.5 + part, grain),
                    }
                });
            }
        }
    }

    /// Long leaves that arch out from a point.
    fn fronds(self, model: &mut Model, from: Point, reach: f32, rise: f32) {
        for frond in 0..11 {
            let (turn, lift) = (frond as f32 * 0.382, 0.5 + noise(frond, model.seed, 2));
            let at = |step: i32| {
                let part = step as f32 / 5.0;
                from.orbit(reach * part, turn).raised(rise * lift * part * (2.0 - part) - reach * 0.55 * part * part)
            };
            for step in 0..5 {
                let leaf = self.leaves().grainy(3).lighter((step / 2) as i8);
                model.bar(at(step), at(step + 1), [2, 3, 3, 2, 1][step as usize], leaf);
            }
        }
    }

    fn flowers(self, model: &mut Model) {
        const PETALS: [Material; 6] = [RED.at(7), YELLOW.at(8), PINK.at(8), WHITE, PURPLE.at(8), ORANGE.at(7)];
        let (half, species) = (if self.is_small { 6.0 } else { 14.0 }, usize::from(self.species));
        model.block([-half, -half, 0.0], [half, half, 1.0], BROWN.at(3).grainy(3));
        for at in 0..(half * half * 0.45) as i32 {
            let [x, y] = [3, 4].map(|axis| (noise(at, model.seed, axis) * 2.0 - 1.0) * (half - 1.5));
            model.blob(point(x, y, 3.0), [3.0, 2.5], 0.3, GRASS.at(5).grainy(4));
            let petal = PETALS[(species + (at as usize % 2) * (species / 6)) % 6];
            model.blob(point(x + 1.0, y + 1.0, 6.0), [1.6, 1.2], 0.0, petal.lighter(1));
        }
    }
}

impl Shape for Plant {
    fn build(self, model: &mut Model) {
        model.seed = i32::from(self.species) * 4 + i32::from(self.variant);
        let (foot, spread) = (Point::default(), self.spread());
        let height = f32::from(self.height.max(10)) * (0.8 + 0.04 * f32::from(self.variant));
        let trunk = |model: &mut Model, part: f32| {
            model.post(foot, height * part, (height / 28.0).clamp(2.0, 5.0) as i32, DARK_WOOD);
        };
        match self.growth {
            Growth::Broadleaf | Growth::Blossom | Growth::Willow | Growth::Column | Growth::Umbrella => {
                let clear = match self.growth {
                    Growth::Umbrella => 0.55,
                    Growth::Column | Growth::Willow => 0.08,
                    _ => 0.24,
                };
                trunk(model, 0.7);
                self.crown(model, [height * clear, height], spread);
            }
            Growth::Conifer | Growth::SnowyConifer => {
                trunk(model, 0.3);
                self.tiers(model, height);
            }
            Growth::Palm => {
                let top = foot.orbit(height * 0.07, f32::from(self.variant) / 4.0 + 0.1).raised(height * 0.85);
                model.bar(foot, top, 3, KHAKI.at(5).grainy(4));
                self.fronds(model, top, spread.max(12.0) * 0.85, 9.0);
            }
            Growth::Reeds => self.fronds(model, foot, spread * 0.6, height * 0.8),
            Growth::Cactus => {
                let skin = SAGE.at(6).grainy(2);
                model.post(foot, height, 5, skin);
                for (side, part) in [(4.0, 0.35), (-4.0, 0.5)] {
                    let elbow = point(side, -side, height * part);
                    model.bar(foot.raised(elbow.z), elbow, 3, skin);
                    model.post(elbow, height * 0.3, 3, skin);
                }
            }
            Growth::Dead => {
                trunk(model, 0.8);
                for bough in 0..8 {
                    let fork = foot.raised(height * (0.3 + bough as f32 * 0.06));
                    let tip = fork.orbit(height * 0.15, bough as f32 * 0.382).raised(height * 0.22);
                    model.bar(fork, tip, 2 - bough / 4, DARK_WOOD);
                }
            }
            Growth::Topiary => {
                trunk(model, 0.5);
                model.blob(foot.raised(height * 0.58), [spread, height * 0.42], 0.1, self.leaves().lighter(1));
            }
            Growth::Bush => self.crown(model, [0.0, height.min(spread * 2.2)], spread),
            Growth::Toadstool => {
                model.post(foot, height * 0.7, 4, PLASTER);
                model.blob(foot.raised(height * 0.75), [spread, height * 0.28], 0.0, RED.at(7));
            }
            Growth::Flowers => self.flowers(model),
        }
    }
}

/// The mask of a plant's shadow.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Shade(u8);

impl Shade {
    pub fn of(plant: Plant) -> Option<Self> {
        (plant.growth != Growth::Flowers).then(|| Self((plant.spread() * 0.8) as u8))
    }
}

impl Shape for Shade {
    fn build(self, model: &mut Model) {
        let radius = f32::from(self.0);
        model.blob(point(radius * 0.15, -radius * 0.15, 0.0), [radius, radius / 2.0], 0.5, WHITE);
    }
}
