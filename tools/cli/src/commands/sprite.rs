//! `parkforge sprite`: the game's commands of that name, with its arguments and its printed lines.

use std::path::{Path, PathBuf};

use parkforge_files::{Kind, Outputs, Replace, find_relative, read};
use parkforge_g1::{ImageTable, Mode};
use parkforge_sprites::MANIFEST_NAME;
use parkforge_sprites::g1::{self, Built, Entry, Manifest};
use parkforge_stream::{Context as _, Result, bail};
use serde_json::json;

use crate::context::{Context, Status, Usage};
use crate::load;

/// Build, read and export G1 sprite files, as `openrct2-cli sprite` does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge sprite build images.dat sprites.json -m dithering
  parkforge sprite append images.dat tree.png -16 -40
  parkforge sprite exportall g2.dat pictures/
  parkforge sprite build again.dat pictures/manifest.json")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// For colours outside the palette: closest, dithering, or default (transparent, as in the game) [default: closest]
    #[arg(long, short, global = true)]
    mode: Option<Mode>,
}

#[derive(clap::Subcommand)]
#[command(rename_all = "lower")]
enum Command {
    /// Make an empty sprite file
    #[command(after_help = "Examples:\n  parkforge sprite create images.dat")]
    Create { file: PathBuf },
    /// Add a picture to a sprite file
    #[command(
        allow_negative_numbers = true,
        after_help = "Examples:\n  parkforge sprite append images.dat tree.png -16 -40"
    )]
    Append {
        file: PathBuf,
        picture: String,
        #[arg(requires = "y")]
        x: Option<i16>,
        y: Option<i16>,
    },
    /// Make a sprite file from a manifest
    #[command(after_help = "Examples:\n  parkforge sprite build images.dat sprites.json silent")]
    Build {
        file: PathBuf,
        manifest: PathBuf,
        /// Do not list each picture
        #[arg(value_parser = ["silent"])]
        silent: Option<String>,
    },
    /// Join RCT1's CSG1I.DAT and CSG1.DAT into one sprite file
    #[command(after_help = "Examples:\n  parkforge sprite combine CSG1I.DAT CSG1.DAT csg.dat")]
    Combine { index_file: PathBuf, data_file: PathBuf, output: PathBuf },
    /// Show the size of a sprite file, or of one sprite
    #[command(after_help = "Examples:\n  parkforge sprite details images.dat 3")]
    Details { file: PathBuf, index: Option<usize> },
    /// Write one sprite as a PNG
    #[command(after_help = "Examples:\n  parkforge sprite export images.dat 3 three.png")]
    Export { file: PathBuf, index: usize, output: PathBuf },
    /// Write every sprite as a PNG, and the manifest that builds the file again
    #[command(after_help = "Examples:\n  parkforge sprite exportall images.dat pictures/")]
    ExportAll { file: PathBuf, folder: PathBuf },
    /// Write the images of a DAT, bundle or object.json as PNGs
    #[command(after_help = "Examples:\n  parkforge sprite exportobject TREE.DAT pictures/")]
    ExportObject { object: PathBuf, folder: PathBuf },
}

/// These commands rewrite their outputs, but never what they only read.
fn outputs<P: AsRef<Path>>(inputs: impl IntoIterator<Item = P>) -> Outputs {
    Outputs::new(Replace { inputs: false, others: true }, inputs)
}

/// Refuses to write over a file of another format: objects and sprite files both end in .dat.
fn expect(path: &Path, wanted: Kind) -> Result<&Path> {
    match read(path).ok().and_then(|bytes| load::certain_kind(path, &bytes)) {
        Some(found) if found != wanted => bail!("{}: this is {found}, and is not replaced by {wanted}", path.display()),
        _ => Ok(path),
    }
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let wrote =
            |file: &Path, table: &ImageTable| json!({ "output": file.display().to_string(), "sprites": table.len() });
        match &self.command {
            Command::Create { file } => {
                outputs::<&Path>([]).write(expect(file, Kind::G1)?, &ImageTable::default().to_bytes()?)?;
                context.print(&wrote(file, &ImageTable::default()), || "")?;
            }
            Command::Append { file, picture, x, y } => {
                let mut table = ImageTable::from_vec(read(file)?).in_file(file)?;
                let entry =
                    Entry { path: Some(picture.clone()), x: x.unwrap_or(0), y: y.unwrap_or(0), ..Entry::default() };
                let added = self.build(context, &Manifest(vec![entry]), Path::new("")).in_file(picture)?;
                let sprite = parkforge_g1::Sprite { element: added.elements[0], data: added.data.into() };
                table.push(&sprite).in_file(file)?;
                outputs([picture]).write(file, &table.to_bytes()?)?;
                context.print(&wrote(file, &table), || "")?;
            }
            Command::Build { file, manifest: path, silent } => {
                let manifest = Manifest::parse(parkforge_files::read_text(path)?.as_bytes()).in_file(path)?;
                let folder = std::path::absolute(path)?.with_file_name("");
                let table = self.build(context, &manifest, &folder).in_file(path)?;
                if Kind::by_extension(file) == Some(Kind::Image) {
                    return Err(Usage(format!(
                        "{} is the name of a picture; the sprite file comes first",
                        file.display()
                    ))
                    .into());
                }
                // The data may be hundreds of megabytes, so it is not copied into one buffer with the rest.
                outputs([path]).write_with(expect(file, Kind::G1)?, |mut out| table.write_to(&mut out))?;
                let listed = if silent.is_some() { &[][..] } else { &manifest.0 };
                context.print(&wrote(file, &table), || build_lines(file, &folder, listed, table.len()))?;
            }
            Command::Combine { index_file, data_file, output } => {
                let table = ImageTable::from_csg(&read(index_file)?, read(data_file)?).in_file(index_file)?;
                outputs([index_file, data_file]).write(expect(output, Kind::G1)?, &table.to_bytes()?)?;
                context.print(&wrote(output, &table), || "")?;
            }
            Command::Details { file, index: None } => {
                let table = load::sprites(file)?;
                let (sprites, size) = (table.len(), table.data.len());
                context.print(&json!({ "sprites": sprites, "data_size": size }), || {
                    format!("sprites: {sprites}\ndata size: {size}")
                })?;
            }
            Command::Details { file, index: Some(index) } => {
                let parkforge_g1::Element { width, height, x, y, offset, .. } =
                    load::sprites(file)?.sprite(*index).in_file(file)?.element;
                context.print(
                    &json!({ "width": width, "height": height, "x": x, "y": y, "offset": offset }),
                    || {
                        format!(
                            "width: {width}\nheight: {height}\nx offset: {x}\ny offset: {y}\ndata offset: {offset:#x}"
                        )
                    },
                )?;
            }
            Command::Export { file, index, output } => {
                let table = load::sprites(file)?;
                outputs([file]).write(expect(output, Kind::Image)?, &g1::png(&table, *index).in_file(file)?)?;
                let parkforge_g1::Element { x, y, .. } = table.elements[*index];
                context.print(&json!({ "x": x, "y": y }), || format!("{{ \"x\": {x}, \"y\": {y} }}"))?;
            }
            Command::ExportAll { file, folder } => {
                let (table, outputs) = (load::sprites(file)?, outputs([file]));
                let is_sg =
                    read(&folder.join(MANIFEST_NAME)).is_ok_and(|bytes| parkforge_sprites::sg::is_manifest(&bytes));
                anyhow::ensure!(
                    !is_sg,
                    "{}: this folder holds an `sg export`, whose manifest would be lost",
                    folder.display()
                );
                let manifest = Manifest::of(&table).in_file(file)?;
                outputs.write_tree(folder, |tree| {
                    g1::export(&table, |name, png| tree.write(&name, &png)).in_file(file)?;
                    tree.write(MANIFEST_NAME, &manifest.to_bytes()?)
                })?;
                context.print(&wrote(folder, &table), || format!("{0} / {0}, 100%", table.len()))?;
            }
            Command::ExportObject { object, folder } => export_object(context, object, folder)?,
        }
        Ok(Status::Done)
    }

    fn build(&self, context: &Context, manifest: &Manifest, folder: &Path) -> Result<ImageTable> {
        let read = |name: &str| read(&folder.join(name)).or_else(|_| read(&find_relative(folder, name)?));
        let built = manifest.build(self.mode.unwrap_or_default(), read)?;
        built.loss(self.mode.unwrap_or_default()).into_iter().for_each(|loss| context.warn(loss));
        let Built { table, off_palette, too_large_for_runs } = built;
        if self.mode.is_none() && off_palette > 0 {
            context.note(format_args!(
                "{off_palette} pixels outside the palette took the closest colour; with -m default they are transparent, as in the game"
            ));
        }
        if too_large_for_runs > 0 {
            context.note(format_args!(
                "{too_large_for_runs} sprites are too large for run-length coding, and are stored raw"
            ));
        }
        Ok(table)
    }
}

fn build_lines(file: &Path, folder: &Path, listed: &[Entry], count: usize) -> String {
    let added = |entry: &Entry| match (&entry.colours, &entry.path) {
        (None, Some(path)) => format!("Added: {}\n", folder.join(path).components().collect::<PathBuf>().display()),
        (Some(_), _) => "Added palette\n".into(),
        _ => String::new(),
    };
    let added: String = listed.iter().map(added).collect();
    let mut text =
        format!("Building: {}\n{added}Finished building graphics repository with {count} images\n", file.display());
    if let Some(last) = count.checked_sub(1) {
        let name = file.file_name().unwrap_or_default().display();
        text += &format!("Replace the object's images table entries with this:\n\"$LGX:{name}[0..{last}]\"");
    }
    text
}

fn export_object(context: &Context, object: &Path, folder: &Path) -> anyhow::Result<()> {
    let (images, outputs) = (load::object(object, context)?.images, outputs([object]));
    if images.absent_count() > 0 {
        context.warn(format_args!("{} images are the games' own, and are empty without --rct2", images.absent_count()));
    }
    let table = &images.table;
    outputs.write_tree(folder, |tree| g1::export(table, |name, png| tree.write(&name, &png)).in_file(object))?;
    let entry = |(index, element): (usize, &parkforge_g1::Element)| {
        let path =
            folder.join(g1::png_name(index, table.len())).display().to_string().replace(std::path::MAIN_SEPARATOR, "/");
        if element.has_pixels() { json!({ "path": path, "x": element.x, "y": element.y }) } else { json!("") }
    };
    let entries: Vec<_> = table.elements.iter().enumerate().map(entry).collect();
    let line = |entry: &serde_json::Value| match entry.get("path") {
        Some(path) => format!("{{ \"path\": {path}, \"x\": {}, \"y\": {} }}", entry["x"], entry["y"]),
        None => entry.to_string(),
    };
    context.print(&entries, || entries.iter().map(line).collect::<Vec<_>>().join(",\n"))
}
