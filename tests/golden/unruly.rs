//! A solution that misbehaves as its input says. Any other input it prints back.

use std::io::{self, Read, Write};
use std::time::Duration;
use std::{env, process, thread};

fn main() {
    if env::args().any(|arg| arg == "--hold-pipes") {
        return thread::sleep(Duration::from_secs(30));
    }
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    if input != "loop" {
        debug();
    }
    match input.as_str() {
        "wrong" => {
            io::stdout().write_all(b"\xff").unwrap();
            eprint!("{}", format!("{:?}\n", [0; 999]).repeat(9));
            eprintln!("a clue");
        }
        "loop" => loop {
            thread::park();
        },
        "debug loop" => loop {
            debug();
        },
        // It takes a fixed amount, so that a runner with no limit leaves the machine unharmed.
        "grow" => {
            let text = "0".repeat(48 << 20);
            thread::sleep(Duration::from_secs(5));
            print!("{text}");
        }
        // It stays long enough to be measured.
        "large stack" => {
            let stay = || thread::sleep(Duration::from_millis(20));
            let large = thread::Builder::new().stack_size(1 << 30);
            large.spawn(stay).unwrap().join().unwrap();
            print!("{input}");
        }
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
        // The long line takes several reads, and has no end.
        "index" => {
            eprint!("\na clue\nfirst {} last", "0".repeat(1 << 20));
            print!("{}", input.as_bytes()[input.len()]);
        }
        // A long message amid debug text, then a second panic that says nothing of the first.
        "panic" => {
            let joined = thread::spawn(|| panic!("the cause {:?}", [0; 9999])).join();
            debug();
            joined.unwrap();
        }
        // The subtraction panics unless arithmetic wraps.
        "wrap" if input.len() - 5 == usize::MAX => print!("{input}"),
        "recurse" => {
            eprintln!("a clue");
            recurse(input.len());
        }
        _ => print!("{input}"),
    }
}

/// More than a pipe holds. It is not UTF-8, it clears the screen, and its last line has no end.
fn debug() {
    let text = b"\n\xff\x1b[2J".repeat(50_000);
    io::stderr().write_all(&text).ok();
}

fn recurse(depth: usize) {
    if depth < usize::MAX {
        recurse(depth + 1);
        println!("{depth}");
    }
}
