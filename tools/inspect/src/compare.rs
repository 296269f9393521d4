//! How two documents differ.

use std::collections::BTreeMap;
use std::fmt;
use std::mem::take;

use parkforge_g1::{ImageTable, Sprite};
use parkforge_park::{Element, Map, Park, TileXy};
use parkforge_parkobj::{NoArt, Object};
use parkforge_stream::{Difference, Node, Result, bail, diff, dump};
use serde::Serialize;

use crate::Document;
use crate::dump::json_fields;

/// Everything in which two documents differ.
#[derive(Default, Serialize)]
pub struct Changes {
    /// Outside the tiles.
    pub fields: Vec<Change>,
    /// On the tiles of a park, by kind of change.
    pub tiles: Vec<TileChange>,
}

/// One field with two values.
#[derive(Serialize)]
pub struct Change {
    /// Such as `rides[id=3].prices[0]`.
    pub path: String,
    /// The path without its indices.
    #[serde(skip)]
    pub kind: String,
    /// The first document's value, if it has this field.
    pub left: Option<Node>,
    /// The second document's value, if it has this field.
    pub right: Option<Node>,
}

/// One kind of change to tile elements.
#[derive(Serialize)]
pub struct TileChange {
    /// Such as `path added` or `track.invisible changed`.
    pub change: String,
    /// The x and y of each tile that has it, row by row.
    pub places: Vec<[i32; 2]>,
}

impl Changes {
    /// Whether the documents are the same.
    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.tiles.is_empty()
    }

    /// Adds the images of two SG archives that have the same size and other pixels.
    pub fn add_pixels(&mut self, left: &parkforge_sg::Archive, right: &parkforge_sg::Archive) -> Result<()> {
        let is_drawn = |one: &parkforge_sg::Archive, number| {
            one.index.used().contains(&number)
                && one.index.images[number].has_pixels()
                && one.absent_file(number).is_none()
        };
        for number in left.index.used().filter(|&number| is_drawn(left, number) && is_drawn(right, number)) {
            let (before, after) = (left.decode(number)?, right.decode(number)?);
            let count = before.pixels().zip(after.pixels()).filter(|(old, new)| old != new).count();
            if count > 0 && before.dimensions() == after.dimensions() {
                let [left, right] =
                    ["its own".to_owned(), format!("{count} differ")].map(|text| Some(Node::Text(text.into())));
                self.fields.push(Change {
                    path: format!("images[{number}].pixels"),
                    kind: "images[].pixels".into(),
                    left,
                    right,
                });
            }
        }
        Ok(())
    }

    fn between(left: &Node, right: &Node) -> Self {
        let own = |found: Difference| Change {
            kind: found.kind(),
            left: found.left.cloned(),
            right: found.right.cloned(),
            path: found.path,
        };
        Self { fields: diff(left, right).into_iter().map(own).collect(), tiles: Vec::new() }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Difference { path: self.path.clone(), left: self.left.as_ref(), right: self.right.as_ref() }.fmt(f)
    }
}

/// Compares two documents. Parks may be of any versions. An RCT2 save is imported to stand beside a .park, and a DAT
/// is converted to stand beside a bundle. Sprites are compared as they are drawn, not as they are stored.
pub fn compare(left: Document, right: Document) -> Result<Changes> {
    use Document::{Bundle, Dat, G1, Park, Save, Sg};
    let fields: fn(Document) -> Result<Node> = match (&left, &right) {
        (Save(_), Save(_)) | (Sg(_), Sg(_)) => |document| document.fields(),
        (Park(_) | Save(_), Park(_) | Save(_)) => return parks(left.into_park()?, right.into_park()?),
        (Dat(_), Dat(_)) | (G1(_), G1(_)) => drawn_fields,
        (Dat(_) | Bundle(_), Dat(_) | Bundle(_)) => object_fields,
        _ => bail!("{} cannot be compared with {}", left.kind(), right.kind()),
    };
    Ok(Changes::between(&fields(left)?, &fields(right)?))
}

impl Document {
    /// A park, or an RCT2 save as a park.
    pub(crate) fn into_park(self) -> Result<Park> {
        match self {
            Self::Park(park) => Ok(*park),
            Self::Save(save) => Ok(parkforge_import::import_save(&save)?),
            other => bail!("this is {}, not a park", other.kind()),
        }
    }
}

fn parks(mut left: Park, mut right: Park) -> Result<Changes> {
    let (left_map, right_map) = (take(&mut left.map), take(&mut right.map));
    let fields = |park: &Park, map: &Map| {
        let mut fields = dump(park, 0)?;
        if let Some(slot) = fields.get_mut("map") {
            *slot = Node::record([("size", dump(&map.size(), 0)?)]);
        }
        Ok::<_, parkforge_stream::Error>(fields)
    };
    let changes = Changes::between(&fields(&left, &left_map)?, &fields(&right, &right_map)?);
    Ok(Changes { tiles: tiles(&left_map, &right_map)?, ..changes })
}

fn tiles(left: &Map, right: &Map) -> Result<Vec<TileChange>> {
    let mut found = BTreeMap::<String, Vec<[i32; 2]>>::new();
    let (width, height) = (left.size().x.max(right.size().x), left.size().y.max(right.size().y));
    for place in (0..height).flat_map(|y| (0..width).map(move |x| TileXy::new(x, y))) {
        if left.tile(place) != right.tile(place) {
            for change in tile(left.tile(place), right.tile(place))? {
                found.entry(change).or_default().push([place.x, place.y]);
            }
        }
    }
    Ok(found.into_iter().map(|(change, places)| TileChange { change, places }).collect())
}

/// The kinds of change on one tile, each once.
fn tile(left: &[Element], right: &[Element]) -> Result<Vec<String>> {
    // Equal elements cancel out; the rest pair up in order within their kind.
    let mut balance = BTreeMap::<[u8; Element::BYTES], isize>::new();
    for (elements, weight) in [(left, -1), (right, 1)] {
        elements.iter().for_each(|element| *balance.entry(element.0).or_default() += weight);
    }
    let mut kinds = BTreeMap::<String, [Vec<Node>; 2]>::new();
    for (side, (elements, weight)) in [(left, -1), (right, 1)].into_iter().enumerate() {
        for element in elements {
            if let Some(surplus) = balance.get_mut(&element.0).filter(|surplus| surplus.signum() == weight) {
                *surplus -= weight;
                let mut fields = dump(element, 0)?;
                let kind = fields.remove("kind").unwrap_or_default().to_string().replace('"', "");
                kinds.entry(kind).or_default()[side].push(fields);
            }
        }
    }
    let mut changes = Vec::new();
    for (kind, [gone, new]) in &kinds {
        let fields = gone.iter().zip(new).flat_map(|(before, after)| diff(before, after));
        changes.extend(fields.map(|found| format!("{kind}.{} changed", found.path)));
        if gone.len() != new.len() {
            changes.push(format!("{kind} {}", if gone.len() > new.len() { "removed" } else { "added" }));
        }
    }
    if changes.is_empty() {
        changes.push("order of elements changed".into());
    }
    changes.sort();
    changes.dedup();
    Ok(changes)
}

/// The fields of a DAT or G1 file, with one record for each sprite in place of the stored table.
fn drawn_fields(mut document: Document) -> Result<Node> {
    let table = match &mut document {
        Document::Dat(dat) => take(&mut dat.images).into_table(),
        Document::G1(table) => take(table),
        _ => ImageTable::default(),
    };
    let mut fields = document.fields()?;
    fields.remove("images");
    Ok(with_sprites(fields, table.iter().map(Some)))
}

fn object_fields(document: Document) -> Result<Node> {
    let mut object = match document {
        // A loose object.json has no files to draw from, so its list of images stands.
        Document::Bundle(bundle) if bundle.files.is_empty() => return json_fields(&bundle.json),
        Document::Bundle(bundle) => Object::resolve(*bundle, &NoArt)?,
        other => parkforge_convert::load_bytes(&other.to_bytes("".as_ref())?, &NoArt)?,
    };
    let sounds = object.json.sound_files().map(|name| object.files.get(name).map_or(Node::Null, |data| digest(data)));
    let sounds = Node::List(sounds.collect());
    if object.images.absent_count() == 0 {
        object.json.images.clear();
    }
    let mut fields = json_fields(&object.json)?;
    if object.images.absent_count() == 0 {
        fields.remove("images");
    }
    if let Node::Record(fields) = &mut fields {
        fields.push(("sounds".into(), sounds));
    }
    Ok(with_sprites(fields, (0..object.images.len()).map(|index| object.images.get(index))))
}

fn with_sprites<'a>(mut record: Node, sprites: impl Iterator<Item = Option<Sprite<'a>>>) -> Node {
    if let Node::Record(fields) = &mut record {
        let sprites = sprites.map(|sprite| sprite.as_ref().map_or(Node::Null, sprite_fields));
        fields.push(("sprites".into(), Node::List(sprites.collect())));
    }
    record
}

fn sprite_fields(sprite: &Sprite) -> Node {
    let element = sprite.element;
    let pixels = if element.is_palette() {
        sprite.bytes().map(digest)
    } else {
        let bytes = |pixel: &Option<u8>| [pixel.is_some().into(), pixel.unwrap_or(0)];
        sprite.decode().map(|bitmap| digest(&bitmap.pixels.iter().flat_map(bytes).collect::<Vec<u8>>()))
    };
    let number = |value: i16| Node::Int(value.into());
    Node::record([
        ("width", number(element.width)),
        ("height", number(element.height)),
        ("x", number(element.x)),
        ("y", number(element.y)),
        ("zoom", element.zoom_index(usize::from(u16::MAX)).map_or(Node::Null, |_| Node::Int(element.zoom.into()))),
        ("hidden_when_zoomed", Node::Bool(element.flags.has(parkforge_g1::Flags::NO_ZOOM_DRAW))),
        ("pixels", pixels.unwrap_or_else(|error| Node::Text(error.to_string().into()))),
    ])
}

fn digest(bytes: &[u8]) -> Node {
    Node::Text(blake3::hash(bytes).to_hex()[..16].into())
}
