//! RCT2 G1 sprite tables and the game's palette.
