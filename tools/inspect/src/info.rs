//! The few facts that one wants first about a file.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use parkforge_files::Kind;
use parkforge_g1::ImageTable;
use parkforge_park::{Container, LATEST_VERSION, Money, ObjectLists, Park, ParkFlags, RideStatus};
use parkforge_parkobj::{NoArt, Object, ObjectJson};
use parkforge_sg::Index;
use parkforge_stream::{Context, Result, dump};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::Document;

/// Facts by name. It serialises to a JSON object, and displays as a table.
#[derive(Default, Serialize)]
pub struct Info {
    #[serde(flatten)]
    facts: Map<String, Value>,
    #[serde(skip)]
    lines: Vec<(&'static str, String)>,
}

impl Info {
    fn add(&mut self, key: &'static str, value: impl Serialize + fmt::Display) {
        self.add_as(key, json!(value), value);
    }

    /// A fact that people read in another form than programs.
    fn add_as(&mut self, key: &'static str, value: Value, text: impl fmt::Display) {
        self.facts.insert(key.into(), value);
        self.lines.push((key, text.to_string().replace(['\r', '\n'], " ")));
    }

    fn add_list(&mut self, key: &'static str, items: &[String]) {
        self.add_as(key, json!(items), items.join(", "));
    }

    fn add_money(&mut self, key: &'static str, money: Money) {
        self.add_as(key, json!(money.0), money.to_pounds());
    }
}

impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.lines.iter().map(|line| line.0.len()).max().unwrap_or(0);
        let mut lines = self.lines.iter().filter(|line| !line.1.is_empty());
        lines.try_for_each(|(key, text)| writeln!(f, "{:width$}  {text}", key.replace('_', " ")))
    }
}

/// Summarises the bytes of the file at `path`. Errors name the file.
pub fn info(path: &Path, bytes: &[u8]) -> Result<Info> {
    let mut info = Info::default();
    info.add("file", path.display().to_string());
    describe(&mut info, path, bytes).in_file(path)?;
    Ok(info)
}

fn describe(info: &mut Info, path: &Path, bytes: &[u8]) -> Result<()> {
    let kind = Kind::of(path, bytes)?;
    if kind == Kind::Park {
        return container(info, Container::read(bytes)?);
    }
    let document = Document::read(path, bytes)?;
    info.add_as("format", json!(if kind == Kind::Json { "json" } else { document.format() }), kind);
    match document {
        Document::Save(ref save) => {
            info.add("is_scenario", save.contents.header.is_scenario());
            objects_of(info, save.contents.objects.iter().map(|slot| slot.0.name()), save.contents.packed.len());
            park(info, &document.into_park()?);
        }
        Document::Dat(dat) => {
            info.add("dat_name", dat.header.name());
            info.add("checksum_holds", dat.to_decoded()?.checksum_holds());
            let object = parkforge_convert::load_bytes(bytes, &NoArt)?;
            identity(info, &object.json);
            sprites(info, &object.images.table);
        }
        Document::Bundle(bundle) => {
            info.add("id", &bundle.json.id);
            identity(info, &bundle.json);
            if kind == Kind::Parkobj {
                info.add("files", bundle.files.len() + 1);
                let images = Object::resolve(*bundle, &NoArt)?.images;
                sprites(info, &images.table);
                info.add("sprites_from_the_game", images.absent_count());
            }
        }
        Document::G1(table) => sprites(info, &table),
        Document::Sg(index) => sg(info, &index),
        Document::Park(model) => park(info, &model),
    }
    Ok(())
}

/// A park newer than we know still tells its version and objects.
fn container(info: &mut Info, container: Container) -> Result<()> {
    let version = container.version;
    info.add_as("format", json!("park"), Kind::Park);
    info.add("version", version);
    info.add("min_version", container.min_version);
    info.add("compression", dump(&container.compression, 0)?.to_string().replace('"', ""));
    let (lists, packed): (ObjectLists, _) = (container.objects()?, container.packed()?.len());
    objects_of(info, lists.iter().map(|slot| slot.0.name()), packed);
    if version > LATEST_VERSION {
        info.add("note", format!("the rest is not shown: the newest format that parkforge knows is {LATEST_VERSION}"));
    } else {
        park(info, &Park::from_container(container)?);
    }
    Ok(())
}

fn objects_of<'a>(info: &mut Info, types: impl Iterator<Item = &'a str>, packed: usize) {
    let mut counts = BTreeMap::<_, usize>::new();
    types.for_each(|name| *counts.entry(name).or_default() += 1);
    info.add_as("objects", json!(counts), counts.values().sum::<usize>());
    info.add("packed_objects", packed);
}

fn park(info: &mut Info, park: &Park) {
    let (business, size, months) = (&park.business, park.map.size(), park.general.date.months_elapsed as usize);
    info.add("name", business.name.to_str());
    info.add("scenario", park.scenario.name.text());
    // The game's own figure leaves out the border.
    info.add_as("map_size", json!([size.x, size.y]), format_args!("{} x {} tiles", size.x - 2, size.y - 2));
    info.add_as(
        "months_elapsed",
        json!(months),
        format_args!("{months} ({}, year {})", park.general.date.month_name(), park.general.date.year() + 1),
    );
    info.add("uses_money", !business.flags.has(ParkFlags::NO_MONEY));
    info.add_money("cash", business.cash);
    info.add_money("loan", business.loan);
    info.add("park_rating", business.rating);
    info.add("guests_in_park", business.guests_in_park);
    info.add("staff", park.entities.staff.len());
    let open = park.rides.iter().filter(|ride| ride.status == RideStatus::OPEN).count();
    info.add("rides", park.rides.len());
    info.add("rides_open", open);
}

fn identity(info: &mut Info, json: &ObjectJson) {
    info.add("type", json.object_type().name());
    info.add("name", json.name());
    info.add("version", &json.version);
    info.add_list("authors", &json.authors);
    info.add_as("original_id", json!(json.original_id), json.original_id.as_deref().unwrap_or_default());
    info.add_list(
        "languages",
        &json.strings.get("name").into_iter().flat_map(|names| names.keys().cloned()).collect::<Vec<_>>(),
    );
}

fn sprites(info: &mut Info, table: &ImageTable) {
    info.add("sprites", table.len());
    info.add("sprite_bytes", table.data.len());
    let sizes = table.elements.iter().filter(|element| element.has_pixels()).map(|element| element.size());
    if let Some((width, height)) = sizes.max_by_key(|(width, height)| width * height) {
        info.add_as("largest_sprite", json!([width, height]), format_args!("{width} x {height}"));
    }
}

fn sg(info: &mut Info, index: &Index) {
    let used = || index.images.iter().take(index.used().end).skip(index.used().start);
    info.add_as("version", json!(index.header.version.0), format_args!("{:#X}", index.header.version.0));
    info.add("images", used().count());
    info.add("external_images", used().filter(|image| image.external != 0).count());
    info.add("mirrored_images", used().filter(|image| image.mirror != 0).count());
    info.add("groups", index.groups().len());
    let sheets = index.sheets.iter().map(|sheet| parkforge_sg::decode_name(&sheet.name));
    info.add_list("sheets", &sheets.filter(|name| !name.is_empty()).collect::<Vec<_>>());
}
