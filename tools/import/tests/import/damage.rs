//! Garbled saves whose chunks and checksum are sound.

use parkforge_import::{Options, import};
use parkforge_park::Park;
use parkforge_stream::{read, write};
use parkforge_sv6::{FileKind, Map, Save};
use parkforge_testkit::proptest::prelude::*;
use parkforge_testkit::{corpus, property};

use crate::SIDE;

/// Overwrites `count` stretches each of the map, the entities and the rest, and imports the result.
fn survives(save: &Save, seed: u64, count: usize) -> bool {
    let mut seed = seed | 1;
    let mut next = || {
        seed = seed.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
        (seed >> 33) as usize
    };
    let mut garble = |bytes: &mut [u8]| {
        for _ in 0..count {
            let (at, len) = (next() % bytes.len(), next() % 64);
            bytes[at..].iter_mut().take(len).for_each(|byte| *byte = [0, 1, 255, next() as u8][next() % 4]);
        }
    };
    let layout = save.contents.header.layout();
    let (mut map, mut state) = (save.map.bytes().to_vec(), write(&save.state, layout).unwrap());
    let (entities, rest) = state.split_at_mut(2_560_000);
    [&mut map[..40_000], entities, rest].into_iter().for_each(&mut garble);
    map.extend(Save::blank(FileKind::SAVE, SIDE).map.bytes());
    let mut garbled = Save { map: Map::from_bytes(map), state: read(&state, layout).unwrap(), ..save.clone() };
    // These two are refused, which would hide everything else.
    garbled.state.map_size = save.state.map_size;
    garbled.state.rides.iter_mut().filter(|ride| ride.exists()).for_each(|ride| ride.ride_type %= 91);
    let Ok(imported) = import(&garbled.write().unwrap(), "a.sv6".as_ref(), &Options::default()) else { return false };
    Park::read(&imported.park.to_bytes().unwrap()).unwrap().entities == imported.park.entities
}

#[test]
fn garbled_records_still_give_a_park() {
    for (kind, seed) in [(FileKind::SAVE, 1), (FileKind::SCENARIO, 2)] {
        assert!(survives(&Save::blank(kind, SIDE), seed, 3000));
    }
}

#[test]
fn impossible_values_are_named() {
    let error = |change: fn(&mut Save)| {
        let mut save = Save::blank(FileKind::SAVE, SIDE);
        change(&mut save);
        import(&save.write().unwrap(), "a.sv6".as_ref(), &Options::default()).unwrap_err().to_string()
    };
    assert_eq!(error(|save| save.state.map_size = 999), "a.sv6: the map's size is 999, and not 3 to 256");
    assert_eq!(error(|save| save.state.rides[4].ride_type = 200), "a.sv6: ride 4 has type 200, which no game knows");
    assert_eq!(error(|save| save.map = Map::from_tiles([[crate::GRASS]; 260])), "a.sv6: the map ends at tile (4, 1)");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_survive_garbling() {
    for name in ["bigfoot.sv6", "volcania.sea"] {
        let save = Save::read(&std::fs::read(corpus("parks").join(name)).unwrap(), name).unwrap();
        property(12, (any::<u64>(), 1..5000usize), |(seed, count)| assert!(survives(&save, seed, count)));
    }
}
