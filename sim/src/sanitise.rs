//! Brings places that no map has into range, once, so that no tick has to guard its arithmetic against them.

use parkforge_park::{NOWHERE, Park};

/// Far outside the largest map, and far inside what the arithmetic holds.
const FARTHEST: i32 = 1 << 16;

fn limit<const N: usize>(coordinates: [&mut i32; N]) {
    coordinates.into_iter().for_each(|coordinate| *coordinate = (*coordinate).clamp(NOWHERE, FARTHEST));
}

macro_rules! limit {
    ($($place:expr),+) => {{ $(let place = &mut $place; limit([&mut place.x, &mut place.y, &mut place.z]);)+ }};
}

pub(crate) fn sanitise(park: &mut Park) {
    let all = &mut park.entities;
    all.peeps_mut().for_each(|peep| limit!(peep.body.position, peep.next, peep.goal));
    all.vehicles.iter_mut().for_each(|car| limit!(car.body.position, car.track_place));
    all.vehicles.iter_mut().for_each(|car| car.velocity = car.velocity.clamp(-1 << 26, 1 << 26));
    all.litter.iter_mut().for_each(|litter| limit!(litter.body.position));
    all.balloons.iter_mut().for_each(|balloon| limit!(balloon.body.position));
    park.general.spawns.iter_mut().for_each(|spawn| limit!(*spawn));
    for station in park.rides.iter_mut().flat_map(|ride| ride.stations.values_mut()) {
        limit!(station.entrance, station.exit);
        limit([&mut station.start.x, &mut station.start.y]);
    }
}
