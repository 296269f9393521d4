//! One record that uses every feature, through all four streams.

use parkforge_stream::codec::{As, Blob, List};
use parkforge_stream::{FixedText, Layout, Length, Node, Record, Text, diff, dump, load, newtype, read, write};
use parkforge_testkit::property;
use parkforge_testkit::proptest::prelude::*;

newtype!(struct Money(i64));

#[derive(Record, Clone, Debug, Default, PartialEq)]
struct Ride {
    id: u16,
    name: Text,
    #[stream(until = 19, with = As::<i16>::NEW)]
    #[stream(since = 19)]
    price: Money,
    open: bool,
    #[stream(when = this.open, with = List(Length::Sized))]
    trains: Vec<Train>,
    task: Task,
    #[stream(since = 6, default)]
    label: Option<FixedText<4>>,
}

#[derive(Record, Clone, Debug, Default, PartialEq)]
struct Train {
    speed: i8,
    #[stream(with = Blob(Length::Rest))]
    surplus: Vec<u8>,
}

#[derive(Record, Clone, Debug, Default, PartialEq)]
enum Task {
    #[default]
    Idle,
    #[stream(tag = 7)]
    WaitFor {
        ticks: u8,
    },
    Tow(Train),
}

fn ride() -> Ride {
    let trains = vec![Train { speed: -2, surplus: vec![9] }];
    Ride {
        id: 3,
        name: "Hi".into(),
        price: Money(-5),
        open: true,
        trains,
        task: Task::WaitFor { ticks: 1 },
        label: None,
    }
}

const PACKED_V5: &[u8] = b"\x03\0Hi\0\xfb\xff\x01\x01\0\0\0\x02\0\0\0\xfe\x09\x07\x01";

fn json(text: &str) -> Node {
    serde_json::from_str(text).unwrap()
}

#[test]
fn bytes_follow_the_layout_and_version() {
    let widened = b"\x03\0\0\0Hi\0\xfb\xff\xff\xff\xff\xff\xff\xff\x01\x01\0\0\0\x05\0\0\0\xfe\xff\xff\xff\x09\x07\0\0\0\x01\0\0\0\0";
    for (layout, bytes) in [(Layout::PACKED.version(5), PACKED_V5), (Layout::WIDENED.version(19), widened)] {
        assert_eq!(write(&ride(), layout).unwrap(), bytes);
        assert_eq!(read::<Ride>(bytes, layout).unwrap(), ride());
    }
    assert_eq!(write(&-2i16, Layout::BIG_ENDIAN).unwrap(), [0xff, 0xfe]);
    assert_eq!(read::<u16>(&[1, 2], Layout::BIG_ENDIAN).unwrap(), 0x102);
}

#[test]
fn read_errors_give_path_offset_and_cause() {
    let error = |bytes: &[u8], layout| read::<Ride>(bytes, layout).unwrap_err().to_string();
    let old = Layout::PACKED.version(5);
    assert_eq!(
        error(&PACKED_V5[..17], old),
        "trains[0].surplus at byte 17: cut short: 1 bytes are needed and 0 are left"
    );
    assert_eq!(error(&[0, 0, 1, 0], Layout::WIDENED), "id at byte 0: 65536 does not fit in u16");
    let lying = b"\x03\0\0\0\0\x01\xff\xff\xff\xff\0\0\0\0";
    assert_eq!(error(lying, old), "trains at byte 14: a count of 4294967295 items, but only 0 bytes are left");
}

#[test]
fn a_value_that_would_not_read_back_is_not_written() {
    let error = |ride| write(&ride, Layout::PACKED).unwrap_err().to_string();
    assert_eq!(error(Ride { price: Money(40_000), ..ride() }), "price: 40000 does not fit in i16");
    assert_eq!(
        error(Ride { name: "a\0b".into(), ..ride() }),
        "name: holds the bytes 00, which would be read as its end"
    );
}

#[test]
fn dumps_name_every_field() {
    let ride =
        Ride { name: Text(vec![0xff]), task: Task::Tow(Train::default()), label: FixedText::new(b"ab").ok(), ..ride() };
    let expected = r#"{"id":3,"name":{"hex":"ff"},"price":-5,"open":true,"trains":[{"speed":-2,"surplus":"09"}],"task":{"type":"tow","speed":0,"surplus":""},"label":"ab"}"#;
    assert_eq!(dump(&ride, 19).unwrap().to_string(), expected);
    assert_eq!(load::<Ride>(json(expected), 19).unwrap(), ride);
}

#[test]
fn mistakes_in_a_dump_are_named() {
    let good = dump(&ride(), 5).unwrap().to_string();
    assert_eq!(load::<Ride>(json(&good), 6).unwrap(), ride(), "`label` may be left out");
    for (from, to, expected) in [
        ("-2", "200", "trains[0].speed: 200 does not fit in i8"),
        ("true", "1", "open: expected true or false, found a number"),
        ("price", "prise", "price: missing field; is `prise` a misspelling of it?"),
        ("\"ticks\"", "\"x\":1,\"ticks\"", "task.x: unknown or repeated field"),
        ("wait_for", "waitFor", "task.type: unknown kind \"waitFor\"; did you mean \"wait_for\"?"),
    ] {
        assert_eq!(load::<Ride>(json(&good.replace(from, to)), 5).unwrap_err().to_string(), expected);
    }
}

#[test]
fn diff_pairs_records_by_id() {
    let left = dump(&vec![Ride { id: 1, ..ride() }, ride()], 5).unwrap();
    let right = dump(&vec![Ride { price: Money(8), ..ride() }], 6).unwrap();
    let found = diff(&left, &right);
    let paths: Vec<_> = found.iter().map(|difference| difference.path.as_str()).collect();
    assert_eq!(paths, ["[id=1]", "[id=3].price", "[id=3].label"]);
    assert_eq!((found[1].to_string(), found[1].kind()), ("[id=3].price: -5 -> 8".into(), "[].price".into()));
}

#[test]
fn whatever_reads_survives_every_stream() {
    let layout = Layout::PACKED.version(5);
    property(512, (0..PACKED_V5.len(), any::<u8>()), |(at, byte)| {
        let mut bytes = PACKED_V5.to_vec();
        bytes[at] = byte;
        if let Ok(ride) = read::<Ride>(&bytes, layout) {
            let loaded: Ride = load(json(&dump(&ride, 5).unwrap().to_string()), 5).unwrap();
            assert_eq!(read::<Ride>(&write(&loaded, layout).unwrap(), layout).unwrap(), ride);
        }
    });
}
