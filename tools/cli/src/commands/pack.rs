//! `parkforge pack`.

use parkforge_files::Kind;
use parkforge_pack::{Library, PackOptions, pack, read_container};
use parkforge_stream::Result;

use crate::batch::{Batch, Done, Job, Product, Task};
use crate::context::{Context, Status};
use crate::load;

/// Embed a park's custom objects, so that it opens on any machine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Replace packed objects by the ones found
    #[arg(long)]
    refresh: bool,
    /// Also drop the objects that nothing in the park uses
    #[arg(long)]
    prune: bool,
    /// Say what would be packed, and write nothing
    #[arg(long)]
    dry_run: bool,
}

const EXAMPLES: &str = "\
Examples:
  parkforge pack my.park --objects bundles/ -o release.park
  parkforge pack my.park --objects bundles/ --refresh --in-place
  parkforge pack saves/ --prune -o packed/";

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let library = load::library(context)?;
        let options = PackOptions { refresh: self.refresh, prune: self.prune };
        let task = Task { verb: "packed", kinds: &[Kind::Park, Kind::Sv6], dry_run: self.dry_run };
        self.batch.run(context, &task, |_| |job| one(job, &library, &options))
    }
}

fn one(job: Job, library: &Library, options: &PackOptions) -> Result<Done> {
    let (mut container, mut notes, mut warnings) = read_container(job.path, &job.bytes, library)?;
    let mut packing = pack(&mut container, library, options)?;
    let mut counts = vec![format!("{} added", packing.added.len()), format!("{} kept", packing.kept)];
    counts.extend(options.refresh.then(|| format!("{} refreshed", packing.refreshed.len())));
    counts.extend(options.prune.then(|| format!("{} pruned", packing.pruned.len())));
    notes.append(&mut packing.notes);
    notes.push(format!("objects: {}", counts.join(", ")));
    warnings.append(&mut packing.warnings);
    let details = serde_json::from_value(serde_json::to_value(packing)?)?;
    let products = vec![Product { suffix: ".park".into(), bytes: container.to_bytes()? }];
    Ok(Done { products, notes, warnings, details, refusal: None })
}
