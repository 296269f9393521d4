//! `convert` for parks.

use parkforge_migrate::Target;
use parkforge_pack::Library;
use parkforge_stream::Result;

use crate::batch::{Done, Job};

#[derive(clap::Args)]
#[command(next_help_heading = "Options for parks")]
#[group(id = "parks-options")]
pub struct Options {
    /// The format number or release to write [default: the newest released format]
    #[arg(long, value_name = "33|0.4.11")]
    park_version: Option<Target>,
}

impl Options {
    pub fn convert(&self, job: &Job, library: &Library, check: bool) -> Result<Done> {
        crate::commands::migrate::one(job, library, self.park_version, false, check)
    }
}
