//! What `golden`, `program` and the benchmark share.

#![allow(dead_code)] // Each of the three uses only a part.

pub mod binary; // Runs the real binary.
pub mod difference; // Says where two outputs part.
pub mod example; // The README's example.
pub mod judge; // Builds one file as a judge does.
pub mod model; // An independent solution, and random puzzles.
pub mod paths; // Where the binary is, and where tests write their files.
pub mod random; // Seeded random numbers, the same on every platform.
pub mod scratch; // Folders for a test's own files.
