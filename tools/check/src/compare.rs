//! Whether a conversion renders and runs as its source does.

use parkforge_convert::{Naming, Report, from_dat};
use parkforge_dat::Decoded;
use parkforge_pack::{Detail, Library, open_bytes};
use parkforge_parkobj::{NoArt, Object};
use parkforge_sim::World;
use parkforge_stream::{Result, ensure};
use parkforge_viewer::{Rotation, Scene, View, Wardrobe, Zoom};

use crate::showroom::Showroom;

const TICKS: u32 = 200;

/// Fails unless two parks look the same, and are the same to their guests after running.
fn same_parks(mut worlds: [World; 2], zoom: u8) -> Result<()> {
    let wardrobes = worlds.each_ref().map(|world| Wardrobe::new(&world.objects));
    for rotation in [Rotation::new(0), Rotation::new(2)] {
        let scenes = [0, 1]
            .map(|side| Scene::new(&worlds[side].park, &wardrobes[side], View { rotation, zoom: Zoom::new(zoom) }));
        let [before, after] = scenes.each_ref().map(|scene| scene.draw(scenes[0].whole()).indices);
        let differing = before.iter().zip(&after).filter(|(before, after)| before != after).count();
        ensure!(differing == 0, "--check: the result is drawn otherwise than its source, in {differing} pixels");
    }
    worlds.iter_mut().try_for_each(|world| world.run(TICKS))?;
    let tests = |world: &World| {
        world
            .park
            .rides
            .iter()
            .map(|ride| world.test_ride(ride.id).and_then(|run| Some(run.test?.to_string())))
            .collect::<Vec<_>>()
    };
    let [before, after] = worlds
        .each_ref()
        .map(|world| (world.park.business.guests_in_park, world.park.entities.vehicles.len(), tests(world)));
    ensure!(before == after, "--check: the result runs otherwise than its source");
    Ok(())
}

/// Compares a DAT with the bundles made of it, in a showroom of each.
pub fn dat_and_bundles<'a>(dat: &[u8], bundles: impl Iterator<Item = &'a [u8]>) -> Result<()> {
    let source = from_dat(&Decoded::read(dat)?, &Naming::default(), &mut Report::default())?;
    for (part, bundle) in crate::parts(source)?.into_iter().zip(bundles) {
        let bundled = Object::read(bundle, &NoArt)?;
        let Some(exhibit) = crate::showroom::Exhibit::of(&bundled, bundle.to_vec()) else { continue };
        let after = Showroom::build(&[&exhibit], 1)?.world;
        // The source stands in the same park as it is, without passing through JSON.
        let mut objects = after.objects.clone();
        objects
            .find(bundled.object_type(), &bundled.json.id)
            .into_iter()
            .for_each(|slot| objects.set(bundled.object_type(), slot, part.clone()));
        same_parks([World::new(after.save(), objects), after], 0)?;
    }
    Ok(())
}

/// Compares the files of a park before and after a migration or import.
pub fn parks(path: &std::path::Path, before: &[u8], after: &[u8], library: &Library) -> Result<()> {
    let open = |path, bytes| {
        open_bytes(path, bytes, library, Detail::Images).map(|opened| World::new(opened.park, opened.objects))
    };
    let before = open(path, before)?;
    let zoom = if before.park.map.size().x.max(before.park.map.size().y) > 256 { 3 } else { 2 };
    same_parks([before, open("result.park".as_ref(), after)?], zoom)
}
