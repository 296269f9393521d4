//! RCT2's chunk encodings, object headers and text.
