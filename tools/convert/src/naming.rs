//! Ids for DATs, DAT names for ids, and references between objects.

use std::collections::HashMap;

use parkforge_dat::Decoded;
use parkforge_parkobj::{ObjectHeader, ObjectJson, ObjectType, Source};
use parkforge_stream::Result;

use crate::Report;

/// Who converted objects say that they are.
#[derive(Clone, Debug)]
pub struct Naming {
    /// The first part of each id.
    pub prefix: String,
    /// A DAT names none.
    pub authors: Vec<String>,
    /// Up to three numbers.
    pub version: String,
    /// The ids of the groups converted along with the object, by DAT name; `None` where several have that name.
    groups: HashMap<[u8; 8], Option<String>>,
}

/// A scenery group's DAT name, and the id of its bundle.
#[derive(Clone, Debug)]
pub struct Group {
    name: [u8; 8],
    id: String,
}

impl Default for Naming {
    fn default() -> Self {
        Self::new(Self::DEFAULT_PREFIX)
    }
}

impl Naming {
    /// The usual first part of an id.
    pub const DEFAULT_PREFIX: &str = "dat";
    /// The usual version.
    pub const DEFAULT_VERSION: &str = "1.0";

    /// With this first part for ids.
    pub fn new(prefix: impl Into<String>) -> Self {
        let version = Self::DEFAULT_VERSION.to_owned();
        Self { prefix: prefix.into(), authors: Vec::new(), version, groups: HashMap::new() }
    }

    /// What [`Naming::add`] needs to know of a scenery group.
    pub fn group(&self, dat: &Decoded) -> Group {
        Group { name: dat.header.name.0, id: self.id(dat, ObjectType::SceneryGroup) }
    }

    /// Makes known a scenery group that is converted too, so that its members can name it.
    pub fn add(&mut self, group: Group) {
        let known = self.groups.entry(group.name).or_insert_with(|| Some(group.id.clone()));
        known.take_if(|id| *id != group.id);
    }

    /// `prefix.type.name_hash`. Many DATs share a name, and salt lets them share a checksum, so the content is hashed.
    pub(crate) fn id(&self, dat: &Decoded, object_type: ObjectType) -> String {
        let header = &dat.header;
        let hash = crc(&[&header.flags.to_le_bytes(), &header.name.0, &header.checksum.to_le_bytes(), &dat.data]);
        let name = header.name().to_ascii_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        format!("{}.{object_type}.{name}_{hash:08x}", self.prefix)
    }

    /// The `sceneryGroup` for a DAT's reference to its group.
    pub(crate) fn group_id(&self, group: &ObjectHeader, report: &mut Report) -> String {
        if group.flags as u8 == u8::MAX || group.name().is_empty() {
            return String::new();
        }
        let official =
            parkforge_catalog::by_dat_name(group).filter(|found| found.object_type == ObjectType::SceneryGroup);
        let id = official.map(|found| found.id.to_string()).or_else(|| self.groups.get(&group.name.0)?.clone());
        id.unwrap_or_else(|| {
            report.warn(format!(
                "JSON cannot name the DAT scenery group {group}, so the object is on that tab only if the group lists it; \
                 convert the two together to keep the link"
            ));
            String::new()
        })
    }
}

/// The header by which a DAT names the official object with this id.
pub fn official_header(id: &str) -> Option<ObjectHeader> {
    parkforge_catalog::by_id(id)?.header()
}

/// A DAT's reference to the group of this id.
pub fn group_header(id: &str, report: &mut Report) -> ObjectHeader {
    let header = official_header(id);
    if header.is_none() && !id.is_empty() {
        report.warn(format!("a DAT cannot name the scenery group {id:?}; the link is left out"));
    }
    header.unwrap_or(ObjectHeader { flags: u8::MAX.into(), ..ObjectHeader::default() })
}

/// A header for an object that never was a DAT: four letters of its id's last part, and four of a hash of it all.
pub fn new_header(json: &ObjectJson) -> Result<ObjectHeader> {
    const RADIX: u32 = 36;
    let last = json.id.rsplit('.').next().unwrap_or_default();
    let hash = crc(&[json.id.as_bytes()]);
    let digits = (0..4).filter_map(|place| char::from_digit(hash / RADIX.pow(place) % RADIX, RADIX));
    let name: String = last.chars().filter(char::is_ascii_alphanumeric).take(4).chain(digits).collect();
    ObjectHeader::new(json.object_type(), &name.to_ascii_uppercase())
}

/// The `sourceGame` of a DAT; none for a custom one.
pub fn source_games(header: &ObjectHeader) -> Vec<Source> {
    Some(header.source()).filter(|source| *source != Source::CUSTOM && source.name().is_some()).into_iter().collect()
}

fn crc(parts: &[&[u8]]) -> u32 {
    let mut crc = flate2::Crc::new();
    parts.iter().for_each(|part| crc.update(part));
    crc.sum()
}

impl Naming {
    /// Makes known each of these files that is a scenery group, and gives those. A bad file has its error when it is
    /// converted.
    pub fn learn_groups(&mut self, paths: &[impl AsRef<std::path::Path>]) -> Vec<std::path::PathBuf> {
        let read = |path: &std::path::Path| {
            let mut start = [0; ObjectHeader::BYTES];
            let mut file = path.is_file().then(|| std::fs::File::open(path))?.ok()?;
            std::io::Read::read_exact(&mut file, &mut start).ok()?;
            parkforge_dat::read_header(&start)
                .ok()
                .filter(|header| header.object_type() == Some(parkforge_dat::ObjectType::SceneryGroup))?;
            Some((path.to_owned(), self.group(&Decoded::read(&parkforge_files::read(path).ok()?).ok()?)))
        };
        let (files, groups): (Vec<_>, Vec<_>) = paths.iter().filter_map(|path| read(path.as_ref())).unzip();
        groups.into_iter().for_each(|group| self.add(group));
        files
    }
}

/// The first part of ids, as a user gives it.
#[derive(Clone, Debug)]
pub struct IdPrefix(pub String);

impl std::str::FromStr for IdPrefix {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let prefix = text.trim_end_matches('.');
        // The game makes a file name of an id when it unpacks a park.
        let fits = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
        let valid = !prefix.is_empty() && !prefix.starts_with('.') && prefix.chars().all(fits);
        valid.then(|| Self(prefix.into())).ok_or("an id's prefix takes letters, digits, '.', '_' and '-'")
    }
}
