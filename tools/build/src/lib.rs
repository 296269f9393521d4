//! The project file and its incremental build.
