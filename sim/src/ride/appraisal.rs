//! The round of the rides that works out their ratings, upkeep and value, a few pieces each tick.

use parkforge_park::{Cheat, Map, Money, RatingState, Ratings, Ride, RideFlags, RideId, RideStatus, Typed};
use parkforge_parkobj::Ride as RideObject;
use parkforge_rides::{Mode, RatingBasis, RideTypeFlags, Special};

use super::network::{Network, Node};
use super::rating::{self, Setting};
use super::{proximity, signals, total_length};
use crate::terrain::{around, ground_height, real};
use crate::{Event, World};

const PIECES_A_TICK: usize = 12;
/// The game's numbers for a calculation's stages, so that it can go on with one of ours.
const CHOOSING: u8 = 0;
const FORWARDS: u8 = 2;
const BACKWARDS: u8 = 5;
const NO_ENTRANCE: u16 = 1;
/// Up to so many months of age: what is left of a ride's value in 1024ths, and what its novelty adds.
const AGES: [(i32, i64, i64); 9] = [
    (5, 1024, 30),
    (13, 1024, 10),
    (40, 1024, 0),
    (64, 768, 0),
    (88, 576, 0),
    (104, 432, 0),
    (120, 324, 0),
    (128, 162, 0),
    (200, 81, 0),
];
/// A very old ride is a classic.
const CLASSIC: (i32, i64, i64) = (0, 576, 0);

pub(crate) fn update_ratings(world: &mut World) {
    let mut state = world.park.general.rating_states[0];
    let (rides, network) = (&world.park.rides, &world.rides.network);
    let index = match world.park.ride_index(state.ride).filter(|_| state.stage != CHOOSING) {
        Some(index) => index,
        None if rides.is_empty() => return,
        None => {
            let index = rides.partition_point(|ride| ride.id <= state.ride) % rides.len();
            state = begin(&rides[index], network);
            index
        }
    };
    let ride = &rides[index];
    if ride.status == RideStatus::CLOSED || ride.flags.has(RideFlags::FIXED_RATINGS) {
        state.stage = CHOOSING;
    } else if advance(&mut state, ride, &world.park.map, network, PIECES_A_TICK) {
        state.stage = CHOOSING;
        appraise(world, index, &state);
    }
    world.park.general.rating_states[0] = state;
}

fn begin(ride: &Ride, network: &Network) -> RatingState {
    let mut state = RatingState { ride: ride.id, stage: FORWARDS, ..RatingState::default() };
    if let Some(start) = network.first_start(ride) {
        (state.place, state.start, state.track_type) = (start.place(), start.place(), start.kind());
    }
    state
}

/// Surveys up to so many pieces, and tells whether that was the last.
fn advance(state: &mut RatingState, ride: &Ride, map: &Map, network: &Network, pieces: usize) -> bool {
    let is_next = |node: &&Node| node.place() == state.place && node.kind() == state.track_type;
    let mut node =
        network.on_tile(state.place.x, state.place.y).filter(is_next).min_by_key(|node| node.ride != ride.id);
    for _ in 0..pieces {
        let Some(piece) = node.filter(|_| usize::from(state.proximity_total) < network.len().min(u16::MAX.into()))
        else {
            return true;
        };
        if piece.kind() == parkforge_park::TrackType::END_STATION {
            state.station_flags = if ride.stations[piece.station.index()].entrance.is_none() { NO_ENTRANCE } else { 0 };
        }
        state.proximity_total += 1;
        if state.station_flags != NO_ENTRANCE {
            proximity::survey(map, piece, &mut state.proximity_scores);
            state.brakes = state
                .brakes
                .saturating_add(u16::from(piece.kind().is_brakes()) + 4 * u16::from(piece.kind().is_booster()));
            state.reversers = state.reversers.saturating_add(piece.kind().is_reverser().into());
        }
        node = if state.stage == BACKWARDS { piece.previous } else { piece.next }.map(|id| &network[id]);
        match node {
            Some(next) if next.place() == state.start => return true,
            // Track with an end is surveyed from the station the other way too.
            None if state.stage != BACKWARDS && ride.ride_type.info().has(RideTypeFlags::HAS_TRACK) => {
                (state.stage, node) = (BACKWARDS, network.first_start(ride));
            }
            _ => {}
        }
        if let Some(next) = node {
            (state.place, state.track_type) = (next.place(), next.kind());
        }
    }
    node.is_none()
}

fn scenery(ride: &Ride, map: &Map) -> i32 {
    const UNDERGROUND: i32 = 40;
    let Some((_, station)) = ride.built_stations().next() else { return 0 };
    let spot =
        if ride.ride_type.info().special == Special::Maze { station.entrance.xy().world() } else { station.start };
    if spot.is_none() || ground_height(map, spot) > i32::from(station.height) * 8 {
        return UNDERGROUND;
    }
    let near = around(spot.tile(), 5).flat_map(|tile| real(map, tile));
    5 * near
        .filter(|element| matches!(element.view(), Typed::SmallScenery(_) | Typed::LargeScenery(_)))
        .take(47)
        .count() as i32
}

fn rated(world: &World, ride: &Ride, state: &RatingState) -> Option<Ratings> {
    let partners = |(station, _)| !signals::partners(&world.park.rides, &world.rides.network, ride, station).is_empty();
    let setting = Setting {
        proximity: proximity::score(&state.proximity_scores),
        scenery: scenery(ride, &world.park.map),
        reversers: state.reversers.into(),
        has_partner: ride.built_stations().any(partners),
    };
    Some(rating::rate(ride, world.objects.properties(ride.object.index())?, &setting))
}

/// The ratings of a ride that has been measured, all at once.
pub(super) fn rate_now(world: &World, ride: &Ride) -> Option<Ratings> {
    let mut state = begin(ride, &world.rides.network);
    advance(&mut state, ride, &world.park.map, &world.rides.network, usize::MAX);
    rated(world, ride, &state)
}

fn appraise(world: &mut World, index: usize, state: &RatingState) {
    let ride = &mut world.park.rides[index];
    let info = ride.ride_type.info();
    match info.rating.basis {
        RatingBasis::Measured if !ride.flags.has(RideFlags::TESTED) => return,
        RatingBasis::Fixed => ride.flags.insert(RideFlags::TESTED | RideFlags::NO_RAW_STATS),
        _ => {}
    }
    ride.upkeep_cost = upkeep(ride, state);
    let ride = &world.park.rides[index];
    let Some(ratings) = rated(world, ride, state).filter(|_| info.rating.basis != RatingBasis::Stall) else { return };
    let is_covered =
        world.objects.properties::<RideObject>(ride.object.index()).is_some_and(|object| object.has_shelter);
    let (id, value) = (ride.id, value(world, ride, ratings));
    let ride = &mut world.park.rides[index];
    ride.stats.sheltered_eighths =
        info.rating.shelter.unwrap_or(if is_covered { 7 } else { rating::sheltered_eighths(ride) });
    let strain = match ride.mode {
        Mode::REVERSE_INCLINE_LAUNCHED_SHUTTLE
            if info.has(RideTypeFlags::REVERSE_INCLINE_LAUNCH_AFFECTS_RELIABILITY) =>
        {
            10
        }
        mode if mode.is_powered_launch() && info.has(RideTypeFlags::POWERED_LAUNCH_AFFECTS_RELIABILITY) => 5,
        _ if info.has(RideTypeFlags::RUNNING_SPEED_AFFECTS_RELIABILITY) => ride.operation_option.saturating_mul(2),
        _ => 0,
    };
    let fast_chain = ride.lift_hill_speed.saturating_sub(info.lift_speed[0]).saturating_mul(2);
    ride.unreliability_factor = info.unreliability.saturating_add(strain).saturating_add(fast_chain);
    (ride.ratings, ride.value) = (ratings, value);
    world.events.push(Event::RatingsCalculated(id));
}

/// A booster counts as four brakes in `state`.
fn upkeep(ride: &Ride, state: &RatingState) -> Money {
    let costs = &ride.ride_type.info().upkeep;
    let launch = match ride.mode {
        Mode::REVERSE_INCLINE_LAUNCHED_SHUTTLE => 30,
        Mode::POWERED_LAUNCH_PASSTHROUGH => 160,
        Mode::POWERED_LAUNCH | Mode::POWERED_LAUNCH_BLOCK_SECTIONED => 220,
        Mode::LIM_POWERED_LAUNCH => 320,
        _ => 0,
    };
    let counted = [
        (costs.powered_lift, ride.stats.drops.powered_lifts.into()),
        (costs.train, ride.train_count.into()),
        (costs.car, ride.cars_per_train.into()),
        (costs.station, ride.station_count.into()),
        (40, ride.flags.has(RideFlags::ON_RIDE_PHOTO).into()),
        (20, state.brakes),
        (10, state.reversers),
    ];
    let parts: i32 = counted.into_iter().map(|(cost, count): (i32, u16)| cost * i32::from(count)).sum();
    Money(i64::from(costs.base + launch + parts + (((total_length(ride) >> 16) * costs.length) >> 10)) * 10 / 16)
}

fn value(world: &World, ride: &Ride, ratings: Ratings) -> Money {
    let weighted =
        [ratings.excitement, ratings.intensity, ratings.nausea].into_iter().zip(ride.ride_type.info().value_weights);
    let new: i64 = weighted.map(|(rating, weight)| (i64::from(rating) * i64::from(weight)) >> 10).sum();
    let months =
        if world.cheat(Cheat::DISABLE_RIDE_VALUE_AGING) { 0 } else { super::age(ride, world.park.general.date) };
    let (_, share, novelty) = AGES.into_iter().find(|age| months < age.0).unwrap_or(CLASSIC);
    let value = new * share / 1024 + novelty;
    let is_rival = |other: &&Ride| other.status == RideStatus::OPEN && other.ride_type == ride.ride_type;
    Money(if world.park.rides.iter().filter(is_rival).nth(1).is_some() { value - value / 4 } else { value }.max(0))
}

/// Forgets a ride's test and ratings, after a change that would alter them.
pub(crate) fn forget_test(world: &mut World, id: RideId) {
    let Some(ride) = world.park.ride_mut(id) else { return };
    ride.flags.remove(RideFlags::TESTED | RideFlags::TEST_IN_PROGRESS);
    (ride.ratings, ride.value, ride.measurement) = (Ratings::NONE, Money::UNDEFINED, None);
}
