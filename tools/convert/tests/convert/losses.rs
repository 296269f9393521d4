//! Each place where a DAT and JSON differ.

use parkforge_convert::{ImageForm, Naming, Options, Report, dat_to_bundles, from_dat, load_bytes, to_dat};
use parkforge_dat::*;
use parkforge_g1::{Bitmap, Element, Flags, ImageTable, Packing, Sprite};
use parkforge_parkobj::{NoArt, Object, ObjectJson};
use parkforge_testkit::property;
use parkforge_testkit::proptest::collection::vec;
use parkforge_testkit::proptest::prelude::*;
use serde_json::{Value, json};

use crate::{convert, looks, reloaded};

/// One image of one pixel for each index.
fn table(indices: &[u8]) -> ImageTable {
    let mut table = ImageTable::default();
    for &index in indices {
        table.push(&Sprite::encode(&Bitmap::from_indices(1, 1, &[index]), Packing::TightRle).unwrap()).unwrap();
    }
    table
}

fn file(body: Body, indices: &[u8]) -> Vec<u8> {
    Dat::new("TEST", body, table(indices)).unwrap().write().unwrap()
}

/// The bundle's properties, and the warnings joined.
fn properties(body: Body, indices: &[u8]) -> (Value, String) {
    let (converted, report) = convert(&file(body, indices), ImageForm::Table);
    (converted.bundles[0].1.json.to_value()["properties"].take(), report.warnings.join("\n"))
}

fn ride(types: [u8; 3], sprites: SpriteFlags) -> Box<Ride> {
    let mut ride = Box::new(Ride { types, sells: [NONE; 2], ..Ride::default() });
    [ride.front_car, ride.second_car, ride.third_car, ride.rear_car] = [NONE; 4];
    ride.cars[0].sprites = sprites;
    ride
}

#[test]
fn tall_scenery_is_a_tree_and_shapes_are_named() {
    let flags = SmallFlags::FULL_TILE | SmallFlags::THREE_QUARTERS | SmallFlags::DIAGONAL;
    let (json, warnings) =
        properties(Body::SmallScenery(SmallScenery { height: 65, flags, ..Default::default() }), &[]);
    assert_eq!((&json["isTree"], &json["shape"], warnings.as_str()), (&json!(true), &json!("3/4+D"), ""));
    let small = SmallScenery { flags: SmallFlags::HALF_TILE, cursor: 27, ..Default::default() };
    let (json, warnings) = properties(Body::SmallScenery(small), &[]);
    assert!(json["shape"] == "1/4" && warnings.contains("two shapes") && warnings.contains("cursor 27"), "{warnings}");
}

#[test]
fn large_scenery_gains_only_the_pickers_that_its_art_needs() {
    let (json, warnings) = properties(Body::LargeScenery(LargeScenery::default()), &[100, 245]);
    assert!(json["hasPrimaryColour"] == true && json["hasSecondaryColour"].is_null());
    assert!(warnings.contains("primary") && !warnings.contains("secondary"));
}

#[test]
fn a_hidden_wall_picker_is_kept_beside_other_colours() {
    let wall = |flags| {
        let mut wall = Wall::default();
        wall.set_flags(WallFlags::RECOLOURED | WallFlags::HIDE_PRIMARY_PICKER | flags);
        properties(Body::Wall(wall), &[])
    };
    let (json, warnings) = wall(WallFlags::SECONDARY_COLOUR);
    assert!(json["hasPrimaryColour"].is_null() && json["isAllowedOnSlope"] == true && warnings.is_empty());
    let (json, warnings) = wall(WallFlags::NOT_ON_SLOPES);
    assert!(json["hasPrimaryColour"] == true && json["isAllowedOnSlope"].is_null() && warnings.contains("picker"));
}

#[test]
fn ride_types_follow_the_default_cars_sprites() {
    let (steep, flat) = (SpriteFlags::FLAT | SpriteFlags::STEEP_SLOPES, SpriteFlags::FLAT);
    for (stored, sprites, name) in [
        (19, steep, "hypercoaster"),
        (19, steep | SpriteFlags::VERTICAL_SLOPES, "corkscrew_rc"),
        (4, steep, "classic_mini_rc"),
        (11, steep, "monster_trucks"),
        (54, flat, "spinning_wild_mouse"),
        (51, flat, "twister_rc"),
    ] {
        let object = load_bytes(&file(Body::Ride(ride([stored, NONE, NONE], sprites)), &[]), &NoArt).unwrap();
        assert_eq!(object.json.to_value()["properties"]["type"], json!([name]));
        let back = Dat::read(&to_dat(&object, &mut Report::default()).unwrap()).unwrap();
        assert!(matches!(back.body, Body::Ride(ride) if ride.types[0] == stored));
    }
}

#[test]
fn previews_move_with_their_types_and_multipliers_get_both_keys() {
    let mut ride = ride([NONE, 52, NONE], SpriteFlags::FLAT);
    ride.excitement = 5;
    let object = reloaded(&convert(&file(Body::Ride(ride), &[10, 11, 12]), ImageForm::Table).0.bundles[0].1);
    assert_eq!(looks(&object.images.table), looks(&table(&[11, 10, 12])));
    let json = &object.json.to_value()["properties"];
    assert!(json["ratingMultipler"]["excitement"] == 5 && json["ratingMultiplier"]["excitement"] == 5);
}

#[test]
fn a_food_stall_states_what_the_game_assumes_of_a_dat() {
    let mut stall = ride([28, NONE, NONE], SpriteFlags::FLAT);
    stall.sells = [6, 11];
    let (json, warnings) = properties(Body::Ride(stall), &[]);
    assert!(json["sells"] == json!(["burger"]) && json["disablePainting"] == true && warnings.contains("item 11"));
    assert_eq!(json["carColours"], json!([[["bright_red", "bright_red", "bright_red"]]]));
}

#[test]
fn groups_are_named_if_official_or_converted_too() {
    let group = Dat::new("MYGROUP", Body::SceneryGroup(Box::default()), table(&[])).unwrap().to_decoded().unwrap();
    let mut knowing = Naming::default();
    knowing.add(knowing.group(&group));
    let group_of = |name, naming: &Naming| {
        let wall = Wall { group: ObjectHeader::new(ObjectType::SceneryGroup, name).unwrap(), ..Wall::default() };
        let (decoded, mut report) = (Decoded::read(&file(Body::Wall(wall), &[])).unwrap(), Report::default());
        let object = from_dat(&decoded, naming, &mut report).unwrap();
        (object.json.properties.primary_group().map(String::from), report.warnings.len())
    };
    assert_eq!(group_of("SCGWALLS", &knowing), (Some("rct2.scenery_group.scgwalls".into()), 0));
    assert_eq!(
        group_of("MYGROUP", &knowing),
        (Some(from_dat(&group, &knowing, &mut Report::default()).unwrap().json.id), 0)
    );
    assert_eq!(group_of("MYGROUP", &Naming::default()), (None, 1));
}

#[test]
fn objects_with_one_header_get_different_ids() {
    let first = Dat::new("TWIN", Body::Wall(Wall::default()), table(&[10])).unwrap();
    let second = Dat::new("TWIN", Body::Wall(Wall::default()), table(&[11])).unwrap();
    let mut salted = Dat { header: first.header, ..second }.to_decoded().unwrap();
    salted.mend();
    let id = |file: Vec<u8>| load_bytes(&file, &NoArt).unwrap().json.id;
    assert_ne!(id(first.write().unwrap()), id(salted.write().unwrap()));
}

#[test]
fn a_name_that_json_cannot_hold_keeps_its_dat() {
    let mut dat = Dat::new("CAFE", Body::Wall(Wall::default()), table(&[])).unwrap();
    dat.header.name.0[3] = 0xC9;
    let (converted, report) = convert(&dat.write().unwrap(), ImageForm::Table);
    assert!(converted.keep_dat && converted.bundles[0].1.json.original_id.is_none());
    assert!(report.warnings.iter().any(|warning| warning.contains("checksum is wrong")));
}

#[test]
fn sprites_that_the_game_would_copy_wrongly_are_rewritten() {
    // The second row is stored before the first.
    let data = vec![7, 0, 4, 0, 0x81, 0, 20, 0x81, 0, 10];
    let element = Element { width: 1, height: 2, flags: Flags::RLE, ..Element::default() };
    let images = ImageTable { elements: vec![element, Element { height: 0, ..element }], data };
    let dat = Dat::new("ROWS", Body::Wall(Wall::default()), images.clone()).unwrap();
    let table = reloaded(&convert(&dat.write().unwrap(), ImageForm::Table).0.bundles[0].1).images.table;
    assert_eq!(looks(&table), looks(&images));
    assert_eq!(table.sprite(0).unwrap().bytes().unwrap(), [4, 0, 7, 0, 0x81, 0, 10, 0x81, 0, 20]);
    assert!(!table.elements[1].flags.has(Flags::RLE));
}

#[test]
fn json_that_no_dat_can_hold_is_refused() {
    for (object_type, properties, cause) in [
        ("station", json!({}), "no objects of type station"),
        ("scenery_wall", json!({"price": 40000}), "properties.price: a DAT holds"),
        (
            "ride",
            json!({"type": "wooden_rc", "cars": {"spriteGroups": {"slopeFlat": 64}}}),
            "cars[0]: its spriteGroups",
        ),
    ] {
        let json = ObjectJson::from_value(&json!({"objectType": object_type, "properties": properties})).unwrap();
        let error = to_dat(&Object::new(json, table(&[])), &mut Report::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn garbled_dats_fail_or_convert_to_bundles_that_load_and_go_back() {
    let font = LargeScenery { flags: LargeFlags::FONT, font: Some(Box::default()), ..Default::default() };
    let bodies =
        ObjectType::ALL.into_iter().filter_map(|found| Body::empty(found).ok()).chain([Body::LargeScenery(font)]);
    let examples: Vec<_> = bodies.map(|body| Decoded::read(&file(body, &[10, 245, 0])).unwrap()).collect();
    property(400, (0..examples.len(), vec(any::<(u16, u8)>(), 0..12), any::<bool>()), |(which, edits, png)| {
        let mut decoded = examples[which].clone();
        let len = decoded.data.len();
        edits.iter().for_each(|&(at, byte)| decoded.data[usize::from(at) % len] = byte);
        decoded.header.checksum = checksum(&decoded.header, &decoded.data);
        let options = Options { images: if png { ImageForm::Png } else { ImageForm::Table }, ..Options::default() };
        let converted = dat_to_bundles(&decoded.write().unwrap(), &options, &mut Report::default());
        for (_, bundle) in converted.iter().flat_map(|converted| &converted.bundles) {
            let object = reloaded(bundle);
            assert_eq!(object.json.remarks(), []);
            if let Ok(file) = to_dat(&object, &mut Report::default()) {
                assert_eq!(Dat::read(&file).unwrap().header, decoded.header);
            }
        }
    });
}
