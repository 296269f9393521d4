//! Sprites from a few lines of solids, lit like the stand-ins. The samples are made with it.
//!
//! A line is a solid, its numbers in world units from a tile's far corner, and its material:
//!
//! | Solid | Numbers |
//! |---|---|
//! | `block`, `roof` | two corners |
//! | `drum`, `cone` | the middle of its base, its radius and its height |
//! | `blob` | its middle, its radii across and up, and how ragged it is from 0 to 1 |
//! | `bar` | two ends, and a thickness in pixels |
//!
//! A material is a ramp of the palette and a shade from 0 to 11, and then any of `rough`, `bricks`, `planks` and `tiles`.

use parkforge_g1::{Bitmap, Packing, Sprite};
use parkforge_stream::{Context, Result, bail};

use crate::standin::material::{self, Material, Pattern};
use crate::standin::{Model, point};
use crate::view::project;

fn material(words: &[&str]) -> Result<Material> {
    const RAMPS: [&str; 18] = [
        "grey", "olive", "khaki", "yellow", "maroon", "grass", "sage", "green", "tan", "indigo", "blue", "pine",
        "purple", "red", "orange", "teal", "pink", "brown",
    ];
    let [name, shade, finish @ ..] = words else { bail!("expected a ramp and a shade") };
    let ramp = match RAMPS.iter().position(|ramp| ramp == name) {
        Some(position) => material::Ramp(10 + 12 * position as u8),
        None if *name == "primary" => material::FIRST,
        None => bail!("there is no ramp {name:?}"),
    };
    let Some(shade) = shade.parse().ok().filter(|&shade| shade < 12) else { bail!("{shade:?} is no shade") };
    finish.iter().try_fold(ramp.at(shade), |material, &word| match word {
        "rough" => Ok(material.grainy(3)),
        "bricks" => Ok(material.with(Pattern::Bricks)),
        "planks" => Ok(material.with(Pattern::Planks)),
        "tiles" => Ok(material.with(Pattern::Courses)),
        _ => bail!("there is no finish {word:?}"),
    })
}

/// The sprite of some solids, turned by eighths about the tile's middle, to be drawn at `anchor`.
///
/// Only round solids and bars take the odd eighths.
pub fn sculpt<'s>(lines: impl IntoIterator<Item = &'s str>, eighths: u8, anchor: [i32; 2]) -> Result<Sprite<'static>> {
    let mut model = Model::default();
    model.turns = eighths / 2;
    let (sin, cos) =
        if eighths & 1 == 1 { (std::f32::consts::FRAC_1_SQRT_2, std::f32::consts::FRAC_1_SQRT_2) } else { (0.0, 1.0) };
    let at = |x: f32, y: f32, z| {
        point(16.0 + (x - 16.0) * cos + (y - 16.0) * sin, 16.0 + (y - 16.0) * cos - (x - 16.0) * sin, z)
    };
    for line in lines {
        let words: Vec<_> = line.split_whitespace().collect();
        let numbers: Vec<f32> = words.iter().skip(1).map_while(|word| word.parse().ok()).collect();
        let stuff = material(words.get(1 + numbers.len()..).unwrap_or_default()).in_part(line)?;
        match (words[0], &numbers[..]) {
            ("block", &[x0, y0, z0, x1, y1, z1]) => model.block([x0, y0, z0], [x1, y1, z1], stuff),
            ("roof", &[x0, y0, z0, x1, y1, z1]) => {
                model.roof([x0, y0, z0], [x1, y1, z1], (x1 - x0).min(y1 - y0) / 2.0, stuff)
            }
            ("drum", &[x, y, z, radius, height]) => model.drum(at(x, y, z), radius, height, stuff),
            ("cone", &[x, y, z, radius, height]) => {
                model.lathe(at(x, y, z), &[(radius, 0.0), (0.0, height)], [stuff, stuff.lighter(2)])
            }
            ("blob", &[x, y, z, across, up, ragged]) => model.blob(at(x, y, z), [across, up], ragged, stuff),
            ("bar", &[x0, y0, z0, x1, y1, z1, thickness]) => {
                model.bar(at(x0, y0, z0), at(x1, y1, z1), thickness as i32, stuff)
            }
            _ => bail!("{line}: no solid has that name and so many numbers"),
        }
    }
    let (stamp, [x, y]) = (model.finish(), project([anchor[0], anchor[1], 0]));
    let indices: Vec<u8> = (0..stamp.area.height()).flat_map(|row| stamp.row(row)).copied().collect();
    let sprite =
        Sprite::encode(&Bitmap::from_indices(stamp.area.width(), stamp.area.height(), &indices), Packing::TightRle)?;
    Ok(sprite.at((stamp.area.left - x) as i16, (stamp.area.top - y) as i16))
}
