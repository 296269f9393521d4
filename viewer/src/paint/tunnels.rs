//! Where paths and track pass through a cliff.

use parkforge_park::{Element, Typed};
use parkforge_rides::{Placed, RideTypeFlags};

use super::Painter;
use crate::standin::land::STEP;

/// An opening in a cliff.
#[derive(Clone, Copy)]
pub(super) struct Tunnel {
    /// Its floor and its height, in steps of land.
    pub floor: i32,
    pub height: i32,
    /// Its first image among those of a terrain edge.
    pub image: usize,
}

impl Painter<'_> {
    /// The opening that an element needs at an edge in the view, if it leads on there.
    pub(super) fn tunnel(&self, element: &Element, edge: u8) -> Option<Tunnel> {
        let z = element.base_z();
        let (z, height, image) = match element.view() {
            Typed::Path(path) => {
                let edges = Some(self.scene.view.rotation.bits(path.edges())).filter(|edges| edges >> edge & 1 != 0)?;
                let rises = path.sloped() && self.turned(path.slope_direction()) == edge;
                (z + STEP * i32::from(rises), 2, if edges >> (edge ^ 2) & 1 != 0 && !rises { 80 } else { 76 })
            }
            Typed::Entrance(door) if self.turned(door.direction()) & 1 == edge & 1 && door.sequence() == 0 => {
                (z, 2, 60)
            }
            Typed::Track(track) if !track.track_type().is_floor() => {
                let placed = Placed::from_tile(
                    track.track_type().piece()?,
                    track.sequence(),
                    [0, 0, z],
                    self.turned(track.direction()),
                )?;
                let (begin, end) = (placed.begin(), placed.end());
                let enters = [begin.x, begin.y] == [0, 0] && begin.heading.0 == edge ^ 2;
                let leaves = end.heading.0 == edge && [end.x, end.y] == end.heading.vector().map(|way| 32 * way);
                let z = [(enters, begin.z), (leaves, end.z)].into_iter().find(|joint| joint.0)?.1;
                if track.ride_type().info().has(RideTypeFlags::IS_SUSPENDED) { (z, 3, 48) } else { (z, 2, 36) }
            }
            _ => return None,
        };
        (!element.invisible()).then_some(Tunnel { floor: z / STEP, height, image })
    }
}
