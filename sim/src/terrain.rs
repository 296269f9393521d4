//! Questions about the map: heights, ownership and paths. Ghosts are never seen.

use parkforge_park::{
    Direction, Element, HEIGHT_STEP, Map, Ownership, Path, Slope, Surface, TILE_SIZE, TileXy, TileXyz, WorldXy,
    WorldXyz,
};

/// Steps of height that sloped land or path rises across a tile.
pub const SLOPE_RISE: i32 = 2;

/// The elements of a tile that are not ghosts.
#[inline]
pub fn real(map: &Map, tile: TileXy) -> impl Iterator<Item = &Element> {
    map.tile(tile).iter().filter(|element| !element.ghost())
}

/// The paths of a tile.
#[inline]
pub fn paths(map: &Map, tile: TileXy) -> impl Iterator<Item = &Path> {
    real(map, tile).filter_map(Element::as_path)
}

/// The path whose base is at a place.
#[inline]
pub fn path_at(map: &Map, place: TileXyz) -> Option<&Path> {
    paths(map, place.xy()).find(|path| i32::from(path.base_height()) == place.z)
}

/// The path whose base is at a place.
pub fn path_at_mut(map: &mut Map, place: TileXyz) -> Option<&mut Path> {
    let mut paths = map.tile_mut(place.xy()).iter_mut().filter_map(Element::as_path_mut);
    paths.find(|path| !path.ghost() && i32::from(path.base_height()) == place.z)
}

/// The height, in steps, of one edge of a path. The sides of a slope have none.
#[inline]
pub fn edge_height(path: &Path, edge: Direction) -> Option<i32> {
    let (base, rises) = (i32::from(path.base_height()), path.slope_direction().index());
    match path.sloped() {
        true if rises == edge.index() => Some(base + SLOPE_RISE),
        true if rises != edge.reversed().index() => None,
        _ => Some(base),
    }
}

/// How far above its base, in world units, a path that rises in a direction is at a spot.
#[inline]
pub fn slope_offset(spot: WorldXy, rises: Direction) -> i32 {
    let (x, y, last) = (spot.x & (TILE_SIZE - 1), spot.y & (TILE_SIZE - 1), TILE_SIZE - 1);
    [last - x, y, x, last - y][rises.index()] / 2
}

/// The height of a path at a spot, in world units.
pub fn path_height(path: &Path, spot: WorldXy) -> i32 {
    path.base_z() + if path.sloped() { slope_offset(spot, path.slope_direction()) } else { 0 }
}

/// The height of the ground at a spot, in world units.
pub fn ground_height(map: &Map, spot: WorldXy) -> i32 {
    let Some(surface) = map.surface(spot.tile()) else { return i32::from(Map::BORDER_HEIGHT) * HEIGHT_STEP };
    let (x, y) = (spot.x & (TILE_SIZE - 1), spot.y & (TILE_SIZE - 1));
    // How far the spot is past the tile's diagonal towards each corner, in the order of the slope's bits.
    let towards = [x + y - TILE_SIZE, x - y, TILE_SIZE - x - y, y - x];
    let corners = surface.slope().0 & 15;
    let raised = || (0..4).filter(|corner| corners >> corner & 1 != 0).map(|corner| towards[corner]);
    let doubled = match corners {
        0b0011 | 0b0110 | 0b1100 | 0b1001 => (raised().sum::<i32>() + TILE_SIZE) / 2,
        _ if corners.count_ones() == 3 => {
            let from_low = TILE_SIZE - towards[corners.trailing_ones() as usize];
            if surface.slope().has(Slope::STEEP) { from_low } else { from_low.min(TILE_SIZE) }
        }
        0b1111 => 0,
        _ => raised().fold(0, i32::max),
    };
    surface.base_z() + doubled / 2
}

/// The height of the highest corner of the ground, or of the middle one of three, in steps.
pub fn ground_top(surface: &Surface) -> i32 {
    let rises = i32::from(surface.slope().0 & 15 != 0) + i32::from(surface.slope().has(Slope::STEEP));
    i32::from(surface.base_height()) + rises * SLOPE_RISE
}

/// The height of a tile's water in world units, if it has any.
pub fn water_height(map: &Map, tile: TileXy) -> Option<i32> {
    map.surface(tile).map(Surface::water_z).filter(|&height| height > 0)
}

/// Whether the park owns a tile's land.
pub fn is_in_park(map: &Map, tile: TileXy) -> bool {
    map.surface(tile).is_some_and(|surface| surface.ownership().has(Ownership::OWNED))
}

/// Whether the park owns a tile's land or may build over it.
pub fn has_rights(map: &Map, tile: TileXy) -> bool {
    map.surface(tile).is_some_and(|surface| surface.ownership().has(Ownership::OWNED | Ownership::CONSTRUCTION_RIGHTS))
}

/// Whether the park owns a place. Construction rights leave out the three steps above the ground.
pub fn is_owned(map: &Map, place: WorldXyz) -> bool {
    map.surface(place.xy().tile()).is_some_and(|surface| {
        let at_ground = (surface.base_z()..surface.base_z() + 3 * HEIGHT_STEP).contains(&place.z);
        let ownership = surface.ownership();
        ownership.has(Ownership::OWNED) || (ownership.has(Ownership::CONSTRUCTION_RIGHTS) && !at_ground)
    })
}

/// The tiles up to `reach` away from one along each axis.
pub fn around(middle: TileXy, reach: i32) -> impl Iterator<Item = TileXy> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| middle + TileXy::new(x, y)))
}
