//! An account of a park's objects, for people.

use std::fmt;
use std::io::Cursor;

use parkforge_dat::Dat;
use parkforge_park::{ObjectType, PackedObject};
use parkforge_parkobj::{Bundle, ObjectJson};
use parkforge_stream::{Context, Result};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Found, Library, Manifest, Need, Standing};

/// Where a [`Dependency`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It comes with the game.
    Official,
    /// The park carries it.
    Packed,
    /// A folder holds it.
    Found,
    /// Folders hold different objects of its name.
    Ambiguous,
    /// Its file, packed or found, cannot be read.
    Damaged,
    /// Nothing has its name.
    Missing,
}

impl Status {
    /// Every status, from the least trouble to the most.
    pub const ALL: [Self; 6] =
        [Self::Official, Self::Packed, Self::Found, Self::Ambiguous, Self::Damaged, Self::Missing];
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// One object that a park needs.
#[derive(Clone, Debug, Serialize)]
pub struct Dependency {
    /// Its type.
    #[serde(rename = "type")]
    pub object_type: ObjectType,
    /// Its place in the park's list of that type.
    pub slot: usize,
    /// How the park names it: an id, or a DAT's name.
    pub reference: String,
    /// The whole header, as an `originalId`, if the park names it by one.
    pub original_id: Option<String>,
    /// Where it comes from.
    pub status: Status,
    /// Its id; a DAT has none.
    pub id: Option<String>,
    /// Its English name.
    pub name: Option<String>,
    /// Who made it; a DAT does not say.
    pub authors: Vec<String>,
    /// The file that was found, or those that are ambiguous.
    pub paths: Vec<String>,
    /// Why it is damaged, or why it may not be the object meant.
    pub remark: Option<String>,
}

/// Each object that a park needs, in the park's order.
pub fn dependencies(manifest: &Manifest, library: &Library) -> Vec<Dependency> {
    let needs = manifest.needs(library);
    let describe = |need| Dependency::of(need, &manifest.packed);
    // Most parks need no file opened, and then starting threads would be much of the work.
    if needs.iter().any(|need| matches!(need.standing, Standing::Packed(_) | Standing::Found(_))) {
        needs.par_iter().map(describe).collect()
    } else {
        needs.iter().map(describe).collect()
    }
}

impl Dependency {
    fn of(need: &Need, packed: &[PackedObject]) -> Self {
        let mut this = Self {
            object_type: need.object_type,
            slot: need.slot.index(),
            reference: need.name.to_string(),
            original_id: need.name.header().and_then(|header| header.original_id()),
            status: Status::Official,
            id: None,
            name: None,
            authors: Vec::new(),
            paths: Vec::new(),
            remark: None,
        };
        if let Err(error) = this.describe(need, packed) {
            (this.status, this.remark) = (Status::Damaged, Some(error.to_string()));
        }
        this
    }

    fn describe(&mut self, need: &Need, packed: &[PackedObject]) -> Result<()> {
        match &need.standing {
            Standing::Official(official) => {
                self.id = Some(official.id.to_owned());
                self.name = Some(official.name.to_owned()).filter(|name| !name.is_empty());
                self.authors = official.authors().map(str::to_owned).collect();
            }
            Standing::Packed(index) => {
                self.status = Status::Packed;
                let object = &packed[*index];
                self.describe_bytes(object.data(), matches!(object, PackedObject::Dat { .. }))?;
            }
            Standing::Found(found) => {
                (self.status, self.remark) = (Status::Found, found.doubt(need.name));
                self.describe_file(found)?;
            }
            Standing::Newer(Some(found)) => self.describe_file(found)?,
            Standing::Newer(None) => self.remark = Some("taken to come with the newer game that saved the park".into()),
            Standing::Ambiguous(found) => {
                self.status = Status::Ambiguous;
                self.paths = found.iter().map(|found| found.path.display().to_string()).collect();
            }
            Standing::Missing => self.status = Status::Missing,
        }
        Ok(())
    }

    fn describe_file(&mut self, found: &Found) -> Result<()> {
        self.paths.push(found.path.display().to_string());
        if found.is_dat {
            return self.describe_bytes(&parkforge_files::read(&found.path)?, true).in_file(&found.path);
        }
        self.describe_json(found.bundle()?.json);
        Ok(())
    }

    fn describe_bytes(&mut self, bytes: &[u8], is_dat: bool) -> Result<()> {
        if is_dat {
            self.name = Dat::read(bytes)?.body.name().text();
        } else {
            self.describe_json(Bundle::read_json(Cursor::new(bytes))?);
        }
        Ok(())
    }

    fn describe_json(&mut self, json: ObjectJson) {
        self.name = json.text("name").map(str::to_owned);
        (self.id, self.authors) = (Some(json.id), json.authors);
    }
}
