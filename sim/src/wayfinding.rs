//! Choosing a way at a junction: a depth-first search of a few junctions ahead, and a memory of those already tried.

use parkforge_park::{Direction, EntranceKind, Map, Path, Peep, RideId, TileXy, TileXyz, TileXyzd};

use crate::streets::{Node, Streets};
use crate::walking::{Ground, beyond, directions, open_edges};

/// The most tiles that one choice looks at, and the longest way that it follows.
const TILES: i32 = 6000;
const LONGEST: u32 = 200;

/// Who is looking for what.
pub(crate) struct Search<'a> {
    pub streets: &'a Streets,
    pub goal: TileXyz,
    /// The ride whose queue may be used; any, for staff.
    pub ride: Option<RideId>,
    /// How many junctions to look past.
    pub junctions: u8,
}

/// How near to the goal a way leads, then how long it is. Less is better.
type Score = (i32, u32);

/// The ways of one search that are still open.
struct Trail {
    tiles_left: i32,
    passed: [TileXyz; 10],
    best: Score,
}

impl Search<'_> {
    fn edges(&self, path: &Node) -> u8 {
        if self.ride.is_some() { path.open_edges } else { path.edges }
    }

    fn distance(&self, place: TileXyz) -> i32 {
        let (x, y) = ((self.goal.x - place.x).abs(), (self.goal.y - place.y).abs());
        32 * x.max(y) + 2 * x.min(y) + 2 * (self.goal.z - place.z).abs()
    }

    fn is_foreign_queue(&self, path: &Node) -> bool {
        !path.queue_of.is_none() && self.ride.is_some_and(|ride| ride != path.queue_of)
    }

    /// Wide paths are plazas, where every tile is a junction. They are crossed only along their unmarked edge.
    fn is_junction(&self, path: &Node) -> bool {
        let is_thin = |edge: &Direction| {
            self.streets.beyond(path, *edge).is_some_and(|next| !next.is_wide && !self.is_foreign_queue(next))
        };
        path.edges.count_ones() > 2 && directions(path.edges).filter(is_thin).count() > 2
    }

    /// Follows an edge as far as the limits allow, and keeps the best end in `trail`.
    fn follow<'n>(&'n self, trail: &mut Trail, (mut path, mut edge): (&'n Node, Direction), mut steps: u32, depth: u8) {
        loop {
            (steps, trail.tiles_left) = (steps + 1, trail.tiles_left - 1);
            let Some(next) = self.streets.beyond(path, edge) else {
                if path.doors & edge.bit() != 0 && path.place.xy().step(edge) == self.goal.xy() {
                    trail.best = trail.best.min((0, steps));
                }
                return;
            };
            if self.is_foreign_queue(next) {
                return;
            }
            let (score, edges) = ((self.distance(next.place), steps), self.edges(next) & !edge.reversed().bit());
            let is_in_plaza = next.is_wide && path.is_wide && steps == 1;
            if score.0 == 0 || steps >= LONGEST || trail.tiles_left <= 0 || is_in_plaza {
                trail.best = trail.best.min(score);
                return;
            }
            let is_beaten = trail.best.0 == 0 && steps >= trail.best.1;
            if is_beaten || edges == 0 || next.is_wide || next.place == trail.passed[0] {
                return;
            }
            if edges.is_power_of_two() {
                (path, edge) = (next, Direction(edges.trailing_zeros() as u8));
                continue;
            }
            let is_junction = self.is_junction(next);
            if is_junction && trail.passed[..=depth.into()].contains(&next.place) {
                return;
            }
            if is_junction && depth >= self.junctions {
                trail.best = trail.best.min(score);
                return;
            }
            if is_junction {
                trail.passed[usize::from(depth) + 1] = next.place;
            }
            return directions(edges)
                .for_each(|edge| self.follow(trail, (next, edge), steps, depth + u8::from(is_junction)));
        }
    }

    /// The most promising way from a path, of those not yet tried here. `None` if all end nowhere.
    pub fn choose(&self, peep: &mut Peep, map: &Map, tile: TileXy, path: &Path) -> Option<Direction> {
        if peep.goal.xyz() != self.goal {
            (peep.goal, peep.junctions) = (self.goal.facing(Direction(0)), [TileXyzd::NONE; 4]);
        }
        let path = &self.streets.node(map, tile, path);
        let (place, all) = (path.place, self.edges(path));
        let remembered = peep.junctions.iter().position(|junction| junction.xyz() == place);
        let edges = match remembered.map(|index| peep.junctions[index].direction.0 & all) {
            None | Some(0) => all,
            Some(untried) => untried,
        };
        let score = |edge| {
            let mut trail =
                Trail { tiles_left: TILES / edges.count_ones() as i32, passed: [place; 10], best: (i32::MAX, 0) };
            self.follow(&mut trail, (path, edge), 0, 0);
            (trail.best, edge.0)
        };
        let chosen = match edges.count_ones() {
            1 => Direction(edges.trailing_zeros() as u8),
            _ => Direction(directions(edges).map(score).min().filter(|(best, _)| best.0 < i32::MAX)?.1),
        };
        if self.is_junction(path) {
            let index = remembered.unwrap_or_else(|| {
                peep.goal.direction = peep.goal.direction.turned(1);
                peep.goal.direction.index()
            });
            peep.junctions[index] = place.facing(Direction(edges & !chosen.bit() & !peep.direction.reversed().bit()));
        }
        Some(chosen)
    }
}

/// The tile of a queue that is farthest from a ride's entrance, or the entrance itself if it has no queue.
pub fn queue_end(map: &Map, entrance: TileXyzd) -> TileXyz {
    let mut end = entrance.xyz();
    let (mut path, mut edge) = (Path::new(entrance.z as u8, 0), entrance.direction.reversed());
    for _ in 0..LONGEST * 4 {
        match beyond(map, end.xy(), &path, edge) {
            Ground::Path(next) if next.queue() => {
                (end, path) = (end.xy().step(edge).at(next.base_height().into()), next)
            }
            _ => break,
        }
        let onward = path.edges() & !edge.reversed().bit();
        edge = if onward & edge.bit() != 0 { edge } else { directions(onward).next().unwrap_or(edge) };
    }
    end
}

/// The middle tile of each of the park's gates.
pub fn gates(map: &Map) -> Vec<TileXyzd> {
    let entrances = map.elements().filter_map(|(tile, element)| Some((tile, element.as_entrance()?)));
    let gates = entrances.filter(|(_, gate)| {
        gate.entrance_kind() == EntranceKind::PARK_ENTRANCE && gate.sequence() == 0 && !gate.ghost()
    });
    gates.map(|(tile, gate)| tile.at(gate.base_height().into()).facing(gate.direction())).collect()
}

/// Every path and entrance that can be walked to from the park's gates, or from the exit of a ride that can.
pub fn reachable(park: &parkforge_park::Park) -> rustc_hash::FxHashSet<TileXyz> {
    let doorstep = |place: TileXyzd| {
        (place.xy(), *Path::new(place.z as u8, 0).set_edges(place.direction.bit() | place.direction.reversed().bit()))
    };
    let (mut open, mut seen): (Vec<_>, _) =
        (gates(&park.map).into_iter().map(doorstep).collect(), rustc_hash::FxHashSet::default());
    while let Some((tile, path)) = open.pop() {
        for edge in directions(open_edges(&park.map, tile, &path)) {
            match (beyond(&park.map, tile, &path, edge), tile.step(edge)) {
                (Ground::Path(next), tile) if seen.insert(tile.at(next.base_height().into())) => {
                    open.push((tile, next))
                }
                (Ground::Entrance(door), tile)
                    if door.entrance_kind() == EntranceKind::RIDE_ENTRANCE
                        && seen.insert(tile.at(door.base_height().into())) =>
                {
                    let stations = park.ride(door.ride()).into_iter().flat_map(|ride| ride.built_stations());
                    open.extend(stations.filter_map(|(_, station)| station.exit.get()).map(doorstep));
                }
                _ => {}
            }
        }
    }
    seen
}
