//! A running park.

use parkforge_catalog::ParkObjects;
use parkforge_park::{Cheat, EntityId, Park, RideId, TileXy};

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
    /// What rides need beyond the park's own records.
    pub rides: ride::State,
    /// The actions that wait for their tick.
    pub actions: action::State,
    pub(crate) pool: Pool,
    /// The entity to name if the tick fails.
    pub(crate) busy: EntityId,
}

impl World {
    /// Starts a park of a current format where it was saved. Objects may be missing.
    pub fn new(mut park: Park, objects: ParkObjects) -> Self {
        park.entities.sort();
        park.rides.sort_by_key(|ride| ride.id);
        let (random, rides) = (Random(park.general.random), ride::State::new(&park, &objects));
        Self::assemble(park, objects, random, rides, action::State::default())
    }

    /// Derives all that a snapshot leaves out, and changes nothing that it holds.
    pub(crate) fn assemble(
        park: Park,
        objects: ParkObjects,
        random: Random,
        rides: ride::State,
        actions: action::State,
    ) -> Self {
        let (pool, events) = (Pool::new(&park), Vec::with_capacity(16));
        Self { park, objects, random, events, rides, actions, pool, busy: EntityId::NONE }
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

    /// Names the entity that a fault from here on is reported with.
    #[inline]
    pub fn working_on(&mut self, entity: EntityId) {
        self.busy = entity;
    }

    /// To be called after elements of a tile were added, removed or reshaped.
    pub fn tile_changed(&mut self, tile: TileXy) {
        self.rides.tile_changed(tile);
    }

    /// To be called after a ride was created, demolished or given another type, object, station or mode.
    pub fn ride_changed(&mut self, ride: RideId) {
        self.rides.ride_changed(ride);
    }

    /// To be called after [`World::objects`] changed.
    pub fn objects_changed(&mut self) {
        self.rides = std::mem::take(&mut self.rides).restored(&self.park, &self.objects);
    }
}
