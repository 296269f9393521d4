//! `convert` for sprites.

use std::path::PathBuf;

use parkforge_files::Kind;
use parkforge_g1::{ImageTable, Mode};
use parkforge_sg::{Archive, Version};
use parkforge_sprites::{Files, MANIFEST_NAME, akhenaten, augustus, g1, palette, scenery, sg};
use parkforge_stream::{Result, bail};

use super::Format;
use crate::batch::{Done, Job, Product};

#[derive(clap::Args)]
#[command(next_help_heading = "Options for sprites")]
#[group(id = "sprites-options")]
pub struct Options {
    /// Only the group of this name; may be repeated
    #[arg(long = "group", value_name = "NAME")]
    groups: Vec<String>,
    /// The game to write an index for
    #[arg(long, default_value = "zeus", ignore_case = true)]
    game: Game,
    /// Caesar 3's c3.sg2, for the pictures that an Augustus list takes from it
    #[arg(long, value_name = "FILE")]
    pub sg2: Option<PathBuf>,
    /// For colours outside OpenRCT2's palette: closest, dithering, or default (transparent)
    #[arg(long, short, default_value = "closest")]
    mode: Mode,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    /// An SG2
    Caesar3,
    /// An SG3 without partial transparency
    Pharaoh,
    /// An SG3 with alpha masks
    #[value(alias = "emperor")]
    Zeus,
}

/// An export into memory, in order of name.
fn exported(export: impl FnOnce(&(dyn Fn(String, Vec<u8>) -> Result<()> + Sync)) -> Result<()>) -> Result<Files> {
    let files = std::sync::Mutex::new(Vec::new());
    export(&|name, bytes| {
        files.lock().map(|mut files| files.push((name, bytes))).map_err(parkforge_stream::Error::new)
    })?;
    let mut files = files.into_inner().map_err(parkforge_stream::Error::new)?;
    files.sort();
    Ok(files)
}

fn in_folder(files: Files) -> impl Iterator<Item = Product> {
    files.into_iter().map(|(name, bytes)| Product { suffix: format!("/{name}"), bytes })
}

impl Options {
    pub fn convert(&self, job: &Job, to: Option<Format>, id_prefix: &str, caesar: Option<&Archive>) -> Result<Done> {
        let mut done = Done::default();
        let file = |suffix: &str, bytes| Product { suffix: suffix.into(), bytes };
        let Some(to) = to else { bail!("this is {}; say with --to what it should become", job.kind) };
        if (job.kind, to) == (Kind::G1, Format::Png) {
            let table = ImageTable::read(&job.bytes)?;
            done.products.extend(in_folder(exported(|write| g1::export(&table, write))?));
            done.products.push(file(&format!("/{MANIFEST_NAME}"), g1::Manifest::of(&table)?.to_bytes()?));
            return Ok(done);
        }
        if (job.kind, to) == (Kind::Sg, Format::Png) && self.groups.is_empty() {
            let archive = sg::open(job.path, &job.bytes)?;
            done.products.extend(in_folder(exported(|write| sg::export(&archive, write))?));
            return Ok(done);
        }
        let art = parkforge_sprites::art(job.path, job.kind, &job.bytes, &self.groups, caesar, &mut done.warnings)?;
        match to {
            Format::Png => done.products.extend(in_folder(augustus::write(&art, job.name)?.1)),
            Format::G1 => done.products.push(file(".g1", palette::to_table(&art, self.mode)?.to_bytes()?)),
            Format::Sgx => done.products.push(file(".sgx", akhenaten::pack(&art, job.name)?)),
            Format::Augustus => {
                let (xml, pictures) = augustus::write(&art, job.name)?;
                done.products.extend(std::iter::once(file(".xml", xml.into_bytes())).chain(in_folder(pictures)));
            }
            Format::Sg2 | Format::Sg3 => {
                let version = match (to, self.game) {
                    (Format::Sg2, _) | (_, Game::Caesar3) => Version::CAESAR,
                    (_, Game::Pharaoh) => Version::PHARAOH,
                    (_, Game::Zeus) => Version::ALPHA,
                };
                let (archive, notes) = art.to_archive(version)?;
                done.products = vec![
                    file(&format!(".{}", version.extension()), archive.index.to_bytes()?),
                    file(".555", archive.internal),
                ];
                done.notes = notes;
            }
            Format::Parkobj => {
                let objects = scenery::objects(&art, id_prefix, self.mode)?;
                let is_one = objects.len() == 1;
                for (stem, object) in objects {
                    let suffix = if is_one { ".parkobj".into() } else { format!("/{stem}.parkobj") };
                    done.products.push(Product { suffix, bytes: object.into_bundle()?.write()? });
                }
                let still = art.pieces().filter(|piece| piece.frames > 0).count();
                done.notes.extend((still > 0).then(|| format!("{still} animations and walkers are left out")));
            }
            Format::Dat | Format::Park => {
                bail!("this is {}, which cannot become that; convert it to a bundle first", job.kind)
            }
        }
        Ok(done)
    }
}
