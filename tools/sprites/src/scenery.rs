//! A city builder's building as OpenRCT2 scenery.

use image::imageops::{self, FilterType};
use parkforge_g1::{ImageTable, Mode};
use parkforge_parkobj::{LargeScenery, Object, ObjectJson, Properties, SmallScenery, Tile};
use parkforge_sg::{Art, Footprint, RgbaImage};
use parkforge_stream::{Context, Result, ensure};
use rayon::prelude::*;

use crate::palette::sprite;

/// Half the width of a tile on the screen, and its length in world units.
const HALF: i32 = 32;
/// A large object numbers its tiles in one byte.
const MOST_TILES_A_SIDE: usize = 15;

/// An object for each picture that stands on tiles, with a name for its file.
pub fn objects(art: &Art, id_prefix: &str, mode: Mode) -> Result<Vec<(String, Object)>> {
    let mut buildings = Vec::new();
    for group in &art.groups {
        let standing: Vec<_> =
            group.pieces.iter().filter_map(|piece| Some((&piece.picture, piece.footprint?))).collect();
        let name = |number| if standing.len() == 1 { group.name.clone() } else { format!("{} {number}", group.name) };
        buildings.extend((1..).zip(&standing).map(|(number, &(picture, base))| (name(number), picture, base)));
    }
    ensure!(!buildings.is_empty(), "it has no isometric images, and only those can become scenery");
    let stems = crate::plain_names(buildings.iter().map(|building| building.0.as_str()));
    let set = crate::plain_names([art.name.as_str()].into_iter()).concat();
    let one = |((name, picture, base), stem): ((String, &RgbaImage, Footprint), String)| {
        let (properties, images) = scenery(picture, base, mode).in_part(&name)?;
        let id = format!("{id_prefix}.{}.{}", properties.object_type(), format!("{set}_{stem}").to_lowercase());
        let mut json = ObjectJson::new(id, properties);
        json.version = "1.0".into();
        json.set_text("name", "en-GB", name.replace('_', " "));
        Ok((stem, Object::new(json, images)))
    };
    buildings.into_par_iter().zip(stems).map(one).collect()
}

/// Scales the base to tiles of 64 by 32, with colours weighted by their alpha so that edges do not darken.
fn scaled(picture: &RgbaImage, base: Footprint) -> RgbaImage {
    let height = (picture.height() as usize * HALF as usize).div_ceil(base.tile_height);
    let mut weighted = image::DynamicImage::from(picture.clone()).into_rgba32f();
    weighted.pixels_mut().for_each(|p| p.0 = [p[0] * p[3], p[1] * p[3], p[2] * p[3], p[3]]);
    let mut large =
        imageops::resize(&weighted, 2 * HALF as u32 * base.tiles as u32, height as u32, FilterType::CatmullRom);
    large.pixels_mut().filter(|p| p[3] > 0.0).for_each(|p| p.0 = [p[0] / p[3], p[1] / p[3], p[2] / p[3], p[3]]);
    image::DynamicImage::from(large).into_rgba8()
}

fn scenery(picture: &RgbaImage, base: Footprint, mode: Mode) -> Result<(Properties, ImageTable)> {
    ensure!(base.tiles <= MOST_TILES_A_SIDE, "{0}x{0} tiles are more than scenery can cover", base.tiles);
    let (picture, n) = (scaled(picture, base), base.tiles as i32);
    let rise = picture.height() as i32 - HALF * n;
    let clearance = (rise + HALF / 2).clamp(8, 248) & !7;
    let mut table = ImageTable::default();
    // The source has one view of a building, which serves for all four.
    let whole = sprite(&picture, [(-HALF * n) as i16, -rise as i16], mode)?;
    if n == 1 {
        // Scenery that fills its tile is drawn from the tile's middle.
        let whole = whole.at(-HALF as i16, (-rise - HALF / 2 + 1) as i16);
        (0..4).try_for_each(|_| table.push(&whole))?;
        let small = SmallScenery { price: 10, height: clearance as u8, shape: "4/4".into(), ..SmallScenery::default() };
        return Ok((SmallScenery { requires_flat_surface: true, ..small }.into(), table));
    }
    let preview = imageops::thumbnail(&picture, 64, (picture.height() / n as u32).max(1));
    let preview = sprite(&preview, [-32, 40 - preview.height() as i16 / 2], mode)?;
    (0..4).try_for_each(|_| table.push(&preview))?;
    let bitmap = whole.decode()?;
    let colours = crate::from_pixels(bitmap.width, bitmap.height, bitmap.to_rgba(&Default::default()));
    let mut tiles = Vec::new();
    for (x, y) in (0..n).flat_map(|x| (0..n).map(move |y| (x, y))) {
        tiles.push(Tile { x: (x * HALF) as i16, y: (y * HALF) as i16, clearance: clearance as i16, ..Tile::default() });
        for [x, y] in [[x, y], [y, n - 1 - x], [n - 1 - x, n - 1 - y], [n - 1 - y, x]] {
            // Each column of the picture goes to its frontmost tile, which hides the rest and sorts rightly.
            let [from, to] = [-i32::from(x == n - 1), i32::from(y == n - 1)].map(|halves| halves * HALF);
            let left = (n + y - x) * HALF + from;
            let strip = imageops::crop_imm(&colours, left as u32, 0, (to - from) as u32, colours.height()).to_image();
            table.push(&sprite(&strip, [from as i16, (-rise - (x + y) * HALF / 2) as i16], Mode::Exact)?)?;
        }
    }
    Ok((LargeScenery { price: (10 * n * n) as i16, tiles, ..LargeScenery::default() }.into(), table))
}
