//! A folder in which a test runs commands as a user would.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use parkforge_testkit::{Reference, Run, TempDir, corpus, files, scratch};
use serde_json::Value;

pub const GARDEN: &str = "demo/out/garden.park";
pub const CHERRY: &str = "demo/objects/PFCHERRY.DAT";

pub struct Desk(TempDir);

/// The words of a line, with those that start with `corpus/` leading into the corpus.
fn words(line: &str) -> impl Iterator<Item = OsString> {
    line.split_whitespace().map(|word| word.strip_prefix("corpus/").map_or(word.into(), |rest| corpus(rest).into()))
}

impl Desk {
    pub fn empty() -> Self {
        Self(scratch())
    }

    /// With the demo's samples and results.
    pub fn new() -> Self {
        let desk = Self::empty();
        desk.run("demo").ok();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// parkforge, blind to any installed game.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parkforge"));
        command.current_dir(&self.0).env("XDG_CACHE_HOME", self.path(".cache")).arg("--no-installed").args(words(line));
        command
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        self.run(&format!("--json {line}")).ok().json()
    }

    pub fn game(&self, game: &Reference, line: &str) -> Run {
        game.run(self.0.path(), words(line))
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    pub fn read_json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).expect(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// The names of the files below a folder that have one of these extensions, from the desk.
    pub fn list(&self, folder: &str, extensions: &[&str]) -> Vec<String> {
        let name = |path: &PathBuf| path.strip_prefix(&self.0).unwrap().to_string_lossy().replace('\\', "/");
        files(&self.path(folder), extensions).iter().map(name).collect()
    }

    pub fn change_json(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut json = self.read_json(name);
        change(&mut json);
        self.write(name, json.to_string());
    }

    /// Writes a binary file with some of its fields changed.
    pub fn hack(&self, from: &str, to: &str, change: impl FnOnce(&mut Value)) {
        let mut dump = self.run(&format!("dump {from}")).ok().json();
        change(&mut dump["content"]);
        self.write("hack.json", dump.to_string());
        self.run(&format!("load hack.json -o {to} --force")).ok();
    }

    pub fn edit(&self, from: &str, to: &str, actions: Value) -> Run {
        self.write("actions.json", actions.to_string());
        self.run(&format!("edit {from} --actions actions.json -o {to} --force"))
    }

    /// Makes a flat park of 40 x 40 tiles by actions.
    #[track_caller]
    pub fn park(&self, name: &str, actions: Value) {
        self.write(
            "blank/parkforge.toml",
            "version = 1\noutput = \"out\"\n[[parks]]\nsize = [40, 40]\nto = \"a.park\"",
        );
        self.run("build blank").ok();
        self.edit("blank/out/a.park", name, actions).ok();
    }

    pub fn picture(&self, name: &str) -> Picture {
        picture(&self.path(name))
    }
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

pub fn picture(path: &Path) -> Picture {
    let decoded = parkforge_g1::Picture::decode(&fs::read(path).unwrap()).unwrap();
    Picture { width: decoded.width, pixels: decoded.into_rgba() }
}

pub fn at(x: i32, y: i32) -> Value {
    serde_json::json!({ "x": x, "y": y })
}
