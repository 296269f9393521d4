//! `parkforge info`.

use std::path::PathBuf;

use serde_json::json;

use crate::context::{Context, Status};

/// Tell what a file is and what it holds, whatever its name
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge info my.park
  parkforge info TREE.DAT tree.parkobj --json")]
pub struct Args {
    /// Parks, RCT2 saves, objects, G1 files or SG indexes. With several, --json prints a list
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let of = |path: &PathBuf| parkforge_inspect::info(path, &parkforge_files::read(path)?);
        if let [only] = self.files.as_slice() {
            let info = of(only)?;
            context.print(&info, || &info)?;
            return Ok(Status::Done);
        }
        let (mut values, mut texts) = (Vec::new(), Vec::new());
        for path in &self.files {
            match of(path) {
                Ok(info) => {
                    values.push(json!(info));
                    texts.push(info.to_string());
                }
                Err(error) => {
                    context.error(&error);
                    values.push(json!({ "file": path.display().to_string(), "error": error.to_string() }));
                }
            }
        }
        context.print(&values, || texts.join("\n"))?;
        Ok(Status::done_if(texts.len() == self.files.len()))
    }
}
