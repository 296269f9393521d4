//! The window, on a virtual X server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use parkforge_testkit::Run;
use serde_json::json;

use crate::desk::{CHERRY, Desk, GARDEN};

struct Ended(Child);

impl Drop for Ended {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn with_no_display_it_points_to_render() {
    let desk = Desk::new();
    Run::of(desk.command(&format!("view {GARDEN}")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
        .exits(1)
        .says("render");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_mouse_work_under_xvfb() {
    let desk = Desk::new();
    let flags = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-nocursor", "-fbdir"];
    let mut server = Ended(Command::new("Xvfb").args(flags).arg(desk.path("")).stdout(Stdio::piped()).spawn().unwrap());
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let send = |line: &str| {
        _ = Run::of(Command::new("timeout").args(["60", "xdotool"]).env("DISPLAY", &display).args(line.split(' '))).ok()
    };
    let changes = |act: &dyn Fn()| {
        let before = desk.read("Xvfb_screen0");
        act();
        (0..200).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            desk.read("Xvfb_screen0") != before
        })
    };
    let watch = |line: &str, act: &dyn Fn()| {
        let mut view = desk.command(&format!("view {line}"));
        let mut view =
            Ended(view.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").stdout(Stdio::piped()).spawn().unwrap());
        send("search --sync --onlyvisible --name . windowfocus --sync mousemove 640 400 sleep 0.5 key space sleep 0.5");
        act();
        send("key q");
        let printed = std::io::read_to_string(view.0.stdout.take().unwrap()).unwrap();
        assert!(view.0.wait().unwrap().success());
        printed
    };
    let each_changes = |lines: &[&str]| lines.iter().for_each(|line| assert!(changes(&|| send(line)), "{line}"));
    let printed = watch(GARDEN, &|| {
        send("click 1");
        each_changes(&["mousedown 1 mousemove 600 380 mousemove 500 300 mouseup 1", "key r", "key minus", "key Left"]);
        assert!(changes(&|| desk.park(GARDEN, json!([]))), "it was not reloaded");
    });
    assert!(printed.contains("tile"), "{printed}");
    // The park is empty by now. The ghost follows the pointer, and a click builds it, once.
    let printed = watch(&format!("{GARDEN} --place {CHERRY}"), &|| {
        each_changes(&["mousemove 700 420"]);
        send("click 1 key period sleep 0.5 click 1");
    });
    assert!(printed.starts_with("placed\nnot placed"), "{printed}");
    watch("demo/forum/Forum.sg3", &|| each_changes(&["key Down", "key Right", "key a"]));
}
