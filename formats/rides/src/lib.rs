//! OpenRCT2's ride types and track pieces as data.
