//! Excitement, intensity and nausea, from a ride's measurements and its type's rules.

use parkforge_park::{Ratings, Ride, RideFlags, RideStats, SpecialElements};
use parkforge_parkobj::Ride as RideObject;
use parkforge_rides::{Mode, RideType, RideTypeFlags, Rule, RuleKind as Kind};

use super::measure::{BANKED_IN_SHELTER, PITCHED_IN_SHELTER, sheltered_sections, turns};
use super::{total_length, total_time};

/// Excitement, intensity and nausea.
type Triple = [i64; 3];

/// What the ratings take from the map.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Setting {
    pub proximity: i32,
    pub scenery: i32,
    pub reversers: i32,
    pub has_partner: bool,
}

fn sum(parts: impl IntoIterator<Item = Triple>) -> Triple {
    parts.into_iter().fold([0; 3], |total, part| std::array::from_fn(|at| total[at] + part[at]))
}

/// Each amount times its weight in 65,536ths.
fn weigh(amounts: Triple, weights: Triple) -> Triple {
    std::array::from_fn(|at| (amounts[at] * weights[at]) >> 16)
}

fn each(count: impl Into<i64>, weights: Triple) -> Triple {
    weigh([count.into(); 3], weights)
}

fn only_if(holds: bool, part: Triple) -> Triple {
    if holds { part } else { [0; 3] }
}

fn forces(stats: &RideStats) -> Triple {
    let [up, down, side] =
        [stats.max_positive_vertical_g, stats.max_negative_vertical_g, stats.max_lateral_g].map(i64::from);
    sum([
        each(up, [5242, 52_428, 17_039]),
        weigh([down.clamp(-250, 0), down - 100, down - 100], [-15_728, -52_428, -14_563]),
        weigh([side.min(150), side, side], [26_214, 65_536, 21_845]),
    ])
}

fn twists(ride: &Ride) -> Triple {
    let stats = &ride.stats;
    let has = |element| stats.features.special.has(element);
    let (first, second) = (has(SpecialElements::TUNNEL_SPLASH_OR_RAPIDS), has(SpecialElements::REVERSER_OR_WATERFALL));
    let special = match ride.ride_type {
        RideType::GHOST_TRAIN => only_if(first, [40, 25, 55]),
        RideType::LOG_FLUME => only_if(second, [48, 55, 65]),
        _ => sum([
            only_if(first, [50, 30, 20]),
            only_if(second, [55, 30, 0]),
            only_if(has(SpecialElements::WHIRLPOOL), [35, 20, 23]),
        ]),
    };
    let [flat, banked, sloped] =
        [stats.flat_turns, stats.banked_turns, stats.sloped_turns].map(|word| turns(word).map(i64::from));
    let (helices, inversions) = (i64::from(stats.features.helices), i64::from(stats.inversions));
    sum([
        special,
        weigh([helices.min(9), helices.min(11), (helices - 5).clamp(0, 10)], [254_862, 148_945, 0x14_0000]),
        each(flat[0], [63_421, 21_140, 42_281]),
        each(flat[1], [0x3_0000, 49_152, 0x3_2000]),
        each(flat[2], [0x2_8000, 81_920, 0x5_0000]),
        each(banked[0], [73_992, 21_140, 48_623]),
        each(banked[1], [0x3_C000, 49_152, 0x3_2000]),
        each(banked[2], [0x3_C000, 81_920, 0x5_0000]),
        each(sloped[0].min(7), [187_245, 0, 0]),
        each(sloped[1].min(6), [0x3_AAAA, 0, 0]),
        each(sloped[2].min(6), [273_066, 0, 0]),
        weigh([sloped[3].min(4), 0, sloped[3].min(8)], [0x7_8000; 3]),
        weigh([inversions.min(6), inversions, inversions], [0x1A_AAAA, 0x32_0000, 0x15_AAAA]),
    ])
}

fn drops(stats: &RideStats) -> Triple {
    let count = i64::from(stats.drops.count);
    sum([
        weigh([count.min(9), count, count], [728_177, 928_426, 655_360]),
        each(stats.highest_drop_height, [32_000, 64_000, 20_480]),
    ])
}

fn shelter(stats: &RideStats) -> Triple {
    let metres = i64::from(stats.sheltered_length >> 16);
    sum([
        weigh([metres.min(1000), metres.min(2000), metres.min(1000)], [9175, 0x2666, 0x4000]),
        only_if(stats.sheltered_sections & PITCHED_IN_SHELTER != 0, [20, 0, 15]),
        only_if(stats.sheltered_sections & BANKED_IN_SHELTER != 0, [20, 0, 15]),
        each(sheltered_sections(stats).min(11), [774_516, 0, 0]),
    ])
}

/// The eighths of its track that are under cover.
pub(super) fn sheltered_eighths(ride: &Ride) -> u8 {
    ride.stats.sheltered_length.checked_div(total_length(ride) / 8).unwrap_or(7).clamp(0, 7) as u8
}

/// Whether a ride lacks what a rule asks for; `None` if the rule is no requirement.
fn lacks(rule: &Rule, ride: &Ride, setting: &Setting) -> Option<bool> {
    let (stats, least) = (&ride.stats, rule.threshold);
    let unexcused = stats.inversions == 0 || !ride.ride_type.info().rating.inversions_excuse;
    Some(match rule.kind {
        Kind::NeedsLength => ride.stations[0].segment_length < least,
        Kind::NeedsDropHeight => unexcused && i32::from(stats.highest_drop_height) < least,
        Kind::NeedsNumDrops => unexcused && i32::from(stats.drops.count) < least,
        Kind::NeedsNegativeG => unexcused && i32::from(stats.max_negative_vertical_g) >= least,
        Kind::NeedsMaxSpeed => stats.max_speed < least,
        Kind::NeedsLateralG => i32::from(stats.max_lateral_g) < least,
        Kind::NeedsInversions => i32::from(stats.inversions) < least,
        Kind::NeedsUnsheltered => i32::from(sheltered_eighths(ride)) >= least,
        Kind::NeedsReversals => setting.reversers < least,
        Kind::NeedsHoles => i32::from(stats.holes) < least,
        Kind::NeedsStations => i32::from(ride.station_count) <= least,
        Kind::NeedsSplashdown => !stats.features.special.has(SpecialElements::TUNNEL_SPLASH_OR_RAPIDS),
        _ => return None,
    })
}

fn bonus(rule: &Rule, ride: &Ride, setting: &Setting, so_far: Triple) -> Triple {
    let (stats, weights, most) = (&ride.stats, rule.weights.map(i64::from), i64::from(rule.threshold));
    let (metres, option) = (i64::from(total_length(ride) >> 16), i64::from(ride.operation_option));
    let times = |count: i64| weights.map(|weight| weight * count);
    let fall = each(metres, [209_715; 3]);
    let fall = [fall[0], 2 * fall[0], 2 * fall[0]];
    let instead = |fixed: Triple| std::array::from_fn(|at| fixed[at] - so_far[at]);
    match rule.kind {
        Kind::Length => each(metres.min(most), weights),
        Kind::Synchronised => only_if(setting.has_partner, weights),
        Kind::TrainLength => each(i64::from(ride.cars_per_train) - 1, weights),
        Kind::MaxSpeed => each(stats.max_speed >> 16, weights),
        Kind::AverageSpeed => each(stats.average_speed >> 16, weights),
        Kind::Duration => each(i64::from(total_time(ride)).min(most), weights),
        Kind::GForces => weigh(forces(stats), weights),
        Kind::Turns => weigh(twists(ride), weights),
        Kind::Drops => weigh(drops(stats), weights),
        Kind::Sheltered => weigh(shelter(stats), weights),
        Kind::Proximity => each(setting.proximity, weights),
        Kind::Scenery => each(setting.scenery, weights),
        Kind::Rotations => times(option),
        // A negative weight divides.
        Kind::OperationOption => weights.map(|weight| if weight < 0 { option / -weight } else { option * weight }),
        Kind::ReversedTrains => only_if(ride.flags.has(RideFlags::REVERSED_TRAINS), weigh(so_far, times(512))),
        Kind::GoKartRace => only_if(
            ride.mode == Mode::RACE && i64::from(ride.train_count) >= most,
            sum([weights, [30 * (option - 1), 15 * (option - 1), 0]]),
        ),
        Kind::TowerRide => each(metres, weights),
        Kind::RotoDrop => fall,
        Kind::MazeSize => times(i64::from(ride.slide_guest.0).min(most)),
        Kind::BoatHireNoCircuit => only_if(!ride.flags.has(RideFlags::TESTED), weights),
        Kind::SlideUnlimitedRides => only_if(ride.mode == Mode::UNLIMITED_RIDES_PER_ADMISSION, weights),
        Kind::MotionSimulatorMode | Kind::CinemaMode | Kind::TopSpinMode => instead(match (rule.kind, ride.mode) {
            (_, Mode::FILM_THRILL_RIDERS) => [325, 410, 330],
            (_, Mode::STORM_CHASERS_FILM) => [400, 265, 155],
            (_, Mode::SPACE_RAIDERS_FILM) => [420, 260, 148],
            (_, Mode::INTENSE) => [300, 575, 664],
            (_, Mode::BERSERK) => [320, 680, 794],
            (Kind::MotionSimulatorMode, _) => [290, 350, 300],
            (Kind::CinemaMode, _) => [350, 240, 140],
            _ => [200, 480, 574],
        }),
        Kind::Reversals => times(i64::from(setting.reversers).min(most)),
        Kind::Holes => times(i64::from(stats.holes).min(most)),
        Kind::NumTrains => only_if(i64::from(ride.train_count) >= most, weights),
        Kind::DownwardLaunch => only_if(ride.mode == Mode::DOWNWARD_LAUNCH, weights),
        Kind::LaunchedFreefallSpecial => {
            sum([[metres / 2, 0, 0], if ride.mode == Mode::UPWARD_LAUNCH { each(option, weights) } else { fall }])
        }
        Kind::PenaltyLateralG if stats.max_lateral_g > 310 => weigh([-forces(stats)[0] / 2, 1225, 600], weights),
        Kind::PenaltyLateralG if stats.max_lateral_g > 280 => weigh([0, 375, 200], weights),
        _ => [0; 3],
    }
}

pub(super) fn rate(ride: &Ride, object: &RideObject, setting: &Setting) -> Ratings {
    let info = ride.ride_type.info();
    let add = |so_far: Triple, part| sum([so_far, part]).map(|rating| rating.clamp(0, i16::MAX.into()));
    let mut ratings = info.rating.rules.iter().fold(info.rating.base.map(i64::from), |so_far, rule| {
        match lacks(rule, ride, setting) {
            Some(true) if rule.kind == Kind::NeedsStations => {
                [0, so_far[1] / i64::from(rule.weights[1].max(1)), so_far[2] / i64::from(rule.weights[2].max(1))]
            }
            Some(true) => std::array::from_fn(|at| so_far[at] / i64::from(rule.weights[at].max(1))),
            Some(false) => so_far,
            None => add(so_far, bonus(rule, ride, setting, so_far)),
        }
    });
    for _ in [1000, 1100, 1200, 1320, 1450]
        .into_iter()
        .filter(|&bound| ratings[1] >= bound)
        .collect::<smallvec::SmallVec<[_; 5]>>()
    {
        ratings[0] -= ratings[0] / 4;
    }
    let own = &object.rating_multiplier;
    ratings =
        add(ratings, weigh(ratings, [own.excitement, own.intensity, own.nausea].map(|share| i64::from(share) << 9)));
    if info.has(RideTypeFlags::HAS_AIR_TIME) {
        let air = i64::from(ride.stats.total_air_time);
        let (air, sign) = if object.limit_air_time_bonus { ((air - 96).max(0), -1) } else { (air, 1) };
        ratings = add(ratings, [sign * (air.min(200) / 8), 0, air / 16]);
    }
    let [excitement, intensity, nausea] = ratings.map(|rating| rating as i16);
    Ratings { excitement, intensity, nausea }
}
