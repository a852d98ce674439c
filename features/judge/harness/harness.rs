//! Calls a Rust solution once for each map; harness.h gives the protocol. rust.sh writes the table of entries.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::io::FromRawFd;

/// A name, and a function from the map to the answer.
pub type Entry = (&'static str, fn(Vec<Vec<i32>>) -> i64);

/// What LeetCode supplies. The solution's own names win over these.
pub mod supplied {
    pub use std::cmp::{self, max, min};
    pub use std::collections::*;
    pub struct Solution;
}
pub use supplied::Solution;

pub fn cells<Cell: From<i32>>(map: Vec<Vec<i32>>) -> Vec<Vec<Cell>> {
    let convert = |row: Vec<i32>| row.into_iter().map(Cell::from).collect();
    map.into_iter().map(convert).collect()
}

fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

thread_local! {
    static MAY_PRINT: bool = !(setting("DUNGEON_VERBOSE") + &setting("DUNGEON_PROGRAM")).is_empty();
}

#[allow(unused_macros)]
macro_rules! println {
    ($($word:tt)*) => { if crate::MAY_PRINT.with(|may| *may) { std::println!($($word)*) } };
}

mod solution;

fn read(requests: &mut File, count: usize) -> std::io::Result<Vec<i32>> {
    let mut bytes = vec![0; 4 * count];
    requests.read_exact(&mut bytes)?;
    let number = |four: &[u8]| i32::from_ne_bytes([four[0], four[1], four[2], four[3]]);
    Ok(bytes.chunks(4).map(number).collect())
}

fn main() -> std::io::Result<()> {
    let entries = solution::DUNGEON_ENTRIES;
    if let Ok(program) = setting("DUNGEON_PROGRAM").parse::<usize>() {
        entries[program].1(Vec::new());
        return Ok(());
    }
    // SAFETY: the judge has opened both for this process, and nothing else uses them.
    let (mut requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let names: Vec<_> = entries.iter().map(|entry| entry.0).collect();
    writeln!(replies, "started \nfunctions {}", names.join(" "))?;
    let solve = entries[read(&mut requests, 1)?[0] as usize].1;
    loop {
        let shape = read(&mut requests, 2)?;
        let (rows, cols) = (shape[0] as usize, shape[1] as usize);
        let numbers = read(&mut requests, rows * cols)?;
        let answer = solve(numbers.chunks(cols).map(<[i32]>::to_vec).collect());
        std::io::stdout().flush()?;
        replies.write_all(format!("answer {answer}\n").as_bytes())?;
    }
}
