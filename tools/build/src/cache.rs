//! What each step read and wrote when it last ran.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use parkforge_files::{Outputs, Replace};
use parkforge_stream::Result;
use serde::{Deserialize, Serialize};

use crate::steps::{Made, Step};

const FILE_NAME: &str = ".parkforge-cache";

/// A file as it was: its path from the project's folder, its length and time, and the hash of its bytes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stamp(PathBuf, (u64, u128), String);

fn measure(path: &Path) -> Option<(u64, u128)> {
    let found = path.metadata().ok()?;
    Some((found.len(), found.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos()))
}

fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..32].into()
}

impl Stamp {
    fn of(path: &Path, root: &Path) -> Result<Self> {
        let measured = measure(&root.join(path)).unwrap_or_default();
        Ok(Self(path.into(), measured, hash(&parkforge_files::read(&root.join(path))?)))
    }

    /// The stamp as it is now, if the bytes are the same. They are read only if the length or time is not.
    fn renewed(&self, root: &Path) -> Option<Self> {
        match measure(&root.join(&self.0)) == Some(self.1) {
            true => Some(self.clone()),
            false => Self::of(&self.0, root).ok().filter(|now| now.2 == self.2),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    recipe: String,
    inputs: Vec<Stamp>,
    outputs: Vec<Stamp>,
    pub messages: Vec<String>,
    pub failure: Option<String>,
}

fn recipe(step: &Step) -> String {
    hash(format!("{} {} {:?}", env!("CARGO_PKG_VERSION"), step.settings, step.inputs).as_bytes())
}

impl Record {
    pub fn of_running(step: &Step, root: &Path, out: &Path, writer: &Outputs) -> Result<Self> {
        let stamps = |paths: &[PathBuf]| paths.iter().map(|path| Stamp::of(path, root)).collect::<Result<Vec<_>>>();
        // Before the step runs, so that a file saved meanwhile is seen to have changed.
        let mut inputs = stamps(&step.inputs)?;
        let Made { files, also_read, messages, failure } = (step.run)()?;
        let from_root =
            |path: &PathBuf| path.strip_prefix(root).map(PathBuf::from).or_else(|_| std::path::absolute(path));
        inputs.extend(stamps(&also_read.iter().map(from_root).collect::<Result<Vec<_>, _>>()?)?);
        let files: Vec<_> = files.into_iter().map(|(path, bytes)| (out.join(path), bytes)).collect();
        writer.write_all(&files)?;
        let stamp = |(path, bytes): &(PathBuf, Vec<u8>)| {
            Stamp(path.strip_prefix(root).unwrap_or(path).into(), measure(path).unwrap_or_default(), hash(bytes))
        };
        Ok(Self { recipe: recipe(step), inputs, outputs: files.iter().map(stamp).collect(), messages, failure })
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Path> {
        self.outputs.iter().map(|stamp| stamp.0.as_path())
    }
}

/// By the name of the step.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Cache(pub BTreeMap<String, Record>);

impl Cache {
    /// An absent cache is an empty one, and a damaged one `None`.
    pub fn read(out: &Path) -> Option<Self> {
        let path = out.join(FILE_NAME);
        if path.exists() {
            serde_json::from_slice(&parkforge_files::read(&path).ok()?).ok()
        } else {
            Some(Self::default())
        }
    }

    pub fn write(&self, out: &Path) -> Result<()> {
        Outputs::new(Replace { inputs: false, others: true }, [""; 0])
            .write(&out.join(FILE_NAME), &serde_json::to_vec(self)?)
    }

    /// The step's record, if running it would change nothing.
    pub fn fresh(&self, step: &Step, root: &Path) -> Option<Record> {
        let old = self.0.get(&step.name).filter(|old| old.recipe == recipe(step))?;
        let renewed = |stamps: &[Stamp]| stamps.iter().map(|stamp| stamp.renewed(root)).collect::<Option<Vec<_>>>();
        Some(Record {
            inputs: renewed(&old.inputs)?,
            outputs: renewed(&old.outputs)?,
            recipe: old.recipe.clone(),
            messages: old.messages.clone(),
            failure: old.failure.clone(),
        })
    }

    /// Removes what an earlier build made in `out` and this one does not, unless someone has changed it since.
    pub fn remove_all_but(&self, made: &BTreeSet<PathBuf>, root: &Path, out: &Path) {
        let is_inside = |path: &Path| {
            path.canonicalize().is_ok_and(|path| out.canonicalize().is_ok_and(|out| path.starts_with(out)))
        };
        let stale = self
            .0
            .values()
            .flat_map(|record| &record.outputs)
            .filter(|stamp| !made.contains(&stamp.0) && stamp.renewed(root).is_some());
        stale
            .map(|stamp| root.join(&stamp.0))
            .filter(|path| is_inside(path))
            .for_each(|path| _ = std::fs::remove_file(path));
    }
}
