//! A test run of one ride, with fresh, empty trains. It changes nothing, and takes nothing from stored measurements.

use parkforge_park::{Cheat, DepartFlags, EntityId, Ride, RideFlags, RideId, RideStatus, Station, TileXy};
use parkforge_parkobj::Ride as RideObject;
use parkforge_rides::{Mode, RatingBasis, RideTypeFlags, Special};
use serde::Serialize;

use super::fleet::Fleet;
use super::run::{CrashCause, Effect, Railway};
use super::{appraisal, total_length, total_time, trains};
use crate::{Random, World};

/// Half an hour of play. The slowest real rides take ten minutes.
const LONGEST: u32 = 72_000;
/// No ride waits this long with every train at rest.
const LONGEST_REST: u32 = 9000;

/// What became of one ride.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    /// The ride.
    pub id: u16,
    /// Its type, as object.json names it.
    #[serde(rename = "type")]
    pub ride_type: &'static str,
    /// Whether the track from its station leads back there, where its mode needs that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub circuit_closed: Option<bool>,
    /// The run, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<Test>,
    /// Why there was none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_tested: Option<&'static str>,
    /// The head's speed and height each half second, for graphs.
    #[serde(skip)]
    pub trace: Vec<[i32; 2]>,
}

/// How a run ended.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Test {
    /// The train came back.
    Completed(Measurements),
    /// A train crashed.
    Crashed {
        /// Why.
        cause: CrashCause,
        /// On which tile.
        tile: [i32; 2],
    },
    /// The train never came back.
    Stalled {
        /// The tile where it was given up.
        tile: [i32; 2],
    },
}

/// What a completed run measured.
#[derive(Clone, Debug, Serialize)]
pub struct Measurements {
    /// Miles an hour are `max_speed * 9 >> 18`.
    pub max_speed: i32,
    /// Metres are `length >> 16`.
    pub length: i32,
    /// In the game's seconds, of 32 ticks.
    pub time: i32,
    /// Runs of falling track.
    pub drops: u8,
    /// Times upside down.
    pub inversions: u16,
    /// In hundredths.
    pub max_vertical_g: i16,
    /// In hundredths.
    pub max_lateral_g: i16,
    /// Excitement, intensity and nausea, in hundredths.
    pub ratings: [i16; 3],
}

/// A cheat allows 65,025, whose test would take minutes.
const MOST_CARS: u32 = 4096;

pub(super) fn needs_circuit(mode: Mode) -> bool {
    matches!(mode, Mode::CONTINUOUS_CIRCUIT | Mode::RACE) || mode.is_block_sectioned()
}

impl World {
    /// Tests a ride. `None` if there is no such ride.
    pub fn test_ride(&self, id: RideId) -> Option<Verdict> {
        let ride = self.park.ride(id)?;
        let (info, network) = (ride.ride_type.info(), &self.rides.network);
        let start = network.first_start(ride);
        let circuit_closed = start.filter(|_| needs_circuit(ride.mode)).map(|start| network.is_circuit(start.id));
        let object = self.objects.properties::<RideObject>(ride.object.index());
        let mut verdict =
            Verdict { id: id.0, ride_type: info.name, circuit_closed, test: None, not_tested: None, trace: Vec::new() };
        verdict.not_tested = match object {
            _ if info.has(RideTypeFlags::IS_SHOP_OR_FACILITY | RideTypeFlags::NO_VEHICLES) => {
                Some("it has no vehicles")
            }
            _ if start.is_none() => Some("it has no station"),
            _ if circuit_closed == Some(false) => Some("its circuit is not closed"),
            _ if !info.has(RideTypeFlags::HAS_TRACK) || super::flat::is_flat(ride.mode) => {
                Some("it does not run on track")
            }
            _ if matches!(info.special, Special::BoatHire | Special::MiniGolf) => Some("its course is not modelled"),
            _ if ride.built_stations().all(|(_, station)| station.entrance.is_none()) => Some("it has no entrance"),
            _ if self.cheat(Cheat::DISABLE_TRAIN_LENGTH_LIMIT)
                && u32::from(ride.proposed_train_count) * u32::from(ride.proposed_cars_per_train) > MOST_CARS =>
            {
                Some("it has too many cars")
            }
            None => Some("its object is missing"),
            Some(object) => {
                verdict.test = self.run_test(ride.clone(), object, &mut verdict.trace);
                verdict.test.is_none().then_some("its object has no cars for it")
            }
        };
        Some(verdict)
    }

    fn run_test(&self, mut ride: Ride, object: &RideObject, trace: &mut Vec<[i32; 2]>) -> Option<Test> {
        let (network, rules) = (&self.rides.network, ride.depart_flags);
        ride.flags.0 &= (RideFlags::REVERSED_TRAINS | RideFlags::ON_RIDE_PHOTO).0;
        // Nobody will come, and the neighbours stand still.
        ride.depart_flags.remove(DepartFlags::SYNCHRONISE_WITH_ADJACENT | DepartFlags::WAIT_FOR_LOAD);
        (ride.status, ride.riders) = (RideStatus::TESTING, 0);
        ride.stations
            .values_mut()
            .for_each(|station| (station.train_at_station, station.depart) = (Station::NO_TRAIN, 0));
        trains::count(&mut ride, object, network, self.cheat(Cheat::DISABLE_TRAIN_LENGTH_LIMIT));
        let mut vehicles =
            trains::build(&mut ride, object, network, (0..u16::MAX).map(EntityId)).filter(|cars| !cars.is_empty())?;
        let (fleet, mut nodes, mut locks) =
            (Fleet::of(&vehicles), vec![None; vehicles.len()], vec![false; network.len()]);
        let mut on = Railway {
            network,
            fleet: &fleet,
            map: &self.park.map,
            objects: &self.objects,
            tick: 0,
            vehicles: &mut vehicles,
            nodes: &mut nodes,
            locks: &mut locks,
            random: &mut Random::default(),
            effects: &mut Vec::new(),
        };
        on.launch(&mut ride);
        let tile = |on: &Railway, car: usize| {
            let TileXy { x, y } = on.vehicles[car].position.xy().tile();
            [x, y]
        };
        let mut rest = 0;
        while !ride.flags.has(RideFlags::TESTED) {
            on.effects.clear();
            on.each_train(&mut ride, |run| run.tick());
            on.set_signals(&mut ride);
            on.tick += 1;
            if let Some(&Effect::Crashed { cause, car, .. }) =
                on.effects.iter().find(|effect| matches!(effect, Effect::Crashed { .. }))
            {
                return Some(Test::Crashed { cause, tile: tile(&on, car.index()) });
            }
            rest = if fleet.trains.iter().all(|train| on.vehicles[train.head].velocity == 0) { rest + 1 } else { 0 };
            if ride.flags.has(RideFlags::HAS_STALLED_VEHICLE) || on.tick > LONGEST || rest > LONGEST_REST {
                return Some(Test::Stalled { tile: tile(&on, 0) });
            }
            if on.tick.is_multiple_of(20) && ride.flags.has(RideFlags::TEST_IN_PROGRESS) {
                trace.push([on.vehicles[0].velocity, on.vehicles[0].position.z]);
            }
        }
        ride.depart_flags = rules;
        let ratings =
            appraisal::rate_now(self, &ride).filter(|_| ride.ride_type.info().rating.basis != RatingBasis::Stall)?;
        Some(Test::Completed(Measurements {
            max_speed: ride.stats.max_speed,
            length: total_length(&ride),
            time: total_time(&ride),
            drops: ride.stats.drops.count,
            inversions: ride.stats.inversions,
            max_vertical_g: ride.stats.max_positive_vertical_g,
            max_lateral_g: ride.stats.max_lateral_g,
            ratings: [ratings.excitement, ratings.intensity, ratings.nausea],
        }))
    }
}

impl std::fmt::Display for Test {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Completed(Measurements { max_speed, length, time, drops, inversions, ratings, .. }) => {
                let [excitement, intensity, nausea] =
                    ratings.map(|rating| format!("{}.{:02}", rating / 100, rating % 100));
                let (mph, metres) = ((i64::from(*max_speed) * 9) >> 18, length >> 16);
                write!(f, "{mph} mph, {metres} m, {time} s, {drops} drops, {inversions} inversions; ")?;
                write!(f, "rated {excitement} / {intensity} / {nausea}")
            }
            Self::Crashed { cause, tile: [x, y] } => {
                let how = match cause {
                    CrashCause::Derailed => "left the rails",
                    CrashCause::RanOffTheEnd => "ran off the end of the track",
                    CrashCause::Collided => "hit another train",
                };
                write!(f, "crashed: it {how} at tile ({x}, {y})")
            }
            Self::Stalled { tile: [x, y] } => write!(f, "stalled near tile ({x}, {y})"),
        }
    }
}
