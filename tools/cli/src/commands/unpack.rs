//! `parkforge unpack`.

use std::path::{Path, PathBuf};

use parkforge_files::{Input, Kind, Outputs, Replace};
use parkforge_pack::{Harvest, Unpacked};
use parkforge_stream::{Context as _, Result};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::batch::progress_bar;
use crate::context::{Context, Status};

/// Write out the objects that parks and RCT2 saves carry, each distinct one once
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Parks and RCT2 saves, or folders to search for them
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// The folder for the objects; each distinct one is written once
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
    /// Replace existing files that have other content
    #[arg(long)]
    force: bool,
}

const EXAMPLES: &str = "\
Examples:
  parkforge unpack download.park -o objects/
  parkforge unpack old-saves/ -o harvest/";

#[derive(Default, Serialize)]
struct Row {
    input: String,
    outputs: Vec<String>,
    /// Objects that an earlier park had too.
    repeated: usize,
    warnings: Vec<String>,
    error: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let is_park = |path: &Path| matches!(Kind::by_extension(path), Some(Kind::Park | Kind::Sv6));
        let inputs = parkforge_files::walk(&self.inputs, None, is_park);
        let roots: Vec<_> = self.inputs.iter().map(|root| root.display().to_string()).collect();
        anyhow::ensure!(!inputs.is_empty(), "{}: there is no park or save here", roots.join(", "));
        let replace = Replace { others: self.force, ..Replace::default() };
        let outputs = Outputs::new(replace, inputs.iter().flatten().map(|input| &input.path));
        let (mut harvest, mut rows, bar) = (Harvest::default(), Vec::new(), progress_bar(context, inputs.len()));
        // A few parks at a time bounds the memory, and naming their objects in order keeps the result the same.
        for some in inputs.chunks(4 * rayon::current_num_threads()) {
            for (input, objects) in some.iter().zip(some.par_iter().map(read).collect::<Vec<_>>()) {
                let path = input.as_ref().map_or_else(|error| error.file(), |input| Some(&input.path));
                let mut row = Row { input: path.unwrap_or(Path::new("")).display().to_string(), ..Row::default() };
                let written = objects.and_then(|objects| self.write(&objects, &mut harvest, &outputs, &mut row));
                rows.push(Row { error: written.err().map(|error| error.to_string()), ..row });
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        report(context, &rows)
    }

    /// One file that cannot be written does not hold back the others.
    fn write(&self, objects: &[Unpacked], harvest: &mut Harvest, outputs: &Outputs, row: &mut Row) -> Result<()> {
        let new: Vec<_> = objects.iter().filter_map(|one| Some((self.output.join(harvest.name(one)?), one))).collect();
        row.repeated = objects.len() - new.len();
        row.warnings.extend(new.iter().filter_map(|(_, one)| one.damage.clone()));
        let results: Vec<_> = new.par_iter().map(|(path, one)| outputs.write(path, one.object.data())).collect();
        let written = new.iter().zip(&results).filter(|(_, result)| result.is_ok());
        row.outputs.extend(written.map(|((path, _), _)| path.display().to_string()));
        results.into_iter().collect()
    }
}

fn read(input: &Result<Input>) -> Result<Vec<Unpacked>> {
    let path = &input.as_ref().map_err(Clone::clone)?.path;
    Unpacked::all_in(path, &parkforge_files::read(path)?).in_file(path)
}

fn report(context: &Context, rows: &[Row]) -> anyhow::Result<Status> {
    for row in rows {
        row.warnings.iter().for_each(|warning| context.warn(format_args!("{}: {warning}", row.input)));
        row.error.iter().for_each(|error| context.error(error));
    }
    let failed = rows.iter().filter(|row| row.error.is_some()).count();
    let written: usize = rows.iter().map(|row| row.outputs.len()).sum();
    let (done, repeated) = (rows.len() - failed, rows.iter().map(|row| row.repeated).sum::<usize>());
    if rows.len() > 1 || failed == 0 {
        let objects = if written == 1 { "object" } else { "objects" };
        context.say(format_args!("{done} unpacked, {failed} failed; {written} {objects} written, {repeated} repeated"));
    }
    context.print(&json!({ "done": done, "failed": failed, "objects": written, "files": rows }), || "")?;
    Ok(Status::done_if(failed == 0))
}
