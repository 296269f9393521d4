//! Land, its cliffs, and water.

use parkforge_park::{Direction, ObjectType, Surface};

use super::Painter;
use crate::raster::{Bounds, Filter, Ink};
use crate::standin::land::{self, Boundary, Cliff, Course, Ground, STEP, Slope, Water};
use crate::standin::material::Material;
use crate::wardrobe::Costume;

/// A terrain surface has this many images for each of its looks, one for each slope.
const SLOPES: usize = 19;
/// The image of each slope.
const SLOPE_IMAGES: [u8; 32] =
    [0, 2, 1, 3, 8, 10, 9, 11, 4, 6, 5, 7, 12, 14, 13, 15, 0, 0, 0, 0, 0, 0, 0, 17, 0, 0, 0, 16, 0, 18, 15, 0];

impl<'a> Painter<'a> {
    pub(super) fn slope(&self, land: &Surface) -> Slope {
        let corners = self.scene.view.rotation.bits(land.slope().0);
        Slope(corners | if corners.count_ones() == 3 { land.slope().0 & 16 } else { 0 })
    }

    fn material(costume: Option<&Costume>, usual: fn(&str) -> Material) -> Material {
        costume.and_then(|costume| costume.look().material).unwrap_or_else(|| usual("grass"))
    }

    pub(super) fn land(&mut self, land: &Surface) {
        let (z, slope) = (land.base_z(), self.slope(land));
        let (cover, bounds) =
            (self.costume(ObjectType::TerrainSurface, land.surface_object()), Bounds::new([0, 0, z], [32, 32, -1]));
        let variant = ((self.tile.x * 3 + self.tile.y * 5 + self.tile.x * self.tile.y) & 3) as u8;
        match cover
            .filter(|cover| cover.has_sprites)
            .and_then(|cover| Some((cover, cover.object.json.properties.terrain_surface()?)))
        {
            Some((cover, properties)) => {
                let first = if properties.smooth_with_self || properties.smooth_with_other { 7 } else { 1 };
                let look = cover.object.json.default_ground.as_ref().map_or(0, |ground| ground.normal as usize);
                let image = first + look * SLOPES + usize::from(SLOPE_IMAGES[usize::from(slope.0)]);
                self.sprite(cover, image, [0, 0, z], properties.colour.map_or(Ink::Plain, Ink::one), bounds);
            }
            None => {
                let is_mown = land.grass() & 7 == 0
                    && cover.is_some_and(|cover| {
                        cover.object.json.properties.terrain_surface().is_some_and(|one| one.can_grow)
                    });
                self.shape(
                    Ground { cover: Self::material(cover, land::cover), slope, variant, is_mown },
                    [0, 0, z],
                    Ink::Plain,
                    bounds,
                );
            }
        }
        [false, true].into_iter().for_each(|is_right| self.cliff(land, slope, is_right));
        let level = land.water_z();
        if level > z {
            let (shore, bounds) =
                (if level - z == STEP { slope } else { Slope(0) }, Bounds::new([0, 0, level], [32, 32, -1]));
            self.shape(
                Water { shore, ripples: None },
                [0, 0, level],
                Ink::Through(Filter::Water(((level - z) / STEP - 1).clamp(0, 3) as u8)),
                bounds,
            );
            self.attach(Water { shore, ripples: Some(variant) }, [0, 0, level], Ink::Plain, bounds);
        }
        for (bit, side) in [1, 2, 3, 0].into_iter().enumerate().filter(|(bit, _)| land.fences() >> bit & 1 != 0) {
            let edge = self.turned(Direction(side));
            self.shape(
                Boundary { slope, edge },
                [0, 0, z],
                Ink::Plain,
                super::scenery::wall_box(edge, z + bit as i32 / 4, 8),
            );
        }
    }

    /// The face between a tile and its neighbour towards the viewer.
    fn cliff(&mut self, land: &Surface, slope: Slope, is_right: bool) {
        let (map, rotation) = (&self.scene.park.map, self.scene.view.rotation);
        let beside = self.tile.step(Direction(rotation.inverse().direction(if is_right { 1 } else { 2 })));
        let heights = |land: &Surface, slope: Slope, corners: [usize; 2]| {
            corners.map(|corner| land.base_z() / STEP + slope.steps()[corner])
        };
        // Each pair is the outer corner and the near one.
        let top = heights(land, slope, if is_right { [3, 0] } else { [1, 0] });
        let below = map.surface(beside).filter(|_| map.is_inland(beside));
        let edge_of_map = [(top[0].min(top[1]) - 4).max(1); 2];
        let foot = below
            .map_or(edge_of_map, |other| heights(other, self.slope(other), if is_right { [2, 1] } else { [2, 3] }));
        if top[0] <= foot[0] && top[1] <= foot[1] {
            return;
        }
        let edge = self.costume(ObjectType::TerrainEdge, land.edge_object());
        for step in foot[0].min(foot[1])..top[0].max(top[1]) {
            let course = match [0, 1].map(|corner| (foot[corner] > step, top[corner] > step)) {
                [(true, _), (_, false)] | [(_, false), (true, _)] => continue,
                [(true, _), _] => Course::FootOuter,
                [_, (true, _)] => Course::FootNear,
                [_, (_, false)] => Course::TopOuter,
                [(_, false), _] => Course::TopNear,
                _ => Course::Whole,
            };
            let (z, bounds) = (step * STEP, Bounds::new([30, 0, step * STEP], [0, 30, 15]).swapped(is_right));
            match edge.filter(|edge| edge.has_sprites) {
                Some(edge) => self.sprite(
                    edge,
                    1 + 5 * usize::from(is_right) + course as usize,
                    bounds.corner,
                    Ink::Plain,
                    bounds,
                ),
                None => self.shape(
                    Cliff { rock: Self::material(edge, land::cliff), is_right, course },
                    [0, 0, z],
                    Ink::Plain,
                    bounds,
                ),
            }
        }
    }
}
