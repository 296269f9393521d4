//! A running park.

use parkforge_catalog::ParkObjects;
use parkforge_park::{Cheat, EntityId, Park, TileXyzd};

use crate::pool::Pool;
use crate::{Event, Random, action, ride};

/// A park, its objects, and all that it takes to run it.
///
/// The fields are open to read. Change a running park only through [`action`]s, which keep what is derived from it
/// in step.
#[derive(Clone)]
pub struct World {
    /// The state. [`World::save`] gives it as a file should have it.
    pub park: Park,
    /// What the park's object slots hold.
    pub objects: ParkObjects,
    /// The random stream, which starts from the one that the park has stored.
    pub random: Random,
    /// What happened in the last tick, in order.
    pub events: Vec<Event>,
    pub(crate) actions: action::Queue,
    pub(crate) rides: ride::Indexes,
    pub(crate) pool: Pool,
    /// The park's gates.
    pub(crate) gates: Vec<TileXyzd>,
    pub(crate) streets: std::sync::OnceLock<crate::streets::Streets>,
    /// The entity to name if the tick fails.
    pub(crate) busy: EntityId,
}

impl World {
    /// Starts a park of a current format where it was saved. Objects may be missing.
    pub fn new(mut park: Park, objects: ParkObjects) -> Self {
        park.entities.sort();
        park.rides.sort_by_key(|ride| ride.id);
        crate::sanitise::sanitise(&mut park);
        Self::assemble(park, objects, action::Queue::default())
    }

    /// Derives all that a snapshot leaves out, and changes nothing that it holds.
    pub(crate) fn assemble(park: Park, objects: ParkObjects, actions: action::Queue) -> Self {
        let (pool, rides, random) = (Pool::new(&park), ride::Indexes::of(&park), Random(park.general.random));
        let gates = crate::wayfinding::gates(&park.map);
        Self {
            park,
            objects,
            gates,
            streets: Default::default(),
            random,
            events: Vec::with_capacity(16),
            rides,
            actions,
            pool,
            busy: EntityId::NONE,
        }
    }

    /// The ticks that the park has run in all its life.
    #[inline]
    pub fn ticks(&self) -> u32 {
        self.park.general.ticks
    }

    /// Whether a cheat is on.
    pub fn cheat(&self, cheat: Cheat) -> bool {
        self.park.cheats.is_on(cheat)
    }

    /// The customers that all rides and stalls have had.
    pub fn ride_customers(&self) -> u64 {
        self.park.rides.iter().map(|ride| u64::from(ride.total_customers)).sum()
    }
}
