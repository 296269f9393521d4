//! Lays a path and joins it to what is around it, with the outcome of the game's own tool.

use std::cmp::Reverse;

use parkforge_park::*;
use parkforge_rides::TileFlags;

/// In steps of height.
const HEADROOM: u8 = 4;
const RISE: u8 = 2;

/// An element, by its tile and its position there. Good until the tile gains or loses one.
#[derive(Clone, Copy, PartialEq)]
struct At(TileXy, usize);

/// What lies beyond an edge. A queue has two ends, and takes those that come last here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Beyond {
    Stall,
    Path,
    /// A queue that would have to let go of a path.
    FullQueue,
    Queue,
    Gate,
}

struct Link {
    beyond: Beyond,
    way: Direction,
    to: At,
    ride: RideId,
}

/// Lays a path like `kind` at a height, or changes the one that is there.
pub fn lay(park: &mut Park, tile: TileXy, height: u8, kind: Path) {
    let map = &mut park.map;
    let slope = |path: &Path| path.sloped().then(|| path.slope_direction());
    let top = height.saturating_add(HEADROOM + if kind.sloped() { RISE } else { 0 });
    // Small scenery makes way, and so do the walls across a slope.
    map.retain(tile, |element| {
        let across = element.as_wall().zip(slope(&kind)).is_some_and(|(wall, up)| (wall.direction().0 ^ up.0) & 1 == 0);
        !(overlaps(element, height, top) && (across || element.as_small_scenery().is_some()))
    });
    let is_same = |path: &Path| path.base_height() == height && slope(path) == slope(&kind);
    let existing = map.tile(tile).iter().position(|element| element.as_path().is_some_and(is_same));
    let index = existing.or_else(|| {
        let mut new = kind;
        new.set_ride(RideId::NONE).set_base_height(height).set_clearance_height(top).set_quadrants(0x0F);
        map.insert(tile, new)
    });
    let Some(at) = index.map(|index| At(tile, index)) else { return };
    let mut rides = Vec::new();
    detach(map, at, &mut rides);
    path_mut(map, at)
        .set_surface_object(kind.surface_object())
        .set_railings_object(kind.railings_object())
        .set_legacy(false)
        .set_queue(kind.queue());
    attach(map, at, &mut rides);
    fill_corners(map, at);
    rides.into_iter().for_each(|ride| assign_queues(park, ride));
}

/// Joins a ride's entrance to the path in front of it.
pub fn join_entrance(park: &mut Park, ride: RideId, entrance: TileXyzd) {
    let way = entrance.direction.reversed();
    if let Some((at, _)) = path_beyond(&park.map, entrance.xy(), entrance.z as u8, way) {
        open(&mut park.map, at, way.reversed());
    }
    assign_queues(park, ride);
}

fn overlaps(element: &Element, bottom: u8, top: u8) -> bool {
    element.base_height() < top && element.clearance_height() > bottom
}

fn path(map: &Map, at: At) -> Path {
    *map.tile(at.0)[at.1].as_path().expect("found as a path")
}

fn path_mut(map: &mut Map, at: At) -> &mut Path {
    map.tile_mut(at.0)[at.1].as_path_mut().expect("found as a path")
}

fn set_edge(map: &mut Map, at: At, way: Direction, open: bool) {
    let path = path_mut(map, at);
    path.set_edges(if open { path.edges() | way.bit() } else { path.edges() & !way.bit() });
}

/// The height of a path at an edge; `None` at the sides of a slope.
fn edge_height(path: &Path, way: Direction) -> Option<u8> {
    match path.sloped().then(|| path.slope_direction()) {
        Some(up) if up == way => path.base_height().checked_add(RISE),
        Some(up) if up != way.reversed() => None,
        _ => Some(path.base_height()),
    }
}

/// The path on the next tile that meets an edge at this height.
fn path_beyond(map: &Map, tile: TileXy, height: u8, way: Direction) -> Option<(At, Path)> {
    let next = tile.step(way);
    let mut paths =
        map.tile(next).iter().enumerate().filter_map(|(index, element)| Some((At(next, index), *element.as_path()?)));
    paths.find(|(_, path)| edge_height(path, way.reversed()) == Some(height))
}

fn neighbour(map: &Map, at: At, way: Direction) -> Option<(At, Path)> {
    path_beyond(map, at.0, edge_height(&path(map, at), way)?, way)
}

fn is_walled(map: &Map, at: At, way: Direction) -> bool {
    let element = &map.tile(at.0)[at.1];
    let mut walls = map.tile(at.0).iter().filter_map(Element::as_wall);
    walls.any(|wall| wall.direction() == way && overlaps(wall, element.base_height(), element.clearance_height()))
}

/// Cuts a path off from its neighbours, and notes the rides whose queues that touches.
fn detach(map: &mut Map, at: At, rides: &mut Vec<RideId>) {
    let this = path(map, at);
    if this.queue() {
        rides.push(this.ride());
        for way in Direction::ALL.into_iter().filter(|way| this.edges() & way.bit() != 0) {
            follow_queue(map, at.0, edge_height(&this, way), way, RideId::NONE, StationId(0));
        }
        path_mut(map, at).set_ride(RideId::NONE);
    }
    for way in Direction::ALL {
        let Some((next, other)) = neighbour(map, at, way) else { continue };
        rides.extend(other.queue().then(|| other.ride()));
        set_edge(map, next, way.reversed(), false);
        path_mut(map, next).set_corners(other.corners() & !(way.turned(1).bit() | way.reversed().bit()));
        if let Some((corner, other)) = path_beyond(map, next.0, other.base_height(), way.turned(1)) {
            path_mut(map, corner).set_corners(other.corners() & !way.reversed().bit());
        }
    }
    path_mut(map, at).set_edges(0).set_corners(0);
}

fn attach(map: &mut Map, at: At, rides: &mut Vec<RideId>) {
    let mut links: Vec<_> = Direction::ALL.into_iter().filter_map(|way| link(map, at, way)).collect();
    links.sort_by_key(|link| Reverse(link.beyond));
    if path(map, at).queue() {
        let ride = links.iter().find_map(|link| link.ride.get());
        links.retain(|link| link.ride.is_none() || Some(link.ride) == ride);
        links.truncate(2);
    }
    for link in links {
        set_edge(map, at, link.way, true);
        rides.push(link.ride);
        if !matches!(link.beyond, Beyond::Gate | Beyond::Stall) {
            open(map, link.to, link.way.reversed());
        }
    }
}

fn link(map: &Map, at: At, way: Direction) -> Option<Link> {
    let this = path(map, at);
    let height = edge_height(&this, way).filter(|_| !is_walled(map, at, way))?;
    if let Some((to, other)) = neighbour(map, at, way) {
        let beyond = match other.queue() {
            _ if is_walled(map, to, way.reversed()) => return None,
            false => Beyond::Path,
            true if other.edges().count_ones() < 2 => Beyond::Queue,
            true if this.queue() && loose_end(map, to).is_some() => Beyond::FullQueue,
            true => return None,
        };
        return Some(Link { beyond, way, to, ride: if other.queue() { other.ride() } else { RideId::NONE } });
    }
    let next = at.0.step(way);
    let level = map.tile(next).iter().enumerate().filter(|(_, element)| element.base_height() == height);
    level.into_iter().find_map(|(index, element)| {
        let (beyond, ride) = match element.view() {
            Typed::Entrance(gate) if admits(gate, way) => (Beyond::Gate, gate.ride()),
            Typed::Track(track) if serves(track, way) => (Beyond::Stall, track.ride()),
            _ => return None,
        };
        Some(Link { beyond, way, to: At(next, index), ride })
    })
}

fn admits(gate: &Entrance, coming: Direction) -> bool {
    let from_behind = gate.entrance_kind() == EntranceKind::PARK_ENTRANCE && gate.direction() == coming.reversed();
    gate.sequence() == 0 && (gate.direction() == coming || from_behind)
}

fn serves(track: &Track, coming: Direction) -> bool {
    let tile = track.track_type().piece().and_then(|piece| piece.tiles.get(usize::from(track.sequence())));
    let side = Direction(coming.0.wrapping_sub(track.direction().0)).reversed();
    tile.is_some_and(|tile| tile.flags.has(TileFlags::CONNECTS_TO_PATH) && tile.entrance_sides & side.bit() != 0)
}

/// Where a level queue with two ends leads onto a plain path.
fn loose_end(map: &Map, at: At) -> Option<(Direction, At)> {
    let queue = Some(path(map, at)).filter(|path| path.queue() && !path.sloped() && path.edges().count_ones() >= 2)?;
    let mut open = Direction::ALL.into_iter().filter(|way| queue.edges() & way.bit() != 0);
    open.find_map(|way| neighbour(map, at, way).filter(|(_, other)| !other.queue()).map(|(to, _)| (way, to)))
}

/// Opens an edge. A queue with two ends gives up the one on a plain path for it.
fn open(map: &mut Map, at: At, way: Direction) {
    if let Some((old_way, old_end)) = loose_end(map, at) {
        set_edge(map, at, old_way, false);
        set_edge(map, old_end, old_way.reversed(), false);
    }
    set_edge(map, at, way, true);
}

/// Fills the middle of each square of four level paths that this one completes.
fn fill_corners(map: &mut Map, at: At) {
    let this = path(map, at);
    if this.queue() || this.sloped() {
        return;
    }
    for first in Direction::ALL {
        let mut square = vec![at];
        for way in (0..4).map(|turns| first.turned(turns)) {
            let from = square[square.len() - 1];
            match neighbour(map, from, way) {
                Some((next, other))
                    if !other.queue() && !other.sloped() && other.edges() & way.reversed().bit() != 0 =>
                {
                    square.push(next)
                }
                _ => break,
            }
        }
        if let [around @ .., _] = square.as_slice()
            && around.len() == 4
        {
            for (&at, turns) in around.iter().zip(0..) {
                let path = path_mut(map, at);
                path.set_corners(path.corners() | first.turned(turns).bit());
            }
        }
    }
}

/// Gives the queue at each of a ride's entrances to that ride.
fn assign_queues(park: &mut Park, id: RideId) {
    let Some(ride) = park.ride(id) else { return };
    let entrances: Vec<_> =
        ride.built_stations().filter_map(|(at, station)| Some((at, station.entrance.get()?))).collect();
    for (station, gate) in entrances {
        follow_queue(&mut park.map, gate.xy(), u8::try_from(gate.z).ok(), gate.direction.reversed(), id, station);
    }
}

/// Marks the queue that leaves a tile's edge as a station's, with the banner at its far end.
fn follow_queue(
    map: &mut Map,
    mut tile: TileXy,
    mut height: Option<u8>,
    mut way: Direction,
    ride: RideId,
    station: StationId,
) {
    let mut seen = Vec::new();
    while let Some((at, queue)) = height.and_then(|height| path_beyond(map, tile, height, way)) {
        let is_elsewhere = queue.edges().count_ones() >= 2 && queue.edges() & way.reversed().bit() == 0;
        if !queue.queue() || is_elsewhere || seen.contains(&at) {
            break;
        }
        set_edge(map, at, way.reversed(), true);
        path_mut(map, at).set_queue_banner(false).set_ride(ride).set_station(station);
        let Some(onward) =
            [0, 1, 3].map(|turns| way.turned(turns)).into_iter().find(|way| queue.edges() & way.bit() != 0)
        else {
            break;
        };
        seen.push(at);
        (tile, height, way) = (at.0, edge_height(&queue, onward), onward);
    }
    if let Some(&last) = seen.last().filter(|_| !ride.is_none()) {
        path_mut(map, last).set_queue_banner(true).set_banner_direction(way);
    }
}
