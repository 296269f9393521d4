//! What all commands that take many files share.

use parkforge_testkit::Run;

use crate::desk::{CHERRY, Desk, GARDEN};

#[test]
fn a_bad_file_gets_one_line_and_the_rest_goes_on() {
    let desk = Desk::new();
    let dat = desk.read(CHERRY);
    desk.write("in/cut.dat", &dat[..dat.len() / 2]);
    desk.write("in/foreign.dat", "Dear modder, this is a letter.");
    desk.write("in/ein Baum/Kirschblüte 桜.DaT", &dat);
    let run = desk.run("convert in -o out --quiet").exits(1);
    let lines: Vec<_> = run.stderr.lines().collect();
    assert!(lines.len() == 2 && lines[0].contains("cut.dat: ") && lines[1].contains("foreign.dat: "), "{lines:?}");
    assert_eq!(desk.list("out", &["parkobj"]), ["out/ein Baum/Kirschblüte 桜.parkobj"]);
    assert_eq!(std::fs::read_dir(desk.path("out")).unwrap().count(), 1);
}

#[test]
fn files_are_replaced_only_when_asked() {
    let desk = Desk::new();
    desk.write("mine.parkobj", "mine");
    desk.run(&format!("convert {CHERRY} -o mine.parkobj")).exits(1).says("--force");
    assert_eq!(desk.read("mine.parkobj"), b"mine");
    desk.run(&format!("convert {CHERRY} -o mine.parkobj --force")).ok();
    let before = desk.read(GARDEN);
    assert_ne!(desk.run(&format!("migrate {GARDEN} --to 33 -o {GARDEN} --force")).code, Some(0));
    assert!(desk.read(GARDEN) == before);
    desk.run(&format!("migrate {GARDEN} --to 33 --in-place")).ok();
    assert_eq!(desk.json(&format!("info {GARDEN}"))["version"], 33);
}

#[test]
fn two_inputs_never_land_on_one_output() {
    let desk = Desk::new();
    desk.write("a/tree.dat", desk.read(CHERRY));
    desk.write("a/tree.pob", desk.read("demo/objects/PFGAZEBO.DAT"));
    desk.run("convert a/tree.dat a/tree.pob -o out --force").ok();
    assert_eq!(desk.list("out", &["parkobj"]).len(), 2);
}

#[test]
fn the_bytes_do_not_depend_on_folder_or_threads() {
    let (one, other) = (Desk::new(), Desk::empty());
    other.run("demo --jobs 1").ok();
    assert!(one.read("demo/out/garden.zip") == other.read("demo/out/garden.zip"));
}

#[test]
fn wrong_usage_exits_with_2() {
    let desk = Desk::new();
    desk.run("convert").exits(2);
    desk.run(&format!("migrate {GARDEN} --to 0.0.1 -o a.park")).exits(2);
}

/// The limit on file size kills the process in mid-write, as a full disk or a kill would stop it.
#[cfg(unix)]
#[test]
fn an_interrupted_write_leaves_the_old_file_and_a_second_run_finishes() {
    let desk = Desk::new();
    let (before, line) = (desk.read(GARDEN), format!("migrate {GARDEN} --to 33 --in-place"));
    let script = format!("ulimit -f 8; exec \"$0\" --no-installed {line}");
    let mut shell = std::process::Command::new("sh");
    let run = Run::of(shell.current_dir(desk.path("")).args(["-c", &script, env!("CARGO_BIN_EXE_parkforge")]));
    assert!(run.code != Some(0) && desk.read(GARDEN) == before);
    assert_eq!(desk.list("demo/out", &["park"]).len(), 2);
    desk.run(&line).ok();
}
