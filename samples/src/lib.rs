//! Sample art and parks, made from readable sources.
