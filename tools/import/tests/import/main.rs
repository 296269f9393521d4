//! The import, against the game's own results and on files made for one purpose.

mod damage;
mod game;
mod objects;
mod scenarios;

use parkforge_import::{Imported, Options, import};
use parkforge_sv6::{Element, MAP_SIDE, Map, Save};

const SIDE: u16 = 16;
const GRASS: Element = Element([0, 0, 14, 14, 0, 0, 1, 0]);

/// Puts elements on top of the grass of some tiles.
fn build(save: &mut Save, things: &[([usize; 2], Element)]) {
    let mut tiles = vec![vec![GRASS]; MAP_SIDE * MAP_SIDE];
    things.iter().for_each(|&([x, y], element)| tiles[y * MAP_SIDE + x].push(element));
    save.map = Map::from_tiles(tiles);
}

fn run(save: &Save, options: &Options) -> Imported {
    import(&save.write().unwrap(), "test.sv6".as_ref(), options).unwrap()
}
