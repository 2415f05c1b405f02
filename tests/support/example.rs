//! The README's example, which is worked through there.

pub const CLEAN: &str = "2 4 0 0 6\n0 5 7 3\n0 2 0 9\n1 1 1 1 4 3\n";
pub const ANSWER: &str = "0\n0\n5\n0\n5\n";
