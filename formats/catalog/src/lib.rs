//! Facts about OpenRCT2's official objects, and a park's resolved objects.
