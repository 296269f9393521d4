//! How many trains a ride takes, and putting them on its track.

use parkforge_park::{
    EntityId, Ride, RideFlags, Slot, StationId, Vehicle, VehicleColouring, VehicleFlags, VehicleRole,
    VehicleStatus as Status,
};
use parkforge_parkobj::{Car, Ride as RideObject};
use parkforge_rides::{Mode, RideTypeFlags, TrackType};

use super::lane::Lane;
use super::network::{Network, Node};
use super::run::{Railway, Run};
use super::signals::GREEN;

/// The length of a tile of platform, and what a station keeps free, in the unit of a car's spacing.
const PLATFORM: i64 = 0x44180;
const PLATFORM_MARGIN: i64 = 0x16B2A;
const PAIRS: u8 = 0x80;
/// The spacing of the parts of a cable lift's catch car.
const CATCH_CARS: [u32; 5] = [40_960, 32_768, 32_768, 32_768, 40_960];

fn models(object: &RideObject, length: u8) -> impl Iterator<Item = (u8, &Car)> {
    let numbers = (0..length.into()).map(move |position| object.car_at(position, length.into()));
    numbers.filter_map(|number| Some((number, object.cars.get(usize::from(number))?)))
}

/// Sets a ride's numbers of trains and cars to the most that fit, up to those that the player asked for.
pub(super) fn count(ride: &mut Ride, object: &RideObject, network: &Network, unlimited: bool) {
    let (info, least) = (ride.ride_type.info(), object.min_cars_per_train.max(1));
    (ride.car_range.min, ride.car_range.max) = (least, object.max_cars_per_train.max(least));
    let sum = |length, of: fn(&Car) -> i64| models(object, length).map(|(_, car)| of(car)).sum::<i64>();
    let mut most = object.cars_per_flat_ride;
    if most != RideObject::NO_CAR {
        ride.cars_per_train = ride.car_range.max;
    } else {
        let tiles = ride.built_stations().map(|(_, station)| station.length).min().unwrap_or(0);
        let room = i64::from(tiles) * PLATFORM - PLATFORM_MARGIN;
        let fits = |&cars: &u8| {
            sum(cars, |car| car.spacing.into()) <= room
                && sum(cars, |car| car.mass.into()) <= i64::from(info.max_mass) << 8
        };
        ride.car_range.max = (least..=ride.car_range.max).rev().find(fits).unwrap_or(least);
        ride.cars_per_train =
            ride.proposed_cars_per_train.clamp(least, if unlimited { u8::MAX } else { ride.car_range.max });
        let length = sum(ride.cars_per_train, |car| car.spacing.into()).max(1);
        let pieces = || network.first_start(ride).into_iter().flat_map(|start| network.walk(start.id, true));
        let trains = match ride.mode {
            mode if mode.is_block_sectioned() => pieces().filter(|node| node.ends_block).count() as i64 - 1,
            Mode::REVERSE_INCLINE_LAUNCHED_SHUTTLE | Mode::SHUTTLE | Mode::LIM_POWERED_LAUNCH => 1,
            mode if mode.is_powered_launch() => 1,
            Mode::STATION_TO_STATION | Mode::CONTINUOUS_CIRCUIT
                if info.has(RideTypeFlags::ALLOW_MORE_VEHICLES_THAN_STATION_FITS) =>
            {
                // Faster vehicles are spread more thinly.
                let speed = models(object, ride.cars_per_train).next().map_or(0, |(_, car)| car.powered_max_speed);
                let track = pieces().map(|node| i64::from(node.placed.piece.nominal_length)).sum::<i64>() / 4;
                let track = [10, 25, 40].into_iter().filter(|&step| speed > step).fold(track, |track, _| track * 3 / 4);
                (track - 1) / (length >> 13).max(1) + 1
            }
            _ => (room - length / if ride.cars_per_train == 1 { 2 } else { 4 }) / length + 1,
        };
        most = trains.clamp(1, u8::MAX.into()) as u8;
    }
    ride.max_trains = most;
    ride.train_count = ride.proposed_train_count.min(if unlimited { u8::MAX } else { most }).max(1);
}

/// The foot of a ride's cable lift hill, if it has one.
fn cable_foot<'n>(ride: &Ride, network: &'n Network) -> Option<&'n Node> {
    let mut pieces = network.walk(network.first_start(ride)?.id, true);
    let top =
        pieces.find(|node| node.kind() == TrackType::CABLE_LIFT_HILL).filter(|_| ride.mode.is_block_sectioned())?;
    network.walk(top.id, false).take_while(|node| node.cable || node.id == top.id).last().filter(|foot| foot.cable)
}

/// The cars of all of a ride's trains, linked and not yet on the track. `None` if the ids run out.
pub(super) fn build(
    ride: &mut Ride,
    object: &RideObject,
    network: &Network,
    mut ids: impl Iterator<Item = EntityId>,
) -> Option<Vec<Vehicle>> {
    let mut cars = Vec::<Vehicle>::new();
    let reversed = ride.flags.has(RideFlags::REVERSED_TRAINS);
    for train in 0..ride.train_count {
        let mut models: Vec<_> = models(object, ride.cars_per_train).collect();
        if reversed {
            models.reverse();
        }
        ride.trains[train.into()] = EntityId::NONE;
        for (position, (number, model)) in models.into_iter().enumerate() {
            let mut car = new_car(ids.next()?, ride, model.spacing, cars.last_mut().filter(|_| position > 0));
            let colours = ride.vehicle_colours[match ride.vehicle_colouring {
                VehicleColouring::PER_TRAIN => train.into(),
                VehicleColouring::PER_CAR => position,
                _ => 0,
            }];
            (car.body_colour, car.trim_colour, car.tertiary_colour) = (colours.body, colours.trim, colours.tertiary);
            (car.object, car.car, car.mass) = (ride.object, number, model.mass);
            car.seat_count =
                model.num_seats.min(32) | if model.seats_in_pairs && model.num_seats > 1 { PAIRS } else { 0 };
            (car.powered_speed, car.powered_acceleration) = (model.powered_max_speed, model.powered_acceleration);
            (car.sprite_width, car.sprite_above, car.sprite_below) =
                (model.sprite_width, model.sprite_height_negative, model.sprite_height_positive);
            car.flags.set(VehicleFlags::REVERSED, reversed);
            car.subposition = lane(model, train, position).0;
            if position == 0 {
                ride.trains[train.into()] = car.id;
            }
            cars.push(car);
        }
    }
    for index in 0..cars.len() {
        let next = (index + 1) % cars.len();
        (cars[index].next_on_ride, cars[next].previous_on_ride) = (cars[next].id, cars[index].id);
    }
    let has_cable = cable_foot(ride, network).is_some();
    ride.flags.set(RideFlags::CABLE_LIFT, has_cable);
    for (position, spacing) in CATCH_CARS.into_iter().enumerate().filter(|_| has_cable) {
        let mut car = new_car(ids.next()?, ride, spacing, cars.last_mut().filter(|_| position > 0));
        (car.object, car.mass) = (Slot::NONE, 100);
        ride.cable_lift = if position == 0 { car.id } else { ride.cable_lift };
        cars.push(car);
    }
    Some(cars)
}

fn new_car(id: EntityId, ride: &Ride, spacing: u32, ahead: Option<&mut Vehicle>) -> Vehicle {
    let role = if ahead.is_none() { VehicleRole::HEAD } else { VehicleRole::TAIL };
    ahead.into_iter().for_each(|ahead| ahead.next_on_train = id);
    Vehicle {
        role,
        ride: ride.id,
        spacing: (spacing >> 10) as u16,
        seat_rotation: 4,
        target_seat_rotation: 4,
        ..Vehicle::new(id)
    }
}

fn lane(model: &Car, train: u8, position: usize) -> Lane {
    match model {
        Car { is_chairlift: true, .. } => Lane::GOING_OUT,
        Car { is_go_kart: true, .. } => [Lane::LEFT, Lane::RIGHT][usize::from(train & 1)],
        Car { is_mini_golf: true, .. } => Lane::GOLFER,
        Car { is_reverser_bogie: true, .. } if position == 0 => Lane::FRONT_BOGIE,
        Car { is_reverser_passenger_car: true, .. } => Lane::REAR_BOGIE,
        _ => Lane::MIDDLE,
    }
}

impl Railway<'_> {
    /// Puts new trains in the first station, or each in a block section of its own.
    pub fn launch(&mut self, ride: &mut Ride) {
        let network = self.network;
        let Some(start) = network.first_start(ride) else { return };
        ride.flags.insert(RideFlags::ON_TRACK);
        ride.stations.values_mut().for_each(|station| station.depart = station.depart & GREEN | 1);
        let is_sectioned = ride.mode.is_block_sectioned();
        let (mut front, mut behind, mut number) = (start, 0, 0);
        self.each_train(ride, |run| {
            if run.is_catch_car() {
                cable_foot(run.ride, network).into_iter().for_each(|foot| run.line_up(foot, 0, &mut 0));
                return run.enter(Status::WAITING_FOR_PASSENGERS, 0);
            }
            if run.is_flat_ride() {
                run.stand_on_floor(start, number);
            } else if run.ride.mode == Mode::STATION_TO_STATION {
                run.line_up(start.backward.map_or(start, |before| &network[before]), 31, &mut behind);
            } else if is_sectioned {
                run.line_up(front, if front.is_station { 31 } else { 0 }, &mut 0);
                if !front.is_station {
                    run.enter(Status::TRAVELLING, 1);
                }
                front = network.block_before(front.id).unwrap_or(front);
                run.lock(front.id, run.trains.len() > 1);
            } else {
                run.line_up(start, if super::journey::is_tower(run.ride.mode) { 0 } else { 31 }, &mut behind);
            }
            number += 1;
        });
    }
}

impl Run<'_, '_> {
    /// Sets each car on a piece with the distance that it is behind, and lets the track carry it back there.
    fn line_up(&mut self, node: &Node, progress: u16, behind: &mut i32) {
        let is_tower = super::journey::is_tower(self.ride.mode);
        for &index in self.cars {
            self.put_on(index, node, progress.min(node.steps().len() as u16 - 1));
            self.pose(index, node);
            let car = &mut self.on.vehicles[index];
            let half = i32::from(car.spacing) << 9;
            let leads_section = progress == 0 && index == self.train.head;
            *behind -= if is_tower || leads_section { 0 } else { half };
            (car.remaining_distance, car.station) = (*behind, node.station.get().unwrap_or(StationId(0)));
            *behind = behind.saturating_sub(if self.model.is_go_kart || is_tower { 0 } else { half }).max(-(1 << 28));
            car.flags.set(VehicleFlags::ON_LIFT_HILL, node.chain);
        }
        self.head_mut().flags.insert(VehicleFlags::COLLISION_DISABLED);
        self.roll();
        self.halt();
        let is_catch_car = self.is_catch_car();
        self.head_mut().flags.set(VehicleFlags::COLLISION_DISABLED, is_catch_car);
    }

    /// A flat ride's one vehicle stands in the middle of its floor; several take a tile each.
    fn stand_on_floor(&mut self, floor: &Node, number: usize) {
        let tiles = floor.placed.piece.tiles;
        let share = if self.trains.len() > 1 { &tiles[number % tiles.len()..][..1] } else { tiles };
        let mean =
            |axis: usize| share.iter().map(|tile| floor.placed.tile(tile)[axis]).sum::<i32>() / share.len() as i32 + 16;
        for &index in self.cars {
            self.put_on(index, floor, 0);
            let car = &mut self.on.vehicles[index];
            car.position = parkforge_park::WorldXyz::new(
                mean(0),
                mean(1),
                floor.placed.origin[2] + i32::from(self.info.heights.vehicle),
            );
            car.orientation = floor.placed.direction * 8;
        }
    }
}
