//! What the lower things of a tile leave for supports to stand on. The heights are the game's.

use parkforge_park::{Element, ObjectType, Typed};

use super::{Painter, Thing};

/// For each slope of the land, how high the middle of each edge is, and the image of a pole's base there.
#[rustfmt::skip]
const EDGES: [[(i32, usize); 4]; 19] = [
    [(0, 0), (0, 0), (0, 0), (0, 0)], [(0, 0), (6, 16), (6, 16), (0, 0)], [(0, 0), (0, 0), (6, 15), (6, 15)],
    [(2, 3), (8, 3), (14, 3), (8, 3)], [(6, 18), (0, 0), (0, 0), (6, 18)], [(6, 18), (6, 16), (6, 16), (6, 18)],
    [(8, 6), (2, 6), (8, 6), (14, 6)], [(10, 15), (10, 15), (16, 0), (16, 0)], [(6, 17), (6, 17), (0, 0), (0, 0)],
    [(8, 9), (14, 9), (8, 9), (2, 9)], [(6, 17), (6, 17), (6, 15), (6, 15)], [(10, 16), (16, 0), (16, 0), (10, 16)],
    [(14, 12), (8, 12), (2, 12), (8, 12)], [(16, 0), (16, 0), (10, 17), (10, 17)], [(16, 0), (10, 18), (10, 18), (16, 0)],
    [(10, 15), (10, 15), (22, 15), (22, 15)], [(10, 16), (22, 16), (22, 16), (10, 16)], [(22, 17), (22, 17), (10, 17), (10, 17)],
    [(22, 18), (10, 18), (10, 18), (22, 18)],
];
/// The slopes after the first fifteen.
const STEEP: [u8; 4] = [23, 27, 29, 30];

/// Where a support starts.
#[derive(Clone, Copy)]
pub(super) struct Foot {
    pub z: i32,
    /// How the land lies there; `None` on top of something else.
    pub lie: Option<usize>,
}

pub(super) struct Footing {
    /// For a frame as wide as the tile.
    pub frame: Foot,
    /// For a pole at each edge in the view, unless something is in its way.
    pub poles: [Option<Foot>; 4],
}

fn on_top(z: i32) -> Foot {
    Foot { z, lie: None }
}

impl Painter<'_> {
    /// `None` below the land, where nothing needs support.
    pub(super) fn footing(&self) -> Option<Footing> {
        let Thing::Element(tile, index) = self.thing else { return None };
        let (ground, land) = self.scene.park.map.tile(tile)[..index]
            .iter()
            .enumerate()
            .take(1024)
            .find_map(|(at, other)| Some((at, other.as_surface()?)))?;
        let (z, slope) = (land.base_z(), self.slope(land).0);
        let row = STEEP.iter().position(|&steep| steep == slope).map_or(usize::from(slope % 15), |steep| 15 + steep);
        let mut footing = Footing {
            frame: Foot { z, lie: Some(slope.into()) },
            poles: EDGES[row].map(|(lift, image)| Some(Foot { z: z + lift, lie: Some(image) })),
        };
        // The nearest decide, and a hacked tile may have thousands.
        let nearest = &self.scene.park.map.tile(tile)[(ground + 1).max(index.saturating_sub(64))..index];
        for other in nearest.iter().filter(|other| !other.invisible()) {
            let (top, edges, foot) = self.cover(other);
            if top > footing.frame.z {
                footing.frame = on_top(top);
            }
            (0..4).filter(|edge| edges >> edge & 1 != 0).for_each(|edge| footing.poles[edge] = foot);
        }
        Some(footing)
    }

    /// How high an element reaches, the edges that it takes up, and what it offers a pole there.
    fn cover(&self, element: &Element) -> (i32, u8, Option<Foot>) {
        let (z, top, rotation) = (element.base_z(), element.clearance_z(), self.scene.view.rotation);
        let properties = |kind, slot| self.costume(kind, slot).map(|costume| &costume.object.json.properties);
        match element.view() {
            Typed::Path(path) => {
                let edges = if path.queue() || self.is_raised(path) { 15 } else { rotation.bits(path.edges()) };
                (z + if path.sloped() { 48 } else { 32 }, edges, None)
            }
            Typed::SmallScenery(scenery) => {
                let Some(small) =
                    properties(ObjectType::SmallScenery, scenery.object()).and_then(|own| own.small_scenery())
                else {
                    return (top, 0, None);
                };
                let (top, is_whole) = (
                    z + i32::from(small.height),
                    small.quarters() > 1 || (small.flag_27 && !small.allow_supports_above),
                );
                let corner = parkforge_rides::turn_bits(0b1001, rotation.direction(scenery.quadrant()));
                let edges = if is_whole { 15 } else { corner } * u8::from(small.is_centred);
                ((top + 7) & !7, edges, small.allow_supports_above.then_some(on_top(top)))
            }
            Typed::LargeScenery(scenery) => {
                let large = properties(ObjectType::LargeScenery, scenery.object()).and_then(|own| own.large_scenery());
                let top = (top + 30) & !15;
                match large
                    .and_then(|large| large.tiles.get(usize::from(scenery.sequence())))
                    .filter(|tile| tile.has_supports)
                {
                    Some(tile) => (top, 15, tile.allow_supports_above.then_some(on_top(top))),
                    None => (0, 0, None),
                }
            }
            Typed::Track(_) | Typed::Entrance(_) => (top, 15, None),
            Typed::Wall(_) => (top, 0, None),
            _ => (0, 0, None),
        }
    }
}
