//! What we make of each corpus park, beside what the game makes of it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use parkforge_inspect::{Changes, Document, compare};
use parkforge_migrate::{Target, migrate};
use parkforge_park::{LATEST_VERSION, Park};
use parkforge_testkit::{Reference, corpus, corpus_files, scratch};
use rayon::prelude::*;

/// What differs from the game's own conversion of a park, as docs/migrating.md explains.
#[rustfmt::skip]
const LEFT_TO_THE_GAME: &[&str] = &[
    "authoring", "chunks[]", "packed[]", "preview", "cheats[]", "entities.guests[].sprite_", "entities.staff[].sprite_",
    "entities.staff[].patrol_area[].", "research.next.flags", "research.uninvented[].flags", "rides[].vehicle_colours.",
    "scenario.allow_early_completion",
];
/// What else differs for an RCT2 save, as docs/importing.md explains.
#[rustfmt::skip]
const OF_AN_IMPORT: &[&str] = &[
    "business.company_value", "general.random[]", "scenario.details[].text", "scenario.name[].text",
];
/// What does not come back when a park goes up and down again, as docs/migrating.md explains.
const ONE_WAY: &[&str] =
    &["track.invisible", "banners[]", "entities.vehicles[].brake_speed", "objects[].slots[].version"];

fn read(path: &Path) -> Park {
    let bytes = std::fs::read(path).unwrap();
    match Document::read(path, &bytes).unwrap() {
        Document::Park(park) => *park,
        _ => parkforge_import::import(&bytes, path, &Default::default()).unwrap().park,
    }
}

fn migrated(mut park: Park, version: u32) -> (Park, Vec<String>) {
    let account = migrate(&mut park, Target::format(version).unwrap());
    (Park::read(&park.to_bytes().unwrap()).unwrap(), account.losses.iter().map(ToString::to_string).collect())
}

fn changes(left: Park, right: Park) -> Changes {
    compare(Document::Park(left.into()), Document::Park(right.into())).unwrap()
}

/// Fails with one example of each kind of change that no list explains.
fn assert_explained(paths: Vec<PathBuf>, explained: &[&[&str]], changes: impl Fn(&Path) -> Vec<Changes> + Sync) {
    let of_one = |path: &PathBuf| {
        let name = path.file_name().unwrap().display();
        let rows = changes(path).into_iter().flat_map(|Changes { fields, tiles }| {
            let fields = fields.into_iter().map(|change| (change.kind.clone(), change.to_string()));
            fields.chain(tiles.into_iter().map(|tiles| (tiles.change, format!("{:?}", tiles.places[0]))))
        });
        let open = rows.filter(|(kind, _)| !explained.concat().iter().any(|start| kind.starts_with(start)));
        open.map(|(kind, example)| (kind, format!("{name}: {example:.150}"))).collect::<BTreeMap<_, _>>()
    };
    let mut kinds = BTreeMap::<String, (usize, String)>::new();
    for (kind, example) in paths.par_iter().flat_map(of_one).collect::<Vec<_>>() {
        kinds.entry(kind).or_insert((0, example)).0 += 1;
    }
    let lines: Vec<_> = kinds.iter().map(|(kind, (count, first))| format!("{count} x {kind}: {first}")).collect();
    assert!(lines.is_empty(), "\n{}", lines.join("\n"));
}

/// What the game would load for each slot.
fn resolve(park: &mut Park) {
    for list in &mut park.objects.0 {
        for name in &mut list.slots {
            let official = parkforge_migrate::objects::official(name, LATEST_VERSION).map(|official| official.id);
            *name = official.or(name.id()).map_or(name.clone(), parkforge_park::ObjectRef::json);
        }
        while list.slots.pop_if(|name| name.is_empty()).is_some() {}
    }
    park.objects.0.retain(|list| !list.slots.is_empty());
    park.map.clear_outside();
}

fn beside_the_game(path: &Path) -> Vec<Changes> {
    let (mut ours, losses) = migrated(read(path), LATEST_VERSION);
    assert_eq!(losses, [""; 0], "{path:?}");
    let mut games = read(&corpus("converted").join(format!("{}.park", path.file_name().unwrap().display())));
    resolve(&mut ours);
    resolve(&mut games);
    vec![changes(ours, games)]
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_go_up_as_in_the_game() {
    assert_explained(corpus_files("parks", &["park"]), &[LEFT_TO_THE_GAME], beside_the_game);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_saves_import_as_in_the_game() {
    assert_explained(corpus_files("parks", &["sv6", "sc6", "sea"]), &[LEFT_TO_THE_GAME, OF_AN_IMPORT], beside_the_game);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_come_back_down() {
    assert_explained(corpus_files("parks", &["park"]), &[ONE_WAY], |path| {
        let original = read(path);
        let (back, losses) = migrated(migrated(original.clone(), LATEST_VERSION).0, original.version);
        assert_eq!(losses, [""; 0], "{path:?}");
        vec![changes(original, back)]
    });
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_files_load_from_their_dumps() {
    let files = [
        corpus_files("parks", &["park", "sv6", "sc6", "sea"]),
        corpus_files("converted", &["park"]),
        corpus_files("dat", &["dat"]),
        corpus_files("objects", &["parkobj"]),
        corpus_files("sprites/expected", &["dat"]),
    ];
    files.concat().par_iter().for_each(|path| {
        let document = Document::read(path, &std::fs::read(path).unwrap()).unwrap();
        let mut json = Vec::new();
        document.dump(&mut json).unwrap();
        let loaded = Document::load(&json).unwrap();
        assert!(loaded.to_bytes(path).unwrap() == document.to_bytes(path).unwrap(), "{path:?}");
    });
}

#[test]
#[ignore = "needs the reference"]
fn reference_reads_every_released_format_as_its_source() {
    let (reference, folder) = (Reference::fresh(), scratch());
    let by_the_game = |park: &Park| {
        std::fs::write(folder.path().join("in.park"), park.to_bytes().unwrap()).unwrap();
        reference.run(folder.path(), ["convert", "in.park", "out.park"]).ok();
        let mut park = read(&folder.path().join("out.park"));
        resolve(&mut park);
        park
    };
    assert_explained(
        vec![corpus("parks/bpb.sv6")],
        &[&["authoring", "preview", "entities.vehicles[].brake_speed"]],
        |path| {
            let source = read(path);
            let expected = by_the_game(&source);
            let one = |format| {
                let (ours, losses) = migrated(source.clone(), format);
                assert_eq!(losses, [""; 0], "format {format}");
                changes(by_the_game(&ours), expected.clone())
            };
            Target::released_formats().map(one).collect()
        },
    );
}
