//! Converts RCT2 .DAT objects to .parkobj bundles and back.
