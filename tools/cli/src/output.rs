//! The output of a command that makes one file.

use std::io::Write;
use std::path::PathBuf;

use parkforge_files::{Outputs, Replace};
use serde_json::json;

use crate::context::Context;

#[derive(clap::Args)]
pub struct Output {
    /// The file to write
    #[arg(long = "output", short = 'o', value_name = "OUT")]
    pub path: PathBuf,
    /// Replace an existing file
    #[arg(long)]
    pub force: bool,
}

impl Output {
    /// Writes the file, unless it is one of `inputs`, and says so.
    pub fn write(
        &self,
        context: &Context,
        inputs: &[PathBuf],
        fill: impl FnOnce(&mut dyn Write) -> parkforge_stream::Result<()>,
    ) -> anyhow::Result<()> {
        Outputs::new(Replace { inputs: false, others: self.force }, inputs).write_with(&self.path, fill)?;
        context.say(format_args!("wrote {}", self.path.display()));
        context.print(&json!({ "output": self.path.display().to_string() }), || "")
    }
}
