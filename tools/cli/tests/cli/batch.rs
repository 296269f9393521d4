//! What all commands that take many files share.

#[cfg(unix)]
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

/// A folder that cannot be written, or a limit on file size in the place of a full disk, stops some results of a batch.
#[cfg(unix)]
#[test]
fn a_batch_that_meets_a_locked_folder_or_a_full_disk_is_finished_by_a_second_run() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65_534;

    let desk = Desk::new();
    let permit = |name: &str, mode| std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(mode)).unwrap();
    // Root may write anywhere, so then it is run as someone else, from where they can reach it.
    std::fs::copy(env!("CARGO_BIN_EXE_parkforge"), desk.path("parkforge")).unwrap();
    let run = |script: &str| {
        let mut shell = std::process::Command::new("sh");
        if desk.path("").metadata().unwrap().uid() == 0 {
            shell.uid(NOBODY).gid(NOBODY);
        }
        Run::of(shell.current_dir(desk.path("")).args(["-c", script]))
    };
    let hidden = |folder: &str| run(&format!("find {folder} -name '.*'")).stdout;
    ["in/a/tree.dat", "in/b/tree.dat"].into_iter().for_each(|name| desk.write(name, desk.read(CHERRY)));
    permit("", 0o777);
    for (command, out) in [("convert", "bundles"), ("object unpack", "folders")] {
        let line = format!("./parkforge --no-installed {command} in -o {out}");
        let full = run(&format!("trap '' XFSZ; ulimit -f 1; {line}")).exits(1).says("File too large");
        assert!(desk.list(out, &["parkobj", "png", "json"]).is_empty() && hidden(out).is_empty(), "{}", full.stderr);
        permit(&format!("{out}/b"), 0o555);
        run(&line).exits(1).says(&format!("{out}/b/tree")).says("Permission denied").says("1 failed");
        permit(&format!("{out}/b"), 0o755);
        run(&line).ok();
        assert_eq!((run(&format!("diff -r {out}/a {out}/b")).code, hidden(out)), (Some(0), String::new()));
    }
    assert!(desk.read("in/b/tree.dat") == desk.read(CHERRY));
}

#[test]
fn an_error_names_the_input_that_caused_it() {
    let desk = Desk::new();
    desk.write("cut.park", &desk.read(GARDEN)[..900]);
    let run = desk.run("render cut.park -o a.png").exits(1);
    assert!(run.stderr.starts_with("error: cut.park: ") && !desk.has("a.png"), "{}", run.stderr);
}

#[cfg(unix)]
#[test]
fn a_link_is_not_a_second_input_and_many_results_need_few_open_files() {
    let desk = Desk::new();
    desk.write("in/a.park", desk.read(GARDEN));
    std::os::unix::fs::symlink("a.park", desk.path("in/latest.park")).unwrap();
    desk.run("migrate in --to 33 --in-place").ok().says("1 migrated");
    let script = "ulimit -n 24; exec \"$0\" --no-installed convert demo/forum/Forum.sg3 --to augustus -o out/";
    Run::of(std::process::Command::new("sh").current_dir(desk.path("")).args([
        "-c",
        script,
        env!("CARGO_BIN_EXE_parkforge"),
    ]))
    .ok();
    assert!(desk.list("out", &["png"]).len() > 24);
}
