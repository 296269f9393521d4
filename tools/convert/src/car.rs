//! Cars, both ways.

use parkforge_dat::{self as dat, CarFlags, Loading, SpriteFlags};
use parkforge_parkobj::{self as json, AnimationType, CarAnimation, Frames, SteamPosition};
use parkforge_rides::RideType;
use parkforge_stream::{Error, Result, ensure};

use crate::Report;
use crate::mirror::{Mirror, mirror, mirror_flags};

/// Three points of x and y, and two unused bytes.
const ROUTE_BYTES: usize = 8;

mirror!(dat::Car, json::Car {
    rotation_frame_mask, spacing, mass, tab_offset, sprite_width, sprite_height_negative, sprite_height_positive,
    base_frames => base_num_frames, seat_rows => num_seat_rows, spinning_inertia, spinning_friction,
    friction_sound => friction_sound_id, reversed_car => log_flume_reverser_vehicle_type, sound_range,
    double_sound_frequency, powered_acceleration, powered_max_speed, visual => car_visual, effect_visual, draw_order,
    vertical_frames => num_vertical_frames_override,
});

mirror_flags!(CarFlags, json::Car {
    FREE_DOWNHILL => is_powered_ride_with_unrestricted_gravity, NO_UPSTOPS => has_no_upstop_wheels,
    NO_UPSTOPS_BOBSLEIGH => has_no_upstop_wheels_bobsleigh, MINI_GOLF => is_mini_golf,
    REVERSER_BOGIE => is_reverser_bogie, REVERSER_PASSENGER_CAR => is_reverser_passenger_car,
    INVERTED_SPRITES => has_inverted_sprite_set, DODGEM_LIGHTS => has_dodgem_in_use_lights,
    TERTIARY_COLOUR => has_tertiary_colour, RECALCULATE_BOUNDS => recalculate_sprite_bounds,
    SIXTEEN_ROTATIONS => has_16_rotations, OVERRIDE_VERTICAL_FRAMES => override_number_of_vertical_frames,
    BOUNDS_INCLUDE_INVERTED => sprite_bounds_include_inverted_set, MORE_SPINNING_FRAMES => has_additional_spinning_frames,
    LIFT => is_lift, TRIM_COLOUR => has_trim_colour, SWINGING => has_swinging, SPINNING => has_spinning,
    POWERED => is_powered, SCREAMING => has_screaming_riders, SUSPENDED_SWING => use_suspended_swing,
    BOAT_HIRE_COLLISIONS => use_boat_hire_collision_detection, ANIMATED => has_vehicle_animation,
    RIDER_ANIMATION => has_rider_animation, WILD_MOUSE_SWING => use_wooden_wild_mouse_swing,
    SLIDE_SWING => use_slide_swing, CHAIRLIFT => is_chairlift, WATER_RIDE => is_water_ride, GO_KART => is_go_kart,
    DODGEM_PLACEMENT => use_dodgem_car_placement,
});

mirror_flags!(SpriteFlags, Frames {
    FLAT => flat, GENTLE_SLOPES => gentle_slopes, STEEP_SLOPES => steep_slopes, VERTICAL_SLOPES => vertical_slopes,
    DIAGONAL_SLOPES => diagonal_slopes, FLAT_BANKED => flat_banked, INLINE_TWISTS => inline_twists,
    FLAT_TO_GENTLE_BANKED => flat_to_gentle_slope_banked_transitions,
    DIAGONAL_GENTLE_BANKED => diagonal_gentle_slope_banked_transitions,
    GENTLE_BANKED_TRANSITIONS => gentle_slope_banked_transitions, GENTLE_BANKED_TURNS => gentle_slope_banked_turns,
    FLAT_TO_GENTLE_WHILE_BANKED => flat_to_gentle_slope_while_banked_transitions, CORKSCREWS => corkscrews,
    RESTRAINTS => restraint_animation, CURVED_LIFT_HILL => curved_lift_hill, FOUR_ROTATIONS => has_4_rotations,
});

/// The game goes by the ride's first type for its number of segments.
pub fn to_json(dat: &dat::Car, loading: &Loading, ride_type: RideType, report: &mut Report) -> json::Car {
    let mut json: json::Car = dat.mirrored();
    dat.flags.give(&mut json);
    json.frames = Some(dat.sprites.mirrored());
    json.animation = CarAnimation::Numbered(dat.animation);
    json.num_seats = dat.seats & !dat::Car::IN_PAIRS;
    let in_pairs = dat.seats & dat::Car::IN_PAIRS != 0;
    json.seats_in_pairs = in_pairs || json.num_seats <= 1;
    if in_pairs && json.num_seats == 1 {
        report.warn("JSON cannot seat guests in pairs in a car with one seat; they board singly");
    }
    if dat.flags.has(CarFlags::WAYPOINTS) {
        let (first, routes) = loading.values.split_first().unwrap_or((&0, &[]));
        let point = |point: &[i8]| point.iter().map(|&value| value.into()).collect();
        let route = |route: &[i8; ROUTE_BYTES]| route.chunks(2).take(3).map(point).collect();
        json.num_segments = if ride_type == RideType::ENTERPRISE { 8 } else { 4 * u8::from(*first != 0) };
        json.loading_waypoints = Some(routes.as_chunks().0.iter().map(route).collect());
    } else if !loading.values.is_empty() {
        json.loading_positions = Some(loading.values.clone());
    }
    json
}

pub fn to_dat(json: &json::Car, report: &mut Report) -> Result<(dat::Car, Loading)> {
    let mut dat = dat::Car { flags: Mirror::taken(json)?, ..Mirror::taken(json)? };
    let as_frames = with_frames(json)?;
    dat.sprites.take(&as_frames.frames.unwrap_or_default())?;
    dat.flags.set(CarFlags::SIXTEEN_ROTATIONS, as_frames.has_16_rotations);
    parkforge_stream::ensure!(
        json.num_seats < dat::Car::IN_PAIRS,
        "a DAT's car holds at most 127 seats, not {}",
        json.num_seats
    );
    dat.seats = json.num_seats | if json.seats_in_pairs && json.num_seats > 1 { dat::Car::IN_PAIRS } else { 0 };
    dat.animation = match &json.animation {
        CarAnimation::Numbered(number) => *number,
        CarAnimation::Custom(custom) => nearest_animation(custom.animation_type),
    };
    let usual_spin = json::Car { spinning_num_frames: 0, ..json.clone() }.spinning_frames();
    ensure!(!json.has_spinning || json.spinning_frames() == usual_spin, "a DAT's car spins in {usual_spin} frames");
    report.dropped([
        ("animationSpeed", json.animation_speed.is_some() || matches!(json.animation, CarAnimation::Custom(_))),
        ("animationFrames", json.animation_frames.is_some()),
        ("steamPosition", json.steam_position != SteamPosition::default()),
        ("hasBaseColour", !json.has_base_colour),
    ]);
    let mut values = json.loading_positions.clone().unwrap_or_default();
    if let (None, Some(routes)) = (&json.loading_positions, &json.loading_waypoints) {
        dat.flags.set(CarFlags::WAYPOINTS, true);
        values.push((json.num_segments != 0).into());
        for route in routes {
            for at in 0..ROUTE_BYTES {
                let value = route.iter().take(3).nth(at / 2).and_then(|point| point.get(at % 2)).copied().unwrap_or(0);
                values.push(value.try_into().map_err(|_| Error::new("a loading waypoint is too far out for a DAT"))?);
            }
        }
    }
    Ok((dat, Loading { long_form: false, values }))
}

/// The number of RCT2's animation of this kind.
fn nearest_animation(kind: AnimationType) -> u8 {
    match kind {
        AnimationType::STEAM_LOCOMOTIVE => 1,
        AnimationType::SWAN_BOAT => 2,
        AnimationType::SIMPLE_VEHICLE => 3,
        AnimationType::OBSERVATION_TOWER => 6,
        AnimationType::MONORAIL_CYCLE => 8,
        AnimationType::MULTI_DIMENSION => 9,
        AnimationType::ANIMAL_FLYING => 10,
        _ => 0,
    }
}

/// The car with its sprite groups in RCT2's form. Fails if that would number its images differently.
fn with_frames(car: &json::Car) -> Result<json::Car> {
    if car.frames.is_some() {
        return Ok(car.clone());
    }
    let groups = &car.sprite_groups;
    let first_of_each_set = [
        groups.slope_flat,
        groups.slopes25,
        groups.slopes60,
        groups.slopes90,
        groups.slopes8,
        groups.flat_banked45,
        groups.inline_twists,
        groups.slopes12_banked22,
        groups.slopes8_banked22,
        groups.slopes25_banked22,
        groups.slopes25_banked45,
        groups.slopes12_banked45,
        groups.corkscrews,
        groups.restraint_animation,
        groups.curved_lift_hill_up,
    ];
    let mut sprites = SpriteFlags(first_of_each_set.iter().rev().fold(0, |bits, &set| bits << 1 | u16::from(set != 0)));
    sprites.set(SpriteFlags::FOUR_ROTATIONS, groups.slope_flat == 4);
    let framed =
        json::Car { frames: Some(sprites.mirrored()), has_16_rotations: groups.slope_flat == 16, ..car.clone() };
    ensure!(*framed.rotations() == *groups, "its spriteGroups are not among the sets of images that a DAT can have");
    Ok(framed)
}
