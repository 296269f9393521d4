use parkforge_pack::Library;
use parkforge_testkit::proptest::collection::vec;
use parkforge_testkit::{property, scratch};
use serde_json::{Value, json};

use crate::{action, garden};

const KINDS: usize = 20;

/// An action on or just off the garden's map, which may well be refused.
fn some_action((kind, x, y, n): (usize, i32, i32, usize)) -> Value {
    let (at, to, ride, direction) = (json!({ "x": x, "y": y }), json!({ "x": x + n as i32 % 4, "y": y }), n % 3, n % 4);
    let pick = |names: &[&'static str]| names[n % names.len()];
    let all: [Value; KINDS] = [
        json!({ "type": "set_land", "at": at, "to": to, "height": 2 * (n % 12 + 2) }),
        json!({ "type": "set_land", "at": at, "water": 2 * (n % 12) }),
        json!({ "type": "place_path", "at": at, "to": to, "queue": n % 5 == 0 }),
        json!({ "type": "place_path", "at": at, "height": 14 + 2 * (n % 3), "slope": direction }),
        json!({ "type": "place_scenery", "at": at, "object": pick(&["rct2.scenery_small.tcf", "rct2.scenery_large.scol", "rct2.scenery_large.ssig2"]), "direction": direction }),
        json!({ "type": "place_wall", "at": at, "object": "rct2.scenery_wall.wbr1", "direction": direction }),
        json!({ "type": "place_banner", "at": at, "object": "rct2.footpath_banner.bn1", "direction": direction }),
        json!({ "type": "place_addition", "at": at, "object": "rct2.footpath_item.bench1" }),
        json!({ "type": "remove", "at": at }),
        json!({ "type": "remove", "at": { "x": x, "y": 8 + 4 * (n % 2) } }),
        json!({ "type": "create_ride", "object": pick(&["rct2.ride.burgb", "rct2.ride.twist1", "rct2.ride.scht1"]) }),
        json!({ "type": "place_track", "ride": ride, "at": at, "direction": direction }),
        json!({ "type": "place_track", "ride": ride, "at": at, "direction": direction, "pieces": ["station x2", "flat"] }),
        json!({ "type": "place_entrance", "ride": ride, "at": at, "exit": n % 2 == 0 }),
        json!({ "type": "set_ride", "ride": ride, "status": (["open", "closed", "testing"][n / 3 % 3]), "cars": n % 7 + 1 }),
        json!({ "type": "demolish_ride", "ride": n % 9 }),
        json!({ "type": "hire_staff", "job": pick(&["handyman", "mechanic", "security", "entertainer"]), "at": { "x": x, "y": 8 } }),
        json!({ "type": "add_guests", "at": { "x": x, "y": 8 }, "count": n % 9, "ride": ride }),
        json!({ "type": "replace_object", "from": "rct2.scenery_small.tcf", "to": "rct2.scenery_small.tsp" }),
        json!({ "type": "set_park", "money": n % 2 == 0, "cash": 40 * n }),
    ];
    all[kind].clone()
}

#[test]
fn queries_ghosts_and_refusals_change_nothing_and_what_is_accepted_is_sound() {
    let (garden, folder) = (garden(), scratch());
    property(48, vec((0..KINDS, -1..27, -1..23, 0..1000_usize), 1..50), |choices| {
        let mut world = garden.clone();
        for action in choices.into_iter().map(some_action).map(action) {
            let before = (world.hash(), world.snapshot().to_bytes().unwrap());
            let asked = world.query(&action).ok();
            assert_eq!(world.with_ghost(&action, |world, _| world.hash()), before.0);
            assert!(world.snapshot().to_bytes().unwrap() == before.1);
            assert_eq!(world.execute(&action).ok(), asked);
            assert!(asked.is_some() || world.snapshot().to_bytes().unwrap() == before.1);
            world.run(20).unwrap();
        }
        world.settle();
        let path = folder.path().join("a.park");
        std::fs::write(&path, world.save().to_container().unwrap().to_bytes().unwrap()).unwrap();
        let mut found =
            parkforge_check::check(&[(path, String::new())], &Library::none(), &Default::default()).unwrap().findings;
        // A player may cut a path or build a bad ride too.
        found.retain(|finding| !["unreachable-entrance", "ride-fails", "not-tested"].contains(&&*finding.code));
        assert_eq!(found, []);
    });
}
