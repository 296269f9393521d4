//! `parkforge unpack`.

use crate::context::{Context, Status};

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _: &Context) -> anyhow::Result<Status> {
        anyhow::bail!("`unpack` is not built yet")
    }
}
