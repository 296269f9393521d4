//! `parkforge load`.

use std::path::PathBuf;

use parkforge_files::Kind;
use parkforge_inspect::Document;
use parkforge_stream::Context as _;

use crate::context::{Context, Status};
use crate::output::Output;

/// Turn the JSON of `dump`, edited or not, back into a binary file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge dump my.park -o my.json
  parkforge load my.json -o edited.park")]
pub struct Args {
    /// The JSON file
    dump: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let json = parkforge_files::read(&self.dump)?;
        if let Ok(kind) = Kind::of(&self.dump, &json) {
            anyhow::ensure!(
                kind == Kind::Json,
                "{}: this is {kind}, and the JSON of `dump` is needed",
                self.dump.display()
            );
        }
        let document = Document::load(&json).in_file(&self.dump)?;
        let bytes = document.to_bytes(&self.output.path).in_file(&self.dump)?;
        self.output.write(context, &[self.dump], |out| Ok(out.write_all(&bytes)?))?;
        Ok(Status::Done)
    }
}
