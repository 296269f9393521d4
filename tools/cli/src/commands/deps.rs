//! `parkforge deps`.

use std::fmt::Write;
use std::path::PathBuf;

use parkforge_pack::{Dependency, Manifest, Status as Source, dependencies};
use parkforge_stream::Context as _;
use serde_json::json;

use crate::context::{Context, Status};
use crate::load;

/// List the objects that a park needs: official, packed, found or missing
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A .park of any version, or an SV6, SC6 or SEA
    park: PathBuf,
    /// Leave out the official objects
    #[arg(long)]
    custom: bool,
    /// Exit with 1 unless every object is official or packed, so that the park opens anywhere
    #[arg(long)]
    check: bool,
}

const EXAMPLES: &str = "\
Examples:
  parkforge deps my.park
  parkforge deps old.sv6 --custom --objects downloads/
  parkforge deps release.park --check --quiet";

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let library = load::library(context)?;
        let manifest = Manifest::read(&self.park, &parkforge_files::read(&self.park)?).in_file(&self.park)?;
        let mut objects = dependencies(&manifest, &library);
        let counts = Source::ALL.map(|source| (source, objects.iter().filter(|one| one.status == source).count()));
        let total = objects.len();
        let travels = objects.iter().all(|one| one.status <= Source::Packed);
        if objects.iter().any(|one| one.status == Source::Missing) {
            library.unreadable().iter().for_each(|line| context.warn(format_args!("passed over {line}")));
        }
        objects.retain(|one| !self.custom || one.status != Source::Official);
        let by_status: serde_json::Map<_, _> =
            counts.iter().map(|&(source, n)| (source.to_string(), n.into())).collect();
        let report = json!({
            "park": self.park.display().to_string(), "self_contained": travels, "counts": by_status, "objects": objects,
        });
        context.print(&report, || table(objects))?;
        let parts: Vec<_> = counts.iter().filter(|row| row.1 > 0).map(|(source, n)| format!("{n} {source}")).collect();
        context.say(format_args!("{total} objects: {}", parts.join(", ")));
        Ok(Status::done_if(travels || !self.check))
    }
}

/// What needs attention comes last, next to the prompt.
fn table(mut objects: Vec<Dependency>) -> String {
    objects.sort_by_key(|one| one.status);
    let width = objects.iter().map(|one| one.reference.chars().count()).max().unwrap_or(0).min(40);
    let mut text = String::new();
    for Dependency { status, object_type, reference, name, authors, paths, remark, .. } in objects {
        let by = (!authors.is_empty()).then(|| format!("by {}", authors.join(", ")));
        let at = (!paths.is_empty()).then(|| format!("at {}", paths.join(" or ")));
        let rest: Vec<_> = [name, by, at, remark].into_iter().flatten().collect();
        let line = format!("{status:9} {object_type:17} {reference:width$} {}", rest.join("; "));
        let _ = writeln!(text, "{}", line.trim_end().replace('\n', " "));
    }
    text
}
