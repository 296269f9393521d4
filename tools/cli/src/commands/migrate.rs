//! `parkforge migrate`.

use parkforge_files::Kind;
use parkforge_migrate::{Loss, Target, migrate};
use parkforge_pack::{Library, Opened, read_stored};
use parkforge_park::Park;
use parkforge_stream::Result;
use serde_json::json;

use crate::batch::{Batch, Done, Job, Product, Task};
use crate::context::{Context, Status};
use crate::load;

/// Move parks up or down to another format version
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge migrate archive/ -o current/
  parkforge migrate my.park --to 0.4.11 --dry-run
  parkforge migrate my.park --to 33 --allow-loss -o old.park")]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// A format number or a release [default: the newest released format, and never downward]
    #[arg(long, value_name = "33|0.4.11")]
    to: Option<Target>,
    /// Replace what the target cannot hold, and list each case
    #[arg(long)]
    allow_loss: bool,
    /// Run and draw each park beside its source, and refuse it if they differ unannounced
    #[arg(long)]
    check: bool,
    /// Give the account, and write nothing
    #[arg(long)]
    dry_run: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let library = load::library(context)?;
        let task = Task { verb: "migrated", kinds: &[Kind::Park, Kind::Sv6], dry_run: self.dry_run };
        self.batch.run(context, &task, |_| |job| one(&job, &library, self.to, self.allow_loss, self.check))
    }
}

/// Migrates a park, or imports an RCT2 save.
pub fn one(job: &Job, library: &Library, to: Option<Target>, allow_loss: bool, check: bool) -> Result<Done> {
    let Opened { park, mut notes, mut warnings, .. } = read_stored(job.path, &job.bytes, library)?;
    let from = (job.kind == Kind::Park).then_some(park.version);
    let target = to.unwrap_or(Target::default_for(from.unwrap_or(0)));
    let mut done = finish(park, target, allow_loss)?;
    notes.push(journey(from, target));
    if let Some(result) = done.products.first().filter(|_| check && done.warnings.is_empty()) {
        parkforge_check::compare::parks(job.path, &job.bytes, &result.bytes, library)?;
    }
    notes.extend((check && !done.warnings.is_empty()).then(|| crate::batch::NOT_COMPARED.into()));
    notes.append(&mut done.notes);
    warnings.append(&mut done.warnings);
    done.details.insert("from".into(), json!(from));
    Ok(Done { notes, warnings, ..done })
}

/// The file of a park in the target's format, or the refusal of what that cannot hold.
pub fn finish(mut park: Park, target: Target, allow_loss: bool) -> Result<Done> {
    let account = migrate(&mut park, target);
    let (notes, mut warnings) = (account.notes, Vec::new());
    let row = |loss: &Loss| {
        let places: Vec<_> = loss.places.iter().map(ToString::to_string).collect();
        json!({ "what": loss.what, "instead": loss.instead, "places": places })
    };
    let losses: Vec<_> = account.losses.iter().map(row).collect();
    let details = [("to", json!(target.version())), ("losses", json!(losses))];
    let mut done = Done {
        notes,
        details: details.map(|(key, value)| (key.into(), value)).into_iter().collect(),
        ..Done::default()
    };
    if allow_loss || account.losses.is_empty() {
        warnings.extend(account.losses.iter().map(|loss| format!("{loss}: {}", loss.instead)));
        let container = park.to_container()?;
        // The compressor takes over its memory.
        drop(park);
        done.products.push(Product { suffix: ".park".into(), bytes: container.to_bytes()? });
    } else {
        let cases: String =
            account.losses.iter().map(|loss| format!("\n  {loss} (would be: {})", loss.instead)).collect();
        done.refusal = Some(format!("{target} cannot hold these; `migrate --allow-loss` replaces them:{cases}"));
    }
    Ok(Done { warnings, ..done })
}

/// `format 33 to format 60`; `from` is `None` for an RCT2 save.
pub fn journey(from: Option<u32>, target: Target) -> String {
    format!("{} to {target}", from.map_or("RCT2".into(), |from| format!("format {from}")))
}
