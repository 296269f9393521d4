//! Where each station's entrance and exit really are.
//!
//! RCT2 stores only their tiles. Their direction is on the map, and builders move them away from their station's height
//! or to another tile altogether.

use std::collections::HashMap;

use parkforge_park::*;

pub fn locate(park: &mut Park) {
    let mut built: HashMap<_, Vec<TileXyzd>> = HashMap::new();
    for (tile, element) in park.map.elements() {
        if let Some(gate) = element.as_entrance().filter(|_| park.map.is_inland(tile)) {
            let place = tile.at(gate.base_height().into()).facing(gate.direction());
            built.entry((gate.ride(), gate.station(), gate.entrance_kind())).or_default().push(place);
        }
    }
    for ride in &mut park.rides {
        for index in 0..parkforge_sv6::STATIONS {
            let station = &mut ride.stations[index];
            let gates =
                [(&mut station.entrance, EntranceKind::RIDE_ENTRANCE), (&mut station.exit, EntranceKind::RIDE_EXIT)];
            for (stored, kind) in gates.into_iter().filter(|(stored, _)| !stored.is_none()) {
                let places = built.get(&(ride.id, StationId(index as u8), kind));
                *stored = best(stored.xyz(), places.map_or(&[], Vec::as_slice));
            }
        }
    }
}

/// The one at the stored place. Failing that the highest, unless one at the stored height comes before a higher one.
fn best(stored: TileXyz, built: &[TileXyzd]) -> TileXyzd {
    let exact = built.iter().copied().find(|place| place.xyz() == stored);
    let better = |best: TileXyzd, next: TileXyzd| if best.z == stored.z || best.z > next.z { best } else { next };
    exact.or_else(|| built.iter().copied().reduce(better)).unwrap_or(TileXyzd::NONE)
}
