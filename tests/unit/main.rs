//! Tests of what the binary cannot show. They include the program, to see its private items.

// An included file can hold no attribute of this kind, so the ban stands here.
#![forbid(unsafe_code)]

include!("../../src/main.rs");

mod dice; // The table of rolls agrees with geometry.
mod reader; // How the input is cut into reads makes no difference.
