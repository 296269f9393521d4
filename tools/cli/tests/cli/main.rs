//! The binary, end to end. One test program, because each one costs a link.

mod batch;
mod convert_objects;
mod demo;
mod import;
mod inspect;
mod migrate;
mod pack;
mod render;
mod sg;
mod sim;
mod sprite;

use std::ffi::OsStr;
use std::path::Path;

use parkforge_testkit::Run;

/// Runs parkforge in `folder`, blind to any installed game.
fn parkforge<A: AsRef<OsStr>>(folder: &Path, args: impl IntoIterator<Item = A>) -> Run {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parkforge"));
    Run::of(command.current_dir(folder).arg("--no-installed").args(args))
}
