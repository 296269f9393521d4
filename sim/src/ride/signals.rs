//! When a station lets its train go.

use parkforge_park::{
    DepartFlags, Ride, RideFlags, RideId, RideStatus, StationId, Vehicle, VehicleFlags, VehicleStatus as Status,
};
use parkforge_rides::Mode;
use smallvec::SmallVec;

use super::fleet::Fleet;
use super::network::Network;
use super::run::Railway;

/// The bit of a station's `depart` that lets a train leave. The others count down the interval between trains.
pub(super) const GREEN: u8 = 0x80;

impl Railway<'_> {
    pub fn set_signals(&mut self, ride: &mut Ride) {
        let stopped = ride.flags.has(RideFlags::BROKEN_DOWN | RideFlags::CRASHED);
        let closed = ride.status == RideStatus::CLOSED;
        let idle = closed && ride.riders == 0;
        let together =
            matches!(ride.mode, Mode::RACE | Mode::DODGEMS).then(|| !stopped && !closed && self.run_session(ride));
        let built: SmallVec<[StationId; 8]> = ride.built_stations().map(|(id, _)| id).collect();
        for id in built {
            let mut interval = ride.stations[id.index()].depart & !GREEN;
            let green = if let Some(green) = together {
                green
            } else if ride.mode.is_block_sectioned() {
                !idle && self.network.start(ride, id).is_none_or(|end| !self.locks[end.id.index()])
            } else {
                let green = interval == 0 && !stopped && !idle;
                let period = if stopped || idle { 8 } else { 32 };
                // The longest interval stands for "never".
                if interval != !GREEN && self.tick.is_multiple_of(period) {
                    interval = interval.saturating_sub(1);
                }
                green
            };
            ride.stations[id.index()].depart = interval | if green { GREEN } else { 0 };
        }
    }

    /// Starts a race or a bout of dodgems once every car is ready, ends it when one has had enough, and tells whether
    /// it is on.
    fn run_session(&mut self, ride: &mut Ride) -> bool {
        let trains = self.fleet.of_ride(ride.id);
        let mut cars = trains.iter().map(|train| &self.vehicles[train.head]);
        let race = ride.mode == Mode::RACE;
        let on = if ride.flags.has(RideFlags::PASS_STATION_NO_STOPPING) {
            // Dodgems count a lap every 256 ticks, and their time limit is in 32s.
            let laps = if race { ride.operation_option } else { ride.operation_option / 8 };
            let first = cars.find(|car| car.laps >= laps && !(race && car.status == Status::WAITING_TO_DEPART));
            if let Some(winner) = first.filter(|car| race && car.guest_count != 0) {
                ride.race_winner = winner.seats[0].guest;
            }
            first.is_none()
        } else {
            let ready = cars.all(|car| matches!(car.status, Status::WAITING_TO_DEPART | Status::DEPARTING));
            if ready {
                self.each_train(ride, |run| {
                    let (top_speed, luck) = (run.model.powered_max_speed, (run.on.random.bits() & 15) as i8 - 8);
                    let car = run.head_mut();
                    car.laps = 0;
                    if race {
                        car.powered_speed = top_speed.saturating_add_signed(luck).max(1);
                    }
                });
            }
            ready
        };
        ride.flags.set(RideFlags::PASS_STATION_NO_STOPPING, on);
        on
    }
}

/// Lets trains go that wait for those in the stations beside theirs, once all of them are ready.
pub(super) fn release_synchronised(rides: &[Ride], vehicles: &mut [Vehicle], fleet: &Fleet, network: &Network) {
    let is_waiting = |car: &Vehicle| {
        car.status == Status::WAITING_TO_DEPART && car.flags.has(VehicleFlags::WAITING_ON_ADJACENT_STATION)
    };
    for train in &fleet.trains {
        let head = &vehicles[train.head];
        let Some(ride) = is_waiting(head).then(|| find(rides, train.ride)).flatten() else { continue };
        if ride.stations[head.station.index()].depart & GREEN == 0 {
            continue;
        }
        let mut group = SmallVec::<[usize; 16]>::from_slice(&[train.head]);
        let mut all_ready = true;
        for (other, station) in partners(rides, network, ride, head.station) {
            let heads = fleet.of_ride(other.id).iter().map(|train| train.head);
            let green = other.stations[station.index()].depart & GREEN != 0;
            let ready =
                heads.clone().find(|&car| green && is_waiting(&vehicles[car]) && vehicles[car].station == station);
            group.extend(ready);
            let running = other.status != RideStatus::CLOSED && !other.flags.has(RideFlags::BROKEN_DOWN);
            // A ride's own other station is worth waiting for only while a train is there or on its way.
            let expected = other.id != ride.id
                || heads.map(|car| &vehicles[car]).any(|car| match car.status {
                    Status::DEPARTING | Status::TRAVELLING | Status::ARRIVING => car.velocity != 0,
                    status => car.station == station && status != Status::WAITING_TO_DEPART,
                });
            all_ready &= ready.is_some() || !running || !expected;
        }
        for car in group.into_iter().filter(|_| all_ready) {
            vehicles[car].flags.remove(VehicleFlags::WAITING_ON_ADJACENT_STATION);
        }
    }
}

fn find(rides: &[Ride], id: RideId) -> Option<&Ride> {
    rides.binary_search_by_key(&id, |ride| ride.id).ok().map(|index| &rides[index])
}

/// The stations in a row with this one whose rides keep in step too.
pub(super) fn partners<'a>(
    rides: &'a [Ride],
    network: &Network,
    ride: &Ride,
    station: StationId,
) -> SmallVec<[(&'a Ride, StationId); 4]> {
    /// The row ends after this many tiles without such a station.
    const WIDEST_GAP: u8 = 6;
    const MOST: usize = 15;
    let mut found = SmallVec::new();
    let in_step = |ride: &&Ride| ride.depart_flags.has(DepartFlags::SYNCHRONISE_WITH_ADJACENT);
    let Some(start) = network.start(ride, station).filter(|_| in_step(&ride)) else { return found };
    for side in [1, 3] {
        let [dx, dy] = parkforge_rides::rotate([-32, 0], start.placed.direction + side);
        let ([mut x, mut y, z], mut gap) = (start.placed.origin, 0);
        while gap < WIDEST_GAP && found.len() < MOST {
            (x, y, gap) = (x + dx, y + dy, gap + 1);
            let platform =
                network.on_tile(x, y).find(|node| node.kind().is_station() && (node.placed.origin[2] - z).abs() <= 16);
            if let Some(partner) =
                platform.and_then(|node| Some((find(rides, node.ride).filter(in_step)?, node.station)))
            {
                found.push(partner);
                gap = 0;
            }
        }
    }
    found
}
