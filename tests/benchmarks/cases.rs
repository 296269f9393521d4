//! What is timed. Paths are those that `inputs` makes.

use std::path::Path;

use anyhow::Result;

/// What does the same job.
pub enum Peer {
    None,
    /// The game's commands, one after another.
    Game(Vec<String>),
    /// The outside SG3 reader.
    SgReader(&'static str),
    /// parkforge without the feature whose cost is wanted.
    Own(&'static str),
}

pub struct Case {
    pub name: &'static str,
    pub line: String,
    pub peer: Peer,
    /// Changes an input before a run, given its number.
    pub before: Option<fn(&Path, usize) -> Result<()>>,
}

fn case(name: &'static str, line: &str, peer: Peer) -> Case {
    Case { name, line: line.into(), peer, before: None }
}

fn alone(name: &'static str, line: &str) -> Case {
    case(name, line, Peer::None)
}

fn beside(name: &'static str, line: &str, game: &str) -> Case {
    case(name, line, Peer::Game(vec![game.into()]))
}

fn alike(name: &'static str, line: &str) -> Case {
    beside(name, line, line)
}

fn park(name: &'static str, file: &str) -> Case {
    beside(name, &format!("migrate {file} --to 61 -o out/a.park"), &format!("convert {file} out/a.park"))
}

fn sim(name: &'static str, file: &str, ticks: u32) -> Case {
    beside(name, &format!("sim {file} --ticks {ticks}"), &format!("simulate {file} {ticks}"))
}

fn render(name: &'static str, file: &str) -> Case {
    beside(name, &format!("render {file} -o out/a.png"), &format!("screenshot {file} out/a.png giant 0 0"))
}

pub fn all(folder: &Path) -> Vec<Case> {
    let dats = parkforge_testkit::files(&folder.join("dat"), &["dat"]);
    let export = |(number, path): (usize, &std::path::PathBuf)| {
        format!("sprite exportobject dat/{} out/{number}", path.file_name().unwrap_or_default().display())
    };
    vec![
        alike("start-up", "--version"),
        beside(
            "convert 1 DAT",
            "convert demo/objects/PFCHERRY.DAT -o out/a.parkobj",
            "sprite exportobject demo/objects/PFCHERRY.DAT out/a",
        ),
        case("convert 359 DATs", "convert dat -o out", Peer::Game(dats.iter().enumerate().map(export).collect())),
        alone("convert 10,052 DATs", "convert many-dats -o out"),
        alone("info, largest park", "info large.park"),
        alone("deps, largest park", "deps large.park"),
        alone("info, largest RCT2 save", "info largest.sv6"),
        alone("deps, largest RCT2 save", "deps largest.sv6"),
        alone("deps among 10,052 indexed objects", "deps kumba.park --objects many-dats"),
        alone("pack 271 objects", "pack kumba.park --objects kumba -o out/a.park"),
        alone("unpack 272 objects", "unpack kumba.sv6 -o out"),
        alone("object unpack, 359", "object unpack dat -o out"),
        park("migrate small park", "small.park"),
        park("migrate usual park", "usual.park"),
        park("migrate large park", "large.park"),
        park("migrate 1001 x 1001 map", "huge.park"),
        alone("migrate 705 parks", "migrate many-parks -o out"),
        park("import small SV6", "small.sv6"),
        park("import bpb.sv6", "bpb.sv6"),
        alone("dump usual park", "dump usual.park -o out/a.json"),
        alone("load usual park", "load usual.json -o out/a.park"),
        alone("diff usual park", "diff usual.park usual.park"),
        alike("sprite build, g2's palette PNGs", "sprite build out/a.dat g2/sprites.json silent -m default"),
        alike("sprite build, 100,000 palette PNGs", "sprite build out/a.dat g2/many.json silent -m default"),
        alike(
            "sprite build, 286 true-colour, closest",
            "sprite build out/a.dat augustus/sprites.json silent -m closest",
        ),
        alike(
            "sprite build, 286 true-colour, dithering",
            "sprite build out/a.dat augustus/sprites.json silent -m dithering",
        ),
        alike("sprite exportall, g2", "sprite exportall g2.dat out/a"),
        case(
            "sg export, Augustus art",
            "sg export sg/health_culture.sg3 -o out",
            Peer::SgReader("sg/health_culture.sg3 out"),
        ),
        case("sg export, 10,000 images", "sg export sg/many.sg3 -o out", Peer::SgReader("sg/many.sg3 out")),
        alone("sg build, Augustus art", "sg build sg-exported -o out/a.sg3"),
        sim("sim demo park, 4,000 ticks", "demo/out/garden.park", 4000),
        sim("sim bpb.sv6, 4,000 ticks", "bpb.sv6", 4000),
        alone("sim 2,000 guests, 2,000 ticks", "sim crowd-2000.park --ticks 2000"),
        alone("sim 20,000 guests, 2,000 ticks", "sim crowd-20000.park --ticks 2000"),
        case("replay verify, beside sim", "replay verify bpb.replay", Peer::Own("sim bpb.sv6 --ticks 4000")),
        case(
            "sim with an empty tick hook, beside sim",
            "sim bpb.sv6 --ticks 4000 --script hook.js",
            Peer::Own("sim bpb.sv6 --ticks 4000"),
        ),
        alone("edit usual park", "edit usual.park --actions rename.json -o out/a.park"),
        render("render demo park", "demo/out/garden.park"),
        render("render bpb.sv6", "bpb.sv6"),
        alone("render 1001 x 1001 map, zoom 2", "render huge.park --zoom 2 -o out/a.png"),
        alone("check 359 DATs, with report", "check dat --report out"),
        alone("build 1,000 objects, nothing changed", "build project"),
        Case { before: Some(crate::inputs::repaint), ..alone("build 1,000 objects, one PNG changed", "build project") },
        alone("demo", "demo -o out"),
    ]
}
