//! A running park: edits, replays, scripts, lockstep and the window.

pub mod edit;
