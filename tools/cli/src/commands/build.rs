//! `parkforge build`.

use std::path::PathBuf;
use std::time::Duration;

use parkforge_build::{FILE_NAME, Summary, build};

use crate::context::{Context, Status};

/// A build that finds nothing changed only looks at the files' times, so watching is building again and again.
const WATCH_PAUSE: Duration = Duration::from_millis(200);

/// Build what a parkforge.toml lists, and of that only what changed
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parkforge build\n  parkforge build my-set/ --watch")]
pub struct Args {
    /// The project file, or its folder
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Build again whenever a source is saved
    #[arg(long)]
    watch: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let file = if self.project.is_dir() { self.project.join(FILE_NAME) } else { self.project };
        let (library, mut last_errors) = (crate::load::library(context)?, None);
        if !self.watch {
            return report(context, &build(&file, library.places())?);
        }
        loop {
            let summary = build(&file, library.places())
                .unwrap_or_else(|error| Summary { errors: vec![error.to_string()], ..Summary::default() });
            if summary.built > 0 || last_errors.as_ref() != Some(&summary.errors) {
                report(context, &summary)?;
            }
            last_errors = Some(summary.errors);
            std::thread::sleep(WATCH_PAUSE);
        }
    }
}

pub fn report(context: &Context, summary: &Summary) -> anyhow::Result<Status> {
    context.print(summary, || summary.messages.join("\n"))?;
    summary.errors.iter().for_each(|error| context.error(error));
    context.say(format_args!("{} built, {} up to date, {} failed", summary.built, summary.fresh, summary.errors.len()));
    Ok(Status::done_if(summary.errors.is_empty()))
}
