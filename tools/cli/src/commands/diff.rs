//! `parkforge diff`.

use std::collections::HashMap;
use std::path::PathBuf;

use parkforge_inspect::{Changes, Document, compare};

use crate::context::{Context, Status};

/// How many changes or places of one kind are listed without `--all`.
const SHOWN: usize = 5;

/// List the fields in which two files differ; exit with 1 if there are any
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge diff old.park new.park
  parkforge diff save.sv6 save.park
  parkforge diff TREE.DAT tree.parkobj --all")]
pub struct Args {
    /// A park, RCT2 save, object, G1 file or SG index
    a: PathBuf,
    /// Another, of any version
    b: PathBuf,
    /// List every change, not the first few of each kind
    #[arg(long)]
    all: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let read = |path: &PathBuf| Document::read(path, &parkforge_files::read(path)?);
        let (left, right) = rayon::join(|| read(&self.a), || read(&self.b));
        let (left, right) = (left?, right?);
        let are_indexes = matches!((&left, &right), (Document::Sg(_), Document::Sg(_)));
        let mut changes = compare(left, right)?;
        if are_indexes {
            match [&self.a, &self.b].map(|path| crate::load::archive(path, context)) {
                [Ok(left), Ok(right)] => changes.add_pixels(&left, &right)?,
                [Err(error), _] | [_, Err(error)] => context.warn(format_args!("{error}; pixels are not compared")),
            }
        }
        context.print(&changes, || listing(&changes, if self.all { usize::MAX } else { SHOWN }))?;
        if changes.is_empty() {
            context.say("no differences");
        }
        Ok(Status::done_if(changes.is_empty()))
    }
}

fn listing(changes: &Changes, shown: usize) -> String {
    let mut totals = HashMap::<&str, [usize; 2]>::new();
    changes.fields.iter().for_each(|change| totals.entry(&change.kind).or_default()[1] += 1);
    let mut lines = Vec::new();
    for change in &changes.fields {
        let [seen, total] = totals.entry(&change.kind).or_default();
        *seen += 1;
        if *seen <= shown {
            lines.push(change.to_string());
        }
        if *seen == shown && *total > shown {
            lines.push(format!("{}: and {} more", change.kind, *total - shown));
        }
    }
    for tiles in &changes.tiles {
        let (count, first) = (tiles.places.len(), tiles.places.iter().take(shown));
        let places: Vec<_> = first.map(|[x, y]| format!("({x}, {y})")).collect();
        let (noun, more) = (if count == 1 { "tile" } else { "tiles" }, if count > shown { ", ..." } else { "" });
        lines.push(format!("map: {} on {count} {noun}: {}{more}", tiles.change, places.join(", ")));
    }
    lines.join("\n")
}
