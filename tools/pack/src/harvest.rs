//! Taking objects out of parks.

use std::collections::HashSet;
use std::path::Path;

use parkforge_files::safe_name;
use parkforge_park::{Container, PackedObject};
use parkforge_parkobj::Bundle;
use parkforge_stream::Result;
use parkforge_sv6::Contents;
use rayon::prelude::*;

use crate::library::{bundle_fingerprint, dat_fingerprint};
use crate::needs::is_legacy;

/// An object as a park carried it.
#[derive(Debug)]
pub struct Unpacked {
    /// The object.
    pub object: PackedObject,
    /// Why it cannot be read, if so. It is given out all the same.
    pub damage: Option<String>,
    fingerprint: blake3::Hash,
}

impl Unpacked {
    /// The objects packed in a .park of any version, or in an RCT2 save or scenario.
    pub fn all_in(path: &Path, bytes: &[u8]) -> Result<Vec<Self>> {
        let packed = match is_legacy(path, bytes)? {
            true => parkforge_import::packed_objects(&Contents::read(bytes, path)?)?,
            false => Container::read(bytes)?.packed()?,
        };
        Ok(packed.into_par_iter().map(Self::new).collect())
    }

    fn new(object: PackedObject) -> Self {
        let fingerprint = match &object {
            PackedObject::Dat { data, .. } => dat_fingerprint(data),
            PackedObject::Bundle { data, .. } => Bundle::read(data).map(|bundle| bundle_fingerprint(&bundle)),
        };
        let damage = fingerprint.as_ref().err().map(|error| format!("{}: {error}", object.name()));
        Self { fingerprint: fingerprint.unwrap_or_else(|_| blake3::hash(object.data())), damage, object }
    }
}

/// Gives each distinct object of any number of parks a file name of its own.
#[derive(Debug, Default)]
pub struct Harvest {
    seen: HashSet<blake3::Hash>,
    /// In lower case, as most disks do not tell cases apart.
    names: HashSet<String>,
}

impl Harvest {
    /// The name for an object's file, without folders; `None` if the same object was named before.
    ///
    /// It is the DAT's name or the bundle's id. A later, different object of that name gets a hash after it.
    pub fn name(&mut self, unpacked: &Unpacked) -> Option<String> {
        if !self.seen.insert(unpacked.fingerprint) {
            return None;
        }
        let stem = safe_name(&unpacked.object.name().to_string());
        let extension = if matches!(unpacked.object, PackedObject::Dat { .. }) { "DAT" } else { "parkobj" };
        let hash = unpacked.fingerprint.to_hex();
        let suffixes = [String::new(), format!("-{}", &hash[..8]), format!("-{}", &hash[..32])];
        let mut names = suffixes.into_iter().map(|suffix| format!("{stem}{suffix}.{extension}"));
        names.find(|name| self.names.insert(name.to_lowercase()))
    }
}
