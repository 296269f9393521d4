//! A bundle's art as PNGs to edit, and edited PNGs as art that the game loads.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use parkforge_g1::{Flags, ImageTable, Imported, Mode, Packing, Sprite};
use parkforge_parkobj::{Bundle, Files, ImageEntry, ImageSource, MAX_PNG_SIDE, ObjectJson, PngImage};
use parkforge_stream::{Context, Result, limits};

use crate::report::some_of;
use crate::{ImageForm, Report};

/// Replaces sprite tables by a PNG for each image that one can hold exactly.
///
/// A PNG whose colours outside the palette the game drops gets a copy without them. Art of the games stays named.
pub fn to_pictures(bundle: Bundle) -> Result<Bundle> {
    rewrite(bundle, |entry, sources, new| match entry.source() {
        ImageSource::Table(file, range) => {
            let table = sources.table(file).in_part(file)?;
            let range = range.unwrap_or(0..table.len());
            limits::check((new.count + range.len()) as u64, limits::IMAGES, "images")?;
            for index in range {
                let sprite = table.get(index).unwrap_or_default();
                let (x, y) = (sprite.element.x, sprite.element.y);
                let (x, y) = match entry {
                    ImageEntry::Moved(moved) => (moved.x.unwrap_or(x), moved.y.unwrap_or(y)),
                    _ => (x, y),
                };
                new.add_picture(&sprite.at(x, y)).in_part(format_args!("{file}: sprite {index}"))?;
            }
            Ok(true)
        }
        ImageSource::Png(png) => {
            let imported = sources.pictures.import(png, Mode::Exact).in_part(&png.path)?;
            let replace = imported.off_palette > 0 && !is_too_large(&imported);
            if replace {
                new.add_picture(&sprite_of(png, &imported)?)?;
            }
            Ok(replace)
        }
        _ => Ok(false),
    })
}

/// Moves into a sprite table the PNGs that the game would load wrongly, or with [`ImageForm::Table`] all of them.
///
/// The game leaves a picture empty if it is too large, and drops colours outside the palette. `mode` says what becomes
/// of those colours instead.
pub fn compile_pictures(bundle: Bundle, form: ImageForm, mode: Mode, report: &mut Report) -> Result<Bundle> {
    let (mut off_palette, mut too_large, mut compiled) = (Vec::new(), Vec::new(), HashSet::new());
    let mut bundle = rewrite(bundle, |entry, sources, new| {
        let ImageSource::Png(png) = entry.source() else { return Ok(false) };
        let imported = sources.pictures.import(png, mode).in_part(&png.path)?;
        let (off, large) = (imported.off_palette > 0, is_too_large(&imported));
        let replace = off && mode != Mode::Exact || large || form == ImageForm::Table;
        off_palette.extend(off.then(|| png.path.clone()));
        too_large.extend(large.then(|| png.path.clone()));
        if replace {
            new.add_to_table(&sprite_of(png, &imported)?)?;
            compiled.insert(png.path.replace('\\', "/"));
        }
        Ok(replace)
    })?;
    drop_unused(&mut bundle, compiled);
    off_palette.dedup();
    too_large.dedup();
    if !off_palette.is_empty() {
        let fate = if mode == Mode::Exact { "become transparent" } else { "are matched to it" };
        report.warn(format!("colours outside the game's palette {fate}: {}", some_of(&off_palette)));
    }
    if !too_large.is_empty() {
        report.note(format!("pictures over {MAX_PNG_SIDE} pixels go into a sprite table: {}", some_of(&too_large)));
    }
    Ok(bundle)
}

fn is_too_large(imported: &Imported) -> bool {
    imported.bitmap.width.max(imported.bitmap.height) > MAX_PNG_SIDE
}

fn sprite_of(png: &PngImage, imported: &Imported) -> Result<Sprite<'static>> {
    let packing = if png.format == "raw" { Packing::Raw } else { Packing::TightRle };
    Ok(Sprite::encode(&imported.bitmap, packing)?.at(png.x, png.y))
}

/// Calls `replace` on each entry. It either adds entries that take its place and gives true, or gives false.
fn rewrite(
    mut bundle: Bundle,
    mut replace: impl FnMut(&ImageEntry, &mut Sources, &mut NewImages) -> Result<bool>,
) -> Result<Bundle> {
    let ObjectJson { images, no_csg_images, .. } = &mut bundle.json;
    let mut sources = Sources::new(&bundle.files);
    let mut new =
        NewImages { taken: bundle.files.keys().map(|name| name.to_lowercase()).collect(), ..Default::default() };
    new.table_name = new.free_name("images/other", "lgx");
    for list in [Some(images), no_csg_images.as_mut()].into_iter().flatten() {
        for (index, entry) in std::mem::take(list).into_iter().enumerate() {
            if !replace(&entry, &mut sources, &mut new).in_part(format_args!("images[{index}]"))? {
                new.push(entry);
            }
        }
        *list = std::mem::take(&mut new.entries);
        (new.table_run, new.count) = (None, 0);
    }
    let tables = sources.tables.into_keys().collect();
    if !new.table.is_empty() {
        new.files.insert(new.table_name, new.table.to_bytes()?);
    }
    bundle.files.append(&mut new.files);
    drop_unused(&mut bundle, tables);
    Ok(bundle)
}

fn drop_unused(bundle: &mut Bundle, mut names: HashSet<String>) {
    for used in bundle.json.files() {
        names.remove(&used.replace('\\', "/"));
    }
    bundle.files.retain(|name, _| !names.contains(name));
}

/// The files of a bundle, each decoded once.
struct Sources<'a> {
    tables: HashMap<String, ImageTable>,
    pictures: parkforge_parkobj::Pictures<'a>,
}

impl<'a> Sources<'a> {
    fn new(files: &'a Files) -> Self {
        Self { tables: HashMap::new(), pictures: parkforge_parkobj::Pictures::new(files) }
    }

    fn table(&mut self, name: &str) -> Result<&ImageTable> {
        Ok(match self.tables.entry(name.replace('\\', "/")) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let table = ImageTable::read(self.pictures.file(name)?)?;
                table.validate()?;
                new.insert(table)
            }
        })
    }
}

/// A list of entries being built, with the files that they need.
#[derive(Default)]
struct NewImages {
    entries: Vec<ImageEntry>,
    files: Files,
    /// In lower case, because the files may be written to a disk that does not tell cases apart.
    taken: HashSet<String>,
    table: ImageTable,
    table_name: String,
    /// The latest entry that names the table, and its first sprite.
    table_run: Option<(usize, usize)>,
    /// The images of `entries`, which is the index of the next.
    count: usize,
    pixels: u64,
}

impl NewImages {
    fn push(&mut self, entry: ImageEntry) {
        self.count += entry.count().unwrap_or(0);
        self.entries.push(entry);
    }

    fn free_name(&mut self, stem: &str, extension: &str) -> String {
        let (mut name, mut number) = (format!("{stem}.{extension}"), 1);
        while !self.taken.insert(name.clone()) {
            number += 1;
            name = format!("{stem}-{number}.{extension}");
        }
        name
    }

    fn add_picture(&mut self, sprite: &Sprite) -> Result<()> {
        let element = sprite.element;
        let (width, height) = element.size();
        if !element.has_pixels() && !element.is_palette() {
            self.push(ImageEntry::Source(String::new()));
            return Ok(());
        }
        let (runs, flags) = (element.flags.has(Flags::RLE), element.flags.with(Flags::HAS_ZOOM, false));
        let plain = flags == Flags::TRANSPARENT || flags.with(Flags::TRANSPARENT, false) == Flags::RLE;
        if !plain || width.max(height) > MAX_PNG_SIDE {
            return self.add_to_table(sprite);
        }
        self.pixels += (width * height) as u64;
        limits::check(self.pixels, limits::SPRITE_BYTES, "pixels of sprites")?;
        let bitmap = sprite.decode()?;
        // The game would let the row offsets of a large and busy picture wrap around. A pixel takes at most 3 bytes.
        let may_wrap = runs && (3 * width + 4) * height > usize::from(u16::MAX);
        if may_wrap && !Sprite::encode(&bitmap, Packing::Rle)?.element.flags.has(Flags::RLE) {
            return self.add_to_table(sprite);
        }
        let path = self.free_name(&format!("images/{:04}", self.count), "png");
        self.files.insert(path.clone(), bitmap.to_png()?);
        let format = if runs { "" } else { "raw" }.to_owned();
        let mut png = PngImage { path, x: element.x, y: element.y, format, ..PngImage::default() };
        ["path", "x", "y"].into_iter().for_each(|key| png.kept.state(key));
        self.push(ImageEntry::Png(png));
        Ok(())
    }

    fn add_to_table(&mut self, sprite: &Sprite) -> Result<()> {
        let last = self.table.len();
        self.table.push(sprite)?;
        self.count += 1;
        // The game reads the whole table again for each entry, so neighbours share one.
        let run = self.table_run.filter(|run| run.0 + 1 == self.entries.len());
        let (entry, first) = *self.table_run.insert(run.unwrap_or((self.entries.len(), last)));
        self.entries.truncate(entry);
        self.entries.push(ImageEntry::Source(format!("$LGX:{}[{first}..{last}]", self.table_name)));
        Ok(())
    }
}
