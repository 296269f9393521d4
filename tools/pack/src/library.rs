//! Finding one object among many folders.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use parkforge_dat::Decoded;
use parkforge_files::read;
use parkforge_park::ObjectRef;
use parkforge_parkobj::{Bundle, ObjectHeader};
use parkforge_stream::Result;

use crate::index::{self, Content};
use crate::{GameArt, Owner, Places};

/// The objects and art in some [`Places`]. Folders are searched when the first object is asked for.
#[derive(Debug, Default)]
pub struct Library {
    places: Places,
    art: GameArt,
    index: OnceLock<Index>,
    consulted: Mutex<BTreeSet<PathBuf>>,
}

/// An object's file.
#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    /// A DAT, a bundle or a loose object.json.
    pub path: PathBuf,
    /// Whose folder it is in.
    pub owner: Owner,
    /// Whether it is a DAT.
    pub is_dat: bool,
    /// A DAT's header, or that in a bundle's `originalId`.
    pub header: Option<ObjectHeader>,
}

/// What a search for one name gives.
#[derive(Debug, PartialEq, Eq)]
pub enum Search<'a> {
    /// One object, perhaps in several copies.
    One(&'a Found),
    /// Different objects, and nothing to choose between them by.
    Ambiguous(Vec<&'a Found>),
    /// No object has the name.
    Nothing,
}

#[derive(Debug, Default)]
struct Index {
    files: Vec<Found>,
    by_id: HashMap<Vec<u8>, Vec<usize>>,
    by_dat_name: HashMap<[u8; 8], Vec<usize>>,
    unreadable: Vec<String>,
}

impl Library {
    /// The objects in these places.
    pub fn new(places: Places) -> Self {
        Self { art: GameArt::new(&places), places, ..Self::default() }
    }

    /// No folders and no art.
    pub fn none() -> Self {
        Self::default()
    }

    /// Where it looks.
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// The art of the installed games.
    pub fn art(&self) -> &GameArt {
        &self.art
    }

    /// The object of a name. One with the header's checksum wins, then one in a folder that the user gave, and then,
    /// as in the game, a bundle over the DAT that it stands in for.
    pub fn find(&self, name: &ObjectRef) -> Search<'_> {
        self.search(name, false)
    }

    /// [`Library::find`], for an object that may have been changed: the folder counts before the checksum.
    pub fn find_replacement(&self, name: &ObjectRef) -> Search<'_> {
        self.search(name, true)
    }

    /// A line for each file that looks like an object and could not be read.
    pub fn unreadable(&self) -> &[String] {
        &self.index().unreadable
    }

    /// The files of the objects that searches have found so far, with the pictures of loose ones.
    pub fn consulted(&self) -> Vec<PathBuf> {
        let with_parts = |path: &PathBuf| {
            let is_loose = parkforge_files::has_extension(path, &["json"]);
            let json = is_loose
                .then(|| parkforge_parkobj::ObjectJson::parse(&parkforge_files::read(path).ok()?).ok())
                .flatten();
            let parts = json
                .iter()
                .flat_map(|json| json.files())
                .filter_map(|name| parkforge_files::find_relative(&path.with_file_name(""), name).ok());
            parts.chain([path.clone()]).collect::<Vec<_>>()
        };
        self.consulted.lock().unwrap_or_else(PoisonError::into_inner).iter().flat_map(with_parts).collect()
    }

    fn search(&self, name: &ObjectRef, folder_first: bool) -> Search<'_> {
        let index = self.index();
        let named = match name {
            ObjectRef::Empty => None,
            ObjectRef::Dat { header } => index.by_dat_name.get(&header.name.0),
            ObjectRef::Json { id, .. } => index.by_id.get(&id.0),
        };
        let mut found: Vec<_> = named.into_iter().flatten().map(|&at| &index.files[at]).collect();
        if let Some(wanted) = name.header() {
            found.retain(|file| file.header.is_some_and(|header| header.type_id() == wanted.type_id()));
            if folder_first {
                keep_least(&mut found, |file| file.owner);
            }
            keep_least(&mut found, |file| file.header.is_none_or(|header| header.checksum != wanted.checksum));
        }
        keep_least(&mut found, |file| file.owner);
        let checksum = |file: &Found| file.header.map(|header| header.checksum);
        if found.iter().all(|file| checksum(file) == checksum(found[0])) {
            keep_least(&mut found, |file| file.is_dat);
        }
        self.consulted
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(found.iter().map(|file| file.path.clone()));
        if found.len() > 1 {
            found = distinct(found);
        }
        match found[..] {
            [] => Search::Nothing,
            [only] => Search::One(only),
            _ => Search::Ambiguous(found),
        }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut index = Index::default();
            for (owner, folder) in &self.places.objects {
                for (path, content) in index::scan(folder, self.places.cache.as_deref()) {
                    index.add(*owner, path, content);
                }
            }
            index
        })
    }
}

impl Index {
    fn add(&mut self, owner: Owner, path: PathBuf, content: Content) {
        let (id, header) = match content {
            Content::Foreign => return,
            Content::Damaged { cause } => return self.unreadable.push(format!("{}: {cause}", path.display())),
            Content::Dat { header } => (None, Some(header)),
            Content::Json { id, header } => (Some(id.0), header),
        };
        let at = self.files.len();
        self.files.push(Found { path, owner, is_dat: id.is_none(), header });
        id.into_iter().for_each(|id| self.by_id.entry(id).or_default().push(at));
        header.into_iter().for_each(|header| self.by_dat_name.entry(header.name.0).or_default().push(at));
    }
}

fn keep_least<K: Ord>(found: &mut Vec<&Found>, key: impl Fn(&Found) -> K) {
    let least = found.iter().map(|file| key(file)).min();
    found.retain(|file| Some(key(file)) == least);
}

/// The first copy of each different object. A damaged file counts only if all are.
fn distinct(found: Vec<&Found>) -> Vec<&Found> {
    let mut firsts = Vec::<(_, &Found)>::new();
    for file in &found {
        if let Ok(print) = file.fingerprint()
            && firsts.iter().all(|(other, _)| *other != print)
        {
            firsts.push((print, file));
        }
    }
    if firsts.is_empty() { vec![found[0]] } else { firsts.into_iter().map(|(_, file)| file).collect() }
}

impl Found {
    /// Why it may not be the object that a park means by `name`, although the game would take it.
    pub fn doubt(&self, name: &ObjectRef) -> Option<String> {
        let (has, wanted) = (self.header?.checksum, name.header()?.checksum);
        (has != wanted).then(|| format!("its checksum is {has:08X}, and the park was saved with {wanted:08X}"))
    }

    /// Its object.json and files, unless it is a DAT.
    pub(crate) fn bundle(&self) -> Result<Bundle> {
        parkforge_convert::read_bundle(&self.path)
    }

    fn fingerprint(&self) -> Result<blake3::Hash> {
        if self.is_dat { dat_fingerprint(&read(&self.path)?) } else { Ok(bundle_fingerprint(&self.bundle()?)) }
    }
}

/// Equal for one object, however its chunk was encoded.
pub(crate) fn dat_fingerprint(file: &[u8]) -> Result<blake3::Hash> {
    let Decoded { header, data, .. } = Decoded::read(file)?;
    let mut hasher = blake3::Hasher::new();
    hasher.update(&[header.type_id()]).update(&header.name.0).update(&header.checksum.to_le_bytes()).update(&data);
    Ok(hasher.finalize())
}

/// Equal for one object, however and whenever it was zipped.
pub(crate) fn bundle_fingerprint(bundle: &Bundle) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    hasher.update(&bundle.json.to_bytes());
    let named: BTreeSet<_> = bundle.json.files().collect();
    for name in named {
        hasher.update(blake3::hash(bundle.file(name).unwrap_or_default()).as_bytes());
    }
    hasher.finalize()
}
