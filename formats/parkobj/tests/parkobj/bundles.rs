use std::io::{Cursor, Write};
use std::sync::Arc;

use parkforge_g1::{Bitmap, Flags, ImageTable, Packing, Sprite};
use parkforge_parkobj::{Art, Bundle, NoArt, Object, ObjectJson, RemarkKind, Wall};
use parkforge_testkit::property;
use parkforge_testkit::proptest::prelude::*;
use serde_json::{Value, json};

fn bitmap(index: u8) -> Bitmap {
    Bitmap { width: 2, height: 1, pixels: vec![None, Some(index)] }
}

fn table() -> ImageTable {
    let mut table = ImageTable::default();
    (20..23).for_each(|index| table.push(&Sprite::encode(&bitmap(index), Packing::Rle).unwrap().at(1, 2)).unwrap());
    table
}

fn wall(images: Value) -> Vec<u8> {
    json!({"id": "me.wall", "objectType": "scenery_wall", "images": images}).to_string().into_bytes()
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn members() -> [Vec<u8>; 3] {
    let images = json!([
        "", "$LGX:t.dat[1..3]", {"path": "art\\a.png", "x": -4}, "$G1[1..2]", {"gx": "$LGX:t.dat", "y": 9}, "a.png"
    ]);
    [wall(images), table().to_bytes().unwrap(), bitmap(99).to_png().unwrap()]
}

fn bundle([json, table, png]: &[Vec<u8>; 3]) -> Vec<u8> {
    zip(&[("object.json", json), ("t.dat", table), ("art/a.png", png)])
}

fn pixels(object: &Object) -> Vec<Option<u8>> {
    let last = |index| *object.images.get(index)?.decode().unwrap().pixels.last()?;
    (0..object.images.len()).map(last).collect()
}

#[test]
fn every_source_of_images_resolves() {
    let object = Object::read(&bundle(&members()), &NoArt).unwrap();
    let expected = [None, Some(21), Some(22), None, Some(99), None, None, Some(20), Some(21), Some(22), None];
    assert_eq!(pixels(&object), expected);
    let absent: Vec<_> = (0..12).filter(|&index| object.images.is_absent(index)).collect();
    assert_eq!(absent, [5, 6]);
    let offsets = [1, 4, 7].map(|index| object.images.table.elements[index]).map(|element| (element.x, element.y));
    assert_eq!(offsets, [(1, 2), (-4, 0), (1, 9)]);
    assert_eq!(object.remarks.iter().map(|remark| &remark.place).collect::<Vec<_>>(), ["images[1]", "images[5]"]);
}

#[test]
fn a_games_zoom_sprites_follow_the_listed_images() {
    struct Installed(Arc<ImageTable>);
    impl Art for Installed {
        fn g1(&self) -> Option<Arc<ImageTable>> {
            Some(self.0.clone())
        }
        fn csg(&self) -> Option<Arc<ImageTable>> {
            None
        }
        fn obj_data(&self, file: &str) -> Option<Arc<ImageTable>> {
            self.g1().filter(|_| file == "A.DAT")
        }
    }
    let mut g1 = table();
    (g1.elements[2].flags, g1.elements[2].zoom) = (Flags::RLE | Flags::HAS_ZOOM, 2);
    let json = wall(json!(["$G1[2] // tab", "$RCT2:OBJDATA/A.DAT[1]", "$CSG[7]"]));
    let object = Object::read(&zip(&[("object.json", &json)]), &Installed(g1.into())).unwrap();
    assert_eq!(pixels(&object), [Some(22), Some(21), None, Some(20)]);
    assert_eq!(object.images.table.elements[0].zoom_index(0), Some(3));
}

#[test]
fn new_sprites_are_written_as_a_table() {
    let write = || Object::new(ObjectJson::new("me.wall", Wall::default()), table()).into_bundle()?.write();
    assert_eq!(Object::read(&write().unwrap(), &NoArt).unwrap().images.table, table());
    let mut zip = zip::ZipArchive::new(Cursor::new(write().unwrap())).unwrap();
    assert_eq!(zip.by_name("images.dat").unwrap().last_modified(), Some(zip::DateTime::DEFAULT));
}

#[test]
fn a_zipped_folder_with_other_spellings_is_mended() {
    let clean @ [json, table, png] = &members();
    let untidy = zip(&[("Wall/", b""), ("Wall/Object.JSON", json), ("Wall/T.DAT", table), ("Wall\\art\\a.png", png)]);
    let untidy = Bundle::read(&untidy).unwrap();
    assert_eq!(untidy.mended.iter().map(|remark| remark.kind).collect::<Vec<_>>(), [RemarkKind::Layout; 2]);
    assert_eq!(untidy.write().unwrap(), Bundle::read(&bundle(clean)).unwrap().write().unwrap());
}

#[test]
fn what_lies_beside_a_zipped_folder_is_kept() {
    let bundle = Bundle::read(&zip(&[
        ("a", b"outer"),
        ("w/a", b"inner"),
        ("w/object.json", &wall(json!([]))),
        ("LICENSE", b"free"),
        ("__MACOSX/w/._a", b""),
    ]))
    .unwrap();
    assert_eq!(bundle.files.keys().collect::<Vec<_>>(), ["LICENSE", "a"]);
    assert_eq!(bundle.files["a"], b"inner");
}

#[test]
fn bad_bundles_are_refused_with_the_cause() {
    let error = |bytes: &[u8]| Object::read(bytes, &NoArt).unwrap_err().to_string();
    let json = wall(json!([{"path": "a.png"}]));
    assert_eq!(error(&zip(&[("object.json", &json)])), "images[0]: a.png: the bundle has no such file");
    assert!(error(&zip(&[("object.json", &json), ("A.png", b""), ("a.PNG", b"")])).contains("letter case"));
    assert!(error(&zip(&[("a/object.json", &json), ("b/object.json", &json)])).contains("2 objects"));
    assert!(error(&zip(&[("readme.txt", b"")])).contains("no object.json"));
    assert!(error(&zip(&[("object.json", &wall(json!("$G1[0..2000000000]")))])).contains("over the limit"));
    assert!(error(&bundle(&members())[..200]).contains("not a whole zip"));
}

#[test]
fn a_bomb_is_refused_whether_it_states_its_size_or_not() {
    for (size, cause) in [(u32::MAX - 1, "over the limit"), (10, "zeros")] {
        let mut bytes = zip(&[("object.json", &wall(json!([]))), ("zeros", &[0; 100_000])]);
        let entry = bytes.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
        bytes[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        let error = Bundle::read(&bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn garbled_members_and_zips_never_panic() {
    let clean = members();
    property(500, (0..4_usize, any::<prop::sample::Index>(), any::<Option<u8>>()), |(part, at, byte)| {
        let garble = |bytes: &mut Vec<u8>| {
            let at = at.index(bytes.len());
            match byte {
                Some(byte) => bytes[at] = byte,
                None => bytes.truncate(at),
            }
        };
        let mut members = clean.clone();
        members.get_mut(part).map(garble);
        let mut bytes = bundle(&members);
        (part == members.len()).then(|| garble(&mut bytes));
        if let Ok(object) = Object::read(&bytes, &NoArt) {
            object.images.table.iter().for_each(|sprite| drop(sprite.decode()));
        }
    });
}
