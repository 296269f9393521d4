//! All ride types by id, and the shorthand that their descriptions are written in.

pub(super) use super::{Breakdowns, Category, Mode, Modes, RideType, RideTypeFlags, RideTypeInfo, Special};
use super::{
    Costs, Heights, Power, RatingRules, Upkeep, coasters_hanging, coasters_looping, coasters_upright, gentle, shops,
    thrill, transport, water,
};
pub(super) use crate::rating::RatingBasis::{self, Fixed, Measured, Stall};
pub(super) use crate::{Rule, RuleKind, TrackGroups, TrackType};

#[rustfmt::skip]
pub(super) static RIDE_TYPES: [RideTypeInfo; RideType::COUNT] = [
    coasters_upright::SPIRAL_RC, coasters_looping::STAND_UP_RC, coasters_hanging::SUSPENDED_SWINGING_RC,
    coasters_hanging::INVERTED_RC, coasters_upright::JUNIOR_RC, transport::MINIATURE_RAILWAY, transport::MONORAIL,
    coasters_hanging::MINI_SUSPENDED_RC, water::BOAT_HIRE, coasters_upright::WOODEN_WILD_MOUSE,
    coasters_upright::STEEPLECHASE, gentle::CAR_RIDE, thrill::LAUNCHED_FREEFALL, coasters_upright::BOBSLEIGH_RC,
    gentle::OBSERVATION_TOWER, coasters_looping::LOOPING_RC, water::DINGHY_SLIDE, coasters_upright::MINE_TRAIN_RC,
    transport::CHAIRLIFT, coasters_looping::CORKSCREW_RC, gentle::MAZE, gentle::SPIRAL_SLIDE, thrill::GO_KARTS,
    water::LOG_FLUME, water::RIVER_RAPIDS, gentle::DODGEMS, thrill::SWINGING_SHIP, thrill::SWINGING_INVERTER_SHIP,
    shops::FOOD_STALL, UNUSED, shops::DRINK_STALL, UNUSED, shops::SHOP, gentle::MERRY_GO_ROUND, UNUSED,
    shops::INFORMATION_KIOSK, shops::TOILETS, gentle::FERRIS_WHEEL, thrill::MOTION_SIMULATOR, thrill::CINEMA_3D,
    thrill::TOP_SPIN, gentle::SPACE_RINGS, coasters_upright::REVERSE_FREEFALL_RC, transport::LIFT,
    coasters_looping::VERTICAL_DROP_RC, shops::CASH_MACHINE, thrill::TWIST, gentle::HAUNTED_HOUSE, shops::FIRST_AID,
    gentle::CIRCUS, gentle::GHOST_TRAIN, coasters_looping::TWISTER_RC, coasters_looping::WOODEN_RC,
    coasters_upright::SIDE_FRICTION_RC, coasters_upright::STEEL_WILD_MOUSE, coasters_hanging::MULTI_DIMENSION_RC,
    coasters_hanging::MULTI_DIMENSION_RC_ALT, coasters_hanging::FLYING_RC, coasters_hanging::FLYING_RC_ALT,
    coasters_upright::VIRGINIA_REEL, water::SPLASH_BOATS, gentle::MINI_HELICOPTERS, coasters_hanging::LAY_DOWN_RC,
    transport::SUSPENDED_MONORAIL, coasters_hanging::LAY_DOWN_RC_ALT, coasters_upright::REVERSER_RC,
    coasters_upright::HEARTLINE_TWISTER_RC, gentle::MINI_GOLF, coasters_upright::GIGA_RC, thrill::ROTO_DROP,
    gentle::FLYING_SAUCERS, gentle::CROOKED_HOUSE, gentle::MONORAIL_CYCLES, coasters_hanging::COMPACT_INVERTED_RC,
    coasters_upright::WATER_COASTER, coasters_upright::AIR_POWERED_VERTICAL_RC, coasters_hanging::INVERTED_HAIRPIN_RC,
    thrill::MAGIC_CARPET, water::SUBMARINE_RIDE, water::RIVER_RAFTS, UNUSED, thrill::ENTERPRISE, UNUSED, UNUSED, UNUSED,
    UNUSED, coasters_hanging::INVERTED_IMPULSE_RC, coasters_upright::MINI_RC, coasters_upright::MINE_RIDE, UNUSED,
    coasters_looping::LIM_LAUNCHED_RC, coasters_upright::HYPERCOASTER, coasters_upright::HYPER_TWISTER,
    gentle::MONSTER_TRUCKS, coasters_upright::SPINNING_WILD_MOUSE, coasters_upright::CLASSIC_MINI_RC,
    coasters_looping::HYBRID_RC, coasters_looping::SINGLE_RAIL_RC, coasters_upright::ALPINE_RC,
    coasters_looping::CLASSIC_WOODEN_RC, coasters_looping::CLASSIC_STAND_UP_RC, coasters_looping::LSM_RC,
    coasters_upright::CLASSIC_WOODEN_TWISTER_RC,
];

/// Stands in for the ids that the game leaves unused, and gives the other descriptions their defaults.
pub(super) const UNUSED: RideTypeInfo = RideTypeInfo {
    id: RideType::NONE,
    name: "invalid",
    category: Category::None,
    special: Special::None,
    start_piece: TrackType::END_STATION,
    flags: RideTypeFlags::IS_DUMMY_TYPE,
    modes: Modes::CONTINUOUS_CIRCUIT,
    default_mode: Mode::CONTINUOUS_CIRCUIT,
    option: [0, 0],
    groups: TrackGroups(0),
    inverted_groups: TrackGroups(0),
    breakdowns: Breakdowns(0),
    heights: heights(12, 64, 0, 0),
    max_mass: 255,
    lift_speed: [5, 5],
    power: power(0, 0, 2, 12),
    colours: [0, 0, 0],
    costs: costs(0, 0),
    upkeep: upkeep(50, 1, 0, 0, 0, 0),
    prices: [20, 20],
    music: "rct2.music.gentle",
    photo_item: 3,
    guest_draw: 0,
    value_weights: [0, 0, 0],
    unreliability: 1,
    rating: rating(Fixed, [100, 100, 100], None, false, &[]),
};

macro_rules! set {
    ($set:ident: $($member:ident)*) => { $set::of(&[$($set::$member),*]) };
}

/// `Kind(threshold)[excitement, intensity, nausea]`; what is left out is 0.
macro_rules! rules {
    ($($kind:ident $(($threshold:literal))? [$($weight:literal),*])*) => {
        &[$(const { rule(RuleKind::$kind, 0 $(+ $threshold)?, &[$($weight),*]) }),*]
    };
}

pub(super) use {rules, set};

pub(super) const fn rule(kind: RuleKind, threshold: i32, given: &[i32]) -> Rule {
    let mut weights = [0; 3];
    weights.split_at_mut(given.len()).0.copy_from_slice(given);
    Rule { kind, threshold, weights }
}

pub(super) const fn heights(max: u8, clearance: u8, vehicle: i8, platform: u8) -> Heights {
    Heights { max, clearance, vehicle, platform }
}

pub(super) const fn power(lift: u8, booster: u8, booster_speed_halves: u8, launch_shift: u8) -> Power {
    Power { lift, booster, booster_speed_halves, launch_shift }
}

pub(super) const fn costs(track: i32, support: i32) -> Costs {
    Costs { track, support }
}

pub(super) const fn upkeep(base: i32, length: i32, powered_lift: i32, train: i32, car: i32, station: i32) -> Upkeep {
    Upkeep { base, length, powered_lift, train, car, station }
}

pub(super) const fn rating(
    basis: RatingBasis,
    base: [i32; 3],
    shelter: Option<u8>,
    inversions_excuse: bool,
    rules: &'static [Rule],
) -> RatingRules {
    RatingRules { basis, base, shelter, inversions_excuse, rules }
}
