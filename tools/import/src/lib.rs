//! Imports RCT2 saves and scenarios as parks.
