//! Rides: track, vehicles, tests, ratings and breakdowns.

mod appraisal;
mod blocks;
mod breakdown;
mod cable;
mod contact;
mod flat;
mod fleet;
mod forces;
mod journey;
mod lane;
mod measure;
mod motion;
mod network;
mod operation;
mod platform;
mod proximity;
mod rating;
mod roaming;
mod run;
mod signals;
mod trains;
mod trial;

pub(crate) use appraisal::{forget_test, update_ratings};
pub(crate) use breakdown::mend;
pub use flat::progress;
pub(crate) use flat::wheel_seat;
use fleet::Fleet;
use network::{Network, NodeId};
pub(crate) use operation::{clear, set_status, update_rides, update_vehicles, why_not};
use parkforge_park::{Date, Park, Ride};
pub use run::CrashCause;
use run::Effect;
pub use trial::{Measurements, Test, Verdict};

/// Indexes of the park's track and cars. They hold nothing that the park does not.
#[derive(Clone, Default)]
pub(crate) struct Indexes {
    network: Network,
    fleet: Fleet,
    /// The piece under each vehicle.
    nodes: Vec<Option<NodeId>>,
    /// By piece: whether the block section after it is taken.
    locks: Vec<bool>,
    effects: Vec<Effect>,
}

impl Indexes {
    pub fn of(park: &Park) -> Self {
        let mut indexes = Self { effects: Vec::with_capacity(256), ..Self::default() };
        indexes.track_changed(park);
        indexes
    }

    pub fn track_changed(&mut self, park: &Park) {
        self.network = Network::of(&park.map);
        self.locks = self.network.nodes().iter().map(|node| node.ends_block && node.element.brake_closed()).collect();
        self.vehicles_changed(park);
    }

    pub fn vehicles_changed(&mut self, park: &Park) {
        self.fleet = Fleet::of(&park.entities.vehicles);
        self.nodes = fleet::locate(&park.entities.vehicles, &self.network);
    }
}

/// The length that a ride's test measured, in 65,536ths of a metre.
pub fn total_length(ride: &Ride) -> i32 {
    ride.stations
        .iter()
        .take(ride.station_count.into())
        .fold(0, |sum, station| sum.saturating_add(station.segment_length))
}

/// The time that a ride's test measured, in the game's seconds.
pub fn total_time(ride: &Ride) -> i32 {
    ride.stations.iter().take(ride.station_count.into()).map(|station| i32::from(station.segment_time)).sum()
}

/// In months.
fn age(ride: &Ride, date: Date) -> i32 {
    (date.months_elapsed as i32).saturating_sub(ride.build_date).max(0)
}

/// What the game calls a ride.
pub fn name(ride: &Ride) -> String {
    match ride.name.is_empty() {
        true => {
            format!("{} {}", ride.ride_type.info().name.replace("_rc", " coaster").replace('_', " "), ride.name_number)
        }
        false => ride.name.to_string(),
    }
}
