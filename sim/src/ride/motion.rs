//! Moves a train along its track for one tick, and works out the forces on it for the next.

use parkforge_park::Direction;
use parkforge_park::{Piece, StationId, Vehicle, VehicleFlags, WorldXyz};
use parkforge_rides::{PieceFlags, RideTypeFlags, Step, TrackType};

use super::lane::Lane;
use super::network::{Device, Node, NodeId};
use super::run::{Effect, Run};

/// The unit of speed settings: 2.25 miles an hour.
pub(super) const UNIT_SPEED: i32 = 1 << 16;

/// Far above any real ride. It bounds the work that a hacked one can cause.
const TOP_SPEED: i32 = 512 * UNIT_SPEED;
const FURTHEST_OFFSET: i32 = 1 << 28;

pub(super) const PITCH_UP_25: u8 = 2;
const PITCH_DOWN_60: u8 = 8;
const PITCH_DOWN_50: u8 = 55;

/// How many pieces ahead of a train level crossings are barred.
const CROSSING_WARNING: usize = 6;

/// The distance that a train covers in a tick.
pub(super) fn distance(velocity: i32) -> i32 {
    (velocity >> 10) * 42
}

/// What befell a train in one tick of movement.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    /// The station that any of its cars is in.
    pub station: Option<StationId>,
    /// Its head is where it stops at a platform.
    pub at_stop: bool,
    /// It ran up against the train ahead.
    pub blocked: bool,
    /// It hit another train hard enough to crash.
    pub collided: bool,
    pub derailed: bool,
    pub end_of_track: bool,
    pub on_lift: bool,
    /// Its tail backed off the top of a lift.
    pub backed_off_lift: bool,
    /// Its tail backed onto a lift that runs the other way.
    pub backed_onto_lift: bool,
    pub left_cable: bool,
    velocity: i32,
    /// What is left for the cars that have yet to move, which is less than the leader's if it was stopped.
    distance: i32,
}

impl Run<'_, '_> {
    pub fn roll(&mut self) -> Motion {
        let mut motion = Motion { derailed: self.lifts_off(), ..Motion::default() };
        self.obey_block();
        motion.velocity = self.next_velocity();
        motion.distance = distance(motion.velocity);

        let (mut pull, mut mass) = (0, 0);
        let cars = if self.model.is_mini_golf { &self.cars[..1] } else { self.cars };
        for place in 0..cars.len() {
            let car = cars[if motion.velocity < 0 { cars.len() - 1 - place } else { place }];
            pull += i64::from(self.carry(car, place == 0, &mut motion));
            mass += i64::from(self.on.vehicles[car].mass);
        }
        if self.model.is_mini_golf {
            self.carry_ball();
        }
        self.head_mut().acceleration = self.acceleration(pull / cars.len() as i64, mass.max(1));
        motion
    }

    fn next_velocity(&mut self) -> i32 {
        if self.model.is_chairlift {
            self.set_speed(if self.is_cut_out() { 0 } else { i32::from(self.ride.operation_option) * UNIT_SPEED });
        }
        let head = self.head_mut();
        let held = head.flags.has(VehicleFlags::STOPPED_ON_HOLDING_BRAKE) && head.vertical_drop_countdown > 0;
        head.vertical_drop_countdown -= i8::from(held);
        head.velocity = match held || head.flags.has(VehicleFlags::STOPPED_BY_SAFETY_CUT_OUT) {
            true => 0,
            false => head.velocity.saturating_add(head.acceleration).clamp(-TOP_SPEED, TOP_SPEED),
        };
        head.velocity
    }

    /// Whether a car with no wheels under the rails leaves them.
    fn lifts_off(&self) -> bool {
        let (head, model) = (self.head(), self.model);
        if !(model.has_no_upstop_wheels || model.has_no_upstop_wheels_bobsleigh) {
            return false;
        }
        let Some(node) = self.node().filter(|node| !node.kind().is_covered()) else { return false };
        let step = node.step(head);
        let [vertical, lateral] = step.g_forces(head.velocity);
        let climbing = step.gravity < 0 && step.pitch != 0;
        match model.has_no_upstop_wheels {
            true => {
                (lateral.abs() > 150 || vertical <= if climbing { -40 } else { -80 }) && step.pitch != PITCH_DOWN_60
            }
            false => {
                vertical <= if climbing { -45 } else { -80 } && !matches!(step.pitch, PITCH_DOWN_60 | PITCH_DOWN_50)
            }
        }
    }

    /// Moves one car, and returns the mean pull on it over the steps that it passed.
    fn carry(&mut self, index: usize, leads: bool, motion: &mut Motion) -> i32 {
        let network = self.on.network;
        let Some(mut node) = self.on.nodes[index].map(|node| &network[node]) else {
            motion.end_of_track |= index == self.train.head;
            return 0;
        };
        let obstacle = if leads { self.obstacle(index, motion.distance) } else { None };
        let car = &mut self.on.vehicles[index];
        let mut ahead = car.remaining_distance.clamp(-FURTHEST_OFFSET, FURTHEST_OFFSET) + motion.distance;
        let (mut pull, mut samples) = (0i32, 0);
        // A car that is stopped falls back by a step, so that it does not meet the same obstacle at once.
        let mut stopped = false;

        while !(0..Step::REACH).contains(&ahead) {
            let forwards = ahead > 0;
            let car = &self.on.vehicles[index];
            let leaving = node.step(car);
            pull = pull.saturating_add(leaving.gravity);
            samples += 1;
            if node.device != Device::None {
                pull = self.device_force(index, node, forwards, motion.velocity).unwrap_or(pull);
            }

            let car = &mut self.on.vehicles[index];
            let last = node.steps().len() as u16 - 1;
            let mut moved = true;
            if forwards && car.track_progress < last {
                car.track_progress += 1;
            } else if !forwards && car.track_progress > 0 {
                car.track_progress = (car.track_progress - 1).min(last);
            } else if let Some(next) = self.cross_joint(index, node, forwards, motion) {
                node = &network[next];
            } else {
                motion.end_of_track = true;
                moved = false;
            }
            if moved {
                ahead += if forwards { -node.step(&self.on.vehicles[index]).distance } else { leaving.distance };
            }
            let hit = obstacle.filter(|_| moved && !stopped && forwards == (motion.velocity >= 0));
            if !moved || hit.is_some_and(|other| self.bump(index, node, other, motion)) {
                if std::mem::replace(&mut stopped, true) {
                    ahead = 0;
                    break;
                }
                let rest = if forwards { -1 } else { Step::REACH };
                motion.distance = (motion.distance - (ahead - rest)).clamp(-FURTHEST_OFFSET, FURTHEST_OFFSET);
                ahead = rest;
            }
        }

        let car = &mut self.on.vehicles[index];
        car.remaining_distance = ahead;
        motion.on_lift |= car.flags.has(VehicleFlags::ON_LIFT_HILL);
        if samples > 0 {
            self.pose(index, node);
        }
        if node.is_station {
            self.note_station(index, node, motion);
        }
        if samples == 0 { node.step(&self.on.vehicles[index]).gravity } else { pull / samples }
    }

    /// Where a car on `node` is, and its sprite direction.
    pub fn place_of(&self, car: &Vehicle, node: &Node) -> (WorldXyz, u8) {
        let step = node.step(car);
        let lane = Lane(car.subposition);
        let [mut x, mut y, z] = node.placed.point(step);
        let mut yaw = step.yaw + 8 * node.placed.direction;
        if lane != Lane::MIDDLE {
            let backwards = lane.faces_back(car.track_progress, node.steps().len());
            let [right_x, right_y, _] = node.placed.vector(step.right);
            let offset = lane.offset(backwards) << 8;
            x += right_x * offset / parkforge_rides::UNIT;
            y += right_y * offset / parkforge_rides::UNIT;
            yaw += 16 * u8::from(backwards);
        }
        let [x, y, z] = [x, y, z].map(|fine| (fine + 128) >> 8);
        (WorldXyz::new(x, y, z + i32::from(self.info.heights.vehicle)), yaw & 31)
    }

    pub fn pose(&mut self, index: usize, node: &Node) {
        let place = self.place_of(&self.on.vehicles[index], node);
        let car = &mut self.on.vehicles[index];
        let step = node.step(car);
        (car.position, car.orientation) = place;
        (car.pitch, car.roll) = (step.pitch, step.roll);
    }

    fn note_station(&self, index: usize, node: &Node, motion: &mut Motion) {
        let car = &self.on.vehicles[index];
        if Lane(car.subposition) == Lane::GOING_BACK {
            return;
        }
        motion.station.get_or_insert(node.station);
        if index != self.train.head {
            return;
        }
        let progress = car.track_progress;
        match node.kind() {
            TrackType::TOWER_BASE if progress <= 3 => motion.at_stop = true,
            TrackType::TOWER_BASE => {
                motion.end_of_track |= node.onward.is_none() && !car.flags.has(VehicleFlags::POWERED_IN_REVERSE);
            }
            TrackType::END_STATION if motion.velocity < 0 => motion.at_stop |= progress <= 22,
            TrackType::END_STATION => motion.at_stop |= progress > if self.model.is_chairlift { 6 } else { 17 },
            _ => {}
        }
    }

    /// Takes a car onto the next piece or the one before, if there is one that fits.
    fn cross_joint(&mut self, index: usize, from: &Node, forwards: bool, motion: &mut Motion) -> Option<NodeId> {
        let network = self.on.network;
        let is_tail = index == self.train.tail;
        if forwards && !self.is_catch_car() {
            motion.left_cable |= index == self.train.head && from.kind() == TrackType::CABLE_LIFT_HILL;
            if is_tail && from.ends_block {
                self.pass_block(from);
            }
        }
        let lane = Lane(self.on.vehicles[index].subposition);
        let along = lane.runs_with_track(forwards);
        let to = &network[if along { from.onward } else { from.backward }?];
        if to.kind().is_reverser() && !forwards {
            return None;
        }

        let lane = self.next_lane(index, lane, to, forwards);
        let car = &mut self.on.vehicles[index];
        car.subposition = lane.0;
        if !forwards && is_tail && motion.velocity < 0 {
            motion.backed_onto_lift |= to.chain && !to.placed.piece.flags.has(PieceFlags::DOWN);
            motion.backed_off_lift |= !to.chain && car.flags.has(VehicleFlags::ON_LIFT_HILL);
        }
        car.flags.set(VehicleFlags::ON_LIFT_HILL, to.chain);
        if car.vertical_drop_countdown <= 0 {
            car.flags.remove(VehicleFlags::STOPPED_ON_HOLDING_BRAKE);
        }
        self.put_on(index, to, if forwards { 0 } else { to.steps().len() as u16 - 1 });

        if self.info.has(RideTypeFlags::SUPPORTS_LEVEL_CROSSINGS) && motion.velocity != 0 {
            if index == if forwards { self.train.head } else { self.train.tail } {
                let near = network.walk(to.id, along).take(CROSSING_WARNING).take_while(|node| !node.is_station);
                self.on.effects.extend(near.map(|node| Effect::Crossing(node.id, true)));
            }
            if index == if forwards { self.train.tail } else { self.train.head } {
                self.on.effects.push(Effect::Crossing(from.id, false));
            }
        }
        Some(to.twin)
    }

    pub fn put_on(&mut self, index: usize, node: &Node, progress: u16) {
        let car = &mut self.on.vehicles[index];
        let [x, y, z] = node.placed.origin;
        car.track_place = WorldXyz::new(x, y, z);
        car.piece = Piece::new(node.kind(), Direction(node.placed.direction));
        car.track_progress = progress;
        car.brake_speed = node.speed;
        car.block_brake_speed = node.block_ahead.map_or(node.speed, |block| self.on.network[block].speed);
        car.flags.set(VehicleFlags::INVERTED, node.inverted);
        self.on.nodes[index] = Some(node.twin);
    }

    /// The second car of a golfer's train is the ball, which stays at their feet.
    fn carry_ball(&mut self) {
        let Some(node) = self.node() else { return };
        for &ball in &self.cars[1..] {
            self.put_on(ball, node, self.head().track_progress);
            self.on.vehicles[ball].position = self.head().position;
        }
    }
}
