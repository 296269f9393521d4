//! Between true-colour art and sprites in the game's palette.

use parkforge_g1::{ImageTable, Import, Mode, Packing, Picture, Remap, Sprite};
use parkforge_sg::{Art, ArtGroup, Piece, RgbaImage};
use parkforge_stream::{Context, Result};
use rayon::prelude::*;

/// A picture as a sprite whose top left corner is at `[x, y]`.
pub fn sprite(picture: &RgbaImage, [x, y]: [i16; 2], mode: Mode) -> Result<Sprite<'static>> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    if picture.is_empty() {
        return Ok(Sprite { element: Default::default(), data: Vec::new().into() });
    }
    let picture = Picture::from_rgba(width, height, picture.as_chunks().0.to_vec());
    Ok(Sprite::encode(&picture.import(&Import { mode, ..Import::default() })?.bitmap, Packing::Rle)?.at(x, y))
}

/// A sprite for each picture, drawn from its anchor or, for a building, from the far corner of its ground.
pub fn to_table(art: &Art, mode: Mode) -> Result<ImageTable> {
    let one = |piece: &&Piece| {
        let (width, height) = (piece.picture.width() as i16, piece.picture.height() as i16);
        let anchor = piece.footprint.map_or(piece.anchor, |base| (width / 2, height - base.height() as i16));
        sprite(&piece.picture, [anchor.0.saturating_neg(), anchor.1.saturating_neg()], mode)
    };
    let mut table = ImageTable::default();
    let sprites = art.pieces().collect::<Vec<_>>().par_iter().map(one).collect::<Result<Vec<_>>>()?;
    sprites.iter().try_for_each(|sprite| table.push(sprite))?;
    Ok(table)
}

/// A sprite's picture and anchor.
pub fn piece(sprite: &Sprite, remap: &Remap) -> Result<Piece> {
    let bitmap = sprite.decode()?;
    let anchor = (sprite.element.x.saturating_neg(), sprite.element.y.saturating_neg());
    Ok(Piece { anchor, ..Piece::new(crate::from_pixels(bitmap.width, bitmap.height, bitmap.to_rgba(remap))) })
}

/// The sprites of a table as one group.
pub fn to_art(table: &ImageTable, name: &str, remap: &Remap) -> Result<Art> {
    table.validate()?;
    let one = |index| piece(&table.sprite(index)?, remap).in_part(format_args!("sprite {index}"));
    let pieces = (0..table.len()).into_par_iter().map(one).collect::<Result<_>>()?;
    Ok(Art { name: name.into(), groups: vec![ArtGroup::new(name, pieces)] })
}
