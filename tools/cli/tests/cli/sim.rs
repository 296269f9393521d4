//! Small scenarios for each part of the sim.

use parkforge_testkit::Reference;
use serde_json::{Value, json};

use crate::desk::{Desk, GARDEN, at};

/// Builds one ride from pieces on an empty park.
fn ride(desk: &Desk, object: &str, pieces: &[&str], mut settings: Value) {
    (settings["type"], settings["ride"], settings["status"]) = (json!("set_ride"), json!(0), json!("testing"));
    desk.park(
        "ride.park",
        json!([
            { "type": "set_park", "money": false, "no_breakdowns": true },
            { "type": "create_ride", "object": object },
            { "type": "place_track", "ride": 0, "at": at(30, 10), "pieces": pieces },
            { "type": "place_entrance", "ride": 0, "at": at(29, 9) },
            { "type": "place_entrance", "ride": 0, "at": at(28, 9), "exit": true },
            settings,
        ]),
    );
}

fn test(desk: &Desk) -> Value {
    desk.json("sim ride.park --test-rides")["rides"][0].clone()
}

/// Runs a park through the library, for scenarios that watch each tick.
fn world(desk: &Desk, park: &str) -> parkforge_sim::World {
    let opened =
        parkforge_pack::open(&desk.path(park), &parkforge_pack::Library::none(), parkforge_pack::Detail::Properties)
            .unwrap();
    parkforge_sim::World::new(opened.park, opened.objects)
}

const COASTER: &str = "rct2.ride.scht1";
const TURN: &str = "right_quarter_turn_3_tiles x2";

#[test]
fn a_train_needs_a_lift_to_get_over_a_hill() {
    let desk = Desk::empty();
    for (chain, outcome) in [(" chain", "completed"), ("", "stalled")] {
        let [foot, climb, top] = ["flat_to_up_25", "up_25 x3", "up_25_to_flat"].map(|piece| format!("{piece}{chain}"));
        let small_hill = [
            "flat_to_up_25 chain",
            "up_25 chain",
            "up_25_to_flat chain",
            "flat_to_down_25",
            "down_25",
            "down_25_to_flat",
        ];
        let large_hill = [&foot, &climb, &top, "flat_to_down_25", "down_25 x3", "down_25_to_flat"];
        ride(
            &desk,
            COASTER,
            &[&["station x4"][..], &small_hill, &[TURN], &large_hill, &[TURN]].concat(),
            json!({ "trains": 1 }),
        );
        let result = test(&desk);
        assert_eq!((&result["circuit_closed"], &result["test"]["outcome"]), (&json!(true), &json!(outcome)));
    }
}

#[test]
fn a_shuttle_comes_back_or_flies_off_the_end() {
    let desk = Desk::empty();
    for (spike, speed, outcome) in [("up_60 x5", 10, "completed"), ("up_60", 27, "crashed")] {
        let settings = json!({ "mode": "powered_launch", "option": speed, "cars": 3 });
        ride(&desk, COASTER, &["station x4", "flat x2", "flat_to_up_25", "up_25_to_up_60", spike], settings);
        assert_eq!(test(&desk)["test"]["outcome"], outcome);
    }
}

#[test]
fn two_trains_never_share_a_block() {
    let desk = Desk::empty();
    let pieces = [
        "station x4",
        "flat_to_up_25 chain",
        "up_25 chain x3",
        "up_25_to_flat chain",
        TURN,
        "flat_to_down_25",
        "down_25 x3",
        "down_25_to_flat",
        "flat x3",
        "block_brakes",
        TURN,
    ];
    ride(&desk, COASTER, &pieces, json!({ "mode": "continuous_circuit_block_sectioned", "trains": 2, "cars": 2 }));
    let (mut world, mut blocks_seen) = (world(&desk, "ride.park"), std::collections::HashSet::new());
    assert_eq!(world.park.entities.vehicles.len(), 4);
    // Well inside each block, so that a train held at a block's end counts for none.
    let block = |car: &parkforge_park::Vehicle| match car.position.xy().tile() {
        tile if tile.y == 10 && (23..=26).contains(&tile.x) => Some("lift"),
        tile if tile.y > 10 && tile.x <= 27 => Some("drop"),
        _ => None,
    };
    for _ in 0..8000 {
        world.tick().unwrap();
        let cars = &world.park.entities.vehicles;
        let (one, other) = (block(&cars[0]), block(&cars[2]));
        assert!(one.is_none() || one != other, "tick {}", world.ticks());
        assert!(!world.events.iter().any(|event| matches!(event, parkforge_sim::Event::VehicleCrashed { .. })));
        blocks_seen.extend([(0, one), (1, other)]);
    }
    assert_eq!(blocks_seen.len(), 6);
}

#[test]
fn guests_arrive_ride_and_buy() {
    let desk = Desk::new();
    let mut world = world(&desk, GARDEN);
    let customers =
        |world: &parkforge_sim::World| world.park.rides.iter().map(|ride| ride.total_customers).collect::<Vec<_>>();
    let (before, admissions) = (customers(&world), world.park.business.total_admissions);
    world.run(20_000).unwrap();
    assert!(world.park.business.total_admissions > admissions + 20);
    assert!(
        customers(&world).iter().zip(before).all(|(&after, before)| after >= before.max(5)),
        "{:?}",
        customers(&world)
    );
}

#[test]
fn wages_and_interest_drain_a_closed_park_and_fees_fill_an_open_one() {
    let desk = Desk::new();
    let cash = |settings: Value| {
        desk.edit(GARDEN, "a.park", json!([settings])).ok();
        desk.json("sim a.park --ticks 17000")["cash"].as_i64().unwrap()
    };
    let closed = cash(json!({ "type": "set_park", "money": true, "open": false, "loan": 0 }));
    assert!(closed < 100_000, "{closed}");
    assert!(cash(json!({ "type": "set_park", "money": true, "open": false, "loan": 500_000 })) < closed);
    assert!(
        cash(json!({ "type": "set_park", "money": true, "loan": 0, "unlock_prices": true, "entrance_fee": 20 }))
            > closed
    );
}

#[test]
fn a_mechanic_repairs_a_ride_as_the_months_pass() {
    let desk = Desk::new();
    let (mut world, mut was_broken, mut was_mended) = (world(&desk, GARDEN), false, false);
    let month = world.park.general.date.months_elapsed;
    for _ in 0..3000 {
        world.run(100).unwrap();
        let is_broken = world.park.rides[0].flags.has(parkforge_park::RideFlags::BROKEN_DOWN);
        (was_mended, was_broken) = (was_mended || (was_broken && !is_broken), is_broken);
    }
    assert!(was_mended);
    assert_eq!(world.park.general.date.months_elapsed - month, 19);
}

#[test]
fn a_handyman_sweeps_only_his_patrol_area() {
    let desk = Desk::empty();
    let handyman = json!({ "type": "hire_staff", "job": "handyman", "at": at(5, 5), "patrol": [at(4, 4), at(11, 7)] });
    let land = json!({ "type": "set_land", "at": at(1, 1), "to": at(38, 38), "owned": true });
    desk.park("a.park", json!([land, { "type": "place_path", "at": at(5, 5), "to": at(30, 5) }, handyman]));
    let mut world = world(&desk, "a.park");
    for x in [8, 25] {
        let mut body = world.park.entities.staff[0].body;
        body.position.x = 32 * x + 16;
        world
            .spawn(|id| parkforge_park::Litter { body: parkforge_park::Body { id, ..body }, ..Default::default() })
            .unwrap();
    }
    world.run(4000).unwrap();
    assert_eq!(world.park.entities.litter.iter().map(|litter| litter.position.x / 32).collect::<Vec<_>>(), [25]);
}

#[test]
fn research_makes_news_grass_grows_and_the_objective_is_decided() {
    let desk = Desk::new();
    let mut world = world(&desk, GARDEN);
    let (park, mut verdicts, mut skies) = (&mut world.park, Vec::new(), std::collections::HashSet::new());
    park.research.uninvented = vec![park.research.invented.pop().unwrap()];
    park.research.stage = parkforge_park::ResearchStage::INITIAL;
    let goal = &mut park.scenario.objective;
    (goal.kind, goal.year, goal.guests) = (parkforge_park::ObjectiveKind::GUESTS_BY, 1, 5000);
    let grass =
        |world: &parkforge_sim::World| world.park.map.surface(parkforge_park::TileXy::new(12, 10)).unwrap().grass();
    let mown = grass(&world);
    while world.park.general.date.months_elapsed < 9 {
        world.tick().unwrap();
        skies.insert(world.park.climate.current.kind.0);
        verdicts.extend(world.events.iter().filter_map(|event| {
            if let parkforge_sim::Event::ObjectiveDecided { won } = event { Some(*won) } else { None }
        }));
    }
    assert_eq!((verdicts, world.park.research.uninvented.len()), (vec![false], 0));
    assert!(world.park.news.archived.iter().any(|news| news.text.to_string().contains("now available")));
    assert!(grass(&world) != mown && skies.len() > 1);
}

#[test]
fn a_flat_ride_takes_guests_and_lets_them_go() {
    let desk = Desk::empty();
    desk.park(
        "a.park",
        json!([
            { "type": "set_park", "money": false, "open": true },
            { "type": "set_land", "at": at(1, 1), "to": at(38, 38), "owned": true },
            { "type": "place_path", "at": at(5, 7), "to": at(15, 7) },
            { "type": "create_ride", "object": "rct2.ride.mgr1" },
            { "type": "place_track", "ride": 0, "at": at(10, 10) },
            { "type": "place_entrance", "ride": 0, "at": at(9, 8) },
            { "type": "place_entrance", "ride": 0, "at": at(11, 8), "exit": true },
            { "type": "set_ride", "ride": 0, "status": "open" },
            { "type": "add_guests", "at": at(6, 7), "count": 30, "ride": 0 },
        ]),
    );
    assert!(desk.json("sim a.park --ticks 10000")["ride_customers"].as_u64().unwrap() >= 3);
}

/// Only a change to the sim's rules may change this figure; the committed replay then needs recording again.
#[test]
fn the_hash_is_the_same_everywhere() {
    let desk = Desk::new();
    for jobs in [1, 3] {
        assert_eq!(desk.json(&format!("sim {GARDEN} --ticks 4000 --jobs {jobs}"))["hash"], "dac1f39937a8dbde");
    }
}

#[test]
#[ignore = "needs the reference"]
fn the_reference_simulates_the_demos_park() {
    Desk::new().game(&Reference::fresh(), &format!("simulate {GARDEN} 12000")).ok();
}
