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
                let (pattern, turns) =
                    (((self.tile.x & 1) + 2 * (self.tile.y & 1)) as u8, self.scene.view.rotation.turns());
                let special = properties.special.iter().find(|special| {
                    let conditions =
                        [(special.length, land.grass() & 7), (special.rotation, turns), (special.variation, pattern)];
                    !special.grid
                        && !special.underground
                        && conditions.iter().all(|&(asked, is)| asked.is_none_or(|asked| asked == is))
                });
                let usual = cover.object.json.default_ground.as_ref().map_or(0, |ground| ground.normal as usize);
                let look = special.map_or(usual, |special| special.index.into());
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
        [3, 0].into_iter().for_each(|edge| self.brink(land, slope, edge, bounds));
        [false, true].into_iter().for_each(|is_right| self.cliffs(land, slope, is_right));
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
        for (_, side) in [1, 2, 3, 0].into_iter().enumerate().filter(|(bit, _)| land.fences() >> bit & 1 != 0) {
            let edge = self.turned(Direction(side));
            self.shape(Boundary { slope, edge }, [0, 0, z], Ink::Plain, super::walls::wall_box(edge, z, 8));
        }
    }

    /// The land beyond an edge in the view.
    fn beyond(&self, edge: u8) -> Option<&'a Surface> {
        let (map, tile) = (&self.scene.park.map, self.neighbour(edge));
        map.surface(tile).filter(|_| map.is_inland(tile))
    }

    /// The heights in steps of two corners of a tile and of those beyond an edge in the view, if that is on the map.
    fn drop(&self, land: &Surface, slope: Slope, edge: u8, corners: [usize; 2]) -> ([i32; 2], Option<[i32; 2]>) {
        let heights = |land: &Surface, slope: Slope, corners: [usize; 2]| {
            corners.map(|corner| land.base_z() / STEP + slope.steps()[corner])
        };
        let across = corners.map(|corner| corner ^ if edge & 1 == 1 { 1 } else { 3 });
        (heights(land, slope, corners), self.beyond(edge).map(|other| heights(other, self.slope(other), across)))
    }

    /// The lip of a cliff that faces away from the viewer.
    fn brink(&mut self, land: &Surface, slope: Slope, edge: u8, bounds: Bounds) {
        let Some(own) = self.costume(ObjectType::TerrainEdge, land.edge_object()).filter(|own| own.has_sprites) else {
            return;
        };
        let (top, foot) = self.drop(land, slope, edge, [2, if edge == 3 { 1 } else { 3 }]);
        if foot.is_none_or(|foot| top[0] > foot[0] || top[1] > foot[1]) {
            self.overlay(
                own,
                (32 + i32::from(edge) + top[1] - top[0]) as usize,
                [0, 0, top[0] * STEP],
                Ink::Plain,
                bounds,
            );
        }
    }

    /// The faces between a tile and its neighbour towards the viewer: that of the land, and one that holds water in.
    fn cliffs(&mut self, land: &Surface, slope: Slope, is_right: bool) {
        // Each pair is the outer corner and the near one.
        let side = if is_right { 1 } else { 2 };
        let (top, foot) = self.drop(land, slope, side, if is_right { [3, 0] } else { [1, 0] });
        let foot = foot.unwrap_or([(top[0].min(top[1]) - 4).max(1); 2]);
        self.cliff(land, is_right, top, foot);
        if land.water_z() > land.base_z() && self.beyond(side).is_none_or(|other| other.water_z() != land.water_z()) {
            self.cliff(land, is_right, [land.water_z() / STEP; 2], top.map(|bed| bed.max(foot[0].min(foot[1]))));
        }
    }

    fn cliff(&mut self, land: &Surface, is_right: bool, top: [i32; 2], foot: [i32; 2]) {
        let (map, side) = (&self.scene.park.map, if is_right { 1 } else { 2 });
        if top[0] <= foot[0] && top[1] <= foot[1] {
            return;
        }
        let edge = self.costume(ObjectType::TerrainEdge, land.edge_object());
        let wall = foot[0].max(foot[1])..top[0].min(top[1]);
        let inside = map.tile(self.tile).iter().take_while(|element| element.as_surface().is_none());
        let tunnels: Vec<_> = inside
            .filter_map(|element| self.tunnel(element, side))
            .filter(|tunnel| wall.contains(&tunnel.floor))
            .collect();
        for step in foot[0].min(foot[1])..top[0].max(top[1]) {
            let tunnel = tunnels
                .iter()
                .find(|tunnel| (tunnel.floor..wall.end.min(tunnel.floor + tunnel.height)).contains(&step));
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
                Some(edge) => match tunnel {
                    None => self.sprite(
                        edge,
                        1 + 5 * usize::from(is_right) + course as usize,
                        bounds.corner,
                        Ink::Plain,
                        bounds,
                    ),
                    // The far wall of the tunnel and its near one, with what runs through it sorted between them.
                    Some(tunnel) if tunnel.floor == step => {
                        for (half, across) in [0, 31].into_iter().enumerate() {
                            let wall = Bounds::new([0, across, z], [32, 1, tunnel.height * STEP - 1]).swapped(is_right);
                            self.sprite(
                                edge,
                                1 + tunnel.image + 2 * usize::from(is_right) + half,
                                bounds.corner,
                                Ink::Plain,
                                wall,
                            );
                        }
                    }
                    Some(_) => {}
                },
                None => self.shape(
                    Cliff {
                        rock: Self::material(edge, land::cliff),
                        is_right,
                        course,
                        mouth: tunnel.map_or(0, |tunnel| (wall.end.min(tunnel.floor + tunnel.height) - step) as u8),
                    },
                    [0, 0, z],
                    Ink::Plain,
                    bounds,
                ),
            }
        }
    }
}
