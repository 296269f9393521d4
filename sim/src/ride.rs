//! Rides: track, vehicles, tests, ratings and breakdowns.

use parkforge_catalog::ParkObjects;
use parkforge_park::{Park, RideFlags, RideId, TileXy};
use parkforge_stream::{Record, Result};

use crate::World;

/// What rides need beyond the park's own records.
#[derive(Record, Clone, Default)]
pub struct State {
    revision: u32,
}

impl State {
    pub(crate) fn new(_: &Park, _: &ParkObjects) -> Self {
        Self::default()
    }

    /// Rebuilds what the record leaves out.
    pub(crate) fn restored(self, _: &Park, _: &ParkObjects) -> Self {
        self
    }

    pub(crate) fn tile_changed(&mut self, _: TileXy) {}

    pub(crate) fn ride_changed(&mut self, _: RideId) {}
}

pub(crate) fn update_vehicles(_: &mut World) -> Result<()> {
    Ok(())
}

pub(crate) fn update_rides(_: &mut World) -> Result<()> {
    Ok(())
}

pub(crate) fn update_ratings(_: &mut World) -> Result<()> {
    Ok(())
}

/// Ends a breakdown.
pub fn fix_breakdown(world: &mut World, ride: RideId, _steps: u8) {
    if let Some(ride) = world.park.ride_mut(ride) {
        ride.flags.remove(RideFlags::BREAKDOWN_PENDING | RideFlags::BROKEN_DOWN | RideFlags::DUE_INSPECTION);
    }
}
