//! Generated art in the place of RCT2's, in which no two images are alike.

use std::collections::BTreeMap;
use std::path::Path;

use parkforge_catalog::ParkObjects;
use parkforge_g1::{Bitmap, ImageTable, Packing, Sprite};
use parkforge_park::ObjectType as Kind;
use parkforge_parkobj::ImageSource;

use crate::desk::{CHERRY, Desk};

/// A patch of noise in all three remap ranges and a plain one, with a place of its own.
fn patch(seed: usize) -> Sprite<'static> {
    let mut state = seed as u64;
    let mut below = |limit: u64| {
        state = (state ^ state >> 29).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (state >> 32) % limit
    };
    let pixels: Vec<u8> = (0..36).map(|at| [243, 202, 46, 130][at % 4] + below(12) as u8).collect();
    Sprite::encode(&Bitmap::from_indices(6, 6, &pixels), Packing::Rle)
        .unwrap()
        .at(below(26) as i16 - 16, below(28) as i16 - 24)
}

/// Gives an RCT2 folder such a patch for each image of a park's official objects of some kinds.
pub fn install(rct2: &Path, desk: &Desk, objects: &ParkObjects, kinds: &[Kind]) {
    ["Data", "ObjData"].into_iter().for_each(|folder| std::fs::create_dir_all(rct2.join(folder)).unwrap());
    let (mut in_g1, mut counts) = (vec![false; 29_294], BTreeMap::new());
    for object in
        Kind::ALL.into_iter().flat_map(|kind| (0..objects.len(kind)).filter_map(move |slot| objects.get(kind, slot)))
    {
        let kind = object.json.object_type();
        for entry in object.json.image_entries(false) {
            match entry.source() {
                ImageSource::G1(range) if kinds.contains(&kind) => in_g1[range].fill(true),
                ImageSource::ObjData(file, range) if !file.is_empty() => {
                    let (count, has_art) = counts.entry(file.to_owned()).or_insert((0, false));
                    (*count, *has_art) = (range.end.max(*count), *has_art || kinds.contains(&kind));
                }
                _ => {}
            }
        }
    }
    let table = |has_art: &[bool], seed: usize| {
        let mut table = ImageTable::default();
        let sprite = |(index, &has_art)| if has_art { patch(seed + index) } else { Sprite::default() };
        has_art.iter().enumerate().map(sprite).for_each(|sprite| table.push(&sprite).unwrap());
        table
    };
    std::fs::write(rct2.join("Data/g1.dat"), table(&in_g1, 0).to_bytes().unwrap()).unwrap();
    let body = parkforge_dat::Dat::read(&desk.read(CHERRY)).unwrap().body;
    for (number, (file, (count, has_art))) in counts.into_iter().enumerate() {
        let dat = parkforge_dat::Dat::new(
            &format!("ART{number}"),
            body.clone(),
            table(&vec![has_art; count], (number + 1) << 20),
        );
        std::fs::write(rct2.join("ObjData").join(file), dat.unwrap().write().unwrap()).unwrap();
    }
}
