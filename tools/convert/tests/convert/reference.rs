use std::collections::HashSet;
use std::fs;
use std::path::Path;

use parkforge_convert::{ImageForm, Report, to_dat};
use parkforge_testkit::{Reference, corpus_files, scratch};
use serde_json::Value;

use crate::{convert, index_map, reloaded};

/// The PNG and offsets that the game exports for each image.
fn exported(game: &Reference, name: &str, bytes: &[u8]) -> Vec<Option<(Vec<u8>, Value, Value)>> {
    let folder = scratch();
    fs::write(folder.path().join(name), bytes).unwrap();
    let run = game.run(folder.path(), ["sprite", "exportobject", name, "out"]).ok();
    let entries = run.stdout.lines().filter(|line| line.starts_with(['{', '"']));
    let image = |line: &str| {
        let entry: Value = serde_json::from_str(line.trim_end_matches(',')).unwrap();
        let png = fs::read(folder.path().join(entry["path"].as_str()?)).unwrap();
        Some((png, entry["x"].clone(), entry["y"].clone()))
    };
    entries.map(image).collect()
}

fn compare(game: &Reference, path: &Path, forms: &[ImageForm], back: bool) {
    let file = fs::read(path).unwrap();
    let original = exported(game, "a.dat", &file);
    assert!(!original.is_empty(), "{path:?}");
    for &form in forms {
        for (part, (_, bundle)) in convert(&file, form).0.bundles.iter().enumerate() {
            let wanted: Vec<_> = index_map(&file, part).into_iter().map(|index| original[index].clone()).collect();
            assert!(exported(game, "a.parkobj", &bundle.write().unwrap()) == wanted, "{path:?} as {form:?}");
            if back && form == ImageForm::Png && bundle.json.original_id.is_some() {
                let again = to_dat(&reloaded(bundle), &mut Report::default()).unwrap();
                assert!(exported(game, "a.dat", &again) == wanted, "{path:?} as a DAT again");
            }
        }
    }
}

/// Each export starts the game, so this takes the smallest DAT of each type. `PARKFORGE_THOROUGH` adds all the rest.
#[test]
#[ignore = "needs the reference"]
fn the_reference_exports_the_same_images_from_a_dat_and_its_bundles() {
    let (game, mut paths, mut types) = (Reference::fresh(), corpus_files("dat", &["dat"]), HashSet::new());
    paths.sort_by_key(|path| fs::metadata(path).unwrap().len());
    for path in paths {
        if types.insert(parkforge_dat::read_header(&fs::read(&path).unwrap()).unwrap().type_id()) {
            compare(&game, &path, &[ImageForm::Table, ImageForm::Png], true);
        } else if std::env::var_os("PARKFORGE_THOROUGH").is_some() {
            compare(&game, &path, &[ImageForm::Table], false);
        }
    }
    assert_eq!(types.len(), 10);
}
