//! A scenario's park as it is on the first day.
//!
//! The editor leaves figures behind that mean nothing. The game sets them right when it starts a scenario, but not when
//! it opens the same .park as a saved game.

use parkforge_park::*;
use parkforge_rides::Category;

use crate::facts::Facts;
use crate::research::same_invention;

pub fn reset(park: &mut Park, facts: &Facts, initial_cash: Money) {
    restart_research(&mut park.research, facts);
    park.news = News::default();
    park.entities.ducks.clear();
    let months = std::mem::take(&mut park.general.date).months_elapsed as i32;
    park.rides.iter_mut().for_each(|ride| ride.build_date -= months);
    for staff in &mut park.entities.staff {
        (staff.hire_date, staff.lawns_mown, staff.gardens_watered, staff.litter_swept, staff.bins_emptied) =
            (0, 0, 0, 0, 0);
    }
    park.view.last_station_object = Slot(0);
    park.scenario.completed_company_value = Money::UNDEFINED;
    park.scenario.completed_by = Default::default();

    let (rating, value, size) = (park.current_rating(), park.current_value(), park.current_size());
    let old = std::mem::take(&mut park.business);
    park.business = Business {
        cash: initial_cash,
        historical_profit: initial_cash - old.loan,
        rating,
        value,
        company_value: value - old.loan + initial_cash,
        size,
        expenditure: Default::default(),
        campaigns: Vec::new(),
        awards: Vec::new(),
        casualty_penalty: 0,
        current_expenditure: Money::ZERO,
        current_profit: Money::ZERO,
        weekly_profit_sum: Money::ZERO,
        weekly_profit_count: 0,
        total_admissions: 0,
        admissions_income: Money::ZERO,
        ..old.without_history()
    };
    let business = &mut park.business;
    business.flags.remove(ParkFlags::SCENARIO_COMPLETE_NAME_INPUT);
    business.flags.insert(ParkFlags::SPRITES_INITIALISED);
    if business.flags.has(ParkFlags::NO_MONEY) {
        business.flags.insert(ParkFlags::OPEN);
        business.entrance_fee = Money::ZERO;
    }
}

/// RCT2 invents all the vehicles of a ride type at once and lists only one of them; OpenRCT2 wants each listed.
fn restart_research(research: &mut Research, facts: &Facts) {
    (research.last, research.stage, research.progress) = (None, ResearchStage::INITIAL, 0);
    let is_awaited = |slot: &usize| research.uninvented.iter().any(|item| item.object.index() == *slot);
    let types_of = |slot| {
        let names = facts.ride_object(slot).into_iter().flat_map(|ride| &ride.types);
        (Slot(slot as u16), names.filter_map(|name| RideType::by_name(name)).collect::<Vec<_>>())
    };
    let objects: Vec<_> = (0..facts.ride_slots()).filter(|slot| !is_awaited(slot)).map(types_of).collect();
    let rides = research.invented.iter().filter(|item| item.kind == ResearchKind::RIDE);
    for invented in rides.map(|item| RideType(item.ride_type.into())).collect::<Vec<_>>() {
        for (object, types) in objects.iter().filter(|(_, types)| types.contains(&invented)) {
            for item in types.iter().map(|&ride_type| invention(*object, ride_type)) {
                if !research.invented.iter().any(|listed| same_invention(listed, &item)) {
                    research.invented.push(item);
                }
            }
        }
    }
}

fn invention(object: Slot, ride_type: RideType) -> ResearchItem {
    let category = match ride_type.info().category {
        Category::Transport | Category::None => ResearchCategory::TRANSPORT,
        Category::Gentle => ResearchCategory::GENTLE,
        Category::RollerCoaster => ResearchCategory::ROLLER_COASTER,
        Category::Thrill => ResearchCategory::THRILL,
        Category::Water => ResearchCategory::WATER,
        Category::Shop => ResearchCategory::SHOP,
    };
    ResearchItem { kind: ResearchKind::RIDE, ride_type: ride_type.0 as u8, object, category, flags: Default::default() }
}
