use parkforge_sawyer::{Encoding, Language, ObjectHeader, ObjectType, chunk, text};
use parkforge_stream::{Layout, Reader, limits};
use parkforge_testkit::property;
use parkforge_testkit::proptest::collection::vec;
use parkforge_testkit::proptest::prelude::*;

const ENCODINGS: [Encoding; 4] = [Encoding::Stored, Encoding::Rle, Encoding::Repeat, Encoding::Rotate];

#[test]
fn known_bytes_decode() {
    let decode = |encoding, bytes: &[u8]| chunk::decode(encoding, bytes).unwrap();
    assert_eq!(decode(Encoding::Rle, b"\x01ab\xFEc"), b"abccc");
    assert_eq!(decode(Encoding::Rle, b"\x80z"), [b'z'; 129]);
    assert_eq!(decode(Encoding::Repeat, b"\x04\xFFa\xFFb\xF1"), b"abab");
    assert_eq!(decode(Encoding::Rotate, &[2, 8, 32, 128, 2]), [1; 5]);
}

#[test]
fn every_encoding_round_trips() {
    property(100, vec((0u8..4, prop_oneof![1usize..4, 120usize..260]), 0..40), |runs| {
        let data: Vec<u8> = runs.iter().flat_map(|&(byte, len)| vec![byte * 85; len]).collect();
        for encoding in ENCODINGS {
            let mut file = Vec::new();
            chunk::write(&mut file, encoding, &data).unwrap();
            let read = chunk::read(&mut Reader::new(&file, Layout::PACKED)).unwrap();
            assert_eq!((read.encoding, &read.data), (encoding, &data));
        }
    });
}

#[test]
fn garbage_decodes_or_fails_cleanly() {
    property(500, vec(any::<u8>(), 0..80), |bytes| {
        for encoding in ENCODINGS {
            if let Ok(data) = chunk::decode(encoding, &bytes) {
                assert_eq!(chunk::decode(encoding, &chunk::encode(encoding, &data)).unwrap(), data);
            }
        }
        assert!((0..16).all(|id| !text::decode(&bytes, Language(id)).contains('\0')));
    });
}

#[test]
fn bad_chunks_name_their_cause() {
    let cause = |encoding, bytes: &[u8]| chunk::decode(encoding, bytes).unwrap_err().to_string();
    assert_eq!(cause(Encoding::Rle, b"\x00a\x05b"), "at byte 2: cut short in the middle of a run");
    assert!(cause(Encoding::Repeat, b"\x00\x00").contains("32 bytes back"));
    assert!(cause(Encoding::Repeat, b"\x02\xFFa\xF9").contains("overlaps"));
    assert!(cause(Encoding::Rle, &[0x80, 0].repeat(limits::SAWYER_CHUNK_BYTES / 100)).contains("limit"));
}

#[test]
fn headers_match_by_the_games_rule() {
    let header = |text| ObjectHeader::from_original_id(text).unwrap();
    let custom = header("0A188A01|OAK     |00000001");
    assert_eq!(custom.original_id().unwrap(), "0A188A01|OAK     |00000001");
    assert!(!custom.matches(&header("0A188A01|OAK     |00000002")));
    assert!(custom.matches(&header("00000081|OAK     |00000002")));
    assert!(!custom.matches(&header("00000082|OAK     |00000001")));
    assert_eq!(ObjectHeader::from_original_id("0A188A01|OAK|00000001"), None);
    let entry = ObjectHeader::from_group_entry(&custom.group_entry().unwrap());
    assert_eq!(entry, Some(ObjectHeader { checksum: 0, ..custom }));
}

#[test]
fn types_are_found_by_id_and_name() {
    for (id, found) in (0..).zip(ObjectType::ALL) {
        assert_eq!((found.id(), ObjectType::from_name(found.name())), (id, Some(found)));
    }
}

#[test]
fn text_goes_both_ways() {
    let cases: [(Language, &[u8], &str); 5] = [
        (Language::GERMAN, b"\xA7\xF3d\xFE 5\xB5 \xFF\x04\x16", "Łódź 5€ Ж"),
        (Language::JAPANESE, b"\xFF\x96\xD8", "木"),
        (Language::KOREAN, b"\xFF\xB3\xAA\xFF\xB9\xAB", "나무"),
        (Language::CHINESE_SIMPLIFIED, b"\xFF\xCA\xF7 1", "树 1"),
        (Language::CHINESE_TRADITIONAL, b"\xFF\xBE\xF0", "樹"),
    ];
    for (language, bytes, expected) in cases {
        assert_eq!(text::decode(bytes, language), expected);
        assert_eq!(text::encode(expected, language), bytes);
    }
    assert_eq!(text::encode("æÿĀ", Language::FRENCH), b"???");
    assert_eq!(text::decode_formatted(b"\x91Hot\x05dogs\0junk"), "{RED}Hot{NEWLINE}dogs");
}
