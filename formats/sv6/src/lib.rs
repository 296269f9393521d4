//! RCT2 saves and scenarios: SV6, SC6 and SEA.
