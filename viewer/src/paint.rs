//! From the things of a park to paint entries: a stamp, a place, an ink and a box to sort by.

mod attractions;
mod cabins;
mod cars;
mod footing;
mod land;
mod paths;
mod people;
mod piers;
mod rides;
mod scenery;
mod signs;
mod stations;
mod tunnels;
mod walls;

pub(crate) use cabins::ROTO_DROP;
use parkforge_park::{Colour, Element, EntityId, ObjectType, Seat, Slot, TileXy, Typed, Vehicle};

use crate::raster::{Bounds, Ink, Stamp};
use crate::standin::Shape;
use crate::view::{TILE, project};
use crate::wardrobe::Costume;
use crate::{Rect, Scene};

/// Something of a park.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// The element at this index of a tile.
    Element(TileXy, usize),
    /// A vehicle, person or piece of litter.
    Entity(EntityId),
}

#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub stamp: &'a Stamp,
    /// Its anchor, in full-size pixels.
    pub at: [i32; 2],
    pub ink: Ink,
    pub bounds: Bounds,
    /// It is drawn right after the entry before it, and not sorted.
    pub is_child: bool,
    /// The columns that it may show in. The game cuts a sprite off at the sides of its tile.
    pub columns: [i32; 2],
    pub thing: Thing,
}

impl Entry<'_> {
    pub fn area(&self) -> Rect {
        self.stamp.area.moved(self.at[0], self.at[1])
    }
}

/// The most columns that an entry reaches beyond those of its tile.
pub(crate) const OVERHANG: i32 = 4;

pub(crate) struct Painter<'a> {
    pub scene: &'a Scene<'a>,
    /// What is being drawn, in full-size pixels.
    pub clip: Rect,
    pub entries: Vec<Entry<'a>>,
    /// The point that offsets count from, in view coordinates: a tile's far corner, or an entity.
    origin: [i32; 2],
    tile: TileXy,
    thing: Thing,
    is_ghost: bool,
    /// Whether the last parent was kept.
    has_parent: bool,
}

fn colour(colour: Colour) -> parkforge_g1::Colour {
    parkforge_g1::Colour(colour.0)
}

/// The shirts of two riders side by side.
fn shirts(seats: &[Seat]) -> Ink {
    Ink::two(colour(seats[0].shirt_colour), colour(seats[1].shirt_colour))
}

/// The shirts of a car's riders, two to an image.
fn couples(car: &Vehicle) -> impl Iterator<Item = Ink> {
    car.seats.chunks(2).take(car.guest_count.div_ceil(2).into()).map(shirts)
}

/// The shirts of a car's riders, one to an image.
fn singles(car: &Vehicle) -> impl Iterator<Item = Ink> {
    car.seats.iter().take(car.guest_count.into()).map(|seat| Ink::one(colour(seat.shirt_colour)))
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene<'a>, clip: Rect) -> Self {
        let (tile, thing) = (TileXy::NONE, Thing::Entity(EntityId::NONE));
        Self {
            scene,
            clip,
            entries: Vec::with_capacity(4096),
            origin: [0; 2],
            tile,
            thing,
            is_ghost: false,
            has_parent: false,
        }
    }

    #[inline]
    fn push(
        &mut self,
        stamp: &'a Stamp,
        [x, y, z]: [i32; 3],
        ink: Ink,
        mut bounds: Bounds,
        is_child: bool,
        overhang: i32,
    ) {
        let [left, back] = self.origin;
        let (at, middle) = (project([left + x, back + y, z]), (back - left).div_euclid(TILE));
        let is_seen = !stamp.area.moved(at[0], at[1]).intersection(self.clip).is_empty();
        let is_child = is_child && self.has_parent;
        self.has_parent = is_child || is_seen;
        if is_seen && !(self.is_ghost && matches!(ink, Ink::Through(_))) {
            (bounds.corner[0], bounds.corner[1]) = (bounds.corner[0] + left, bounds.corner[1] + back);
            let (ink, columns) =
                (if self.is_ghost { Ink::Ghost } else { ink }, [middle - 1 - overhang, middle + overhang]);
            self.entries.push(Entry { stamp, at, ink, bounds, is_child, columns, thing: self.thing });
        }
    }

    /// One of an object's images.
    #[inline]
    fn sprite(&mut self, costume: &'a Costume, image: usize, offset: [i32; 3], ink: Ink, bounds: Bounds) {
        self.push(
            costume.stamp(image),
            offset,
            ink,
            bounds,
            false,
            i32::from(matches!(self.thing, Thing::Entity(_))) * 2,
        );
    }

    /// An image over the one before.
    fn overlay(&mut self, costume: &'a Costume, image: usize, offset: [i32; 3], ink: Ink, bounds: Bounds) {
        self.push(
            costume.stamp(image),
            offset,
            ink,
            bounds,
            true,
            i32::from(matches!(self.thing, Thing::Entity(_))) * 2,
        );
    }

    #[inline]
    fn shape(&mut self, shape: impl Shape, offset: [i32; 3], ink: Ink, bounds: Bounds) {
        self.has_parent = false;
        if self.scene.wardrobe.has_stand_ins {
            self.push(shape.stamp(), offset, ink, bounds, false, OVERHANG);
        }
    }

    #[inline]
    fn attach(&mut self, shape: impl Shape, offset: [i32; 3], ink: Ink, bounds: Bounds) {
        if self.scene.wardrobe.has_stand_ins {
            self.push(shape.stamp(), offset, ink, bounds, true, OVERHANG);
        }
    }

    fn costume(&self, kind: ObjectType, slot: Slot) -> Option<&'a Costume> {
        self.scene.wardrobe.get(kind, slot)
    }

    fn turned(&self, direction: parkforge_park::Direction) -> u8 {
        self.scene.view.rotation.direction(direction.0)
    }

    /// The tile beyond an edge in the view.
    fn neighbour(&self, edge: u8) -> TileXy {
        self.tile.step(parkforge_park::Direction(self.scene.view.rotation.inverse().direction(edge)))
    }

    fn ticks(&self) -> u32 {
        self.scene.park.general.ticks
    }

    /// The height of the tile's land.
    fn ground(&self) -> i32 {
        self.scene.park.map.surface(self.tile).map_or(0, |land| land.base_z())
    }

    /// Paints the tile that is at `[x, y]` among the tiles of the view.
    pub fn tile(&mut self, [x, y]: [i32; 2]) {
        /// How far above its clearance, and below its base, an element's art may reach.
        const ABOVE: i32 = 128;
        const BELOW: i32 = 96;
        let [across, down] = self.scene.view.rotation.inverse().apply_to_tile([x, y]);
        (self.tile, self.origin) = (TileXy::new(across, down), [x * TILE, y * TILE]);
        let (map, level) = (&self.scene.park.map, (x + y) * TILE / 2);
        if !map.is_inland(self.tile) {
            return;
        }
        for (index, element) in map.tile(self.tile).iter().enumerate().filter(|(_, element)| !element.invisible()) {
            let water = element.as_surface().map_or(0, |land| land.water_z());
            let has_legs = !matches!(element.view(), Typed::Wall(_) | Typed::Banner(_));
            // The art of flat rides and large scenery often towers over their clearance.
            let is_tall = element.as_large_scenery().is_some()
                || element.as_track().is_some_and(|track| track.track_type().is_floor());
            let (top, bottom) = (
                level - element.clearance_z().max(water) - if is_tall { 2 * ABOVE } else { ABOVE },
                level + BELOW - if has_legs { 0 } else { element.base_z() },
            );
            if top < self.clip.bottom && bottom > self.clip.top {
                (self.thing, self.is_ghost, self.has_parent) =
                    (Thing::Element(self.tile, index), element.ghost(), false);
                self.element(element);
            }
        }
        self.is_ghost = false;
    }

    fn element(&mut self, element: &Element) {
        match element.view() {
            Typed::Surface(land) => self.land(land),
            Typed::Path(path) => self.path(path),
            Typed::Track(track) => self.track(track),
            Typed::SmallScenery(scenery) => self.small_scenery(scenery),
            Typed::Entrance(entrance) => self.entrance(entrance),
            Typed::Wall(wall) => self.wall(wall),
            Typed::LargeScenery(scenery) => self.large_scenery(scenery),
            Typed::Banner(banner) => self.banner(banner),
            Typed::Unknown => {}
        }
    }
}
