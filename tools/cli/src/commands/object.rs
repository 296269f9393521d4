//! `parkforge object`: a bundle as a folder to edit, and back.

use std::path::Path;

use parkforge_convert::{ImageForm, Options, Report};
use parkforge_files::Kind;
use parkforge_g1::Mode;
use parkforge_parkobj::{Bundle, JSON_NAME, NoArt, Object, RemarkKind};
use parkforge_stream::{Result, ensure};

use super::convert::objects::{Images, done};
use crate::batch::{Batch, Done, Job, Product, Task};
use crate::context::{Context, Status};

/// Unpack a .parkobj to a folder of object.json and PNGs, or bundle such a folder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge object unpack tree.parkobj -o tree/
  parkforge object bundle tree/ -o tree.parkobj --force")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write a bundle or DAT as a folder of object.json and PNGs
    #[command(after_help = "\
Examples:
  parkforge object unpack tree.parkobj -o tree/
  parkforge object unpack bundles/ -o folders/")]
    Unpack(Batch),
    /// Make a .parkobj of a folder with an object.json, or of a loose JSON object
    #[command(after_help = "\
Examples:
  parkforge object bundle tree/ -o tree.parkobj
  parkforge object bundle folders/ -o bundles/ --images lgx")]
    Bundle {
        #[command(flatten)]
        batch: Batch,
        /// How the bundle holds the folder's PNGs
        #[arg(long, value_name = "FORM", default_value = "png", ignore_case = true)]
        images: Images,
        /// For colours outside the palette: closest, dithering, or default (transparent, as in the game)
        #[arg(long, short, default_value = "closest")]
        mode: Mode,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        match self.command {
            Command::Unpack(batch) => {
                let task = Task { verb: "unpacked", kinds: &[Kind::Parkobj, Kind::Dat], dry_run: false };
                Batch { makes_folders: true, ..batch }.run(context, &task, |_| unpack)
            }
            Command::Bundle { mut batch, images, mode } => {
                for input in batch.inputs.iter_mut().filter(|input| input.is_dir()) {
                    *input = parkforge_files::find_relative(input, JSON_NAME).unwrap_or(input.clone());
                }
                let task = Task { verb: "bundled", kinds: &[Kind::Json], dry_run: false };
                batch.run(context, &task, |_| |job| bundle(&job, images.into(), mode))
            }
        }
    }
}

fn unpack(job: Job) -> Result<Done> {
    let mut report = Report::default();
    let bundles = if job.kind == Kind::Dat {
        let converted = parkforge_convert::dat_to_bundles(&job.bytes, &Options::default(), &mut report)?;
        converted.bundles.into_iter().map(|(part, bundle)| (part.suffix().replace('.', "/"), bundle)).collect()
    } else {
        vec![(String::new(), parkforge_convert::bundle_of(job.path, job.kind, &job.bytes)?)]
    };
    let mut products = Vec::new();
    for (folder, bundle) in bundles {
        let files = parkforge_convert::to_folder(parkforge_convert::to_pictures(bundle)?)?;
        products.extend(files.into_iter().map(|(name, bytes)| Product { suffix: format!("{folder}/{name}"), bytes }));
    }
    Ok(done(products, report))
}

fn bundle(job: &Job, form: ImageForm, mode: Mode) -> Result<Done> {
    let mut report = Report::default();
    ensure!(job.kind == Kind::Json, "this is {}, not an object's JSON or its folder", job.kind);
    let mut bundle = parkforge_convert::bundle_of(job.path, job.kind, &job.bytes)?;
    if job.path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(JSON_NAME)) {
        let folder = Path::new(".").join(job.path.parent().unwrap_or(job.path));
        parkforge_convert::add_texts(&mut bundle, &folder, &mut report)?;
    }
    finish(bundle, form, mode, report)
}

/// Writes a bundle with its pictures fit for the game, and tells what the game would make of it.
pub fn finish(bundle: Bundle, form: ImageForm, mode: Mode, mut report: Report) -> Result<Done> {
    let bundle = parkforge_convert::compile_pictures(bundle, form, mode, &mut report)?;
    let bytes = bundle.write()?;
    let object = Object::resolve(bundle, &NoArt)?;
    tell_remarks(&object, &mut report);
    Ok(done(vec![Product { suffix: ".parkobj".into(), bytes }], report))
}

/// The game passes over a wrong key or value in silence, and an author would want to know.
pub fn tell_remarks(object: &Object, report: &mut Report) {
    for remark in object.json.remarks().iter().chain(&object.remarks) {
        let list = if remark.kind == RemarkKind::UnknownKey { &mut report.notes } else { &mut report.warnings };
        list.push(remark.to_string());
    }
}
