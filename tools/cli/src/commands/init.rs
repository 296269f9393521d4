//! `parkforge init`.

use std::path::PathBuf;

use crate::context::{Context, Status};
use crate::output::Output;

/// Write a parkforge.toml for the objects, sprites and parks of a folder
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parkforge init\n  parkforge init my-set/")]
pub struct Args {
    /// The project's folder
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// Replace an existing project file
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let text = parkforge_build::sketch(&self.folder)?;
        Output { path: self.folder.join(parkforge_build::FILE_NAME), force: self.force }.write(
            context,
            &[],
            |out| Ok(out.write_all(text.as_bytes())?),
        )?;
        Ok(Status::Done)
    }
}
