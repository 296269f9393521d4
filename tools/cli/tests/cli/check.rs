//! For each code, a broken input that raises it. Its sound twin is the demo, which raises none.

use std::collections::BTreeSet;

use parkforge_testkit::{Reference, Run};
use serde_json::{Value, json};

use crate::desk::{CHERRY, Desk, GARDEN, at};

fn findings(run: &Run) -> Vec<Value> {
    run.json()["findings"].as_array().unwrap().clone()
}

fn codes(desk: &Desk, inputs: &str) -> BTreeSet<String> {
    findings(&desk.run(&format!("--json check {inputs}")))
        .iter()
        .map(|finding| finding["code"].as_str().unwrap().into())
        .collect()
}

/// Unpacks a sample to a folder, with its object.json changed.
fn object(desk: &Desk, sample: &str, to: &str, change: impl FnOnce(&mut Value)) {
    desk.run(&format!("object unpack demo/objects/{sample}.DAT -o {to}")).ok();
    desk.change_json(&format!("{to}/object.json"), change);
}

/// Writes below `bad/` what raises a code.
fn break_for(desk: &Desk, code: &str) {
    let tree = |change: fn(&mut Value)| object(desk, "PFCHERRY", "bad/tree", change);
    let dat = |change: fn(&mut Value)| desk.hack(CHERRY, "bad/a.dat", change);
    let park = |change: fn(&mut Value)| desk.hack(GARDEN, "bad/a.park", change);
    let edit = |actions| _ = desk.edit(GARDEN, "bad/a.park", actions).ok();
    let car = |kind: &str, mass: u32, seats: u8| {
        let car = json!({ "spacing": 200_000, "mass": mass, "numSeats": seats, "numSeatRows": 0, "spriteGroups": { "slopeFlat": 4 }, "isPowered": mass == 0 });
        object(desk, "PFLEMON", "bad/ride", |json| {
            json["properties"] = json!({ "type": kind, "minCarsPerTrain": 1, "maxCarsPerTrain": 1, "cars": car })
        });
    };
    match code {
        "unreadable" => desk.write("bad/a.dat", &desk.read(CHERRY)[..200]),
        "bundle-layout" => {
            let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
            object(desk, "PFCHERRY", "tree", |_| {});
            for name in desk.list("tree", &["json", "png"]) {
                zip.start_file(&name, zip::write::SimpleFileOptions::DEFAULT).unwrap();
                std::io::Write::write_all(&mut zip, &desk.read(&name)).unwrap();
            }
            desk.write("bad/a.parkobj", zip.finish().unwrap().into_inner());
        }
        "too-few-images" => tree(|json| json["images"].as_array_mut().unwrap().truncate(2)),
        "damaged-image" | "special-colours" => {
            // One run-length image of 2 x 1 pixels.
            let run = if code == "damaged-image" { [2, 0, 0x89, 0, 50, 50] } else { [2, 0, 0x82, 0, 3, 3] };
            desk.write(
                "bad/a.dat",
                [&[1, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 5, 0, 0, 0][..], &run].concat(),
            );
        }
        "empty-image" => tree(|json| json["images"][0] = json!("$NOWHERE:a")),
        "showroom-ride-fails" => car("car_ride", 0, 2),
        "missing-object" => park(|park| park["packed"] = json!([])),
        "draws-nothing" => tree(|json| json["images"] = json!(["", "", "", ""])),
        "unknown-key" => tree(|json| json["properties"]["prise"] = json!(5)),
        "wrong-type" => tree(|json| json["properties"]["price"] = json!("five")),
        "bad-value" => tree(|json| json["properties"]["height"] = json!(999)),
        "ignored-original-id" => tree(|json| json["originalId"] = json!("00000001|TREE|00000000")),
        "misfiled-original-id" => tree(|json| json["originalId"] = json!("00000003|TREE    |00000000")),
        "id-clash" => ["bad/a", "bad/b"].into_iter().for_each(|to| object(desk, "PFCHERRY", to, |_| {})),
        "dat-name-clash" => {
            dat(|dat| dat["header"]["checksum"] = json!(7));
            desk.write("bad/b.dat", desk.read(CHERRY));
        }
        "off-palette" => {
            tree(|json| json["images"][0] = json!({ "path": "temple.png" }));
            desk.run("sg export demo/forum/Forum.sg3 -o art").ok();
            desk.write("bad/tree/temple.png", desk.read("art/images/00001_temple.png"));
        }
        "group-lists-absent" => desk.write(
            "bad/object.json",
            json!({ "id": "a.group", "objectType": "scenery_group", "properties": { "entries": ["a.absent"] } })
                .to_string(),
        ),
        "claims-official" => tree(|json| json["sourceGame"] = json!("rct2")),
        "no-customers" => object(desk, "PFLEMON", "bad/stall", |json| json["properties"]["sells"] = json!([])),
        "conversion-loss" => dat(|dat| dat["scenery_small"]["cursor"] = json!(200)),
        "overridden-object" => {
            dat(|dat| dat["header"]["name"] = json!("TCF     "));
            let packed = json!({ "type": "dat", "header": desk.read_json("hack.json")["content"]["header"], "data": hex::encode(desk.read("bad/a.dat")) });
            desk.hack(GARDEN, "bad/a.park", |park| park["packed"].as_array_mut().unwrap().push(packed));
        }
        "dangling-ride" => park(|park| _ = park["rides"].as_array_mut().unwrap().pop()),
        "dangling-entity" => park(|park| park["entities"]["vehicles"][0]["ride"] = json!(9)),
        "dangling-banner" => {
            edit(
                json!([{ "type": "place_banner", "object": "rct2.footpath_banner.bn1", "at": at(7, 7), "direction": 1 }]),
            );
            desk.hack("bad/a.park", "bad/a.park", |park| park["banners"] = json!([]));
        }
        "ride-fails" => {
            edit(
                json!([{ "type": "set_ride", "ride": 0, "status": "closed" }, { "type": "remove", "at": at(14, 12), "kind": "track" }]),
            );
            desk.hack("bad/a.park", "bad/a.park", |park| {
                park["rides"][0]["status"] = park["rides"][1]["status"].clone()
            });
        }
        "unreachable-entrance" => edit(json!([{ "type": "remove", "at": at(20, 9) }])),
        "checksum" => {
            let mut bytes = desk.read(CHERRY);
            bytes[12] ^= 1;
            desk.write("bad/a.dat", bytes);
        }
        "unused-packed" => park(|park| park["objects"][2]["slots"] = json!([])),
        "not-tested" => car("boat_hire", 100, 2),
        "absent-art" => tree(|json| json["images"] = json!(["$RCT2:OBJDATA/TCF.DAT[0..3]"])),
        _ => panic!("{code} has no broken input"),
    }
}

#[test]
fn each_code_is_raised_by_its_fault_alone() {
    let desk = Desk::new();
    for sample in ["PFCHERRY", "PFLEMON"] {
        object(&desk, sample, &format!("sound/{sample}"), |_| {});
    }
    for sound in ["sound", "demo/out", "demo/objects"] {
        assert_eq!(codes(&desk, sound), [].into());
    }
    let mut missed = Vec::new();
    for code in parkforge_check::CODES {
        break_for(&desk, code.name);
        let found = codes(&desk, "bad");
        missed.extend((!found.contains(code.name)).then_some((code.name, found)));
        std::fs::remove_dir_all(desk.path("bad")).unwrap();
    }
    assert_eq!(missed, []);
}

#[test]
fn codes_are_allowed_and_denied() {
    let desk = Desk::new();
    break_for(&desk, "unknown-key");
    assert!(desk.run("check bad").ok().stdout.contains("price"));
    desk.run("check bad --deny unknown-key").exits(1);
    assert_eq!(codes(&desk, "bad --allow unknown-key"), [].into());
}

#[test]
#[ignore = "needs Chromium"]
fn the_report_shows_names_as_text_and_searches_in_chromium() {
    let desk = Desk::new();
    object(&desk, "PFCHERRY", "set/tree", |json| json["strings"]["name"]["en-GB"] = json!("</script><b>Bold & Co"));
    object(&desk, "PFGAZEBO", "set/gazebo", |_| {});
    desk.run(&format!("check set {GARDEN} demo/objects/PFGAZEBO.DAT --report report --deny id-clash")).ok();
    let page = |search: &str| {
        let url = format!("file://{}#{search}", desk.path("report/index.html").display());
        let flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom", &url];
        let profile = format!("--user-data-dir={}", desk.path("profile").display());
        let dom = Run::of(std::process::Command::new("chromium").arg(profile).args(flags)).ok().stdout;
        dom.split("<main>").nth(1).unwrap().split("</main>").next().unwrap().to_owned()
    };
    let all = page("");
    assert_eq!(["<article", "<img", "Before: ", "<svg", "<b>"].map(|tag| all.matches(tag).count()), [4, 5, 1, 1, 0]);
    assert!(all.contains("&lt;/script&gt;&lt;b&gt;Bold &amp; Co"));
    assert_eq!(page("bold").matches("<article").count(), 1);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_content_that_works_gets_no_error() {
    let desk = Desk::empty();
    for folder in ["official-objects", "objects", "parks", "dat"] {
        let found = findings(&desk.run(&format!("--json check corpus/{folder}")));
        assert_eq!(
            found.iter().filter(|finding| finding["severity"] == "error").take(8).collect::<Vec<_>>(),
            [&Value::Null; 0]
        );
        assert!(found.iter().filter(|finding| finding["code"] == "absent-art").count() <= 1);
    }
}

#[test]
#[ignore = "needs the reference"]
fn the_reference_runs_the_showroom_of_all_dats() {
    let desk = Desk::empty();
    desk.run("check corpus/dat --showroom showroom.park").ok();
    desk.game(&Reference::fresh(), "simulate showroom.park 2000").ok();
}

#[test]
fn a_custom_station_style_is_an_error() {
    let desk = Desk::empty();
    for (id, code) in [("rct2.station.plain", 0), ("ann.station", 1)] {
        desk.write("object.json", json!({ "id": id, "objectType": "station" }).to_string());
        desk.run("check object.json").exits(code);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_reports_stay_small_enough_for_thousands_of_objects() {
    let desk = Desk::empty();
    desk.run("check corpus/dat --report report").ok();
    assert!(desk.read("report/index.html").len() < 359 * 15_000);
}
