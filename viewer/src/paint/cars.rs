//! The cars of rides.

use std::collections::HashMap;
use std::sync::LazyLock;

use parkforge_park::{ObjectType, Vehicle, VehicleFlags};
use parkforge_parkobj::{CarImages, SpriteGroups};
use parkforge_rides::{Category, RideTypeFlags};

use super::{Painter, colour};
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

const ANY: usize = usize::MAX;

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
        let pose = POSES.get(&(pitch, roll)).or_else(|| POSES.get(&(pitch, ANY))).or_else(|| POSES.get(&(0, ANY)))?;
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

/// Tower cabins and round boats look alike from all sides, and have image layouts of their own. Gives each image of
/// one at rest, with its box's corner, side and height.
fn round_car(visual: u8) -> Option<&'static [(usize, [i32; 3])]> {
    const BACK: [i32; 3] = [-11, 2, 41];
    const FRONT: [i32; 3] = [-5, 16, 41];
    match visual {
        2 => Some(&[(2, BACK), (1, FRONT)]),
        3 => Some(&[(8, BACK), (9, FRONT)]),
        9 => Some(&[(4, BACK), (8, FRONT)]),
        4 | 15 => Some(&[(0, [-13, 26, 13])]),
        _ => None,
    }
}

impl<'a> Painter<'a> {
    pub(super) fn car(&mut self, car: &Vehicle, z: i32) {
        let ride =
            self.scene.park.ride(car.ride).filter(|_| !car.flags.has(VehicleFlags::CRASHED) && !car.object.is_none());
        let Some(info) =
            ride.map(|ride| ride.ride_type.info()).filter(|info| !info.has(RideTypeFlags::VEHICLE_IS_INTEGRAL))
        else {
            return;
        };
        let is_reversed = car.flags.has(VehicleFlags::REVERSED);
        let heading = ((car.orientation & 31) + 8 * self.scene.view.rotation.turns() + 16 * u8::from(is_reversed)) & 31;
        let pitch = if is_reversed && (1..=8).contains(&car.pitch) { (car.pitch + 3) % 8 + 1 } else { car.pitch };
        let costume = self.costume(ObjectType::Ride, car.object);
        let cars = costume.and_then(|costume| costume.object.json.properties.ride()).map_or(&[][..], |ride| &ride.cars);
        let is_inverted = car.flags.has(VehicleFlags::INVERTED)
            && cars.get(usize::from(car.car)).is_some_and(|model| model.has_inverted_sprite_set);
        let number = usize::from(car.car) + usize::from(is_inverted);
        let colours = [car.body_colour, car.trim_colour, car.tertiary_colour].map(colour);
        if let Some((costume, model)) = costume.filter(|costume| costume.has_sprites).zip(cars.get(number)) {
            let (images, z) = (&costume.cars[number], z + 16 * i32::from(is_inverted));
            if let Some(parts) = round_car(model.car_visual) {
                for &(image, [corner, side, height]) in parts {
                    let bounds = Bounds::new([corner, corner, z + 1], [side, side, height]);
                    self.sprite(costume, images.empty.start + image, [0, 0, z], Ink::three(colours), bounds);
                }
                return;
            }
            let Some((image, place)) = choose(images, (pitch.into(), car.roll.into(), heading), model.draw_order < 4)
            else {
                return;
            };
            let Some(&(mut bounds)) = BOXES.get(224 * usize::from(model.draw_order) + place) else { return };
            bounds.corner[2] += z;
            let spin = if model.has_additional_spinning_frames {
                usize::from(model.spinning_frames()) * usize::from(car.spin_sprite) / 256
            } else {
                0
            };
            let image = image
                + spin
                + if model.has_swinging { car.swing_sprite.into() } else { 0 }
                + if model.has_vehicle_animation { car.animation_frame.into() } else { 0 };
            self.sprite(costume, image, [0, 0, z], Ink::three(colours), bounds);
            for (row, seats) in
                car.seats.chunks(2).take(car.guest_count.div_ceil(2).min(model.num_seat_rows).min(8).into()).enumerate()
            {
                self.overlay(
                    costume,
                    image + (row + 1) * images.empty.len(),
                    [0, 0, z],
                    Ink::two(colour(seats[0].shirt_colour), colour(seats[1].shirt_colour)),
                    bounds,
                );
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
            roll: car.roll,
            riders: car.guest_count.min(4),
        };
        let bounds = Bounds::new([-5, -5, z + if body == Body::Hanging { -20 } else { 1 }], [10, 10, 12]);
        self.shape(shape, [0, 0, z], Ink::three([colours[0], colours[1], colour(car.seats[0].shirt_colour)]), bounds);
    }
}
