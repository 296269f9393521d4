use parkforge_convert::{ImageForm, Report, compile_pictures, to_folder, to_pictures};
use parkforge_g1::{Bitmap, Flags, ImageTable, Mode, Packing, Sprite, rgba_png};
use parkforge_parkobj::{Bundle, ImageEntry, Object, ObjectJson, PngImage, Wall};
use serde_json::json;

use crate::{looks, reloaded};

fn solid(width: usize, height: usize, packing: Packing) -> Sprite<'static> {
    Sprite::encode(&Bitmap::from_indices(width, height, &vec![99; width * height]), packing).unwrap().at(-3, 4)
}

fn with_png(width: usize, colour: [u8; 4]) -> Bundle {
    let mut bundle = Bundle { json: ObjectJson::new("a.b", Wall::default()), ..Bundle::default() };
    bundle.json.images.push(ImageEntry::Png(PngImage { path: "a.png".into(), ..PngImage::default() }));
    bundle.files.insert("a.png".into(), rgba_png(width, 1, &vec![colour; width]).unwrap());
    bundle
}

#[test]
fn only_what_a_png_holds_exactly_becomes_one() {
    let mut opaque = solid(2, 2, Packing::Raw);
    opaque.element.flags = Flags::default();
    let mut table = ImageTable::default();
    for sprite in
        [solid(2, 2, Packing::Rle), solid(1, 300, Packing::Rle), opaque, Sprite::default(), solid(2, 2, Packing::Raw)]
    {
        table.push(&sprite).unwrap();
    }
    let bundle = Object::new(ObjectJson::new("a.b", Wall::default()), table.clone()).into_bundle().unwrap();
    let bundle = to_pictures(bundle).unwrap();
    let expected = json!([
        {"path": "images/0000.png", "x": -3, "y": 4},
        "$LGX:images/other.lgx[0..1]",
        "",
        {"path": "images/0004.png", "x": -3, "y": 4, "format": "raw"},
    ]);
    assert_eq!(bundle.json.to_value()["images"], expected);
    assert_eq!(bundle.files.len(), 3);
    assert_eq!(looks(&reloaded(&bundle).images.table), looks(&table));
}

#[test]
fn edited_pictures_that_the_game_would_lose_are_compiled() {
    for (width, colour, warnings) in [(1, [1, 200, 77, 255], 1), (300, [0, 0, 0, 255], 0)] {
        let (bundle, mut report) = (with_png(width, colour), Report::default());
        let drawn =
            |bundle: &Bundle| reloaded(bundle).images.get(0).unwrap().decode().unwrap().pixels.iter().flatten().count();
        assert_eq!(drawn(&bundle), 0);
        let compiled = compile_pictures(bundle, ImageForm::Png, Mode::Closest, &mut report).unwrap();
        assert!(drawn(&compiled) == width && !compiled.files.contains_key("a.png"));
        assert_eq!(report.warnings.len(), warnings);
    }
}

#[test]
fn members_cannot_leave_the_folder() {
    for name in ["../a", "/a", "a/../../b", "C:/a", "a//b", "..", "."] {
        let mut bundle = Bundle::default();
        bundle.files.insert(name.into(), Vec::new());
        assert!(to_folder(bundle).is_err(), "{name}");
    }
}
