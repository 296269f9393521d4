//! Vehicles off the track: hired boats and dodgems. They wander, and only their timing is the game's.

use parkforge_park::{RideFlags, Vehicle, VehicleStatus as Status, WorldXy};

use super::run::Run;
use crate::terrain::water_height;

/// The ticks that a boat stays out, and after which it is fetched back from wherever it is stuck.
const OUTING: u16 = 1920;
const LONGEST_OUTING: u16 = 3200;
/// One step for each eighth of a turn.
const HEADINGS: [[i32; 2]; 8] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/// Moves a step ahead if `is_free`; otherwise, and now and then anyway, turns.
fn wander(car: &mut Vehicle, luck: u32, is_free: impl Fn(WorldXy) -> bool) {
    let [x, y] = HEADINGS[usize::from(car.orientation / 4 % 8)];
    let ahead =
        |steps: i32| WorldXy::new(car.position.x.saturating_add(x * steps), car.position.y.saturating_add(y * steps));
    let free = is_free(ahead(10));
    if free {
        car.position = ahead(1).at(car.position.z);
    }
    if !free || luck.is_multiple_of(48) {
        car.orientation = car.orientation.wrapping_add(if free && luck & 64 == 0 { 28 } else { 4 }) & 28;
    }
}

impl Run<'_, '_> {
    pub fn cast_off(&mut self) {
        self.head_mut().lost_timeout = 0;
        self.enter(Status::TRAVELLING_BOAT, 0);
    }

    pub fn row(&mut self) {
        let network = self.on.network;
        let Some(start) = network.start(self.ride, self.head().station).or(network.first_start(self.ride)) else {
            return;
        };
        let landing = network.walk(start.id, false).last().unwrap_or(start);
        let (map, luck, tick) = (self.on.map, self.on.random.bits(), self.on.tick);
        let boat = self.head_mut();
        boat.lost_timeout = boat.lost_timeout.saturating_add(1);
        let (out, target) = (boat.lost_timeout, landing.tile().centre());
        let towards = [target.x.saturating_sub(boat.position.x), target.y.saturating_sub(boat.position.y)];
        if out >= LONGEST_OUTING || (out >= OUTING && towards.iter().all(|apart| apart.unsigned_abs() < 32)) {
            for &car in self.cars {
                self.put_on(car, landing, 0);
                self.on.vehicles[car].remaining_distance = 0;
                self.pose(car, landing);
            }
            self.head_mut().lost_timeout = 0;
            return self.enter(Status::TRAVELLING, 1);
        }
        if out >= OUTING && out.is_multiple_of(32) {
            boat.orientation =
                4 * HEADINGS.iter().position(|&step| step == towards.map(i32::signum)).unwrap_or(0) as u8;
        }
        if tick.is_multiple_of(3) {
            let level = water_height(map, boat.position.xy().tile());
            wander(boat, luck, |spot| level.is_some() && water_height(map, spot.tile()) == level);
        }
    }

    pub fn dodge(&mut self) {
        let (map, luck, ride, cut_out) = (self.on.map, self.on.random.bits(), self.ride.id, self.is_cut_out());
        let car = self.head_mut();
        car.sub_state = car.sub_state.wrapping_add(1);
        car.laps = car.laps.wrapping_add((car.sub_state == 0).into());
        if !cut_out {
            wander(car, luck, |spot| {
                map.tile(spot.tile()).iter().any(|one| one.as_track().is_some_and(|floor| floor.ride() == ride))
            });
        }
        if !self.ride.flags.has(RideFlags::PASS_STATION_NO_STOPPING) {
            self.stop_at_platform();
        }
    }
}
