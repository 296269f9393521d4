//! Moves .park files between format versions.
