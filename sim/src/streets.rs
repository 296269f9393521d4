//! The paths as a graph. A search steps along it without looking through the scenery on each tile.

use parkforge_park::{Direction, Map, Path, RideId, TileXy, TileXyz};
use rustc_hash::FxHashMap;

use crate::World;
use crate::walking::{Ground, beyond, open_edges};

/// One tile of path.
#[derive(Clone)]
pub(crate) struct Node {
    pub place: TileXyz,
    pub edges: u8,
    /// The edges that no banner bars.
    pub open_edges: u8,
    /// The edges that lead to an entrance or a stall.
    pub doors: u8,
    pub is_wide: bool,
    /// The ride whose queue it is, unless that queue ends or forks here.
    pub queue_of: RideId,
    next: [u32; 4],
}

#[derive(Clone, Default)]
pub(crate) struct Streets {
    nodes: Vec<Node>,
    numbers: FxHashMap<Key, u32>,
}

/// What tells apart the paths that can be walked onto: the place, and the way that it rises.
type Key = (TileXyz, Option<u8>);

fn key(tile: TileXy, path: &Path) -> Key {
    (tile.at(path.base_height().into()), path.sloped().then(|| path.slope_direction().0))
}

impl Streets {
    fn of(map: &Map) -> Self {
        let paths = map.elements().filter(|(_, element)| !element.ghost());
        let paths: Vec<_> = paths.filter_map(|(tile, element)| Some((tile, element.as_path()?))).collect();
        let mut streets = Self::default();
        for (number, &(tile, path)) in (0..).zip(&paths) {
            streets.numbers.entry(key(tile, path)).or_insert(number);
        }
        streets.nodes = paths.iter().map(|&(tile, path)| streets.node(map, tile, path)).collect();
        streets
    }

    pub fn node(&self, map: &Map, tile: TileXy, path: &Path) -> Node {
        let mut doors = 0;
        let next = Direction::ALL.map(|edge| {
            match beyond(map, tile, path, edge) {
                Ground::Path(next) => {
                    return self.numbers.get(&key(tile.step(edge), &next)).copied().unwrap_or(u32::MAX);
                }
                Ground::Entrance(_) | Ground::Stall(_) => doors |= edge.bit(),
                Ground::Nothing => {}
            }
            u32::MAX
        });
        Node {
            place: key(tile, path).0,
            edges: path.edges(),
            open_edges: open_edges(map, tile, path),
            doors,
            is_wide: path.wide(),
            queue_of: if path.queue() && path.edges().count_ones() == 2 { path.ride() } else { RideId::NONE },
            next,
        }
    }

    /// The path past an edge.
    #[inline]
    pub fn beyond(&self, node: &Node, edge: Direction) -> Option<&Node> {
        self.nodes.get(node.next[edge.index()] as usize)
    }
}

impl World {
    /// Made when it is first needed after an action.
    pub(crate) fn streets(&self) -> &Streets {
        self.streets.get_or_init(|| Streets::of(&self.park.map))
    }
}
