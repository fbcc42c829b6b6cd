//! A test pack for any language, and the block of outputs that its scripts print.

mod block;
mod inputs;

pub use block::{Block, Unread, is_block, read_block};
use inputs::PackContents;

use crate::Problem;
use crate::zip;

/// The pack as a zip file: numbered `.in` and `.out` files, scripts and a Java example.
pub fn archive(problem: Problem) -> Vec<u8> {
    let PackContents { inputs, heading, .. } = PackContents::latest(problem);
    let fill = |template: &str| template.replace("@HEADING@", &heading).replace("@PROBLEM@", problem.id());
    let mut files = vec![
        ("README.txt".to_owned(), fill(include_str!("files/README.txt"))),
        ("run.sh".to_owned(), fill(include_str!("files/run.sh"))),
        ("run.bat".to_owned(), fill(include_str!("files/run.bat")).replace('\n', "\r\n")),
        ("example/Main.java".to_owned(), fill(problem.description().example_solution)),
    ];
    for (index, input) in inputs.iter().enumerate() {
        files.push((format!("cases/{:02}.in", index + 1), input.to_string()));
        files.push((format!("cases/{:02}.out", index + 1), problem.print_answers(&input.answers()) + "\n"));
    }
    // Writing to a vector cannot fail.
    zip::archive(&files).unwrap_or_default()
}
