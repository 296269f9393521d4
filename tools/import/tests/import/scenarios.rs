//! Starting a scenario, and the game's patches.

use parkforge_import::{Imported, Options};
use parkforge_park::*;
use parkforge_stream::FixedText;
use parkforge_sv6::{self as sv6, FileKind, Money32, Save, TilePosition};
use parkforge_testkit::scratch;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{SIDE, build, run};

/// A ride whose entrance at (5, 5) and exit at (5, 7) both open towards lower x, and a tree at (8, 8).
fn scenario() -> Save {
    let mut save = Save::blank(FileKind::SCENARIO, SIDE);
    save.contents.objects.slots_mut(ObjectType::Footpath)[0] =
        ObjectHeader::new(ObjectType::Footpath, "TARMAC").unwrap();
    let first = |x, y| [TilePosition { x, y }, TilePosition::NONE, TilePosition::NONE, TilePosition::NONE];
    save.state.rides[0] = sv6::Ride {
        station_starts: first(6, 6),
        station_heights: [14; 4],
        entrances: first(5, 5),
        exits: first(5, 7),
        ..Default::default()
    };
    let gate = |kind| sv6::Element([4 << 2 | 2, 0, 14, 21, kind, 0, 0, 0]);
    build(&mut save, &[([5, 5], gate(0)), ([5, 7], gate(1)), ([8, 8], sv6::Element([3 << 2, 0, 14, 30, 0, 0, 0, 0]))]);
    save
}

fn patched(mut patch: Value) -> Imported {
    let (save, folder) = (scenario(), scratch());
    let hash = hex::encode(Sha256::digest(save.write().unwrap()));
    patch["scenario_name"] = "Meadow".into();
    patch.as_object_mut().unwrap().entry("sha256").or_insert(hash.as_str().into());
    std::fs::write(folder.path().join(format!("{}.parkpatch", &hash[..7])), patch.to_string()).unwrap();
    run(&save, &Options { patches: Some(folder.path()), ..Options::default() })
}

#[test]
fn a_scenario_is_ready_to_start() {
    let mut save = scenario();
    save.clock = sv6::Clock { months: 9, random: [11, 22], ..Default::default() };
    (save.state.initial_cash, save.state.cash, save.state.loan) = (Money32(5000), Money32(1), Money32(2000));
    save.state.park_flags = ParkFlags::NO_MONEY.0 as u32;
    save.contents.info.as_mut().unwrap().name = FixedText::new(b"RCT1 Dinky Park").unwrap();
    let Imported { park, notes, .. } = run(&save, &Options::default());
    assert_eq!((park.general.date, park.general.random), (Date::default(), [11, 22]));
    assert_eq!((park.business.cash, park.business.historical_profit), (Money(5000), Money(3000)));
    assert!(!park.business.flags.has(ParkFlags::NO_MONEY), "that bit is the editor's own");
    assert_eq!(park.rides[0].build_date, -9);
    assert_eq!(park.business.name.to_str(), "Pokey Park");
    assert!(notes[0].contains("no OpenRCT2 install"));
}

#[test]
fn a_patch_mends_land_and_says_so() {
    let Imported { park, notes, warnings } = patched(json!({
        "land_ownership": {"owned": {"coordinates": [[3, 3]]}},
        "water": [{"height": 160, "coordinates": [[2, 2], [900, 2]]}],
        "surfaces": [{"to_surface": "rct2.terrain_surface.sand", "coordinates": [[2, 2]]}],
        "elements_to_delete": [{"element_index": 1, "coordinates": [[8, 8], [9, 9]]}],
        "weather": [],
    }));
    let land = |x, y| *park.map.surface(TileXy::new(x, y)).unwrap();
    assert!(notes.concat().contains("Meadow"));
    assert_eq!((land(3, 3).ownership(), park.business.size), (Ownership::OWNED, 1));
    assert_eq!([land(3, 2), land(2, 3), land(3, 4), land(4, 3)].map(|land| land.fences()), [1, 2, 4, 8]);
    assert_eq!((land(2, 2).water_z(), land(2, 2).surface_object()), (160, Slot(1)));
    assert_eq!(park.map.tile(TileXy::new(8, 8)).len(), 1);
    assert!(warnings[0].contains("\"weather\" is not known") && warnings[1].contains("(9, 9) has no element 1"));
}

#[test]
fn a_patch_swaps_gates_and_lays_a_queue() {
    let paths = |surface: &str, queue: bool, coordinates: Value| {
        let surface = format!("rct2.footpath_surface.{surface}");
        json!({"surface": surface, "railings": "rct2.footpath_railings.wood", "queue": queue, "coordinates": coordinates})
    };
    let park = patched(json!({
        "rides": [{"id": 0, "operation": "swap_entrance_exit"}],
        "paths": [
            paths("tarmac", false, json!([[2, 7, 14], [2, 8, 14], [1, 7, 14], [1, 8, 14]])),
            paths("queue_blue", true, json!([[4, 7, 14], [3, 7, 14]])),
        ],
    }))
    .park;
    let path = |x, y| *park.map.tile(TileXy::new(x, y))[1].as_path().unwrap();
    assert_eq!(park.rides[0].stations[0].entrance.xy(), TileXy::new(5, 7));
    assert_eq!([path(4, 7), path(3, 7)].map(|queue| (queue.edges(), queue.ride())), [(0b0101, RideId(0)); 2]);
    assert_eq!([path(4, 7), path(3, 7)].map(|queue| queue.queue_banner()), [false, true]);
    assert_eq!((path(2, 7).edges(), path(2, 7).corners()), (0b0111, 0b0001));
}

#[test]
fn a_patch_for_another_file_is_passed_over() {
    let imported = patched(json!({"sha256": "00", "land_ownership": {"owned": {"coordinates": [[3, 3]]}}}));
    assert_eq!((imported.notes.concat().contains("applied OpenRCT2"), imported.park.business.size), (false, 0));
}

#[test]
#[ignore = "needs the reference"]
fn every_patch_of_the_reference_is_understood() {
    let program = std::path::PathBuf::from(std::env::var_os("PARKFORGE_REFERENCE").unwrap());
    let files = parkforge_testkit::files(&program.with_file_name("data/scenario_patches"), &["parkpatch"]);
    assert!(files.len() > 100);
    for file in files {
        let mut patch: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        patch.as_object_mut().unwrap().remove("sha256");
        let imported = patched(patch);
        assert!(
            imported.notes.concat().contains("applied OpenRCT2") && !imported.warnings.concat().contains("not known"),
            "{file:?}"
        );
    }
}
