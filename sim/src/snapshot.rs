//! The whole running state as one record, and the park as a file should have it.

use parkforge_catalog::ParkObjects;
use parkforge_park::{Element, Park};
use parkforge_stream::{Layout, Record, Ref, Result, Stream, dump, field};

use crate::{World, action};

/// All of a [`World`] but its objects and ghosts. A world restored from it runs on exactly as the original does.
#[derive(Clone, Default)]
pub struct Snapshot {
    /// The park's own records.
    pub park: Park,
    actions: action::Queue,
}

impl Snapshot {
    /// The version of the stored form.
    pub const VERSION: u32 = 1;

    /// The stored form, uncompressed.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        parkforge_stream::write(self, Layout::PACKED)
    }

    /// Reads the stored form.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        parkforge_stream::read(bytes, Layout::PACKED)
    }

    /// Each field in which `other` differs, by its path: `park.entities.guests[id=7].hunger: 12 -> 14`.
    pub fn differences(&self, other: &Self) -> Result<Vec<String>> {
        let (ours, theirs) = (dump(self, 0)?, dump(other, 0)?);
        Ok(parkforge_stream::diff(&ours, &theirs).iter().map(ToString::to_string).collect())
    }
}

impl Record for Snapshot {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            let mut version = Self::VERSION;
            s.field("snapshot_version", |s| s.int(Ref::local(&mut version)))?;
            if version != Self::VERSION {
                return Err(s.error(format_args!("this snapshot has version {version}, not {}", Self::VERSION)));
            }
            field!(s, this.park)?;
            field!(s, this.actions)
        })
    }
}

impl World {
    /// A copy of the running state.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { park: self.save(), actions: self.actions.clone() }
    }

    /// The world that a snapshot was taken of, given the same objects.
    pub fn restore(snapshot: Snapshot, objects: ParkObjects) -> Self {
        Self::assemble(snapshot.park, objects, snapshot.actions)
    }

    /// The park, ready to be written for the game.
    pub fn save(&self) -> Park {
        let mut park = self.park.clone();
        park.general.random = self.random.0;
        for (place, tile) in self.park.map.tiles() {
            if tile.iter().any(|element| without_ghost(element) != Some(*element)) {
                park.map.set_tile(place, &tile.iter().filter_map(without_ghost).collect::<Vec<_>>());
            }
        }
        park
    }
}

/// What is real of an element.
#[inline]
pub(crate) fn without_ghost(element: &Element) -> Option<Element> {
    let mut real = *element;
    if let Some(path) = real.as_path_mut().filter(|path| path.addition_ghost()) {
        path.set_addition(None).set_addition_ghost(false);
    }
    (!element.ghost()).then_some(real)
}
