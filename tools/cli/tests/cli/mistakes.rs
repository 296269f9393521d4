//! Slips that people make, none of which may cost them a file or give a wrong one.

use serde_json::json;

use crate::desk::{CHERRY, Desk, GARDEN};

const FORUM: &str = "demo/forum/Forum.sg3";
const OLD: &str = "demo/out/garden-0.4.11.park";

fn save() -> Vec<u8> {
    parkforge_sv6::Save::blank(parkforge_sv6::FileKind::SCENARIO, 32).write().unwrap()
}

#[test]
fn in_place_one_input_never_replaces_another_and_a_second_run_adds_nothing() {
    let desk = Desk::new();
    desk.write("in/a.SC6", save());
    (0..2).for_each(|_| _ = desk.run("migrate in --in-place").ok());
    assert_eq!(desk.list("in", &["park"]), ["in/a.park"]);
    desk.write("in/a.park", desk.read(GARDEN));
    desk.run("migrate in --in-place --force --jobs 1").exits(1).says("would replace the input");
    desk.run(&format!("diff in/a.park {GARDEN}")).ok();
    desk.run("migrate in -o out").ok().says("is called a-2");
}

#[test]
fn the_pixels_of_an_index_are_an_input_too() {
    let desk = Desk::new();
    let before = desk.read("demo/forum/Forum.555");
    desk.run(&format!("convert {FORUM} -o demo/forum/Forum.sg2 --force")).exits(1).says("input");
    desk.run(&format!("convert {FORUM} --to sg2 --in-place --force")).exits(1).says("input");
    assert!(desk.read("demo/forum/Forum.555") == before && !desk.has("demo/forum/Forum.sg2"));
    desk.run(&format!("convert {FORUM} --to sg3 --game pharaoh --in-place")).ok();
    desk.run(&format!("check {FORUM}")).ok();
    for format in ["png", "png", "augustus", "augustus"] {
        desk.run(&format!("convert {} --to {format} --in-place", if format == "png" { "demo/forum" } else { FORUM }))
            .ok();
    }
}

#[test]
fn sprite_commands_replace_only_their_own_kind_of_file() {
    let desk = Desk::new();
    desk.write("none.json", "[]");
    desk.run(&format!("sprite build {CHERRY} none.json")).exits(1).says("a DAT object");
    desk.run(&format!("sprite create {GARDEN}")).exits(1).says("a .park");
    desk.run(&format!("sprite details {CHERRY}")).exits(1).says("a DAT object");
    (0..2).for_each(|_| _ = desk.run("sprite create a.dat").ok());
    desk.run(&format!("sg export {FORUM} -o forum")).ok();
    desk.run("sprite exportall a.dat forum").exits(1).says("sg export");
}

#[test]
fn an_output_named_for_another_format_or_a_folder_is_refused() {
    let desk = Desk::new();
    desk.run(&format!("migrate {GARDEN} -o a.sv6")).exits(1).says("an RCT2 save");
    desk.run(&format!("dump {GARDEN} -o folder/")).exits(1).says("names a folder");
    assert!(!desk.run(&format!("dump {GARDEN} -o {GARDEN}")).exits(1).stderr.contains("--in-place"));
    assert!(!desk.has("a.sv6") && !desk.has("folder"));
}

#[test]
fn an_edit_keeps_the_format() {
    let desk = Desk::new();
    desk.edit(OLD, "a.park", json!([{ "type": "set_park", "name": "New" }])).ok();
    let info = desk.json("info a.park");
    assert_eq!((&info["version"], &info["name"]), (&json!(33), &json!("New")));
}

#[test]
fn an_action_after_the_end_of_a_replay_is_refused() {
    let desk = Desk::new();
    desk.write("late.json", json!([{ "type": "set_park", "name": "New", "tick": 4_000_000_000_u32 }]).to_string());
    desk.run(&format!("replay record {GARDEN} --ticks 10 --actions late.json -o a.replay")).exits(1).says("action 1");
}

#[cfg(feature = "scripts")]
#[test]
fn a_script_that_fails_in_any_way_says_why_and_makes_no_park() {
    let desk = Desk::new();
    for (main, said) in [
        ("async main() { throw new Error('lost'); }", "async"),
        ("main() { throw new Error('Null ride'); }", "Null ride"),
        ("main() { console.log('so far'); throw new Error('stop'); }", "so far"),
        ("main() { context.report({ code: 'mine', severity: 'error', message: 'too dull' }); }", "too dull"),
    ] {
        desk.write("a.js", format!("registerPlugin({{ name: 'a', targetApiVersion: 1, {main} }});"));
        desk.run(&format!("edit {GARDEN} --script a.js -o a.park")).exits(1).says(said);
        assert!(!desk.has("a.park"));
    }
}

#[test]
fn check_takes_each_file_once_and_prints_one_document() {
    let desk = Desk::new();
    assert_eq!(
        desk.json("check demo/out/objects demo/out/objects/temple.parkobj"),
        desk.json("check demo/out/objects")
    );
    desk.write("report/index.html", "mine");
    assert!(desk.run(&format!("check {CHERRY} --report report --json")).exits(1).json()["error"].is_string());
    desk.run(&format!("check {CHERRY} --script none.js")).exits(2);
    assert!(desk.run("check demo/out/garden.png").exits(1).stdout.contains("a picture"));
}

#[test]
fn diff_compares_the_pixels_of_indexes() {
    let desk = Desk::new();
    let mut pixels = desk.read("demo/forum/Forum.555");
    pixels[1000] ^= 0x1F;
    desk.write("other/Forum.555", pixels);
    desk.write("other/Forum.sg3", desk.read(FORUM));
    assert!(desk.run(&format!("diff {FORUM} other/Forum.sg3")).exits(1).stdout.contains(".pixels"));
}

#[test]
fn a_dump_holds_what_jq_would_round_or_a_dat_encodes() {
    let desk = Desk::new();
    let text = desk.run(&format!("dump {GARDEN}")).ok().stdout;
    let quoted = format!("\"{}\"", i64::MIN);
    assert!(text.contains(&quoted) && !text.replace(&quoted, "").contains(&quoted[1..8]));
    let first = text.replace(&quoted, &i64::MIN.to_string()).replace("\"parkforge_dump\": 2", "\"parkforge_dump\": 1");
    desk.write("first.json", first);
    desk.run("load first.json -o first.park").ok();
    assert!(desk.read("first.park") == desk.read(GARDEN));

    let tree = desk.run(&format!("dump {CHERRY}")).ok().stdout;
    desk.write("tree.json", tree.replace("Cherry Tree", "Café"));
    desk.run("load tree.json -o A.DAT").ok();
    assert_eq!(desk.json("info A.DAT")["name"], "Café");
    assert!(desk.run("dump A.DAT").ok().stdout.contains("Café"));
    desk.write("tree.json", tree.replace("Cherry Tree", "🌸"));
    desk.run("load tree.json -o B.DAT").exits(1).says("cannot hold");

    desk.run(&format!("object unpack {CHERRY} -o loose")).ok();
    desk.hack("loose/object.json", "a.parkobj", |_| {});
    desk.run("check a.parkobj").ok();
}

fn project(desk: &Desk, tables: &str) -> parkforge_testkit::Run {
    desk.write("p/parkforge.toml", format!("version = 1\noutput = \"out\"\n{tables}"));
    desk.run("build p")
}

#[test]
fn a_build_replaces_nothing_that_it_did_not_make() {
    let desk = Desk::new();
    desk.write("p/out/mine.park", desk.read(OLD));
    project(&desk, "[[parks]]\nfrom = \"Out/mine.park\"\nto = \"a.park\"").exits(1).says("in the output folder");
    (0..2).for_each(|_| _ = project(&desk, "[[parks]]\nsize = [9, 9]\nto = \"mine.park\"").exits(1).says("exists"));
    assert!(desk.read("p/out/mine.park") == desk.read(OLD));
    // What a refused build did make is its own from then on.
    let two = |side| format!("[[parks]]\nsize = [{side}, 9]\nto = \"b.park\"\n[check]\nreport = \"mine.park\"");
    project(&desk, &two(9)).exits(1).says("mine.park: the file exists");
    assert!(!project(&desk, &two(8)).exits(1).stderr.contains("b.park: the file exists"));
    project(&desk, "[[parks]]\nsize = [2, 5000]\nto = \"a.park\"").exits(1).says("from 3 to 1001");
    project(&desk, "[[objects]]\nfrom = \".\"\nto = \"o\"\nid_prefix = \"a b/\"").exits(1).says("line 6");
    project(&desk, "[objects]\nfrom = \".\"\nto = \"o\"").exits(1).says("[[double brackets]]");
    project(&desk, "[[parks]]\nsize = [9, 9]\nto = \"a.park\"\nformat = 33").ok();
    assert_eq!(desk.json("info p/out/a.park")["version"], 33);
}

#[test]
fn a_build_follows_its_objects_wherever_they_change() {
    let desk = Desk::new();
    desk.run(&format!("object unpack {CHERRY} -o p/objects/tree")).ok();
    desk.run("sprite create p/objects/stray.dat").ok();
    let id = desk.read_json("p/objects/tree/object.json")["id"].clone();
    let plant = json!([{ "type": "place_scenery", "object": id, "at": crate::desk::at(4, 4) }]);
    desk.write("p/plant.json", plant.to_string());
    let rename = |name: &str| {
        desk.change_json("p/objects/tree/object.json", |json| json["strings"]["name"] = json!({ "en-GB": name }))
    };
    let has = |name: &str| assert!(desk.run("deps p/out/a.park --custom").ok().stdout.contains(name), "{name}");
    let (objects, park) = (
        "[[objects]]\nfrom = \"objects\"\nto = \"o\"\n",
        "[[parks]]\nsize = [9, 9]\nactions = \"plant.json\"\nto = \"a.park\"\n",
    );
    project(&desk, &format!("{objects}{park}")).ok();
    desk.write("p/packed.park", desk.read("p/out/a.park"));
    // The bundle of the last build is still there, and must not stand in for its source.
    project(&desk, park).exits(1);
    for name in ["Plum", "Pear"] {
        rename(name);
        desk.run("build p --objects p/objects").ok();
        has(name);
    }
    desk.run("object bundle p/objects/tree -o lib/a.parkobj").ok();
    desk.run("build p --objects lib").ok();
    rename("Quince");
    desk.run("object bundle p/objects/tree -o lib/b.parkobj").ok();
    desk.run("build p --objects lib").exits(1).says("could be");
    project(&desk, &format!("{objects}[[parks]]\nfrom = \"packed.park\"\nto = \"a.park\"")).ok();
    has("Quince");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_lose_nothing_at_their_own_format() {
    let desk = Desk::empty();
    for path in parkforge_testkit::corpus_files("parks", &["park"]) {
        let version = parkforge_park::Container::read(&std::fs::read(&path).unwrap()).unwrap().version;
        desk.run(&format!("migrate corpus/parks/{} --to {version} --dry-run", path.file_name().unwrap().display()))
            .ok();
    }
}
