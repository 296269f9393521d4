//! Checks of a park: its objects, what its parts refer to, and its rides.

use std::collections::{BTreeMap, HashSet};

use parkforge_pack::{Library, Manifest, Search, Standing};
use parkforge_park::*;
use parkforge_sim::World;
use parkforge_sim::ride::{self, Test, Verdict};
use parkforge_sim::wayfinding::reachable;

use crate::finding::*;

pub fn objects(park: &Park, library: &Library, found: &mut Vec<Finding>) {
    let (manifest, mut needed) = (Manifest::of(park), HashSet::new());
    for need in manifest.needs(&Library::none()) {
        match need.standing {
            Standing::Packed(index) => _ = needed.insert(index),
            Standing::Official(_) | Standing::Newer(_) => {}
            _ => {
                found.push(MISSING_OBJECT.at(
                    format_args!("{} {}", need.object_type, need.slot),
                    format_args!("{} is not packed", need.name),
                ))
            }
        }
    }
    for (index, packed) in park.packed.iter().enumerate() {
        let name = packed.name();
        let differs = |path: &std::path::Path| parkforge_files::read(path).is_ok_and(|bytes| bytes != packed.data());
        let rival = match (parkforge_migrate::objects::official(&name, park.version), library.find(&name)) {
            (Some(official), _) if name.header().is_some() => Some(format!("the game's own {}", official.id)),
            (None, Search::One(other)) if other.owner != parkforge_pack::Owner::Given && differs(&other.path) => {
                Some(other.path.display().to_string())
            }
            _ => None,
        };
        match rival {
            Some(rival) => found.push(OVERRIDDEN_OBJECT.at(&name, format_args!("{rival} has the same name"))),
            None if !needed.contains(&index) => found.push(UNUSED_PACKED.at(&name, "it is packed, and not listed")),
            None => {}
        }
    }
}

/// One finding for each absent thing, at the first place that refers to it.
pub fn references(park: &Park, found: &mut Vec<Finding>) {
    let mut dangling = BTreeMap::new();
    let mut note =
        |code: &'static Code, what: String, place: User| _ = dangling.entry((code.name, what)).or_insert((code, place));
    for (tile, element) in park.map.elements() {
        let door = element.as_entrance().filter(|door| door.entrance_kind() != EntranceKind::PARK_ENTRANCE);
        if let Some(ride) =
            element.as_track().map(Track::ride).or(door.map(Entrance::ride)).filter(|&ride| park.ride(ride).is_none())
        {
            note(DANGLING_RIDE, format!("ride {ride}"), tile.into());
        }
        if let Some(post) = element.as_banner().filter(|post| park.banner(post.banner()).is_none()) {
            note(DANGLING_BANNER, format!("banner {}", post.banner()), tile.into());
        }
    }
    let riders = park
        .entities
        .guests
        .iter()
        .filter(|guest| guest.state == PeepState::ON_RIDE)
        .map(|guest| (guest.current_ride, User::Person(guest.id)));
    let cars = park.entities.vehicles.iter().map(|car| (car.ride, car.position.xy().tile().into()));
    riders
        .chain(cars)
        .filter(|row| park.ride(row.0).is_none())
        .for_each(|(ride, place)| note(DANGLING_ENTITY, format!("ride {ride}"), place));
    found.extend(dangling.into_iter().map(|((_, what), (code, place))| {
        code.at(place, format_args!("it refers to {what}, which the park does not have"))
    }));
}

/// Tests the rides that are open or under test, and gives the runs.
pub fn rides(world: &World, found: &mut Vec<Finding>) -> Vec<(String, Verdict)> {
    let (paths, mut runs, mut untested) = (reachable(&world.park), Vec::new(), 0);
    for ride in world.park.rides.iter().filter(|ride| ride.status != RideStatus::CLOSED) {
        let (name, Some(verdict)) = (ride::name(ride), world.test_ride(ride.id)) else { continue };
        let place = format!("ride {} ({name})", ride.id);
        match &verdict.test {
            Some(Test::Completed(_)) => {}
            Some(failure) => found.push(RIDE_FAILS.at(&place, failure)),
            None if verdict.circuit_closed == Some(false) => {
                found.push(RIDE_FAILS.at(&place, "its circuit is not closed"))
            }
            None => untested += usize::from(ride.flags.has(RideFlags::ON_TRACK)),
        }
        let mut entrances = ride.built_stations().filter_map(|(_, station)| station.entrance.get()).peekable();
        if ride.status == RideStatus::OPEN
            && entrances.peek().is_some()
            && !entrances.any(|entrance| paths.contains(&entrance.xyz()))
        {
            found.push(UNREACHABLE_ENTRANCE.at(&place, "no path leads to it from the park's gates"));
        }
        runs.extend(verdict.test.is_some().then_some((name, verdict)));
    }
    found.extend((untested > 0).then(|| {
        NOT_TESTED.at("", format_args!("{untested} rides have no test run; `parkforge sim --test-rides` says why"))
    }));
    runs
}
