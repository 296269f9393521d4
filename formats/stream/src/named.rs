//! The two streams that see field names.

mod dumper;
mod loader;

pub use dumper::dump;
pub use loader::load;

/// The only key of the object that stands for text that is not UTF-8.
const HEX_KEY: &str = "hex";
