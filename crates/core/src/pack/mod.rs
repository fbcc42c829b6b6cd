//! A test pack for any language, and the block of outputs that its scripts print.

mod block;
mod inputs;
mod zip;

pub use block::{Block, Unread, is_block, read_block};
use inputs::Contents;

use crate::Problem;

/// The pack as a zip file: numbered `.in` and `.out` files, scripts and a Java example.
pub fn archive(problem: Problem) -> Vec<u8> {
    let Contents { inputs, heading, .. } = Contents::latest(problem);
    let fill = |template: &str| template.replace("@HEADING@", &heading).replace("@PROBLEM@", problem.id());
    let example =
        if problem.has_gears() { include_str!("../gears/Main.java") } else { include_str!("../disks/Main.java") };
    let mut files = vec![
        ("README.txt".to_owned(), fill(include_str!("files/README.txt"))),
        ("run.sh".to_owned(), fill(include_str!("files/run.sh"))),
        ("run.bat".to_owned(), fill(include_str!("files/run.bat")).replace('\n', "\r\n")),
        ("example/Main.java".to_owned(), fill(example)),
    ];
    for (index, input) in inputs.iter().enumerate() {
        files.push((format!("cases/{:02}.in", index + 1), input.to_string()));
        files.push((format!("cases/{:02}.out", index + 1), problem.print_answers(&input.answers()) + "\n"));
    }
    // Only the writer can fail, and that is a vector.
    zip::archive(&files).unwrap_or_default()
}
