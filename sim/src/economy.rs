//! What falls due by the calendar: wages, upkeep, interest, the ledger, and the park's rating and value.

use parkforge_park::*;
use parkforge_rides::RideTypeFlags;

use crate::{Event, World};

/// A month's wage, by [`StaffKind`].
const WAGES: [i64; 4] = [500, 800, 600, 550];
/// A month's research, by [`ResearchFunding`].
const RESEARCH: [i64; 4] = [0, 1000, 2000, 4000];
const WEEK: u16 = 0x4000;
const UNWELCOME_AWARDS: [AwardKind; 5] = [
    AwardKind::MOST_UNTIDY,
    AwardKind::WORST_VALUE,
    AwardKind::WORST_FOOD,
    AwardKind::MOST_DISAPPOINTING,
    AwardKind::MOST_CONFUSING_LAYOUT,
];

impl World {
    /// What the gate asks, which is nothing where the park charges for its rides.
    pub fn entrance_fee(&self) -> Money {
        let flags = self.park.business.flags;
        let may_charge = flags.has(ParkFlags::UNLOCK_ALL_PRICES) || !flags.has(ParkFlags::FREE_ENTRY);
        if self.uses_money() && may_charge { self.park.business.entrance_fee } else { Money::ZERO }
    }
}

pub(crate) fn update(world: &mut World) {
    if world.ticks().is_multiple_of(512) {
        take_stock(world);
    }
    if world.events.contains(&Event::NewDay) {
        let business = &mut world.park.business;
        business.casualty_penalty = business.casualty_penalty.saturating_sub(7).max(0);
        business.current_profit = std::mem::take(&mut business.current_expenditure) * 7;
        business.weekly_profit_sum += business.current_profit;
        business.weekly_profit_count = business.weekly_profit_count.saturating_add(1);
    }
    // The calendar moves by four a tick.
    let into_month = world.park.general.date.month_ticks & !3;
    if into_month.is_multiple_of(WEEK) {
        end_week(world);
    }
    if into_month.is_multiple_of(2 * WEEK) {
        pay_upkeep(world);
    }
    if into_month == 0 {
        let business = &mut world.park.business;
        business.expenditure.rotate_right(1);
        business.historical_profit += std::mem::take(&mut business.expenditure[0]).into_iter().sum();
        business.awards.retain_mut(|award| {
            award.months_left.checked_sub(1).map(|left| award.months_left = left).is_some() && award.months_left > 0
        });
    }
}

/// Works out the figures that decide how many guests come.
pub(crate) fn take_stock(world: &mut World) {
    let (rating, value, fee) = (world.park.current_rating(), world.park.current_value(), world.entrance_fee());
    let (business, flags) = (&world.park.business, world.park.business.flags);
    let charges_for_rides = world.charges_for_rides();
    let is_choosy = flags.has(ParkFlags::DIFFICULT_GUEST_GENERATION);
    let (mut worth, mut room, mut for_thrills) = (Money::ZERO, 0, 0);
    for ride in
        world.park.rides.iter().filter(|ride| {
            ride.status == RideStatus::OPEN && !ride.flags.has(RideFlags::BROKEN_DOWN | RideFlags::CRASHED)
        })
    {
        let info = ride.ride_type.info();
        let spare = ride.value.get().map(|value| value - if charges_for_rides { ride.prices[0] } else { Money::ZERO });
        worth += spare.unwrap_or_default().max(Money::ZERO) * 2;
        room += u32::from(info.guest_draw);
        let is_great = info.has(RideTypeFlags::HAS_DATA_LOGGING)
            && ride.stations[0].segment_length >= 600 << 16
            && ride.ratings.excitement >= 600;
        for_thrills += if is_great { 2 * u32::from(info.guest_draw) } else { 0 };
    }
    let room = if is_choosy { room.min(1000) + for_thrills } else { room }.min(65_535);
    let guests = business.guests_in_park.saturating_add(business.guests_heading_for_park);
    let deterrents = [guests > room, guests > room && is_choosy, guests > 52_000, fee > worth, fee / 2 > worth];
    let odds =
        (50 + (i32::from(rating) - 200).clamp(0, 650)) >> (2 * deterrents.iter().filter(|&&holds| holds).count());
    let odds = business
        .awards
        .iter()
        .take(4)
        .fold(odds, |odds, award| odds + odds / if UNWELCOME_AWARDS.contains(&award.kind) { -4 } else { 4 });
    let business = &mut world.park.business;
    (business.rating, business.value, business.company_value) = (rating, value, value - business.loan + business.cash);
    (business.total_ride_value, business.suggested_guest_maximum, business.guest_generation_probability) =
        (worth, room, odds);
}

fn record<T>(history: &mut [T], newest: T) {
    history.rotate_right(1);
    history[0] = newest;
}

fn end_week(world: &mut World) {
    let wages: i64 = world.park.entities.staff.iter().filter_map(|staff| WAGES.get(usize::from(staff.kind.0))).sum();
    world.spend(Money(wages / 4), Expenditure::WAGES);
    world.spend(
        Money(RESEARCH.get(usize::from(world.park.research.funding.0)).unwrap_or(&0) / 4),
        Expenditure::RESEARCH,
    );
    let Business { loan, interest_rate, flags, .. } = world.park.business;
    let interest =
        if flags.has(ParkFlags::RCT1_INTEREST) { loan / 2400 } else { loan * (5 * i64::from(interest_rate)) / 16_384 };
    world.spend(interest, Expenditure::INTEREST);
    let (size, is_endless) = (world.park.current_size(), world.cheat(Cheat::NEVERENDING_MARKETING));
    let business = &mut world.park.business;
    business
        .campaigns
        .iter_mut()
        .for_each(|campaign| campaign.weeks_left = campaign.weeks_left.saturating_sub((!is_endless).into()));
    business.campaigns.retain(|campaign| campaign.weeks_left > 0);
    let profit = std::mem::take(&mut business.weekly_profit_sum)
        / std::mem::take(&mut business.weekly_profit_count).max(1).into();
    record(&mut business.rating_history, business.rating);
    record(&mut business.guest_history, business.guests_in_park);
    record(&mut business.cash_history.0, business.cash - business.loan);
    record(&mut business.weekly_profit_history.0, profit);
    record(&mut business.value_history.0, business.value);
    (business.guests_last_week, business.size) = (business.guests_in_park, size);
}

fn pay_upkeep(world: &mut World) {
    let mut total = Money::ZERO;
    for ride in world.park.rides.iter_mut().filter(|ride| ride.status != RideStatus::CLOSED) {
        let upkeep = ride.upkeep_cost.get().unwrap_or_default();
        (ride.total_profit, total) = (ride.total_profit - upkeep, total + upkeep);
        // A crash is slowly forgotten.
        ride.last_crash.0 = ride.last_crash.0.saturating_sub(1);
    }
    world.spend(total, Expenditure::RIDE_RUNNING_COSTS);
}
