//! `deps`, `pack` and `unpack`.

use std::collections::BTreeSet;

use parkforge_testkit::Reference;
use serde_json::json;

use crate::desk::{Desk, GARDEN, at};

fn contents(desk: &Desk, folder: &str) -> BTreeSet<Vec<u8>> {
    desk.list(folder, &["dat", "parkobj"]).iter().map(|name| desk.read(name)).collect()
}

#[test]
fn a_bare_park_is_packed_and_unpacked() {
    let desk = Desk::new();
    desk.hack(GARDEN, "bare.park", |park| park["packed"] = json!([]));
    assert_eq!(desk.json("deps bare.park")["counts"]["missing"], 6);
    assert_eq!(desk.json("deps bare.park --objects demo/out/objects")["counts"]["found"], 6);
    desk.run("pack bare.park -o a.park").exits(1).says("PFCHERRY").says("forum_temple");
    assert!(!desk.has("a.park"));
    desk.run("pack bare.park -o a.park --objects demo/out/objects").ok();
    desk.run("deps a.park --check").ok();
    desk.run("unpack a.park -o back").ok();
    assert!(contents(&desk, "back") == contents(&desk, "demo/out/objects"));
}

#[test]
fn pruning_drops_what_is_not_built_and_the_home_folder() {
    let desk = Desk::new();
    desk.edit(GARDEN, "a.park", json!([{ "type": "remove", "at": at(13, 5), "kind": "large_scenery" }])).ok();
    desk.hack("a.park", "a.park", |park| park["scenario"]["file_name"] = json!("C:\\Users\\ann\\garden.park"));
    desk.run("pack a.park --prune -o b.park").ok();
    assert_eq!(desk.json("deps b.park")["counts"]["packed"], 5);
    assert_eq!(desk.run("dump b.park").json()["content"]["scenario"]["file_name"], "garden.park");
}

#[test]
fn a_packed_name_cannot_lead_outside() {
    let desk = Desk::new();
    desk.hack(GARDEN, "a.park", |park| park["packed"][0]["id"] = json!("../../escaped"));
    desk.run("unpack a.park -o deep/down/out").ok();
    assert_eq!((contents(&desk, "deep").len(), contents(&desk, "deep/down/out").len()), (6, 6));
}

/// Packs Kumba from its DATs, and from their bundles.
fn kumba() -> Desk {
    let desk = Desk::empty();
    desk.run("unpack corpus/parks/kumba.sv6 -o dats").ok();
    desk.run("convert dats -o bundles").ok();
    for form in ["dats", "bundles"] {
        desk.run(&format!("pack corpus/converted/kumba.sv6.park --objects {form} -o {form}.park")).ok();
    }
    desk
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_kumba_needs_271_of_its_272() {
    let desk = kumba();
    assert_eq!(contents(&desk, "dats").len(), 272);
    for (form, dats) in [("dats", 271), ("bundles", 3)] {
        desk.run(&format!("unpack {form}.park -o {form}-back")).ok();
        let back = contents(&desk, &format!("{form}-back"));
        assert!(back.len() == 271 && back.is_subset(&contents(&desk, form)));
        assert_eq!(desk.list(&format!("{form}-back"), &["dat"]).len(), dats);
    }
}

#[test]
#[ignore = "needs the reference"]
fn the_reference_runs_and_draws_kumba_alike_from_dats_and_bundles() {
    let desk = kumba();
    let [dats, bundles] = ["dats", "bundles"].map(|form| {
        let game = Reference::fresh();
        let log = desk.game(&game, &format!("simulate {form}.park 400")).ok().stdout;
        desk.game(&game, &format!("screenshot {form}.park {form}.png giant 0 0")).ok();
        (log.lines().find(|line| line.contains("Completed")).unwrap().to_owned(), desk.picture(&format!("{form}.png")))
    });
    assert_eq!(dats.0, bundles.0);
    assert_eq!(dats.1.pixels.iter().zip(&bundles.1.pixels).filter(|(one, other)| one != other).count(), 0);
}
