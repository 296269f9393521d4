//! What parkforge's own tests share: the corpus, the reference, finished commands and seeded properties.
//!
//! A test that needs the corpus or the reference carries `#[ignore = "needs the corpus"]` or
//! `#[ignore = "needs the reference"]`, and has `corpus` or `reference` in its name so that CI can pick it.

mod reference;
mod run;

use std::fmt::Debug;
use std::path::{Path, PathBuf};

pub use proptest;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
pub use reference::Reference;
pub use run::Run;
pub use tempfile::TempDir;

/// A path in the corpus of real files: `PARKFORGE_CORPUS`, or `../shared/corpus` beside the checkout.
pub fn corpus(path: &str) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus");
    let root = std::env::var_os("PARKFORGE_CORPUS").map_or_else(beside, PathBuf::from);
    root.canonicalize().unwrap_or_else(|error| panic!("no corpus at {}: {error}", root.display())).join(path)
}

/// The files below a folder with one of these extensions, in any case, sorted.
pub fn files(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.expect("a readable folder").into_path());
    let wanted = |found: &std::ffi::OsStr| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted));
    paths.filter(|path| path.is_file() && path.extension().is_some_and(wanted)).collect()
}

/// [`files`] in a folder of the corpus. Never empty, so a loop over them always tests something.
pub fn corpus_files(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let found = files(&corpus(folder), extensions);
    assert!(!found.is_empty(), "the corpus has no {extensions:?} in {folder}");
    found
}

/// An empty folder that is removed when dropped.
pub fn scratch() -> TempDir {
    TempDir::new().expect("a temporary folder")
}

/// Runs `check` on the same `cases` values every time, and shrinks the first on which it panics.
#[track_caller]
pub fn property<T: Debug>(cases: u32, values: impl Strategy<Value = T>, check: impl Fn(T)) {
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(0x5041_524B), failure_persistence: None, ..Config::default() };
    let result = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}
