//! The object lists: what the save names, and what RCT2 had built in.

use parkforge_migrate::paths::Parts;
use parkforge_park::*;
use parkforge_stream::Result;
use parkforge_sv6::element::Content;
use parkforge_sv6::{self as sv6, ObjectSlot};

#[rustfmt::skip]
const SURFACES: [&str; 14] = [
    "grass", "sand", "dirt", "rock", "martian", "chequerboard", "grass_clumps", "ice", "grid_red", "grid_yellow",
    "grid_purple", "grid_green", "sand_red", "sand_brown",
];
const EDGES: [&str; 4] = ["rock", "wood_red", "wood_black", "ice"];
/// Early OpenRCT2 stored RCT1's land in RCT2's files, under the numbers that follow RCT2's own.
const RCT1_SURFACES: [(&str, &str); 4] =
    [("rct1aa", "roof_red"), ("rct1ll", "roof_grey"), ("rct1ll", "rust"), ("rct1ll", "wood")];
#[rustfmt::skip]
const RCT1_EDGES: [(&str, &str); 11] = [
    ("rct1", "brick"), ("rct1", "iron"), ("rct1aa", "grey"), ("rct1aa", "yellow"), ("rct1aa", "red"),
    ("rct1ll", "purple"), ("rct1ll", "green"), ("rct1ll", "stone_brown"), ("rct1ll", "stone_grey"),
    ("rct1ll", "skyscraper_a"), ("rct1ll", "skyscraper_b"),
];
#[rustfmt::skip]
const STATIONS: [&str; 12] = [
    "plain", "wooden", "canvas_tent", "castle_grey", "castle_brown", "jungle", "log", "classical", "abstract", "snow",
    "pagoda", "space",
];
/// Early OpenRCT2's addition, under the number that follows.
const NO_ENTRANCE: &str = "openrct2.station.noentrance";
/// The circus has music of its own, and no object for it.
#[rustfmt::skip]
const MUSIC: [&str; 33] = [
    "dodgems", "fairground", "roman", "oriental", "martian", "jungle", "egyptian", "toyland", "", "space", "horror",
    "techno", "gentle", "summer", "water", "wildwest", "jurassic", "rock1", "ragtime", "fantasy", "rock2", "ice", "snow",
    "custom1", "custom2", "medieval", "urban", "organ", "mechanical", "modern", "pirate", "rock3", "candy",
];

/// The objects that stand for one RCT2 path.
#[derive(Clone, Copy)]
pub struct SplitPath {
    pub surface: Slot,
    pub queue: Slot,
    pub railings: Slot,
}

/// By the slot of an RCT2 path, what it became. A path that OpenRCT2 has no parts for stays as it is.
pub struct PathSlots(Vec<Option<SplitPath>>);

impl PathSlots {
    pub fn get(&self, slot: ObjectSlot) -> Option<SplitPath> {
        *self.0.get(usize::from(slot.0))?
    }
}

pub fn lists(save: &sv6::Save, warnings: &mut Vec<String>) -> (ObjectLists, PathSlots) {
    let mut lists = ObjectLists::default();
    // The game writes every list that it has, even an empty one.
    for object_type in
        ObjectType::ALL.into_iter().filter(|kind| !matches!(kind, ObjectType::ScenarioMeta | ObjectType::Audio))
    {
        lists.slots_mut(object_type);
    }
    let mut paths = vec![None; save.contents.objects.slots(ObjectType::Footpath).len()];
    for (object_type, slot, header) in save.contents.objects.iter().filter(|row| row.0 != ObjectType::ScenarioMeta) {
        if object_type == ObjectType::Footpath
            && let Some(parts) = Parts::of(&ObjectRef::Dat { header: *header })
        {
            let [surface, queue, railings] = parts.slots(&mut lists);
            paths[slot] = Some(SplitPath { surface, queue, railings });
        } else if header.object_type() == Some(object_type) {
            lists.set(object_type, Slot(slot as u16), ObjectRef::Dat { header: *header });
        } else {
            // The game would file it by its own type, over another object.
            warnings.push(format!("{header} is left out: it is in {object_type} slot {slot}, and is of another type"));
        }
    }
    add_built_in(save, &mut lists);
    (lists, PathSlots(paths))
}

fn add_built_in(save: &sv6::Save, lists: &mut ObjectLists) {
    let mut add = |object_type: ObjectType, game: &str, name: &str| {
        let object =
            if name.is_empty() { ObjectRef::Empty } else { ObjectRef::json(&format!("{game}.{object_type}.{name}")) };
        lists.slots_mut(object_type).push(object);
    };
    let rct2 = [
        (ObjectType::TerrainSurface, &SURFACES[..]),
        (ObjectType::TerrainEdge, &EDGES),
        (ObjectType::Station, &STATIONS),
        (ObjectType::Music, &MUSIC),
    ];
    for (object_type, names) in rct2 {
        names.iter().for_each(|name| add(object_type, "rct2", name));
    }
    if has_rct1_land(&save.map) {
        RCT1_SURFACES.iter().for_each(|(game, name)| add(ObjectType::TerrainSurface, game, name));
        RCT1_EDGES.iter().for_each(|(game, name)| add(ObjectType::TerrainEdge, game, name));
    }
    if save.state.rides.iter().any(|ride| ride.exists() && usize::from(ride.station_style) == STATIONS.len()) {
        lists.find_or_add(ObjectType::Station, NO_ENTRANCE);
    }
    lists.find_or_add(ObjectType::PeepNames, PEEP_NAMES_OBJECT);
    let climate = CLIMATE_OBJECTS.get(usize::from(save.state.climate)).unwrap_or(&CLIMATE_OBJECTS[0]);
    lists.find_or_add(ObjectType::Climate, climate);
}

fn has_rct1_land(map: &sv6::Map) -> bool {
    map.tiles().flatten().any(|element| match element.content() {
        Content::Surface(land) => {
            usize::from(land.style) >= SURFACES.len() || usize::from(land.edge_style) >= EDGES.len()
        }
        _ => false,
    })
}

/// The objects that a save carries, as they are.
pub fn packed_objects(contents: &sv6::Contents) -> Result<Vec<PackedObject>> {
    let keep = |object: &sv6::PackedObject| Ok(PackedObject::Dat { header: object.header, data: object.to_dat()? });
    contents.packed.iter().map(keep).collect()
}
