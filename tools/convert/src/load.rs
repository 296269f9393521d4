//! Any object, in whatever form it is stored.

use std::path::Path;

use parkforge_dat::Decoded;
use parkforge_files::{Kind, find_inside};
use parkforge_parkobj::{Art, Bundle, JSON_NAME, Object, ObjectJson};
use parkforge_stream::{Context, Result, bail};

use crate::{Naming, Report, from_dat};

/// Loads a DAT, a .parkobj, a loose JSON, or a folder with an object.json. Errors name the file.
pub fn load(path: &Path, art: &dyn Art) -> Result<Object> {
    let load = || {
        if path.is_dir() {
            return Object::resolve(read_bundle(path)?, art);
        }
        let bytes = parkforge_files::read(path)?;
        match Kind::of(path, &bytes)? {
            Kind::Dat => load_dat(&bytes),
            kind => Object::resolve(bundle_of(path, kind, &bytes)?, art),
        }
    };
    load().in_file(path)
}

/// Loads the bytes of a DAT or a .parkobj, such as those packed in a park.
pub fn load_bytes(bytes: &[u8], art: &dyn Art) -> Result<Object> {
    if bytes.starts_with(b"PK\x03\x04") { Object::read(bytes, art) } else { load_dat(bytes) }
}

fn load_dat(bytes: &[u8]) -> Result<Object> {
    from_dat(&Decoded::read(bytes)?, &Naming::default(), &mut Report::default())
}

/// Reads a .parkobj; or a loose JSON, or a folder's object.json, with the files that it names. Errors name the file.
pub fn read_bundle(path: &Path) -> Result<Bundle> {
    let file = if path.is_dir() { find_inside(path, JSON_NAME).in_file(path)? } else { path.to_owned() };
    let bytes = parkforge_files::read(&file)?;
    bundle_of(&file, Kind::of(&file, &bytes)?, &bytes).in_file(&file)
}

/// [`read_bundle`] for a file that has been read.
pub fn bundle_of(path: &Path, kind: Kind, bytes: &[u8]) -> Result<Bundle> {
    let folder = path.parent().unwrap_or(path);
    match kind {
        Kind::Parkobj => Bundle::read(bytes),
        Kind::Json => {
            Bundle::gather(ObjectJson::parse(bytes)?, |name| parkforge_files::read(&find_inside(folder, name)?))
        }
        other => bail!("this is {other}, not a .parkobj or an object's JSON"),
    }
}
