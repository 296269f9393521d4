//! A software renderer for OpenRCT2 parks and objects.
