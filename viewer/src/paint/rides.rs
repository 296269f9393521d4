//! Track and its supports, and stalls.

use parkforge_park::{ObjectType, Ride, Track, TrackType};
use parkforge_rides::RideTypeFlags;

use super::{Painter, colour};
use crate::raster::{Bounds, Ink};
use crate::standin::buildings::Stall;
use crate::standin::material::{self, GREEN, Material, STONE, THIRD};
use crate::standin::rides::{Floor, Maze};
use crate::standin::supports::{Pole, Trestle};
use crate::standin::track::{Gauge, OUTRIGGER, Rails, TowerSection, stretches};

const STOREY: i32 = 16;

impl<'a> Painter<'a> {
    /// A braced frame up to a height, from the land or what stands on it.
    pub(super) fn supports(&mut self, top: i32, material: Material, ink: Ink) {
        for z in (self.footing().map_or(top, |footing| footing.frame.z)..top).step_by(STOREY as usize) {
            let height = (top - z).min(STOREY);
            let trestle = Trestle { material, height: height as u8, is_odd: z / STOREY % 2 == 1 };
            self.shape(trestle, [0, 0, z], ink, Bounds::new([6, 6, z], [20, 20, height - 1]));
        }
    }

    /// A wooden frame under what is raised. What is painted next starts afresh.
    pub(super) fn stilts(&mut self, top: i32) {
        self.supports(top, material::WOOD, Ink::Plain);
        self.has_parent = false;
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
        if piece.id.is_floor() {
            self.stilts(z);
        }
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
                    self.shape(TowerSection, [0, 0, z], ink, Bounds::new([8, 8, z + 3], [2, 2, 27]));
                }
            }
            TrackType::TOWER_BASE => self.shape(Floor(STONE), [0, 0, z], ink, Bounds::new([0, 0, z], [32, 32, 0])),
            TrackType::TOWER_SECTION => {}
            _ if info.has(RideTypeFlags::IS_SHOP_OR_FACILITY) => match self.costume(ObjectType::Ride, ride.object) {
                Some(costume) if costume.has_sprites && info.has(RideTypeFlags::GUESTS_SHOULD_GO_INSIDE_FACILITY) => {
                    let (image, ink) =
                        (3 + usize::from(direction ^ 2), Ink::two(colour(scheme.main), colour(scheme.additional)));
                    let roof = Bounds::new([2, 2, z + block.size[2]], [28, 28, 1]);
                    // Where its door faces the viewer, guests go in between its far wall and the rest.
                    if matches!(direction, 1 | 2) {
                        self.sprite(
                            costume,
                            image,
                            [0, 0, z],
                            ink,
                            Bounds::new(block.corner, [28, 8, block.size[2]]).swapped(direction == 1),
                        );
                    }
                    self.sprite(costume, image + [0, 2, 4, 0][usize::from(direction)], [0, 0, z], ink, roof);
                }
                Some(costume) if costume.has_sprites => {
                    self.sprite(costume, 3 + usize::from(direction), [0, 0, z], Ink::one(colour(scheme.main)), block)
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
        if piece.id.is_station() {
            self.platforms(ride, track, ink);
        }
    }
}
