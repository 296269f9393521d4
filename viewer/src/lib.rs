//! Draws parks in the game's projection, in software, with no game installed.
//!
//! Objects that have sprites are drawn with them, in the game's order. Everything else gets a stand-in of our own.
//!
//! ```
//! use parkforge_catalog::ParkObjects;
//! use parkforge_park::{Park, TileXy};
//! use parkforge_viewer::{Scene, View, Wardrobe};
//!
//! let (park, wardrobe) = (Park::blank(TileXy::new(8, 8)), Wardrobe::new(&ParkObjects::default()));
//! let scene = Scene::new(&park, &wardrobe, View::default());
//! let frame = scene.draw(scene.whole());
//! assert_eq!(frame.area.width(), 6 * 64);
//! assert!(frame.indices.iter().any(|&index| index != 0));
//! ```

#![warn(missing_docs)]

mod frame;
mod motion;
mod paint;
mod raster;
mod scene;
mod screen;
pub mod sculpt;
mod standin;
mod view;
mod wardrobe;

pub use frame::{Frame, Palette, palette};
pub use paint::Thing;
pub use scene::Scene;
pub use screen::Screen;
pub use view::{Rect, Rotation, View, Zoom};
pub use wardrobe::{Fault, Wardrobe};
