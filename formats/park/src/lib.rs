//! OpenRCT2 .park files of every version.
