//! Objects there and back.

use parkforge_testkit::Reference;
use serde_json::json;

use crate::desk::{CHERRY, Desk};

#[test]
fn an_object_survives_every_form() {
    let desk = Desk::new();
    desk.run(&format!("convert {CHERRY} -o a.parkobj --id-prefix ann --author Ann --object-version 2.1 --check")).ok();
    desk.run("object unpack a.parkobj -o tree").ok();
    let json = desk.read_json("tree/object.json");
    assert!(json["id"].as_str().unwrap().starts_with("ann.scenery_small.pfcherry"));
    assert_eq!((&json["authors"], &json["version"]), (&json!(["Ann"]), &json!("2.1")));
    desk.run("object bundle tree -o b.parkobj").ok();
    desk.run("convert b.parkobj -o back.dat").ok();
    desk.run(&format!("diff {CHERRY} back.dat")).ok();
    desk.run(&format!("render {CHERRY} --sheet -o a.png")).ok();
    desk.run("render b.parkobj --sheet -o b.png").ok();
    assert!(desk.read("a.png") == desk.read("b.png"));
}

#[test]
fn a_folder_as_windows_keeps_it_bundles_alike() {
    let desk = Desk::new();
    desk.run(&format!("object unpack {CHERRY} -o tree")).ok();
    desk.run("object bundle tree -o clean.parkobj --images lgx").ok();
    let text = String::from_utf8(desk.read("tree/object.json")).unwrap();
    assert!(text.contains("images/"));
    desk.write(
        "tree/object.json",
        format!("\u{feff}// A tree\n{text}").replace('\n', "\r\n").replace("images/", "Images\\\\"),
    );
    desk.run("object bundle tree -o windows.parkobj --images lgx").ok();
    assert!(desk.read("clean.parkobj") == desk.read("windows.parkobj"));
}

#[test]
fn a_bundle_takes_no_file_from_outside_its_folder() {
    let desk = Desk::new();
    desk.run(&format!("object unpack {CHERRY} -o tree")).ok();
    desk.change_json("tree/object.json", |json| json["images"][0]["path"] = json!("../demo/out/garden.png"));
    desk.run("object bundle tree -o a.parkobj").exits(1).says("garden.png");
    assert!(!desk.has("a.parkobj"));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_dats_convert_and_draw_as_their_bundles_do() {
    assert_eq!(Desk::empty().json("convert corpus/dat -o out --check")["done"], 359);
}

#[test]
#[ignore = "needs the reference"]
fn the_reference_indexes_every_bundle() {
    let (desk, game) = (Desk::empty(), Reference::fresh());
    let run = desk.run("convert corpus/dat -o out").ok();
    for (number, name) in desk.list("out", &["parkobj"]).iter().enumerate() {
        std::fs::copy(desk.path(name), game.objects().join(format!("ours-{number}.parkobj"))).unwrap();
    }
    let scan = desk.game(&game, "scan-objects").ok();
    let log = scan.stdout + &scan.stderr;
    // It passes over the DATs that it ships itself, and so their bundles.
    let shipped = run.stderr.matches("OpenRCT2 ships").count();
    assert_eq!((log.matches("ours-").count(), log.matches("[dat.").count(), shipped), (3, 0, 3), "{log}");
}

#[test]
fn a_value_that_the_game_would_ignore_is_named() {
    let desk = Desk::new();
    desk.run(&format!("object unpack {CHERRY} -o tree")).ok();
    desk.change_json("tree/object.json", |json| json["properties"]["price"] = json!("18"));
    desk.run("object bundle tree -o a.parkobj").ok().says("properties.price");
    desk.run("convert tree/object.json -o a.dat").ok().says("properties.price");
}
