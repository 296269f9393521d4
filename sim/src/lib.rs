//! A deterministic simulation of OpenRCT2 parks.
