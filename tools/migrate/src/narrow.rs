//! Values that older formats store in fewer bits.

use parkforge_park::*;

use crate::Account;

/// Cuts a value to `most`, and tells whether it had to.
fn cut<T: Ord + Copy>(value: &mut T, most: T) -> bool {
    let kept = most.min(*value);
    std::mem::replace(value, kept) != kept
}

fn cut_to_16_bits<'a>(values: impl IntoIterator<Item = &'a mut u32>) -> usize {
    values.into_iter().map(|value| usize::from(cut(value, u16::MAX.into()))).sum()
}

fn clamp(money: &mut Money, least: i64, most: i64) -> bool {
    let clamped = money.get().map_or(*money, |amount| Money(amount.0.clamp(least, most)));
    std::mem::replace(money, clamped) != clamped
}

fn clamp_16(money: &mut Money) -> bool {
    clamp(money, i16::MIN.into(), i16::MAX.into())
}

pub fn thoughts(park: &mut Park, _: &mut Account) {
    let thoughts = park.entities.guests.iter_mut().flat_map(|guest| &mut guest.thoughts);
    thoughts.filter(|thought| thought.subject >= 255).for_each(|thought| thought.subject = u16::MAX);
}

pub fn ride_histories(park: &mut Park, _: &mut Account) {
    for guest in &mut park.entities.guests {
        guest.history.rides.retain(|ride| ride.0 < 255);
        guest.history.ride_objects.retain(|object| object.0 < 128);
    }
}

pub fn car_ranges(park: &mut Park, account: &mut Account) {
    for ride in &mut park.rides {
        if cut(&mut ride.car_range.min, CarRange::PACKED_CARS) | cut(&mut ride.car_range.max, CarRange::PACKED_CARS) {
            account.note(format_args!("ride {} offers at most 15 cars a train", ride.id));
        }
    }
}

pub fn staff_counters(park: &mut Park, account: &mut Account) {
    let staff = park.entities.staff.iter_mut();
    let counters =
        staff.flat_map(|s| [&mut s.lawns_mown, &mut s.gardens_watered, &mut s.litter_swept, &mut s.bins_emptied]);
    account.note_count(cut_to_16_bits(counters), "counters of staff cut to 65,535");
}

pub fn park_size(park: &mut Park, _: &mut Account) {
    cut_to_16_bits([&mut park.business.size]);
}

pub fn total_ride_value(park: &mut Park, _: &mut Account) {
    park.business.total_ride_value = park.business.total_ride_value.get().unwrap_or_default();
    clamp_16(&mut park.business.total_ride_value);
}

pub fn favourites(park: &mut Park, account: &mut Account) {
    let counts = park.rides.iter_mut().map(|ride| &mut ride.favourite_of);
    account.note_count(cut_to_16_bits(counts), "counts of a ride's fans cut to 65,535");
}

pub fn money(park: &mut Park, account: &mut Account) {
    const CUT: &str = "cut to £3,276.70";
    let general = &mut park.general;
    for (what, amount) in [
        ("the cash of new guests", &mut general.guest_initial_cash),
        ("the price of land", &mut general.land_price),
        ("the price of construction rights", &mut general.construction_rights_price),
        ("the entrance fee", &mut park.business.entrance_fee),
    ] {
        if clamp_16(amount) {
            account.lose(what, CUT, None);
        }
    }
    for ride in &mut park.rides {
        for price in &mut ride.prices {
            *price = price.get().unwrap_or_default();
            if clamp_16(price) {
                account.lose("a ride's price", CUT, Some(User::Ride(ride.id)));
            }
        }
        clamp(&mut ride.value, 0, i64::from(u16::MAX) - 1);
        clamp_16(&mut ride.upkeep_cost);
    }
    let mut totals = 0;
    for g in &mut park.entities.guests {
        let paid = [
            &mut g.paid_to_enter,
            &mut g.paid_on_rides,
            &mut g.paid_on_food,
            &mut g.paid_on_drink,
            &mut g.paid_on_souvenirs,
        ];
        totals += paid.map(clamp_16).into_iter().filter(|&cut| cut).count();
        let cash = [&mut g.cash, &mut g.cash_spent].map(|cash| clamp(cash, -i64::from(i32::MAX), i32::MAX.into()));
        totals += cash.into_iter().filter(|&cut| cut).count();
    }
    account.note_count(totals, "sums of guests' money cut to the old limit");
}

pub fn ride_stats(park: &mut Park, account: &mut Account) {
    for Ride { id, stats, .. } in &mut park.rides {
        stats.features.special.0 &= !Features::PACKED_HELICES;
        if cut(&mut stats.features.helices, Features::PACKED_HELICES)
            | cut(&mut stats.drops.count, Drops::PACKED.count)
            | cut(&mut stats.drops.powered_lifts, Drops::PACKED.powered_lifts)
        {
            account.note(format_args!("the helices, drops or lifts measured on ride {id} are cut to the old limits"));
        }
    }
}
