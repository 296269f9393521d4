//! Cable lifts. The catch car is a train of its own, which waits at the foot of the hill, hauls a train over the top and
//! comes back down.

use parkforge_park::{EntityId, VehicleStatus as Status};
use parkforge_rides::TrackType;

use super::run::Run;

const HAUL_SPEED: i32 = 439_800;
const HAUL_ACCELERATION: i32 = 4398;
const RETURN_ACCELERATION: i32 = 2932;

/// The ticks that the catch car takes to hook on, and that it rests at the top.
const HOOKING_TICKS: u8 = 48;
const RESTING_TICKS: u8 = 64;

/// The step of the hill's crest at which the catch car lets go.
const RELEASE_STEP: u16 = 160;

impl Run<'_, '_> {
    pub fn is_catch_car(&self) -> bool {
        self.head().object.is_none()
    }

    /// The catch car's tick.
    pub fn work_cable(&mut self) {
        let (status, waited, velocity) = (self.head().status, self.head().sub_state, self.head().velocity);
        let target = EntityId(self.head().time_waiting);
        let train = self.trains.iter().map(|train| train.head).find(|&head| self.on.vehicles[head].id == target);
        match (status, train) {
            (Status::WAITING_FOR_PASSENGERS, _) => {}
            (Status::WAITING_TO_DEPART | Status::DEPARTING, Some(train)) if waited >= HOOKING_TICKS => {
                self.on.vehicles[train].status = Status::TRAVELLING_CABLE_LIFT;
                self.enter(Status::TRAVELLING, 0);
            }
            (Status::WAITING_TO_DEPART | Status::DEPARTING, Some(_)) => self.enter(Status::DEPARTING, waited + 1),
            (Status::TRAVELLING, Some(train)) => {
                let hauled = &self.on.vehicles[train];
                let let_go = hauled.status != Status::TRAVELLING_CABLE_LIFT;
                self.set_speed(hauled.velocity.clamp(0, HAUL_SPEED));
                self.roll();
                let head = self.head();
                if let_go
                    || (head.piece.track_type() == TrackType::CABLE_LIFT_HILL && head.track_progress >= RELEASE_STEP)
                {
                    self.halt();
                    self.enter(Status::ARRIVING, 0);
                }
            }
            (Status::ARRIVING, _) if waited < RESTING_TICKS => self.head_mut().sub_state += 1,
            _ => {
                self.enter(Status::MOVING_TO_END_OF_STATION, 0);
                self.set_speed(velocity.saturating_sub(RETURN_ACCELERATION).clamp(-HAUL_SPEED, 0));
                let motion = self.roll();
                let tail = self.on.nodes[self.train.tail].map(|node| &self.on.network[node]);
                if motion.end_of_track || tail.is_none_or(|node| node.is_station || node.kind().is_block_brakes()) {
                    self.halt();
                    self.enter(Status::WAITING_FOR_PASSENGERS, 0);
                }
            }
        }
    }

    /// A train at the foot of the hill sends for the catch car once that is free.
    pub fn call_cable(&mut self) {
        let (id, cable) = (self.head().id, self.ride.cable_lift);
        let catch_car = self.trains.iter().map(|train| train.head).find(|&head| self.on.vehicles[head].id == cable);
        match catch_car.map(|head| &mut self.on.vehicles[head]) {
            Some(car) if car.status == Status::WAITING_FOR_PASSENGERS => {
                (car.status, car.sub_state, car.time_waiting) = (Status::WAITING_TO_DEPART, 0, id.0);
            }
            _ => {}
        }
    }

    /// A train on the cable. Its `sub_state` is 0 before it has moved and 2 once it has cleared the station.
    pub fn ride_cable(&mut self) {
        if self.head().sub_state == 0 && !self.set_off() {
            return;
        }
        if self.head().velocity <= HAUL_SPEED {
            self.head_mut().acceleration = HAUL_ACCELERATION;
        }
        let motion = self.roll();
        if motion.left_cable {
            self.head_mut().lost_timeout = 0;
            self.enter(Status::TRAVELLING, 1);
        } else if self.head().sub_state != 2 && motion.station != Some(self.head().station) {
            self.head_mut().sub_state = 2;
            self.start_interval();
        }
    }
}
