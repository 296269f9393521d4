//! Platforms and their shelters, the huts of rides, and the park's gate.

use parkforge_park::{Entrance, EntranceKind, ObjectType, Ride, RideType, Track};
use parkforge_rides::RideTypeFlags;

use super::signs::{Board, Words};
use super::walls::wall_box;
use super::{Painter, colour};
use crate::raster::{Bounds, Ink};
use crate::standin::buildings::{Canopy, Gate, Hut};
use crate::standin::material::{PLASTER, STONE};
use crate::standin::paths::{Layout, Paving};
use crate::standin::track::Platform;
use crate::wardrobe::Costume;

/// A station's images start with four sides each of the back and front of its entrance, and then of its exit.
const HUTS: usize = 16;
/// Six of each height.
const SHELTERS: usize = 12;

/// A station's first image, unless it has none but an icon. An odd count means that the icon comes first.
fn first_image(style: &Costume) -> Option<usize> {
    (style.has_sprites && style.object.images.len() > 1).then_some(style.object.images.len() % 2)
}

/// The height of the eaves above a ride's track.
fn eaves(ride_type: RideType) -> i32 {
    match ride_type {
        RideType::MINI_SUSPENDED_RC
        | RideType::INVERTED_HAIRPIN_RC
        | RideType::FLYING_RC_ALT
        | RideType::LAY_DOWN_RC_ALT => 30,
        RideType::CHAIRLIFT => 22,
        other if other.info().has(RideTypeFlags::IS_SUSPENDED) => 46,
        _ => 22,
    }
}

impl<'a> Painter<'a> {
    /// Whether an edge in the view is closed, having no entrance or exit beyond it.
    pub(super) fn is_fenced(&self, ride: &Ride, track: &Track, edge: u8) -> bool {
        let station = &ride.stations[track.station().index()];
        [station.entrance, station.exit].iter().all(|door| door.xy() != self.neighbour(edge))
    }

    pub(super) fn has_platforms(&self, ride: &Ride) -> bool {
        let style = self.costume(ObjectType::Station, ride.station_object);
        !style.and_then(|style| style.object.json.properties.station()).is_some_and(|station| station.no_platforms)
    }

    pub(super) fn platforms(&mut self, ride: &Ride, track: &Track, ink: Ink) {
        let (z, direction) = (track.base_z(), self.turned(track.direction()));
        let style = self.costume(ObjectType::Station, ride.station_object);
        let station = style.and_then(|style| style.object.json.properties.station());
        if !self.has_platforms(ride) {
            return;
        }
        for edge in [1, 3].map(|side| (direction + side) & 3) {
            let height = track.ride_type().info().heights.platform;
            self.shape(Platform { edge, height }, [0, 0, z], ink, wall_box(edge, z + 1, 1));
        }
        let Some((style, station)) = style.zip(station).filter(|_| z >= self.ground()) else { return };
        let (along_y, eaves) = (direction & 1 == 1, eaves(track.ride_type()));
        let roof = Bounds::new([0, 0, z + 1 + eaves], [32, 32, 0]);
        let Some(first) = first_image(style) else {
            if station.has_shelter {
                self.shape(Canopy { along_y, eaves: eaves as u8 + 6 }, [0, 0, z], ink, roof);
            }
            return;
        };
        let first = first + if station.is_transparent { 2 * HUTS } else { HUTS };
        let (own, scheme) = (
            first + 3 * usize::from(along_y) + 6 * usize::from(eaves > 30),
            ride.track_colours[usize::from(track.colour_scheme())],
        );
        let back = own + usize::from(self.is_fenced(ride, track, if along_y { 0 } else { 3 }));
        for (image, bounds) in [(back, Bounds::new([1, 0, z + 1], [30, 1, eaves]).swapped(along_y)), (own + 2, roof)] {
            if first < style.object.images.len() {
                let has = [station.has_primary_colour, station.has_secondary_colour, false];
                self.sprite(
                    style,
                    image,
                    [0, 0, z],
                    Ink::of(has, [scheme.main, scheme.additional, scheme.main].map(colour)),
                    bounds,
                );
            }
            if station.is_transparent && first + SHELTERS < style.object.images.len() {
                self.overlay(style, image + SHELTERS, [0, 0, z], Ink::glass(colour(scheme.main)), bounds);
            }
        }
    }

    pub(super) fn entrance(&mut self, entrance: &Entrance) {
        match self.scene.park.ride(entrance.ride()) {
            _ if entrance.entrance_kind() == EntranceKind::PARK_ENTRANCE => self.gate(entrance),
            Some(ride) => self.hut(ride, entrance),
            None => {}
        }
    }

    fn gate(&mut self, entrance: &Entrance) {
        let (z, direction, is_middle) =
            (entrance.base_z(), self.turned(entrance.direction()), entrance.sequence() == 0);
        let along_y = direction & 1 == 1;
        if is_middle {
            let (kind, first) =
                if entrance.legacy() { (ObjectType::Footpath, 0) } else { (ObjectType::FootpathSurface, 1) };
            let (edges, floor) = (if along_y { 10 } else { 5 }, Bounds::new([0, 2, z], [32, 28, 0]));
            match self.costume(kind, entrance.path_object()) {
                Some(own) if own.has_sprites => {
                    self.sprite(own, first + usize::from(edges), [0, 0, z], Ink::Plain, floor)
                }
                other => {
                    let (material, layout) = (
                        other.and_then(|own| own.look().material).unwrap_or(STONE),
                        Layout { edges, corners: 0, rise: None },
                    );
                    self.shape(
                        Paving { material, layout, deck: None },
                        [0, 0, z],
                        Ink::Plain,
                        Bounds::new([0, 2, z + 1], floor.size).swapped(along_y),
                    );
                }
            }
        }
        let bounds =
            if is_middle { Bounds::new([2, 2, z + 32], [28, 28, 47]) } else { Bounds::new([3, 3, z], [26, 26, 79]) };
        let own = self.costume(ObjectType::ParkEntrance, entrance.object()).filter(|costume| costume.has_sprites);
        let (board, height) = match own.and_then(|own| Some((own, own.object.json.properties.park_entrance()?))) {
            Some((own, gate)) => {
                self.sprite(
                    own,
                    3 * usize::from(direction) + usize::from(entrance.sequence() % 3),
                    [0, 0, z],
                    Ink::Plain,
                    bounds,
                );
                (Board::mode(gate.scrolling_mode, direction / 2), gate.text_height.into())
            }
            None => {
                self.shape(Gate { is_middle, along_y }, [0, 0, z], Ink::Plain, bounds);
                (Board::Face { depth: 22, along_y: !along_y }, 47)
            }
        };
        if is_middle && (own.is_none() || matches!(direction, 0 | 3)) {
            self.scroll(self.park_words(), board, z + height, bounds);
        }
        self.stilts(z);
    }

    fn hut(&mut self, ride: &Ride, entrance: &Entrance) {
        let (z, direction) = (entrance.base_z(), self.turned(entrance.direction()));
        let (along_y, is_exit) = (direction & 1 == 1, entrance.entrance_kind() == EntranceKind::RIDE_EXIT);
        let style = self.costume(ObjectType::Station, ride.station_object);
        if style.is_some_and(|style| style.object.json.id.contains("noentrance")) {
            return;
        }
        let colours = [ride.track_colours[0].main, ride.track_colours[0].additional, Default::default()].map(colour);
        match style.and_then(|own| Some((own, first_image(own)?, own.object.json.properties.station()?))) {
            Some((own, first, station)) => {
                let ink = Ink::of([station.has_primary_colour, station.has_secondary_colour, false], colours);
                let back = first + 8 * usize::from(is_exit) + usize::from(direction);
                let roof = Bounds::new([2, 2, z + 30], [28, 28, if is_exit { 1 } else { 17 }]);
                for (image, bounds) in [(back, Bounds::new([2, 2, z], [28, 8, 30]).swapped(along_y)), (back + 4, roof)]
                {
                    self.sprite(own, image, [0, 0, z], ink, bounds);
                    if station.is_transparent {
                        self.overlay(own, image + HUTS, [0, 0, z], Ink::glass(colours[0]), bounds);
                    }
                }
                if !is_exit {
                    self.scroll(
                        Words::of_ride(ride),
                        Board::mode(station.scrolling_mode, 0),
                        z + station.height.clamp(0, 255),
                        roof,
                    );
                }
            }
            None => {
                let (walls, ink) = (
                    style.and_then(|style| style.look().material).unwrap_or(PLASTER),
                    Ink::two(colours[0], colours[1]),
                );
                for (is_front, corner, wide) in [(false, 2, 4), (true, 28, 2)] {
                    self.shape(
                        Hut { walls, is_exit, along_y, is_front },
                        [0, 0, z],
                        ink,
                        Bounds::new([2, corner, z], [28, wide, 30]).swapped(along_y),
                    );
                }
            }
        }
        self.stilts(z);
    }
}
