//! object.json.

use indexmap::IndexMap;
use parkforge_sawyer::{ObjectHeader, ObjectType, Source};
use parkforge_stream::{Error, Result, bail, decode_text, limits};
use serde_json::Value;

use crate::typed::{Reading, Typed, records};
use crate::{AnimationGroup, DefaultGround, ImageEntry, Month, Properties, Remark, Sample};

/// One text in each of its languages, by locale such as `en-GB`.
pub type Translations = IndexMap<String, String>;

records! {
    /// An object.json. Each field holds what the game would use, defaults included.
    ///
    /// Writing gives JSON equal to what was read, but for the fields that were changed.
    pub struct ObjectJson {
        id: String = "id",
        authors: Vec<String> = "authors",
        /// Up to three numbers, such as `1.0`.
        version: String = "version",
        /// See [`ObjectJson::dat_header`].
        original_id: Option<String> = "originalId",
        /// See [`ObjectJson::source`].
        source_games: Vec<Source> = "sourceGame",
        /// As written; what counts is [`ObjectJson::object_type`].
        type_name: String = "objectType",
        /// Kept for old parks, and not offered for new ones.
        is_compatibility_object: bool = "isCompatibilityObject",
        /// Its variant is the object's type.
        properties: Properties = "properties",
        /// For a terrain surface. `None` means sets 0, 1 and 2.
        default_ground: Option<DefaultGround> = "default",
        /// For audio.
        samples: Vec<Sample> = "samples",
        /// For peep names.
        given_names: Vec<String> = "given_names",
        /// For peep names.
        surnames: Vec<String> = "surnames",
        /// For peep animations.
        animation_groups: Vec<AnimationGroup> = "animationGroups",
        /// For a climate.
        script_name: String = "scriptName",
        /// For a climate, by [`Month::NAMES`].
        weather: IndexMap<String, Month> = "weather",
        images: Vec<ImageEntry> = "images",
        /// Used in place of `images` when RCT1 is absent.
        no_csg_images: Option<Vec<ImageEntry>> = "noCsgImages",
        /// By `name`, `description`, `capacity`, `vehicleName`, `park_name` or `details`.
        strings: IndexMap<String, Translations> = "strings",
    }
}

/// The JSON of a file as people save it: with or without a byte order mark and comments.
pub fn parse_json(bytes: &[u8]) -> Result<Value> {
    limits::check(bytes.len() as u64, limits::OBJECT_JSON_BYTES, "bytes of JSON")?;
    let text = decode_text(bytes)?;
    // Stripping goes byte by byte, and few files have comments.
    serde_json::from_str(&text).or_else(|plain| {
        let stripped = json_comments::CommentSettings::c_style().strip_comments(text.as_bytes());
        let stripped = std::io::read_to_string(stripped).map_err(|_| plain)?;
        Ok(serde_json::from_str(&stripped)?)
    })
}

impl ObjectJson {
    /// An object with no strings and no images yet.
    pub fn new(id: impl Into<String>, properties: impl Into<Properties>) -> Self {
        let properties = properties.into();
        let type_name = properties.object_type().name().to_owned();
        Self { id: id.into(), type_name, properties, ..Self::default() }
    }

    /// Reads the bytes of an object.json. It fails only if they are no JSON object of a known `objectType`.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        Self::from_value(&parse_json(bytes)?)
    }

    /// [`ObjectJson::parse`], from JSON already parsed.
    pub fn from_value(value: &Value) -> Result<Self> {
        Self::with_remarks(value).map(|(json, _)| json)
    }

    pub(crate) fn with_remarks(value: &Value) -> Result<(Self, Vec<Remark>)> {
        let Some(name) = value.get("objectType").and_then(Value::as_str) else {
            bail!("this JSON is no object: it has no \"objectType\"");
        };
        let object_type = ObjectType::from_name(name).ok_or_else(|| {
            let meant = parkforge_stream::closest(name, ObjectType::ALL.map(ObjectType::name));
            let hint = meant.map(|meant| format!("; {meant:?} may be meant")).unwrap_or_default();
            Error::new(format_args!("{name:?} is no type of object{hint}")).in_field("objectType")
        })?;
        let mut reading = Reading { object_type: Some(object_type), ..Reading::default() };
        let mut json = Self::read(value, &mut reading).unwrap_or_default();
        if !json.kept.had("properties") {
            json.properties = Properties::new(object_type);
        }
        Ok((json, reading.remarks))
    }

    /// The JSON Schema of an object.json. It allows unknown keys, as the game does.
    pub fn json_schema() -> Value {
        let of_type = |kind: ObjectType| {
            serde_json::json!({
                "if": { "properties": { "objectType": { "const": kind.name() } } },
                "then": { "properties": { "properties": Properties::schema_of(kind) } },
            })
        };
        let mut schema = Self::schema();
        schema["required"] = ["id", "objectType"].into();
        schema["properties"]["objectType"]["examples"] = ObjectType::ALL.map(ObjectType::name).into();
        schema["allOf"] = ObjectType::ALL.map(of_type).into();
        schema
    }

    /// The unknown keys, wrongly typed values and unknown names in it, with their paths.
    pub fn remarks(&self) -> Vec<Remark> {
        Self::with_remarks(&self.to_value()).map(|(_, remarks)| remarks).unwrap_or_default()
    }

    /// The JSON.
    pub fn to_value(&self) -> Value {
        let mut value = self.write();
        value["objectType"] = self.object_type().name().into();
        // Only its variant differs from the default, and `objectType` says that.
        if !self.kept.had("properties") && value["properties"].as_object().is_some_and(|map| map.is_empty()) {
            value.as_object_mut().map(|map| map.shift_remove("properties"));
        }
        value
    }

    /// The bytes of an object.json.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(4096);
        let formatter = serde_json::ser::PrettyFormatter::with_indent(b"    ");
        let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, formatter);
        serde::Serialize::serialize(&self.to_value(), &mut serializer).expect("a JSON value can be written to memory");
        bytes.push(b'\n');
        bytes
    }

    /// Its type.
    pub fn object_type(&self) -> ObjectType {
        self.properties.object_type()
    }

    /// The DAT object that it stands in for. The game ignores an `originalId` of another length or type.
    pub fn dat_header(&self) -> Option<ObjectHeader> {
        let header = ObjectHeader::from_original_id(self.original_id.as_deref()?)?;
        (header.type_id() == self.object_type().id()).then_some(header)
    }

    /// The first of its source games. The game packs only objects for which this is [`Source::CUSTOM`].
    pub fn source(&self) -> Source {
        self.source_games.first().copied().unwrap_or(Source::CUSTOM)
    }

    /// A string in British English, or else in American English, or else in the first language that has it.
    pub fn text(&self, key: &str) -> Option<&str> {
        let texts = self.strings.get(key)?;
        texts.get("en-GB").or(texts.get("en-US")).or(texts.values().next()).map(String::as_str)
    }

    /// Sets a string in one language.
    pub fn set_text(&mut self, key: &str, locale: &str, text: impl Into<String>) {
        self.strings.entry(key.to_owned()).or_default().insert(locale.to_owned(), text.into());
    }

    /// Its English name, or its id if it has none.
    pub fn name(&self) -> &str {
        self.text("name").unwrap_or(&self.id)
    }

    /// The entries that the game uses with or without RCT1.
    pub fn image_entries(&self, has_rct1: bool) -> &[ImageEntry] {
        self.no_csg_images.as_ref().filter(|_| !has_rct1).unwrap_or(&self.images)
    }

    /// The files that its images come from, as it spells them. A name may occur many times.
    pub fn image_files(&self) -> impl Iterator<Item = &str> {
        self.images.iter().chain(self.no_csg_images.iter().flatten()).filter_map(ImageEntry::file)
    }

    /// The files that its sounds come from, as it spells them.
    pub fn sound_files(&self) -> impl Iterator<Item = &str> {
        let tracks = self.properties.music().into_iter().flat_map(|music| &music.tracks);
        let sources = tracks.map(|track| track.source.as_str()).chain(self.samples.iter().map(Sample::source));
        let names = sources.map(|source| source.split('[').next().unwrap_or(source));
        names.filter(|name| !name.is_empty() && !name.starts_with('$'))
    }

    /// [`ObjectJson::image_files`] and [`ObjectJson::sound_files`].
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.image_files().chain(self.sound_files())
    }
}
