//! OpenRCT2 .parkobj bundles and object.json.
