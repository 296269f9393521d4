//! `parkforge check`.

use std::path::{Path, PathBuf};

use parkforge_check::{Code, KINDS, Options, Severity, check};
use parkforge_files::{Kind, Outputs, Replace};
use serde_json::json;

use crate::context::{Context, Status, Usage};

/// Find what the game would refuse, ignore or draw wrongly, by running and rendering it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge check bundles/ --report report/
  parkforge check old-objects/ --showroom showroom.park
  parkforge check release.park --deny ride-fails --allow not-tested")]
pub struct Args {
    /// Objects, sprite files and parks, or folders to search
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// Write a page with a picture of each to DIR/index.html
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Save the park in which the objects were shown, with them packed
    #[arg(long, value_name = "X.park")]
    showroom: Option<PathBuf>,
    /// A script to run with each park, whose findings are added
    #[arg(long, value_name = "X.js")]
    script: Option<PathBuf>,
    /// The ticks that each park runs under the script
    #[arg(long, value_name = "N", default_value_t = 4000, requires = "script")]
    ticks: u32,
    /// Leave out a code; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    allow: Vec<&'static Code>,
    /// Make a code an error; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    deny: Vec<&'static Code>,
    /// Replace an existing report or showroom
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let wanted = |path: &Path| Kind::in_folder(path).is_some_and(|kind| KINDS.contains(&kind));
        let found = parkforge_files::walk(&self.inputs, self.report.as_deref(), wanted).into_iter();
        // What cannot be reached becomes a finding when it is read, and the rest is still checked.
        let paths = found.map(|input| {
            input.map_or_else(|error| error.file().map(Path::to_owned).unwrap_or_default(), |input| input.path)
        });
        let files: Vec<_> = paths.map(|path| (path.clone(), path.display().to_string())).collect();
        anyhow::ensure!(!files.is_empty(), "{}: nothing here can be checked", self.inputs[0].display());
        let options = Options {
            allow: self.allow,
            deny: self.deny,
            pictures: self.report.is_some(),
            showroom: self.showroom.is_some(),
        };
        let library = crate::load::library(context)?;
        let mut checked = check(&files, &library, &options)?;
        if self.script.is_some() && checked.items.iter().all(|item| item.kind != "park") {
            return Err(Usage("--script runs with parks, and none of the inputs is one that opens".into()).into());
        }
        for (script, item) in self.script.iter().cycle().zip(&checked.items).filter(|row| row.1.kind == "park") {
            let opened = parkforge_pack::open(item.file.as_ref(), &library, crate::load::Detail::Properties)?;
            let (_, findings) = crate::scripts::run(
                context,
                script,
                parkforge_sim::World::new(opened.park, opened.objects),
                self.ticks,
            )?;
            checked.findings.extend(
                findings.into_iter().map(|finding| parkforge_check::Finding { file: item.file.clone(), ..finding }),
            );
        }
        let lines: Vec<_> = checked
            .findings
            .iter()
            .filter(|finding| !context.quiet || finding.severity != Severity::Note)
            .map(ToString::to_string)
            .collect();
        let outputs = Outputs::new(Replace { inputs: false, others: self.force }, files.iter().map(|file| &file.0));
        if let Some(folder) = self.report {
            outputs.write(&folder.join("index.html"), checked.report().as_bytes())?;
        }
        if let Some((path, park)) = self.showroom.zip(checked.showroom.take()) {
            outputs.write(&path, &park.to_bytes()?)?;
        }
        context.print(&json!({ "files": files.len(), "findings": checked.findings }), || lines.join("\n"))?;
        let [errors, warnings, notes] = [Severity::Error, Severity::Warning, Severity::Note]
            .map(|severity| checked.findings.iter().filter(|one| one.severity == severity).count());
        context.say(format_args!("{} checked: {errors} errors, {warnings} warnings, {notes} notes", files.len()));
        Ok(Status::done_if(errors == 0))
    }
}
