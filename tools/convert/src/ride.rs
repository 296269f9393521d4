//! Rides and stalls, both ways.

use parkforge_dat::{self as dat, CarFlags, NONE, Presets, RideFlags, SpriteFlags};
use parkforge_g1::{Colour, ImageTable};
use parkforge_parkobj::{self as json, RatingMultiplier, ShopItem};
use parkforge_rides::{Category, RideType};
use parkforge_stream::{Error, Result, ensure};

use crate::mirror::{Mirror, mirror, mirror_flags};
use crate::{Report, car};

/// By RCT2's numbers.
const CATEGORIES: [(Category, &str); 6] = [
    (Category::Transport, "transport"),
    (Category::Gentle, "gentle"),
    (Category::RollerCoaster, "rollercoaster"),
    (Category::Thrill, "thrill"),
    (Category::Water, "water"),
    (Category::Shop, "stall"),
];
const BRIGHT_RED: Colour = Colour(28);

/// Whether a DAT, given with its default car's sprites, is of the later type.
type Sign = fn(&dat::Ride, SpriteFlags) -> bool;

/// RCT2's types that OpenRCT2 has split in two, the later type, and how the game tells a DAT of that.
const SPLIT_TYPES: [(RideType, RideType, Sign); 5] = [
    (RideType::CORKSCREW_RC, RideType::HYPERCOASTER, |_, has| {
        !has.has_all(SpriteFlags::STEEP_SLOPES | SpriteFlags::VERTICAL_SLOPES)
    }),
    (RideType::JUNIOR_RC, RideType::CLASSIC_MINI_RC, |_, has| has.has(SpriteFlags::STEEP_SLOPES)),
    (RideType::CAR_RIDE, RideType::MONSTER_TRUCKS, |_, has| has.has(SpriteFlags::STEEP_SLOPES)),
    (RideType::STEEL_WILD_MOUSE, RideType::SPINNING_WILD_MOUSE, |_, has| !has.has(SpriteFlags::STEEP_SLOPES)),
    (RideType::TWISTER_RC, RideType::HYPER_TWISTER, |ride, _| ride.flags.has(RideFlags::NO_INVERSIONS)),
];

mirror!(dat::Ride, json::Ride {
    min_cars => min_cars_per_train, max_cars => max_cars_per_train, cars_per_flat_ride, empty_cars => num_empty_cars,
    tab_car, default_car,
});
mirror!(dat::Ride, RatingMultiplier { excitement, intensity, nausea });

mirror_flags!(RideFlags, json::Ride {
    NO_INVERSIONS => no_inversions, NO_BANKING => no_banking, DEPART_SOUND => play_depart_sound,
    SPLASH_SOUND => play_splash_sound, WATER_CHANNEL => play_splash_sound_slide, SHELTERED => has_shelter,
    LIMIT_AIR_TIME_BONUS => limit_air_time_bonus, NO_BREAKDOWNS => disable_breakdown,
    NO_COLLISION_CRASHES => no_collision_crashes, NO_PAINTING => disable_painting,
    RIDER_CONTROLS_SPEED => rider_controls_speed, HIDE_EMPTY_TRAINS => hide_empty_trains,
    NO_REVERSE_OPTION => no_reverse_option,
});

/// The type that the game makes of one of a DAT's.
fn type_in_game(dat: &dat::Ride, stored: u8) -> RideType {
    let sprites = dat.cars.get(usize::from(dat.default_car)).map(|car| car.sprites).unwrap_or_default();
    let stored = RideType(stored.into());
    SPLIT_TYPES.iter().find(|row| row.0 == stored && row.2(dat, sprites)).map_or(stored, |row| row.1).info().id
}

/// Moves the previews in `images` along with the types that they belong to.
pub fn to_json(dat: &dat::Ride, images: &mut ImageTable, report: &mut Report) -> json::Ride {
    let mut json = json::Ride { max_height: dat.max_height, ..Default::default() };
    dat.flags.give(&mut json);
    for (slot, &stored) in dat.types.iter().enumerate().filter(|slot| *slot.1 != NONE) {
        let found = type_in_game(dat, stored);
        if found == RideType::NONE {
            report.warn(format!("ride type {stored} does not exist; it is left out"));
            continue;
        }
        if slot < images.len() {
            images.elements.swap(json.types.len(), slot);
        }
        json.types.push(found.info().name.to_owned());
    }
    json.category = dat.categories.iter().filter_map(|&id| Some(CATEGORIES.get(usize::from(id))?.1.into())).collect();
    json.category.dedup();
    let (sells, unnamed): (Vec<_>, Vec<_>) =
        dat.sells.into_iter().filter(|&item| item != NONE).map(ShopItem).partition(|item| item.name().is_some());
    unnamed.iter().for_each(|item| report.warn(format!("shop item {item:?} has no name in JSON; it is not sold")));
    if json.is_stall() {
        json.sells = sells;
        json.car_colours = vec![vec![vec![BRIGHT_RED; 3]]];
        json.disable_painting |= matches!(RideType(dat.types[0].into()), RideType::FOOD_STALL | RideType::DRINK_STALL);
    } else {
        sells.iter().for_each(|item| report.warn(format!("in JSON only a stall can sell; {item:?} is not sold")));
        json.car_colours = presets_to_json(&dat.presets, report);
        train_to_json(dat, &mut json, report);
    }
    json
}

fn presets_to_json(presets: &Presets, report: &mut Report) -> Vec<Vec<Vec<Colour>>> {
    let mut colour = |&stored: &u8| {
        // RCT2 keeps flags in a colour's high bits.
        let named = Some(Colour(stored)).filter(|colour| colour.name().is_some());
        named.unwrap_or_else(|| {
            report.warn("a preset has a colour that does not exist; its low five bits are used");
            Colour(stored & 0x1F)
        })
    };
    let triples = presets.colours.iter().map(|triple| triple.iter().map(&mut colour).collect());
    if presets.per_train { vec![triples.collect()] } else { triples.map(|triple| vec![triple]).collect() }
}

fn train_to_json(dat: &dat::Ride, json: &mut json::Ride, report: &mut Report) {
    dat.give(json);
    json.rating_multiplier = dat.mirrored();
    json.ignored_rating_multiplier = dat.mirrored();
    let given = |cars: &[u8]| parkforge_stream::trim_end(cars, &NONE).to_vec();
    json.head_cars = given(&[dat.front_car, dat.second_car, dat.third_car]);
    json.tail_cars = given(&[dat.rear_car]);
    let has = |flag| dat.flags.has(flag);
    json.tab_scale = if has(RideFlags::HALF_SCALE_TAB) { 0.5 } else { 0.0 };
    json.swing_mode = i32::from(has(RideFlags::INVERTER_SWING)) << u8::from(has(RideFlags::MAGIC_CARPET_SWING));
    json.rotation_mode =
        if has(RideFlags::TWIST_ROTATION) { 1 } else { 2 * i32::from(has(RideFlags::ENTERPRISE_ROTATION)) };
    if has(RideFlags::MAGIC_CARPET_SWING) && !has(RideFlags::INVERTER_SWING) {
        report.note("its magic carpet flag is left out: it counts only with the inverter ship's");
    }
    if has(RideFlags::TWIST_ROTATION) && has(RideFlags::ENTERPRISE_ROTATION) {
        report.warn("JSON cannot give it two ways to rotate; it rotates as a twist");
    }
    let in_train = [dat.default_car, dat.tab_car, dat.front_car, dat.second_car, dat.third_car, dat.rear_car];
    let is_used = |index: usize| {
        let car = &dat.cars[index];
        in_train.contains(&(index as u8)) || car.sprites.has(SpriteFlags::FLAT) || car.spacing != 0
    };
    let first_type = RideType(dat.types[0].into());
    let car = |index| is_used(index).then(|| car::to_json(&dat.cars[index], &dat.loading[index], first_type, report));
    let count = (0..dat.cars.len()).rposition(is_used).map_or(0, |last| last + 1);
    json.cars = (0..count).map(car).map(Option::unwrap_or_default).collect();
}

pub fn to_dat(json: &json::Ride, report: &mut Report) -> Result<dat::Ride> {
    let mut dat = dat::Ride { flags: Mirror::taken(json)?, max_height: json.max_height, ..Mirror::taken(json)? };
    dat.take(&json.rating_multiplier)?;
    if json.rating_multiplier == RatingMultiplier::default() {
        // Official objects have RCT2's values under the key that OpenRCT2 does not read.
        dat.take(&json.ignored_rating_multiplier)?;
    }
    [dat.front_car, dat.second_car, dat.third_car] = padded(json.head_cars.iter().copied());
    [dat.rear_car] = padded(json.tail_cars.iter().copied());
    dat.sells = padded(json.sells.iter().filter(|_| json.is_stall()).map(|item| item.0));
    dat.flags.set(RideFlags::HALF_SCALE_TAB, json.tab_scale != 0.0 && json.tab_scale <= 0.5);
    dat.flags.set(RideFlags::INVERTER_SWING, matches!(json.swing_mode, 1 | 2));
    dat.flags.set(RideFlags::MAGIC_CARPET_SWING, json.swing_mode == 2);
    dat.flags.set(RideFlags::TWIST_ROTATION, json.rotation_mode == 1);
    dat.flags.set(RideFlags::ENTERPRISE_ROTATION, json.rotation_mode == 2);
    // RCT2 offers the pieces that both the ride type and the object allow.
    dat.track_pieces = u64::MAX;
    let colours = json.colour_presets().into_iter().map(|preset| preset.map(|colour| colour.0));
    dat.presets = match json.has_colours_per_train() {
        true => Presets { per_train: true, colours: colours.cycle().take(Presets::TRAINS).collect() },
        false => Presets { per_train: false, colours: colours.collect() },
    };
    if json.is_stall() {
        dat.cars[0] = stall_car();
        report.dropped([("carColours", json.colour_presets().iter().any(|preset| preset[0] != BRIGHT_RED))]);
    } else {
        ensure!(json.cars.len() <= dat.cars.len(), "a DAT holds 4 kinds of car, not {}", json.cars.len());
        for (index, car) in json.cars.iter().enumerate().filter(|car| *car.1 != json::Car::default()) {
            let converted = car::to_dat(car, report).map_err(|error| error.in_item(index).in_field("cars"));
            (dat.cars[index], dat.loading[index]) = converted?;
        }
    }
    types_to_dat(json, &mut dat, report)?;
    report.dropped([("clearance", json.clearance.is_some()), ("buildMenuPriority", json.build_menu_priority != 0)]);
    Ok(dat)
}

/// The cars and flags must be there already, since they tell the later types from RCT2's own.
fn types_to_dat(json: &json::Ride, dat: &mut dat::Ride, report: &mut Report) -> Result<()> {
    let mut stored = Vec::new();
    for name in json.types.iter().take(dat.types.len()) {
        let wanted =
            RideType::by_name(name).ok_or_else(|| Error::new(format_args!("there is no ride type {name:?}")))?;
        let original = SPLIT_TYPES.iter().find(|row| row.1 == wanted).map(|row| row.0.0 as u8);
        let number = original.filter(|&number| type_in_game(dat, number) == wanted).unwrap_or(wanted.0 as u8);
        if type_in_game(dat, number) != wanted {
            report.warn(format!("by its cars, the game takes the DAT for a {}", type_in_game(dat, number).info().name));
        } else if RideType(number.into()) > RideType::LIM_LAUNCHED_RC {
            report.warn(format!("RCT2 has no {name}; only OpenRCT2 can load the DAT"));
        }
        stored.push(number);
    }
    dat.types = padded(stored.into_iter());
    let named = json.category.iter().filter_map(|name| CATEGORIES.iter().position(|row| row.1 == name));
    let usual = CATEGORIES.iter().position(|row| row.0 == RideType(dat.types[0].into()).info().category);
    dat.categories = padded(named.chain(usual.filter(|_| json.category.is_empty())).map(|number| number as u8));
    Ok(())
}

fn padded<const N: usize>(mut given: impl Iterator<Item = u8>) -> [u8; N] {
    std::array::from_fn(|_| given.next().unwrap_or(NONE))
}

/// The car that OpenRCT2 gives every stall.
fn stall_car() -> dat::Car {
    dat::Car {
        spacing: 544,
        sprites: SpriteFlags::FLAT | SpriteFlags::FOUR_ROTATIONS,
        sprite_width: 1,
        sprite_height_negative: 1,
        sprite_height_positive: 1,
        flags: CarFlags::SPINNING,
        visual: 1,
        friction_sound: NONE,
        sound_range: NONE,
        draw_order: 6,
        ..dat::Car::default()
    }
}
