//! Damaged files, with their checksums and compression made valid again so that the damage gets deep.
//!
//! `PARKFORGE_FUZZ=N` multiplies the cases by N.

use parkforge_testkit::property;
use parkforge_testkit::proptest::collection::vec;
use parkforge_testkit::proptest::prelude::any;
use serde_json::{Value, json};

use crate::desk::{CHERRY, Desk, GARDEN};

/// Where to damage, and how.
type Blows = Vec<(usize, u8)>;

fn fuzz(cases: u32, most: usize, case: impl Fn(Blows)) {
    let times: u32 = std::env::var("PARKFORGE_FUZZ").map_or(1, |times| times.parse().unwrap());
    property(cases * times, vec((any::<usize>(), any::<u8>()), 1..most), case);
}

/// Writes the file of a dump with some numbers of one part twisted, halving the blows until its fields can hold them.
fn load_twisted(desk: &Desk, dump: &Value, part: &str, blows: &[(usize, u8)], name: &str) {
    let mut twisted = dump.clone();
    twist(twisted.pointer_mut(part).expect(part), blows);
    desk.write("a.json", twisted.to_string());
    let run = desk.run(&format!("load a.json -o {name} --force"));
    if run.code != Some(0) {
        assert!(run.code == Some(1) && !blows.is_empty(), "{}", run.stderr);
        load_twisted(desk, dump, part, &blows[..blows.len() / 2], name);
    }
}

/// Each command may refuse its input, but only with a proper error.
#[track_caller]
fn survives(desk: &Desk, lines: &[&str]) {
    for line in lines {
        let run = desk.run(line);
        assert!(
            matches!(run.code, Some(0 | 1)) && !run.stderr.contains("panicked") && !run.stderr.contains(": tick "),
            "{line}: {}",
            run.stderr
        );
    }
}

fn garble(mut bytes: Vec<u8>, span: usize, blows: &Blows) -> Vec<u8> {
    let span = span.min(bytes.len());
    blows.iter().for_each(|&(at, byte)| bytes[at % span] = byte);
    bytes
}

fn numbers<'a>(json: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match json {
        Value::Array(items) => items.iter_mut().take(600).for_each(|item| numbers(item, found)),
        // A tile that is moved is only refused.
        Value::Object(fields) => {
            let is_tile = fields.contains_key("elements");
            fields.values_mut().filter(|field| !is_tile || field.is_array()).for_each(|field| numbers(field, found))
        }
        Value::Number(_) => found.push(json),
        _ => {}
    }
}

/// Gives some numbers other values, mostly ones that their fields can hold.
fn twist(json: &mut Value, blows: &[(usize, u8)]) {
    let mut found = Vec::new();
    numbers(json, &mut found);
    for &(at, how) in blows {
        let at = at % found.len();
        let old = found[at].as_i64().unwrap_or(0);
        let widest = [3, 15, 127, 32_767, i32::MAX.into()].into_iter().find(|&most| old <= most).unwrap_or(old);
        *found[at] =
            json!([0, 1, old ^ 1, old / 2, widest, i64::from(how) % widest.max(1), old ^ 2][usize::from(how) % 7]);
    }
}

#[test]
fn hacked_parks_run_draw_and_migrate() {
    let desk = Desk::new();
    let dump = desk.run(&format!("dump {GARDEN}")).json();
    fuzz(6, 200, |blows| {
        for part in ["rides", "entities", "map", "general", "business"] {
            load_twisted(&desk, &dump, &format!("/content/{part}"), &blows, "a.park");
            survives(
                &desk,
                &[
                    "sim a.park --ticks 600 --test-rides",
                    "render a.park --zoom 1 -o a.png --force",
                    "check a.park",
                    "migrate a.park --to 6 --dry-run",
                    "pack a.park --prune --dry-run",
                ],
            );
        }
    });
}

#[test]
fn garbled_park_payloads_are_read_or_refused() {
    let desk = Desk::new();
    let sound = parkforge_park::Container::read(&desk.read(GARDEN)).unwrap();
    let plain =
        parkforge_park::Container { compression: parkforge_park::Compression::None, ..sound }.to_bytes().unwrap();
    fuzz(10, 8, |blows| {
        let mut bytes = garble(plain.clone(), 4000, &blows);
        bytes.reverse();
        bytes = garble(bytes, 150_000, &blows);
        bytes.reverse();
        desk.write("a.park", bytes);
        survives(&desk, &["info a.park", "sim a.park --ticks 200", "unpack a.park -o out --force"]);
    });
}

#[test]
fn garbled_objects_are_converted_and_shown_or_refused() {
    let desk = Desk::new();
    let samples: Vec<_> = desk
        .list("demo/objects", &["dat"])
        .iter()
        .map(|name| parkforge_dat::Decoded::read(&desk.read(name)).unwrap())
        .collect();
    desk.run("object unpack demo/objects -o folders").ok();
    let folders: Vec<_> =
        desk.list("folders", &["json"]).into_iter().map(|name| (desk.read_json(&name), name)).collect();
    fuzz(12, 6, |blows| {
        for (number, mut decoded) in samples.iter().cloned().enumerate() {
            decoded.data = garble(decoded.data, [40, 700][blows.len() % 2], &blows);
            desk.write(&format!("in/{number}.dat"), decoded.write().unwrap());
        }
        for (json, name) in &folders {
            let mut json = json.clone();
            twist(&mut json, &blows);
            desk.write(name, json.to_string());
        }
        desk.write("in/zip.parkobj", garble(desk.read("demo/out/objects/temple.parkobj"), usize::MAX, &blows));
        survives(
            &desk,
            &[
                "convert in -o out --images png --force",
                "check in folders --report r --force",
                "convert folders --to dat -o out --force",
            ],
        );
    });
}

#[test]
fn garbled_sprites_and_replays_are_read_or_refused() {
    let desk = Desk::new();
    desk.run(&format!("sprite exportobject {CHERRY} tree")).ok();
    desk.run("convert demo/forum/Forum.sg3 --to g1 -o g1.dat").ok();
    let index = desk.run("dump demo/forum/Forum.sg3").json();
    fuzz(10, 10, |blows| {
        load_twisted(&desk, &index, "/content/images", &blows, "a.sg3");
        desk.write("a.555", garble(desk.read("demo/forum/Forum.555"), usize::MAX, &blows));
        desk.write("a.dat", garble(desk.read("g1.dat"), 1200, &blows));
        desk.write("a.replay", garble(include_bytes!("garden.replay").into(), usize::MAX, &blows));
        survives(
            &desk,
            &[
                "sg export a.sg3 -o art --force",
                "render a.sg3 -o a.png --force",
                "convert a.sg3 --to parkobj -o objects --force",
            ],
        );
        survives(&desk, &["sprite exportall a.dat all", "render a.dat -o a.png --force", "replay verify a.replay"]);
    });
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_saves_and_rides_with_twisted_fields_are_imported_or_refused() {
    let desk = Desk::empty();
    let save = desk.run("dump corpus/parks/small_park_with_ferris_wheel.sv6").ok().json();
    let ride = desk.run("dump corpus/dat/XF-CORV.DAT").ok().json();
    fuzz(6, 60, |blows| {
        for (dump, name) in [(&save, "a.sv6"), (&ride, "a.dat")] {
            load_twisted(&desk, dump, "/content", &blows, name);
            survives(&desk, &[&format!("check {name}")]);
        }
        survives(&desk, &["sim a.sv6 --ticks 300"]);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn bombs_are_refused_in_256_mib() {
    let desk = Desk::new();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("object.json", zip::write::SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
    std::io::copy(&mut std::io::Read::take(std::io::repeat(b' '), 300 << 20), &mut zip).unwrap();
    desk.write("bomb.parkobj", zip.finish().unwrap().into_inner());
    let mut park = desk.read(GARDEN);
    park[16..24].copy_from_slice(&(8_u64 << 30).to_le_bytes());
    desk.write("bomb.park", park);
    desk.write("deep.json", "[".repeat(100_000));
    for (line, cause) in
        [("info bomb.parkobj", "limit"), ("info bomb.park", "limit"), ("load deep.json -o a.park", "deep.json")]
    {
        let script = format!("ulimit -d 262144; exec \"$0\" --no-installed {line}");
        let mut shell = std::process::Command::new("sh");
        parkforge_testkit::Run::of(shell.current_dir(desk.path("")).args([
            "-c",
            &script,
            env!("CARGO_BIN_EXE_parkforge"),
        ]))
        .exits(1)
        .says(cause);
    }
}

#[test]
fn rings_of_guests_and_cars_and_a_crowded_tile_neither_hang_nor_panic() {
    let desk = Desk::new();
    let mut park = parkforge_park::Park::read(&desk.read(GARDEN)).unwrap();
    let (guest, car) = (park.entities.guests[0].id, park.entities.vehicles[1].id);
    for one in &mut park.entities.guests {
        (one.state, one.current_ride, one.next_in_queue) =
            (parkforge_park::PeepState::QUEUING, park.rides[0].id, guest);
    }
    park.rides.iter_mut().for_each(|ride| ride.stations.values_mut().for_each(|station| station.last_in_queue = guest));
    for one in &mut park.entities.vehicles {
        (one.next_on_train, one.previous_on_ride, one.next_on_ride) = (car, car, car);
    }
    let (tile, &path) = park.map.elements().find(|(_, element)| element.as_path().is_some()).unwrap();
    let mut raised = path;
    raised.set_base_height(60);
    park.map.set_tile(tile, &[park.map.tile(tile), &vec![raised; 20_000]].concat());
    desk.write("a.park", park.to_bytes().unwrap());
    survives(&desk, &["sim a.park --ticks 2000", "sim a.park --test-rides", "render a.park --ticks 10 -o a.png"]);
}

#[test]
fn sprites_that_share_long_rows_are_refused_before_they_take_long() {
    use parkforge_g1::{Element, Flags, ImageTable};
    // Each of 2,000 rows is the same 500 runs.
    let data =
        [4000_u16.to_le_bytes().repeat(2000), [[100, 0].as_slice(), &[9; 100]].concat().repeat(500), vec![0x80, 0]]
            .concat();
    let element = Element { width: 1, height: 2000, flags: Flags::RLE, ..Element::default() };
    let (desk, table) = (Desk::new(), ImageTable { elements: vec![element; 5000], data });
    let mut dat = parkforge_dat::Dat::read(&desk.read(CHERRY)).unwrap();
    desk.write("a.g1", table.to_bytes().unwrap());
    dat.images.table = table;
    desk.write("a.dat", dat.write().unwrap());
    for line in ["convert a.dat -o a.parkobj", "sprite exportall a.g1 all"] {
        desk.run(line).exits(1).says("over the limit");
    }
}
