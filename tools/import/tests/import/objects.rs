//! Results that depend on an object, with and without it.

use parkforge_import::Options;
use parkforge_park::{BannerId, ObjectHeader, ObjectType, Park, RideType, TileXy, TrackType};
use parkforge_parkobj::{Car, Properties, Ride, SpriteGroups, Wall};
use parkforge_sv6::{self as sv6, Element, FileKind, ObjectSlot, Save, TilePosition};

use crate::{SIDE, build, run};

fn save_with(object_type: ObjectType) -> Save {
    let mut save = Save::blank(FileKind::SAVE, SIDE);
    save.contents.objects.slots_mut(object_type)[0] = ObjectHeader::new(object_type, "MINE").unwrap();
    save
}

fn ride_of(ride_type: RideType) -> Save {
    let mut save = save_with(ObjectType::Ride);
    save.state.rides[0] = sv6::Ride { ride_type: ride_type.0 as u8, ..sv6::Ride::default() };
    save
}

fn run_knowing(save: &Save, properties: impl Into<Properties>) -> Park {
    let properties = properties.into();
    let imported =
        run(save, &Options { lookup: Some(&|_: &ObjectHeader| Some(properties.clone())), ..Options::default() });
    assert_eq!(imported.warnings, [""; 0]);
    imported.park
}

#[test]
fn the_vehicles_choose_between_split_ride_types() {
    let save = ride_of(RideType::STEEL_WILD_MOUSE);
    let car = |slopes60| Car { sprite_groups: SpriteGroups { slopes60, ..Default::default() }, ..Default::default() };
    let ride_type = |car| run_knowing(&save, Ride { cars: vec![car], ..Default::default() }).rides[0].ride_type;
    assert_eq!(ride_type(car(0)), RideType::SPINNING_WILD_MOUSE);
    assert_eq!(ride_type(car(32)), RideType::STEEL_WILD_MOUSE);

    let blind = run(&save, &Options::default());
    assert_eq!(blind.park.rides[0].ride_type, RideType::STEEL_WILD_MOUSE);
    assert!(
        blind.warnings[0].starts_with("missing MINE: taken to be a steel_wild_mouse and not a spinning_wild_mouse")
    );
}

#[test]
fn a_coaster_disguised_as_a_flat_ride_keeps_its_track() {
    let mut save = ride_of(RideType::CROOKED_HOUSE);
    build(&mut save, &[([3, 3], Element([2 << 2, 0, 14, 18, 123, 0, 0, 0]))]);
    let piece = |park: &Park| park.map.tile(TileXy::new(3, 3))[1].as_track().unwrap().track_type();
    let of_type = |name: &str| Ride { types: vec![name.into()], ..Default::default() };
    assert_eq!(piece(&run_knowing(&save, of_type("giga_rc"))), TrackType::CABLE_LIFT_HILL);
    assert_eq!(piece(&run_knowing(&save, of_type("crooked_house"))), TrackType::FLAT_TRACK_3X3);

    let blind = run(&save, &Options::default());
    assert_eq!(piece(&blind.park), TrackType::FLAT_TRACK_3X3);
    assert!(blind.warnings[0].starts_with("missing MINE: taken to be a flat ride"));
}

#[test]
fn a_sign_keeps_its_text_without_its_object() {
    let mut save = save_with(ObjectType::Wall);
    let wall = Element([5 << 2, 0, 14, 18, 0, 7, 0, 0]);
    build(&mut save, &[([3, 3], wall), ([4, 3], wall)]);
    save.state.user_strings[1] = parkforge_stream::FixedText::new(b"\x91Caf\xE9").unwrap();
    save.state.banners[7] = sv6::Banner {
        object: ObjectSlot(0),
        flags: sv6::Banner::ON_WALL,
        text: sv6::StringId(0x8001),
        position: TilePosition { x: 3, y: 3 },
        ..Default::default()
    };
    let banners = |park: &Park| [3, 4].map(|x| park.map.tile(TileXy::new(x, 3))[1].as_wall().unwrap().banner());
    assert_eq!(banners(&run_knowing(&save, Wall { scrolling_mode: 1, ..Default::default() })), [BannerId(7); 2]);
    assert_eq!(banners(&run_knowing(&save, Wall::default())), [BannerId::NONE; 2]);

    let blind = run(&save, &Options::default());
    assert_eq!(banners(&blind.park), [BannerId(7), BannerId::NONE]);
    assert_eq!(blind.park.banners[0].text.to_str(), "Café");
    assert!(blind.warnings.iter().any(|line| line.starts_with("missing MINE: taken to have scrolling text")));
}
