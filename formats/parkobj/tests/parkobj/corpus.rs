use std::collections::HashSet;
use std::fs;
use std::io::{Cursor, Read};

use parkforge_parkobj::{Bundle, NoArt, Object, ObjectJson, parse_json};
use parkforge_testkit::corpus_files;

#[test]
#[ignore = "needs the corpus"]
fn corpus_official_objects_write_back_and_resolve() {
    let (mut types, mut remarks) = (HashSet::new(), Vec::new());
    for path in corpus_files("official-objects", &["json"]) {
        let value = parse_json(&fs::read(&path).unwrap()).unwrap();
        let json = ObjectJson::from_value(&value).unwrap();
        assert_eq!(json.to_value().to_string(), value.to_string(), "{path:?}");
        types.insert(json.object_type());
        remarks.extend(json.remarks().iter().map(|remark| format!("{}: {remark}", json.id)));
        let bundle = Bundle::gather_images(json, |name| Ok(fs::read(path.with_file_name(name))?)).unwrap();
        let object = Object::resolve(bundle, &NoArt).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let listed: usize = object.json.image_entries(false).iter().map(|entry| entry.count().unwrap()).sum();
        assert_eq!(object.images.len(), listed);
    }
    // The one slip among them is the colour "ylack".
    assert!(matches!(remarks.as_slice(), [only] if only.contains("ylack")), "{remarks:?}");
    assert!(types.len() >= 19, "{types:?}");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_bundles_write_back() {
    let json_of = |bytes: &[u8]| {
        let mut text = Vec::new();
        zip::ZipArchive::new(Cursor::new(bytes))
            .unwrap()
            .by_name("object.json")
            .unwrap()
            .read_to_end(&mut text)
            .unwrap();
        parse_json(&text).unwrap()
    };
    for path in corpus_files("objects", &["parkobj"]) {
        let bytes = fs::read(&path).unwrap();
        let object = Object::read(&bytes, &NoArt).unwrap();
        let drawn = object.images.table.iter().any(|sprite| sprite.element.has_pixels());
        assert_eq!(drawn, object.json.image_files().next().is_some(), "{path:?}");
        let written = object.clone().into_bundle().unwrap().write().unwrap();
        assert_eq!(json_of(&written), json_of(&bytes), "{path:?}");
        assert!(Object::read(&written, &NoArt).unwrap() == object, "{path:?}");
    }
}
