//! Dropping the objects that nothing in a park uses.

use std::collections::HashSet;

use parkforge_park::{ObjectType, Park};

use crate::{Detail, Library, Manifest, Standing, load_objects};

/// The game needs these whether or not anything refers to them, and hires and animates people with them.
const ALWAYS_USED: [ObjectType; 5] = [
    ObjectType::Water,
    ObjectType::ScenarioMeta,
    ObjectType::PeepNames,
    ObjectType::PeepAnimations,
    ObjectType::Climate,
];
/// The game's building tools take the first of these without asking.
const ONE_IS_NEEDED: [ObjectType; 6] = [
    ObjectType::TerrainSurface,
    ObjectType::TerrainEdge,
    ObjectType::Station,
    ObjectType::ParkEntrance,
    ObjectType::FootpathSurface,
    ObjectType::FootpathRailings,
];

/// Gives the names of what it dropped.
pub fn prune(park: &mut Park, library: &Library) -> Vec<String> {
    let mut used = HashSet::new();
    park.map_slots(|kind, slot, _| {
        used.insert((kind, slot));
        slot
    });
    for kind in ONE_IS_NEEDED {
        if !used.iter().any(|row| row.0 == kind) {
            used.extend(park.objects.iter().find(|row| row.0 == kind).map(|row| (kind, row.1)));
        }
    }
    let is_unused = |kind, slot| !ALWAYS_USED.contains(&kind) && !used.contains(&(kind, slot));
    let mut pruned = drop_slots(park, |kind, slot| kind != ObjectType::SceneryGroup && is_unused(kind, slot));

    // A group is used while it has a member: without its tab, the player could not find that member again.
    let (objects, _) = load_objects(park, library, Detail::Properties);
    let mut names = HashSet::new();
    for (kind, slot, name) in park.objects.iter() {
        let json = objects.get(kind, slot.index()).map(|object| &object.json);
        names.extend(name.header().map(|header| header.name()));
        names.extend(
            json.into_iter()
                .flat_map(|json| [Some(&*json.id), json.properties.primary_group()])
                .flatten()
                .map(String::from)
                .filter(|_| kind != ObjectType::SceneryGroup),
        );
    }
    let is_member = |entry: &String| {
        names.contains(
            &parkforge_park::ObjectHeader::from_group_entry(entry).map_or(entry.clone(), |header| header.name()),
        )
    };
    pruned.extend(drop_slots(park, |kind, slot| {
        let group =
            objects.get(kind, slot.index()).and_then(|one| Some((&one.json.id, one.json.properties.scenery_group()?)));
        kind == ObjectType::SceneryGroup
            && !group.is_some_and(|(id, group)| names.contains(id) || group.entries.iter().any(is_member))
    }));

    let manifest = Manifest::of(park);
    let packed = |need: crate::Need| if let Standing::Packed(index) = need.standing { Some(index) } else { None };
    let needed: HashSet<_> = manifest.needs(&Library::none()).into_iter().filter_map(packed).collect();
    for (index, object) in std::mem::take(&mut park.packed).into_iter().enumerate() {
        let name = object.name().to_string();
        if needed.contains(&index) {
            park.packed.push(object);
        } else if !pruned.contains(&name) {
            pruned.push(name);
        }
    }
    pruned
}

fn drop_slots(park: &mut Park, unused: impl Fn(ObjectType, parkforge_park::Slot) -> bool) -> Vec<String> {
    let slots = park.objects.iter().filter(|row| unused(row.0, row.1));
    let slots: Vec<_> = slots.map(|(kind, slot, name)| (kind, slot, name.to_string())).collect();
    slots.iter().for_each(|row| park.forget_object(row.0, row.1));
    slots.into_iter().map(|row| row.2).collect()
}
