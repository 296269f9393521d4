//! The corpus's legacy files, beside what the game makes of them.

use std::path::{Path, PathBuf};

use parkforge_import::{Imported, Options, import};
use parkforge_park::Typed;
use parkforge_testkit::{corpus, corpus_files};
use serde_json::json;

fn legacy_files() -> Vec<PathBuf> {
    corpus_files("parks", &["sv6", "sc6", "sea"])
}

fn imported(path: &Path) -> Imported {
    import(&std::fs::read(path).unwrap(), path, &Options::default()).unwrap()
}

fn beside(folder: &str, path: &Path, extension: &str) -> Vec<u8> {
    std::fs::read(corpus(folder).join(format!("{}.{extension}", path.file_name().unwrap().display()))).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_counts_equal_the_facts() {
    for path in legacy_files() {
        let Imported { mut park, warnings, .. } = imported(&path);
        parkforge_migrate::as_loaded(&mut park);
        assert_eq!(warnings, [""; 0], "{path:?}");
        let facts: serde_json::Value = serde_json::from_slice(&beside("facts", &path, "json")).unwrap();
        let count =
            |wanted: fn(Typed) -> bool| park.map.elements().filter(|(_, element)| wanted(element.view())).count();
        let all = &park.entities;
        let ours = json!({
            "map_size": [park.map.size().x, park.map.size().y],
            "ticks": park.general.ticks,
            "cash": park.business.cash.0,
            "park_rating": park.business.rating,
            "guests_in_park": park.business.guests_in_park,
            "elements": {
                "surface": count(|element| matches!(element, Typed::Surface(_))),
                "path": count(|element| matches!(element, Typed::Path(_))),
                "track": count(|element| matches!(element, Typed::Track(_))),
                "small_scenery": count(|element| matches!(element, Typed::SmallScenery(_))),
                "entrance": count(|element| matches!(element, Typed::Entrance(_))),
                "wall": count(|element| matches!(element, Typed::Wall(_))),
                "large_scenery": count(|element| matches!(element, Typed::LargeScenery(_))),
                "banner": count(|element| matches!(element, Typed::Banner(_))),
            },
            "entities": {
                "vehicle": all.vehicles.len(), "guest": all.guests.len(), "staff": all.staff.len(), "litter": all.litter.len(),
            },
        });
        for (key, value) in ours.as_object().unwrap() {
            assert_eq!(value, &facts[key], "{key} of {path:?}");
        }
        let rides = park.rides.iter().map(|ride| json!([ride.id.0, ride.mode.0, ride.status.0]));
        let expected =
            facts["rides"].as_array().unwrap().iter().map(|ride| json!([ride["id"], ride["mode"], ride["status"]]));
        assert_eq!(rides.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{path:?}");
    }
}
