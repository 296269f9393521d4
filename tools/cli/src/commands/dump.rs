//! `parkforge dump`.

use std::path::PathBuf;

use parkforge_inspect::Document;

use crate::context::{Context, Status};
use crate::output::Output;

/// Write a binary file as JSON with named fields, which `load` turns back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge dump my.park -o my.json
  parkforge dump TREE.DAT | grep price")]
pub struct Args {
    /// A park, RCT2 save, DAT, bundle, G1 file or SG index
    file: PathBuf,
    /// The JSON file [default: standard output]
    #[arg(long, short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let document = Document::read(&self.file, &parkforge_files::read(&self.file)?)?;
        match self.output {
            Some(path) => Output { path, force: self.force }.write(context, &[self.file], |out| document.dump(out))?,
            None => {
                let mut json = Vec::new();
                document.dump(&mut json)?;
                context.print_with(|out| out.write_all(&json))?;
            }
        }
        Ok(Status::Done)
    }
}
