use parkforge_dat::*;
use parkforge_g1::{Bitmap, ImageTable, Packing, Sprite};
use parkforge_stream::{dump, load};
use parkforge_testkit::proptest::collection::vec;
use parkforge_testkit::proptest::prelude::*;
use parkforge_testkit::{corpus_files, property};

fn dat_types() -> impl Iterator<Item = ObjectType> {
    ObjectType::ALL.into_iter().filter(|found| found.exists_as_dat())
}

/// An object of this type that has every optional part.
fn example(object_type: ObjectType) -> Dat {
    let (mut body, mut images) = (Body::empty(object_type).unwrap(), ImageTable::default());
    body.name_mut().0 = vec![Translation::new(Language::GERMAN, "Tür"), Translation::new(Language::JAPANESE, "木")];
    match &mut body {
        Body::Ride(ride) => {
            ride.presets = Presets { per_train: true, colours: vec![[1, 2, 3]; Presets::TRAINS] };
            ride.loading[0].values = vec![-1; 255];
            ride.loading[1] = Loading { long_form: true, values: vec![3] };
        }
        Body::SmallScenery(small) => (small.flags, small.frame_offsets) = (SmallFlags::FRAME_OFFSETS, vec![0xFF, 1]),
        Body::LargeScenery(large) => {
            (large.flags, large.font, large.tiles) = (LargeFlags::FONT, Some(Box::default()), vec![Tile::default()]);
        }
        Body::SceneryGroup(group) => group.entries.push(ObjectHeader::new(ObjectType::Wall, "W").unwrap()),
        _ => {}
    }
    if object_type != ObjectType::ScenarioMeta {
        images.push(&Sprite::encode(&Bitmap::from_indices(2, 1, &[0, 99]), Packing::Rle).unwrap()).unwrap();
    }
    Dat::new("EXAMPLE", body, images).unwrap()
}

fn through_a_dump(dat: &Dat) -> Dat {
    load(dump(dat, 0).unwrap(), 0).unwrap()
}

#[test]
fn every_type_round_trips_through_bytes_and_dumps() {
    for dat in dat_types().map(example) {
        assert_eq!(Dat::read(&dat.write().unwrap()).unwrap(), dat);
        assert_eq!(through_a_dump(&dat), dat);
    }
}

#[test]
fn the_name_starts_where_rct2_has_it() {
    let starts = dat_types().map(|object_type| {
        let data = example(object_type).to_decoded().unwrap().data;
        data.windows(4).position(|window| window == b"\x03T\xFCr").unwrap()
    });
    assert_eq!(starts.collect::<Vec<_>>(), [0x1C2, 0x1C, 0x1A, 0xE, 0xC, 0xE, 0xE, 0x10E, 8, 0x10, 8]);
}

#[test]
fn salt_reaches_any_checksum() {
    property(200, (any::<u32>(), vec(any::<u8>(), 0..100)), |(wanted, data)| {
        let header = ObjectHeader { checksum: wanted, ..ObjectHeader::new(ObjectType::Wall, "W").unwrap() };
        let mut decoded = Decoded { header, data, ..Decoded::default() };
        decoded.mend();
        assert_eq!(checksum(&header, &decoded.data), wanted);
    });
}

#[test]
fn cut_and_garbled_data_fails_or_writes_back_the_same() {
    let examples: Vec<_> = dat_types().map(|found| example(found).to_decoded().unwrap()).collect();
    property(1000, (0..examples.len(), vec(any::<(u16, u8)>(), 0..6), any::<Option<u16>>()), |(which, edits, cut)| {
        let mut decoded = examples[which].clone();
        let len = decoded.data.len();
        edits.iter().for_each(|&(at, byte)| decoded.data[usize::from(at) % len] = byte);
        decoded.data.truncate(cut.map_or(len, |cut| usize::from(cut) % len));
        if let Ok(dat) = Dat::read(&decoded.write().unwrap()) {
            assert_eq!(dat.to_decoded().unwrap(), decoded);
        }
    });
}

#[test]
fn errors_give_the_place() {
    let mut decoded = example(ObjectType::Ride).to_decoded().unwrap();
    decoded.data.truncate(0x84);
    let error = decoded.parse().unwrap_err().to_string();
    assert!(error.starts_with("decoded data: ride.cars[1].spacing at byte 131: cut short"), "{error}");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_objects_write_back_to_the_same_decoded_bytes() {
    let paths = corpus_files("dat", &["dat"]);
    assert_eq!(paths.len(), 359);
    let mut wrong_checksums = Vec::new();
    for path in paths {
        let file = std::fs::read(&path).unwrap();
        let (decoded, dat) = (Decoded::read(&file).unwrap(), Dat::read(&file).unwrap());
        assert!(Decoded::read(&dat.write().unwrap()).unwrap() == decoded, "{path:?}");
        assert!(through_a_dump(&dat) == dat, "{path:?}");
        dat.images.into_table().validate().unwrap_or_else(|error| panic!("{path:?}: {error}"));
        wrong_checksums.extend((!decoded.checksum_holds()).then_some(path));
    }
    assert!(wrong_checksums.is_empty(), "{wrong_checksums:?}");
}
