//! Research, and the scenario's objective.

use parkforge_park::*;
use parkforge_rides::Category;

use crate::{Event, World, ride};

/// How far research gets each 32 ticks, by [`ResearchFunding`].
const RESEARCH_RATES: [u16; 4] = [0, 160, 250, 400];

pub(crate) fn update(world: &mut World) {
    if world.ticks().is_multiple_of(32) {
        research(world);
    }
    let is_undecided = world.park.scenario.completed_company_value.get().is_none();
    if is_undecided
        && world.events.contains(&Event::NewDay)
        && let Some(won) = outcome(world)
    {
        world.park.scenario.completed_company_value =
            if won { world.park.business.company_value } else { Scenario::FAILED };
        world.events.push(Event::ObjectiveDecided { won });
    }
}

fn research(world: &mut World) {
    let uses_money = world.uses_money();
    let research = &mut world.park.research;
    let funding = if uses_money { research.funding } else { ResearchFunding::NORMAL };
    let is_step_done;
    (research.progress, is_step_done) = research.progress.overflowing_add(RESEARCH_RATES[usize::from(funding.0 & 3)]);
    if !is_step_done || research.stage == ResearchStage::FINISHED_ALL {
        return;
    }
    research.progress = 0;
    match research.stage {
        ResearchStage::DESIGNING => research.stage = ResearchStage::COMPLETING_DESIGN,
        ResearchStage::COMPLETING_DESIGN => {
            (research.last, research.stage) = (research.next.take(), ResearchStage::INITIAL);
            let Some(item) = research.last else { return };
            let name = world
                .objects
                .get(item.object_type(), item.object.index())
                .map_or("Something", |object| object.json.name());
            let text = format!("{name} is now available");
            world.announce(NewsKind::RESEARCH, item.object.0.into(), text);
        }
        _ if research.uninvented.is_empty() => {
            (research.stage, research.funding) = (ResearchStage::FINISHED_ALL, ResearchFunding::NONE)
        }
        _ => {
            let wanted =
                research.uninvented.iter().position(|item| research.priorities >> (item.category.0 & 7) & 1 != 0);
            let item = research.uninvented.remove(wanted.unwrap_or(0));
            // As in the game, it is listed as invented while it is designed.
            research.invented.push(item);
            (research.next, research.stage) = (Some(item), ResearchStage::DESIGNING);
        }
    }
}

/// Whether the scenario is won or lost today, if either.
fn outcome(world: &mut World) -> Option<bool> {
    let (park, date) = (&world.park, world.park.general.date);
    let (business, goal) = (&park.business, &park.scenario.objective);
    let is_due = date.months_elapsed >= parkforge_park::Date::MONTHS * u32::from(goal.year);
    let by_deadline = |is_met: bool| (is_due || (is_met && park.scenario.allow_early_completion)).then_some(is_met);
    let coasters = |least_excitement: i64, least_metres: u16| {
        let is_fine = |ride: &&Ride| {
            let is_coaster =
                ride.ride_type.info().category == Category::RollerCoaster && ride.status == RideStatus::OPEN;
            is_coaster
                && i64::from(ride.ratings.excitement) >= least_excitement
                && ride::total_length(ride) >> 16 >= least_metres.into()
        };
        park.rides.iter().filter(is_fine).map(|ride| ride.object).collect::<std::collections::BTreeSet<_>>().len()
    };
    let last_month = |columns: &[Expenditure]| {
        columns.iter().map(|column| business.expenditure[1][usize::from(column.0)]).sum::<Money>()
    };
    let enough_guests = business.guests_in_park >= goal.guests.into();
    let is_met = match goal.kind {
        ObjectiveKind::GUESTS_BY => return by_deadline(enough_guests && business.rating >= 600),
        ObjectiveKind::PARK_VALUE_BY => return by_deadline(business.value >= goal.currency),
        ObjectiveKind::GUESTS_AND_RATING => {
            let (is_low, is_met) =
                (business.rating < 700 && date.months_elapsed >= 1, enough_guests && business.rating >= 700);
            let days = &mut world.park.scenario.rating_warning_days;
            *days = if is_low { days.saturating_add(1) } else { 0 };
            return (is_met || *days >= 29).then_some(is_met);
        }
        ObjectiveKind::TEN_COASTERS => coasters(600, 0) >= 10,
        ObjectiveKind::TEN_COASTERS_LENGTH => coasters(700, goal.guests) >= 10,
        ObjectiveKind::FINISH_FIVE_COASTERS => {
            let is_finished = |ride: &&Ride| {
                ride.flags.has(RideFlags::INDESTRUCTIBLE_TRACK)
                    && ride.status != RideStatus::CLOSED
                    && i64::from(ride.ratings.excitement) >= goal.currency.0
            };
            park.rides.iter().filter(is_finished).count() >= 5
        }
        ObjectiveKind::MONTHLY_RIDE_INCOME => last_month(&[Expenditure::RIDE_TICKETS]) >= goal.currency,
        ObjectiveKind::REPAY_LOAN_AND_PARK_VALUE => business.loan <= Money::ZERO && business.value >= goal.currency,
        ObjectiveKind::MONTHLY_FOOD_INCOME => {
            last_month(&[
                Expenditure::SHOP_SALES,
                Expenditure::SHOP_STOCK,
                Expenditure::FOOD_SALES,
                Expenditure::FOOD_STOCK,
            ]) >= goal.currency
        }
        _ => false,
    };
    is_met.then_some(true)
}
