//! The colours that arrive with format 25.

use parkforge_park::{Colour as C, *};

use crate::Account;

/// For each of them, the nearest of RCT2's.
#[rustfmt::skip]
const NEAREST: [C; 24] = [
    C::DARK_OLIVE_GREEN, C::OLIVE_GREEN, C::LIGHT_BROWN, C::BORDEAUX_RED, C::SALMON_PINK, C::DARK_GREEN, C::MOSS_GREEN,
    C::SATURATED_GREEN, C::DARK_GREEN, C::BRIGHT_GREEN, C::SATURATED_BROWN, C::SALMON_PINK, C::LIGHT_PURPLE,
    C::DARK_WATER, C::LIGHT_WATER, C::DARK_PURPLE, C::BRIGHT_PURPLE, C::LIGHT_ORANGE, C::DARK_WATER, C::LIGHT_PINK,
    C::DARK_BROWN, C::LIGHT_BROWN, C::BLACK, C::BLACK,
];

pub fn to_original(park: &mut Park, account: &mut Account) {
    let nearest = |colour: C| NEAREST.get(usize::from(colour.0.checked_sub(C::ARMY_GREEN.0)?)).copied();
    let name = |colour: C| colour.name().unwrap_or_default().to_lowercase();
    let mut old = |colour: C, place: Option<User>| {
        nearest(colour).map_or(colour, |instead| {
            account.lose(format_args!("the colour {}", name(colour)), name(instead), place);
            instead
        })
    };
    macro_rules! three {
        ($thing:ident, $tile:ident) => {{
            let mut old = |colour| old(colour, Some($tile.into()));
            $thing.set_primary(old($thing.primary()));
            $thing.set_secondary(old($thing.secondary()));
            $thing.set_tertiary(old($thing.tertiary()));
        }};
    }
    park.map.for_each_mut(|tile, element| {
        if let Some(scenery) = element.as_small_scenery_mut() {
            three!(scenery, tile);
        } else if let Some(scenery) = element.as_large_scenery_mut() {
            three!(scenery, tile);
        } else if let Some(wall) = element.as_wall_mut() {
            three!(wall, tile);
        }
    });
    // Old parks have stray values in the colours of signs, and of trains that a ride does not have.
    for banner in park.banners.iter_mut().filter(|banner| !banner.is_sign()) {
        banner.colour = old(banner.colour, Some(banner.tile.into()));
    }
    for ride in &mut park.rides {
        let track = ride.track_colours.iter_mut().flat_map(|c| [&mut c.main, &mut c.additional, &mut c.supports]);
        let in_use = match ride.vehicle_colouring {
            VehicleColouring::PER_TRAIN => ride.train_count,
            VehicleColouring::PER_CAR => ride.cars_per_train,
            _ => 1,
        };
        let cars = ride
            .vehicle_colours
            .values_mut()
            .take(in_use.into())
            .flat_map(|c| [&mut c.body, &mut c.trim, &mut c.tertiary]);
        track.chain(cars).for_each(|colour| *colour = old(*colour, Some(User::Ride(ride.id))));
    }
    for car in &mut park.entities.vehicles {
        for colour in [&mut car.body_colour, &mut car.trim_colour, &mut car.tertiary_colour] {
            *colour = old(*colour, Some(User::Ride(car.ride)));
        }
    }
    let business = &mut park.business;
    for colour in [&mut business.handyman_colour, &mut business.mechanic_colour, &mut business.security_colour] {
        *colour = old(*colour, None);
    }
    // Nobody chose what guests wear, so that is no loss.
    let quietly = |colour: &mut C| *colour = nearest(*colour).unwrap_or(*colour);
    let all = &mut park.entities;
    all.peeps_mut().flat_map(|peep| [&mut peep.shirt_colour, &mut peep.trousers_colour]).for_each(quietly);
    all.guests
        .iter_mut()
        .flat_map(|g| [&mut g.balloon_colour, &mut g.umbrella_colour, &mut g.hat_colour])
        .for_each(quietly);
    let seats = all.vehicles.iter_mut().flat_map(|car| car.seats.iter_mut().take(car.guest_count.into()));
    seats.map(|seat| &mut seat.shirt_colour).for_each(quietly);
    all.balloons.iter_mut().map(|balloon| &mut balloon.colour).for_each(quietly);
}
