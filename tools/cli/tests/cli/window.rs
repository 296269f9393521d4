//! The window, on a virtual X server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use parkforge_testkit::Run;

use crate::desk::{Desk, GARDEN};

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
    let flags = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-fbdir"];
    let mut server = Ended(Command::new("Xvfb").args(flags).arg(desk.path("")).stdout(Stdio::piped()).spawn().unwrap());
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let send = |line: &str| {
        _ = Run::of(Command::new("timeout").args(["60", "xdotool"]).env("DISPLAY", &display).args(line.split(' '))).ok()
    };
    let changes = |line: &str| {
        let before = desk.read("Xvfb_screen0");
        send(line);
        (0..200).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            desk.read("Xvfb_screen0") != before
        })
    };
    for (file, keys) in
        [(GARDEN, ["key r", "key minus", "key Left"]), ("demo/forum/Forum.sg3", ["key Down", "key Right", "key a"])]
    {
        let mut view = desk.command(&format!("view {file}"));
        let mut view =
            Ended(view.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").stdout(Stdio::piped()).spawn().unwrap());
        send("search --sync --onlyvisible --name . windowfocus --sync mousemove 640 400 sleep 0.5");
        if file == GARDEN {
            send("key space sleep 0.5 click 1");
            assert!(changes("mousedown 1 mousemove 600 380 mousemove 500 300 mouseup 1"));
        }
        keys.into_iter().for_each(|key| assert!(changes(key), "{key} in {file}"));
        send("key q");
        let printed = std::io::read_to_string(view.0.stdout.take().unwrap()).unwrap();
        assert!(view.0.wait().unwrap().success());
        assert!(file != GARDEN || printed.contains("tile"), "{printed}");
    }
}
