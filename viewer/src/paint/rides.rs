//! Track and its supports, stalls and entrances.

use parkforge_park::{Entrance, EntranceKind, ObjectType, Ride, Track, TrackType};
use parkforge_rides::RideTypeFlags;

use super::scenery::wall_box;
use super::{Painter, colour};
use crate::raster::{Bounds, Ink};
use crate::standin::buildings::{Gate, Hut, Stall};
use crate::standin::material::{self, GREEN, Material, PLASTER, STONE, THIRD};
use crate::standin::paths::{Layout, Paving};
use crate::standin::rides::{Floor, Maze};
use crate::standin::supports::{Pole, Trestle};
use crate::standin::track::{Gauge, OUTRIGGER, Platform, Rails, TowerSection, stretches};

const STOREY: i32 = 16;

impl<'a> Painter<'a> {
    /// A braced frame from the land up to a height.
    pub(super) fn supports(&mut self, top: i32, material: Material, ink: Ink) {
        for z in (self.ground()..top).step_by(STOREY as usize) {
            let height = (top - z).min(STOREY);
            let trestle = Trestle { material, height: height as u8, half: [9, 9], is_odd: z / STOREY % 2 == 1 };
            self.shape(trestle, [0, 0, z], ink, Bounds::new([6, 6, z], [20, 20, height - 1]));
        }
    }

    fn pole(&mut self, [x, y, top]: [i32; 3], ink: Ink) {
        let ground = self.ground();
        for z in (ground..top).step_by(4 * STOREY as usize) {
            let height = (top - z).min(4 * STOREY);
            self.shape(
                Pole { material: THIRD.at(6), height: height as u8, has_footing: z == ground },
                [x, y, z],
                ink,
                Bounds::new([x, y, z], [1, 1, height - 1]),
            );
        }
    }

    pub(super) fn track(&mut self, track: &Track) {
        let Some((ride, piece)) = self.scene.park.ride(track.ride()).zip(track.track_type().piece()) else { return };
        let (z, direction, info) = (track.base_z(), self.turned(track.direction()), track.ride_type().info());
        let scheme =
            ride.track_colours[if piece.id == TrackType::MAZE { 0 } else { usize::from(track.colour_scheme()) }];
        let ink = Ink::three([scheme.main, scheme.additional, scheme.supports].map(colour));
        let block = Bounds::new([2, 2, z], [28, 28, track.clearance_z() - z - 3]);
        match piece.id {
            // Builders give track a ride type that cannot draw it, to hide it.
            kind if info.has(RideTypeFlags::HAS_TRACK) == kind.is_floor() && kind != TrackType::MAZE => {}
            TrackType::MAZE => {
                self.shape(Floor(STONE), [0, 0, z], ink, Bounds::new([0, 0, z], [32, 32, 0]));
                self.attach(
                    Maze {
                        walls: track.maze_walls().rotate_left(4 * u32::from(self.scene.view.rotation.turns())),
                        material: GREEN.at(4).grainy(3),
                    },
                    [0, 0, z],
                    ink,
                    block,
                );
            }
            TrackType::TOWER_BASE | TrackType::TOWER_SECTION if track.sequence() == 0 => {
                for z in (z..z + if piece.id == TrackType::TOWER_BASE { 96 } else { 32 }).step_by(32) {
                    self.shape(TowerSection { is_top: false }, [0, 0, z], ink, Bounds::new([8, 8, z + 3], [2, 2, 27]));
                }
            }
            TrackType::TOWER_BASE => self.shape(Floor(STONE), [0, 0, z], ink, Bounds::new([0, 0, z], [32, 32, 0])),
            TrackType::TOWER_SECTION => {}
            _ if info.has(RideTypeFlags::IS_SHOP_OR_FACILITY) => match self.costume(ObjectType::Ride, ride.object) {
                Some(costume) if costume.has_sprites => {
                    let side =
                        (direction + 2 * u8::from(info.has(RideTypeFlags::GUESTS_SHOULD_GO_INSIDE_FACILITY))) & 3;
                    let ink = Ink::two(colour(scheme.main), colour(scheme.additional));
                    self.sprite(costume, 3 + usize::from(side), [0, 0, z], ink, block)
                }
                costume => {
                    let roofs = [material::RED, material::BLUE, material::ORANGE, material::TEAL, material::PURPLE];
                    let roof = roofs[usize::from(costume.map_or(0, |costume| costume.look().seed)) % roofs.len()];
                    self.shape(
                        Stall {
                            roof,
                            is_facility: info.has(RideTypeFlags::GUESTS_SHOULD_GO_INSIDE_FACILITY),
                            direction,
                        },
                        [0, 0, z],
                        Ink::Plain,
                        block,
                    );
                }
            },
            kind if kind.is_floor() => self.flat_ride(ride, track, ink),
            _ => self.rails(ride, track, ink),
        }
    }

    fn rails(&mut self, ride: &Ride, track: &Track, ink: Ink) {
        let Some(piece) = track.track_type().piece() else { return };
        let (direction, info, gauge) =
            (self.turned(track.direction()), track.ride_type().info(), Gauge::of(track.ride_type()));
        let (base, z) = (track.base_z(), track.base_z() + i32::from(info.heights.vehicle));
        let is_above_ground = base > self.ground();
        for (index, stretch) in
            stretches(piece, direction).iter().enumerate().filter(|(_, stretch)| stretch.sequence == track.sequence())
        {
            let (low, high) = (stretch.low.map(|at| at.clamp(-64, 512)), stretch.high);
            let level = if gauge.hangs() != stretch.is_upside_down { high[2] + 8 } else { low[2] - 2 };
            let corner = [
                (low[0] - 6).clamp(0, 28),
                (low[1] - 6).clamp(0, 28),
                (z + level).max(if level < 0 && !is_above_ground { base + 1 } else { 0 }),
            ];
            let bounds = Bounds::new(
                corner,
                [(high[0] + 6).clamp(4, 31) - corner[0], (high[1] + 6).clamp(4, 31) - corner[1], 1],
            );
            self.shape(
                Rails { piece: piece.id, direction, stretch: index as u8, gauge, has_chain: track.chain() },
                [0, 0, z],
                ink,
                bounds,
            );
            let Some((foot, right)) = stretch.foot.filter(|_| base >= self.ground()) else { continue };
            match gauge {
                Gauge::Wooden => self.supports(z + foot.z as i32 - 4, THIRD.at(5), ink),
                Gauge::Buoys => {}
                _ if (self.tile.x + self.tile.y) & 1 == 1 && piece.tiles.len() == 1 => {}
                _ => {
                    let foot = if gauge.hangs() { (foot + right * OUTRIGGER).raised(10.0) } else { foot.raised(-4.0) };
                    self.pole([(foot.x as i32).clamp(1, 30), (foot.y as i32).clamp(1, 30), z + foot.z as i32], ink);
                }
            }
        }
        let style = self
            .costume(ObjectType::Station, ride.station_object)
            .and_then(|costume| costume.object.json.properties.station());
        if piece.id.is_station() && !style.is_some_and(|style| style.no_platforms) {
            for edge in [1, 3].map(|side| (direction + side) & 3) {
                self.shape(
                    Platform { edge, height: info.heights.platform },
                    [0, 0, base],
                    ink,
                    wall_box(edge, base + 1, 1),
                );
            }
        }
    }

    pub(super) fn entrance(&mut self, entrance: &Entrance) {
        let (z, direction) = (entrance.base_z(), self.turned(entrance.direction()));
        let along_y = direction & 1 == 1;
        if entrance.entrance_kind() == EntranceKind::PARK_ENTRANCE {
            let is_middle = entrance.sequence() == 0;
            if is_middle {
                let layout = Layout { edges: if along_y { 10 } else { 5 }, corners: 0, rise: None };
                self.shape(
                    Paving { material: STONE, layout, deck: None },
                    [0, 0, z],
                    Ink::Plain,
                    Bounds::new([0, 2, z + 1], [32, 28, 0]).swapped(along_y),
                );
            }
            let bounds = if is_middle {
                Bounds::new([2, 2, z + 32], [28, 28, 47])
            } else {
                Bounds::new([3, 3, z], [26, 26, 79])
            };
            return match self.costume(ObjectType::ParkEntrance, entrance.object()).filter(|costume| costume.has_sprites)
            {
                Some(costume) => self.sprite(
                    costume,
                    3 * usize::from(direction) + usize::from(entrance.sequence() % 3),
                    [0, 0, z],
                    Ink::Plain,
                    bounds,
                ),
                None => self.shape(Gate { is_middle, along_y }, [0, 0, z], Ink::Plain, bounds),
            };
        }
        let Some(ride) = self.scene.park.ride(entrance.ride()) else { return };
        let style = self.costume(ObjectType::Station, ride.station_object);
        if style.is_some_and(|style| style.object.json.id.contains("noentrance")) {
            return;
        }
        let is_exit = entrance.entrance_kind() == EntranceKind::RIDE_EXIT;
        let own = style.filter(|style| style.has_sprites && style.object.images.len() > 1);
        if let Some((own, station)) = own.and_then(|own| Some((own, own.object.json.properties.station()?))) {
            let colours =
                [ride.track_colours[0].main, ride.track_colours[0].additional, Default::default()].map(colour);
            let ink = Ink::of([station.has_primary_colour, station.has_secondary_colour, false], colours);
            // An odd count means that an icon comes first.
            let back = own.object.images.len() % 2 + 8 * usize::from(is_exit) + usize::from(direction);
            let roof = Bounds::new([2, 2, z + 30], [28, 28, if is_exit { 1 } else { 17 }]);
            for (image, bounds) in [(back, Bounds::new([2, 2, z], [28, 8, 30]).swapped(along_y)), (back + 4, roof)] {
                self.sprite(own, image, [0, 0, z], ink, bounds);
                if station.is_transparent {
                    self.overlay(own, image + 16, [0, 0, z], Ink::glass(colours[0]), bounds);
                }
            }
            return self.supports(z, material::WOOD, Ink::Plain);
        }
        let (walls, ink) = (
            style.and_then(|style| style.look().material).unwrap_or(PLASTER),
            Ink::two(colour(ride.track_colours[0].main), colour(ride.track_colours[0].additional)),
        );
        let hut = Hut { walls, is_exit, along_y, is_front: false };
        self.shape(hut, [0, 0, z], ink, Bounds::new([2, 2, z], [28, 4, 30]).swapped(along_y));
        self.shape(
            Hut { is_front: true, ..hut },
            [0, 0, z],
            ink,
            Bounds::new([2, 28, z], [28, 2, 30]).swapped(along_y),
        );
        self.supports(z, material::WOOD, Ink::Plain);
    }
}
