//! `convert` for sprites.

use parkforge_files::Input;
use parkforge_stream::{Result, bail};

use super::Format;
use crate::batch::{Done, Job};
use crate::context::Context;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for sprites")]
#[group(id = "sprites-options")]
pub struct Options {}

impl Options {
    /// Settles what depends on all the inputs, and gives the job to run on each.
    pub fn plan(&self, _: &Context, _: Option<Format>, _: &[Input]) -> impl Fn(Job) -> Result<Done> + Sync + use<> {
        |_| bail!("converting sprites is not built yet")
    }
}
