//! The inputs: files of the corpus under short names, and larger ones made from them or by actions.

use std::fs;
use std::path::Path;

use anyhow::Result;
use parkforge_testkit::{Run, corpus, corpus_files};
use serde_json::{Value, json};

use crate::Bench;

fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        let target = if entry.depth() == 0 { to.into() } else { to.join(entry.path().strip_prefix(from)?) };
        if entry.path().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            fs::write(target, fs::read(entry.path())?)?;
        }
    }
    Ok(())
}

/// Gives one object of the project another picture.
pub fn repaint(folder: &Path, run: usize) -> Result<()> {
    let pictures = parkforge_testkit::files(&folder.join("project/objects/0"), &["png"]);
    let others = parkforge_testkit::files(&folder.join("tree"), &["png"]);
    Ok(fs::write(&pictures[0], fs::read(&others[1 + run % 2])?)?)
}

/// A grid of streets over a square map, with guests on it.
fn town(side: i32, guests: i32) -> Value {
    let tile = |x, y| json!({ "x": x, "y": y });
    let mut actions = vec![
        json!({ "type": "set_park", "money": false, "open": true }),
        json!({ "type": "set_land", "at": tile(1, 1), "to": tile(side - 2, side - 2), "owned": true }),
    ];
    let streets: Vec<_> = (2..side - 2).step_by(6).collect();
    for &at in &streets {
        actions.push(json!({ "type": "place_path", "at": tile(at, 2), "to": tile(at, side - 3) }));
        actions.push(json!({ "type": "place_path", "at": tile(2, at), "to": tile(side - 3, at) }));
        actions
            .push(json!({ "type": "place_scenery", "object": "rct2.scenery_small.tcf", "at": tile(at + 1, at + 1) }));
    }
    let crossings = streets.iter().flat_map(|&x| streets.iter().map(move |&y| tile(x, y))).cycle();
    actions
        .extend(crossings.take(guests as usize / 20).map(|at| json!({ "type": "add_guests", "at": at, "count": 20 })));
    actions.into()
}

/// Makes them, unless an earlier run has.
pub fn make(bench: &Bench) -> Result<()> {
    let at = |name: &str| bench.folder.join(name);
    if at("ready").exists() {
        return Ok(());
    }
    if bench.folder.exists() {
        fs::remove_dir_all(&bench.folder)?;
    }
    fs::create_dir_all(at("many-dats"))?;
    fs::create_dir_all(at("many-parks"))?;
    let run = |line: &str| _ = Run::of(bench.parkforge(line).current_dir(&bench.folder)).ok();
    for (name, source) in [
        ("dat", "dat"),
        ("g2", "sprites/g2"),
        ("augustus", "augustus"),
        ("g2.dat", "sprites/expected/g2.default.dat"),
        ("small.park", "parks/v06-glitter-grove.park"),
        ("usual.park", "parks/v33-3-lurker.park"),
        ("large.park", "parks/v08-novel.park"),
        ("small.sv6", "parks/small_park_with_ferris_wheel.sv6"),
        ("bpb.sv6", "parks/bpb.sv6"),
        ("largest.sv6", "parks/triggerdeath.sv6"),
        ("kumba.sv6", "parks/kumba.sv6"),
        ("kumba.park", "converted/kumba.sv6.park"),
    ] {
        copy(&corpus(source), &at(name))?;
    }
    let dats = corpus_files("dat", &["dat"]);
    for (number, path) in dats.iter().cycle().take(28 * dats.len()).enumerate() {
        let (mut bytes, name) = (fs::read(path)?, format!("B{number:07}"));
        bytes[4..12].copy_from_slice(name.as_bytes());
        fs::write(at(&format!("many-dats/{name}.DAT")), bytes)?;
    }
    let parks = corpus_files("parks", &["park"]);
    for (number, path) in parks.iter().cycle().take(15 * parks.len()).enumerate() {
        copy(path, &at(&format!("many-parks/{number}.park")))?;
    }
    let sprites: Vec<Value> = serde_json::from_slice(&fs::read(at("g2/sprites.json"))?)?;
    fs::write(at("g2/many.json"), json!(sprites.iter().cycle().take(100_000).collect::<Vec<_>>()).to_string())?;
    fs::write(at("rename.json"), r#"[{"type": "set_park", "name": "Renamed"}]"#)?;
    fs::write(
        at("hook.js"),
        "registerPlugin({ name: 'hook', targetApiVersion: 1, main() { context.subscribe('interval.tick', () => {}); } });",
    )?;
    let mut towns = String::from("version = 1\noutput = \"towns\"\n");
    for (name, side, guests) in [("huge", 1001, 0), ("crowd-2000", 200, 2000), ("crowd-20000", 200, 20_000)] {
        fs::write(at(&format!("{name}.json")), town(side, guests).to_string())?;
        towns += &format!("[[parks]]\nsize = [{side}, {side}]\nactions = \"{name}.json\"\nto = \"{name}.park\"\n");
    }
    fs::write(at("parkforge.toml"), towns)?;
    [
        "build",
        "demo",
        "unpack kumba.sv6 -o kumba",
        "dump usual.park -o usual.json",
        "convert augustus -o sg --to sg3",
        "sg export sg/health_culture.sg3 -o sg-exported",
        "replay record bpb.sv6 --ticks 4000 -o bpb.replay",
        "object unpack demo/objects/PFCHERRY.DAT -o tree",
    ]
    .into_iter()
    .for_each(run);
    let mut manifest: Value = serde_json::from_slice(&fs::read(at("sg-exported/manifest.json"))?)?;
    manifest["images"] = manifest["images"].as_array().into_iter().flatten().cycle().take(10_000).cloned().collect();
    fs::write(at("sg-exported/many.json"), manifest.to_string())?;
    run("sg build sg-exported/many.json -o sg/many.sg3");
    copy(&at("towns"), &bench.folder)?;
    let mut tree: Value = serde_json::from_slice(&fs::read(at("tree/object.json"))?)?;
    for number in 0..1000 {
        let folder = at(&format!("project/objects/{number}"));
        copy(&at("tree"), &folder)?;
        (tree["id"], tree["originalId"]) = (json!(format!("bench.tree{number}")), json!(""));
        fs::write(folder.join("object.json"), tree.to_string())?;
    }
    fs::write(
        at("project/parkforge.toml"),
        "version = 1\noutput = \"out\"\n[[objects]]\nfrom = \"objects\"\nto = \"objects\"\n",
    )?;
    run("build project");
    Ok(fs::write(at("ready"), "")?)
}
