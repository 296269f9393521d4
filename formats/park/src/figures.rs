//! The figures that the game works out from the rest of a park, and stores in its [`Business`](crate::Business).

use crate::{Cheat, Money, Ownership, Park, ParkFlags, PeepFlags, Ride};

/// Ticks after which litter counts against the rating: about five minutes.
const OLD_LITTER: u32 = 7680;

impl Park {
    /// The park rating as things stand, from 0 to 999.
    pub fn current_rating(&self) -> u16 {
        let base = if self.business.flags.has(ParkFlags::DIFFICULT_PARK_RATING) { -700 } else { -600 };
        let earned = base + self.guest_points() + self.ride_points() + self.tidiness_points();
        let rating = match self.cheats.is_on(Cheat::FORCED_PARK_RATING) {
            true => self.cheats.value(Cheat::FORCED_PARK_RATING).into(),
            false => earned - i64::from(self.business.casualty_penalty),
        };
        rating.clamp(0, 999) as u16
    }

    /// What the rides and the guests are worth.
    pub fn current_value(&self) -> Money {
        let worth = |ride: &Ride| {
            let customers: i64 = ride.customer_history.iter().copied().map(i64::from).sum();
            Some(ride.value.get()? * 10 * (customers + 4 * i64::from(ride.ride_type.info().guest_draw)))
        };
        self.rides.iter().filter_map(worth).sum::<Money>() + Money::pounds(7) * self.business.guests_in_park.into()
    }

    /// The tiles that the park owns or may build over.
    pub fn current_size(&self) -> u32 {
        let land = self.map.elements().filter_map(|(_, element)| element.as_surface());
        land.filter(|land| land.ownership().has(Ownership::OWNED | Ownership::CONSTRUCTION_RIGHTS)).count() as u32
    }

    /// Up to 153 for their number and 500 for their happiness, less 7 for each lost one after the first 25.
    fn guest_points(&self) -> i64 {
        let (count, mut happy, mut lost) = (i64::from(self.business.guests_in_park), 0, 0);
        for guest in self.entities.guests.iter().filter(|guest| !guest.outside_park) {
            happy += i64::from(guest.happiness > 128);
            lost += i64::from(guest.flags.has(PeepFlags::LEAVING_PARK) && guest.lost_countdown < 90);
        }
        count.min(2000) / 13 + 2 * (happy * 300).checked_div(count).unwrap_or(0).min(250) - 7 * (lost - 25).max(0)
    }

    /// Up to 200 for uptime, 100 for a good average of thrills, and 200 for their sum.
    fn ride_points(&self) -> i64 {
        let uptime: i64 = self.rides.iter().map(|ride| 100 - i64::from(ride.downtime)).sum();
        let rated = || self.rides.iter().map(|ride| ride.ratings).filter(|ratings| !ratings.is_none());
        let excitement: i64 = rated().map(|ratings| i64::from(ratings.excitement / 8)).sum();
        let intensity: i64 = rated().map(|ratings| i64::from(ratings.intensity / 8)).sum();
        let nearness = |sum: i64, ideal: i64| {
            sum.checked_div(rated().count() as i64).map_or(0, |mean| 50 - ((mean - ideal).abs() / 2).min(50))
        };
        2 * uptime.checked_div(self.rides.len() as i64).unwrap_or(0)
            + nearness(excitement, 46)
            + nearness(intensity, 65)
            + (excitement.min(1000) + intensity.min(1000)) / 10
    }

    /// Up to 600, less 4 for each piece of old litter.
    fn tidiness_points(&self) -> i64 {
        let ages = self.entities.litter.iter().map(|litter| self.general.ticks.wrapping_sub(litter.creation_tick));
        4 * (150 - ages.filter(|&age| age >= OLD_LITTER).count().min(150) as i64)
    }
}
