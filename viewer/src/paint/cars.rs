//! The cars of rides.

use std::collections::HashMap;
use std::sync::LazyLock;

use parkforge_park::{ObjectType, Vehicle, VehicleFlags};
use parkforge_parkobj::{self as json, CarImages, SpriteGroups};
use parkforge_rides::{Category, RideTypeFlags};

use super::cabins::{BUILT_IN, Figure, REVERSER, SUBMARINE};
use super::{Painter, colour, couples};
use crate::motion::Bearing;
use crate::raster::{Bounds, Ink};
use crate::standin::cars::{Body, Car};

/// Two numbers, and a turn in 32nds: `A/B+N`.
type Triple = (usize, usize, u8);

/// How a car is shown at one pitch and roll. `car-poses.txt` has the notation.
struct Pose {
    boxes: [Triple; 2],
    images: Vec<Triple>,
    /// The pitch and roll to try if the car has none of those; a roll that no car has keeps its own.
    instead: Option<Triple>,
}

static RESTRAINTS: LazyLock<usize> = LazyLock::new(|| triple("restraintAnimation").0);

const ANY: usize = usize::MAX;

/// What each pitch and roll is to a car that faces backwards.
#[rustfmt::skip]
const REVERSED_PITCHES: [u8; 61] = [
    0, 5, 6, 7, 8, 1, 2, 3, 4, 17, 18, 19, 20, 21, 22, 23, 16, 9, 10, 11, 12, 13, 14, 15, 29, 30, 31, 32, 33, 24, 25, 26,
    27, 28, 39, 40, 41, 42, 43, 34, 35, 36, 37, 38, 0, 0, 0, 0, 0, 0, 53, 54, 55, 50, 51, 52, 2, 3, 4, 60, 59,
];
const REVERSED_ROLLS: [u8; 20] = [0, 3, 4, 1, 2, 10, 11, 12, 13, 14, 5, 6, 7, 8, 9, 15, 18, 19, 16, 17];

fn triple(word: &str) -> Triple {
    let (pair, turn) = word.split_once('+').unwrap_or((word, "0"));
    let (first, second) = pair.split_once('/').unwrap_or((pair, ""));
    let group = || SpriteGroups::ALL.iter().position(|group| group.0 == first);
    (first.parse().ok().or_else(group).unwrap_or(0), second.parse().unwrap_or(ANY), turn.parse().unwrap_or(0))
}

static POSES: LazyLock<HashMap<(usize, usize), Pose, rustc_hash::FxBuildHasher>> = LazyLock::new(|| {
    let mut poses = HashMap::default();
    for line in include_str!("../../data/car-poses.txt").lines().filter(|line| !line.starts_with('#')) {
        let cells: Vec<Vec<Triple>> =
            line.split('|').map(|cell| cell.split_whitespace().map(triple).collect()).collect();
        for roll in line.split('|').nth(1).unwrap_or_default().split_whitespace() {
            let pose = Pose {
                boxes: [0, 1].map(|at| cells[2].get(at).copied().unwrap_or((0, 16, 0))),
                images: cells[3].clone(),
                instead: cells[4].first().copied(),
            };
            poses.insert((cells[0][0].0, roll.parse().unwrap_or(ANY)), pose);
        }
    }
    poses
});

/// For each draw order, its 224 boxes.
static BOXES: LazyLock<Vec<Bounds>> = LazyLock::new(|| {
    let numbers = |kind| {
        let rows = include_str!("../../data/car-boxes.txt").lines().filter_map(move |line| line.strip_prefix(kind));
        rows.flat_map(str::split_whitespace).filter_map(|number| number.parse::<i32>().ok())
    };
    let distinct: Vec<_> = numbers("box").collect();
    numbers("use")
        .map(|place| &distinct[6 * place as usize..])
        .map(|b| Bounds::new([b[0], b[1], b[2]], [b[3], b[4], b[5]]))
        .collect()
});

/// The image and the place among the boxes for a car's attitude.
fn choose(images: &CarImages, (mut pitch, mut roll, mut heading): Triple, hangs: bool) -> Option<(usize, usize)> {
    for _ in 0..8 {
        // The pitches of a helix have no poses of their own.
        let pose = [(pitch, roll), (pitch, ANY), (0, roll), (0, ANY)].iter().find_map(|key| POSES.get(key))?;
        if let Some(image) =
            pose.images.iter().find_map(|&(group, rank, turn)| images.image(group, rank, heading + turn))
        {
            let (first, count, turn) = pose.boxes[usize::from(!hangs)];
            return Some((image, first + usize::from((heading + turn) & 31) * count / 32));
        }
        let instead = pose.instead?;
        (pitch, roll, heading) =
            (instead.0, if instead.1 == ANY { roll } else { instead.1 }, (heading + instead.2) & 31);
    }
    None
}

/// A car whose images are laid out by its groups of poses.
fn usual(
    (model, images): (&json::Car, &CarImages),
    car: &Vehicle,
    [pitch, roll, heading]: [u8; 3],
    bearing: Bearing,
    ink: Ink,
) -> Option<Figure> {
    let (image, place) = choose(images, (pitch.into(), roll.into(), heading), model.draw_order < 4)?;
    let bounds = *BOXES.get(224 * usize::from(model.draw_order) + place)?;
    let open = (car.restraints_position / 64).checked_sub(1).filter(|_| (pitch, roll, heading % 8) == (0, 0, 0));
    let image = open
        .and_then(|open| images.image(*RESTRAINTS, open.into(), heading))
        .unwrap_or(image + if model.has_swinging { bearing.swing.into() } else { 0 })
        + if model.has_additional_spinning_frames {
            usize::from(model.spinning_frames()) * usize::from(bearing.spin) / 256
        } else {
            0
        }
        + if model.has_vehicle_animation { bearing.frame.into() } else { 0 };
    if model.car_visual == SUBMARINE {
        let keel = Bounds::new(
            [bounds.corner[0], bounds.corner[1], bounds.corner[2] - 10],
            [bounds.size[0], bounds.size[1], 2],
        );
        return Some(Figure { body: vec![(image, ink, bounds), (image + 1, ink, keel)], riders: Vec::new() });
    }
    // Rowers have a row of images for each frame of their stroke.
    let stroke = if model.has_rider_animation { usize::from(bearing.frame) } else { 0 };
    let couple = |(row, ink)| (image + (1 + if row == 0 { stroke } else { row }) * images.empty.len(), ink);
    let riders = couples(car).take(model.num_seat_rows.min(8).into()).enumerate().map(couple).collect();
    Some(Figure { body: vec![(image, ink, bounds)], riders })
}

impl<'a> Painter<'a> {
    fn head_of<'c>(&self, car: &'c Vehicle) -> &'c Vehicle
    where
        'a: 'c,
    {
        let ahead = std::iter::successors(Some(car), |one| self.scene.park.entities.get(one.previous_on_ride));
        ahead.take(u8::MAX.into()).find(|one| one.is_head()).unwrap_or(car)
    }

    /// How far the body of a reverser car is from its own place, as it rests on the cars before and behind it.
    fn between_bogies(&self, car: &Vehicle) -> [i32; 3] {
        let [ahead, behind] = [car.previous_on_ride, car.next_on_ride].map(|id| {
            let at = self.scene.park.entities.get::<Vehicle>(id).map_or(car.position, |bogie| bogie.position);
            [at.x, at.y, at.z]
        });
        let own = [car.position.x, car.position.y, car.position.z];
        let [x, y, z] =
            [0, 1, 2].map(|axis| ahead[axis].midpoint(behind[axis]).saturating_sub(own[axis]).clamp(-32, 32));
        let [x, y] = self.scene.view.rotation.apply([x, y]);
        [x, y, z]
    }

    pub(super) fn car(&mut self, car: &Vehicle, z: i32) {
        let ride =
            self.scene.park.ride(car.ride).filter(|_| !car.flags.has(VehicleFlags::CRASHED) && !car.object.is_none());
        let Some(info) = ride.map(|ride| ride.ride_type.info()) else { return };
        let is_reversed = car.flags.has(VehicleFlags::REVERSED);
        let heading = ((car.orientation & 31) + 8 * self.scene.view.rotation.turns() + 16 * u8::from(is_reversed)) & 31;
        let seen = |table: &[u8], own: u8| table.get(usize::from(own)).copied().filter(|_| is_reversed).unwrap_or(own);
        let (pitch, roll) = (seen(&REVERSED_PITCHES, car.pitch), seen(&REVERSED_ROLLS, car.roll));
        let costume = self.costume(ObjectType::Ride, car.object);
        let cars = costume.and_then(|costume| costume.object.json.properties.ride()).map_or(&[][..], |ride| &ride.cars);
        let is_inverted = car.flags.has(VehicleFlags::INVERTED)
            && cars.get(usize::from(car.car)).is_some_and(|model| model.has_inverted_sprite_set);
        let number = usize::from(car.car) + usize::from(is_inverted);
        // Builders give a ride any type to hide its track, so only the car can tell whether it is part of a building.
        if cars.get(number).map_or(info.has(RideTypeFlags::VEHICLE_IS_INTEGRAL), |model| model.car_visual == BUILT_IN) {
            return;
        }
        let colours = [car.body_colour, car.trim_colour, car.tertiary_colour].map(colour);
        if let Some((costume, model)) = costume.filter(|costume| costume.has_sprites).zip(cars.get(number)) {
            let bearing = if self.scene.is_running {
                Bearing::running(car, self.head_of(car), model, self.ticks())
            } else {
                Bearing::saved(car)
            };
            let (images, ink) = (&costume.cars[number], Ink::three(colours));
            let (first, figure) = match self.figure(model.car_visual, car, heading, bearing) {
                Some(figure) if Self::shares_images(model.car_visual) => (costume.cars[0].empty.start, figure),
                Some(figure) => (images.empty.start, figure),
                None => (0, usual((model, images), car, [pitch, roll, heading], bearing, ink).unwrap_or_default()),
            };
            let [x, y, rise] = if model.car_visual == REVERSER { self.between_bogies(car) } else { [0; 3] };
            let (at, mut last) = ([x, y, z + rise + 16 * i32::from(is_inverted)], Bounds::default());
            for (image, ink, bounds) in figure.body {
                last = Bounds::new(std::array::from_fn(|axis| bounds.corner[axis] + at[axis]), bounds.size);
                self.sprite(costume, first + image, at, ink, last);
            }
            for (image, ink) in figure.riders.into_iter().filter(|_| self.scene.view.zoom.level() < 2) {
                self.overlay(costume, first + image, at, ink, last);
            }
            return;
        }
        let model = cars.get(usize::from(car.car));
        let body = match info.category {
            _ if model.is_some_and(|model| model.rotations().slope_flat == 0 || model.is_mini_golf) => return,
            _ if info.start_piece == parkforge_park::TrackType::TOWER_BASE => Body::Ring,
            _ if info.has(RideTypeFlags::IS_SUSPENDED) => Body::Hanging,
            _ if model.is_some_and(|model| model.has_spinning) => Body::Round,
            Category::Water => Body::Boat,
            Category::Transport => Body::Coach,
            _ => Body::Open,
        };
        let shape = Car {
            body,
            length: (car.spacing / 9).clamp(4, 40) as u8,
            heading,
            pitch,
            roll,
            riders: car.guest_count.min(4),
        };
        let bounds = Bounds::new([-5, -5, z + if body == Body::Hanging { -20 } else { 1 }], [10, 10, 12]);
        self.shape(shape, [0, 0, z], Ink::three([colours[0], colours[1], colour(car.seats[0].shirt_colour)]), bounds);
    }
}
