//! Runs one job over files and folders: in parallel, with a bar and a summary, and past any bad file.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf, is_separator};

use indicatif::{ProgressBar, ProgressStyle};
use parkforge_files::{Input, Kind, Outputs, Replace};
use parkforge_stream::{Context as _, Error, Result, bail, ensure};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::context::{Context, Status, Usage};

/// What lets a batch replace files.
pub const OPTIONS: &[&str] = &["--force", "--in-place"];
/// A warning announces a difference, which `--check` cannot tell from any other.
pub const NOT_COMPARED: &str = "not compared with its source, as it has warnings";

#[derive(clap::Args)]
pub struct Batch {
    /// Files, or folders to search
    #[arg(required = true, value_name = "IN")]
    pub inputs: Vec<PathBuf>,
    /// The output file; with several inputs or a folder, a folder that mirrors them
    #[arg(long, short, value_name = "OUT", conflicts_with = "in_place")]
    pub output: Option<PathBuf>,
    /// Write beside each input, replacing it if the format stays the same
    #[arg(long)]
    pub in_place: bool,
    /// Replace existing files
    #[arg(long)]
    pub force: bool,
    /// Each result is a folder, so that of a lone input is `-o` itself.
    #[arg(skip)]
    pub makes_folders: bool,
}

/// One input, read and identified.
pub struct Job<'a> {
    pub path: &'a Path,
    /// The file name of its results, without their suffixes.
    pub name: &'a str,
    pub kind: Kind,
    pub bytes: Vec<u8>,
}

/// One file to write.
pub struct Product {
    /// What follows the output's stem: `.park`, `.queue.parkobj`, `/images/1.png`.
    pub suffix: String,
    pub bytes: Vec<u8>,
}

/// What a job made of one input. The first product is the main one.
#[derive(Default)]
pub struct Done {
    pub products: Vec<Product>,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    /// More for `--json`.
    pub details: serde_json::Map<String, serde_json::Value>,
    /// Fails the input although there is an account to give; nothing is written.
    pub refusal: Option<String>,
}

#[derive(Default, Serialize)]
struct Row {
    input: String,
    outputs: Vec<String>,
    notes: Vec<String>,
    warnings: Vec<String>,
    error: Option<String>,
    #[serde(flatten)]
    details: serde_json::Map<String, serde_json::Value>,
}

/// How a command uses a batch.
pub struct Task<'a> {
    /// For the summary: "converted".
    pub verb: &'a str,
    /// The formats to pick from folders.
    pub kinds: &'a [Kind],
    /// Run the jobs and write nothing.
    pub dry_run: bool,
}

impl Batch {
    /// Runs `plan` once on the inputs, for what depends on all of them, and then the job that it gives on each.
    pub fn run<J>(&self, context: &Context, task: &Task, plan: impl FnOnce(&[Input]) -> J) -> anyhow::Result<Status>
    where
        J: Fn(Job) -> Result<Done> + Sync,
    {
        if self.output.is_none() && !self.in_place && !task.dry_run {
            return Err(Usage("say where to write: -o OUT, or --in-place".into()).into());
        }
        let (inputs, mut rows) = self.find(task)?;
        let (job, stems) = (plan(&inputs), self.stems(&inputs));
        let replace = Replace { inputs: self.in_place, others: self.force };
        let outputs = Outputs::new(replace, inputs.iter().flat_map(files_of)).offering(OPTIONS);
        let bar = progress_bar(context, inputs.len());
        let one = |(index, input): (usize, &Input)| {
            let mut row = Row { input: input.path.display().to_string(), ..Row::default() };
            let result = parkforge_files::read(&input.path).and_then(|bytes| {
                let name = &stems[index].file_name().unwrap_or_default().to_string_lossy();
                let done = job(Job { path: &input.path, name, kind: Kind::of(&input.path, &bytes)?, bytes })?;
                (row.notes, row.warnings, row.details) = (done.notes, done.warnings, done.details);
                let own = input.relative.file_stem().unwrap_or_default().to_string_lossy();
                let is_numbered =
                    !self.is_one_file() && name.strip_prefix(&*own).is_some_and(|rest| rest.starts_with('-'));
                row.notes
                    .extend(is_numbered.then(|| format!("its result is called {name}, as another input has its name")));
                done.refusal.map_or(Ok(()), |cause| Err(Error::new(cause)))?;
                if !task.dry_run {
                    let paths = self.write(&outputs, input, &stems[index], &done.products)?;
                    row.outputs = paths.iter().map(|path| path.display().to_string()).collect();
                }
                Ok(())
            });
            row.error = result.in_file(&input.path).err().map(|error| error.to_string());
            bar.inc(1);
            row
        };
        // One file needs no threads, and starting them would be most of a small job's time.
        match inputs.as_slice() {
            [only] => rows.push(one((0, only))),
            _ => rows.par_extend(inputs.par_iter().with_max_len(1).enumerate().map(one)),
        }
        bar.finish_and_clear();
        report(context, task, &rows)
    }

    /// The inputs, each once, and a row for each folder that could not be searched.
    fn find(&self, task: &Task) -> anyhow::Result<(Vec<Input>, Vec<Row>)> {
        let wanted = |path: &Path| Kind::in_folder(path).is_some_and(|kind| task.kinds.contains(&kind));
        let (mut inputs, mut rows) = (Vec::new(), Vec::new());
        for found in parkforge_files::walk(&self.inputs, self.output.as_deref(), wanted) {
            match found {
                Ok(input) => inputs.push(input),
                Err(error) => {
                    let input = error.file().unwrap_or(Path::new("")).display().to_string();
                    rows.push(Row { input, error: Some(error.to_string()), ..Row::default() });
                }
            }
        }
        let roots: Vec<_> = self.inputs.iter().map(|root| root.display().to_string()).collect();
        anyhow::ensure!(
            inputs.len() + rows.len() > 0,
            "{}: nothing here can be {}; in a folder that takes {}",
            roots.join(", "),
            task.verb,
            task.kinds.iter().map(Kind::to_string).collect::<Vec<_>>().join(" or ")
        );
        Ok((inputs, rows))
    }

    /// `-o`, if it names the one output file and not a folder.
    pub fn output_file(&self) -> Option<&Path> {
        let output = self.output.as_deref()?;
        let folder =
            output.is_dir() || output.to_string_lossy().ends_with(is_separator) || output.extension().is_none();
        (self.is_one_file() && !folder && !self.makes_folders).then_some(output)
    }

    fn is_one_file(&self) -> bool {
        matches!(self.inputs.as_slice(), [only] if !only.is_dir())
    }

    /// Each input's output path without a suffix. Below `-o` no two are alike, even on a disk that ignores letter case.
    fn stems(&self, inputs: &[Input]) -> Vec<PathBuf> {
        if let Some(file) = self.output_file() {
            return vec![file.with_extension("")];
        }
        if let Some(folder) = self.output.as_ref().filter(|_| self.makes_folders && self.is_one_file()) {
            return vec![folder.clone()];
        }
        let mirrored = |input: &Input| {
            let Input { path, relative } = named_after_its_folder(input).unwrap_or_else(|| input.clone());
            self.output.as_ref().map_or(path, |out| out.join(relative))
        };
        let key = |path: &Path| path.to_string_lossy().to_lowercase();
        // A stem maps to its first user, who keeps it; later ones take a number that no other input has.
        let mut taken = HashMap::new();
        let stems: Vec<_> = inputs.iter().map(|input| mirrored(input).with_extension("")).collect();
        for (index, stem) in stems.iter().enumerate() {
            taken.entry(key(stem)).or_insert(index);
        }
        let unique = |(index, stem): (usize, &PathBuf)| {
            let (mut candidate, mut number) = (stem.clone(), 1);
            // In place, numbers would pile up from run to run.
            while !self.in_place && *taken.entry(key(&candidate)).or_insert(index) != index {
                number += 1;
                candidate = append(stem, &format!("-{number}"));
            }
            candidate
        };
        stems.iter().enumerate().map(unique).collect()
    }

    /// Gives the paths that were written.
    fn write(&self, outputs: &Outputs, input: &Input, stem: &Path, products: &[Product]) -> Result<Vec<PathBuf>> {
        let only = products.len() == 1;
        let path = |suffix: &str| {
            let same_format = parkforge_files::has_extension(&input.path, &[suffix.trim_start_matches('.')]);
            match self.output_file() {
                Some(file) if only => file.to_owned(),
                _ if self.in_place && same_format => input.path.clone(),
                _ => append(stem, suffix),
            }
        };
        let files: Vec<_> = products.iter().map(|product| (path(&product.suffix), &product.bytes)).collect();
        if let Some((file, made)) = self.output_file().zip(products.first()) {
            check_name(file, &append(stem, &made.suffix))?;
        }
        // An input's own files are replaced all together or not at all, and those of other inputs never.
        let is_replaced = self.in_place && files.iter().any(|file| file.0 == input.path);
        let is_foreign = |path: &PathBuf| {
            outputs.is_input(path)
                && !(is_replaced && files_of(input).any(|own| own.canonicalize().ok() == path.canonicalize().ok()))
        };
        let (others, files): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| self.in_place && is_foreign(&file.0));
        for (other, bytes) in others {
            // An earlier run may have made it.
            ensure!(parkforge_files::read(&other)? == *bytes, "its result would replace the input {}", other.display());
        }
        if products.len() > 1 && products.iter().all(|product| product.suffix.starts_with('/')) {
            outputs.write_tree(stem, |tree| {
                products.iter().try_for_each(|one| tree.write(&one.suffix[1..], &one.bytes))
            })?;
        } else {
            outputs.write_all(&files)?;
        }
        Ok(files.into_iter().map(|file| file.0).collect())
    }
}

/// Refuses a name that says another format than the result's usual name does. Sprite files end in .dat too.
fn check_name(given: &Path, usual: &Path) -> Result<()> {
    match Kind::by_extension(given).zip(Kind::by_extension(usual)) {
        Some((named, made)) if named != made && (named, made) != (Kind::Dat, Kind::G1) => {
            bail!("the result is {made}, and {} is the name of {named}", given.display())
        }
        _ => Ok(()),
    }
}

/// An input's own file, and the pixels of an SG index.
fn files_of(Input { path, .. }: &Input) -> impl Iterator<Item = PathBuf> {
    let pixels = (Kind::by_extension(path) == Some(Kind::Sg)).then(|| parkforge_sprites::sg::pixels_of(path).ok());
    std::iter::once(path.clone()).chain(pixels.flatten())
}

/// Every object.json has the same name, so its results take that of its folder.
fn named_after_its_folder(input: &Input) -> Option<Input> {
    input.path.file_name().filter(|name| name.eq_ignore_ascii_case(parkforge_parkobj::JSON_NAME))?;
    let folder = Path::new(".").join(input.path.parent()?).canonicalize().ok()?;
    let below = input.relative.parent().filter(|parent| !parent.as_os_str().is_empty());
    let relative = append(below.or(folder.file_name().map(Path::new))?, ".json");
    Some(Input { path: append(&folder, ".json"), relative })
}

fn append(stem: &Path, suffix: &str) -> PathBuf {
    let mut path = OsString::from(stem);
    path.push(suffix);
    path.into()
}

/// A bar on standard error, drawn only on a terminal.
pub fn progress_bar(context: &Context, len: usize) -> ProgressBar {
    if context.quiet || len < 2 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("the template is valid");
    ProgressBar::new(len as u64).with_style(style)
}

fn report(context: &Context, task: &Task, rows: &[Row]) -> anyhow::Result<Status> {
    for row in rows {
        row.notes.iter().for_each(|note| context.note(format_args!("{}: {note}", row.input)));
        row.warnings.iter().for_each(|warning| context.warn(format_args!("{}: {warning}", row.input)));
        row.error.iter().for_each(|error| context.error(error));
    }
    let failed = rows.iter().filter(|row| row.error.is_some()).count();
    let warned = rows.iter().filter(|row| row.error.is_none() && !row.warnings.is_empty()).count();
    let (done, written) = (rows.len() - failed, rows.iter().map(|row| row.outputs.len()).sum::<usize>());
    // One failed input has had its one line.
    if rows.len() > 1 || failed == 0 {
        let would = if task.dry_run { "would be " } else { "" };
        let files = if written == 1 { "file" } else { "files" };
        context.say(format_args!(
            "{done} {would}{} ({warned} with warnings), {failed} failed; {written} {files} written",
            task.verb
        ));
    }
    context.print(&json!({ "done": done, "failed": failed, "files": rows }), || "")?;
    Ok(Status::done_if(failed == 0))
}
