//! OpenRCT2's fixes for official scenarios, read from an install.
//!
//! Each is a JSON file named by the SHA-256 of the scenario that it mends.

mod paths;

use parkforge_park::*;
use parkforge_stream::{Context, Result};
use serde::Deserialize;
use sha2::{Digest, Sha256};

/// Hex digits of the hash in a patch's file name.
const NAME_DIGITS: usize = 7;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Patch {
    pub scenario_name: String,
    sha256: String,
    land_ownership: Land,
    water: Vec<Water>,
    tiles: TrackFixes,
    surfaces: Vec<Resurface>,
    elements_to_delete: Vec<Deletion>,
    rides: Vec<RideFix>,
    paths: Vec<NewPaths>,
    /// From a later release.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

#[derive(Default, Deserialize)]
struct Tiles {
    coordinates: Vec<[u16; 2]>,
}

impl Tiles {
    fn iter(&self) -> impl Iterator<Item = TileXy> {
        self.coordinates.iter().map(|&[x, y]| TileXy::new(x.into(), y.into()))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Land {
    unowned: Tiles,
    construction_rights_owned: Tiles,
    owned: Tiles,
    construction_rights_available: Tiles,
    available: Tiles,
}

#[derive(Deserialize)]
struct Water {
    /// In world units.
    height: u16,
    #[serde(flatten)]
    tiles: Tiles,
}

#[derive(Default, Deserialize)]
struct TrackFixes {
    operations: Vec<Retrack>,
}

#[derive(Deserialize)]
struct Retrack {
    from: String,
    to: String,
    #[serde(flatten)]
    tiles: Tiles,
}

#[derive(Deserialize)]
struct Resurface {
    to_surface: String,
    #[serde(flatten)]
    tiles: Tiles,
}

#[derive(Deserialize)]
struct Deletion {
    element_index: usize,
    #[serde(flatten)]
    tiles: Tiles,
}

#[derive(Deserialize)]
struct RideFix {
    id: u16,
    operation: String,
}

#[derive(Deserialize)]
struct NewPaths {
    surface: String,
    railings: String,
    coordinates: Vec<[u8; 3]>,
    slope_direction: Option<u8>,
    #[serde(default)]
    queue: bool,
}

/// The patch for exactly these bytes.
pub fn find(folder: &std::path::Path, scenario: &[u8]) -> Result<Option<Patch>> {
    let hash = hex::encode(Sha256::digest(scenario));
    let file = folder.join(format!("{}.parkpatch", &hash[..NAME_DIGITS]));
    if !file.is_file() {
        return Ok(None);
    }
    let patch: Patch = serde_json::from_str(&parkforge_files::read_text(&file)?).in_file(&file)?;
    Ok(patch.sha256.eq_ignore_ascii_case(&hash).then_some(patch))
}

impl Patch {
    /// Gives a line for each fix that could not be made.
    pub fn apply(&self, park: &mut Park) -> Vec<String> {
        let mut skipped: Vec<String> = self.unknown.keys().map(|key| format!("{key:?} is not known")).collect();
        self.fix_land(&mut park.map);
        for fix in &self.tiles.operations {
            skipped.extend(retrack(&mut park.map, fix).err());
        }
        for fix in &self.surfaces {
            match slot(park, ObjectType::TerrainSurface, &fix.to_surface) {
                Ok(slot) => change_land(&mut park.map, &fix.tiles, |land| land.set_surface_object(slot)),
                Err(cause) => skipped.push(cause),
            }
        }
        for fix in &self.elements_to_delete {
            skipped.extend(fix.tiles.iter().filter_map(|tile| delete(&mut park.map, tile, fix.element_index).err()));
        }
        skipped.extend(self.rides.iter().filter_map(|fix| fix_ride(park, fix).err()));
        skipped.extend(self.paths.iter().filter_map(|fix| add_paths(park, fix).err()));
        skipped.iter().map(|cause| format!("a fix for {} was not applied: {cause}", self.scenario_name)).collect()
    }

    fn fix_land(&self, map: &mut Map) {
        let land = &self.land_ownership;
        let changes = [
            (&land.unowned, Ownership::default()),
            (&land.construction_rights_owned, Ownership::CONSTRUCTION_RIGHTS),
            (&land.owned, Ownership::OWNED),
            (&land.construction_rights_available, Ownership::CONSTRUCTION_RIGHTS_FOR_SALE),
            (&land.available, Ownership::FOR_SALE),
        ];
        for (tiles, ownership) in changes {
            change_land(map, tiles, |land| land.set_ownership(ownership));
        }
        for tile in changes.iter().flat_map(|(tiles, _)| tiles.iter()) {
            Direction::ALL.map(|way| tile.step(way)).into_iter().chain([tile]).for_each(|tile| mend_fences(map, tile));
        }
        for fix in &self.water {
            change_land(map, &fix.tiles, |land| {
                land.set_water_level((i32::from(fix.height) / (2 * HEIGHT_STEP)) as u8)
            });
        }
    }
}

/// Why one fix does not fit the park.
type Fix = Result<(), String>;

fn slot(park: &Park, object_type: ObjectType, id: &str) -> Result<Slot, String> {
    park.objects.find(object_type, id).ok_or_else(|| format!("the park does not have {id}"))
}

fn change_land(map: &mut Map, tiles: &Tiles, change: impl Fn(&mut Surface) -> &mut Surface) {
    tiles.iter().for_each(|tile| _ = map.surface_mut(tile).map(&change));
}

/// The park's fence stands on the tiles around it, but not on those of its gates.
fn mend_fences(map: &mut Map, tile: TileXy) {
    let is_owned = |tile| map.surface(tile).is_some_and(|land| land.ownership().has(Ownership::OWNED));
    let mut gates = map.tile(tile).iter().filter_map(Element::as_entrance);
    let is_open = is_owned(tile) || gates.any(|gate| gate.entrance_kind() == EntranceKind::PARK_ENTRANCE);
    let fenced = Direction::ALL.into_iter().filter(|&way| !is_open && is_owned(tile.step(way)));
    // Fences are numbered from the edge after the first direction.
    let fences = fenced.map(|way| way.turned(3).bit()).sum();
    if map.is_inland(tile) {
        map.surface_mut(tile).map(|land| land.set_fences(fences));
    }
}

fn retrack(map: &mut Map, fix: &Retrack) -> Fix {
    let piece = |name: &str| match name {
        "flat" => Ok(TrackType::FLAT),
        "flat_covered" => Ok(TrackType::FLAT_COVERED),
        _ => Err(format!("the track piece {name:?} is not known")),
    };
    let (from, to) = (piece(&fix.from)?, piece(&fix.to)?);
    for tile in fix.tiles.iter() {
        let tracks = map.tile_mut(tile).iter_mut().filter_map(Element::as_track_mut);
        tracks.filter(|track| track.track_type() == from).for_each(|track| _ = track.set_track_type(to));
    }
    Ok(())
}

fn delete(map: &mut Map, tile: TileXy, index: usize) -> Fix {
    let element = map.tile_mut(tile).get_mut(index).ok_or_else(|| format!("tile {tile} has no element {index}"))?;
    match element.view() {
        // A tile keeps its land, which sinks to the bottom.
        Typed::Surface(land) => {
            let quadrants = land.quadrants();
            *element = *Map::filler().set_quadrants(quadrants);
        }
        Typed::LargeScenery(_) | Typed::Entrance(_) | Typed::Banner(_) => {
            return Err(format!("element {index} of tile {tile} is part of something larger"));
        }
        _ => _ = map.remove(tile, index),
    }
    Ok(())
}

fn fix_ride(park: &mut Park, fix: &RideFix) -> Fix {
    if fix.operation != "swap_entrance_exit" {
        return Err(format!("the operation {:?} is not known", fix.operation));
    }
    let id = RideId(fix.id);
    let station = &mut park.ride_mut(id).ok_or_else(|| format!("there is no ride {id}"))?.stations[0];
    std::mem::swap(&mut station.entrance, &mut station.exit);
    let (entrance, exit) = (station.entrance, station.exit);
    for (place, kind) in [(entrance, EntranceKind::RIDE_ENTRANCE), (exit, EntranceKind::RIDE_EXIT)] {
        let gates = park.map.tile_mut(place.xy()).iter_mut().filter_map(Element::as_entrance_mut);
        let here = gates.filter(|gate| gate.ride() == id && i32::from(gate.base_height()) == place.z);
        here.for_each(|gate| _ = gate.set_entrance_kind(kind));
    }
    leave_queue_front(park, id);
    paths::join_entrance(park, id, entrance);
    Ok(())
}

/// The guest who stands at what is now the exit walks off.
fn leave_queue_front(park: &mut Park, id: RideId) {
    let mut guests = park.entities.guests.iter_mut();
    let Some(guest) = guests.find(|guest| guest.state == PeepState::QUEUING_FRONT && guest.current_ride == id) else {
        return;
    };
    guest.state = PeepState::FALLING;
    let (leaving, ahead, station) = (guest.id, guest.next_in_queue, guest.current_station.index());
    let behind = park.entities.guests.iter_mut().filter(|guest| guest.state == PeepState::QUEUING);
    behind.filter(|guest| guest.next_in_queue == leaving).for_each(|guest| guest.next_in_queue = ahead);
    if let Some(station) = park.ride_mut(id).map(|ride| &mut ride.stations[station]) {
        station.queue_length = station.queue_length.saturating_sub(1);
        if station.last_in_queue == leaving {
            station.last_in_queue = ahead;
        }
    }
}

fn add_paths(park: &mut Park, fix: &NewPaths) -> Fix {
    let mut path = Path::new(0, 0);
    path.set_surface_object(slot(park, ObjectType::FootpathSurface, &fix.surface)?)
        .set_railings_object(slot(park, ObjectType::FootpathRailings, &fix.railings)?)
        .set_queue(fix.queue)
        .set_sloped(fix.slope_direction.is_some())
        .set_slope_direction(Direction(fix.slope_direction.unwrap_or(0) & 3));
    for &[x, y, height] in &fix.coordinates {
        let tile = TileXy::new(x.into(), y.into());
        if !park.map.is_inland(tile) {
            return Err(format!("tile {tile} is outside the map"));
        }
        paths::lay(park, tile, height, path);
    }
    Ok(())
}
