//! The sim beside the game's own answers. Every third park is held out from tuning, and is reported apart.

use std::path::Path;

use parkforge_pack::{Detail, Library};
use parkforge_sim::World;
use parkforge_testkit::{corpus, corpus_files};
use rayon::prelude::*;
use serde_json::Value;

/// Each park's world and facts, and whether it is held out.
fn each_park<T: Send>(task: impl Fn(&str, World, &Value) -> Vec<T> + Sync) -> Vec<(bool, T)> {
    let one = |(index, path): (usize, &std::path::PathBuf)| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let facts = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        task(name, open(&corpus("parks").join(name)), &facts)
            .into_iter()
            .map(move |row| (index % 3 == 2, row))
            .collect::<Vec<_>>()
    };
    corpus_files("facts", &["json"]).par_iter().enumerate().flat_map(one).collect()
}

fn open(path: &Path) -> World {
    let opened = parkforge_pack::open(path, &Library::none(), Detail::Properties).unwrap();
    World::new(opened.park, opened.objects)
}

/// A named measure, whether one case meets it, and that case's figures.
type Row = (&'static str, bool, String);

fn assert_shares(rows: &[(bool, Row)], least: &[(&str, usize)]) {
    let mut missed = Vec::new();
    for &(measure, percent) in least {
        let of =
            |held_out| rows.iter().filter(move |(held, row)| *held == held_out && row.0 == measure).map(|(_, row)| row);
        let [tuned, held] =
            [false, true].map(|held_out| (of(held_out).filter(|row| row.1).count(), of(held_out).count()));
        println!("{measure}: {} of {} tuned on, {} of {} held out", tuned.0, tuned.1, held.0, held.1);
        of(false).filter(|row| !row.1).take(12).for_each(|row| println!("    {}", row.2));
        if tuned.1 + held.1 == 0 || 100 * (tuned.0 + held.0) < percent * (tuned.1 + held.1) {
            missed.push(measure);
        }
    }
    assert_eq!(missed, [""; 0]);
}

fn near(ours: &Value, games: &Value, percent: i64, slack: i64) -> bool {
    ours.as_i64()
        .zip(games.as_i64())
        .is_some_and(|(ours, games)| 100 * (ours - games).abs() <= percent * games + 100 * slack)
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_rides_test_as_in_the_game() {
    let rows = each_park(|name, world, facts| {
        let mut rows = Vec::<Row>::new();
        for games in facts["rides"].as_array().unwrap().iter().filter(|ride| ride["circuit_closed"].is_boolean()) {
            let ours = serde_json::json!(world.test_ride(parkforge_park::RideId(games["id"].as_u64().unwrap() as u16)));
            let (test, theirs) = (&ours["test"], &games["test"]);
            let mut row = |measure, holds, key: &str| {
                let [a, b] = [&ours, games].map(|ride| {
                    ride["test"].get(key).or(ride.get(key)).or(ride.get("not_tested")).unwrap_or(&ride["test"])
                });
                rows.push((
                    measure,
                    holds,
                    format!("{name} {} {} mode {}: {a} for {b}", games["id"], games["type"], games["mode"]),
                ));
            };
            row("circuit", ours["circuit_closed"] == games["circuit_closed"], "circuit_closed");
            if theirs["outcome"] == "completed" {
                row("completes", test["outcome"] == "completed", "");
                row("speed", near(&test["max_speed"], &theirs["max_speed"], 5, 0), "max_speed");
                row("length", near(&test["length"], &theirs["length"], 3, 0), "length");
                row("drops", test["drops"] == theirs["drops"], "drops");
                row("inversions", test["inversions"] == theirs["inversions"], "inversions");
                row("ratings", (0..3).all(|at| near(&test["ratings"][at], &theirs["ratings"][at], 0, 50)), "ratings");
            } else if theirs.is_object() {
                row("fails", test.is_object() && test["outcome"] != "completed", "outcome");
            }
        }
        rows
    });
    let least = [("circuit", 100), ("completes", 97), ("speed", 90), ("length", 90), ("drops", 85), ("inversions", 85)];
    assert_shares(&rows, &[&least[..], &[("ratings", 80), ("fails", 100)]].concat());
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_run_as_in_the_game() {
    let admissions = std::sync::Mutex::new([0; 2]);
    let rows = each_park(|name, mut world, facts| {
        let (after, customers, admitted) =
            (&facts["after"], world.ride_customers(), world.park.business.total_admissions);
        if after["ride_customers"].as_u64() < Some(100) {
            world.run(300).unwrap();
            return Vec::new();
        }
        world.run(4000).unwrap();
        let (business, mut sums) = (&world.park.business, admissions.lock().unwrap());
        *sums = [sums[0] + business.total_admissions - admitted, sums[1] + after["admissions"].as_u64().unwrap()];
        let figures = [
            ("ride_customers", world.ride_customers() - customers, 25, 0),
            ("guests_in_park", business.guests_in_park.into(), 10, 0),
            ("park_rating", business.rating.into(), 0, 100),
        ];
        let row = |(key, ours, percent, slack): (&'static str, u64, _, _)| {
            (key, near(&ours.into(), &after[key], percent, slack), format!("{name}: {ours} for {}", after[key]))
        };
        figures.map(row).into()
    });
    let [ours, games] = admissions.into_inner().unwrap();
    println!("admissions: {ours} for {games}");
    assert_shares(&rows, &[("ride_customers", 80), ("guests_in_park", 80), ("park_rating", 80)]);
    assert!(near(&ours.into(), &games.into(), 25, 0));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_run_on_from_a_snapshot() {
    each_park(|name, mut world, _| {
        world.run(150).unwrap();
        let snapshot = parkforge_sim::Snapshot::read(&world.snapshot().to_bytes().unwrap()).unwrap();
        let mut restored = World::restore(snapshot, world.objects.clone());
        [&mut world, &mut restored].into_iter().for_each(|world| world.run(150).unwrap());
        assert!(
            world.hash() == restored.hash(),
            "{name}: {:?}",
            world.snapshot().differences(&restored.snapshot()).unwrap().first()
        );
        Vec::<()>::new()
    });
}
