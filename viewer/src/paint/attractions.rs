//! Flat rides and their riders. Image numbers and offsets are the game's.

use parkforge_park::{
    Guest, ObjectType, PeepState, Ride, RideFlags, RideType, Track, Vehicle, VehicleColouring, VehicleStatus,
};
use parkforge_rides::{Heading, Placed};

use super::walls::wall_box;
use super::{OVERHANG, Painter, colour, couples};
use crate::motion::{self, Frames};
use crate::raster::{Bounds, Ink};
use crate::standin::material::STONE;
use crate::standin::rides::{Attraction, Floor, Gantry};
use crate::wardrobe::Costume;

/// The images before a ride's own are its pictures for the game's menus.
const FIRST: usize = 3;

/// How far a magic carpet has risen and swung out at each frame of its way up. The way down mirrors it.
const CARPET: [&[i32]; 2] = [
    &[-2, -1, 1, 5, 10, 16, 23, 30, 37, 45, 52, 59, 65, 70, 74, 76, 77],
    &[0, 6, 12, 18, 23, 27, 30, 31, 32, 31, 30, 27, 23, 18, 12, 6, 0],
];
/// The same for the seats of a top spin.
const TOP_SPIN: [&[i32]; 2] = [
    &[-10, -10, -9, -7, -4, -1, 2, 6, 11, 16, 21, 26, 31, 37, 42, 47, 52, 57, 61, 64, 67, 70, 72, 73, 73],
    &[0, 4, 9, 13, 17, 21, 24, 27, 29, 31, 33, 34, 34, 34, 33, 31, 29, 27, 24, 21, 17, 13, 9, 4, 0],
];

/// Where something is that goes round an axle, above `lift`.
fn orbit(half: [&[i32]; 2], frame: usize, direction: usize, lift: i32) -> [i32; 3] {
    let (top, [x, y]) = (half[0].len() - 1, Heading(direction as u8).vector());
    let frame = frame % (2 * top);
    let [z, out] = half.map(|row| row[frame.min(2 * top - frame)]);
    let out = if frame > top { 1 - out } else { out };
    [x * out, y * out, lift + z]
}

/// An image, where it is drawn from a point half a tile behind the ride's middle, and its colours.
type Part = (usize, [i32; 3], Ink);

/// A flat ride at one moment.
struct Moment<'a> {
    ride: &'a Ride,
    car: &'a Vehicle,
    direction: usize,
    /// The way that the car faces in the view.
    facing: usize,
    frames: Frames,
}

impl Moment<'_> {
    fn cars(&self, train: usize) -> Ink {
        let own = self.ride.vehicle_colours[train];
        Ink::two(colour(own.body), colour(own.trim))
    }

    /// One image, and over it that of each couple.
    fn seated(&self, image: usize, at: [i32; 3], couple: impl Fn(usize) -> Option<usize>) -> Vec<Part> {
        let riders = couples(self.car).enumerate().filter_map(|(number, ink)| Some((couple(number)?, at, ink)));
        [(image, at, self.cars(0))].into_iter().chain(riders).collect()
    }

    /// A frame of a wheel of so many, which runs the other way when seen from behind.
    fn mirrored(&self, frame: i32, wheel: i32) -> usize {
        (if self.direction < 2 { frame } else { -frame }).rem_euclid(wheel) as usize
    }

    /// Back to front.
    fn parts(&self, ride_type: RideType) -> Vec<Part> {
        let (direction, across, frame) = (self.direction, self.direction & 1, usize::from(self.frames[0]));
        let (signed, open) = (i32::from(self.frames[0].cast_signed()), usize::from(self.car.restraints_position / 64));
        let empty = |image, lift| self.seated(image, [0, 0, lift], |_| None);
        match ride_type {
            RideType::CIRCUS | RideType::CINEMA_3D => empty(direction, 3),
            RideType::CROOKED_HOUSE => vec![(direction, [0, 0, 3], Ink::Plain)],
            RideType::HAUNTED_HOUSE => {
                let ghost = (frame > 0).then_some(3 + 18 * direction + frame);
                [direction].into_iter().chain(ghost).map(|image| (image, [0, 0, 3], Ink::Plain)).collect()
            }
            RideType::MOTION_SIMULATOR => empty(direction + 4 * if open > 0 { open } else { frame }, 2),
            RideType::ENTERPRISE => {
                let image = 4 * frame + self.facing;
                let rider = |(seat, shirt): (usize, Ink)| {
                    (196 + 16 * frame + (4 * self.facing + 4 * seat % 15) % 16, [0, 0, 7], shirt)
                };
                let riders = super::singles(self.car).take(if frame < 3 { 15 } else { 0 }).enumerate().map(rider);
                empty(image, 7).into_iter().chain(riders).collect()
            }
            RideType::MAGIC_CARPET => {
                self.seated(direction, orbit(CARPET, frame, direction, 7), |couple| Some(4 + 4 * couple + direction))
            }
            RideType::MERRY_GO_ROUND => {
                let turn = frame + 32 * self.facing;
                // Those on the far side are hidden.
                let seen = |couple: usize| {
                    ((turn + 32 * couple + 16 * (couple / 4)) % 128).checked_sub(13).filter(|&at| at < 68 && couple < 8)
                };
                self.seated(turn % 32, [0, 0, 7], |couple| seen(couple).map(|at| 32 + at))
            }
            RideType::TWIST => {
                let turn = 88 * direction + 16 * usize::from(self.car.orientation / 8) + frame;
                self.seated(turn % 24, [0, 0, 7], |couple| Some(24 + (turn + 24 * couple) % 216))
            }
            RideType::SWINGING_SHIP => {
                let lean = if direction < 2 { signed } else { -signed };
                let image = 9 * across + 18 * if lean < 0 { 9 - lean } else { lean } as usize;
                self.seated(image, [0, 0, 7], |couple| (couple < 8).then_some(image + 1 + (couple ^ (direction / 2))))
            }
            RideType::SWINGING_INVERTER_SHIP => match self.mirrored(signed, 72) {
                0 => empty(16 * across, 7),
                turn => empty(30 + across + 2 * turn, 7),
            },
            RideType::TOP_SPIN => {
                let scheme = self.ride.track_colours[0];
                let [arms, stand] =
                    [scheme.additional, scheme.supports].map(|second| Ink::two(colour(scheme.main), colour(second)));
                let arm = 48 * across + self.mirrored(signed, 48);
                let seats =
                    if open > 0 { 63 + open + 3 * direction } else { 16 * direction + usize::from(self.frames[1]) };
                let gondola = self.seated(seats, orbit(TOP_SPIN, frame, direction, 3), |couple| {
                    (couple < 4).then_some(seats + 76 * (couple + 1))
                });
                let side = |(image, ink)| (image, [0, 0, 3], ink);
                let (back, front) =
                    ([(572 + 2 * across, stand), (380 + arm, arms)], [(476 + arm, arms), (573 + 2 * across, stand)]);
                back.map(side).into_iter().chain(gondola).chain(front.map(side)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl<'a> Painter<'a> {
    fn moment(&self, ride: &'a Ride, track: &Track, train: usize) -> Option<Moment<'a>> {
        let car = self
            .scene
            .park
            .entities
            .get::<Vehicle>(ride.trains[train])
            .filter(|_| ride.flags.has(RideFlags::ON_TRACK))?;
        let object = self.costume(ObjectType::Ride, ride.object)?.object.json.properties.ride()?;
        let frames = match self.scene.is_running && track.ride_type() != RideType::FERRIS_WHEEL {
            true => parkforge_sim::ride::progress(ride, object, car).map_or([0; 2], |(done, all)| {
                motion::programme(track.ride_type(), car, f32::from(done) / f32::from(all))
            }),
            false => [car.pitch, car.roll],
        };
        let facing = self.scene.view.rotation.direction(car.orientation / 8).into();
        Some(Moment { ride, car, direction: self.turned(track.direction()).into(), facing, frames })
    }

    fn parts(&self, ride: &'a Ride, track: &Track) -> Vec<Part> {
        let (direction, entities, absent) =
            (usize::from(self.turned(track.direction())), &self.scene.park.entities, Vehicle::default());
        let moment = |train| {
            self.moment(ride, track, train).unwrap_or(Moment {
                ride,
                car: &absent,
                direction,
                facing: direction,
                frames: [0; 2],
            })
        };
        match track.ride_type() {
            RideType::FERRIS_WHEEL => {
                let now = moment(0);
                let (frame, is_in) = (usize::from(now.frames[0]), |guest: &Guest| guest.state == PeepState::ON_RIDE);
                let cabins =
                    now.car.seats.chunks(2).enumerate().filter(|(_, seats)| {
                        now.car.guest_count > 0 && entities.get(seats[0].guest).is_some_and(is_in)
                    });
                let riders = cabins.map(|(cabin, seats)| {
                    (32 + 128 * direction + (frame + 8 * cabin) % 128, [0, 0, 7], super::shirts(seats))
                });
                [(8 * direction + frame % 8, [0, 0, 7], now.cars(0))].into_iter().chain(riders).collect()
            }
            RideType::SPACE_RINGS => {
                let rings = [(0, [0, 0, 3]), (1, [0, 32, 3]), (3, [32, 0, 3]), (2, [32, 32, 3])]
                    .map(|(place, at)| ((place + 4 - direction) % 4, at));
                let ring = |(train, at)| {
                    let now = moment(train);
                    let image = direction + 4 * usize::from(now.frames[0]);
                    let rider = entities.get::<Guest>(now.car.seats[0].guest).filter(|_| now.car.guest_count > 0);
                    let clothes = rider.map(|rider| {
                        (352 + image, at, Ink::two(colour(rider.shirt_colour), colour(rider.trousers_colour)))
                    });
                    [(
                        image,
                        at,
                        now.cars(if ride.vehicle_colouring == VehicleColouring::PER_TRAIN { train } else { 0 }),
                    )]
                    .into_iter()
                    .chain(clothes)
                };
                rings
                    .into_iter()
                    .filter(|&(train, _)| ride.station_count == 0 || train < ride.train_count.into())
                    .flat_map(ring)
                    .collect()
            }
            RideType::SPIRAL_SLIDE => {
                let scheme = ride.track_colours[0];
                let inside = matches!(direction, 1 | 2).then_some((11 + direction, [32, 32, 0]));
                let sides =
                    [(3 * direction, [32, 0, 0]), (3 * direction + 2, [0, 32, 0]), (3 * direction + 1, [32, 32, 0])];
                let sliding = match self.scene.is_running {
                    true => (ride.riders > 0).then_some(self.ticks() as usize / 4 % 64),
                    false => (ride.slide_in_use != 0).then_some(usize::from(ride.slide_progress.saturating_sub(1))),
                };
                let shirt = Ink::two(colour(ride.slide_shirt_colour), parkforge_g1::Colour(1));
                let slider = sliding
                    .filter(|&frame| frame <= 46)
                    .map(|frame| (20 + 46 * direction + frame.min(45), [32, 32, 0], shirt));
                let tower = inside
                    .into_iter()
                    .chain(sides)
                    .map(|(image, at)| (image, at, Ink::two(colour(scheme.main), colour(scheme.additional))));
                tower.chain(slider).collect()
            }
            other => moment(0).parts(other),
        }
    }

    /// A spiral slide is the one ride with a floor and fences of its own.
    fn slide_floor(&mut self, costume: &'a Costume, ride: &Ride, track: &Track, is_outside: [bool; 4]) {
        let (z, scheme) = (track.base_z(), ride.track_colours[0]);
        let (image, floor) =
            (FIRST + 14 + usize::from(self.turned(track.direction()) & 1), Bounds::new([0, 0, z], [32, 32, 1]));
        if !self.has_platforms(ride) {
            return;
        }
        self.sprite(costume, image, [0, 0, z], Ink::two(colour(scheme.supports), colour(scheme.additional)), floor);
        for edge in [3, 0, 1, 2].into_iter().filter(|&edge| is_outside[usize::from(edge)]) {
            if self.is_fenced(ride, track, edge) {
                let ink = Ink::two(colour(scheme.main), colour(scheme.additional));
                self.push(
                    costume.stamp(FIRST + 16 + usize::from(edge)),
                    [0, 0, z],
                    ink,
                    wall_box(edge, z + 1, 7),
                    matches!(edge, 0 | 3),
                    0,
                );
            }
        }
    }

    pub(super) fn flat_ride(&mut self, ride: &'a Ride, track: &Track, ink: Ink) {
        let Some(piece) = track.track_type().piece() else { return };
        let (z, direction) = (track.base_z(), self.turned(track.direction()));
        let Some(placed) = Placed::from_tile(piece, track.sequence(), [0, 0, z], direction) else { return };
        let range = |axis: usize| {
            let places = piece.tiles.iter().map(|tile| placed.tile(tile)[axis]);
            places.fold([0, 0], |[low, high], at| [at.min(low), at.max(high)])
        };
        let ([left, right], [back, front]) = (range(0), range(1));
        let costume = self.costume(ObjectType::Ride, ride.object).filter(|own| own.has_sprites);
        match costume.filter(|_| track.ride_type() == RideType::SPIRAL_SLIDE) {
            Some(own) => self.slide_floor(own, ride, track, [left, front, right, back].map(|reach| reach == 0)),
            None => self.shape(Floor(STONE), [0, 0, z], ink, Bounds::new([0, 0, z], [32, 32, 0])),
        }

        // The nearest tile draws the whole ride, so that no floor covers it.
        if (right, front) != (0, 0) {
            return;
        }
        let (bounds, along_y) = (Bounds::new([1, 1, z + 2], [26, 26, 64]), direction & 1 == 1);
        let middle = [left / 2 + 16, back / 2 + 16, z];
        if let Some((costume, parts)) =
            costume.map(|own| (own, self.parts(ride, track))).filter(|own| !own.1.is_empty())
        {
            let gantry = Gantry::of(track.ride_type(), along_y);
            gantry.into_iter().for_each(|gantry| self.shape(gantry, middle, ink, bounds));
            for (number, (image, [x, y, lift], ink)) in parts.into_iter().enumerate() {
                let at = [left / 2 + x, back / 2 + y, z + lift];
                self.push(costume.stamp(FIRST + image), at, ink, bounds, number > 0 || gantry.is_some(), OVERHANG);
            }
            return;
        }
        let car = self.scene.park.entities.get::<Vehicle>(ride.trains[0]);
        let is_running = car.is_some_and(|car| car.status > VehicleStatus::UNLOADING_PASSENGERS);
        let turn = if is_running { (self.ticks() / 3 % 64) as u8 } else { 0 };
        let colours = [ride.track_colours[0].main, ride.track_colours[0].additional, ride.vehicle_colours[0].body];
        self.shape(
            Attraction { ride: track.ride_type(), along_y, turn },
            middle,
            Ink::three(colours.map(colour)),
            bounds,
        );
    }
}
