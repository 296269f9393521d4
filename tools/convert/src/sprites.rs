//! Makes a DAT's sprites safe for the game to copy out of a bundle.

use parkforge_g1::{Element, Flags, ImageTable, Packing, Sprite};
use parkforge_stream::Result;

use crate::Report;
use crate::report::some_of;

/// Empties the sprites that run past the end of the data.
pub fn drop_cut_sprites(table: &mut ImageTable, report: &mut Report) -> Result<()> {
    let cut = table.cut_sprites()?;
    cut.iter().for_each(|&index| table.elements[index] = Element::default());
    if !cut.is_empty() {
        report.warn(format!("the DAT lacks the end of its art; images {} are left empty", some_of(&cut)));
    }
    Ok(())
}

/// The game draws a DAT's sprites in place, but copies those of a bundle, and takes the end of the last row for the
/// end of the sprite. The table must be valid.
pub fn prepare_for_bundle(table: &mut ImageTable, report: &mut Report) -> Result<()> {
    let mut zoomed = 0;
    for index in 0..table.len() {
        let sprite = table.sprite(index)?;
        let mut element = sprite.element;
        if !element.has_pixels() && !element.is_palette() {
            let (width, height) = (element.width.max(0), element.height.max(0));
            element = Element { offset: 0, width, height, flags: element.flags.with(Flags::RLE, false), ..element };
        } else if element.has_pixels() && element.flags.has(Flags::RLE) && !last_row_is_last(&sprite) {
            let again = Sprite::encode(&sprite.decode()?, Packing::TightRle)?;
            (element.offset, element.flags) = (table.data.len() as u32, again.element.flags);
            table.data.extend_from_slice(&again.data);
        }
        zoomed += usize::from(element.flags.has(Flags::HAS_ZOOM));
        element.flags = element.flags.with(Flags::HAS_ZOOM, false);
        table.elements[index] = element;
    }
    if zoomed > 0 {
        report.warn(format!("a bundle has no links to zoom sprites; {zoomed} images are scaled down instead"));
    }
    Ok(())
}

fn last_row_is_last(sprite: &Sprite) -> bool {
    let mut starts =
        sprite.data.as_chunks().0.iter().take(sprite.element.size().1).map(|&start| u16::from_le_bytes(start));
    starts.clone().max() == starts.next_back()
}
