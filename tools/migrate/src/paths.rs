//! RCT2's paths, each of which OpenRCT2 replaces by a surface, a queue and railings.

use std::collections::HashMap;

use parkforge_park::{ObjectLists, ObjectRef, ObjectType, Park, Slot};

use crate::Account;

/// A DAT's name, then its surface, queue and railings as `game/name`.
#[rustfmt::skip]
const PARTS: [(&str, [&str; 3]); 24] = [
    ("PATHASH", ["rct2/ash", "rct2/queue_yellow", "rct2/bamboo_black"]),
    ("PATHCRZY", ["rct2/crazy_paving", "rct2/queue_yellow", "rct2/concrete"]),
    ("PATHDIRT", ["rct2/dirt", "rct2/queue_yellow", "rct2/bamboo_brown"]),
    ("PATHSPCE", ["rct2/tarmac_red", "rct2/queue_red", "rct2/space"]),
    ("ROAD", ["rct2/road", "rct2/queue_blue", "rct2/wood"]),
    ("TARMACB", ["rct2/tarmac_brown", "rct2/queue_yellow", "rct2/concrete"]),
    ("TARMACG", ["rct2/tarmac_green", "rct2/queue_green", "rct2/concrete_green"]),
    ("TARMAC", ["rct2/tarmac", "rct2/queue_blue", "rct2/wood"]),
    ("1920PATH", ["rct2tt/pavement", "rct2tt/queue_pavement", "rct2tt/pavement"]),
    ("FUTRPATH", ["rct2tt/circuitboard", "rct2tt/queue_circuitboard", "rct2tt/circuitboard"]),
    ("FUTRPAT2", ["rct2tt/circuitboard", "rct2tt/queue_circuitboard", "rct2tt/circuitboard_invisible"]),
    ("JURRPATH", ["rct2tt/rocky", "rct2/queue_yellow", "rct2tt/rocky"]),
    ("MEDIPATH", ["rct2tt/medieval", "rct2/queue_yellow", "rct2tt/medieval"]),
    ("MYTHPATH", ["rct2tt/mosaic", "rct2/queue_yellow", "rct2tt/balustrade"]),
    ("RANBPATH", ["rct2tt/rainbow", "rct2tt/queue_rainbow", "rct2tt/rainbow"]),
    ("PATHINVS", INVISIBLE), ("PATHCLR", INVISIBLE), ("PAT25MKY", INVISIBLE), ("JAINVSFP", INVISIBLE),
    ("#RCT1PTS", ["rct1aa/tiles_grey", "rct1/queue_blue", "rct2/wood"]),
    ("#RCT1PTG", ["rct1ll/tiles_green", "rct1aa/queue_green", "rct2/wood"]),
    ("#RCT1PTR", ["rct1ll/tiles_red", "rct1aa/queue_red", "rct2/wood"]),
    ("#RCT1PTB", ["rct1/tiles_brown", "rct1aa/queue_yellow", "rct2/wood"]),
    ("rct1.path.tarmac", ["rct1/tarmac", "rct1/queue_blue", "rct2/wood"]),
];
const INVISIBLE: [&str; 3] = ["openrct2/invisible", "openrct2/queue_invisible", "openrct2/invisible"];
const TYPES: [ObjectType; 3] = [ObjectType::FootpathSurface, ObjectType::FootpathSurface, ObjectType::FootpathRailings];

/// The ids of a path's surface, queue and railings.
pub struct Parts(pub [String; 3]);

impl Parts {
    /// The parts that the game puts in the place of a path, if it knows that path.
    pub fn of(path: &ObjectRef) -> Option<Self> {
        let name = match path {
            ObjectRef::Dat { header } => header.name(),
            named => named.id().map(|id| id.strip_prefix("rct2.").map_or(id.into(), str::to_uppercase))?,
        };
        let parts = PARTS.iter().find(|row| row.0 == name)?.1;
        Some(Self(std::array::from_fn(|part| parts[part].replace('/', &format!(".{}.", TYPES[part])))))
    }

    /// Their slots, after adding those that are not listed.
    pub fn slots(&self, lists: &mut ObjectLists) -> [Slot; 3] {
        std::array::from_fn(|part| lists.find_or_add(TYPES[part], &self.0[part]))
    }
}

pub(crate) fn split_named(park: &mut Park, account: &mut Account) {
    split(park, account, |path| path.id().is_some());
}

pub(crate) fn split_dats(park: &mut Park, account: &mut Account) {
    split(park, account, |path| path.header().is_some());
}

fn split(park: &mut Park, account: &mut Account, wanted: fn(&ObjectRef) -> bool) {
    let mut split = HashMap::new();
    for (slot, path) in (0..).map(Slot).zip(park.objects.slots(ObjectType::Footpath).to_vec()) {
        if let Some(parts) = Parts::of(&path).filter(|_| wanted(&path)) {
            split.insert(slot, parts.slots(&mut park.objects));
            park.objects.set(ObjectType::Footpath, slot, ObjectRef::Empty);
            account.note(format_args!("the path {path} becomes a surface, a queue and railings"));
        }
    }
    if split.is_empty() {
        return;
    }
    park.map.for_each_mut(|_, element| {
        if let Some(path) = element.as_path_mut().filter(|path| path.legacy())
            && let Some(&[surface, queue, railings]) = split.get(&path.surface_object())
        {
            path.set_surface_object(if path.queue() { queue } else { surface });
            path.set_railings_object(railings).set_legacy(false);
        }
    });
}
