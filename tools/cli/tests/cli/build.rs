//! `init` and `build`.

use serde_json::json;

use crate::desk::{CHERRY, Desk};

#[test]
fn only_what_changed_is_built_and_it_equals_a_clean_build() {
    let desk = Desk::new();
    desk.write("set/old/GAZEBO.dat", desk.read("demo/objects/PFGAZEBO.DAT"));
    desk.run(&format!("object unpack {CHERRY} -o set/tree")).ok();
    desk.run("init set").ok();
    let built = || desk.json("build set")["built"].as_u64().unwrap();
    assert_eq!((built(), built()), (3, 0));
    let pictures = desk.list("set/tree", &["png"]);
    desk.write(&pictures[0], desk.read(&pictures[0]));
    assert_eq!(built(), 0);
    desk.write(&pictures[0], desk.read(&pictures[1]));
    assert_eq!(built(), 2);
    let outputs = || desk.list("set/out", &["parkobj", "html"]).iter().map(|name| desk.read(name)).collect::<Vec<_>>();
    let stepwise = outputs();
    desk.write("set/out/objects/tree.parkobj", "scribble");
    assert!(built() > 0 && outputs() == stepwise);
    for entry in std::fs::read_dir(desk.path("set/out"))
        .unwrap()
        .flatten()
        .filter(|entry| entry.file_name().to_string_lossy().starts_with('.'))
    {
        std::fs::write(entry.path(), "damaged").unwrap();
    }
    assert!(built() == 3 && outputs() == stepwise);
}

#[test]
fn a_fault_in_the_project_has_its_line() {
    let desk = Desk::empty();
    for (table, cause) in [
        ("[check]\nalow = []", "alow"),
        ("[check]\nallow = [\"cheksum\"]", "checksum"),
        ("[release]\nzip = \"../x.zip\"", "outside"),
    ] {
        desk.write("parkforge.toml", format!("version = 1\noutput = \"out\"\n{table}"));
        desk.run("build").exits(1).says("line 4").says(cause);
    }
    desk.write("parkforge.toml", "version = 2");
    desk.run("build").exits(1).says("newer");
}

#[test]
fn watching_rebuilds_on_save() {
    let desk = Desk::new();
    let mut watcher = desk.command("build demo --watch --quiet").spawn().unwrap();
    let before = desk.read("demo/out/garden.park");
    desk.change_json("demo/garden.json", |actions| actions[0]["name"] = json!("Watched"));
    let has_changed = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        desk.read("demo/out/garden.park") != before
    });
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    assert!(has_changed);
}
