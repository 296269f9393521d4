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
    /// Replace samples that have been changed
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let outputs = Outputs::new::<PathBuf>(Replace { inputs: false, others: self.force }, []);
        for (name, bytes) in parkforge_samples::files()? {
            outputs.write(&self.output.join(name), &bytes)?;
        }
        context.say(format_args!("wrote the samples to {}, and building them", self.output.display()));
        // What is installed must not change what the demo makes.
        let summary = parkforge_build::build(&self.output.join(parkforge_build::FILE_NAME), &Default::default())?;
        let status = super::build::report(context, &summary)?;
        summary.outputs.iter().for_each(|path| context.say(format_args!("  {path}")));
        if summary.errors.is_empty() {
            context.say(format_args!("open {} to see them", self.output.join("out").join("report.html").display()));
        }
        Ok(status)
    }
}
