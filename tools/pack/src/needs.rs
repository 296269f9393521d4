//! Which object each slot of a park means.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Cursor;
use std::path::Path;

use parkforge_catalog::Official;
use parkforge_files::Kind;
use parkforge_park::{Container, LATEST_VERSION, ObjectLists, ObjectRef, ObjectType, PackedObject, Park, Slot};
use parkforge_parkobj::{Bundle, ObjectHeader};
use parkforge_stream::{Result, bail};
use parkforge_sv6::Contents;
use rayon::prelude::*;

use crate::{Found, Library, Owner, Search};

/// The objects that a park names and those that it carries.
#[derive(Clone, Debug)]
pub struct Manifest<'a> {
    /// The .park format; `None` for an RCT2 save.
    pub version: Option<u32>,
    /// What it names.
    pub lists: Cow<'a, ObjectLists>,
    /// What it carries.
    pub packed: Cow<'a, [PackedObject]>,
}

/// One slot of a park, and where its object stands.
#[derive(Debug)]
pub struct Need<'a> {
    /// The list that it is in.
    pub object_type: ObjectType,
    /// Its place there.
    pub slot: Slot,
    /// How the park names it.
    pub name: &'a ObjectRef,
    /// What the name leads to.
    pub standing: Standing<'a>,
}

/// What a name leads to. Where several of these hold, it is the first, as in a game that has no custom objects.
#[derive(Debug)]
pub enum Standing<'a> {
    /// An object of the catalogue. For one of RCT2's paths, the surface that the game puts in its place.
    Official(&'static Official),
    /// The object at this index of [`Manifest::packed`].
    Packed(usize),
    /// A file in the library.
    Found(&'a Found),
    /// An official object that is newer than the catalogue: the installed game has it, or a park from a newer game
    /// names it as official objects are named.
    Newer(Option<&'a Found>),
    /// Several different files in the library.
    Ambiguous(Vec<&'a Found>),
    /// Nothing.
    Missing,
}

impl Standing<'_> {
    /// Whether there is no one object to take.
    pub fn is_lacking(&self) -> bool {
        matches!(self, Self::Ambiguous(_) | Self::Missing)
    }
}

impl<'a> Manifest<'a> {
    /// Reads that much of a .park of any version, or of an RCT2 save or scenario.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self> {
        if !is_legacy(path, bytes)? {
            return Self::of_container(&Container::read(bytes)?);
        }
        let contents = Contents::read(bytes, path)?;
        let mut lists = ObjectLists::default();
        for (object_type, slot, &header) in contents.objects.iter() {
            lists.set(object_type, Slot(slot as u16), ObjectRef::Dat { header });
        }
        Ok(Self {
            version: None,
            lists: Cow::Owned(lists),
            packed: parkforge_import::packed_objects(&contents)?.into(),
        })
    }

    /// That of a .park whose chunks are not parsed.
    pub fn of_container(container: &Container) -> Result<Self> {
        let (lists, packed) = (Cow::Owned(container.objects()?), container.packed()?.into());
        Ok(Self { version: Some(container.version), lists, packed })
    }

    /// That of a park.
    pub fn of(park: &'a Park) -> Self {
        Self { version: Some(park.version), lists: Cow::Borrowed(&park.objects), packed: Cow::Borrowed(&park.packed) }
    }

    /// Each filled slot, in the park's order. The library is searched only for what is neither official nor packed.
    pub fn needs<'b>(&'b self, library: &'b Library) -> Vec<Need<'b>> {
        let packed = PackedNames::new(&self.packed);
        let need = |(object_type, slot, name)| {
            let known = self.official(name).map(Standing::Official).or_else(|| packed.find(name).map(Standing::Packed));
            let standing = known.unwrap_or_else(|| match library.find(name) {
                Search::One(found) if found.owner == Owner::Game => Standing::Newer(Some(found)),
                Search::One(found) => Standing::Found(found),
                Search::Ambiguous(found) => Standing::Ambiguous(found),
                Search::Nothing if self.may_be_newer(name) => Standing::Newer(None),
                Search::Nothing => Standing::Missing,
            });
            // The game opens a park without its scenario's text, and takes none from a DAT.
            let optional = object_type == ObjectType::ScenarioMeta && !matches!(standing, Standing::Official(_));
            (!optional || name.id().is_some() && !standing.is_lacking()).then_some(Need {
                object_type,
                slot,
                name,
                standing,
            })
        };
        self.lists.iter().filter_map(need).collect()
    }

    fn official(&self, name: &ObjectRef) -> Option<&'static Official> {
        parkforge_migrate::objects::official(name, self.version.unwrap_or(0))
    }

    fn may_be_newer(&self, name: &ObjectRef) -> bool {
        const OWNERS: [&str; 9] =
            ["openrct2", "official", "rct1", "rct1aa", "rct1ll", "rct2", "rct2ww", "rct2tt", "rct2dlc"];
        let by_id = name.id().and_then(|id| id.split_once('.')).is_some_and(|(owner, _)| OWNERS.contains(&owner));
        let by_header = name.header().is_some_and(|header| header.name.0.starts_with(b"#"));
        self.version > Some(LATEST_VERSION) && (by_id || by_header)
    }
}

/// Whether a file is an RCT2 save and not a .park. Fails if it is neither.
pub(crate) fn is_legacy(path: &Path, bytes: &[u8]) -> Result<bool> {
    match Kind::of(path, bytes)? {
        Kind::Park => Ok(false),
        Kind::Sv6 => Ok(true),
        other => bail!("this is {other}, and a park is needed"),
    }
}

/// The header by which a park can name a packed object.
pub(crate) fn packed_header(object: &PackedObject) -> Option<ObjectHeader> {
    match object {
        PackedObject::Dat { header, .. } => Some(*header),
        PackedObject::Bundle { data, .. } => Bundle::read_json(Cursor::new(data)).ok()?.dat_header(),
    }
}

/// Packed objects by the names that they answer to.
struct PackedNames<'a> {
    by_id: HashMap<&'a [u8], usize>,
    by_dat_name: HashMap<[u8; 8], usize>,
}

impl<'a> PackedNames<'a> {
    fn new(packed: &'a [PackedObject]) -> Self {
        let mut names = Self { by_id: HashMap::new(), by_dat_name: HashMap::new() };
        let headers: Vec<_> = packed.par_iter().map(packed_header).collect();
        let is_dat = |index: usize| matches!(packed[index], PackedObject::Dat { .. });
        for (index, (object, header)) in packed.iter().zip(headers).enumerate() {
            if let PackedObject::Bundle { id, .. } = object {
                names.by_id.entry(&id.0).or_insert(index);
            }
            // The game installs the first of a name, but lets a bundle take the place of a DAT.
            let first = header.map(|header| names.by_dat_name.entry(header.name.0).or_insert(index));
            first.filter(|first| is_dat(**first) && !is_dat(index)).into_iter().for_each(|first| *first = index);
        }
        names
    }

    fn find(&self, name: &ObjectRef) -> Option<usize> {
        match name {
            ObjectRef::Empty => None,
            ObjectRef::Dat { header } => self.by_dat_name.get(&header.name.0).copied(),
            ObjectRef::Json { id, .. } => self.by_id.get(id.0.as_slice()).copied(),
        }
    }
}
