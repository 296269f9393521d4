//! Creating rides, and their settings.

use parkforge_park::*;
use parkforge_rides::{Mode, RideTypeFlags};
use parkforge_stream::{Record, Result, Text, bail, ensure};

use super::draft::{Draft, colours};
use crate::guest::default_price;
use crate::{economy, ride};

/// The most that the game lets anything cost.
pub(super) const HIGHEST_PRICE: Money = Money::pounds(999);

/// Creates a closed ride or stall, with no track yet.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct CreateRide {
    /// Its ride object.
    pub object: Text,
    /// The id to give it; by default the lowest free one.
    #[stream(default)]
    pub ride: Option<RideId>,
    /// Its name.
    #[stream(default)]
    pub name: Text,
}

impl CreateRide {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let (slot, object) = draft.object(&self.object, &[ObjectType::Ride])?;
        let Some(object) = object.json.properties.ride() else { return Ok(()) };
        let Some(ride_type) = object.types.iter().find_map(|name| RideType::by_name(name)) else {
            bail!("{} has no ride type that the game knows", self.object)
        };
        let (park, info) = (&draft.world.park, ride_type.info());
        let is_free = |id: &RideId| park.ride(*id).is_none() && self.ride.is_none_or(|wanted| wanted == *id);
        let Some(id) = (0..Ride::LIMIT as u16).map(RideId).find(is_free) else {
            bail!("that ride id is taken or over 999, or the park is full")
        };
        let mut ride = Ride::new(id, ride_type, slot);
        ride.name_number = 1 + park.rides.iter().filter(|other| other.ride_type == ride_type).count() as u16;
        (ride.name, ride.mode, ride.build_date) =
            (self.name.clone(), info.default_mode, park.general.date.months_elapsed as i32);
        (ride.proposed_train_count, ride.proposed_cars_per_train) = (32, object.max_cars_per_train);
        (ride.train_count, ride.cars_per_train, ride.max_trains) = (1, 1, 32);
        ride.depart_flags = DepartFlags(3) | DepartFlags::WAIT_MINIMUM_TIME;
        ride.operation_option = ((3 * u16::from(info.option[0]) + u16::from(info.option[1])) / 4) as u8;
        ride.lift_hill_speed = info.lift_speed[0];
        let [main, additional, supports] = info.colours.map(Colour);
        ride.track_colours = [TrackColours { main, additional, supports }; 4];
        let [body, trim, tertiary] =
            object.colour_presets().first().map_or([main; 3], |preset| preset.map(|colour| Colour(colour.0)));
        ride.vehicle_colours.fill(VehicleColours { body, trim, tertiary });
        let wares = |at: usize| object.sells.get(at).map(|item| default_price(ShopItem(item.0)));
        ride.prices = [0, 1].map(|at| wares(at).unwrap_or(Money(info.prices[at].into())));
        ride.station_object = match park.objects.iter().find(|row| row.0 == ObjectType::Station) {
            Some(first) => first.1,
            None => draft.object(&"rct2.station.plain".into(), &[ObjectType::Station])?.0,
        };
        draft.outcome.ride = Some(id);
        draft.then(move |world| world.park.rides.insert(world.park.rides.partition_point(|other| other.id < id), ride));
        Ok(())
    }
}

/// Changes a ride's settings. What is left out stays as it is.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct SetRide {
    /// The ride.
    pub ride: RideId,
    /// `open`, `closed` or `testing`.
    #[stream(default)]
    pub status: Text,
    /// Its name.
    #[stream(default)]
    pub name: Option<Text>,
    /// Of a ticket or the first item, and of the photo or second item, in tenths of a pound.
    #[stream(default)]
    pub prices: Vec<Money>,
    /// How it operates, such as `continuous_circuit_block_sectioned`.
    #[stream(default)]
    pub mode: Text,
    /// The mode's setting: a launch speed, laps, rotations or a time limit.
    #[stream(default)]
    pub option: Option<u8>,
    /// The most trains that it should have.
    #[stream(default)]
    pub trains: Option<u8>,
    /// The most cars that a train should have.
    #[stream(default)]
    pub cars: Option<u8>,
    /// Of its rails, their trim and its supports.
    #[stream(default)]
    pub track_colours: Vec<Colour>,
    /// Of its cars.
    #[stream(default)]
    pub car_colours: Vec<Colour>,
    /// Excitement, intensity and nausea in hundredths, until it is next rated.
    #[stream(default)]
    pub ratings: Option<[i16; 3]>,
}

impl SetRide {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let old = draft.ride(self.ride)?;
        let (mut ride, info) = (old.clone(), old.ride_type.info());
        ride.name = self.name.clone().unwrap_or(ride.name);
        ensure!(
            self.prices.len() <= 2 && self.prices.iter().all(|price| (Money::ZERO..=HIGHEST_PRICE).contains(price)),
            "give up to two prices from 0 to 9990"
        );
        ride.prices[..self.prices.len()].copy_from_slice(&self.prices);
        if !self.mode.is_empty() {
            let is_it =
                |mode: &Mode| mode.name().is_some_and(|name| name.as_bytes().eq_ignore_ascii_case(&self.mode.0));
            let Some(mode) = (0..64).map(Mode).find(is_it).filter(|&mode| info.modes.contains(mode)) else {
                bail!("a {} has no mode {}", info.name, self.mode)
            };
            ride.mode = mode;
        }
        if let Some(option) = self.option {
            ensure!(
                (info.option[0]..=info.option[1]).contains(&option),
                "its option runs from {} to {}",
                info.option[0],
                info.option[1]
            );
            ride.operation_option = option;
        }
        ensure!(self.trains != Some(0) && self.cars != Some(0), "a ride needs a train, and a train a car");
        ride.proposed_train_count = self.trains.unwrap_or(ride.proposed_train_count);
        ride.proposed_cars_per_train = self.cars.unwrap_or(ride.proposed_cars_per_train);
        if !self.track_colours.is_empty() {
            let [main, additional, supports] = colours(&self.track_colours)?;
            ride.track_colours[0] = TrackColours { main, additional, supports };
        }
        let paint = (!self.car_colours.is_empty()).then(|| colours(&self.car_colours)).transpose()?;
        paint
            .into_iter()
            .for_each(|[body, trim, tertiary]| ride.vehicle_colours.fill(VehicleColours { body, trim, tertiary }));
        ensure!(
            self.ratings.is_none_or(|ratings| ratings.iter().all(|&rating| rating >= 0)),
            "ratings cannot be negative"
        );
        ride.ratings = self.ratings.map_or(ride.ratings, |[excitement, intensity, nausea]| Ratings {
            excitement,
            intensity,
            nausea,
        });
        let runs_otherwise = !self.mode.is_empty() || self.option.or(self.trains).or(self.cars).is_some();
        let status = match self.status.to_string().to_lowercase().as_str() {
            "" => runs_otherwise.then_some(old.status),
            "open" => Some(RideStatus::OPEN),
            "closed" => Some(RideStatus::CLOSED),
            "testing" if !info.has(RideTypeFlags::NO_TEST_MODE | RideTypeFlags::IS_SHOP_OR_FACILITY) => {
                Some(RideStatus::TESTING)
            }
            other => bail!("a {} cannot have the status {other:?}", info.name),
        };
        if let Some(reason) = status.and_then(|status| ride::why_not(draft.world, &ride, status)) {
            bail!("ride {} cannot run: {reason}", ride.id);
        }
        draft.then(move |world| {
            let id = ride.id;
            world.park.ride_mut(id).into_iter().for_each(|old| *old = ride.clone());
            for (car, paint) in
                world.park.entities.vehicles.iter_mut().filter(|car| car.ride == id).zip(paint.into_iter().cycle())
            {
                [car.body_colour, car.trim_colour, car.tertiary_colour] = paint;
            }
            if runs_otherwise {
                ride::clear(world, id);
                ride::forget_test(world, id);
            }
            if let Some(status) = status {
                ride::set_status(world, id, status);
                economy::take_stock(world);
            }
        });
        Ok(())
    }
}
