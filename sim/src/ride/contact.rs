//! Trains meeting: queueing up, bumping and crashing.

use parkforge_park::{CrashKind, RideFlags, RideStatus, Vehicle, VehicleFlags, VehicleStatus as Status, WorldXyz};

use super::fleet::Train;
use super::lane::Lane;
use super::motion::{Motion, UNIT_SPEED};
use super::network::Node;
use super::run::{CrashCause, Effect, Run};

/// Trains that meet with more than this between their speeds crash.
const CRASH_SPEED: u32 = 14 * UNIT_SPEED as u32;

/// A kart or boat that has been stuck for this many ticks pushes through, so that a jam always clears.
const PATIENCE: u8 = 200;

/// A car that another may run into, and the head of its train.
#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    car: usize,
    head: usize,
}

fn gap(a: WorldXyz, b: WorldXyz) -> u32 {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y)).saturating_add(a.z.abs_diff(b.z))
}

/// How close two cars can come, in map units.
fn clearance(a: &Vehicle, b: &Vehicle) -> u32 {
    ((u32::from(a.spacing) + u32::from(b.spacing)).min(560) / 2 * 30) >> 8
}

impl Run<'_, '_> {
    /// What the leading car could reach by moving `distance`.
    pub fn obstacle(&mut self, leader: usize, distance: i32) -> Option<Obstacle> {
        let vehicles = &*self.on.vehicles;
        let car = &vehicles[leader];
        if car.flags.has(VehicleFlags::COLLISION_DISABLED) {
            return None;
        }
        let forwards = distance >= 0;
        // A step is at least this long, and moves a car by at most a few map units.
        let reach = 4 * (distance.unsigned_abs() / 4096 + 2);
        let near = |train: &Train| {
            let obstacle = Obstacle { car: if forwards { train.tail } else { train.head }, head: train.head };
            let other = &vehicles[obstacle.car];
            let apart = gap(car.position, other.position);
            (apart < clearance(car, other) + reach && vehicles[train.head].status != Status::CRASHED)
                .then_some((apart, obstacle))
        };
        if !self.model.use_boat_hire_collision_detection {
            return near(&self.on.fleet.trains[self.train.neighbours[usize::from(!forwards)]?])
                .map(|(_, obstacle)| obstacle);
        }

        // Karts and boats change their order, so any of them may be next.
        let node = &self.on.network[self.on.nodes[leader]?];
        let [ahead_x, ahead_y, _] = node.placed.vector(node.step(car).forward).map(i64::from);
        let in_the_way = |(_, obstacle): &(u32, Obstacle)| {
            let other = &vehicles[obstacle.car];
            let offset = other.position - car.position;
            let along = (i64::from(offset.x) * ahead_x + i64::from(offset.y) * ahead_y) * if forwards { 1 } else { -1 };
            obstacle.head != self.train.head
                && other.status != Status::TRAVELLING_BOAT
                && Lane(other.subposition).settled() == Lane(car.subposition).settled()
                && (along > 0 || (along == 0 && obstacle.head < self.train.head))
        };
        let found = self.trains.iter().filter_map(near).filter(in_the_way).min_by_key(|(apart, _)| *apart);
        if found.is_none() {
            self.on.vehicles[leader].collision_timer = 0;
        }
        found.map(|(_, obstacle)| obstacle)
    }

    /// Whether the leading car, having taken a step, touches the obstacle. If so the two trains share their speed.
    pub fn bump(&mut self, leader: usize, node: &Node, obstacle: Obstacle, motion: &mut Motion) -> bool {
        let (car, other) = (&self.on.vehicles[leader], &self.on.vehicles[obstacle.car]);
        let (position, orientation) = self.place_of(car, node);
        let same_way = orientation.wrapping_sub(other.orientation).wrapping_add(7) & 31 < 15;
        if !same_way || gap(position, other.position) >= clearance(car, other) {
            return false;
        }
        let (own, theirs) = (self.head().velocity, self.on.vehicles[obstacle.head].velocity);
        if self.model.use_boat_hire_collision_detection {
            let car = &mut self.on.vehicles[leader];
            car.collision_timer = car.collision_timer.saturating_add(1);
            if car.collision_timer >= PATIENCE && !node.is_station {
                return false;
            }
            car.flags.insert(VehicleFlags::COLLIDING);
        } else {
            motion.collided |= own.abs_diff(theirs) > CRASH_SPEED && !self.object.no_collision_crashes;
        }
        if self.model.is_go_kart {
            self.head_mut().velocity = own - own / 4;
        } else {
            self.head_mut().velocity = theirs >> 1;
            self.on.vehicles[obstacle.head].velocity = own >> 1;
        }
        motion.blocked |= own >= 0;
        true
    }

    /// Wrecks the train where it is, with its riders, and closes the ride.
    pub fn crash(&mut self, cause: CrashCause) {
        self.halt();
        self.enter(Status::CRASHED, 2);
        let mut deaths = 0u16;
        for &index in self.cars {
            let car = &mut self.on.vehicles[index];
            car.flags.insert(VehicleFlags::CRASHED);
            let riders = car.seats.iter().take(car.guest_count.into()).filter_map(|seat| seat.guest.get());
            self.on.effects.extend(riders.inspect(|_| deaths = deaths.saturating_add(1)).map(Effect::Kill));
            (car.guest_count, car.next_free_seat) = (0, 0);
        }
        self.ride.flags.insert(RideFlags::CRASHED);
        self.ride.status = RideStatus::CLOSED;
        let kind = if deaths == 0 { CrashKind::NO_FATALITIES } else { CrashKind::FATALITIES };
        self.ride.last_crash = self.ride.last_crash.max(kind);
        self.on.effects.push(Effect::Crashed { ride: self.ride.id, cause, car: self.head().id, deaths });
    }
}
