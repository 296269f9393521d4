//! The names of official objects, and those that a release does not ship.

use std::collections::HashMap;

use parkforge_catalog::{self as catalog, Naming, Official};
use parkforge_park::{ObjectRef, ObjectType, PackedObject, Park, RideId, Slot, Typed, User};

use crate::{Account, Target, paths, track};

/// The last format with the ids of before release 0.4.0.
const LAST_WITH_FORMER_IDS: u32 = 7;

/// An id, the formats in which it stands for another, and that other.
const RENAMED: [(&str, [u32; 2], &str); 3] = [
    ("openrct2.ride.rmct1", [8, 12], "openrct2.ride.hybrid_coaster"),
    ("openrct2.ride.rmct2", [8, 12], "openrct2.ride.single_rail_coaster"),
    ("openrct2.ride.alp1", [13, 14], "openrct2.ride.alpine_coaster"),
];

/// What every release has of each type that cannot be left out, in order of preference.
const STAND_INS: [&str; 8] = [
    "rct2.terrain_surface.grass",
    "rct2.terrain_edge.rock",
    "rct2.station.plain",
    "rct2.footpath_surface.tarmac",
    "rct2.footpath_railings.wood",
    "rct2.park_entrance.pkent1",
    "rct2.water.wtrcyan",
    "rct2.climate.warm",
];
const QUEUE_STAND_IN: &str = "rct2.footpath_surface.queue_blue";

/// The official object that a name means in a park of a format. For one of RCT2's paths, the surface in its place.
pub fn official(name: &ObjectRef, version: u32) -> Option<&'static Official> {
    let split = if name.header().is_some() { version < 56 } else { version < 3 };
    let is_path = name.header().is_none_or(|header| header.object_type() == Some(ObjectType::Footpath));
    let parts = || paths::Parts::of(name).filter(|_| split && is_path);
    listed(name, version).or_else(|| catalog::by_id(&parts()?.0[0]))
}

fn listed(name: &ObjectRef, version: u32) -> Option<&'static Official> {
    let Some(id) = name.id() else { return catalog::by_dat_name(name.header()?) };
    let renamed = RENAMED.iter().find(|(old, [first, last], _)| *old == id && (*first..=*last).contains(&version));
    let former = || catalog::by_former_id(id).filter(|_| version <= LAST_WITH_FORMER_IDS);
    former().or_else(|| catalog::by_id(renamed.map_or(id, |row| row.2)))
}

/// Gives objects that were named in a park of format `from` their ids of today.
pub(crate) fn rename(park: &mut Park, from: u32) {
    for name in park.objects.0.iter_mut().flat_map(|list| &mut list.slots) {
        if let (Some(official), ObjectRef::Json { id, .. }) = (name.id().and_then(|_| listed(name, from)), name) {
            *id = official.id.into();
        }
    }
}

/// How the target names an object, keeping what `name` has where that is as good.
fn name_in(official: &Official, name: &ObjectRef, target: Target) -> Option<ObjectRef> {
    let version = target.version();
    Some(match official.naming(target.release())? {
        Naming::Header(_) if name.header().is_some() => name.clone(),
        Naming::Header(header) if version > LAST_WITH_FORMER_IDS => ObjectRef::Dat { header },
        _ => {
            let old = RENAMED
                .iter()
                .find(|(_, [first, last], new)| *new == official.id && (*first..=*last).contains(&version));
            // The parts of paths had today's ids before the rest.
            let is_part = matches!(official.object_type, ObjectType::FootpathSurface | ObjectType::FootpathRailings);
            let former = official.former_ids().last().filter(|_| version <= LAST_WITH_FORMER_IDS && !is_part);
            let id = former.or(old.map(|row| row.0)).unwrap_or(official.id).into();
            match name {
                ObjectRef::Json { version, .. } => ObjectRef::Json { id, version: version.clone() },
                _ => ObjectRef::Json { id, version: Default::default() },
            }
        }
    })
}

fn is_packed(park: &Park, name: &ObjectRef) -> bool {
    park.packed.iter().any(|packed| match (packed, name) {
        (PackedObject::Dat { header, .. }, ObjectRef::Dat { header: named }) => header.name == named.name,
        (PackedObject::Bundle { id, .. }, ObjectRef::Json { id: named, .. }) => id == named,
        _ => false,
    })
}

/// Names each official object as the target does, and replaces those that it does not ship.
pub(crate) fn fit(park: &mut Park, from: u32, target: Target, account: &mut Account) {
    let official = |(kind, slot, name): (_, _, &ObjectRef)| Some((kind, slot, name.clone(), listed(name, from)?));
    let mut lacking = Vec::new();
    for (kind, slot, name, official) in park.objects.iter().filter_map(official).collect::<Vec<_>>() {
        match name_in(official, &name, target) {
            Some(name) => park.objects.set(kind, slot, name),
            None if is_packed(park, &name) => {}
            None => lacking.push((kind, slot, official)),
        }
    }
    if lacking.is_empty() {
        return;
    }
    let mut users = HashMap::<_, Vec<User>>::from_iter(lacking.iter().map(|row| ((row.0, row.1), Vec::new())));
    park.map_slots(|kind, slot, user| {
        users.get_mut(&(kind, slot)).into_iter().for_each(|users| users.push(user));
        slot
    });
    let mut moved = HashMap::new();
    for (kind, slot, official) in lacking {
        let users = &users[&(kind, slot)];
        park.forget_object(kind, slot);
        let needed = !users.is_empty() || matches!(kind, ObjectType::Water | ObjectType::Climate);
        let stand_in = needed.then(|| stand_in(official, target)).flatten();
        let what = format!("the object {}, which {} does not ship", official.id, target.release());
        let instead = stand_in.map_or(if needed { "removed" } else { "no longer offered" }, |other| other.id);
        match kind {
            ObjectType::ScenarioMeta => account.note(format_args!("{} is no longer listed", official.id)),
            _ => account.lose(&what, instead, None),
        }
        users.iter().for_each(|&user| account.lose(&what, instead, Some(user)));
        moved.insert((kind, slot), stand_in.map_or(Slot::NONE, |other| list(park, other, slot, target)));
        if kind == ObjectType::Ride {
            let rides = users.iter().filter_map(|user| if let User::Ride(id) = user { Some(*id) } else { None });
            rides.collect::<std::collections::BTreeSet<RideId>>().into_iter().for_each(|id| park.clear_ride(id));
        }
    }
    park.map_slots(|kind, slot, _| moved.get(&(kind, slot)).copied().unwrap_or(slot));
    remove_what_has_no_object(park);
}

/// The slot of an object, which takes `free` if it is not listed yet.
fn list(park: &mut Park, object: &'static Official, free: Slot, target: Target) -> Slot {
    let is_it = |name| listed(name, target.version()).is_some_and(|found| found.id == object.id);
    let found = park.objects.iter().find(|(_, _, name)| is_it(name)).map(|row| row.1);
    found.unwrap_or_else(|| {
        park.objects.set(object.object_type, free, name_in(object, &ObjectRef::Empty, target).unwrap_or_default());
        free
    })
}

fn stand_in(object: &Official, target: Target) -> Option<&'static Official> {
    let json = object.json();
    let fits = |other: &&Official| other.object_type == object.object_type && other.since <= target.release();
    if let Some(ride) = json.properties.ride() {
        let wanted = parkforge_park::RideType::by_name(ride.types.first()?)?;
        let wanted = track::older_type(wanted, target).unwrap_or(wanted).info().name;
        let alike =
            |other: &&Official| other.json().properties.ride().is_some_and(|r| r.types.iter().any(|t| t == wanted));
        // RCT1's objects draw nothing for those who do not own it.
        return catalog::all().iter().filter(fits).filter(alike).min_by_key(|other| other.id.starts_with("rct1"));
    }
    let is_queue = json.properties.footpath_surface().is_some_and(|surface| surface.is_queue);
    is_queue.then_some(QUEUE_STAND_IN).into_iter().chain(STAND_INS).filter_map(catalog::by_id).find(fits)
}

fn remove_what_has_no_object(park: &mut Park) {
    for tile in park.map.places() {
        let banners = &park.banners;
        park.map.retain(tile, |element| match element.view() {
            Typed::SmallScenery(scenery) => !scenery.object().is_none(),
            Typed::LargeScenery(scenery) => !scenery.object().is_none(),
            Typed::Wall(wall) => !wall.object().is_none(),
            Typed::Banner(post) => !banners.iter().any(|banner| banner.id == post.banner() && banner.object.is_none()),
            _ => true,
        });
    }
    park.drop_unlinked_banners();
}
