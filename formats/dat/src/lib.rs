//! RCT2 .DAT objects.
