//! `parkforge convert`: picks the converter for each input.

pub mod objects;
mod parks;
pub mod sprites;

use clap::ValueEnum;
use parkforge_files::Kind;
use parkforge_stream::bail;

use crate::batch::{Batch, Job, Task};
use crate::context::{Context, Status};

/// Convert objects, RCT2 saves and sprites: files or whole folders
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge convert old-objects/ -o bundles/
  parkforge convert TREE.DAT -o tree.parkobj --images png
  parkforge convert tree.parkobj -o TREE.DAT
  parkforge convert saves/ -o parks/
  parkforge convert Temple.sg3 -o objects/ --to parkobj")]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The format to write [default: by the extension of -o, else parkobj for a DAT and park for a save]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    /// Run and draw each object or park beside its source, and refuse it if they differ unannounced
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    objects: objects::Options,
    #[command(flatten)]
    parks: parks::Options,
    #[command(flatten)]
    sprites: sprites::Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// An OpenRCT2 object bundle, from a DAT, or as scenery from SG3 art
    Parkobj,
    /// An RCT2 object, from a bundle
    Dat,
    /// An OpenRCT2 park, from an SV6, SC6 or SEA
    Park,
    /// PNGs and a manifest, from sprites
    Png,
    /// A G1 sprite file
    G1,
    /// An SG3 index and its .555
    Sg3,
    /// Caesar 3's SG2 index and its .555
    Sg2,
    /// An Akhenaten pack
    Sgx,
    /// An Augustus asset list and its PNGs
    #[value(alias = "xml")]
    Augustus,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let named = || Format::from_str(self.batch.output_file()?.extension()?.to_str()?, true).ok();
        let to = self.to.or_else(named);
        let kinds: &[Kind] = match to {
            None => &[Kind::Dat, Kind::Sv6],
            Some(Format::Parkobj) => &[Kind::Dat, Kind::Sg],
            Some(Format::Dat) => &[Kind::Parkobj],
            Some(Format::Park) => &[Kind::Sv6],
            Some(Format::Sg2 | Format::Sg3) => &[Kind::Xml, Kind::G1],
            Some(_) => &[Kind::Sg, Kind::Xml, Kind::G1],
        };
        let caesar = self.sprites.sg2.as_deref().map(|path| crate::load::archive(path, context)).transpose()?;
        let library = crate::load::library(context)?;
        self.batch.run(context, &Task { verb: "converted", kinds, dry_run: false }, |inputs| {
            let objects = self.objects.plan(to, inputs, self.check);
            let (parks, library) = (&self.parks, &library);
            let (sprites, id_prefix, caesar) = (&self.sprites, &self.objects.id_prefix, caesar.as_ref());
            move |job: Job| match (job.kind, to) {
                (Kind::Park | Kind::Sv6, None | Some(Format::Park)) => parks.convert(&job, library, self.check),
                (Kind::Park | Kind::Sv6, _) => bail!("this is {}, which converts only to a park", job.kind),
                (_, Some(Format::Park)) => bail!("this is {}, which cannot become a park", job.kind),
                (Kind::Dat | Kind::Parkobj | Kind::Json, None | Some(Format::Parkobj | Format::Dat)) => objects(job),
                _ => sprites.convert(&job, to, id_prefix, caesar),
            }
        })
    }
}
