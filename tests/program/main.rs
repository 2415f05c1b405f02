//! Tests of the whole program. Cargo runs them after `golden`, which names a broken rule best.

#[path = "../support/mod.rs"]
mod support;

mod accepted; // Each form of input that gets an answer.
mod against_model; // Random puzzles, checked by an independent model.
mod assertions; // Helpers that keep a failure short.
mod parser_properties; // Random spacing, truncation and damage.
mod paste; // `main.rs` alone, in a judge or a new crate.
mod process; // Arguments, and streams that stay open, close early or fail.
mod refused; // Each kind of bad input, with its message.
mod size_limit; // The 64 MiB limit, within the judge's memory.
mod titles; // Which lines are skipped, and when the program says so.
