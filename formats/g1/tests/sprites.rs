//! Sprites in each packing, and RCT1's pair of files.

use parkforge_g1::{Bitmap, Flags, ImageTable, Packing, Sprite};
use parkforge_testkit::property;
use parkforge_testkit::proptest::collection::vec;

#[test]
fn any_picture_survives_each_packing() {
    // Stretches of one index, so that runs of every length come up.
    property(200, (1..300_usize, vec((0..4_u8, 1..200_usize), 3..30)), |(width, stretches)| {
        let mut indices: Vec<u8> = stretches.iter().flat_map(|&(index, length)| vec![60 * index; length]).collect();
        indices.resize(indices.len().next_multiple_of(width), 0);
        let bitmap = Bitmap::from_indices(width, indices.len() / width, &indices);
        for packing in [Packing::Rle, Packing::TightRle, Packing::Raw] {
            let mut table = ImageTable::default();
            table.push(&Sprite::encode(&bitmap, packing).unwrap().at(-7, 9)).unwrap();
            let (bytes, mut streamed) = (table.to_bytes().unwrap(), Vec::new());
            table.write_to(&mut streamed).unwrap();
            assert_eq!(bytes, streamed);
            assert_eq!(ImageTable::read(&bytes).unwrap().get(0).unwrap().decode().unwrap().indices(), indices);
        }
    });
}

#[test]
fn zoom_links_of_rct1_become_distances() {
    let element = |flags: u8, zoom: u8| [0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, flags, 0, zoom, 0];
    let index = [element(1, 0), element(1, 0), element(1, 0), element(1 | Flags::HAS_ZOOM.0 as u8, 1)].concat();
    let table = ImageTable::from_csg(&index, vec![50]).unwrap();
    assert_eq!((table.elements[3].zoom, table.elements[3].zoom_index(3)), (2, Some(1)));
}
