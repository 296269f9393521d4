//! Taking things away.

use parkforge_park::*;
use parkforge_rides::Placed;
use parkforge_stream::{Record, Result, Text, bail};

use super::draft::Draft;
use super::paths::{fill_corners, rejoin_around};
use super::scenery::tile_offset;
use crate::World;

/// Removes the topmost thing of a tile, whole: all tiles of a piece of track, of large scenery or of a gate.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Remove {
    /// A tile of it.
    pub at: TileXy,
    /// Only a `path`, `track`, `small_scenery`, `large_scenery`, `wall`, `banner` or `entrance`.
    #[stream(default)]
    pub kind: Text,
    /// Only something whose base is at this height.
    #[stream(default)]
    pub height: Option<u8>,
}

/// Each tile that has a part of the thing, with that part's base and sequence number.
fn parts(world: &World, at: TileXy, element: &Element) -> Vec<(TileXy, i32, u8)> {
    let (base, way) = (i32::from(element.base_height()), element.direction());
    let of_track = |track: &Track| {
        let placed = Placed::from_tile(
            track.track_type().piece()?,
            track.sequence(),
            [at.world().x, at.world().y, track.base_z()],
            way.0,
        )?;
        let tiles = placed.piece.tiles.iter().map(|tile| placed.tile(tile)).zip(0..);
        Some(tiles.map(|([x, y, z], sequence)| (WorldXy::new(x, y).tile(), z / HEIGHT_STEP, sequence)).collect())
    };
    let of_scenery = |part: &LargeScenery| {
        let tiles = &world.objects.properties::<parkforge_parkobj::LargeScenery>(part.object().index())?.tiles;
        let own = tiles.get(usize::from(part.sequence()))?;
        let place = |tile| {
            (
                at - tile_offset(own, way) + tile_offset(tile, way),
                base + (i32::from(tile.z) - i32::from(own.z)) / HEIGHT_STEP,
            )
        };
        Some(tiles.iter().map(place).zip(0..=u8::MAX).map(|((tile, base), sequence)| (tile, base, sequence)).collect())
    };
    let of_gate = |gate: &Entrance| {
        let sides = super::park::gate_offsets(way);
        let middle = at
            - *sides
                .get(usize::from(gate.sequence()))
                .filter(|_| gate.entrance_kind() == EntranceKind::PARK_ENTRANCE)?;
        Some(sides.into_iter().zip(0..).map(|(offset, sequence)| (middle + offset, base, sequence)).collect())
    };
    let found = element.as_track().filter(|track| track.track_type() != TrackType::MAZE).and_then(of_track);
    found
        .or_else(|| of_scenery(element.as_large_scenery()?))
        .or_else(|| of_gate(element.as_entrance()?))
        .unwrap_or_default()
}

/// What all parts of one thing share, and a part's sequence number.
fn identity(element: &Element) -> Option<((u8, u16, u16, Direction), u8)> {
    match element.view() {
        Typed::Track(track) => Some(((0, track.ride().0, track.track_type().0, track.direction()), track.sequence())),
        Typed::LargeScenery(part) => Some(((1, part.object().0, 0, part.direction()), part.sequence())),
        Typed::Entrance(gate) => Some(((2, gate.entrance_kind().0.into(), 0, gate.direction()), gate.sequence())),
        _ => None,
    }
}

impl Remove {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        draft.land(self.at)?;
        let is_meant = |element: &&Element| {
            let is_kind = if self.kind.is_empty() {
                true
            } else {
                element.kind_name().as_bytes().eq_ignore_ascii_case(&self.kind.0)
            };
            element.as_surface().is_none()
                && is_kind
                && self.height.is_none_or(|height| element.base_height() == height)
        };
        let Some(&element) = draft.tile(self.at).iter().rev().find(is_meant) else {
            bail!("there is nothing like that at tile {}", self.at)
        };
        let (world, thing) = (draft.world, identity(&element).map(|own| own.0));
        let mut take = |tile: TileXy, is_it: &dyn Fn(&Element) -> bool| {
            if let Some(index) = draft.tile(tile).iter().position(is_it) {
                draft.tile_mut(tile).remove(index);
            }
        };
        take(self.at, &|other| *other == element);
        for (tile, base, sequence) in parts(world, self.at, &element) {
            take(tile, &|other| i32::from(other.base_height()) == base && identity(other) == thing.zip(Some(sequence)));
        }
        if element.as_path().is_some() {
            let above = element.base_height()..=element.clearance_height();
            draft
                .tile_mut(self.at)
                .retain(|other| other.as_banner().is_none() || !above.contains(&other.base_height()));
            fill_corners(draft, self.at, element.base_height());
        }
        let ride = element.as_track().map(Track::ride).or(element
            .as_entrance()
            .filter(|door| door.entrance_kind() != EntranceKind::PARK_ENTRANCE)
            .map(Entrance::ride));
        draft.then(move |world| {
            if element.banner_id().is_some() || element.as_path().is_some() {
                world.park.drop_unlinked_banners();
            }
            if element.as_entrance().is_some() {
                world.gates = crate::wayfinding::gates(&world.park.map);
            }
            ride.into_iter().for_each(|ride| forget_what_is_gone(world, ride));
        });
        if ride.is_some() || element.as_path().is_some() || element.as_entrance().is_some() {
            rejoin_around(draft, self.at);
        }
        Ok(())
    }
}

/// Takes out of a ride's stations what is no longer on the map.
fn forget_what_is_gone(world: &mut World, id: RideId) {
    super::track::rebuild(world, id);
    let Some(index) = world.park.ride_index(id) else { return };
    let (map, ride) = (&world.park.map, &mut world.park.rides[index]);
    for station in ride.stations.values_mut() {
        for door in [&mut station.entrance, &mut station.exit] {
            let stands = map
                .tile(door.xy())
                .iter()
                .filter_map(Element::as_entrance)
                .any(|one| one.ride() == id && i32::from(one.base_height()) == door.z);
            *door = if stands { *door } else { TileXyzd::NONE };
        }
        let stands = map
            .tile(station.start.tile())
            .iter()
            .filter_map(Element::as_track)
            .any(|one| one.ride() == id && one.base_height() == station.height);
        station.start = if stands { station.start } else { WorldXy::NONE };
    }
    ride.station_count = ride.built_stations().count() as u8;
}

/// Removes a ride with its track, entrances and exits.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct DemolishRide {
    /// The ride.
    pub ride: RideId,
}

impl DemolishRide {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let id = draft.ride(self.ride)?.id;
        let is_its = |element: &Element| {
            let door = element.as_entrance().filter(|door| door.entrance_kind() != EntranceKind::PARK_ENTRANCE);
            element.as_track().map(Track::ride).or(door.map(Entrance::ride)) == Some(id)
        };
        draft.then(move |world| {
            super::track::rebuild(world, id);
            let park = &mut world.park;
            park.rides.retain(|ride| ride.id != id);
            park.map.for_each_mut(|_, element| {
                let queue = element.as_path_mut().filter(|path| path.queue() && path.ride() == id);
                queue.into_iter().for_each(|queue| _ = queue.set_ride(RideId::NONE).set_queue_banner(false));
            });
            for banner in park.banners.iter_mut().filter(|banner| banner.ride == id) {
                banner.flags.remove(BannerFlags::LINKED_TO_RIDE);
                banner.ride = RideId::NONE;
            }
            for guest in &mut park.entities.guests {
                guest.history.rides.retain(|&ride| ride != id);
                let remembered = [&mut guest.heading_to_ride, &mut guest.favourite_ride, &mut guest.previous_ride];
                remembered.into_iter().filter(|ride| **ride == id).for_each(|ride| *ride = RideId::NONE);
            }
        });
        let world = draft.world;
        for (tile, _) in world.park.map.tiles().filter(|(_, elements)| elements.iter().any(is_its)) {
            let has_door = draft
                .tile(tile)
                .iter()
                .any(|one| is_its(one) && one.as_track().is_none_or(|track| track.track_type().is_floor()));
            draft.tile_mut(tile).retain(|element| !is_its(element));
            if has_door {
                rejoin_around(draft, tile);
            }
        }
        Ok(())
    }
}
