//! The edge between parkforge and the disk: bounded reads, atomic writes, walks of folders, and names that stay
//! inside them.

mod input;
mod kind;
mod names;
mod output;

pub use input::{Input, has_extension, read, read_text, walk};
pub use kind::Kind;
pub use names::{find_inside, find_relative, safe_name};
pub use output::{Outputs, Replace, Tree};
