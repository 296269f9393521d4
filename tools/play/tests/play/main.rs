//! Actions and lockstep, through the library.

mod actions;
mod lockstep;

use parkforge_pack::Library;
use parkforge_park::{Park, TileXy};
use parkforge_sim::World;
use parkforge_sim::action::Action;

fn action(json: serde_json::Value) -> Action {
    parkforge_play::edit::parse(&format!("[{json}]")).unwrap().remove(0)
}

/// The demo's park as far as it needs no custom objects, with guests.
fn garden() -> World {
    let park = Park::blank(TileXy::new(26, 22));
    let (objects, _) = parkforge_pack::load_objects(&park, &Library::none(), parkforge_pack::Detail::Properties);
    let mut world = World::new(park, objects);
    let actions = parkforge_play::edit::parse(include_str!("../../../../samples/garden.json")).unwrap();
    parkforge_play::edit::apply(&mut world, &actions[..18], &Library::none()).unwrap();
    world.execute(&actions[actions.len() - 1]).unwrap();
    world.run(4000).unwrap();
    assert!(!world.park.entities.guests.is_empty());
    world
}

#[test]
fn a_park_built_by_actions_runs_as_its_snapshot_does() {
    let mut world = garden();
    for _ in 0..20 {
        let mut copy = World::restore(
            parkforge_sim::Snapshot::read(&world.snapshot().to_bytes().unwrap()).unwrap(),
            world.objects.clone(),
        );
        world.run(300).and_then(|()| copy.run(300)).unwrap();
        assert_eq!(world.snapshot().differences(&copy.snapshot()).unwrap(), [""; 0]);
        assert_eq!(world.hash(), copy.hash());
    }
}
