//! The binary, end to end. One test program, because each one costs a link.

mod batch;
mod build;
mod check;
mod damage;
mod desk;
mod docs;
mod migrate;
mod objects;
mod pack;
mod play;
mod render;
mod sg;
mod sim;
mod sprite;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
