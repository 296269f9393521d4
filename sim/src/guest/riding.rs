//! From a ride's entrance to its exit: paying, taking a seat, and what the ride does to a guest.

use parkforge_park::{
    EntityId, Expenditure, Money, PeepFlags, PeepState, Ride, RideFlags, RideId, RideStage as Stage, RideStatus,
    ShopItem, Station, ThoughtKind, Vehicle, VehicleStatus, WorldXyz,
};
use parkforge_rides::{Mode, RideTypeFlags, Special};
use smallvec::SmallVec;

use super::Visit;
use super::choice::{BEARABLE_NAUSEA, count_vote, price};
use crate::World;
use crate::walking::Walker;

/// The steps that a go on a slide takes, and a maze for each of its tiles. The way through is not modelled.
const SLIDE_STEPS: u16 = 260;
const MAZE_STEPS: u16 = 45;

/// The indices of a train's cars.
fn cars(world: &World, head: EntityId) -> impl Iterator<Item = usize> {
    let next = |&index: &usize| world.index_of::<Vehicle>(world.park.entities.vehicles[index].next_on_train);
    std::iter::successors(world.index_of::<Vehicle>(head), next).take(u8::MAX.into())
}

/// The seat that the next guest would take. A Ferris wheel offers only the cabin at the platform.
fn free_seat(car: &Vehicle, mode: Mode) -> Option<u8> {
    match crate::ride::wheel_seat(mode, car) {
        Some(cabin) => (cabin..cabin + 2).find(|&seat| car.seats[usize::from(seat)].guest.is_none()),
        None => Some(car.next_free_seat).filter(|&seat| seat < (car.seat_count & 0x7F).min(32)),
    }
}

impl Visit<'_> {
    /// The train, the car's position in it and index, and the seat that the guest may take now.
    fn choose_seat(&mut self, index: usize) -> Option<(u8, u8, usize, u8)> {
        let (world, ride) = (&*self.world, &self.world.park.rides[index]);
        let vehicles = &world.park.entities.vehicles;
        let train = match ride.mode {
            Mode::DODGEMS | Mode::RACE if ride.flags.has(RideFlags::PASS_STATION_NO_STOPPING) => return None,
            Mode::DODGEMS | Mode::RACE => (0..ride.train_count).find(|&train| {
                let head = world.entity::<Vehicle>(ride.trains[train.into()]);
                head.is_some_and(|car| {
                    car.status == VehicleStatus::WAITING_FOR_PASSENGERS
                        && car.sub_state < 2
                        && free_seat(car, ride.mode).is_some()
                })
            })?,
            _ => Some(ride.stations[self.guest.current_station.index()].train_at_station)
                .filter(|&train| train != Station::NO_TRAIN)?,
        };
        let seats = (0..=u8::MAX).zip(cars(world, ride.trains[train.into()]));
        let seats =
            seats.filter_map(|(position, car)| Some((train, position, car, free_seat(&vehicles[car], ride.mode)?)));
        let seats: SmallVec<[_; 32]> = seats.take(32).collect();
        self.world.random.pick(&seats)
    }

    pub fn wait_at_front(&mut self) {
        let Some(index) = self.world.park.ride_index(self.guest.current_ride) else { return self.find_feet() };
        let ride = &self.world.park.rides[index];
        let (price, entrance) = (price(self.world, ride), ride.stations[self.guest.current_station.index()].entrance);
        if ride.status != RideStatus::OPEN || entrance.is_none() || (price > Money::ZERO && price > self.guest.cash) {
            self.leave_queue();
            return self.find_feet();
        }
        if !ride.is_running() || ride.vehicle_change_timeout != 0 {
            return;
        }
        let info = ride.ride_type.info();
        let (stage, seat) = match info.special {
            Special::Maze | Special::SpiralSlide if ride.riders >= ride.operation_option.into() => return,
            Special::Maze => (Stage::MAZE_PATHFINDING, None),
            Special::SpiralSlide => (Stage::APPROACH_SPIRAL_SLIDE, None),
            _ => match self.choose_seat(index) {
                None => return,
                seat => (Stage::APPROACH_VEHICLE, seat),
            },
        };
        self.leave_queue();
        self.pay(price, Expenditure::RIDE_TICKETS);
        self.guest.paid_on_rides += price;
        let ride = &mut self.world.park.rides[index];
        (ride.riders, ride.current_customers) =
            (ride.riders.saturating_add(1), ride.current_customers.saturating_add(1));
        ride.total_profit += price;
        self.guest.time_on_ride = 0;
        self.guest.head_for(entrance.xy().step(entrance.direction).centre(), 2);
        self.guest.car_and_seat = 0;
        if let Some((train, position, car, seat)) = seat {
            let car = &mut self.world.park.entities.vehicles[car];
            car.seats[usize::from(seat)] =
                parkforge_park::Seat { guest: self.guest.id, shirt_colour: self.guest.shirt_colour };
            car.next_free_seat = car.next_free_seat.saturating_add(1);
            self.guest.current_train = train;
            self.guest.set_seat(position, seat);
            car.position.get().into_iter().for_each(|position| self.guest.head_for(position.xy(), 8));
        }
        self.enter(PeepState::ENTERING_RIDE, stage);
    }

    /// Walks within a ride, where there are no paths. Tells whether the guest has arrived.
    pub fn walk_inside(&mut self) -> bool {
        let spot = self.guest.next_spot().filter(|_| !self.guest.position.is_none());
        spot.map(|spot| self.guest.position = spot.at(self.guest.position.z)).is_none()
    }

    fn own_car(&mut self) -> Option<&mut Vehicle> {
        let train = self.guest.current_train;
        let head = self.ride()?.trains[train.into()];
        let index = cars(self.world, head).nth(self.guest.car().into())?;
        Some(&mut self.world.park.entities.vehicles[index])
    }

    pub fn go_in(&mut self) {
        match Stage(self.guest.sub_state) {
            Stage::APPROACH_SHOP | Stage::INTERACT_SHOP | Stage::LEAVE_SHOP => self.use_facility(),
            Stage::MAZE_PATHFINDING
            | Stage::APPROACH_SPIRAL_SLIDE
            | Stage::ON_SPIRAL_SLIDE
            | Stage::LEAVE_SPIRAL_SLIDE => {
                let steps = self.ride().map_or(0, |ride| match ride.mode {
                    Mode::MAZE => MAZE_STEPS * ride.slide_guest.0.min(100),
                    Mode::UNLIMITED_RIDES_PER_ADMISSION => 4 * SLIDE_STEPS,
                    _ => SLIDE_STEPS,
                });
                if self.guest.sub_state != Stage::ON_SPIRAL_SLIDE.0 {
                    self.walk_inside();
                }
                self.guest.car_and_seat = self.guest.car_and_seat.saturating_add(1);
                if self.guest.car_and_seat >= steps {
                    self.feel_ride();
                    self.make_for_exit(None);
                }
            }
            _ if !self.walk_inside() => {}
            _ => {
                let mass = self.guest.mass;
                let Some(car) = self.own_car() else { return self.make_for_exit(None) };
                (car.guest_count, car.mass) = (car.guest_count.saturating_add(1), car.mass.saturating_add(mass.into()));
                self.guest.position = WorldXyz::NONE;
                self.enter(PeepState::ON_RIDE, Stage::ON_RIDE);
                self.feel_ride();
            }
        }
    }

    fn make_for_exit(&mut self, from: Option<WorldXyz>) {
        let own = self.station().and_then(|station| station.exit.get());
        let Some(exit) = own.or_else(|| self.ride()?.built_stations().find_map(|(_, station)| station.exit.get()))
        else {
            return self.step_out();
        };
        let inside = exit.xy().step(exit.direction).centre();
        let start = from.and_then(WorldXyz::get).map_or(inside, WorldXyz::xy);
        (self.guest.position, self.guest.direction) = (start.at(exit.z * 8), exit.direction.reversed());
        self.guest.head_for(exit.xy().centre(), 2);
        self.enter(PeepState::LEAVING_RIDE, Stage::APPROACH_EXIT);
    }

    pub fn come_out(&mut self) {
        match Stage(self.guest.sub_state) {
            Stage::LEAVE_VEHICLE => {
                let mass = self.guest.mass;
                let left = self.own_car().map(|car| {
                    (car.guest_count, car.mass) =
                        (car.guest_count.saturating_sub(1), car.mass.saturating_sub(mass.into()));
                    car.position
                });
                let head = self
                    .world
                    .park
                    .ride(self.guest.current_ride)
                    .map(|ride| ride.trains[self.guest.current_train.into()]);
                let station = head.and_then(|head| self.world.entity::<Vehicle>(head)).map(|head| head.station);
                self.guest.current_station = station.unwrap_or(self.guest.current_station);
                self.make_for_exit(left);
            }
            _ if !self.walk_inside() => {}
            Stage::IN_EXIT | Stage::LEAVE_EXIT => self.step_out(),
            _ => match self.station().and_then(|station| station.exit.get()) {
                Some(exit) => {
                    let (middle, out) = (exit.xy().centre(), exit.direction.reversed());
                    (self.guest.position.z, self.guest.direction) = (exit.z * 8, out);
                    self.guest
                        .head_for(middle + parkforge_park::WorldXy::new(22 * out.delta().x, 22 * out.delta().y), 2);
                    self.guest.sub_state = Stage::IN_EXIT.0;
                }
                None => self.step_out(),
            },
        }
    }

    /// The ride is over.
    fn step_out(&mut self) {
        let guest = &mut *self.guest;
        (guest.happiness, guest.nausea) = (guest.happiness_target, guest.nausea_target);
        self.find_feet();
        let (id, luck) = (self.guest.current_ride, self.world.random.below(256));
        let Some(ride) = self.world.park.ride_mut(id) else { return };
        (ride.riders, ride.total_customers) = (ride.riders.saturating_sub(1), ride.total_customers.wrapping_add(1));
        let (guest, info) = (&*self.guest, ride.ride_type.info());
        let is_fit = guest.happiness >= 180
            && guest.energy >= 100
            && guest.nausea <= 160
            && guest.hunger >= 30
            && guest.thirst >= 20
            && guest.toilet <= 170;
        let is_tempted = info.has(RideTypeFlags::GUESTS_WILL_RIDE_AGAIN)
            && !ride.ratings.is_none()
            && ride.ratings.intensity <= 1000;
        let photo = ride.flags.has(RideFlags::ON_RIDE_PHOTO).then_some(ShopItem(info.photo_item));
        if is_fit && is_tempted && (luck > 128 || (luck <= 64 && guest.ride_count <= 7)) && !self.is_leaving() {
            self.head_for_ride(id);
        }
        if self.guest.happiness >= 215 && self.guest.nausea <= 120 {
            self.think(ThoughtKind::WAS_GREAT, id);
        }
        photo.into_iter().for_each(|photo| _ = self.consider(photo, 1));
    }

    /// Mood and stomach, by how well the ride suits the guest.
    fn feel_ride(&mut self) {
        let Some(index) = self.world.park.ride_index(self.guest.current_ride) else { return };
        let satisfaction = self.satisfaction(&self.world.park.rides[index]);
        let (guest, ride) = (&mut *self.guest, &mut self.world.park.rides[index]);
        count_vote(
            &mut ride.satisfaction,
            [0, 20, 40].into_iter().filter(|&bound| satisfaction >= bound).count() as u8,
            20,
            2,
        );
        guest.happiness_target = (i32::from(guest.happiness_target) + satisfaction).clamp(0, 255) as u8;
        let queasiness =
            (256 - i32::from(guest.happiness_target)).clamp(64, 200) * i32::from(ride.ratings.nausea.max(0)) / 512;
        let gain = (queasiness * i32::from(guest.hunger.max(128)) / 64) >> (guest.nausea_tolerance.0 & 3);
        guest.nausea_target = (i32::from(guest.nausea_target) + gain).min(255) as u8;
        guest.ride_count = guest.ride_count.saturating_add(1);
        guest.previous_ride = RideId::NONE;
        if !guest.history.rides.contains(&ride.id) {
            guest.history.rides.push(ride.id);
        }
    }

    fn satisfaction(&self, ride: &Ride) -> i32 {
        let guest = &*self.guest;
        let (price, value) = (price(self.world, ride), ride.value.get().unwrap_or(ride.prices[0]));
        let value = if guest.flags.has(PeepFlags::HAS_PAID_FOR_PARK_ENTRY) { value / 4 } else { value };
        let of_price = if !self.world.uses_money() {
            -30
        } else if price <= value {
            -5
        } else {
            -30
        };
        // How many widenings of the guest's range it takes to hold a rating.
        let misfit = |rating: i16, least: i32, most: i32| {
            let holds = |&step: &i32| {
                (least - 2 * step * i32::from(guest.happiness)..=most + step * i32::from(guest.happiness))
                    .contains(&rating.into())
            };
            (0..3).find(holds).unwrap_or(3) as usize
        };
        let intensity = misfit(
            ride.ratings.intensity,
            100 * i32::from(guest.intensity.least()),
            100 * i32::from(guest.intensity.most()),
        );
        let nausea = misfit(ride.ratings.nausea, 0, BEARABLE_NAUSEA[usize::from(guest.nausea_tolerance.0 & 3)]);
        let of_thrill =
            [[70, 50, 35, -35], [50, 35, 20, -50], [35, 20, 10, -60], [-35, -50, -60, -60]][intensity][nausea];
        let of_wait = match guest.history.time_in_queue {
            ..=750 => 10,
            4500.. => -35,
            2250.. => -10,
            _ => 0,
        };
        of_price
            + if ride.ratings.is_none() { 70 } else { of_thrill }
            + of_wait
            + 10 * i32::from(guest.history.rides.contains(&ride.id))
            + 10
    }
}
