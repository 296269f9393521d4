//! Finds the objects that a park needs and packs them into it.
