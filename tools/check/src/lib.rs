//! Proves content by running and rendering it.

pub mod compare;
pub mod finding;
mod objects;
mod parks;
mod report;
mod running;
pub mod showroom;
mod survey;

pub use finding::{CODES, Code, Finding, Severity};
pub use survey::{Checked, Item, KINDS, Options, check};

use parkforge_pack::{Detail, Library, load_objects};
use parkforge_park::{Park, TileXy};
use parkforge_sim::World;
use parkforge_stream::Result;

/// An empty park to build in.
pub fn new_world(size: TileXy) -> Result<World> {
    let park = Park::blank(size);
    let (objects, _) = load_objects(&park, &Library::none(), Detail::Properties);
    Ok(World::new(park, objects))
}

/// An object, or the three parts of an RCT2 path.
fn parts(object: parkforge_parkobj::Object) -> Result<Vec<parkforge_parkobj::Object>> {
    Ok(match object.object_type() {
        parkforge_park::ObjectType::Footpath => {
            parkforge_convert::split_footpath(&object)?.into_iter().map(|part| part.1).collect()
        }
        _ => vec![object],
    })
}

/// The exhibits of an object: one, or none, or three for an RCT2 path, which a park takes in parts.
pub fn exhibits(object: &parkforge_parkobj::Object) -> Result<Vec<showroom::Exhibit>> {
    let mut object = object.clone();
    if object.json.id.is_empty() {
        object.json.id = "unnamed".into();
    }
    let parts = parts(object)?;
    let exhibit =
        |part: parkforge_parkobj::Object| Ok(showroom::Exhibit::of(&part, part.clone().into_bundle()?.write()?));
    parts.into_iter().filter_map(|part| exhibit(part).transpose()).collect()
}

/// A showroom cut down to one plot and the tiles around it, to be looked at.
pub fn isolate(mut world: World, plot: &showroom::Plot) -> World {
    let (map, [from, to]) = (&mut world.park.map, plot.corners);
    for tile in map.places() {
        let is_near = (from.x - 1..=to.x + 1).contains(&tile.x) && (from.y - 1..=to.y + 1).contains(&tile.y);
        map.retain(tile, |_| is_near);
    }
    world.park.general.spawns.clear();
    world
}
