//! The project file.

use std::path::{Component, Path, PathBuf};

use parkforge_files::Kind;
use parkforge_stream::{Context, Error, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

/// The usual name of a project file.
pub const FILE_NAME: &str = "parkforge.toml";
const VERSION: u32 = 1;

/// Text that must parse as a `T`, so that a bad one is reported with its line.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "String", inline, bound = "")]
pub struct Parsed<T>(pub T);

impl<'de, T: std::str::FromStr<Err: std::fmt::Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
        let text = match toml::Value::deserialize(text)? {
            toml::Value::String(text) => text,
            // A format is as often typed as a number.
            other => other.to_string(),
        };
        text.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// A path that stays inside the folder that it is taken from.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Inside(pub PathBuf);

impl TryFrom<String> for Inside {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let path = PathBuf::from(text.replace('\\', "/"));
        let stays = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        stays
            .then(|| Self(path.components().filter(|part| *part != Component::CurDir).collect()))
            .ok_or(format!("{text:?} leads outside the project's folder"))
    }
}

impl AsRef<Path> for Inside {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

macro_rules! tables {
    ($($name:ident { $($(#[$meta:meta])* $field:ident: $type:ty,)+ })+) => {$(
        /// A table of the project file; docs/building.md has its keys.
        #[derive(Clone, Debug, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $($(#[$meta])* pub(crate) $field: $type,)+ }
    )+};
}

tables! {
    Project {
        version: u32,
        output: Inside,
        #[serde(default)] sprites: Vec<Sprites>,
        #[serde(default)] objects: Vec<Objects>,
        #[serde(default)] sg3: Vec<Sg3>,
        #[serde(default)] parks: Vec<Parks>,
        check: Option<Check>,
        release: Option<Release>,
    }
    Sprites { from: String, to: Inside, mode: Option<Parsed<parkforge_g1::Mode>>, }
    Objects { from: String, to: Inside, id_prefix: Option<Parsed<parkforge_convert::IdPrefix>>, #[serde(default)] authors: Vec<String>, }
    Sg3 { from: String, to: Inside, id_prefix: Option<Parsed<parkforge_convert::IdPrefix>>, #[serde(default)] groups: Vec<String>, }
    Parks {
        from: Option<String>,
        size: Option<[u16; 2]>,
        actions: Option<String>,
        #[serde(default)] ticks: u32,
        to: Inside,
        format: Option<Parsed<parkforge_migrate::Target>>,
        #[serde(default)] allow_loss: bool,
        #[serde(default)] prune: bool,
        picture: Option<Inside>,
    }
    Check {
        report: Option<Inside>,
        #[serde(default)] allow: Vec<Parsed<&'static parkforge_check::Code>>,
        #[serde(default)] deny: Vec<Parsed<&'static parkforge_check::Code>>,
    }
    Release { zip: Inside, }
}

impl Project {
    /// The JSON Schema of a project file.
    pub fn schema() -> serde_json::Value {
        schemars::schema_for!(Self).to_value()
    }

    fn sources(&self) -> impl Iterator<Item = &String> {
        let parks = self.parks.iter().flat_map(|park| park.from.iter().chain(&park.actions));
        let (sprites, objects) =
            (self.sprites.iter().map(|table| &table.from), self.objects.iter().map(|table| &table.from));
        sprites.chain(objects).chain(self.sg3.iter().map(|table| &table.from)).chain(parks)
    }

    /// Reads a project file. Errors name the file and the line.
    pub fn read(file: &Path) -> Result<Self> {
        let text = parkforge_files::read_text(file)?;
        let at_line = |error: toml::de::Error| {
            let line =
                text.bytes().take(error.span().map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count() + 1;
            let hints = [
                ("escape", "; write a path with /, or in single quotes"),
                ("map, expected a sequence", "; this table takes [[double brackets]]"),
            ];
            let hint = hints.into_iter().find(|row| error.message().contains(row.0)).map_or("", |row| row.1);
            Error::new(format_args!("{}{hint}", error.message())).in_part(format_args!("line {line}"))
        };
        let parse = || -> Result<Self> {
            let version =
                toml::from_str::<toml::Table>(&text).map_err(at_line)?.get("version").and_then(toml::Value::as_integer);
            ensure!(version <= Some(VERSION.into()), "this project is of a version that only a newer parkforge reads");
            let project: Self = toml::from_str(&text).map_err(at_line)?;
            ensure!(project.version == VERSION, "version must be {VERSION}");
            ensure!(project.output.0.file_name().is_some(), "output must be a folder of its own, such as \"out\"");
            let root = Path::new(".").join(file.parent().unwrap_or(file));
            let output = root.join(&project.output).canonicalize();
            for source in project.sources() {
                let real = parkforge_files::find_relative(&root, source).ok().and_then(|path| path.canonicalize().ok());
                let is_inside = real.zip(output.as_ref().ok()).is_some_and(|(real, output)| real.starts_with(output));
                ensure!(
                    !is_inside,
                    "the source {source:?} is in the output folder, whose files a build replaces and removes"
                );
            }
            for Inside(picture) in project.parks.iter().flat_map(|park| &park.picture) {
                ensure!(
                    parkforge_files::has_extension(picture, &["png"]),
                    "the picture {} must be a .png",
                    picture.display()
                );
            }
            Ok(project)
        };
        parse().in_file(file)
    }
}

/// A project file for what lies in a folder.
pub fn sketch(folder: &Path) -> Result<String> {
    let (mut tables, quoted) =
        (std::collections::BTreeSet::new(), |path: &Path| toml::Value::from(path.to_string_lossy().replace('\\', "/")));
    for input in
        parkforge_files::walk(&[folder.into()], Some(&folder.join("out")), |path| Kind::by_extension(path).is_some())
    {
        let parkforge_files::Input { path, relative } = input?;
        let top = relative.ancestors().filter(|part| part.file_name().is_some()).last().unwrap_or(&relative);
        let is_manifest = || {
            parkforge_files::read(&path).is_ok_and(|bytes| {
                parkforge_sprites::g1::Manifest::parse(&bytes).is_ok_and(|manifest| !manifest.0.is_empty())
            })
        };
        let (table, from, to) = match Kind::in_folder(&path) {
            Some(kind) if kind.is_object() => ("objects", top, PathBuf::from("objects")),
            None if is_manifest() => ("sprites", &*relative, relative.with_extension("dat")),
            Some(Kind::Sg) => ("sg3", &*relative, Path::new("objects").join(relative.with_extension(""))),
            Some(Kind::Park | Kind::Sv6) => ("parks", &*relative, relative.with_extension("park")),
            _ => continue,
        };
        tables.insert(format!("\n[[{table}]]\nfrom = {}\nto = {}\n", quoted(from), quoted(&to)));
    }
    ensure!(!tables.is_empty(), "{}: there are no objects, sprites or parks here", folder.display());
    Ok(format!(
        "version = {VERSION}\noutput = \"out\"\n{}\n[check]\nreport = \"report.html\"\n",
        tables.into_iter().collect::<String>()
    ))
}
