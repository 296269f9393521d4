//! SG2/SG3 archives from and to their files, and from and to a manifest and PNGs.

use std::path::{Path, PathBuf};

use parkforge_files::{find_inside, find_relative, read};
use parkforge_sg::{Archive, Encoded, Image, Index, RgbaImage, Source, Storage, Version};
use parkforge_stream::{Context, Error, Node, Result, bail, dump, ensure, limits, load};
use rayon::prelude::*;

use crate::MANIFEST_NAME;

const VERSION_KEY: &str = "parkforge_sg_manifest";
const VERSION: i128 = 1;
/// Holds the .555 files as they were. Pictures cannot carry every bit, so an unchanged one keeps its stored bytes.
const STORED: &str = "stored";
const INTERNAL: &str = "stored/_internal.555";

/// Finds a .555 as the games do: beside the index or in its `555` folder, in any letter case.
fn find_555(index: &Path, name: &str) -> Result<PathBuf> {
    let folder = index.parent().unwrap_or(index);
    find_relative(folder, name).or_else(|error| find_relative(folder, &format!("555/{name}")).map_err(|_| error))
}

/// The .555 that an index has to itself.
pub fn pixels_of(index: &Path) -> Result<PathBuf> {
    find_555(index, &index.with_extension("555").file_name().unwrap_or_default().to_string_lossy())
}

/// Reads the .555 files of an index. An external one may be absent, as some were never shipped.
pub fn open(path: &Path, bytes: &[u8]) -> Result<Archive> {
    let open = || {
        let mut archive = Archive::new(Index::read(bytes)?, Vec::new());
        let is_internal = |record: &Image| record.has_pixels() && record.external == 0;
        match pixels_of(path) {
            Ok(found) => archive.internal = read(&found)?,
            Err(error) if archive.index.images[archive.index.used()].iter().any(is_internal) => return Err(error),
            Err(_) => {}
        }
        add_external(&mut archive, |name| find_555(path, name))?;
        archive.validate()?;
        Ok(archive)
    };
    open().in_file(path)
}

fn add_external(archive: &mut Archive, find: impl Fn(&str) -> Result<PathBuf>) -> Result<()> {
    for name in absent_files(archive) {
        if let Ok(found) = find(&name) {
            archive.external.insert(name, read(&found)?);
        }
    }
    Ok(())
}

/// The external .555 files that images need and that were not found.
pub fn absent_files(archive: &Archive) -> std::collections::BTreeSet<String> {
    archive.index.used().filter_map(|number| archive.absent_file(number)).collect()
}

/// The files of an archive whose index is at `path`. The index comes last, so that it never names absent pixels.
pub fn files(archive: Archive, path: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let name = path.with_extension("555").file_name().unwrap_or_default().to_string_lossy().into_owned();
    let place = |name: &str| find_555(path, name).unwrap_or_else(|_| path.with_file_name(name));
    let mut files = vec![(place(&name), archive.internal)];
    files.extend(archive.external.into_iter().map(|(name, bytes)| (place(&name), bytes)));
    files.push((path.to_owned(), archive.index.to_bytes()?));
    Ok(files)
}

/// Gives `write` the name and bytes of each file of an export, on several threads.
pub fn export(archive: &Archive, write: impl Fn(String, Vec<u8>) -> Result<()> + Sync) -> Result<()> {
    let index = &archive.index;
    let groups = archive.named_groups();
    let names = crate::plain_names(groups.iter().map(|group| group.name.as_str()));
    let path = |number: usize| {
        let group = groups.partition_point(|group| group.records.start <= number).checked_sub(1);
        let drawn = index.images[number].has_pixels() && archive.absent_file(number).is_none();
        drawn.then(|| format!("images/{number:05}_{}.png", group.map_or("", |group| &names[group])))
    };
    let version = index.header.version.0;
    let blank = dump(&Image::default(), version)?;
    let entry = |number: usize| {
        let Node::Record(mut fields) = dump(&index.images[number], version)? else { unreachable!("it is a record") };
        fields.retain(|(name, value)| blank.get(name) != Some(value));
        if let Some(path) = path(number) {
            write(path.clone(), quick_png(&archive.decode(number)?)?)?;
            fields.insert(0, ("path".into(), Node::Text(path.into())));
        }
        Ok(Node::Record(fields).to_string())
    };
    let stored = || {
        write(INTERNAL.into(), archive.internal.clone())?;
        archive.external.iter().try_for_each(|(name, bytes)| write(format!("{STORED}/{name}"), bytes.clone()))?;
        write(format!("{STORED}/_index.{}", index.header.version.extension()), index.to_bytes()?)
    };
    let (stored, entries) = rayon::join(stored, || index.used().into_par_iter().map(entry).collect::<Result<Vec<_>>>());
    let entries = stored.and(entries)?;
    let mut tables = dump(index, version)?;
    tables.remove("images");
    let tables = serde_json::to_string_pretty(&tables)?;
    let (green_key, entries) = (archive.green_key, entries.join(",\n"));
    let json = format!(
        "{{\"{VERSION_KEY}\": {VERSION}, \"green_key\": {green_key},\n\"images\": [\n{entries}\n],\n\"index\": {tables}}}\n"
    );
    write(MANIFEST_NAME.into(), json.into_bytes())
}

/// An export is a working copy of thousands of pictures, so time counts for more than size.
fn quick_png(picture: &image::RgbaImage) -> Result<Vec<u8>> {
    let mut file = Vec::with_capacity(picture.len() / 2);
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(picture)).map_err(Error::new)?;
    Ok(file)
}

/// The JSON Schema of the manifest that [`export`] writes.
pub fn json_schema() -> Result<serde_json::Value> {
    use serde_json::{Value, json};
    let Value::Object(blank) = serde_json::to_value(dump(&Image::default(), Version::ALPHA.0)?)? else {
        unreachable!("it is a record")
    };
    let typed =
        |(key, value): (String, Value)| (key, if value.is_number() { json!({ "type": "integer" }) } else { json!({}) });
    let mut fields: Value = blank.into_iter().map(typed).collect();
    fields["path"] = json!({ "type": "string" });
    let images =
        json!({ "type": "array", "items": { "type": "object", "properties": fields, "additionalProperties": false } });
    let keys = json!({ VERSION_KEY: { "const": VERSION as u64 }, "green_key": { "type": "boolean" }, "images": images, "index": { "type": "object" } });
    Ok(json!({ "type": "object", "required": [VERSION_KEY, "images", "index"], "properties": keys }))
}

/// Whether these bytes are a manifest that [`export`] wrote.
pub fn is_manifest(bytes: &[u8]) -> bool {
    parkforge_parkobj::parse_json(bytes).is_ok_and(|json| json.get(VERSION_KEY).is_some())
}

/// Builds the archive of a manifest, with a line for each picture that could not be stored as it is.
pub fn build(manifest: &Path) -> Result<(Archive, Vec<String>)> {
    build_from(manifest).in_file(manifest)
}

fn build_from(manifest: &Path) -> Result<(Archive, Vec<String>)> {
    let folder = manifest.parent().unwrap_or(manifest);
    let mut json: Node =
        crate::typed(parkforge_parkobj::parse_json(parkforge_files::read_text(manifest)?.as_bytes())?)?;
    match json.remove(VERSION_KEY) {
        Some(Node::Int(VERSION)) => {}
        Some(Node::Int(_)) => bail!("this manifest is of a version that only a newer parkforge reads"),
        Some(_) => bail!("\"{VERSION_KEY}\" must be a whole number"),
        None => bail!("this is not a manifest of `sg export`: it has no \"{VERSION_KEY}\""),
    }
    let (Some(Node::List(entries)), Some(Node::Record(mut tables))) = (json.remove("images"), json.remove("index"))
    else {
        bail!("expected a list \"images\" and an object \"index\"");
    };
    limits::check(entries.len() as u64, limits::IMAGES - 1, "images")?;
    let header = tables.iter().find(|field| field.0 == "header").and_then(|field| field.1.get("version"));
    let Some(&Node::Int(version)) = header else { bail!("index.header.version is missing") };
    let version = Version(version as u32);

    let stored = |name: &str| find_inside(folder, &format!("{STORED}/{name}"));
    let mut archive = match stored(&format!("_index.{}", version.extension())) {
        Ok(path) => Archive::new(Index::read(&read(&path)?).in_file(&path)?, read(&find_inside(folder, INTERNAL)?)?),
        Err(_) => Archive::new(Index::new(version)?, Vec::new()),
    };
    archive.green_key = json.get("green_key") == Some(&Node::Bool(true));
    add_external(&mut archive, stored)?;
    archive.validate()?;

    let by_offset: std::collections::HashMap<_, _> = (archive.index.used().rev())
        .filter(|&number| archive.index.images[number].has_pixels())
        .map(|number| (place_of(&archive.index.images[number]), number))
        .collect();
    let source = |(position, mut entry): (usize, Node)| {
        let path = entry.remove("path");
        let build = || {
            let record = record_of(entry, version)?;
            let Some(path) = path else { return Ok(Source::Kept(record)) };
            let Node::Text(path) = path else { bail!("\"path\" must be text") };
            let picture = crate::decode(&read(&find_inside(folder, &path)?)?).in_part(&path)?;
            let old = by_offset.get(&place_of(&record)).filter(|&&old| same_form(&archive.index.images[old], &record));
            if old.is_some_and(|&old| archive.decode(old).is_ok_and(|old| looks_same(&old, &picture))) {
                return Ok(Source::Kept(record));
            }
            archive.rules().encode(record, &picture).map(Source::New).in_part(&path)
        };
        build().in_part(format_args!("image {}", position + 1))
    };
    let sources: Vec<_> = entries.into_par_iter().enumerate().map(source).collect();
    let mut sources = sources.into_iter().collect::<Result<Vec<_>>>()?;

    let (old, mut remarks) = (archive.index.clone(), Vec::new());
    tables.push(("images".into(), dump(&old, version.0)?.remove("images").unwrap_or_default()));
    archive.index = load(Node::Record(tables), version.0).in_part("index")?;
    archive.index.header.images = old.header.images;
    let mut changes = Vec::new();
    for (number, source) in (1..).zip(&mut sources) {
        if let Source::New(encoded) = source {
            remarks.extend(remark(number, encoded));
            let kept =
                old.images.get(number).filter(|old| old.has_pixels() && place_of(old) == place_of(&encoded.record));
            // As a replacement, so that its mirrors follow.
            if let Some(&kept) = kept.filter(|_| old.used().contains(&number))
                && let Source::New(encoded) = std::mem::replace(source, Source::Kept(kept))
            {
                changes.push((number, encoded));
            }
        }
    }
    let is_old = |(source, old): (&Source, &Image)| matches!(source, Source::Kept(record) if record == old);
    if sources.len() != old.used().len() || !sources.iter().zip(&old.images[old.used()]).all(is_old) {
        archive.set_images(sources)?;
    }
    if !changes.is_empty() {
        archive.replace(changes)?;
    }
    archive.validate()?;
    Ok((archive, remarks))
}

fn place_of(record: &Image) -> (u32, u8, u8) {
    (record.offset, record.external, if record.external == 0 { 0 } else { record.sheet })
}

fn same_form(old: &Image, new: &Image) -> bool {
    let mut taken = *new;
    taken.take_pixels_of(old);
    taken == *new && (old.form(), old.shadow, old.size()) == (new.form(), new.shadow, new.size())
}

/// Editors change the colour of transparent pixels as they please.
fn looks_same(a: &RgbaImage, b: &RgbaImage) -> bool {
    a.dimensions() == b.dimensions() && a.pixels().zip(b.pixels()).all(|(a, b)| a == b || a[3] | b[3] == 0)
}

/// A record from the fields of an entry that are not 0.
fn record_of(entry: Node, version: Version) -> Result<Image> {
    let (Node::Record(mut fields), Node::Record(blank)) = (entry, dump(&Image::default(), version.0)?) else {
        bail!("expected an object");
    };
    let absent: Vec<_> = blank.into_iter().filter(|blank| fields.iter().all(|field| field.0 != blank.0)).collect();
    fields.extend(absent);
    load(Node::Record(fields), version.0)
}

fn remark(number: usize, encoded: &Encoded) -> impl Iterator<Item = String> + use<> {
    let counts = [
        (encoded.flattened, "partly transparent pixels become opaque or transparent"),
        (encoded.holes, "transparent pixels will be drawn, as this kind of image has no transparency there"),
    ];
    counts.into_iter().filter(|row| row.0 > 0).map(move |(count, what)| format!("image {number}: {count} {what}"))
}

/// Gives one image a new picture and, if given, a new anchor. Gives what could not be stored as it is.
pub fn replace(
    archive: &mut Archive,
    number: usize,
    picture: &RgbaImage,
    anchor: Option<[i16; 2]>,
) -> Result<Vec<String>> {
    let mut record = *archive.index.image(number)?;
    let origin = archive.index.origin(number)?;
    ensure!(record.storage() != Storage::Mirror, "image {number} is a mirror of image {origin}; replace that one");
    [record.x, record.y] = anchor.unwrap_or([record.x, record.y]);
    let encoded = archive.rules().encode(record, picture).in_part(format_args!("image {number}"))?;
    let remarks = remark(number, &encoded).collect();
    archive.replace([(number, encoded)])?;
    Ok(remarks)
}
