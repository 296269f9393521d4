//! Pixels: decoded sprites, the ways to colour them, and the order to draw them in.

mod cell;
mod ink;
mod sort;
mod stamp;

pub(crate) use cell::{CELL_HEIGHT, CELL_WIDTH, Cell};
pub(crate) use ink::{Filter, Ink};
pub(crate) use sort::{Bounds, Sorter};
pub(crate) use stamp::Stamp;
