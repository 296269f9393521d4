//! The dump: a versioned JSON envelope around a document's named fields.

use std::io::Write;

use parkforge_dat::{Dat, Translation};
use parkforge_parkobj::{Bundle, ObjectJson};
use parkforge_sawyer::text;
use parkforge_stream::codec::Blob;
use parkforge_stream::{Error, Length, Node, Record, Result, bail, decode_text, dump, ensure, load};

use crate::{Document, pretty};

const VERSION_KEY: &str = "parkforge_dump";
/// Version 1 has every number bare and the texts of a DAT as their bytes, and still loads.
const VERSION: i128 = 2;
const CHECKSUM_KEY: &str = "keep_checksum_valid";

/// A file of a bundle.
#[derive(Record, Default)]
struct Member {
    name: String,
    #[stream(with = Blob(Length::U32))]
    data: Vec<u8>,
}

impl Document {
    /// Its fields by name.
    pub(crate) fn fields(&self) -> Result<Node> {
        match self {
            Self::Park(park) => dump(park, 0),
            Self::Save(save) => dump(save, 0),
            Self::Dat(dat) => dump(dat, 0),
            Self::G1(table) => dump(table, 0),
            Self::Sg(index) => dump(index, 0),
            Self::Bundle(bundle) => {
                let member = |(name, data): (&String, &Vec<u8>)| Member { name: name.clone(), data: data.clone() };
                let files: Vec<_> = bundle.files.iter().map(member).collect();
                Ok(Node::record([("object", json_fields(&bundle.json)?), ("files", dump(&files, 0)?)]))
            }
        }
    }

    /// Writes JSON from which [`Document::load`] makes the same document.
    pub fn dump(&self, out: &mut dyn Write) -> Result<()> {
        let mut envelope = vec![(VERSION_KEY, Node::Int(VERSION)), ("format", Node::Text(self.format().into()))];
        if let Self::Dat(dat) = self {
            envelope.push((CHECKSUM_KEY, Node::Bool(dat.to_decoded()?.checksum_holds())));
        }
        let mut content = self.fields()?;
        if let Self::Dat(_) = self {
            each_translation(&mut content, &spell_out)?;
        }
        envelope.push(("content", content));
        Ok(pretty::write(out, &Node::record(envelope))?)
    }

    /// Reads a dump, edited or not. A missing, unknown or ill-typed field is an error with its path.
    pub fn load(json: &[u8]) -> Result<Self> {
        let mut envelope: Node = serde_json::from_str(&decode_text(json)?)?;
        let version = match envelope.remove(VERSION_KEY) {
            Some(Node::Int(version @ 1..=VERSION)) => version,
            Some(Node::Int(other)) => {
                bail!("this dump is of version {other}, and the newest that parkforge knows is {VERSION}")
            }
            Some(other) => bail!("`{VERSION_KEY}` must be a whole number, not {other}"),
            None => bail!("this is not a dump: it has no `{VERSION_KEY}`"),
        };
        let (format, mut content) = (take(&mut envelope, "format")?, take(&mut envelope, "content")?);
        let Node::Text(format) = format else { bail!("`format` must be a string") };
        let document = match &*format {
            "park" => Self::Park(load(content, 0)?),
            "sv6" => Self::Save(load(content, 0)?),
            "g1" => Self::G1(load(content, 0)?),
            "sg" => Self::Sg(load(content, 0)?),
            "dat" => {
                if version > 1 {
                    each_translation(&mut content, &encode)?;
                }
                let mut decoded = load::<Dat>(content, 0)?.to_decoded()?;
                // Parks know a DAT by its checksum and RCT2 tests it, so an edit is balanced with salt.
                if load(take(&mut envelope, CHECKSUM_KEY)?, 0).map_err(|error| error.in_field(CHECKSUM_KEY))? {
                    decoded.mend();
                }
                Self::Dat(decoded.parse()?.into())
            }
            "parkobj" => {
                let json = ObjectJson::from_value(&serde_json::to_value(take(&mut content, "object")?)?)?;
                let files: Vec<Member> =
                    load(take(&mut content, "files")?, 0).map_err(|error| error.in_field("files"))?;
                nothing_left(&content)?;
                let files = files.into_iter().map(|member| (member.name, member.data)).collect();
                Self::Bundle(Bundle { json, files, ..Bundle::default() }.into())
            }
            other => bail!("unknown format `{other}`"),
        };
        nothing_left(&envelope)?;
        Ok(document)
    }
}

/// Replaces each text of a DAT by what `change` makes of it, given whether it is a string and not hex.
fn each_translation(node: &mut Node, change: &dyn Fn(Translation, bool) -> Result<Node>) -> Result<()> {
    match node {
        Node::Record(_) if node.get("language").is_some() => {
            // Whatever is wrong with it is named, with its path, when the whole is loaded.
            if let (Ok(entry), Some(text)) = (load(node.clone(), 0), node.get_mut("text")) {
                *text = change(entry, matches!(text, Node::Text(_)))?;
            }
            Ok(())
        }
        Node::Record(fields) => fields
            .iter_mut()
            .try_for_each(|(name, field)| each_translation(field, change).map_err(|error| error.in_field(name))),
        Node::List(items) => items.iter_mut().try_for_each(|item| each_translation(item, change)),
        _ => Ok(()),
    }
}

fn hex_of(bytes: Vec<u8>) -> Node {
    Node::record([("hex", Node::Text(hex::encode(bytes).into()))])
}

fn spell_out(entry: Translation, _: bool) -> Result<Node> {
    let plain = text::decode(&entry.text.0, entry.language);
    let is_exact = text::encode(&plain, entry.language) == entry.text.0;
    Ok(if is_exact { Node::Text(plain.into()) } else { hex_of(entry.text.0) })
}

fn encode(entry: Translation, is_string: bool) -> Result<Node> {
    if !is_string {
        return Ok(hex_of(entry.text.0));
    }
    let plain = entry.text.to_string();
    let bytes = text::encode(&plain, entry.language);
    ensure!(
        text::decode(&bytes, entry.language) == plain,
        "{plain:?} has letters that a DAT cannot hold in this language"
    );
    Ok(hex_of(bytes))
}

pub(crate) fn json_fields(json: &ObjectJson) -> Result<Node> {
    Ok(serde_json::from_value(json.to_value())?)
}

fn take(record: &mut Node, name: &str) -> Result<Node> {
    record.remove(name).ok_or_else(|| Error::new(format_args!("`{name}` is missing")))
}

fn nothing_left(record: &Node) -> Result<()> {
    if let Node::Record(fields) = record {
        ensure!(fields.is_empty(), "unknown field `{}`", fields[0].0);
    }
    Ok(())
}
