//! Land and water.

use parkforge_park::*;
use parkforge_stream::{Record, Result, Text, ensure};

use super::draft::{Draft, span};
use crate::terrain::ground_top;

/// Changes the land of a tile or a rectangle. What is left out stays as it is.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct SetLand {
    /// A corner.
    pub at: TileXy,
    /// The opposite corner.
    #[stream(default)]
    pub to: Option<TileXy>,
    /// The height of its lowest corner, an even number of steps.
    #[stream(default)]
    pub height: Option<u8>,
    /// With `height`: a bit for each raised corner, and 16 if the middle one of three is raised twice.
    #[stream(default)]
    pub slope: Slope,
    /// The height of its water, an even number of steps; 0 for none.
    #[stream(default)]
    pub water: Option<u8>,
    /// A terrain surface object.
    #[stream(default)]
    pub surface: Text,
    /// A terrain edge object.
    #[stream(default)]
    pub edge: Text,
    /// Whether it is the park's.
    #[stream(default)]
    pub owned: Option<bool>,
}

impl SetLand {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        ensure!(
            [self.height, self.water].into_iter().flatten().all(|steps| steps % 2 == 0),
            "land and water have even heights"
        );
        let corners = (self.slope.0 & 15).count_ones();
        ensure!(self.slope.0 < 15 || (self.slope.0 < 32 && corners == 3), "{} is no slope", self.slope);
        let mut cover = |name: &Text, kind| {
            (!name.is_empty()).then(|| draft.object(name, &[kind]).map(|object| object.0)).transpose()
        };
        let (surface, edge) =
            (cover(&self.surface, ObjectType::TerrainSurface)?, cover(&self.edge, ObjectType::TerrainEdge)?);
        let area = draft.area(self.at, self.to)?;
        for &tile in &area {
            let mut land = draft.land(tile)?;
            if let Some(height) = self.height {
                span(height.into(), 32)?;
                draft.charge(25 * i64::from(height.abs_diff(land.base_height())), Expenditure::LANDSCAPING);
                let before = land;
                land.set_slope(self.slope).set_base_height(height).set_clearance_height(height);
                let is_cut = |other: &Element| {
                    other.as_surface().is_none()
                        && i32::from(other.base_height()) < ground_top(&land)
                        && other.clearance_height() > height
                };
                ensure!(
                    land == before || !draft.tile(tile).iter().any(is_cut),
                    "something stands in the way at tile {tile}"
                );
            }
            let ownership =
                self.owned.map_or(land.ownership(), |owned| if owned { Ownership::OWNED } else { Ownership(0) });
            let level = self.water.map_or(land.water_level(), |steps| steps / 2);
            let level = if level > land.base_height() / 2 { level } else { 0 };
            let (surface, edge) = (surface.unwrap_or(land.surface_object()), edge.unwrap_or(land.edge_object()));
            land.set_ownership(ownership).set_water_level(level).set_surface_object(surface).set_edge_object(edge);
            let elements = draft.tile_mut(tile);
            elements.iter_mut().filter_map(Element::as_surface_mut).for_each(|old| *old = land);
            elements.sort_by_key(Element::base_height);
        }
        if self.owned.is_some() {
            area.into_iter().flat_map(|tile| crate::terrain::around(tile, 1)).for_each(|tile| fence(draft, tile));
            draft.then(|world| world.park.business.size = world.park.current_size());
        }
        Ok(())
    }
}

/// The park's fence stands on the tiles just outside it, but for those of a gate.
pub(super) fn fence(draft: &mut Draft, tile: TileXy) {
    let Ok(land) = draft.land(tile) else { return };
    let is_owned = |tile| draft.land(tile).is_ok_and(|land| land.ownership().has(Ownership::OWNED));
    let is_open = is_owned(tile) || draft.tile(tile).iter().any(|element| element.as_entrance().is_some());
    let sides = [Direction::NORTH, Direction::EAST, Direction::SOUTH, Direction::WEST].into_iter().zip(0..);
    let fences = sides.map(|(side, bit)| u8::from(!is_open && is_owned(tile.step(side))) << bit).sum();
    if fences != land.fences() {
        draft
            .tile_mut(tile)
            .iter_mut()
            .filter_map(Element::as_surface_mut)
            .for_each(|land| _ = land.set_fences(fences));
    }
}
