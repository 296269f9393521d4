//! Times each command as a whole process, beside its peer where there is one. docs/performance.md has the method.
//!
//! `cargo bench -p parkforge-benchmarks -- [WORDS]...` runs the cases whose names hold any of the words.

mod cases;
mod inputs;
mod measure;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use parkforge_testkit::Reference;

use crate::cases::{Case, Peer};
use crate::measure::Cost;

/// A case is run again until it has had this long, or [`MOST_RUNS`] runs.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_RUNS: usize = 9;

/// The programs, and the folder that they work in.
pub struct Bench {
    program: PathBuf,
    reference: Option<Reference>,
    folder: PathBuf,
}

impl Bench {
    fn parkforge(&self, line: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["--no-installed", "--quiet"]).args(line.split(' '));
        command.env("XDG_CACHE_HOME", self.folder.join("cache"));
        command
    }

    fn peer(&self, peer: &Peer) -> Option<Vec<Command>> {
        let with = |mut command: Command, line: &str| {
            command.args(line.split(' '));
            command
        };
        match peer {
            Peer::None => None,
            Peer::Game(lines) => {
                lines.iter().map(|line| Some(with(self.reference.as_ref()?.command(), line))).collect()
            }
            Peer::SgReader(line) => Some(vec![with(Command::new(std::env::var_os("PARKFORGE_SG_READER")?), line)]),
            Peer::Own(line) => Some(vec![self.parkforge(line)]),
        }
    }

    fn time(&self, case: &Case) -> Result<String> {
        let (mut ours, mut theirs, start) = (Vec::new(), Vec::new(), Instant::now());
        // Turn about, so that a busy moment hits both.
        while ours.is_empty() || (ours.len() < MOST_RUNS && start.elapsed() < PATIENCE) {
            if let Some(change) = case.before {
                change(&self.folder, ours.len())?;
            }
            ours.push(measure::run(&self.folder, [self.parkforge(&case.line)])?);
            theirs.extend(self.peer(&case.peer).map(|commands| measure::run(&self.folder, commands)).transpose()?);
        }
        let cells = |cost: Cost| format!("{:.1} | {}", cost.time.as_secs_f64() * 1e3, cost.memory.div_ceil(1 << 20));
        let ours = Cost::typical(ours).context("no run")?;
        let beside = Cost::typical(theirs).map_or("| | |".into(), |theirs| {
            let size = format!("{:.2}", ours.written as f64 / theirs.written as f64);
            let size = if ours.written > 0 && theirs.written > 0 { &size } else { "" };
            format!("{} | {:.2} | {size}", cells(theirs), theirs.time.div_duration_f64(ours.time))
        });
        Ok(format!("| {} | {} | {beside} |", case.name, cells(ours)))
    }
}

fn main() -> Result<()> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let built = Command::new(env!("CARGO")).args(["build", "--release", "-p", "parkforge"]).status()?;
    ensure!(built.success(), "parkforge did not build");
    let temporary = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let bench = Bench {
        program: temporary.join("../release/parkforge"),
        reference: Reference::if_set(),
        folder: temporary.join("benchmarks"),
    };
    // A child's peak memory starts from its parent's, so this process must stay small.
    if std::env::args().any(|word| word == "--inputs") {
        return inputs::make(&bench);
    }
    ensure!(Command::new(std::env::current_exe()?).arg("--inputs").status()?.success(), "the inputs were not made");
    if let Some(reference) = &bench.reference {
        // Its first start indexes the official objects, which is not the job that is timed.
        reference.run(&bench.folder, ["scan-objects"]).ok();
    }
    println!("| Job | ms | MiB | Peer ms | Peer MiB | Times as fast | Output size |\n|---|--:|--:|--:|--:|--:|--:|");
    let is_wanted = |case: &&Case| words.is_empty() || words.iter().any(|word| case.name.contains(word));
    for case in cases::all(&bench.folder).iter().filter(is_wanted) {
        println!("{}", bench.time(case).with_context(|| case.name)?);
    }
    Ok(())
}
