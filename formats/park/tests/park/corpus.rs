use std::path::PathBuf;

use parkforge_park::{Container, Park};
use parkforge_stream::{Layout, dump, load, read, write};
use parkforge_testkit::corpus_files;

fn parks() -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let paths = ["parks", "converted"].into_iter().flat_map(|folder| corpus_files(folder, &["park"]));
    paths.map(|path| (path.clone(), std::fs::read(path).unwrap()))
}

/// The size and checksum of the payload, as the header gives them.
fn fingerprint(file: &[u8]) -> [&[u8]; 2] {
    [&file[16..24], &file[36..44]]
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_write_back_the_same_payload() {
    for (path, file) in parks() {
        let path = path.display();
        let park = Park::read(&file).unwrap_or_else(|error| panic!("{path}: {error}"));
        assert!(park.chunks.iter().all(|chunk| chunk.extra.is_empty()), "{path} has bytes that no field took");
        assert!(park.rides.iter().all(|ride| ride.extra.is_empty()), "{path} has bytes that no field took");
        let written = park.to_bytes().unwrap();
        assert!(Container::read(&written).unwrap() == Container::read(&file).unwrap(), "{path}");
        assert_eq!(fingerprint(&written), fingerprint(&file), "{path}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_survive_a_dump_and_a_snapshot() {
    for (path, file) in parks() {
        let park = Park::read(&file).unwrap();
        assert!(load::<Park>(dump(&park, 0).unwrap(), 0).unwrap() == park, "{}", path.display());
        let snapshot = write(&park, Layout::PACKED).unwrap();
        assert!(read::<Park>(&snapshot, Layout::PACKED).unwrap() == park, "{}", path.display());
    }
}
