//! `parkforge edit`.

use std::path::PathBuf;

use parkforge_check::Severity;
use parkforge_files::{Kind, read_text};
use parkforge_migrate::Target;
use parkforge_pack::{Detail, Library, Opened, read_stored};
use parkforge_play::edit;
use parkforge_sim::action::Action;
use parkforge_stream::{Context as _, Result};

use super::migrate::{finish, journey};
use crate::batch::{Batch, Done, Job, Task};
use crate::context::{Context, Status};
use crate::load;

/// Change parks by a list of actions, all or nothing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge edit my.park --actions plant-trees.json -o planted.park
  parkforge edit archive/ --actions replace-oak.json --objects bundles/ -o edited/")]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// A JSON list of actions
    #[arg(long, value_name = "FILE", required_unless_present = "script")]
    actions: Option<PathBuf>,
    /// A script that carries out actions, after those of --actions
    #[arg(long, value_name = "X.js")]
    script: Option<PathBuf>,
    /// Say whether the actions would be allowed, and write nothing
    #[arg(long)]
    dry_run: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let actions = self.actions.as_ref().map(|path| edit::parse(&read_text(path)?).in_file(path)).transpose()?;
        let (library, actions) = (load::library(context)?, actions.unwrap_or_default());
        let task = Task { verb: "edited", kinds: &[Kind::Park, Kind::Sv6], dry_run: self.dry_run };
        self.batch.run(context, &task, |_| |job| one(context, &job, &actions, self.script.as_deref(), &library))
    }
}

fn one(
    context: &Context,
    job: &Job,
    actions: &[Action],
    script: Option<&std::path::Path>,
    library: &Library,
) -> Result<Done> {
    let Opened { park, mut notes, mut warnings, .. } = read_stored(job.path, &job.bytes, library)?;
    let from = (job.kind == Kind::Park).then_some(park.version);
    let mut world = edit::start(park, library, Detail::Properties);
    edit::apply(&mut world, actions, library)?;
    let (world, findings) = match script {
        Some(script) => crate::scripts::run(context, script, world, 0)?,
        None => (world, Vec::new()),
    };
    // A park keeps its format, so that the game that it was made for still opens it.
    let (own, usual) = (from.and_then(|from| Target::format(from).ok()), Target::default_for(from.unwrap_or(0)));
    let mut done = finish(world.save(), own.unwrap_or(usual), false)?;
    if done.refusal.is_some() && own.is_some_and(|own| own != usual) {
        warnings.push(format!("{}, as its own cannot hold the result", journey(from, usual)));
        done = finish(world.save(), usual, false)?;
    }
    for finding in findings {
        let line = format!("{}: {}", finding.code, finding.message);
        match finding.severity {
            Severity::Error => done.refusal = done.refusal.or(Some(line)),
            Severity::Warning => warnings.push(line),
            Severity::Note => notes.push(line),
        }
    }
    Ok(Done { notes, warnings, ..done })
}
