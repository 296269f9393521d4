//! `parkforge sg`.

use std::path::{Path, PathBuf};

use parkforge_files::{Outputs, Replace, read};
use parkforge_sg::Archive;
use parkforge_sprites::{MANIFEST_NAME, sg};
use parkforge_stream::Context as _;
use serde_json::json;

use crate::context::{Context, Status};
use crate::load;

/// Export, build and change the SG2/SG3 sprites of Caesar 3, Pharaoh, Zeus and Emperor
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge sg export Zeus_General.sg3 -o general/
  parkforge sg build general/ -o mod/Zeus_General.sg3
  parkforge sg replace Zeus_General.sg3 1234 temple.png --in-place")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// Replace existing files
    #[arg(long, global = true)]
    force: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write every image as a PNG, and a manifest that builds the same files again
    #[command(after_help = "Examples:\n  parkforge sg export c3.sg2 -o c3/")]
    Export {
        index: PathBuf,
        /// The folder to write
        #[arg(long, short, value_name = "DIR")]
        output: PathBuf,
        /// Take pure green in isometric bases for transparent, as some readers of Zeus do
        #[arg(long)]
        green_key: bool,
    },
    /// Make an index and its .555 files from a manifest, or the folder that holds it
    #[command(after_help = "Examples:\n  parkforge sg build c3/ -o mod/c3.sg2")]
    Build {
        manifest: PathBuf,
        /// The index to write
        #[arg(long, short, value_name = "OUT")]
        output: PathBuf,
    },
    /// Give one image a new picture
    #[command(after_help = "Examples:\n  parkforge sg replace c3.sg2 1234 well.png -o mod/c3.sg2")]
    Replace {
        index: PathBuf,
        /// The image's number, as in the names that `sg export` gives
        number: usize,
        picture: PathBuf,
        /// A new anchor
        #[arg(long, num_args = 2, value_names = ["X", "Y"], allow_negative_numbers = true)]
        anchor: Option<Vec<i16>>,
        /// The index to write
        #[arg(long, short, value_name = "OUT", required_unless_present = "in_place", conflicts_with = "in_place")]
        output: Option<PathBuf>,
        /// Change the index and its .555 files themselves
        #[arg(long)]
        in_place: bool,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let replace = Replace { inputs: false, others: self.force };
        let (archive, remarks, output, outputs) = match &self.command {
            Command::Export { index, output, green_key } => {
                let archive = Archive { green_key: *green_key, ..load::archive(index, context)? };
                let outputs = Outputs::new(replace, [index]);
                outputs.write_tree(output, |tree| {
                    sg::export(&archive, |name, bytes| tree.write(&name, &bytes)).in_file(index)
                })?;
                return done(context, archive.index.used().len(), output);
            }
            Command::Build { manifest, output } => {
                let manifest = if manifest.is_dir() { manifest.join(MANIFEST_NAME) } else { manifest.clone() };
                let (archive, remarks) = sg::build(&manifest)?;
                (archive, remarks, output, Outputs::new(replace, [manifest]))
            }
            Command::Replace { index, number, picture, anchor, output, in_place } => {
                let mut archive = load::archive(index, context)?;
                let own = sg::files(archive.clone(), index)?.into_iter().map(|file| file.0);
                let picture = parkforge_sprites::decode(&read(picture)?).in_file(picture)?;
                let anchor = anchor.as_deref().and_then(|anchor| anchor.try_into().ok());
                let remarks = sg::replace(&mut archive, *number, &picture, anchor).in_file(index)?;
                (
                    archive,
                    remarks,
                    output.as_ref().unwrap_or(index),
                    Outputs::new(Replace { inputs: *in_place, ..replace }, own).offering(crate::batch::OPTIONS),
                )
            }
        };
        remarks.iter().for_each(|remark| context.warn(remark));
        let images = archive.index.used().len();
        outputs.write_all(&sg::files(archive, output)?)?;
        done(context, images, output)
    }
}

fn done(context: &Context, images: usize, output: &Path) -> anyhow::Result<Status> {
    context.say(format_args!("wrote {images} images to {}", output.display()));
    context.print(&json!({ "output": output.display().to_string(), "images": images }), || "")?;
    Ok(Status::Done)
}
