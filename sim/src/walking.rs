//! How people step along paths, and what they meet on entering a tile.

use parkforge_park::{
    Direction, Element, Entrance, EntranceKind, Map, NextFlags, Path, Peep, PeepAction, PeepFlags, PeepState, RideId,
    TileXy, TileXyz, Typed, WorldXy,
};
use parkforge_rides::RideTypeFlags;

use crate::Random;
use crate::terrain::{self, real};

/// The steps for which a person stops to do something.
pub const ACTION_STEPS: u8 = 32;
const STRIDE: i32 = 2;

/// What is on a tile at a person's height.
#[derive(Clone, Copy)]
pub(crate) enum Ground {
    Path(Path),
    Entrance(Entrance),
    Stall(RideId),
    Nothing,
}

impl Ground {
    /// What an element is to someone at its height, if anything.
    #[inline]
    fn of(element: &Element) -> Option<Self> {
        match element.view() {
            Typed::Path(path) => Some(Self::Path(*path)),
            Typed::Entrance(entrance) => Some(Self::Entrance(*entrance)),
            Typed::Track(track) if track.ride_type().info().has(RideTypeFlags::IS_SHOP_OR_FACILITY) => {
                Some(Self::Stall(track.ride()))
            }
            _ => None,
        }
    }
}

/// What someone whose feet are at `z`, in steps, finds on a tile.
#[inline]
pub(crate) fn ground(map: &Map, tile: TileXy, z: i32) -> Ground {
    let mut near = real(map, tile).filter(|element| (z - 2..=z + 1).contains(&element.base_height().into()));
    near.find_map(Ground::of).unwrap_or(Ground::Nothing)
}

/// What lies past an edge of a path.
#[inline]
pub(crate) fn beyond(map: &Map, tile: TileXy, path: &Path, edge: Direction) -> Ground {
    let height = terrain::edge_height(path, edge).unwrap_or(path.base_height().into());
    let found = real(map, tile.step(edge)).find_map(|element| match element.view() {
        Typed::Path(next) => {
            (terrain::edge_height(next, edge.reversed()) == Some(height)).then_some(Ground::Path(*next))
        }
        _ if i32::from(element.base_height()) != height => None,
        _ => Ground::of(element),
    });
    found.unwrap_or(Ground::Nothing)
}

/// The edges by which a guest may leave a path: those that no banner bars.
#[inline]
pub(crate) fn open_edges(map: &Map, tile: TileXy, path: &Path) -> u8 {
    let above = real(map, tile)
        .filter(|element| (0..=4).contains(&(i32::from(element.base_height()) - i32::from(path.base_height()))));
    above.filter_map(|element| element.as_banner()).fold(path.edges(), |edges, banner| edges & banner.allowed_edges())
}

pub(crate) fn directions(edges: u8) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |direction| edges & direction.bit() != 0)
}

/// Straight on half of the time, and otherwise any way. `edges` must not be empty.
pub(crate) fn any_way(random: &mut Random, edges: u8, heading: Direction) -> Direction {
    let luck = random.bits();
    if luck & 1 == 0 && edges & heading.bit() != 0 {
        return heading.turned(0);
    }
    directions(edges).nth((luck >> 8) as usize % edges.count_ones().max(1) as usize).unwrap_or(heading)
}

/// `edges` without the way back, unless that is the only one.
pub(crate) fn onward(edges: u8, heading: Direction) -> u8 {
    match edges & !heading.reversed().bit() {
        0 => edges,
        others => others,
    }
}

pub(crate) fn is_gate(entrance: &Entrance) -> bool {
    entrance.entrance_kind() == EntranceKind::PARK_ENTRANCE && entrance.sequence() == 0
}

/// What guests and staff do alike.
pub(crate) trait Walker {
    fn peep(&mut self) -> &mut Peep;

    /// Counts a tick, and tells whether it is time for a step: the fresher, the oftener.
    #[inline]
    fn is_due(&mut self) -> bool {
        let peep = self.peep();
        let queuing = peep.state == PeepState::QUEUING;
        let mut pace = if queuing { peep.energy.max(95) } else { peep.energy };
        pace >>= u8::from(!queuing && peep.flags.has(PeepFlags::SLOW_WALK));
        if peep.next_flags.has(NextFlags::SLOPED) && peep.action.0 >= PeepAction::IDLE.0 {
            pace = pace / 2 + if queuing { pace / 4 } else { 0 };
        }
        let due;
        (peep.step_progress, due) = peep.step_progress.overflowing_add(pace);
        due && !peep.flags.has(PeepFlags::POSITION_FROZEN)
    }

    fn head_for(&mut self, spot: WorldXy, tolerance: u8) {
        let peep = self.peep();
        (peep.destination_x, peep.destination_y, peep.destination_tolerance) =
            (spot.x as u16, spot.y as u16, tolerance);
    }

    /// Sets out for the middle of the next tile.
    fn set_out(&mut self, direction: Direction, tolerance: u8) {
        self.peep().direction = direction;
        let next = self.peep().next.xy().tile().step(direction);
        self.head_for(next.centre(), tolerance);
    }

    /// Goes back to the middle of the tile, having found the way barred.
    fn turn_back(&mut self) {
        let peep = self.peep();
        peep.direction = peep.direction.reversed();
        let middle = peep.next.xy().tile().centre();
        self.head_for(middle, 5);
    }

    /// Stops to do something for [`ACTION_STEPS`] steps.
    fn start(&mut self, action: PeepAction) {
        let peep = self.peep();
        (peep.action, peep.action_frame) = (action, 0);
    }

    /// Where the next step would lead, which is the same spot during an action. `None` on arrival.
    #[inline]
    fn next_spot(&mut self) -> Option<WorldXy> {
        let peep = self.peep();
        let here = peep.position.xy();
        if peep.action.0 < PeepAction::IDLE.0 {
            peep.action_frame = peep.action_frame.saturating_add(1);
            if peep.action_frame >= ACTION_STEPS {
                (peep.action, peep.action_frame) = (PeepAction::WALKING, 0);
            }
            return Some(here);
        }
        let (x, y) = (i32::from(peep.destination_x) - here.x, i32::from(peep.destination_y) - here.y);
        // A stride could jump to and fro over a smaller tolerance.
        if x.abs() + y.abs() <= i32::from(peep.destination_tolerance).max(STRIDE) {
            return None;
        }
        let direction = match (x.abs() < y.abs(), x > 0, y > 0) {
            (true, _, true) => Direction::NORTH,
            (true, _, false) => Direction::SOUTH,
            (false, true, _) => Direction::EAST,
            (false, false, _) => Direction::WEST,
        };
        (peep.body.orientation, peep.action) = (8 * direction.0, PeepAction::WALKING);
        peep.walking_frame = peep.walking_frame.wrapping_add(1) % 6;
        Some(WorldXy::new(here.x + STRIDE * direction.delta().x, here.y + STRIDE * direction.delta().y))
    }

    /// Takes a path as the one underfoot.
    fn step_onto(&mut self, tile: TileXy, path: &Path) {
        let peep = self.peep();
        peep.next = tile.world().at(path.base_z());
        peep.next_flags =
            if path.sloped() { NextFlags(path.slope_direction().0 & 3) | NextFlags::SLOPED } else { NextFlags(0) };
    }

    /// Moves to a spot of the tile underfoot.
    #[inline]
    fn move_to(&mut self, map: &Map, spot: WorldXy) {
        let peep = self.peep();
        peep.body.position = spot.at(match peep.next_flags {
            flags if flags.has(NextFlags::SURFACE) => terrain::ground_height(map, spot),
            flags if flags.has(NextFlags::SLOPED) => peep.next.z + terrain::slope_offset(spot, flags.direction()),
            _ => peep.next.z,
        });
    }

    /// The tile underfoot, at the height of its path.
    fn place(&mut self) -> TileXyz {
        self.peep().next.tile()
    }

    /// Drops onto the highest path at or below the feet, or else onto the ground.
    fn land(&mut self, map: &Map) {
        let position = self.peep().position;
        let (spot, tile) = (position.xy(), position.xy().tile());
        let below = terrain::paths(map, tile).filter(|path| terrain::path_height(path, spot) <= position.z + 12);
        match below.max_by_key(|path| path.base_height()) {
            Some(path) => self.step_onto(tile, path),
            None => {
                let peep = self.peep();
                (peep.next, peep.next_flags) =
                    (tile.world().at(map.surface(tile).map_or(0, |land| land.base_z())), NextFlags::SURFACE);
            }
        }
        self.move_to(map, spot);
        self.head_for(tile.centre(), 5);
    }

    /// Off the paths: sets out for one that is next door, or else anywhere.
    fn stray(&mut self, map: &Map, random: &mut Random) {
        let (tile, z) = (self.place().xy(), self.peep().position.z / 8);
        let is_path = |direction: &Direction| matches!(ground(map, tile.step(*direction), z), Ground::Path(path) if !path.queue());
        let edges = Direction::ALL.into_iter().filter(is_path).fold(0, |edges, direction| edges | direction.bit());
        let heading = self.peep().direction;
        self.set_out(any_way(random, if edges == 0 { 15 } else { edges }, heading), 3);
    }

    /// Off the paths: steps onto the next tile if that is dry land of the park at about this height.
    fn cross_land(&mut self, map: &Map, spot: WorldXy) {
        let (tile, z) = (spot.tile(), self.peep().position.z);
        let is_walkable = terrain::is_in_park(map, tile) && terrain::water_height(map, tile).is_none();
        if self.peep().next_flags.has(NextFlags::SURFACE)
            && is_walkable
            && (terrain::ground_height(map, spot) - z).abs() <= 3
        {
            self.peep().next = tile.world().at(z);
            self.move_to(map, spot);
        } else {
            self.turn_back();
        }
    }
}

impl Walker for Peep {
    #[inline]
    fn peep(&mut self) -> &mut Peep {
        self
    }
}
