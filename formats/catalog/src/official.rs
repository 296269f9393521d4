//! The official objects.

use std::collections::HashMap;
use std::sync::LazyLock;

use parkforge_parkobj::{Art, Bundle, Object, ObjectHeader, ObjectJson, ObjectType};
use parkforge_stream::Result;

use crate::Release;

/// One object a line, in order of id, after a line of headings.
const TABLE: &str = include_str!("../data/objects.tsv");
/// For each of those, a line with the rest of its object.json. Apart, so that a look-up by name never touches it.
const DETAILS: &str = include_str!("../data/details.jsonl");

static ALL: LazyLock<Vec<Official>> = LazyLock::new(|| {
    let rows = TABLE.lines().skip(1).enumerate();
    rows.map(|(row, line)| Official::parse(row, line).expect("the catalogue is well formed")).collect()
});

/// An object that comes with the game.
#[derive(Debug)]
pub struct Official {
    /// Its id today.
    pub id: &'static str,
    /// Its type.
    pub object_type: ObjectType,
    /// Its English name.
    pub name: &'static str,
    /// The first release that ships it. None has been withdrawn.
    pub since: Release,
    original_id: &'static str,
    /// The first release in which it has its `originalId`.
    original_id_since: Release,
    former_ids: &'static str,
    authors: &'static str,
    row: usize,
}

/// How a park names an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// By the header in its `originalId`.
    Header(ObjectHeader),
    /// By its id, as it has no `originalId`.
    Id(&'static str),
}

/// Every official object, in order of id.
pub fn all() -> &'static [Official] {
    &ALL
}

/// The object that has this id today.
pub fn by_id(id: &str) -> Option<&'static Official> {
    ALL.binary_search_by_key(&id, |official| official.id).ok().map(|index| &ALL[index])
}

/// The object that had this id in builds before release 0.4.0, and has another today.
pub fn by_former_id(id: &str) -> Option<&'static Official> {
    static INDEX: LazyLock<HashMap<&str, &Official>> =
        LazyLock::new(|| ALL.iter().flat_map(|official| official.former_ids().map(move |id| (id, official))).collect());
    INDEX.get(id).copied()
}

/// The object that the game takes for this header. Only the eight bytes of the name count.
pub fn by_dat_name(header: &ObjectHeader) -> Option<&'static Official> {
    static INDEX: LazyLock<HashMap<&[u8], &Official>> = LazyLock::new(|| {
        ALL.iter().filter_map(|official| Some((official.original_id.as_bytes().get(9..17)?, official))).collect()
    });
    INDEX.get(&header.name.0[..]).copied()
}

impl Official {
    fn parse(row: usize, line: &'static str) -> Option<Self> {
        let mut cells = line.split('\t');
        let mut next = || cells.next();
        Some(Self {
            id: next()?,
            object_type: ObjectType::from_name(next()?)?,
            since: Release(next()?.parse().ok()?),
            original_id: next()?,
            original_id_since: Release(next()?.parse().ok()?),
            former_ids: next()?,
            name: next()?,
            authors: next()?,
            row,
        })
    }

    /// The header of the DAT that it stands in for.
    pub fn header(&self) -> Option<ObjectHeader> {
        ObjectHeader::from_original_id(self.original_id)
    }

    /// The ids that it had in builds before release 0.4.0, which parks of formats up to 7 use.
    pub fn former_ids(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.former_ids.split_terminator('|')
    }

    /// Who made it.
    pub fn authors(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.authors.split_terminator('|')
    }

    /// How a release names it in the parks that it saves; `None` if the release does not ship it.
    ///
    /// A release finds an object by its id too, but by a header only if this is one.
    pub fn naming(&self, release: Release) -> Option<Naming> {
        let header = self.header().filter(|_| release >= self.original_id_since);
        (release >= self.since).then(|| header.map_or(Naming::Id(self.id), Naming::Header))
    }

    /// Its object.json, with English strings only. It is decoded on each call.
    ///
    /// Images that are files of the object's own are listed as from a DAT with no name, so they come out absent.
    pub fn json(&self) -> ObjectJson {
        static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| DETAILS.lines().collect());
        let mut json = ObjectJson::parse(LINES[self.row].as_bytes()).expect("the catalogue is well formed");
        json.id = self.id.to_owned();
        json.authors = self.authors().map(str::to_owned).collect();
        json.original_id = (!self.original_id.is_empty()).then(|| self.original_id.to_owned());
        if !self.name.is_empty() {
            json.set_text("name", "en-GB", self.name);
        }
        json
    }

    /// The object, with what images `art` has and the others absent. It fails only if `art` is damaged.
    pub fn object(&self, art: &dyn Art) -> Result<Object> {
        Object::resolve(Bundle { json: self.json(), ..Bundle::default() }, art)
    }
}
