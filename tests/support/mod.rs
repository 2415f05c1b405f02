//! What the tests and the benchmark share.

#![allow(dead_code)] // Each test file is a crate of its own, and uses only a part.

pub mod binary;
pub mod example;
pub mod judge;
pub mod model;
pub mod random;
pub mod scratch;
