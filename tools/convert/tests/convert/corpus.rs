use std::collections::HashSet;
use std::fs;

use parkforge_convert::{ImageForm, Report, load, load_bytes, to_dat, to_pictures};
use parkforge_dat::{Dat, Decoded};
use parkforge_parkobj::{Bundle, NoArt, ObjectType};
use parkforge_testkit::corpus_files;

use crate::{convert, index_map, looks, reloaded};

#[test]
#[ignore = "needs the corpus"]
fn corpus_dats_and_their_bundles_load_alike() {
    let (mut ids, mut paths) = (HashSet::new(), 0);
    for path in corpus_files("dat", &["dat"]) {
        let file = fs::read(&path).unwrap();
        let (dat, original) = (Dat::read(&file).unwrap(), load(&path, &NoArt).unwrap());
        let expected = looks(&dat.images.into_table());
        let is_path = original.object_type() == ObjectType::Footpath;
        paths += usize::from(is_path);
        for form in [ImageForm::Table, ImageForm::Png] {
            let (converted, _) = convert(&file, form);
            assert_eq!((converted.bundles.len(), converted.keep_dat), if is_path { (3, true) } else { (1, false) });
            for (part, (_, bundle)) in converted.bundles.iter().enumerate() {
                let object = reloaded(bundle);
                assert_eq!(object.json.remarks(), [], "{path:?}");
                assert_eq!(object.remarks, [], "{path:?}");
                assert_eq!(object.json.strings, original.json.strings, "{path:?}");
                assert_eq!(object.json.dat_header(), (!is_path).then_some(dat.header), "{path:?}");
                assert!(is_path || object.json.properties == original.json.properties, "{path:?}");
                let wanted = index_map(&file, part).into_iter().map(|index| expected[index].clone());
                let is_water = object.object_type() == ObjectType::Water;
                assert!(is_water || looks(&object.images.table).into_iter().eq(wanted), "{path:?}");
                assert!(form == ImageForm::Png || ids.insert(object.json.id), "{path:?}");
            }
        }
    }
    assert_eq!((paths, ids.len()), (28, 359 + 2 * 28));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_dats_come_back_as_the_same_objects() {
    for path in corpus_files("dat", &["dat"]) {
        let original = load(&path, &NoArt).unwrap();
        let file = to_dat(&original, &mut Report::default()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert!(Decoded::read(&file).unwrap().checksum_holds(), "{path:?}");
        let again = load_bytes(&file, &NoArt).unwrap();
        assert_eq!(again.json.original_id, original.json.original_id, "{path:?}");
        assert_eq!(again.json.properties, original.json.properties, "{path:?}");
        assert_eq!(again.json.text("name"), original.json.text("name"), "{path:?}");
        assert!(looks(&again.images.table) == looks(&original.images.table), "{path:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_bundles_look_the_same_as_pictures() {
    for path in corpus_files("objects", &["parkobj"]) {
        let bundle = Bundle::read(&fs::read(&path).unwrap()).unwrap();
        let (before, after) = (reloaded(&bundle), reloaded(&to_pictures(bundle).unwrap()));
        assert!(looks(&before.images.table) == looks(&after.images.table), "{path:?}");
    }
}
