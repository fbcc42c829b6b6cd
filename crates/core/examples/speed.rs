//! Times the engine alone on the input in a file, and prints the answer and the best time in
//! nanoseconds. `scripts/bench` runs it beside `typical.cpp`.

use std::hint::black_box;
use std::time::Instant;

use dolligi_core::paste;

const REPEATS: usize = 40;

fn main() -> Result<(), String> {
    let path = std::env::args().nth(1).ok_or("give the file to read")?;
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let input = paste::read(&text, None).map_err(|error| format!("{error:?}"))?.inputs.pop().ok_or("no input")?.input;
    let time = |_| {
        let start = Instant::now();
        black_box(black_box(&input).answers());
        start.elapsed().as_nanos()
    };
    println!("{} {}", input.answers()[0], (0..REPEATS).map(time).min().unwrap_or(0));
    Ok(())
}
