//! The versions at which a stored value changes its meaning, each with its way up and its way down.
//!
//! Changes of layout alone are version gates in `parkforge-park`. Track, hidden pieces, cheats and the names of objects
//! have their own tables.

use parkforge_park::*;

use crate::{Account, animations, colours, narrow, paths};

type Change = fn(&mut Park, &mut Account);

pub struct Step {
    /// The first version with the new meaning.
    pub version: u32,
    pub up: Change,
    pub down: Change,
}

const NOTHING: Change = |_, _| {};

const fn step(version: u32, up: Change, down: Change) -> Step {
    Step { version, up, down }
}

pub static STEPS: &[Step] = &[
    step(1, NOTHING, |_, account| account.note("the scenario's file name is dropped")),
    step(2, NOTHING, narrow::thoughts),
    step(3, paths::split_named, narrow::ride_histories),
    step(4, give_track_its_ride_type, merge_track_ride_types),
    step(5, NOTHING, narrow::car_ranges),
    step(6, NOTHING, |_, account| account.note("rides' shelter and golf holes are dropped until their next test")),
    step(9, NOTHING, narrow::staff_counters),
    step(10, NOTHING, drop_plugin_storage),
    step(11, NOTHING, narrow::park_size),
    step(17, NOTHING, narrow::total_ride_value),
    step(18, crashed_to_flag, crashed_to_field),
    step(19, NOTHING, narrow::money),
    step(21, add_rating_states, drop_rating_states),
    step(23, supports_to_flag, supports_to_colour),
    step(25, NOTHING, colours::to_original),
    step(26, NOTHING, narrow::favourites),
    step(27, set_block_brakes, reset_block_brakes),
    step(29, NOTHING, lower_land),
    step(30, NOTHING, unreverse_trains),
    step(34, NOTHING, unfreeze_people),
    step(35, NOTHING, |park, account| limit_park_entrances(park, 1, account)),
    step(38, NOTHING, |_, account| account.note("the rating history is rounded to fours")),
    step(39, add_names, drop_names),
    step(47, NOTHING, |park, account| limit_park_entrances(park, 4, account)),
    step(49, |park, _| animations::to_objects(park), animations::to_groups),
    step(52, NOTHING, drop_preview),
    step(53, climate_to_object, climate_to_number),
    step(55, NOTHING, narrow::ride_stats),
    step(56, paths::split_dats, NOTHING),
];

/// Stands for supports in the colour of small scenery, before format 23.
const SUPPORTS_IN_COLOUR: u8 = 0x20;

fn each_track(park: &mut Park, mut change: impl FnMut(TileXy, &mut Track)) {
    park.map.for_each_mut(|tile, element| element.as_track_mut().into_iter().for_each(|track| change(tile, track)));
}

/// Calls `change` on each track element whose ride is of another type.
fn each_foreign_track(park: &mut Park, mut change: impl FnMut(&Track)) {
    let types: std::collections::HashMap<_, _> = park.rides.iter().map(|ride| (ride.id, ride.ride_type)).collect();
    each_track(park, |_, track| {
        if let Some(&ride_type) = types.get(&track.ride()).filter(|&&ride_type| ride_type != track.ride_type()) {
            change(track);
            track.set_ride_type(ride_type);
        }
    });
}

fn give_track_its_ride_type(park: &mut Park, _: &mut Account) {
    each_foreign_track(park, |_| {});
}

fn merge_track_ride_types(park: &mut Park, account: &mut Account) {
    each_foreign_track(park, |track| {
        account.lose("track of another ride type", "drawn as its ride's type", Some(User::Ride(track.ride())));
    });
}

fn drop_plugin_storage(park: &mut Park, account: &mut Account) {
    if park.plugin_storage.take().is_some() {
        account.lose("what plugins stored", "dropped", None);
    }
}

fn crashed_to_flag(park: &mut Park, _: &mut Account) {
    for car in &mut park.entities.vehicles {
        if std::mem::take(&mut car.legacy_crashed) {
            car.flags.insert(VehicleFlags::CRASHED);
        }
    }
}

fn crashed_to_field(park: &mut Park, _: &mut Account) {
    for car in &mut park.entities.vehicles {
        car.legacy_crashed = car.flags.has(VehicleFlags::CRASHED);
        car.flags.0 &= VehicleFlags::CRASHED.0 - 1;
    }
}

fn add_rating_states(park: &mut Park, _: &mut Account) {
    park.general.rating_states[1..].fill(RatingState::default());
}

fn drop_rating_states(park: &mut Park, account: &mut Account) {
    let busy = park.general.rating_states[1..].iter().filter(|state| state.stage != 0).count();
    account.note_count(busy, "calculations of ratings that will start again");
}

fn supports_to_flag(park: &mut Park, _: &mut Account) {
    park.map.for_each_mut(|_, element| {
        if let Some(scenery) = element.as_small_scenery_mut().filter(|one| one.primary().0 & SUPPORTS_IN_COLOUR != 0) {
            scenery.set_primary(Colour(scenery.primary().0 & !SUPPORTS_IN_COLOUR)).set_needs_supports(true);
        }
    });
}

fn supports_to_colour(park: &mut Park, _: &mut Account) {
    park.map.for_each_mut(|_, element| {
        if let Some(scenery) = element.as_small_scenery_mut().filter(|one| one.needs_supports()) {
            scenery.set_primary(Colour(scenery.primary().0 | SUPPORTS_IN_COLOUR)).set_needs_supports(false);
        }
    });
}

fn set_block_brakes(park: &mut Park, _: &mut Account) {
    each_track(park, |_, track| match track.track_type() {
        TrackType::BRAKES => _ = track.set_brake_closed(true),
        TrackType::BLOCK_BRAKES => _ = track.set_speed(parkforge_park::BLOCK_BRAKE_SPEED),
        _ => {}
    });
    for car in &mut park.entities.vehicles {
        car.block_brake_speed = parkforge_park::BLOCK_BRAKE_SPEED;
        if car.piece.track_type() == TrackType::BLOCK_BRAKES {
            car.brake_speed = parkforge_park::BLOCK_BRAKE_SPEED;
        }
    }
}

fn reset_block_brakes(park: &mut Park, account: &mut Account) {
    each_track(park, |tile, track| match track.track_type() {
        TrackType::BRAKES => _ = track.set_brake_closed(false),
        TrackType::BLOCK_BRAKES => {
            if track.speed() != parkforge_park::BLOCK_BRAKE_SPEED {
                let what = format!("the speed of block brakes of ride {}", track.ride());
                account.lose(what, "4 mph", Some(tile.into()));
            }
            track.set_speed(0);
        }
        _ => {}
    });
}

fn lower_land(park: &mut Park, account: &mut Account) {
    const HIGHEST: u8 = 142;
    for (tile, element) in park.map.elements() {
        if element.as_surface().is_some_and(|land| land.base_height() > HIGHEST || land.water_level() > HIGHEST / 2) {
            account.lose("land or water above the old limit", "left, out of the tools' reach", Some(tile.into()));
        }
    }
}

fn unreverse_trains(park: &mut Park, account: &mut Account) {
    let reversed = park.rides.iter().filter(|ride| ride.flags.has(RideFlags::REVERSED_TRAINS));
    for id in reversed.map(|ride| ride.id).collect::<Vec<_>>() {
        account.lose("reversed trains", "the ride is closed, and reopens facing forward", Some(User::Ride(id)));
        park.clear_ride(id);
    }
    park.rides.iter_mut().for_each(|ride| ride.flags.remove(RideFlags::REVERSED_TRAINS));
    for car in park.entities.vehicles.iter_mut().filter(|car| car.flags.has(VehicleFlags::REVERSED)) {
        account.lose("a reversed car", "faces forward", Some(User::Ride(car.ride)));
        car.flags.remove(VehicleFlags::REVERSED);
    }
}

fn unfreeze_people(park: &mut Park, account: &mut Account) {
    let frozen = PeepFlags::POSITION_FROZEN | PeepFlags::ANIMATION_FROZEN;
    for peep in park.entities.peeps_mut().filter(|peep| peep.flags.has(frozen)) {
        account.lose("a frozen person", "moves again", Some(User::Person(peep.id)));
        peep.flags.remove(frozen);
    }
}

/// Moves the park entrances that stand into the first slots, and drops the others.
fn limit_park_entrances(park: &mut Park, limit: usize, account: &mut Account) {
    const KIND: ObjectType = ObjectType::ParkEntrance;
    let listed = park.objects.slots(KIND).to_vec();
    if listed.len() <= limit {
        return;
    }
    let mut order = Vec::new();
    let mut place = |slot: Slot| match order.iter().position(|&kept| kept == slot) {
        None if order.len() < limit => {
            order.push(slot);
            Some(order.len() - 1)
        }
        found => found,
    };
    let name = |slot: Slot| listed.get(slot.index()).cloned().unwrap_or_default();
    park.map_slots(|kind, slot, user| match kind {
        KIND => Slot(place(slot).unwrap_or_else(|| {
            account.lose(format_args!("the park entrance {}", name(slot)), "the park's first entrance", Some(user));
            0
        }) as u16),
        _ => slot,
    });
    let filled = (0..listed.len() as u16).map(Slot).filter(|&slot| !name(slot).is_empty());
    account.note_count(filled.filter(|&slot| place(slot).is_none()).count(), "park entrance objects no longer listed");
    *park.objects.slots_mut(KIND) = order.into_iter().map(name).collect();
}

/// Takes a list out of the park, as an older game would index past its own lists.
pub fn take_list(park: &mut Park, object_type: ObjectType) -> Vec<ObjectRef> {
    let slots = park.objects.slots(object_type).to_vec();
    park.objects.0.retain(|list| list.object_type() != Some(object_type));
    slots
}

fn add_names(park: &mut Park, _: &mut Account) {
    park.objects.find_or_add(ObjectType::PeepNames, PEEP_NAMES_OBJECT);
}

fn drop_names(park: &mut Park, account: &mut Account) {
    for names in take_list(park, ObjectType::PeepNames) {
        if !names.is_empty() && names.id() != Some(PEEP_NAMES_OBJECT) {
            account.lose(format_args!("the guest names {names}"), "RCT2's names", None);
        }
    }
}

fn drop_preview(park: &mut Park, account: &mut Account) {
    if park.preview.take().is_some() {
        account.note("the preview is dropped");
    }
}

fn climate_to_object(park: &mut Park, _: &mut Account) {
    let kind = usize::from(std::mem::take(&mut park.climate.legacy_kind));
    park.objects.find_or_add(ObjectType::Climate, CLIMATE_OBJECTS.get(kind).unwrap_or(&CLIMATE_OBJECTS[0]));
}

fn climate_to_number(park: &mut Park, account: &mut Account) {
    const WARM: usize = 1;
    let climate = take_list(park, ObjectType::Climate).into_iter().find(|climate| !climate.is_empty());
    let kind = climate.map_or(WARM, |climate| {
        CLIMATE_OBJECTS.iter().position(|&id| climate.id() == Some(id)).unwrap_or_else(|| {
            account.lose(format_args!("the climate {climate}"), "the warm climate", None);
            WARM
        })
    });
    park.climate.legacy_kind = kind as u8;
}
