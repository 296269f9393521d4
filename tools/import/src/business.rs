//! Money, figures and their histories.

use parkforge_park::*;
use parkforge_stream::Array;
use parkforge_sv6 as sv6;

use crate::peeps::items;
use crate::widen::{Widen, amount};

/// A week of either history from before the start.
const NO_HISTORY: u8 = u8::MAX;
const RATING_UNIT: u16 = 4;
const GUEST_UNIT: u32 = 20;
const CAMPAIGN_KINDS: u8 = 6;
const CAMPAIGN_RUNNING: u8 = 1 << 7;
const CAMPAIGN_FIRST_WEEK: u8 = 1 << 6;

/// All but the park's name.
pub fn import(save: &sv6::Save) -> Business {
    let old = &save.state;
    let mut flags = ParkFlags(old.park_flags.into());
    // The scenario editor runs without money, so it keeps the player's setting in another bit.
    if save.contents.header.is_scenario() {
        flags.set(ParkFlags::NO_MONEY, flags.has(ParkFlags::NO_MONEY_SCENARIO));
    }
    flags.remove(ParkFlags::NO_MONEY_SCENARIO);
    let awards = old.awards.iter().filter(|award| award.months_left != 0);
    let history = |weeks: &Array<sv6::Money32, 128>| Array(weeks.map(Widen::wide));
    Business {
        cash: old.cash.wide(),
        loan: old.loan.wide(),
        max_loan: old.max_loan.wide(),
        interest_rate: old.interest_rate,
        flags,
        entrance_fee: amount(old.entrance_fee.0),
        handyman_colour: Colour(old.handyman_colour),
        mechanic_colour: Colour(old.mechanic_colour),
        security_colour: Colour(old.security_colour),
        same_price_items: items(old.same_price_items, old.same_price_extra_items),
        expenditure: old.expenditure.map(|month| month.map(Widen::wide)),
        historical_profit: old.historical_profit.wide(),
        campaigns: (0..CAMPAIGN_KINDS).filter_map(|kind| campaign(old, CampaignKind(kind))).collect(),
        awards: awards.map(|award| Award { months_left: award.months_left, kind: AwardKind(award.kind) }).collect(),
        value: old.park_value.wide(),
        company_value: old.company_value.wide(),
        size: old.park_size.into(),
        guests_in_park: old.guests_in_park.into(),
        guests_heading_for_park: old.guests_heading_for_park.into(),
        rating: old.rating,
        casualty_penalty: old.casualty_penalty.cast_signed(),
        current_expenditure: old.current_expenditure.wide(),
        current_profit: old.current_profit.wide(),
        weekly_profit_sum: old.weekly_profit_sum.wide(),
        weekly_profit_count: old.weekly_profit_days,
        total_admissions: old.admissions.into(),
        admissions_income: old.admission_income.wide(),
        total_ride_value: amount(old.total_ride_value),
        guests_last_week: old.guests_last_week.into(),
        guest_change: old.guest_change_modifier,
        guest_generation_probability: old.guest_generation_probability.into(),
        suggested_guest_maximum: old.suggested_max_guests.into(),
        warning_throttles: old.warning_throttles,
        rating_history: old.rating_history.map(|week| match week {
            NO_HISTORY => NO_RATING,
            _ => u16::from(week) * RATING_UNIT,
        }),
        guest_history: old.guest_history.map(|week| match week {
            NO_HISTORY => NO_GUEST_COUNT,
            _ => u32::from(week) * GUEST_UNIT,
        }),
        cash_history: history(&old.cash_history),
        weekly_profit_history: history(&old.profit_history),
        value_history: history(&old.value_history),
        ..Business::default()
    }
}

fn campaign(old: &sv6::State, kind: CampaignKind) -> Option<Campaign> {
    let (weeks, subject) = (old.campaign_weeks[usize::from(kind.0)], old.campaign_subjects[usize::from(kind.0)]);
    (weeks & CAMPAIGN_RUNNING != 0).then(|| Campaign {
        kind,
        weeks_left: weeks & !(CAMPAIGN_RUNNING | CAMPAIGN_FIRST_WEEK),
        flags: if weeks & CAMPAIGN_FIRST_WEEK != 0 { CampaignFlags::FIRST_WEEK } else { CampaignFlags::default() },
        subject: match kind {
            CampaignKind::RIDE_FREE | CampaignKind::RIDE => sv6::RideIndex(subject).wide().0,
            CampaignKind::FOOD_OR_DRINK_FREE => subject.into(),
            _ => 0,
        },
    })
}
