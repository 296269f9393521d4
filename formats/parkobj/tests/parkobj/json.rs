use parkforge_parkobj::{Colour, ObjectJson, ObjectType, Properties, RemarkKind, Ride, SmallScenery};
use parkforge_testkit::property;
use parkforge_testkit::proptest::prelude::*;
use serde_json::{Value, json};

fn odd_ride() -> Value {
    json!({
        "strings": {"name": {"de-DE": "Zug", "en-GB": "Train"}},
        "objectType": "ride", "id": "me.ride.train", "authors": "Me", "note": [1, null],
        "originalId": "00000000|TRAIN   |0000ABCD",
        "properties": {
            "type": "wooden_rc", "minCarsPerTrain": "2", "maxCarsPerTrain": 260, "headCars": 1, "tailCars": [2],
            "carColours": [[["bright_red", "blak"]]],
            "cars": [{"mass": 300.0, "numSeats": 4, "isPowerd": true, "effectVisual": 1}, 7, {}]
        }
    })
}

#[test]
fn fields_hold_what_the_game_would_use() {
    let json = ObjectJson::from_value(&odd_ride()).unwrap();
    assert_eq!((json.name(), json.authors.len(), json.dat_header().unwrap().checksum), ("Train", 1, 0xABCD));
    let ride = json.properties.ride().unwrap();
    assert_eq!((ride.min_cars_per_train, ride.max_cars_per_train, ride.cars.len()), (1, 4, 2));
    assert_eq!((ride.cars[0].mass, ride.cars[1].effect_visual, ride.cars[1].seats_in_pairs), (300, 1, true));
    assert_eq!(ride.colour_presets(), [[Colour(28), Colour(0), Colour(28)]]);
    assert_eq!([0, 1, 2].map(|position| ride.car_at(position, 3)), [1, 0, 2]);
}

#[test]
fn remarks_have_paths() {
    let remarks = ObjectJson::from_value(&odd_ride()).unwrap().remarks();
    let found: Vec<_> = remarks.iter().map(|remark| (remark.kind, remark.place.as_str())).collect();
    let expected = [
        (RemarkKind::UnknownKey, "note"),
        (RemarkKind::WrongType, "properties.minCarsPerTrain"),
        (RemarkKind::BadValue, "properties.maxCarsPerTrain"),
        (RemarkKind::BadValue, "properties.carColours[0][0][1]"),
        (RemarkKind::UnknownKey, "properties.cars[0].isPowerd"),
        (RemarkKind::WrongType, "properties.cars[1]"),
    ];
    assert_eq!(found, expected);
    assert!(remarks[4].message.contains("\"isPowered\""));
}

#[test]
fn an_edit_changes_only_its_own_key() {
    let mut expected = odd_ride();
    let mut json = ObjectJson::from_value(&expected).unwrap();
    assert_eq!(json.to_value().to_string(), expected.to_string());
    let Properties::Ride(Ride { min_cars_per_train, .. }) = &mut json.properties else { panic!("not a ride") };
    *min_cars_per_train = 3;
    json.original_id = None;
    expected["properties"]["minCarsPerTrain"] = 3.into();
    expected.as_object_mut().unwrap().shift_remove("originalId");
    assert_eq!(json.to_value().to_string(), expected.to_string());
}

#[test]
fn a_new_object_states_only_what_is_not_a_default() {
    let json = ObjectJson::new("me.rock", SmallScenery { height: 16, ..SmallScenery::default() });
    assert_eq!(json.to_value(), json!({"id": "me.rock", "objectType": "scenery_small", "properties": {"height": 16}}));
    for object_type in ObjectType::ALL {
        let json = ObjectJson::new("x", Properties::new(object_type));
        assert_eq!(ObjectJson::parse(&json.to_bytes()).unwrap(), json);
    }
}

#[test]
fn text_as_people_save_it_reads_the_same() {
    let clean = ObjectJson::parse(br#"{"id": "a//b", "objectType": "water"}"#).unwrap();
    let text = "\u{feff}{ // mine\r\n\"id\": \"a//b\", /* old */\r\n\"objectType\": \"water\"}\r\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(ObjectJson::parse(text.as_bytes()).unwrap(), clean);
    assert_eq!(ObjectJson::parse(&wide).unwrap(), clean);
    let error = |text: &str| ObjectJson::parse(text.as_bytes()).unwrap_err().to_string();
    assert!(error("{ // a\n\"id\": 1,,}").contains("line 2"));
    assert!(error(r#"{"objectType": "Ride"}"#).contains("\"ride\" may be meant"));
    assert!(error(&"[".repeat(100_000)).contains("recursion"));
}

#[test]
fn any_values_under_known_keys_write_back() {
    let keys =
        ["properties", "cars", "images", "gx", "x", "mass", "strings", "sells", "tiles", "animation", "tabScale"];
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-300..70_000).prop_map(Value::from),
        Just(json!(0.5)),
        prop::sample::select(vec!["", "hat", "$G1[3]"]).prop_map(Value::from),
    ];
    let object = move |inner| {
        prop::collection::vec((prop::sample::select(keys.to_vec()), inner), 0..5).prop_map(Value::from_iter)
    };
    let value = leaf.prop_recursive(4, 40, 4, move |inner| {
        prop_oneof![prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from), object(inner)]
    });
    property(600, (object(value.boxed()), prop::sample::select(&["ride", "scenery_large", "audio"][..])), |case| {
        let (mut value, object_type) = case;
        value["objectType"] = object_type.into();
        assert_eq!(ObjectJson::from_value(&value).unwrap().to_value().to_string(), value.to_string());
    });
}
