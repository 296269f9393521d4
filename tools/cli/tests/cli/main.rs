//! The binary, end to end. One test program, because each one costs a link.

mod art;
mod batch;
mod build;
mod check;
mod damage;
mod desk;
mod docs;
mod migrate;
mod mistakes;
mod objects;
mod pack;
mod play;
mod render;
mod screenshots;
mod sg;
mod sim;
mod sprite;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
