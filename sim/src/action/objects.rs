//! Loading objects, and replacing one by another.

use std::sync::Arc;

use parkforge_park::*;
use parkforge_parkobj::{NoArt, Object};
use parkforge_rides::Category;
use parkforge_stream::codec::Blob;
use parkforge_stream::{Length, Record, Result, Text, bail, ensure};

use super::draft::Draft;
use crate::{World, ride};

/// The rows of tiles that a replacement gets through in a tick.
const ROWS_A_TICK: i32 = 32;

/// Adds an object to the park: an official one by its id, or a bundle, which is packed.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct LoadObject {
    /// The id of an official object.
    #[stream(default)]
    pub id: Text,
    /// A .parkobj file.
    #[stream(default, with = Blob(Length::U32))]
    pub bundle: Vec<u8>,
}

impl LoadObject {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        if self.bundle.is_empty() {
            if draft.world.slot_of(&self.id.to_string(), &ObjectType::ALL).is_some() {
                return Ok(());
            }
            let Some(official) = parkforge_catalog::by_id(&self.id.to_string()) else {
                bail!("{} is no official object", self.id)
            };
            return draft.object(&self.id, &[official.object_type]).map(drop);
        }
        let object = Object::read(&self.bundle, &NoArt)?;
        let id = object.json.id.clone();
        ensure!(!id.is_empty(), "the object has no id");
        let packed = PackedObject::Bundle { id: id.as_str().into(), data: self.bundle.clone() };
        if draft.world.slot_of(&id, &[object.object_type()]).is_some() {
            ensure!(draft.world.park.packed.contains(&packed), "the park has another object with the id {id}");
            return Ok(());
        }
        draft.load(object)?;
        draft.then(|world| world.park.packed.push(packed));
        Ok(())
    }
}

/// Lists an object, and makes it available to build.
pub(super) fn install(world: &mut World, slot: Slot, object: Arc<Object>) {
    let kind = object.object_type();
    // Of two objects with one DAT name the game keeps the first that it finds, so only that name is sure to resolve.
    let by_header = object.json.dat_header().map(|header| ObjectRef::Dat { header });
    let is_custom = parkforge_catalog::by_id(&object.json.id).is_none();
    world.park.objects.set(kind, slot, by_header.filter(|_| is_custom).unwrap_or(ObjectRef::json(&object.json.id)));
    let ride_type = object.json.properties.ride().and_then(|ride| RideType::by_name(ride.types.first()?));
    let category = ride_type.map_or(ResearchCategory::SCENERY_GROUP, |ride_type| match ride_type.info().category {
        Category::Transport => ResearchCategory::TRANSPORT,
        Category::RollerCoaster => ResearchCategory::ROLLER_COASTER,
        Category::Thrill => ResearchCategory::THRILL,
        Category::Water => ResearchCategory::WATER,
        Category::Shop => ResearchCategory::SHOP,
        Category::Gentle | Category::None => ResearchCategory::GENTLE,
    });
    if ride_type.is_some() || kind == ObjectType::SceneryGroup {
        let (kind, ride_type) =
            (ResearchKind(ride_type.is_some().into()), ride_type.map_or(0, |ride_type| ride_type.0 as u8));
        world.park.research.invented.push(ResearchItem {
            kind,
            ride_type,
            object: slot,
            flags: ResearchFlags(0),
            category,
        });
    }
    world.objects.set(kind, slot.index(), object);
}

/// Puts one object wherever another is, and drops that one. On the map it takes some ticks.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct ReplaceObject {
    /// The id or DAT name of an object of the park. Its file may be missing.
    pub from: Text,
    /// An object of the same type.
    pub to: Text,
}

/// A replacement that is under way.
#[derive(Record, Clone, Default)]
pub(super) struct Replacement {
    object_type: ObjectType,
    from: Slot,
    to: Slot,
    next_row: i32,
}

impl ReplaceObject {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let Some((object_type, from)) = draft.world.slot_of(&self.from.to_string(), &ObjectType::ALL) else {
            bail!("the park has no object {}", self.from)
        };
        let is_single = matches!(
            object_type,
            ObjectType::Water | ObjectType::Climate | ObjectType::PeepNames | ObjectType::ScenarioMeta
        );
        ensure!(!is_single, "a park has one {object_type}, which load_object replaces");
        let (to, new) = draft.object(&self.to, &[object_type])?;
        ensure!(from != to, "{} and {} are the same object", self.from, self.to);
        let is_busy = |job: &Replacement| {
            job.object_type == object_type && [job.from, job.to].iter().any(|slot| [from, to].contains(slot))
        };
        ensure!(!draft.world.actions.replacements.iter().any(is_busy), "one of the two is still being replaced");
        let old = draft.world.objects.get(object_type, from.index()).map(|old| &old.json.properties);
        if let Some((old, new)) = old.and_then(|old| old.large_scenery()).zip(new.json.properties.large_scenery()) {
            let places = |tiles: &[parkforge_parkobj::Tile]| {
                tiles.iter().map(|tile| (tile.x, tile.y, tile.z)).collect::<Vec<_>>()
            };
            ensure!(places(&old.tiles) == places(&new.tiles), "{} covers other tiles than {}", self.to, self.from);
        }
        if let Some(new) = new.json.properties.ride() {
            let misfit =
                draft.world.park.rides.iter().find(|ride| {
                    ride.object == from && !new.types.iter().any(|name| name == ride.ride_type.info().name)
                });
            if let Some(ride) = misfit {
                bail!("{} is not made for ride {}, a {}", self.to, ride.id, ride.ride_type.info().name);
            }
        }
        draft.then(move |world| world.actions.replacements.push(Replacement { object_type, from, to, next_row: 0 }));
        Ok(())
    }
}

pub(super) fn go_on_replacing(world: &mut World) {
    let Some(job) = world.actions.replacements.first_mut() else { return };
    let Replacement { object_type, from, to, next_row } = *job;
    job.next_row = next_row.saturating_add(ROWS_A_TICK);
    let swap = |kind, slot| if (kind, slot) == (object_type, from) { to } else { slot };
    let (size, map) = (world.park.map.size(), &mut world.park.map);
    for tile in (next_row..job.next_row.min(size.y)).flat_map(|y| (0..size.x).map(move |x| TileXy::new(x, y))) {
        map.tile_mut(tile).iter_mut().for_each(|element| element.map_slots(swap));
    }
    if job.next_row < size.y {
        return;
    }
    world.actions.replacements.remove(0);
    let rides = world.park.rides.iter().filter(|ride| (ObjectType::Ride, ride.object) == (object_type, from));
    let rides: Vec<_> = rides.map(|ride| (ride.id, ride.status)).collect();
    rides.iter().for_each(|ride| ride::clear(world, ride.0));
    // This also takes what was built with the old object in the meantime.
    world.park.map_slots(|kind, slot, _| swap(kind, slot));
    let (name, old) =
        (world.park.objects.get(object_type, from).cloned(), world.objects.take(object_type, from.index()));
    world.park.packed.retain(|packed| match packed {
        PackedObject::Dat { header, .. } => {
            name.as_ref().and_then(ObjectRef::header).is_none_or(|old| old.name != header.name)
        }
        PackedObject::Bundle { id, .. } => old.as_ref().is_none_or(|old| old.json.id.as_bytes() != id.0),
    });
    world.park.forget_object(object_type, from);
    for (id, status) in rides {
        ride::forget_test(world, id);
        if world.park.ride(id).is_some_and(|ride| ride::why_not(world, ride, status).is_none()) {
            ride::set_status(world, id, status);
        }
    }
}

impl World {
    /// The slot of an object that the park lists, by its id or its DAT name.
    pub fn slot_of(&self, name: &str, types: &[ObjectType]) -> Option<(ObjectType, Slot)> {
        let is_it = |&(kind, slot, listed): &(ObjectType, Slot, &ObjectRef)| {
            let json = self.objects.get(kind, slot.index()).map(|object| &object.json);
            let header = || listed.header().copied().or_else(|| json?.dat_header());
            let by_header =
                || header().is_some_and(|header| header.name.0.trim_ascii_end().eq_ignore_ascii_case(name.as_bytes()));
            listed.id() == Some(name) || json.is_some_and(|json| json.id == name) || (name.len() <= 8 && by_header())
        };
        let slots = types.iter().flat_map(|&kind| {
            (0..u16::MAX).map(Slot).zip(self.park.objects.slots(kind)).map(move |(slot, listed)| (kind, slot, listed))
        });
        slots.into_iter().find(is_it).map(|(kind, slot, _)| (kind, slot))
    }
}
