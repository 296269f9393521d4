//! Identifies, summarises, dumps and compares files.
