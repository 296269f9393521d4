//! Edits, replays and scripts.

use serde_json::json;

use crate::desk::{Desk, GARDEN, at};

#[test]
fn an_edit_is_all_or_nothing() {
    let desk = Desk::new();
    let tree = json!({ "type": "place_scenery", "object": "PFCHERRY", "at": at(21, 2) });
    desk.edit(GARDEN, "a.park", json!([tree, tree])).exits(1).says("action 2");
    desk.edit(GARDEN, "a.park", json!([{ "type": "place_scenery", "objet": "PFCHERRY" }])).exits(1).says("action 1");
    assert!(!desk.has("a.park"));
    desk.edit(GARDEN, "a.park", json!([tree])).ok();
    assert!(desk.run(&format!("diff {GARDEN} a.park")).exits(1).stdout.contains("21"));
}

#[test]
fn a_replaced_object_leaves_the_park() {
    let desk = Desk::new();
    desk.edit(
        GARDEN,
        "a.park",
        json!([{ "type": "replace_object", "from": "PFCHERRY", "to": "rct2.scenery_small.tcf" }]),
    )
    .ok();
    assert!(!desk.run("deps a.park").ok().stdout.contains("PFCHERRY"));
    assert_eq!(desk.json("check a.park")["findings"], json!([]));
}

#[test]
fn a_replay_verifies_and_a_changed_one_names_the_tick() {
    let desk = Desk::new();
    desk.write("list.json", json!([{ "tick": 500, "type": "add_guests", "at": at(7, 8), "count": 5 }]).to_string());
    desk.run(&format!("replay record {GARDEN} --ticks 1000 --actions list.json -o with.replay")).ok();
    desk.run(&format!("replay record {GARDEN} --ticks 1000 -o without.replay")).ok();
    desk.run("replay verify with.replay").ok();
    // The start of one recording, with what followed in the other.
    let [with, without] = ["with.replay", "without.replay"].map(|name| desk.read(name));
    let start_end = |bytes: &[u8]| 16 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
    let trail = 4 + 4 * 1000;
    let mut mixed = without.clone();
    mixed[start_end(&without)..][..trail].copy_from_slice(&with[start_end(&with)..][..trail]);
    desk.write("mixed.replay", mixed);
    desk.run("replay verify mixed.replay").exits(1).says("by tick 501");
}

#[test]
fn the_committed_replay_still_runs_so() {
    let desk = Desk::empty();
    desk.write("garden.replay", include_bytes!("garden.replay"));
    desk.run("replay verify garden.replay").ok();
}

#[cfg(feature = "scripts")]
mod scripts {
    use super::*;

    fn script(desk: &Desk, body: &str) {
        desk.write("x.js", format!("registerPlugin({{ name: 'x', targetApiVersion: 1, main() {{\n{body}\n}} }});"));
    }

    #[test]
    fn a_faulty_script_gets_its_line_and_no_park() {
        let desk = Desk::new();
        for (body, cause) in [
            ("throw new Error('no good');", "no good"),
            ("for (let n = 0;; n++) Math.abs(n);", "too long"),
            ("const all = []; for (;;) all.push(new Array(100000).fill(1));", "memory"),
            ("(function down() { down(); })();", "stack"),
            ("Date.now();", "Date"),
            ("context.executeAction('demolish_ride', { ride: 9 });", "demolish_ride"),
        ] {
            script(&desk, body);
            desk.run(&format!("edit {GARDEN} --script x.js -o a.park")).exits(1).says("x.js: line 2").says(cause);
            assert!(!desk.has("a.park"));
        }
    }

    #[test]
    fn hooks_fire_and_watching_changes_nothing() {
        let desk = Desk::new();
        script(&desk, "const seen = {}; for (const hook of ['interval.tick', 'interval.day', 'guest.generation', 'ride.ratings.calculate'])
            context.subscribe(hook, () => { seen[hook] = (seen[hook] ?? 0) + 1; map.rides; });
            context.subscribe('run.end', () => console.log(seen['interval.tick'], seen['interval.day'], Object.keys(seen).length));");
        let run = desk.run(&format!("--json sim {GARDEN} --script x.js")).ok().says("4000 8 4");
        assert_eq!(run.json()["hash"], desk.json(&format!("sim {GARDEN}"))["hash"]);
    }

    #[test]
    fn storage_stays_in_the_park() {
        let desk = Desk::new();
        script(
            &desk,
            "const kept = context.getParkStorage(); kept.set('runs', kept.get('runs', 0) + 1); console.log('run', kept.get('runs'));",
        );
        desk.run(&format!("edit {GARDEN} --script x.js -o a.park")).ok();
        desk.run("edit a.park --script x.js --in-place").ok().says("run 2");
    }

    #[test]
    fn the_examples_do_their_jobs() {
        let desk = Desk::new();
        for name in ["plant-trees", "ride-limits", "crowd-log"] {
            desk.write(
                &format!("{name}.js"),
                std::fs::read(crate::docs::root().join(format!("docs/scripts/{name}.js"))).unwrap(),
            );
        }
        desk.run(&format!("edit {GARDEN} --script plant-trees.js -o a.park")).ok().says("planted");
        desk.run(&format!("diff {GARDEN} a.park")).exits(1);
        assert_eq!(desk.json(&format!("check {GARDEN} --script ride-limits.js"))["findings"][0]["code"], "dull-ride");
        desk.run(&format!("sim {GARDEN} --script crowd-log.js")).ok().says("guests");
    }
}

#[test]
fn a_peer_joins_a_host_and_edits_its_park_with_no_window() {
    let desk = Desk::new();
    let mut host = desk.command(&format!("view {GARDEN} --host=127.0.0.1:0 --headless --ticks 4000"));
    let mut host = host.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut news = std::io::BufRead::lines(std::io::BufReader::new(host.stderr.take().unwrap())).map(Result::unwrap);
    let join = news.find_map(|line| line.strip_prefix("to join: parkforge ").map(String::from)).unwrap();
    desk.write("list.json", json!([{ "type": "demolish_ride", "ride": 9 }]).to_string());
    let peer = desk.run(&format!("{join} --headless --ticks 60 --actions list.json"));
    host.kill().and_then(|()| host.wait()).unwrap();
    assert!(!peer.ok().says("the host refused").stderr.contains("drifted"));
}
