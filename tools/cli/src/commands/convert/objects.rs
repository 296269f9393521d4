//! `convert` for objects.

use clap::ValueEnum;
use parkforge_convert::{ImageForm, Naming, Report};
use parkforge_files::{Input, Kind};
use parkforge_g1::Mode;
use parkforge_parkobj::{NoArt, Object};
use parkforge_stream::{Result, bail};
use serde_json::json;

use super::Format;
use crate::batch::{Done, Job, Product};

#[derive(clap::Args)]
#[command(next_help_heading = "Options for objects")]
#[group(id = "objects-options")]
pub struct Options {
    /// The first part of each bundle's id, such as your name
    #[arg(long, value_name = "TEXT", default_value = Naming::DEFAULT_PREFIX, value_parser = |text: &str| text.parse().map(|parkforge_convert::IdPrefix(prefix)| prefix))]
    pub id_prefix: String,
    /// An author of the bundles; may be repeated
    #[arg(long = "author", alias = "authors", value_name = "NAME")]
    pub authors: Vec<String>,
    /// The bundles' version: up to three numbers
    #[arg(long, value_name = "N.N", default_value = Naming::DEFAULT_VERSION, value_parser = version)]
    pub object_version: String,
    /// How bundles hold their art
    #[arg(long, value_name = "FORM", default_value = "lgx", ignore_case = true)]
    images: Images,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Images {
    /// One sprite table, which the game loads fastest
    #[value(alias = "table")]
    Lgx,
    /// PNGs to edit, for every image that a PNG can hold
    Png,
}

impl From<Images> for ImageForm {
    fn from(images: Images) -> Self {
        match images {
            Images::Lgx => Self::Table,
            Images::Png => Self::Png,
        }
    }
}

fn version(text: &str) -> Result<String, &'static str> {
    let valid = text.split('.').count() <= 3 && text.split('.').all(|number| number.parse::<u16>().is_ok());
    valid.then(|| text.to_owned()).ok_or("use up to three numbers below 65536, such as 1.2")
}

impl Options {
    /// Settles what depends on all the inputs, and gives the job to run on each.
    pub fn plan(
        &self,
        to: Option<Format>,
        inputs: &[Input],
        check: bool,
    ) -> impl Fn(Job) -> Result<Done> + Sync + use<> {
        let mut naming = Naming::new(&self.id_prefix);
        (naming.authors, naming.version) = (self.authors.clone(), self.object_version.clone());
        if inputs.len() > 1 {
            naming.learn_groups(&inputs.iter().map(|input| &input.path).collect::<Vec<_>>());
        }
        let is_named = self.id_prefix != Naming::DEFAULT_PREFIX
            || !self.authors.is_empty()
            || self.object_version != Naming::DEFAULT_VERSION;
        let options = parkforge_convert::Options { naming, images: self.images.into() };
        move |job| match (job.kind, to) {
            (Kind::Dat, Some(Format::Dat)) => bail!("this is a DAT already"),
            (Kind::Dat, _) => to_bundles(job, &options, check),
            (_, Some(Format::Dat)) => to_dat(&job),
            (Kind::Json, _) | (_, Some(_)) => {
                rebundle(&job, options.images).map(|mut done| {
                    done.warnings.extend(is_named.then(|| {
                        "--id-prefix, --author and --object-version are for DATs; a bundle keeps its own".into()
                    }));
                    done
                })
            }
            _ => bail!("this is a bundle already; give --to dat to make a DAT of it"),
        }
    }
}

fn to_bundles(job: Job, options: &parkforge_convert::Options, check: bool) -> Result<Done> {
    let mut report = Report::default();
    let converted = parkforge_convert::dat_to_bundles(&job.bytes, options, &mut report)?;
    let mut products = Vec::new();
    for (part, bundle) in &converted.bundles {
        products.push(Product { suffix: format!("{}.parkobj", part.suffix()), bytes: bundle.write()? });
    }
    if check && report.warnings.is_empty() {
        parkforge_check::compare::dat_and_bundles(&job.bytes, products.iter().map(|product| &product.bytes[..]))?;
    }
    report.notes.extend((check && !report.warnings.is_empty()).then(|| crate::batch::NOT_COMPARED.into()));
    if converted.keep_dat {
        products.push(Product { suffix: ".DAT".into(), bytes: job.bytes });
    }
    let mut done = done(products, report);
    let ids: Vec<_> = converted.bundles.iter().map(|(_, bundle)| &bundle.json.id).collect();
    done.details.insert("ids".into(), json!(ids));
    Ok(done)
}

fn to_dat(job: &Job) -> Result<Done> {
    let object = Object::resolve(parkforge_convert::bundle_of(job.path, job.kind, &job.bytes)?, &NoArt)?;
    let mut report = Report::default();
    crate::commands::object::tell_remarks(&object, &mut report);
    let bytes = parkforge_convert::to_dat(&object, &mut report)?;
    Ok(done(vec![Product { suffix: ".DAT".into(), bytes }], report))
}

fn rebundle(job: &Job, form: ImageForm) -> Result<Done> {
    let mut bundle = parkforge_convert::bundle_of(job.path, job.kind, &job.bytes)?;
    if form == ImageForm::Png {
        bundle = parkforge_convert::to_pictures(bundle)?;
    }
    // The object was made for the game, so it keeps the look that it has there.
    crate::commands::object::finish(bundle, form, Mode::Exact, Report::default())
}

/// A job's products with what their conversion had to tell.
pub fn done(products: Vec<Product>, report: Report) -> Done {
    Done { products, notes: report.notes, warnings: report.warnings, ..Done::default() }
}
