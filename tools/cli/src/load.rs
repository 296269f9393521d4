//! Opens any park or object for a command, with the objects that it needs.
