//! The scenario's goal and settings, the weather, the view and the news.

use parkforge_park::*;
use parkforge_sawyer::text;
use parkforge_sv6 as sv6;

use crate::strings::prose;
use crate::widen::{Widen, amount};

/// RCT2 names a ride type by its string, and the first of those has this id.
const FIRST_RIDE_STRING: u16 = 2;
const FAILED: sv6::Money32 = sv6::Money32(i32::MIN + 1);
const SPAWN_HEIGHT_STEP: i32 = 16;

/// All but the park's name. `file_name` is that of the file being imported.
pub fn scenario(save: &sv6::Save, file_name: &str) -> Scenario {
    let (old, info) = (&save.state, save.contents.info.as_ref());
    let (name, details) = info.map_or((&old.scenario_name, &old.scenario_details), |info| (&info.name, &info.details));
    let kind = ObjectiveKind(old.objective);
    let offset = if kind == ObjectiveKind::BUILD_THE_BEST { FIRST_RIDE_STRING } else { 0 };
    let won = !matches!(old.completed_company_value, FAILED | sv6::Money32::UNDEFINED);
    Scenario {
        category: ScenarioCategory(info.map_or(0, |info| info.category)),
        name: StringTable::new(prose(name.bytes())),
        details: StringTable::new(prose(details.bytes())),
        objective: Objective {
            kind,
            year: old.objective_year,
            guests: old.objective_number.wrapping_sub(offset),
            currency: amount(old.objective_money.0),
        },
        rating_warning_days: old.rating_warning_days,
        completed_company_value: match old.completed_company_value {
            FAILED => Scenario::FAILED,
            value => value.wide(),
        },
        completed_by: if won { prose(old.completed_by.bytes()).into() } else { Default::default() },
        // High scores go by this name, and several official scenarios store a wrong one.
        file_name: if info.is_some() { file_name.into() } else { prose(old.scenario_file.bytes()).into() },
        ..Scenario::default()
    }
}

/// All but the rating states.
pub fn general(save: &sv6::Save) -> General {
    let old = &save.state;
    let [x, y] = old.wide_path_loop.map(i32::from);
    General {
        ticks: old.ticks,
        date: Date { month_ticks: save.clock.month_ticks, months_elapsed: save.clock.months.into() },
        random: save.clock.random,
        guest_initial_happiness: old.guest_initial_happiness,
        guest_initial_cash: old.guest_initial_cash.wide(),
        guest_initial_hunger: old.guest_initial_hunger,
        guest_initial_thirst: old.guest_initial_thirst,
        next_guest_number: old.next_guest_number,
        spawns: spawns(old),
        land_price: old.land_price.wide(),
        construction_rights_price: old.construction_rights_price.wide(),
        grass_cursor: old.grass_tile_loop.into(),
        wide_path_cursor: WorldXy::new(x, y),
        ..General::default()
    }
}

fn spawns(old: &sv6::State) -> Vec<WorldXyzd> {
    let [first, second] = old.spawns;
    // Four official scenarios bring guests in at a wrong place. Saves of them still tell where they came from.
    let spawns = match old.scenario_file.bytes() {
        b"WW South America - Rio Carnival.SC6" | b"South America - Rio Carnival.SC6" => {
            vec![sv6::Spawn { x: 2160, y: 3167, height: 6, direction: 1 }]
        }
        b"Great Wall of China Tourism Enhancement.SC6" | b"Asia - Great Wall of China Tourism Enhancement.SC6" => {
            vec![first]
        }
        b"Amity Airfield.SC6" => vec![sv6::Spawn { y: 1296, ..first }, second],
        b"Africa - Oasis.SC6" => vec![sv6::Spawn { y: 2128, height: 7, ..first }, second],
        _ => vec![first, second],
    };
    let place = |spawn: sv6::Spawn| {
        let z = i32::from(spawn.height) * SPAWN_HEIGHT_STEP;
        WorldXyzd::new(spawn.x.into(), spawn.y.into(), z, Direction(spawn.direction))
    };
    spawns.into_iter().filter(|spawn| spawn.x != sv6::Spawn::UNUSED).map(place).collect()
}

pub fn climate(old: &sv6::State) -> Climate {
    let [current, next] = [0, 1].map(|at| Weather {
        kind: WeatherKind(old.weather[at]),
        temperature: old.temperature[at],
        effect: WeatherEffect(old.weather_effect[at]),
        gloom: old.gloom[at],
        level: old.rain_level[at].into(),
    });
    Climate { update_timer: old.weather_timer, current, next, ..Climate::default() }
}

pub fn view(save: &sv6::Save) -> View {
    let old = &save.state;
    View {
        x: old.view_x.into(),
        y: old.view_y.into(),
        zoom: old.view_zoom.cast_signed(),
        rotation: old.view_rotation,
        last_station_object: Slot(old.last_station_style.into()),
        editor_step: save.contents.info.as_ref().map_or(0, |info| info.editor_step),
    }
}

pub fn news(old: &sv6::State) -> News {
    let is_message = |item: &&sv6::News| NewsKind(item.kind) != NewsKind::NONE && NewsKind(item.kind).name().is_some();
    let convert = |item: &sv6::News| NewsItem {
        kind: NewsKind(item.kind),
        flags: item.flags,
        subject: item.subject,
        ticks: item.ticks,
        month: item.month,
        day: item.day,
        text: text::decode_formatted(item.text.bytes()).into(),
    };
    let list = |items: &[sv6::News]| items.iter().take_while(is_message).map(convert).collect();
    News { recent: list(&old.recent_news), archived: list(&old.archived_news) }
}

/// What the game's file browser shows. The pictures come with the park's next save.
pub fn preview(park: &Park) -> Preview {
    let (business, date) = (&park.business, park.general.date);
    Preview {
        park_name: business.name.clone(),
        rating: business.rating,
        year: date.year() as i32,
        month: date.month() as i32,
        day: date.day().into(),
        uses_money: !business.flags.has(ParkFlags::NO_MONEY),
        cash: business.cash,
        rides: park.rides.len() as u16,
        guests: business.guests_in_park as u16,
        images: Vec::new(),
    }
}
