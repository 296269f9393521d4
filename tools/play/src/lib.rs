//! A running park: the window, scripts, replays and lockstep.
