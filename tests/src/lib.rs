//! Benchmarks of the parkforge binary.
