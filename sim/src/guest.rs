//! The park's visitors.

use parkforge_park::{EntityId, Guest, PeepState, RideId, RideStage};

use crate::World;

/// Tells a rider to get out. The guest lowers the car's count and mass on doing so.
pub fn unload(world: &mut World, id: EntityId) {
    if let Some(guest) = world.entity_mut::<Guest>(id) {
        (guest.state, guest.sub_state) = (PeepState::LEAVING_RIDE, RideStage::LEAVE_VEHICLE.0);
    }
}

/// Removes a guest who has died.
pub fn kill(world: &mut World, id: EntityId) {
    world.despawn::<Guest>(id);
}

/// Puts everybody who is on or in a ride down at its exit.
pub fn evict(world: &mut World, ride: RideId) {
    for guest in world.park.entities.guests.iter_mut().filter(|guest| guest.current_ride == ride) {
        guest.state = PeepState::FALLING;
    }
}
