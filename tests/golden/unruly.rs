//! A solution that misbehaves as its input says. Any other input it prints back.

use std::io::{self, Read, Write};
use std::{process, thread};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    debug();
    match input.as_str() {
        "wrong" => io::stdout().write_all(b"\xff").unwrap(),
        "loop" => loop {
            thread::park();
        },
        "debug loop" => loop {
            debug();
        },
        // It overlooks a closed pipe, so only a kill ends it.
        "flood" => loop {
            io::stdout().write_all(b"0\n").ok();
        },
        // The output is right, so only the status fails it.
        "exit" => {
            println!("{input}");
            eprintln!("last words");
            process::exit(3);
        }
        // A long message amid debug text, then a second panic that says nothing of the first.
        "panic" => {
            let joined = thread::spawn(|| panic!("the cause {:?}", [0; 9999])).join();
            debug();
            joined.unwrap();
        }
        // The subtraction panics unless arithmetic wraps.
        "wrap" if input.len() - 5 == usize::MAX => print!("{input}"),
        "recurse" => recurse(input.len()),
        _ => print!("{input}"),
    }
}

/// More than a pipe holds. It is not UTF-8, it clears the screen, and its last line has no end.
fn debug() {
    let text = b"\n\xff\x1b[2J".repeat(50_000);
    io::stderr().write_all(&text).unwrap();
}

fn recurse(depth: usize) {
    if depth < usize::MAX {
        recurse(depth + 1);
        println!("{depth}");
    }
}
