//! `parkforge demo`.

use std::path::PathBuf;

use parkforge_files::{Outputs, Replace};

use crate::context::{Context, Status};

/// Run the whole pipeline on the built-in samples
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parkforge demo\n  parkforge demo -o somewhere/")]
pub struct Args {
    /// The folder to work in
    #[arg(long, short, value_name = "DIR", default_value = "demo")]
    output: PathBuf,
}

impl Args {
    pub fn run(self, _context: &Context) -> anyhow::Result<Status> {
        let outputs = Outputs::new::<PathBuf>(Replace::default(), []);
        for (name, bytes) in parkforge_samples::files()? {
            outputs.write(&self.output.join(name), &bytes)?;
        }
        Ok(Status::Done)
    }
}
