//! A train at its platform: drawing up, loading, waiting for the signal and unloading.

use parkforge_park::{
    DepartFlags, EntityId, RideFlags, RideStatus, Station, StationId, VehicleFlags, VehicleStatus as Status,
};
use parkforge_rides::{Breakdown, Mode, RideTypeFlags, Special};

use super::journey::{CRAWL, MOVING_FREELY, SETTLING_TICKS, is_tower};
use super::run::{Effect, Run};
use super::signals::GREEN;

/// The stages of loading, in a train's `sub_state`.
const OPENING: u8 = 0;
const BOARDING: u8 = 1;
const CLOSING: u8 = 2;

const RESTRAINT_SPEED: u8 = 20;
const OPEN: u8 = u8::MAX;
const SHORTEST_STOP: u16 = 20;

/// Waiting times are set in units of this many ticks.
const WAIT_UNIT: u16 = 32;
const ANY_LOAD: u8 = 4;
const SEATS_MASK: u8 = 0x7F;

impl Run<'_, '_> {
    /// Creeps to the front of the station, or down to the foot of the tower.
    pub fn draw_up(&mut self) {
        if self.is_flat_ride() {
            return self.open_platform(StationId(0));
        }
        let tower = is_tower(self.ride.mode);
        let (velocity, way) = (self.head().velocity, if tower { -1 } else { 1 });
        if velocity.saturating_mul(way) > CRAWL {
            self.set_speed(velocity - velocity / 16);
        } else if tower || !self.model.is_powered {
            self.creep(way);
        }
        let motion = self.roll();
        if tower {
            if motion.end_of_track {
                self.open_platform(StationId(0));
            }
            return;
        }
        if motion.blocked {
            self.halt();
            let head = self.head_mut();
            head.sub_state = head.sub_state.saturating_add(1);
            // Karts start from a grid, so each loads where it stands.
            if u16::from(head.sub_state) >= SETTLING_TICKS && self.ride.mode == Mode::RACE {
                return self.open_platform(self.head().station);
            }
        } else if self.head().velocity > MOVING_FREELY {
            self.head_mut().sub_state = 0;
        }
        if let Some(station) = motion.station.filter(|_| motion.at_stop) {
            self.open_platform(station);
        }
    }

    fn open_platform(&mut self, station: StationId) {
        self.halt();
        self.head_mut().station = station;
        self.enter(Status::WAITING_FOR_PASSENGERS, OPENING);
    }

    pub fn load(&mut self) {
        self.head_mut().velocity = 0;
        match self.head().sub_state {
            OPENING => {
                if self.move_restraints(OPEN) {
                    self.claim_platform();
                }
            }
            BOARDING => self.board(),
            _ => {
                if self.move_restraints(0) {
                    let in_step = self.ride.depart_flags.has(DepartFlags::SYNCHRONISE_WITH_ADJACENT);
                    self.head_mut().flags.set(VehicleFlags::WAITING_ON_ADJACENT_STATION, in_step);
                    self.enter(Status::WAITING_TO_DEPART, 0);
                }
            }
        }
    }

    fn claim_platform(&mut self) {
        if self.station().entrance.is_none() {
            self.close_gates();
        } else if self.station().train_at_station == Station::NO_TRAIN {
            let id = self.head().id;
            let Some(number) = self.ride.trains.iter().take(Station::NO_TRAIN.into()).position(|&head| head == id)
            else {
                return;
            };
            self.station_mut().train_at_station = number as u8;
            self.head_mut().time_waiting = 0;
            self.head_mut().sub_state = BOARDING;
        }
    }

    fn close_gates(&mut self) {
        self.station_mut().train_at_station = Station::NO_TRAIN;
        self.head_mut().sub_state = CLOSING;
    }

    fn board(&mut self) {
        let count =
            |field: fn(&parkforge_park::Vehicle) -> u8| self.vehicles().map(|car| u32::from(field(car))).sum::<u32>();
        let (seated, taken) = (count(|car| car.guest_count), count(|car| car.next_free_seat));
        let seats = count(|car| car.seat_count & SEATS_MASK);
        self.head_mut().time_waiting = self.head().time_waiting.saturating_add(1);
        let ready = self.has_waited_enough(seated, seats);
        self.head_mut().flags.set(VehicleFlags::READY_TO_DEPART, ready);

        let broken = self.ride.flags.has(RideFlags::BROKEN_DOWN);
        if seated != taken || (self.ride.status == RideStatus::OPEN && !broken && !ready) {
            return;
        }
        // A closed ride keeps going until those still out on it are back.
        let clearing = self.ride.riders != 0 && self.info.special != Special::BoatHire;
        let running = !broken && (self.ride.status != RideStatus::CLOSED || clearing);
        // With riders and no service, the train goes on to wait for its signal, and lets them out there.
        if running || seated != 0 {
            self.close_gates();
        }
    }

    fn has_waited_enough(&self, seated: u32, seats: u32) -> bool {
        let (rules, waited) = (self.ride.depart_flags, self.head().time_waiting);
        let chosen = |rule| self.info.has(RideTypeFlags::HAS_LOAD_OPTIONS) && rules.has(rule);
        let too_soon = if self.info.has(RideTypeFlags::NO_TEST_MODE) { seated == 0 } else { waited < SHORTEST_STOP };
        if too_soon
            || (chosen(DepartFlags::WAIT_MINIMUM_TIME) && waited < u16::from(self.ride.min_waiting_time) * WAIT_UNIT)
        {
            return false;
        }
        let overdue =
            chosen(DepartFlags::WAIT_MAXIMUM_TIME) && waited > u16::from(self.ride.max_waiting_time) * WAIT_UNIT;
        let wanted = if rules.load() == ANY_LOAD { 1 } else { ((u32::from(rules.load()) + 1) * seats).div_ceil(4) };
        let relieved = || {
            self.other_heads().any(|other| {
                matches!(other.status, Status::UNLOADING_PASSENGERS | Status::MOVING_TO_END_OF_STATION)
                    && other.station == self.head().station
                    && !other.object.is_none()
            })
        };
        overdue
            || !chosen(DepartFlags::WAIT_FOR_LOAD)
            || seated >= wanted.min(seats)
            || (rules.has(DepartFlags::LEAVE_WHEN_ANOTHER_ARRIVES) && relieved())
    }

    /// Moves every car's restraints towards `aim`, and tells whether all are there.
    fn move_restraints(&mut self, aim: u8) -> bool {
        let jams = match self.ride.pending_breakdown {
            Breakdown::RESTRAINTS_STUCK_CLOSED | Breakdown::DOORS_STUCK_CLOSED => aim == OPEN,
            Breakdown::RESTRAINTS_STUCK_OPEN | Breakdown::DOORS_STUCK_OPEN => aim != OPEN,
            _ => false,
        };
        let mut done = true;
        for &index in self.cars {
            let car = &mut self.on.vehicles[index];
            let position = &mut car.restraints_position;
            if *position != aim && jams && car.flags.has(VehicleFlags::CAR_BROKEN) {
                done = false;
                self.break_down();
                continue;
            }
            *position = if aim == OPEN {
                position.saturating_add(RESTRAINT_SPEED)
            } else {
                position.saturating_sub(RESTRAINT_SPEED)
            };
            done &= *position == aim;
        }
        done
    }

    pub fn await_signal(&mut self) {
        let stuck_restraints =
            (Breakdown::RESTRAINTS_STUCK_CLOSED..=Breakdown::DOORS_STUCK_OPEN).contains(&self.ride.pending_breakdown);
        let out_of_order = self.ride.flags.has(RideFlags::BROKEN_DOWN) && !stuck_restraints;
        let mut cleared = self.station().depart & GREEN != 0;
        if out_of_order || self.ride.status != RideStatus::OPEN {
            let at_the_platform = match super::wheel_seat(self.ride.mode, self.head()).map(usize::from) {
                Some(seat) => !self.head().seats[seat].guest.is_none(),
                None => self.vehicles().any(|car| car.guest_count != 0),
            };
            if at_the_platform && !self.station().exit.is_none() {
                return self.enter(Status::UNLOADING_PASSENGERS, OPENING);
            }
        }
        if self.info.has(RideTypeFlags::CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS) {
            cleared &= !self.has(VehicleFlags::WAITING_ON_ADJACENT_STATION);
        }
        if !cleared {
            return;
        }
        self.head_mut().laps = 0;
        if self.is_flat_ride() {
            self.start_programme();
        } else if self.node().is_some_and(|node| self.faces_cable(node)) {
            self.enter(Status::WAITING_FOR_CABLE_LIFT, 0);
        } else {
            self.enter(Status::DEPARTING, 0);
        }
    }

    pub fn unload(&mut self) {
        if self.head().sub_state == OPENING && self.move_restraints(OPEN) {
            self.head_mut().sub_state = 1;
        }
        let has_exit = !self.station().exit.is_none();
        let wheel_seat = super::wheel_seat(self.ride.mode, self.head()).map(usize::from);
        for &index in self.cars {
            let car = &mut self.on.vehicles[index];
            if car.restraints_position != OPEN || car.next_free_seat == 0 {
                continue;
            }
            if let Some(seat) = wheel_seat {
                for seat in &mut car.seats[seat..seat + 2] {
                    if let Some(guest) = std::mem::replace(&mut seat.guest, EntityId::NONE).get() {
                        car.next_free_seat = car.next_free_seat.saturating_sub(1);
                        self.on.effects.push(Effect::Unload(guest));
                    }
                }
            } else if has_exit {
                car.next_free_seat = 0;
                let riders = car.seats.iter().take(car.guest_count.into()).filter_map(|seat| seat.guest.get());
                self.on.effects.extend(riders.map(Effect::Unload));
            }
        }
        if self.head().sub_state == OPENING || self.vehicles().any(|car| car.guest_count != car.next_free_seat) {
            return;
        }
        if self.has(VehicleFlags::TESTING) && self.on_last_leg() {
            self.finish_test();
        }
        self.enter(Status::MOVING_TO_END_OF_STATION, 0);
    }
}
