//! The `sprite` commands.

use parkforge_testkit::{Reference, corpus};
use serde_json::json;

use crate::desk::{CHERRY, Desk};

fn with_pictures() -> (Desk, String) {
    let desk = Desk::new();
    desk.run(&format!("sprite exportobject {CHERRY} tree")).ok();
    let first = desk.list("tree", &["png"]).remove(0);
    (desk, first)
}

#[test]
fn an_export_builds_the_same_file() {
    let (desk, picture) = with_pictures();
    desk.run("sprite create a.dat").ok();
    desk.run(&format!("sprite append a.dat {picture} -16 -40")).ok();
    desk.run("sprite append a.dat demo/out/garden.png").ok().says("too large for run-length");
    assert!(desk.run("sprite details a.dat 0").ok().stdout.contains("x offset: -16"));
    desk.run("sprite exportall a.dat out").ok();
    desk.run("sprite build b.dat out/manifest.json").ok();
    assert!(desk.read("a.dat") == desk.read("b.dat"));
}

#[test]
fn a_faulty_entry_is_named_and_nothing_is_written() {
    let (desk, picture) = with_pictures();
    for (entry, cause) in [
        (json!({ "path": "absent.png" }), "absent.png"),
        (json!({ "path": picture, "srcX": 250, "srcWidth": 20, "srcHeight": 5 }), "250"),
        (json!({ "path": picture, "formt": "raw" }), "formt"),
    ] {
        desk.write("list.json", json!([{ "path": picture }, entry]).to_string());
        desk.run("sprite build a.dat list.json").exits(1).says("list.json").says(cause);
        assert!(!desk.has("a.dat"));
    }
}

#[test]
fn off_palette_colours_vanish_only_when_asked() {
    let desk = Desk::new();
    desk.run("sg export demo/forum/Forum.sg3 -o art").ok();
    desk.write("list.json", r#"[{"path": "art/images/00001_temple.png"}]"#);
    desk.run("sprite build kept.dat list.json").ok().says("-m default");
    desk.run("sprite build lost.dat list.json -m default").ok();
    let opaque = |name: &str| desk.picture(name).pixels.iter().filter(|pixel| pixel[3] > 127).count();
    desk.run("sprite export kept.dat 0 kept.png").ok();
    desk.run("sprite export lost.dat 0 lost.png").ok();
    assert_eq!(opaque("kept.png"), opaque("art/images/00001_temple.png"));
    assert!(opaque("lost.png") < opaque("kept.png"));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_builds_equal_the_games_and_survive_an_export() {
    let desk = Desk::empty();
    for path in parkforge_testkit::files(&corpus("sprites/expected"), &["dat"]) {
        let (set, mode) = path.file_stem().unwrap().to_str().unwrap().split_once('.').unwrap();
        let (folder, expected) =
            (if set == "augustus" { "corpus" } else { "corpus/sprites" }, std::fs::read(&path).unwrap());
        desk.run(&format!("sprite build a.dat {folder}/{set}/sprites.json silent -m {mode}")).ok();
        assert!(desk.read("a.dat") == expected, "{path:?}");
        desk.run(&format!("sprite exportall a.dat {set}-{mode}")).ok();
        desk.run(&format!("sprite build b.dat {set}-{mode}/manifest.json silent")).ok();
        assert!(desk.read("b.dat") == expected, "{path:?} after an export");
    }
}

#[test]
#[ignore = "needs the reference"]
fn the_reference_prints_the_same_lines_and_names_the_same_files() {
    let (ours, theirs, game) = (Desk::empty(), Desk::empty(), Reference::fresh());
    for line in [
        "sprite build a.dat corpus/sprites/fonts/sprites.json -m closest",
        "sprite details a.dat",
        "sprite details a.dat 7",
        "sprite export a.dat 7 seven.png",
        "sprite exportall a.dat all",
        "sprite exportobject corpus/dat/ASPHERE.DAT object",
    ] {
        // For a data offset, the game prints an address in its memory.
        // Of its progress counter, only the last state stays on the screen. As it starts, it logs its indexes.
        let printed = |run: parkforge_testkit::Run| {
            run.ok()
                .stdout
                .replace("\x1b[0m", "")
                .rsplit("seconds.\n")
                .next()?
                .rsplit('\r')
                .next()?
                .split("data offset")
                .next()
                .map(|text| text.trim_end().to_owned())
        };
        assert_eq!(printed(ours.run(line)), printed(theirs.game(&game, line)), "{line}");
    }
    assert_eq!(ours.list("", &["png"]), theirs.list("", &["png"]));
    for name in ours.list("", &["png"]) {
        assert!(ours.picture(&name) == theirs.picture(&name), "{name}");
    }
}
