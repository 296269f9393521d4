//! `parkforge edit`.

use std::path::PathBuf;

use parkforge_files::{Kind, read_text};
use parkforge_migrate::Target;
use parkforge_pack::{Detail, Library, load_objects, read_stored};
use parkforge_play::edit;
use parkforge_sim::World;
use parkforge_sim::action::Action;
use parkforge_stream::{Context as _, Result};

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
    let mut opened = read_stored(job.path, &job.bytes, library)?;
    let target = Target::default_for(if job.kind == Kind::Park { opened.park.version } else { 0 });
    parkforge_migrate::as_loaded(&mut opened.park);
    let (objects, _) = load_objects(&opened.park, library, Detail::Properties);
    let mut world = World::new(opened.park, objects);
    edit::apply(&mut world, actions, library)?;
    if let Some(script) = script {
        world = crate::scripts::run(context, script, world, 0)?.0;
    }
    let done = super::migrate::finish(world.save(), target, false)?;
    Ok(Done { notes: opened.notes, warnings: opened.warnings, ..done })
}
