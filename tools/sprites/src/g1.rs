//! G1 files from and to a manifest and PNGs, as the game's `sprite` commands have them.

use std::collections::HashMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use parkforge_g1::{Element, Flags, ImageTable, Import, Mode, Packing, Picture, Rect, Sprite};
use parkforge_stream::{Context, Error, Result, bail, ensure, limits};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const VERSION_KEY: &str = "parkforge_manifest";
const VERSION: u64 = 1;

/// The sprites of a G1 file, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest(pub Vec<Entry>);

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One sprite: a picture, a palette, or with neither an empty one. docs/sprites.md has the keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Entry {
    #[serde(skip_serializing_if = "is_default")]
    pub path: Option<String>,
    #[serde(alias = "x_offset", skip_serializing_if = "is_default")]
    pub x: i16,
    #[serde(alias = "y_offset", skip_serializing_if = "is_default")]
    pub y: i16,
    #[serde(skip_serializing_if = "is_default")]
    pub src_x: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub src_y: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub src_width: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub src_height: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub palette: Option<Palette>,
    #[serde(skip_serializing_if = "is_default")]
    pub format: Format,
    #[serde(skip_serializing_if = "is_default")]
    pub zoom: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub no_draw_on_zoom: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub index: i16,
    #[serde(skip_serializing_if = "is_default")]
    pub colours: Option<Vec<String>>,
    /// The element's flags, where they are not those that the other keys give.
    #[serde(skip_serializing_if = "is_default")]
    pub flags: Option<u16>,
    /// The size of an entry with no pixels.
    #[serde(skip_serializing_if = "is_default")]
    pub size: [i16; 2],
}

/// How a picture's colours are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Palette {
    /// Its own indices.
    Keep,
}

/// How pixels are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Runs, as OpenRCT2 writes them.
    #[default]
    Rle,
    /// Runs, as RCT2's own files have them.
    Tight,
    /// One byte a pixel.
    Raw,
}

/// A table, and what had to be decided on the way.
#[derive(Debug, Default)]
pub struct Built {
    /// The sprites.
    pub table: ImageTable,
    /// Pixels whose colour the palette does not have.
    pub off_palette: usize,
    /// Sprites that are stored raw because runs cannot hold them.
    pub too_large_for_runs: usize,
}

impl Built {
    /// A warning, if this mode has dropped pixels.
    pub fn loss(&self, mode: Mode) -> Option<String> {
        (mode == Mode::Exact && self.off_palette > 0)
            .then(|| format!("{} pixels outside the palette are now transparent", self.off_palette))
    }
}

impl Manifest {
    /// Reads an array of entries, or an object with `images`. An unknown key is an error.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut json = parkforge_parkobj::parse_json(bytes)?;
        let version = json.get(VERSION_KEY).map_or(Some(VERSION), Value::as_u64);
        ensure!(version.is_some(), "\"{VERSION_KEY}\" must be a whole number");
        ensure!(version == Some(VERSION), "this manifest is of a version that only a newer parkforge reads");
        let Value::Array(entries) = json.get_mut("images").map(Value::take).unwrap_or(json) else {
            bail!("expected an array of images, or an object with \"images\"");
        };
        limits::check(entries.len() as u64, limits::IMAGES, "images")?;
        let entry = |(index, value): (usize, Value)| {
            match value {
                Value::String(text) if text.is_empty() => Ok(Entry::default()),
                Value::Object(_) => crate::typed(value),
                _ => Err(Error::new("expected an object such as {\"path\": \"0.png\"}")),
            }
            .in_part(format_args!("entry {index}"))
        };
        Ok(Self(entries.into_iter().enumerate().map(entry).collect::<Result<_>>()?))
    }

    /// The JSON Schema of a manifest.
    pub fn json_schema() -> Value {
        let settings = schemars::generate::SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
        let mut entry = settings.into_generator().subschema_for::<Entry>().to_value();
        entry["patternProperties"] = serde_json::json!({ "^[xy]_offset$": { "type": "integer" } });
        let list = serde_json::json!({ "type": "array", "items": { "anyOf": [entry, { "const": "" }] } });
        let versioned = serde_json::json!({ "type": "object", "required": ["images"], "properties": { VERSION_KEY: { "const": VERSION }, "images": list } });
        serde_json::json!({ "anyOf": [list, versioned] })
    }

    /// The manifest that builds `table` from the pictures that [`png`] gives, under the names of [`png_name`].
    pub fn of(table: &ImageTable) -> Result<Self> {
        table.validate()?;
        let entry = |index| Entry::of(table, index).in_part(format_args!("sprite {index}"));
        Ok(Self((0..table.len()).into_par_iter().map(entry).collect::<Result<_>>()?))
    }

    /// The JSON, one entry a line.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let lines = self.0.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        Ok(format!("{{\"{VERSION_KEY}\": {VERSION}, \"images\": [\n{}\n]}}\n", lines.join(",\n")).into_bytes())
    }

    /// Imports every entry. `read` is asked once for each distinct path.
    pub fn build(&self, mode: Mode, read: impl Fn(&str) -> Result<Vec<u8>> + Sync) -> Result<Built> {
        let mut by_path = HashMap::<_, Vec<usize>>::new();
        self.0
            .iter()
            .enumerate()
            .for_each(|(index, entry)| by_path.entry(entry.path.as_deref()).or_default().push(index));
        let mut users: Vec<_> = by_path.into_iter().collect();
        users.sort_unstable_by_key(|(_, indices)| indices[0]);
        let [all_pixels, all_bytes] = [0, 0].map(AtomicUsize::new);
        let of_one_file = |(path, indices): &(Option<&str>, Vec<usize>)| -> Result<Vec<_>> {
            let part = |index: usize| path.map_or(format!("entry {index}"), |path| format!("entry {index} ({path})"));
            let picture = path.map(|path| Picture::decode(&read(path)?)).transpose().in_part(part(indices[0]))?;
            let one = |&index: &usize| {
                limits::check(all_pixels.load(Relaxed) as u64, limits::SPRITE_PIXELS, "pixels of sprites")?;
                limits::check(all_bytes.load(Relaxed) as u64, limits::SPRITE_BYTES, "bytes of sprites")?;
                let made = self.0[index].sprite(picture.as_ref(), mode).map_err(|error| error.in_part(part(index)))?;
                let (width, height) = made.0.element.size();
                all_pixels.fetch_add(width * height, Relaxed);
                all_bytes.fetch_add(made.0.data.len(), Relaxed);
                // A copy without the spare room that encoding needed, as all of them are held at once.
                Ok((index, (Sprite { data: made.0.data.to_vec().into(), ..made.0 }, made.1)))
            };
            indices.par_iter().map(one).collect()
        };
        // Every result is kept, so that the error is that of the first bad entry whatever the threads do.
        let results: Vec<_> = users.par_iter().map(of_one_file).collect();
        let mut sprites: Vec<_> = results.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
        sprites.sort_unstable_by_key(|row| row.0);
        let mut built = Built::default();
        built.table.data.reserve_exact(all_bytes.into_inner());
        for (index, (sprite, off_palette)) in sprites {
            let wanted_runs = sprite.element.has_pixels() && self.0[index].format != Format::Raw;
            built.too_large_for_runs += usize::from(wanted_runs && !sprite.element.flags.has(Flags::RLE));
            built.off_palette += off_palette;
            built.table.push(&sprite)?;
        }
        Ok(built)
    }
}

impl Entry {
    fn sprite(&self, picture: Option<&Picture>, mode: Mode) -> Result<(Sprite<'static>, usize)> {
        let (mut sprite, off_palette) = match (&self.colours, picture) {
            (Some(colours), _) => {
                let colours = colours.iter().map(|text| rgb(text)).collect::<Result<Vec<_>>>()?;
                (Sprite::palette(self.index, &colours)?, 0)
            }
            (None, Some(picture)) => {
                let [x, y, width, height] = [self.src_x, self.src_y, self.src_width, self.src_height].map(usize::from);
                let how = Import { mode, keep: self.palette.is_some(), rect: Rect { x, y, width, height } };
                let imported = picture.import(&how)?;
                let packing = match self.format {
                    Format::Rle => Packing::Rle,
                    Format::Tight => Packing::TightRle,
                    Format::Raw => Packing::Raw,
                };
                (Sprite::encode(&imported.bitmap, packing)?.at(self.x, self.y), imported.off_palette)
            }
            (None, None) => {
                let [width, height] = self.size;
                ensure!(width <= 0 || height <= 0, "an entry with pixels needs a \"path\"");
                let element = Element { width, height, x: self.x, y: self.y, ..Element::default() };
                (Sprite { element, data: Vec::new().into() }, 0)
            }
        };
        let element = &mut sprite.element;
        let given = self.flags.map_or(self.usual_flags(element.flags), Flags);
        // How the data is stored is not the manifest's to say.
        let stored = |flags: Flags, bit| {
            if element.has_pixels() || bit == Flags::PALETTE { element.flags } else { flags }.has(bit)
        };
        let flags =
            [Flags::RLE, Flags::PALETTE].into_iter().fold(given, |flags, bit| flags.with(bit, stored(given, bit)));
        (element.flags, element.zoom) = (flags, self.zoom);
        Ok((sprite, off_palette))
    }

    fn usual_flags(&self, stored: Flags) -> Flags {
        stored.with(Flags::HAS_ZOOM, self.zoom != 0).with(Flags::NO_ZOOM_DRAW, self.no_draw_on_zoom)
    }

    fn of(table: &ImageTable, index: usize) -> Result<Self> {
        let sprite = table.sprite(index)?;
        let Element { x, y, zoom, flags, width, height, offset } = sprite.element;
        let mut entry = Self { zoom, no_draw_on_zoom: flags.has(Flags::NO_ZOOM_DRAW), ..Self::default() };
        let mut stored = Flags::default();
        if sprite.element.is_palette() {
            (entry.index, entry.colours) =
                (x, Some(sprite.colours()?.into_iter().map(parkforge_g1::palette::to_hex).collect()));
            stored = Flags::PALETTE;
        } else if sprite.element.has_pixels() {
            (entry.path, entry.x, entry.y) = (Some(png_name(index, table.len())), x, y);
            (entry.format, stored) = (Format::Raw, Flags::TRANSPARENT);
            let used = sprite.bytes()?.len();
            if flags.has(Flags::RLE) {
                let end = table.elements.get(index + 1).map_or(table.data.len(), |next| next.offset as usize);
                let mut ends_drawn = false;
                sprite.row(height as usize - 1, |x, run| ends_drawn = x + run.len() == width as usize)?;
                let is_tight = ends_drawn && end == offset as usize + used;
                (entry.format, stored) = (if is_tight { Format::Tight } else { Format::Rle }, Flags::RLE);
            }
        } else {
            (entry.x, entry.y, entry.size) = (x, y, [width, height]);
        }
        entry.flags = (flags != entry.usual_flags(stored)).then_some(flags.0);
        Ok(entry)
    }
}

/// The game's name for the picture of a sprite: its index, as wide as the number of sprites.
pub fn png_name(index: usize, count: usize) -> String {
    format!("{index:0digits$}.png", digits = count.max(1).ilog10() as usize + 1)
}

/// The picture of a sprite that has pixels.
pub fn png(table: &ImageTable, index: usize) -> Result<Vec<u8>> {
    let sprite = table.sprite(index)?;
    let picture = || {
        ensure!(sprite.element.has_pixels(), "it is empty or a palette, and has no picture");
        sprite.decode()?.to_png()
    };
    picture().in_part(format_args!("sprite {index}"))
}

/// Gives `write` the name and bytes of each sprite's picture, on several threads.
pub fn export(table: &ImageTable, write: impl Fn(String, Vec<u8>) -> Result<()> + Sync) -> Result<()> {
    table.validate()?;
    let drawn = (0..table.len()).into_par_iter().filter(|&index| table.elements[index].has_pixels());
    drawn.try_for_each(|index| write(png_name(index, table.len()), png(table, index)?))
}

fn rgb(text: &str) -> Result<[u8; 3]> {
    parkforge_g1::palette::from_hex(text)
        .ok_or_else(|| Error::new(format_args!("{text:?} is not a colour such as \"#FF8800\"")))
}
