//! Scenery and walls.

use parkforge_park::*;
use parkforge_stream::{Record, Result, Text, ensure};

use super::draft::{Draft, colours, heading, span};

/// Places small or large scenery.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceScenery {
    /// Its object.
    pub object: Text,
    /// Its tile, or its first.
    pub at: TileXy,
    /// In steps; by default on the ground.
    #[stream(default)]
    pub height: Option<u8>,
    /// The way that it faces.
    #[stream(default)]
    pub direction: Direction,
    /// For scenery smaller than a tile, its quarter, from 0 to 3.
    #[stream(default)]
    pub quadrant: u8,
    /// Up to three.
    #[stream(default)]
    pub colours: Vec<Colour>,
    /// What a sign says.
    #[stream(default)]
    pub text: Text,
}

impl PlaceScenery {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let (slot, object) = draft.object(&self.object, &[ObjectType::SmallScenery, ObjectType::LargeScenery])?;
        let (direction, [primary, secondary, tertiary]) = (heading(self.direction)?, colours(&self.colours)?);
        let base = draft.height(self.at, self.height)?;
        ensure!(self.quadrant < 4, "a quadrant is 0 to 3, not {}", self.quadrant);
        if let Some(small) = object.json.properties.small_scenery() {
            // A plant stands in a slope, and not on top of it.
            let hugs_land =
                self.height.is_none() && !small.requires_flat_surface && draft.land(self.at)?.water_level() == 0;
            let base = if hugs_land {
                crate::terrain::ground_height(&draft.world.park.map, self.at.centre()) / HEIGHT_STEP
            } else {
                base
            };
            let (base, top) = span(base, small.height.into())?;
            let quadrant = if small.quarters() == 4 && !small.is_diagonal() { 0 } else { self.quadrant };
            let quarters = match (small.quarters(), small.is_diagonal()) {
                (1, _) => 1 << (quadrant ^ 2),
                (2, _) => parkforge_rides::turn_bits(0b0011, (quadrant ^ 2) + direction.0),
                (3, _) => parkforge_rides::turn_bits(0b1011, (quadrant ^ 2) + direction.0),
                (_, true) => parkforge_rides::turn_bits(0b1010, (quadrant + direction.0) & 1),
                _ => 0b1111,
            };
            let mut scenery = SmallScenery::new(base, top);
            scenery
                .set_object(slot)
                .set_direction(direction)
                .set_quadrant(quadrant)
                .set_needs_supports(self.height.is_some());
            scenery.set_primary(primary).set_secondary(secondary).set_tertiary(tertiary).set_quadrants(quarters);
            draft.charge(10 * i64::from(small.price), Expenditure::LANDSCAPING);
            return draft.place(self.at, scenery, hugs_land);
        }
        let Some(large) = object.json.properties.large_scenery() else { return Ok(()) };
        ensure!((1..=256).contains(&large.tiles.len()), "{} has {} tiles", self.object, large.tiles.len());
        let sign =
            Banner { flags: BannerFlags::LARGE_SCENERY, text: self.text.clone(), tile: self.at, ..Banner::default() };
        let banner = object.json.properties.scrolling_mode().map_or(Ok(BannerId::NONE), |_| draft.banner(sign))?;
        for (sequence, tile) in large.tiles.iter().enumerate() {
            let (base, top) = span(base + i32::from(tile.z) / HEIGHT_STEP, tile.clearance.into())?;
            let mut part = LargeScenery::new(base, top);
            part.set_object(slot).set_direction(direction).set_sequence(sequence as u8).set_banner(banner);
            part.set_primary(primary)
                .set_secondary(secondary)
                .set_tertiary(tertiary)
                .set_quadrants(parkforge_rides::turn_bits(tile.corners, direction.0));
            draft.place(self.at + tile_offset(tile, direction), part, false)?;
        }
        draft.charge(10 * i64::from(large.price), Expenditure::LANDSCAPING);
        Ok(())
    }
}

/// How far a tile of large scenery is from the first.
pub fn tile_offset(tile: &parkforge_parkobj::Tile, direction: Direction) -> TileXy {
    WorldXy::new(tile.x.into(), tile.y.into()).tile().rotated(direction)
}

/// Places a wall on an edge of a tile.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceWall {
    /// Its object.
    pub object: Text,
    /// Its tile.
    pub at: TileXy,
    /// Its edge.
    pub direction: Direction,
    /// In steps; by default on the ground.
    #[stream(default)]
    pub height: Option<u8>,
    /// Up to three.
    #[stream(default)]
    pub colours: Vec<Colour>,
    /// What a sign says.
    #[stream(default)]
    pub text: Text,
}

impl PlaceWall {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let (slot, object) = draft.object(&self.object, &[ObjectType::Wall])?;
        let Some(properties) = object.json.properties.wall() else { return Ok(()) };
        let (edge, [primary, secondary, tertiary], land) =
            (heading(self.direction)?, colours(&self.colours)?, draft.land(self.at)?);
        let [first, second] =
            [2, 3].map(|turns| self.height.is_none() && land.slope().0 & edge.turned(turns).bit() != 0);
        let slope = if first == second || !properties.is_allowed_on_slope {
            0
        } else if second {
            1
        } else {
            2
        };
        let base =
            self.height.unwrap_or(land.base_height().saturating_add(2 * u8::from(slope == 0 && (first || second))));
        let (base, top) = span(base.into(), HEIGHT_STEP * (i32::from(properties.height) + 2 * i32::from(slope != 0)))?;
        let is_there = |other: &Wall| {
            other.direction() == edge
                && other.base_height() < top.max(base + 1)
                && base < other.clearance_height().max(other.base_height().saturating_add(1))
        };
        ensure!(
            !draft.tile(self.at).iter().filter_map(Element::as_wall).any(is_there),
            "a wall is in the way at tile {}",
            self.at
        );
        let sign = Banner { flags: BannerFlags::WALL, text: self.text.clone(), tile: self.at, ..Banner::default() };
        let mut wall = Wall::new(base, top);
        wall.set_banner(object.json.properties.scrolling_mode().map_or(Ok(BannerId::NONE), |_| draft.banner(sign))?);
        wall.set_object(slot)
            .set_direction(edge)
            .set_slope(slope)
            .set_primary(primary)
            .set_secondary(secondary)
            .set_tertiary(tertiary);
        draft.charge(properties.price, Expenditure::LANDSCAPING);
        draft.place(self.at, wall, true)
    }
}
