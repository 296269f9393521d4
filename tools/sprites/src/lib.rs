//! Builds and exports G1 and SG3 sprites.
