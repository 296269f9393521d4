//! Any park or save, ready to run or draw.

use std::io::Cursor;
use std::path::Path;

use parkforge_catalog::{Official, ParkObjects};
use parkforge_park::{Container, ObjectHeader, ObjectRef, ObjectType, PackedObject, Park};
use parkforge_parkobj::{Art, Bundle, NoArt, Object, ObjectJson, Properties};
use parkforge_stream::{Context, Error, Result, ensure};
use rayon::prelude::*;

use crate::needs::is_legacy;
use crate::{Found, Library, Manifest, Need, Search, Standing};

/// How much of each object to load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Enough to run the park. Official objects come from the catalogue, whatever is installed.
    Properties,
    /// Enough to draw it too.
    Images,
}

/// A park as the game has it after loading.
#[derive(Clone, Debug, Default)]
pub struct Opened {
    /// At the newest version.
    pub park: Park,
    /// Its objects.
    pub objects: ParkObjects,
    /// The slots left without one.
    pub missing: Vec<Missing>,
    /// What was done to it that the user may want to know of.
    pub notes: Vec<String>,
    /// What was assumed or left out, `missing` aside.
    pub warnings: Vec<String>,
}

/// A slot whose object could not be loaded.
#[derive(Clone, Debug)]
pub struct Missing {
    /// How the park names it.
    pub name: ObjectRef,
    /// What is wrong with the object, unless it is just not there.
    pub cause: Option<Error>,
}

/// Opens a .park of any known version, or an RCT2 save or scenario, with its objects. Errors name the file.
///
/// A missing object is no error: see [`Opened::missing`].
pub fn open(path: &Path, library: &Library, detail: Detail) -> Result<Opened> {
    open_bytes(path, &parkforge_files::read(path)?, library, detail)
}

/// [`open`] for a file that has been read.
pub fn open_bytes(path: &Path, bytes: &[u8], library: &Library, detail: Detail) -> Result<Opened> {
    let mut opened = read_stored(path, bytes, library)?;
    parkforge_migrate::as_loaded(&mut opened.park);
    (opened.objects, opened.missing) = load_objects(&opened.park, library, detail);
    opened.warnings.extend(library.art().take_problems());
    Ok(opened)
}

/// A .park in its own format, or an RCT2 save in the newest, without objects.
pub fn read_stored(path: &Path, bytes: &[u8], library: &Library) -> Result<Opened> {
    let stored = || Ok(Opened { park: Park::read(bytes)?, ..Opened::default() });
    is_legacy(path, bytes).and_then(|legacy| if legacy { import(path, bytes, library) } else { stored() }).in_file(path)
}

/// A .park as it is, or an RCT2 save in the newest released format; then its notes and its warnings.
pub fn read_container(path: &Path, bytes: &[u8], library: &Library) -> Result<(Container, Vec<String>, Vec<String>)> {
    if !is_legacy(path, bytes)? {
        return Ok((Container::read(bytes)?, Vec::new(), Vec::new()));
    }
    let Opened { mut park, notes, warnings, .. } = import(path, bytes, library)?;
    parkforge_migrate::migrate(&mut park, parkforge_migrate::Target::released());
    Ok((park.to_container()?, notes, warnings))
}

fn import(path: &Path, bytes: &[u8], library: &Library) -> Result<Opened> {
    let patches = library.places().scenario_patches();
    let options = parkforge_import::Options { lookup: Some(library), patches: patches.as_deref() };
    let parkforge_import::Imported { park, notes, warnings } = parkforge_import::import(bytes, path, &options)?;
    Ok(Opened { park, notes, warnings, ..Opened::default() })
}

/// The objects of a park at the newest version, and the slots left without one.
pub fn load_objects(park: &Park, library: &Library, detail: Detail) -> (ParkObjects, Vec<Missing>) {
    let manifest = Manifest::of(park);
    let needs = manifest.needs(library);
    let loader = Loader { packed: &park.packed, library, detail };
    let loaded: Vec<_> = needs.par_iter().map(|need| loader.load(need)).collect();
    let (mut objects, mut missing) = (ParkObjects::default(), Vec::new());
    ObjectType::ALL.into_iter().for_each(|kind| objects.reserve(kind, park.objects.slots(kind).len()));
    for (&Need { object_type, slot, name, .. }, loaded) in needs.iter().zip(loaded) {
        match loaded {
            Ok(Some(object)) => objects.set(object_type, slot.index(), object),
            failed => missing.push(Missing { name: name.clone(), cause: failed.err() }),
        }
    }
    (objects, missing)
}

struct Loader<'a> {
    packed: &'a [PackedObject],
    library: &'a Library,
    detail: Detail,
}

impl Loader<'_> {
    fn load(&self, need: &Need) -> Result<Option<Object>> {
        let mut object = match &need.standing {
            Standing::Official(official) => self.official(official)?,
            Standing::Packed(index) => match &self.packed[*index] {
                PackedObject::Bundle { data, .. } => self.bundle(data)?,
                dat => parkforge_convert::load_bytes(dat.data(), &NoArt)?,
            },
            Standing::Found(found) | Standing::Newer(Some(found)) => self.file(found)?,
            Standing::Ambiguous(found) => {
                let paths: Vec<_> = found.iter().map(|found| found.path.display().to_string()).collect();
                return Err(Error::new(format_args!("it could be {}", paths.join(" or "))));
            }
            Standing::Newer(None) | Standing::Missing => return Ok(None),
        };
        let found = object.object_type();
        ensure!(found == need.object_type, "the object of this name is a {found}");
        // A park's objects stay in memory while it runs, and their images are decoded already.
        object.files.clear();
        Ok(Some(object))
    }

    /// The catalogue has no art but what RCT2 has, so the object's own files come first.
    fn official(&self, official: &Official) -> Result<Object> {
        if self.detail == Detail::Properties {
            return Ok(Object { json: official.json(), ..Object::default() });
        }
        let file = match self.library.find(&ObjectRef::json(official.id)) {
            Search::One(found) => self.file(found).ok(),
            _ => None,
        };
        file.map_or_else(|| official.object(self.art()), Ok)
    }

    fn file(&self, found: &Found) -> Result<Object> {
        let read = || {
            let bytes = parkforge_files::read(&found.path)?;
            if found.is_dat {
                parkforge_convert::load_bytes(&bytes, &NoArt)
            } else if parkforge_files::has_extension(&found.path, &["json"]) {
                self.loose(&found.path, ObjectJson::parse(&bytes)?)
            } else {
                self.bundle(&bytes)
            }
        };
        read().in_file(&found.path)
    }

    fn loose(&self, path: &Path, json: ObjectJson) -> Result<Object> {
        if self.detail == Detail::Properties {
            return Ok(Object { json, ..Object::default() });
        }
        let read =
            |name: &str| parkforge_files::read(&parkforge_files::find_inside(path.parent().unwrap_or(path), name)?);
        Object::resolve(Bundle::gather_images(json, read)?, self.art())
    }

    fn bundle(&self, bytes: &[u8]) -> Result<Object> {
        match self.detail {
            Detail::Properties => Ok(Object { json: Bundle::read_json(Cursor::new(bytes))?, ..Object::default() }),
            Detail::Images => Object::read(bytes, self.art()),
        }
    }

    fn art(&self) -> &dyn Art {
        self.library.art()
    }
}

impl parkforge_import::Lookup for Library {
    fn properties(&self, header: &ObjectHeader) -> Option<Properties> {
        let Search::One(found) = self.find(&ObjectRef::Dat { header: *header }) else { return None };
        let loader = Loader { packed: &[], library: self, detail: Detail::Properties };
        Some(loader.file(found).ok()?.json.properties)
    }
}
