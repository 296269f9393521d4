//! `parkforge replay`.

use std::path::PathBuf;

use parkforge_files::{read, read_text};
use parkforge_play::edit;
use parkforge_play::replay::Replay;
use parkforge_stream::Context as _;
use serde_json::json;

use crate::context::{Context, Status};
use crate::load::{self, Detail};
use crate::output::Output;

/// Record how a park runs, and verify that it still runs so
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge replay record my.park --ticks 20000 -o my.replay
  parkforge replay verify my.replay
  parkforge view my.replay")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run a park, and write the replay
    #[command(
        after_help = "Examples:\n  parkforge replay record my.park --ticks 8000 --actions rebuild.json -o my.replay"
    )]
    Record {
        park: PathBuf,
        /// Ticks to run, of which 40 make a second
        #[arg(long, value_name = "N")]
        ticks: u32,
        /// A JSON list of actions, each with the `tick` since the start at which it is due
        #[arg(long, value_name = "FILE")]
        actions: Option<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
    /// Run a replay again, and name the first difference
    #[command(after_help = "Examples:\n  parkforge replay verify my.replay --objects new-bundles/")]
    Verify { replay: PathBuf },
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let library = load::library(context)?;
        match self.command {
            Command::Record { park, ticks, actions, output } => {
                let mut world = load::packed_world(&park, Detail::Properties, context)?;
                if let Some(path) = &actions {
                    edit::schedule(&mut world, &read_text(path)?, ticks, &library).in_file(path)?;
                }
                let replay = Replay::record(world, ticks).in_file(&park)?;
                output.write(context, &[Some(park), actions].into_iter().flatten().collect::<Vec<_>>(), |out| {
                    Ok(out.write_all(&replay.to_bytes()?)?)
                })?;
            }
            Command::Verify { replay: path } => {
                let replay = Replay::read(&read(&path)?).in_file(&path)?;
                let mut world = replay.world(&library, Detail::Properties).in_file(&path)?;
                edit::take_given_objects(&mut world, &library)?;
                replay.verify(world).in_file(&path)?;
                context.print(&json!({ "ticks": replay.ticks() }), || {
                    format!("{} ticks run as recorded", replay.ticks())
                })?;
            }
        }
        Ok(Status::Done)
    }
}
