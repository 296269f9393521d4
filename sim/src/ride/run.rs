//! One train's tick: what it may see and touch, and which stage of its cycle it is in.

use parkforge_catalog::ParkObjects;
use parkforge_park::{
    EntityId, Map, MechanicStatus, Ride, RideFlags, RideId, Station, Vehicle, VehicleFlags, VehicleStatus as Status,
};
use parkforge_parkobj::{Car, Ride as RideObject};
use parkforge_rides::{Breakdown, RideTypeInfo};

use super::fleet::{Fleet, Train};
use super::motion::{PITCH_UP_25, UNIT_SPEED};
use super::network::{Network, Node, NodeId};
use crate::Random;

/// What a train does to the world beyond its ride. The world carries these out after the trains have moved; a test run
/// only reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Unload(EntityId),
    Kill(EntityId),
    /// The lock of the block section that begins after this piece has changed.
    Lock(NodeId),
    /// A footpath across this piece is barred or freed.
    Crossing(NodeId, bool),
    BrokeDown(RideId),
    Stalled(RideId),
    Crashed {
        ride: RideId,
        cause: CrashCause,
        car: EntityId,
        deaths: u16,
    },
}

/// Why a train crashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CrashCause {
    /// It has no wheels under the rails, and took a crest or a turn too fast.
    Derailed,
    /// The track ended.
    RanOffTheEnd,
    /// It ran into another train.
    Collided,
}

/// Everything that trains share. The park's own, or the private copy of a test run.
pub(super) struct Railway<'a> {
    pub network: &'a Network,
    pub fleet: &'a Fleet,
    pub map: &'a Map,
    pub objects: &'a ParkObjects,
    pub tick: u32,
    pub vehicles: &'a mut [Vehicle],
    /// The piece under each vehicle.
    pub nodes: &'a mut [Option<NodeId>],
    /// By piece: whether the block section after it is taken.
    pub locks: &'a mut [bool],
    pub random: &'a mut Random,
    pub effects: &'a mut Vec<Effect>,
}

impl<'a> Railway<'a> {
    /// Runs `task` on each of a ride's trains. A train whose object is missing stands still, as in the game.
    pub fn each_train(&mut self, ride: &mut Ride, mut task: impl FnMut(&mut Run<'_, 'a>)) {
        let trains = self.fleet.of_ride(ride.id);
        let info = ride.ride_type.info();
        for train in trains {
            let head = &self.vehicles[train.head];
            // A cable lift's catch car has no object of its own.
            let slot = head.object.get().unwrap_or(ride.object);
            let Some(object) = self.objects.properties::<RideObject>(slot.index()) else { continue };
            let Some(model) = object.cars.get(usize::from(head.car)).or(object.cars.first()) else { continue };
            let cars = self.fleet.cars(train);
            task(&mut Run { on: self, ride, info, object, model, train, cars, trains });
        }
    }
}

/// A train and its ride.
pub(super) struct Run<'r, 'a> {
    pub on: &'r mut Railway<'a>,
    pub ride: &'r mut Ride,
    pub info: &'static RideTypeInfo,
    pub object: &'a RideObject,
    /// What the head car is.
    pub model: &'a Car,
    pub train: &'a Train,
    pub cars: &'a [usize],
    /// All of the ride's trains, this one included.
    pub trains: &'a [Train],
}

impl<'a> Run<'_, 'a> {
    pub fn tick(&mut self) {
        if self.is_catch_car() {
            return self.work_cable();
        }
        if self.has(VehicleFlags::TESTING) {
            self.measure();
        }
        if self.model.is_powered && self.is_cut_out() {
            // Boats drift on until they reach a conveyor.
            let head = self.head();
            if !self.model.is_water_ride || (head.pitch == PITCH_UP_25 && head.velocity <= 2 * UNIT_SPEED) {
                self.head_mut().flags.insert(VehicleFlags::STOPPED_BY_SAFETY_CUT_OUT);
            }
        }
        match self.head().status {
            Status::MOVING_TO_END_OF_STATION => self.draw_up(),
            Status::WAITING_FOR_PASSENGERS => self.load(),
            Status::WAITING_TO_DEPART => self.await_signal(),
            Status::DEPARTING => self.depart(),
            Status::TRAVELLING => self.travel(),
            Status::ARRIVING => self.arrive(),
            Status::UNLOADING_PASSENGERS => self.unload(),
            Status::WAITING_FOR_CABLE_LIFT => self.call_cable(),
            Status::TRAVELLING_CABLE_LIFT => self.ride_cable(),
            Status::TRAVELLING_BOAT => self.row(),
            Status::TRAVELLING_DODGEMS => self.dodge(),
            Status::CRASHING => self.crash(CrashCause::Derailed),
            Status::CRASHED => {}
            _ => self.run_programme(),
        }
    }

    #[inline]
    pub fn head(&self) -> &Vehicle {
        &self.on.vehicles[self.train.head]
    }

    #[inline]
    pub fn head_mut(&mut self) -> &mut Vehicle {
        &mut self.on.vehicles[self.train.head]
    }

    pub fn vehicles(&self) -> impl Iterator<Item = &Vehicle> {
        self.cars.iter().map(|&car| &self.on.vehicles[car])
    }

    /// The heads of the ride's other trains.
    pub fn other_heads(&self) -> impl Iterator<Item = &Vehicle> {
        self.trains.iter().filter(|other| other.head != self.train.head).map(|other| &self.on.vehicles[other.head])
    }

    /// The piece under the head.
    #[inline]
    pub fn node(&self) -> Option<&'a Node> {
        self.on.nodes[self.train.head].map(|node| &self.on.network[node])
    }

    #[inline]
    pub fn has(&self, flags: VehicleFlags) -> bool {
        self.head().flags.has(flags)
    }

    pub fn enter(&mut self, status: Status, sub_state: u8) {
        let head = self.head_mut();
        (head.status, head.sub_state) = (status, sub_state);
    }

    pub fn halt(&mut self) {
        self.set_speed(0);
    }

    pub fn set_speed(&mut self, velocity: i32) {
        let head = self.head_mut();
        (head.velocity, head.acceleration) = (velocity, 0);
    }

    pub fn station(&self) -> &Station {
        &self.ride.stations[self.head().station.index()]
    }

    pub fn station_mut(&mut self) -> &mut Station {
        let index = self.head().station.index();
        &mut self.ride.stations[index]
    }

    /// What has gone wrong with the ride, or is about to.
    pub fn trouble(&self) -> Option<Breakdown> {
        let troubled = self.ride.flags.has(RideFlags::BREAKDOWN_PENDING | RideFlags::BROKEN_DOWN);
        troubled.then_some(self.ride.pending_breakdown)
    }

    pub fn is_cut_out(&self) -> bool {
        self.trouble() == Some(Breakdown::SAFETY_CUT_OUT)
    }

    pub fn brakes_work(&self) -> bool {
        !self.ride.flags.has(RideFlags::BROKEN_DOWN)
            || self.ride.pending_breakdown != Breakdown::BRAKES_FAILURE
            || self.ride.mechanic_status == MechanicStatus::HAS_FIXED_STATION_BRAKES
    }

    /// A fault of this train comes to light, here at its station.
    pub fn break_down(&mut self) {
        if !self.ride.flags.has(RideFlags::BROKEN_DOWN) {
            self.ride.inspection_station = self.head().station;
            self.ride.mechanic_status = MechanicStatus::CALLING;
            super::breakdown::declare(self.ride, self.on.effects);
        }
    }
}
