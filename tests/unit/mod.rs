//! Tests of what the binary cannot show. `main.rs` includes them, so they see its private items.

mod dice;
mod reader;
