//! A test pack for any language, and the block of outputs that its scripts print.

mod inputs;
mod zip;

use std::rc::Rc;

use crate::diagnose::{Observation, OutputError, read_output};
use crate::{Input, Output, Problem};
use inputs::{BLOCK_START, Contents};

/// The pack as a zip file: numbered `.in` and `.out` files, scripts and a Java example.
pub fn archive(problem: Problem) -> Vec<u8> {
    let Contents { inputs, heading, .. } = Contents::latest(problem);
    let fill = |template: &str| template.replace("@HEADING@", &heading).replace("@PROBLEM@", problem.id());
    let example = if problem.has_gears() { include_str!("files/Gears.java") } else { include_str!("files/Disks.java") };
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

/// Whether `text` holds the block that a pack's script prints, readable or not.
pub fn is_block(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(BLOCK_START))
}

/// Reads the block that a pack's script prints, wherever it is in `text`. `None` if there is none.
///
/// # Errors
/// If the block is from another release's pack, or one of its outputs is not an output.
pub fn read_block(text: &str) -> Option<Result<(Problem, Vec<Observation>), OutputError>> {
    let mut lines = text.lines().map(str::trim).enumerate().skip_while(|(_, line)| !line.starts_with(BLOCK_START));
    let (_, first) = lines.next()?;
    let Some(Contents { problem, inputs, .. }) = Contents::with_heading(first) else {
        return Some(Err(OutputError::OtherPack));
    };
    let mut inputs: Vec<Option<Input>> = inputs.into_iter().map(Some).collect();
    let observations = lines.filter_map(|(index, line)| {
        let (number, printed) = line.split_once(':')?;
        let input = inputs.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)?.take()?;
        let output: Result<Output, _> = read_output(printed, &input).map_err(|_| OutputError::NotANumber(index + 1));
        Some(output.map(|output| Observation { input: Rc::new(input), output }))
    });
    Some(observations.collect::<Result<_, _>>().map(|observations| (problem, observations)))
}
