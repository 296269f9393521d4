//! Builds a project: everything that a `parkforge.toml` lists, and of that only what changed.

mod cache;
mod project;
mod steps;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use parkforge_files::{Outputs, Replace};
use parkforge_pack::Places;
use parkforge_stream::{Context, Result, ensure};
pub use project::{FILE_NAME, Project, sketch};
use rayon::prelude::*;

use crate::cache::{Cache, Record};
use crate::steps::Step;

/// What a build did.
#[derive(Debug, Default, serde::Serialize)]
pub struct Summary {
    /// Steps that ran.
    pub built: usize,
    /// Steps whose results were still good.
    pub fresh: usize,
    /// Every file of the result.
    pub outputs: Vec<String>,
    /// Warnings and findings, whether their step ran now or before.
    pub messages: Vec<String>,
    /// What went wrong.
    pub errors: Vec<String>,
}

/// Builds the project of a file. `places` are where objects are found besides those that it builds.
pub fn build(file: &Path, places: &Places) -> Result<Summary> {
    let project = Project::read(file)?;
    let root = file.parent().unwrap_or(file);
    let out = root.join(&project.output);
    let (found, mut new, mut summary) = (Cache::read(&out), Cache::default(), Summary::default());
    // Only what an earlier build made is replaced, unless the list of that is damaged.
    let replace = Replace { inputs: false, others: found.is_none() };
    let old = found.unwrap_or_default();
    let own = old.0.values().flat_map(Record::outputs).map(|path| root.join(path)).collect();
    let outputs = Outputs::new(replace, [file]).offering(&[]).owning(own);
    let mut made = BTreeSet::<PathBuf>::new();
    // Each stage takes what those before it made.
    for stage in steps::STAGES {
        let steps = stage(&project, root, &made.iter().cloned().collect::<Vec<_>>(), places).in_file(file)?;
        let run = |step: &Step| match old.fresh(step, root) {
            Some(record) => Ok((record, false)),
            None => Record::of_running(step, root, &out, &outputs).map(|record| (record, true)),
        };
        for (step, result) in steps.iter().zip(steps.par_iter().map(run).collect::<Vec<_>>()) {
            match result {
                Ok((record, ran)) => {
                    *if ran { &mut summary.built } else { &mut summary.fresh } += 1;
                    summary.messages.extend(record.messages.iter().cloned());
                    summary.errors.extend(record.failure.clone());
                    for path in record.outputs() {
                        ensure!(made.insert(path.into()), "two steps of {} make {}", file.display(), path.display());
                    }
                    new.0.insert(step.name.clone(), record);
                }
                Err(error) => summary.errors.push(error.to_string()),
            }
        }
        if !summary.errors.is_empty() {
            break;
        }
    }
    if summary.errors.is_empty() {
        old.remove_all_but(&made, root, &out);
    } else {
        old.0.iter().for_each(|(name, record)| _ = new.0.entry(name.clone()).or_insert_with(|| record.clone()));
    }
    if new != old {
        new.write(&out)?;
    }
    summary.outputs = made.iter().map(|path| root.join(path).display().to_string()).collect();
    Ok(summary)
}
