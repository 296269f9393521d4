//! `migrate`, `dump`, `load` and `diff`, and the import of RCT2's saves.

use parkforge_testkit::{Reference, corpus};
use rayon::prelude::*;
use serde_json::json;

use crate::desk::{Desk, GARDEN, at};

#[test]
fn a_park_goes_down_and_up_with_its_objects() {
    let desk = Desk::new();
    desk.run(&format!("migrate {GARDEN} --to 0.4.5 -o old.park --check")).ok();
    desk.run("migrate old.park -o new.park --check").ok();
    let info = desk.json("info new.park");
    assert_eq!((&info["version"], &info["packed_objects"]), (&json!(60), &json!(6)));
    desk.run("migrate new.park --to 61 -o newest.park").ok();
    desk.run("migrate newest.park --in-place").ok();
    assert_eq!(desk.json("info newest.park")["version"], 61);
}

#[test]
fn what_a_player_chose_is_not_lost_unasked() {
    let desk = Desk::new();
    let gazebo = json!({ "type": "place_scenery", "object": "PFGAZEBO", "at": at(21, 2), "colours": [40] });
    desk.edit(GARDEN, "a.park", json!([gazebo])).ok();
    desk.run("migrate a.park --to 0.4.0 -o b.park").exits(1).says("21").says("--allow-loss");
    desk.run("migrate a.park --to 0.4.0 -o b.park --allow-loss --dry-run").ok().says("colour");
    assert!(!desk.has("b.park"));
    assert_eq!(
        desk.json("migrate a.park --to 0.4.0 -o b.park --allow-loss")["files"][0]["losses"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn a_newer_park_is_refused_by_name_and_still_packed() {
    let desk = Desk::new();
    let mut bytes = desk.read(GARDEN);
    (bytes[4], bytes[8]) = (99, 99);
    desk.write("a.park", bytes);
    desk.run("migrate a.park -o b.park").exits(1).says("99");
    desk.run("pack a.park -o b.park").ok();
    assert!(desk.read("a.park") == desk.read("b.park"));
}

#[test]
fn a_dump_is_edited_and_diff_names_the_field() {
    let desk = Desk::new();
    desk.hack(GARDEN, "same.park", |_| {});
    desk.run(&format!("diff {GARDEN} same.park")).ok();
    desk.hack(GARDEN, "rich.park", |park| park["business"]["cash"] = json!(777));
    assert!(desk.run(&format!("diff {GARDEN} rich.park")).exits(1).stdout.contains("business.cash"));
    desk.change_json("hack.json", |dump| dump["content"]["business"]["cash"] = json!("much"));
    desk.run("load hack.json -o bad.park").exits(1).says("business.cash");
    assert!(!desk.has("bad.park"));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_saves_that_are_cut_or_renamed_are_named() {
    let desk = Desk::empty();
    desk.write("cut.sv6", &std::fs::read(corpus("parks/bpb.sv6")).unwrap()[..500_000]);
    desk.run("convert cut.sv6 -o a.park").exits(1).says("cut.sv6");
    desk.write("renamed.sea", std::fs::read(corpus("parks/volcania.sea")).unwrap());
    desk.run("convert renamed.sea -o a.park").exits(1).says("name");
    assert!(!desk.has("a.park"));
}

/// The reference is built without the newer track pieces, so the corpus has no run of a park that has one.
fn can_run(park: &str) -> bool {
    let name = std::path::Path::new(park).file_stem();
    let facts = parkforge_testkit::corpus_files("facts", &["json"]);
    let facts = facts.iter().find(|facts| facts.with_extension("").file_stem() == name).expect(park);
    std::fs::read_to_string(facts).unwrap().contains("\"after\"")
}

/// Runs a park in the game, which has nothing installed.
fn simulate(desk: &Desk, parks: &[String]) {
    parks.par_chunks(parks.len().div_ceil(2)).for_each(|parks| {
        let mut game = Reference::fresh();
        for park in parks {
            desk.game(&game, &format!("simulate {park} {}", if can_run(park) { 40 } else { 0 })).ok();
            if std::fs::read_dir(game.objects()).unwrap().next().is_some() {
                game = Reference::fresh();
            }
        }
    });
}

#[test]
#[ignore = "needs the reference"]
fn the_reference_loads_every_park_migrated_and_edited() {
    let desk = Desk::empty();
    assert_eq!(desk.json("migrate corpus/parks --to 61 -o migrated")["done"], 73);
    simulate(&desk, &desk.list("migrated", &["park"]));
    desk.edit("migrated", "edited", json!([{ "type": "set_park", "name": "Edited", "cash": 123_450 }])).ok();
    simulate(&desk, &desk.list("edited", &["park"]));
}

#[test]
#[ignore = "needs the reference"]
fn the_old_reference_opens_parks_taken_down_to_it() {
    let old = std::env::var_os("PARKFORGE_REFERENCE_OLD")
        .expect("PARKFORGE_REFERENCE_OLD names release 0.4.11's openrct2-cli");
    let (desk, game) = (Desk::new(), Reference::at(old));
    desk.game(&game, "simulate demo/out/garden-0.4.11.park 100").ok();
    for park in [
        "v60-seaside-spires.park",
        "v61-wistful-woods.park",
        "v59-solar-park.park",
        "v50-splitrock-falls.park",
        "bpb.sv6",
    ] {
        desk.run(&format!("migrate corpus/parks/{park} --to 0.4.11 --allow-loss -o old.park --force")).ok();
        desk.game(&game, "simulate old.park 0").ok();
    }
}
