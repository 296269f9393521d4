//! Our own art, for whatever has no sprites.
//!
//! Each picture is a small solid model, made from a [`Shape`]'s few numbers and drawn once into a stamp. Shapes that
//! a player can recolour use the same remap ranges as the game's sprites.

pub mod buildings;
pub mod cars;
pub mod furniture;
pub mod land;
pub mod letters;
pub mod material;
mod model;
pub mod paths;
pub mod people;
pub mod plants;
pub mod rides;
pub mod scenery;
pub mod supports;
pub mod track;
pub mod walls;

use std::any::{Any, TypeId};
use std::hash::{BuildHasher, Hash};
use std::sync::OnceLock;

pub(crate) use model::{Model, Point, noise, point};
use rustc_hash::FxBuildHasher;

use crate::raster::Stamp;

/// The description of one picture.
pub(crate) trait Shape: Copy + Eq + Hash + Send + Sync + 'static {
    /// Builds it in view coordinates around its anchor, which for things on a tile is the tile's far corner.
    fn build(self, model: &mut Model);

    /// Its picture, made on first use.
    fn stamp(self) -> &'static Stamp {
        remembered(self, || {
            let mut model = Model::default();
            self.build(&mut model);
            model.finish()
        })
    }
}

struct Memory {
    hash: u64,
    /// A key and its value.
    pair: Box<dyn Any + Send + Sync>,
    next: OnceLock<Box<Memory>>,
}

/// Chains that only grow, so threads read them without locks and what they hold can be borrowed for good.
static MEMORIES: [OnceLock<Box<Memory>>; 1 << 14] = [const { OnceLock::new() }; _];

/// The value for `key`, which `make` gives the first time. It must depend on nothing but the key.
pub(crate) fn remembered<K, V>(key: K, make: impl Fn() -> V) -> &'static V
where
    K: Copy + Eq + Hash + Send + Sync + 'static,
    V: Send + Sync + 'static,
{
    let hash = FxBuildHasher.hash_one((TypeId::of::<(K, V)>(), key));
    let mut link = &MEMORIES[hash as usize % MEMORIES.len()];
    loop {
        // Made outside the cell's lock, because `make` may remember something else.
        let memory = link.get().unwrap_or_else(|| {
            let made = Box::new(Memory { hash, pair: Box::new((key, make())), next: OnceLock::new() });
            link.get_or_init(|| made)
        });
        if memory.hash == hash
            && let Some((known, value)) = memory.pair.downcast_ref::<(K, V)>()
            && *known == key
        {
            return value;
        }
        link = &memory.next;
    }
}
