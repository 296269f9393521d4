//! Times whole processes.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// What one run of a job cost.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Duration,
    /// The largest resident set of any of its processes, in bytes.
    pub memory: u64,
    /// Bytes left in the output folder.
    pub written: u64,
}

impl Cost {
    /// The median time and the highest memory of several runs.
    pub fn typical(mut runs: Vec<Self>) -> Option<Self> {
        runs.sort_by_key(|run| run.time);
        Some(Self { memory: runs.iter().map(|run| run.memory).max()?, ..runs[runs.len() / 2] })
    }
}

/// Runs `commands` one after another in `folder`, where they write below an empty `out`.
pub fn run(folder: &Path, commands: impl IntoIterator<Item = Command>) -> Result<Cost> {
    let (out, log) = (folder.join("out"), folder.join("errors.log"));
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    fs::create_dir(&out)?;
    let mut cost = Cost::default();
    for mut command in commands {
        command.current_dir(folder).stdout(Stdio::null()).stderr(fs::File::create(&log)?);
        let start = Instant::now();
        let ended = command.spawn().and_then(Wait4::wait4).with_context(|| format!("{command:?}"))?;
        cost.time += start.elapsed();
        cost.memory = cost.memory.max(ended.rusage.maxrss);
        // A run that failed early would look fast.
        ensure!(ended.status.success(), "{command:?} ended with {}; see {}", ended.status, log.display());
    }
    for entry in walkdir::WalkDir::new(&out) {
        let metadata = entry?.metadata()?;
        cost.written += if metadata.is_file() { metadata.len() } else { 0 };
    }
    Ok(cost)
}
