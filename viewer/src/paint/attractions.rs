//! Flat rides. Image numbers and offsets are the game's.

use parkforge_park::{ObjectType, Ride, RideType, Track, Vehicle, VehicleStatus};
use parkforge_rides::Placed;

use super::{OVERHANG, Painter, colour};
use crate::raster::{Bounds, Ink};
use crate::standin::material::STONE;
use crate::standin::rides::{Attraction, Floor};

/// The images before a ride's own are its pictures for the game's menus.
const FIRST: usize = 3;

/// An image, where it is drawn from a point half a tile behind the ride's middle, and its colours.
type Part = (usize, [i32; 3], Ink);

/// What a ride that stands still is made of, back to front.
fn at_rest(ride: &Ride, ride_type: RideType, direction: usize) -> Vec<Part> {
    let (scheme, car, across) = (ride.track_colours[0], ride.vehicle_colours[0], direction & 1);
    let [cars, track, frame] = [(car.body, car.trim), (scheme.main, scheme.additional), (scheme.main, scheme.supports)]
        .map(|(first, second)| Ink::two(colour(first), colour(second)));
    let whole = |image, lift| vec![(image, [0, 0, lift], cars)];
    match ride_type {
        RideType::CIRCUS | RideType::CINEMA_3D => whole(direction, 3),
        RideType::CROOKED_HOUSE | RideType::HAUNTED_HOUSE => vec![(direction, [0, 0, 3], Ink::Plain)],
        RideType::MOTION_SIMULATOR => whole(direction, 2),
        RideType::ENTERPRISE => whole(direction, 7),
        RideType::MAGIC_CARPET => whole(direction, 5),
        RideType::MERRY_GO_ROUND => whole(0, 7),
        RideType::TWIST => whole(16 * direction % 24, 7),
        RideType::FERRIS_WHEEL => whole(8 * direction, 7),
        RideType::SWINGING_SHIP => whole(9 * across, 7),
        RideType::SWINGING_INVERTER_SHIP => whole(16 * across, 7),
        RideType::SPACE_RINGS => {
            [[0, 0, 3], [0, 32, 3], [32, 0, 3], [32, 32, 3]].map(|at| (direction, at, cars)).into()
        }
        RideType::TOP_SPIN => vec![
            (572 + 2 * across, [0, 0, 3], frame),
            (380 + 48 * across, [0, 0, 3], track),
            (16 * direction, [0, 0, -7], cars),
            (476 + 48 * across, [0, 0, 3], track),
            (573 + 2 * across, [0, 0, 3], frame),
        ],
        RideType::SPIRAL_SLIDE => {
            let inside = matches!(direction, 1 | 2).then_some((11 + direction, [32, 32, 0]));
            let sides =
                [(3 * direction, [32, 0, 0]), (3 * direction + 2, [0, 32, 0]), (3 * direction + 1, [32, 32, 0])];
            let floor = [[-16, -16, 0], [16, -16, 0], [-16, 16, 0], [16, 16, 0]].map(|at| (14 + across, at));
            floor.into_iter().chain(inside).chain(sides).map(|(image, at)| (image, at, track)).collect()
        }
        _ => Vec::new(),
    }
}

impl Painter<'_> {
    pub(super) fn flat_ride(&mut self, ride: &Ride, track: &Track, ink: Ink) {
        let Some(piece) = track.track_type().piece() else { return };
        let (z, direction) = (track.base_z(), self.turned(track.direction()));
        self.shape(Floor(STONE), [0, 0, z], ink, Bounds::new([0, 0, z], [32, 32, 0]));
        let Some(placed) = Placed::from_tile(piece, track.sequence(), [0, 0, z], direction) else { return };
        let range = |axis: usize| {
            let places = piece.tiles.iter().map(|tile| placed.tile(tile)[axis]);
            places.fold([0, 0], |[low, high], at| [at.min(low), at.max(high)])
        };
        let ([left, right], [back, front]) = (range(0), range(1));
        // The nearest tile draws the whole ride, so that no floor covers it.
        if (right, front) != (0, 0) {
            return;
        }
        let (parts, bounds) =
            (at_rest(ride, track.ride_type(), direction.into()), Bounds::new([1, 1, z + 2], [26, 26, 64]));
        if let Some(costume) =
            self.costume(ObjectType::Ride, ride.object).filter(|own| own.has_sprites && !parts.is_empty())
        {
            for (number, (image, [x, y, lift], ink)) in parts.into_iter().enumerate() {
                self.push(
                    costume.stamp(FIRST + image),
                    [left / 2 + x, back / 2 + y, z + lift],
                    ink,
                    bounds,
                    number > 0,
                    OVERHANG,
                );
            }
            return;
        }
        let car = self.scene.park.entities.get::<Vehicle>(ride.trains[0]);
        let is_running = car.is_some_and(|car| car.status > VehicleStatus::UNLOADING_PASSENGERS);
        let turn = if is_running { (self.ticks() / 3 % 64) as u8 } else { 0 };
        let shape = Attraction { ride: track.ride_type(), along_y: direction & 1 == 1, turn };
        let colours = [ride.track_colours[0].main, ride.track_colours[0].additional, ride.vehicle_colours[0].body];
        self.shape(shape, [left / 2 + 16, back / 2 + 16, z], Ink::three(colours.map(colour)), bounds);
    }
}
