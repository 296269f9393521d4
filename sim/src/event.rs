//! What a tick tells those who watch it.

use parkforge_park::{EntityId, RideId};

/// Something that happened in the last tick. See [`World::events`](crate::World::events).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The calendar has reached another day.
    NewDay,
    /// A guest has appeared at a spawn point.
    GuestGenerated(EntityId),
    /// A train has crashed.
    VehicleCrashed {
        /// The car that hit something.
        vehicle: EntityId,
        /// Its ride.
        ride: RideId,
        /// What it hit.
        into: Crash,
    },
    /// A ride has been given its ratings, which are in the park.
    RatingsCalculated(RideId),
    /// The scenario is over.
    ObjectiveDecided {
        /// Whether it is won.
        won: bool,
    },
}

/// What a vehicle can crash into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Crash {
    Vehicle,
    Land,
}
