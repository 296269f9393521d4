//! Paths, their railings and what stands on them. Offsets and boxes are the game's.

use parkforge_park::{ObjectType, Path};
use parkforge_parkobj::{RenderAs, SupportType};

use super::Painter;
use super::signs::{Board, Words};
use super::walls::wall_box;
use crate::raster::{Bounds, Ink};
use crate::standin::furniture::{Fitting, Furniture};
use crate::standin::material::{STONE, WOOD};
use crate::standin::paths::{Layout, Paving, Railing};
use crate::wardrobe::Costume;

/// The image for the edges that a path has, where only some corners can be paved: the edges, the corners, the image.
#[rustfmt::skip]
const PAVED: [(u8, u8, u8); 16] = [
    (3, 1, 20), (6, 2, 21), (7, 1, 22), (7, 2, 23), (7, 3, 24), (9, 8, 25), (11, 1, 26), (11, 8, 27), (11, 9, 28),
    (12, 4, 29), (13, 4, 30), (13, 8, 31), (13, 12, 32), (14, 2, 33), (14, 4, 34), (14, 6, 35),
];

/// The two sides of a path that leads on by one or two edges: an image, whether it runs along y, whether it is the
/// near one, and where its box starts and how long that is.
type Rail = (usize, bool, bool, i32, i32);

fn rails(edges: u8) -> &'static [Rail] {
    match edges {
        1 => &[(3, false, false, 0, 27), (3, false, true, 0, 27)],
        2 => &[(4, true, false, 0, 27), (4, true, true, 0, 27)],
        3 => &[(3, false, false, 0, 26), (4, true, true, 4, 27)],
        4 => &[(5, false, false, 0, 27), (5, false, true, 0, 27)],
        5 => &[(1, false, false, 0, 32), (1, false, true, 0, 32)],
        6 => &[(4, true, false, 0, 27), (5, false, false, 0, 27)],
        7 => &[(1, false, false, 0, 32)],
        8 => &[(2, true, false, 0, 27), (2, true, true, 0, 27)],
        9 => &[(2, true, true, 0, 27), (3, false, true, 0, 27)],
        10 => &[(0, true, false, 0, 32), (0, true, true, 0, 32)],
        11 => &[(0, true, true, 0, 32)],
        12 => &[(2, true, false, 0, 26), (5, false, true, 4, 27)],
        13 => &[(1, false, true, 0, 32)],
        14 => &[(0, true, false, 0, 32)],
        _ => &[],
    }
}

/// The railings that a path has, with their first image and what their object says of them.
#[derive(Clone, Copy)]
struct Railings<'a> {
    costume: &'a Costume,
    first: usize,
    is_boxed: bool,
    shows_surface: bool,
    has_bases: bool,
    scrolling_mode: u8,
    ink: Ink,
}

impl<'a> Painter<'a> {
    fn railings(&self, path: &Path) -> Option<Railings<'a>> {
        let costume = if path.legacy() {
            self.costume(ObjectType::Footpath, path.surface_object())
        } else {
            self.costume(ObjectType::FootpathRailings, path.railings_object())
        };
        let properties = &costume?.object.json.properties;
        let (legacy, modern) = (properties.footpath(), properties.footpath_railings());
        let (first, support, shows_surface, has_bases, scrolling_mode) = legacy
            .map(|own| (73, own.support_type, own.has_elevated_path_images, own.has_support_images, own.scrolling_mode))
            .or(modern.map(|own| {
                (1, own.support_type, own.has_elevated_path_images, own.has_support_images, own.scrolling_mode)
            }))?;
        let ink = modern.and_then(|own| own.colour).map_or(Ink::Plain, Ink::one);
        Some(Railings {
            costume: costume?,
            first,
            is_boxed: support != SupportType::POLE,
            shows_surface,
            has_bases,
            scrolling_mode,
            ink,
        })
    }

    /// Whether a path does not lie on the land.
    pub(super) fn is_raised(&self, path: &Path) -> bool {
        let up = path.slope_direction();
        let lie = if path.sloped() { up.turned(2).bit() | up.turned(3).bit() } else { 0 };
        self.scene
            .park
            .map
            .surface(self.tile)
            .is_none_or(|land| land.base_z() != path.base_z() || land.slope().0 != lie)
    }

    pub(super) fn path(&mut self, path: &Path) {
        let (z, rotation) = (path.base_z(), self.scene.view.rotation);
        let (edges, corners) =
            (rotation.bits(path.edges()), if path.queue() { 0 } else { rotation.bits(path.corners()) });
        let rise = path.sloped().then(|| self.turned(path.slope_direction()));
        let (is_raised, is_buried) = (self.is_raised(path), self.ground() > z);
        let side = |edge: u8| if is_buried { 0 } else { 3 * i32::from(edges >> edge & 1) };
        let bounds =
            Bounds::new([3 - side(0), 3 - side(3), z + 1], [26 + side(0) + side(2), 26 + side(1) + side(3), 0]);
        let surface = self.costume(
            if path.legacy() { ObjectType::Footpath } else { ObjectType::FootpathSurface },
            path.surface_object(),
        );
        let (railings, layout) = (self.railings(path), Layout { edges, corners, rise });
        let drawn_railings = railings.filter(|railings| railings.costume.has_sprites);
        let deck = drawn_railings.filter(|_| is_raised && !is_buried);
        let along_y = matches!(edges, 2 | 6 | 8..=11 | 14);
        if let Some(Railings { costume, first, is_boxed, .. }) = deck {
            let image = match (is_boxed, rise) {
                (true, Some(rise)) => 51 + rise,
                (true, None) => 49 + u8::from(along_y),
                (false, Some(rise)) => 16 + rise,
                (false, None) => edges,
            };
            self.sprite(costume, first + 36 + usize::from(image), [0, 0, z], Ink::Plain, bounds);
        }
        let material = railings.map_or(Some(WOOD), |railings| railings.costume.look().material);
        match surface.filter(|surface| surface.has_sprites) {
            _ if deck.is_some_and(|deck| !deck.shows_surface && !path.queue()) => {}
            Some(surface) => {
                let paved = PAVED.iter().find(|row| (row.0, row.1) == (edges, corners)).map(|row| row.2);
                let level = if edges == 15 && corners != 0 { 35 + corners } else { paved.unwrap_or(edges) };
                let first = if path.legacy() { 51 * usize::from(path.queue()) } else { 1 };
                self.push(
                    surface.stamp(first + usize::from(rise.map_or(level, |rise| 16 + rise))),
                    [0, 0, z],
                    Ink::Plain,
                    bounds,
                    deck.is_some(),
                    0,
                );
            }
            // A real deck is a better floor than a stand-in.
            None if deck.is_some() => {}
            None => {
                let paving = surface.map_or(Some(STONE), |surface| surface.look().material);
                paving.into_iter().for_each(|paving| {
                    self.shape(
                        Paving { material: paving, layout, deck: material.filter(|_| is_raised) },
                        [0, 0, z],
                        Ink::Plain,
                        bounds,
                    )
                });
            }
        }
        match (deck, material) {
            (Some(Railings { costume, first, is_boxed: true, .. }), _) => {
                self.frame((costume, first + 36), z, along_y, rise)
            }
            (Some(Railings { costume, first, has_bases, ink, .. }), _) => {
                self.poles((costume, first + 36), (z, path.sloped()), edges, has_bases, ink)
            }
            (None, Some(material)) if is_raised && !is_buried && corners == 0 => {
                self.supports(z - 2, material, Ink::Plain)
            }
            _ => {}
        }
        if self.scene.view.zoom.level() > 1 {
            return;
        }
        self.addition(path, edges);
        let no_slope_railings = surface.is_some_and(|surface| {
            let properties = &surface.object.json.properties;
            properties.footpath_surface().is_some_and(|own| own.no_slope_railings)
                || properties.footpath().is_some_and(|own| own.no_slope_railings)
        });
        if !(path.queue() || is_raised || (rise.is_some() && !no_slope_railings)) {
            return;
        }
        match (drawn_railings, material) {
            (Some(railings), _)
                if !path.queue() || rise.is_some() || edges.count_ones() < 3 || path.junction_railings() =>
            {
                self.fences(railings, path, layout)
            }
            (None, Some(material)) => (0..4).for_each(|edge| {
                self.shape(Railing { material, layout, edge }, [0, 0, z], Ink::Plain, wall_box(edge, z + 1, 7))
            }),
            _ => {}
        }
        if path.queue() && path.queue_banner() && (drawn_railings.is_some() || material.is_some()) {
            let edge = self.turned(path.banner_direction());
            let art = drawn_railings
                .map(|own| (own.costume, own.first + 28, Board::mode(own.scrolling_mode, (edge + 3) & 3)));
            let ink = if art.is_some() { Ink::Plain } else { Ink::one(parkforge_g1::Colour(0)) };
            let words = self.scene.park.ride(path.ride()).filter(|_| matches!(edge, 1 | 2)).map(Words::of_ride);
            self.arch(art, (edge, z + 16 * i32::from(rise == Some(edge))), ink, words, 7);
        }
    }

    fn fences(
        &mut self,
        Railings { costume, first, shows_surface, .. }: Railings<'a>,
        path: &Path,
        Layout { edges, corners, rise }: Layout,
    ) {
        let (z, first) = (path.base_z(), first + 14 * usize::from(path.queue()));
        let sloped = rise
            .map(|rise| [false, true].map(|is_near| ([8, 7, 9, 6][usize::from(rise)], rise & 1 == 1, is_near, 0, 32)));
        for &(image, along_y, is_near, start, length) in sloped.as_ref().map_or(rails(edges), |rails| rails) {
            let bounds = Bounds::new(
                [start, if is_near { 27 } else { 4 }, z + 2],
                [length, 1, if rise.is_some() { 23 } else { 7 }],
            )
            .swapped(along_y);
            let across = if is_near { 28 } else { 4 };
            self.sprite(
                costume,
                first + image,
                if along_y { [across, 0, z] } else { [0, across, z] },
                Ink::Plain,
                bounds,
            );
        }
        for (corner, (image, [x, y])) in
            [(11, [0, 27]), (12, [27, 27]), (13, [27, 0]), (10, [0, 0])].into_iter().enumerate()
        {
            let is_bend = (edges >> corner) & (edges >> ((corner + 1) % 4)) & 1 != 0;
            if rise.is_none() && is_bend && !(shows_surface && corners >> corner & 1 != 0) {
                self.sprite(costume, first + image, [0, 0, z], Ink::Plain, Bounds::new([x, y, z + 2], [4, 4, 7]));
            }
        }
    }

    fn addition(&mut self, path: &Path, edges: u8) {
        let costume = path.addition().and_then(|slot| self.costume(ObjectType::PathAddition, slot));
        let Some((costume, addition)) =
            costume.and_then(|costume| Some((costume, costume.object.json.properties.path_addition()?)))
        else {
            return;
        };
        let fitting = match addition.render_as {
            RenderAs::BIN => Fitting::Bin,
            RenderAs::BENCH => Fitting::Bench,
            RenderAs::FOUNTAIN => Fitting::Nozzle,
            _ if addition.is_television => Fitting::Screen,
            _ => Fitting::Lamp,
        };
        let z = path.base_z() + if path.sloped() && fitting != Fitting::Bench { 8 } else { 0 };
        for edge in (0..4).filter(|edge| edges >> edge & 1 == 0 || fitting == Fitting::Nozzle) {
            // The offset, then the corner and size of the box.
            let [x, y, left, back, long, wide] = match fitting {
                Fitting::Lamp | Fitting::Screen => {
                    [[2, 16, 3, 8, 0, 16], [16, 30, 2, 29, 22, 0], [30, 16, 29, 2, 0, 22], [16, 2, 8, 3, 16, 0]]
                }
                Fitting::Nozzle => [[0, 0, 3, 3, 1, 1], [0, 0, 3, 29, 1, 1], [0, 0, 29, 29, 1, 1], [0, 0, 29, 3, 1, 1]],
                _ => [[7, 16, 6, 8, 0, 16], [16, 25, 8, 23, 16, 0], [25, 16, 23, 8, 0, 16], [16, 7, 8, 6, 16, 0]],
            }[usize::from(edge)];
            let bounds = Bounds::new(
                [left, back, z + 2],
                [long, wide, if matches!(fitting, Fitting::Lamp | Fitting::Screen) { 23 } else { 7 }],
            );
            let own_edge = self.scene.view.rotation.inverse().direction(edge);
            let is_full = fitting == Fitting::Bin && !path.queue() && path.addition_status() >> (2 * own_edge) & 3 == 0;
            if costume.has_sprites {
                let state = if path.broken() && fitting != Fitting::Nozzle { 4 } else { 8 * usize::from(is_full) };
                self.sprite(costume, 1 + state + usize::from(edge), [x, y, z], Ink::Plain, bounds);
            } else {
                self.shape(
                    Furniture {
                        fitting: if is_full { Fitting::FullBin } else { fitting },
                        edge,
                        is_broken: path.broken(),
                    },
                    [0, 0, z],
                    Ink::Plain,
                    bounds,
                );
            }
        }
    }
}
