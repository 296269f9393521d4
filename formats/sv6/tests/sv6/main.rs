//! The container and the records.

use parkforge_sawyer::{Encoding, ObjectHeader, ObjectType, chunk};
use parkforge_stream::{Layout, Reader, Record, dump, load, write};
use parkforge_sv6::*;
use parkforge_testkit::{corpus_files, property, proptest::prelude::*};

fn size<T: Record + Default>() -> usize {
    write(&T::default(), Layout::PACKED).unwrap().len()
}

fn error(bytes: &[u8], name: &str) -> String {
    Save::read(bytes, name).map(drop).unwrap_err().to_string()
}

/// The decoded chunks of a plain file, packed objects left out.
fn chunks(bytes: &[u8], contents: &Contents) -> Vec<Vec<u8>> {
    let mut reader = Reader::new(bytes, Layout::PACKED);
    let (front, back) = if contents.header.is_scenario() { (2, 11) } else { (1, 4) };
    let mut found: Vec<_> = (0..front).map(|_| chunk::read(&mut reader).unwrap().data).collect();
    reader.take(contents.packed.iter().map(|object| ObjectHeader::BYTES + object.chunk.len()).sum()).unwrap();
    found.extend((0..back).map(|_| chunk::read(&mut reader).unwrap().data));
    found
}

#[test]
fn records_have_the_sizes_of_the_game() {
    assert_eq!(
        [size::<Ride>(), size::<Measurement>(), size::<RatingProgress>(), size::<News>()],
        [608, 19212, 76, 268]
    );
    let bodies = [
        size::<Vehicle>(),
        size::<Peep>(),
        size::<Litter>(),
        size::<Particle>(),
        size::<MoneyEffect>(),
        size::<CrashParticle>(),
        size::<Fountain>(),
        size::<Balloon>(),
        size::<Duck>(),
    ];
    assert_eq!(bodies, [225; 9]);
    let save = Save::blank(FileKind::SAVE, 32);
    assert_eq!(write(&save.state, save.contents.header.layout()).unwrap().len(), 3_048_816);
}

#[test]
fn classic_variants_and_packed_objects_survive() {
    let mut save = Save::blank(FileKind::SAVE, 32);
    save.contents.header.classic_flags = 0x0F;
    save.state.entities.resize(15_000, Entity::free());
    save.state.entities[14_999] =
        Entity { class: EntityClass::PEEP, body: Body::Peep(Peep::default()), ..Entity::free() };
    save.state.cash = Money32(-12_345);
    save.trailer = b"RC201100".to_vec();
    let header = ObjectHeader::new(ObjectType::Wall, "HEDGE").unwrap();
    let mut dat = write(&header, Layout::PACKED).unwrap();
    chunk::write(&mut dat, Encoding::Rle, b"leaves").unwrap();
    save.contents.packed.push(PackedObject::from_dat(&dat).unwrap());
    save.contents.objects.slots_mut(ObjectType::Wall)[3] = header;

    let bytes = save.write().unwrap();
    assert!(Save::read(&bytes, "a.sv7").unwrap() == save);
    let contents = Contents::read(&bytes, "a.sv7").unwrap();
    assert_eq!(contents.packed[0].to_dat().unwrap(), dat);
    assert_eq!(contents.objects.iter().collect::<Vec<_>>(), [(ObjectType::Wall, 3, &header)]);
}

#[test]
fn damage_is_named() {
    let save = Save::blank(FileKind::SCENARIO, 32);
    let mut bytes = save.write().unwrap();
    assert!(error(&bytes[..20], "a.sc6").starts_with("header: at byte 5: cut short"));
    assert!(error(&bytes[..5000], "a.sc6").starts_with("object list: at byte 455: cut short"));
    assert!(error(&bytes[..bytes.len() - 9], "a.sc6").contains("rides and the rest"));
    assert!(error(&[7; 100], "a.sc6").contains("header of an RCT2 save is missing"));

    let sea = save.write_sea("meadow.sea").unwrap();
    assert!(error(&sea, "field.sea").contains("renamed"));
    assert!(Contents::read(&sea, "saves/Meadow.SC6").unwrap() == save.contents);

    bytes[600] ^= 1;
    assert!(error(&bytes, "a.sc6").contains("checksum"));
    assert!(Contents::read(&bytes, "a.sc6").is_err());
    assert!(Save::read_with(&bytes, "a.sc6", Checksum::Ignore).is_ok());
}

#[test]
fn cut_and_garbled_files_never_panic() {
    let bytes = Save::blank(FileKind::SCENARIO, 32).write().unwrap();
    let place = || prop_oneof![0..48usize, 0..bytes.len(), 11_990..bytes.len()];
    property(24, (prop::collection::vec((place(), any::<u8>()), 1..6), place()), |(changes, cut)| {
        let mut garbled = bytes.clone();
        changes.iter().for_each(|&(at, byte)| garbled[at] = byte);
        let _ = Save::read_with(&garbled, "a.sc6", Checksum::Ignore);
        assert!(Save::read(&bytes[..cut], "a.sc6").is_err());
    });
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_files_are_rewritten_with_the_same_chunks() {
    for path in corpus_files("parks", &["sv6", "sc6", "sea"]) {
        let bytes = std::fs::read(&path).unwrap();
        let save = Save::read(&bytes, &path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let written = save.write().unwrap();
        assert!(Save::read(&written, &path).unwrap() == save, "{path:?}");
        if path.extension().is_some_and(|extension| extension != "sea") {
            assert!(chunks(&written, &save.contents) == chunks(&bytes, &save.contents), "{path:?}");
        }
        assert_eq!(save.map.tiles().count(), MAP_SIDE * MAP_SIDE, "{path:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_files_survive_a_dump() {
    for name in ["kumba.sv6", "volcania.sea", "rct-classic-lupus.sv6"] {
        let save = Save::read(&std::fs::read(parkforge_testkit::corpus("parks").join(name)).unwrap(), name).unwrap();
        let loaded: Save = load(dump(&save, 0).unwrap(), 0).unwrap();
        assert!(loaded == save, "{name}");
    }
}
