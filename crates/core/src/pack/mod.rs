//! A test pack for any language, and the block of outputs that its scripts print.

mod zip;

use std::rc::Rc;

use crate::checksum::crc32;
use crate::diagnose::{Observation, OutputError, read_output};
use crate::generate::series;
use crate::solution::edge_cases;
use crate::{Input, Output, Problem, Size};

const BLOCK_START: &str = "dolligi-pack";

/// Small first: the edge cases expose every wrong rule, and the rest catch other bugs.
fn inputs(problem: Problem) -> Vec<Input> {
    let generated = [(Size::Small, 20), (Size::Medium, 8), (Size::Largest, 2)];
    let generated = generated.into_iter().flat_map(|(size, count)| series(problem, size, count));
    let mut inputs: Vec<Input> = Vec::new();
    for input in edge_cases(problem).into_iter().chain(generated) {
        inputs.insert(inputs.partition_point(|other| other.work() <= input.work()), input);
    }
    inputs
}

/// The first line of a block. The checksum ties it to the inputs that it answers.
fn heading(problem: Problem, inputs: &[Input]) -> String {
    let all: String = inputs.iter().map(Input::to_string).collect();
    format!("{BLOCK_START} {} {:08x}", problem.id(), crc32(&all))
}

/// The pack as a zip file: numbered `.in` and `.out` files, scripts and a Java example.
pub fn archive(problem: Problem) -> Vec<u8> {
    let inputs = inputs(problem);
    let heading = heading(problem, &inputs);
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
    zip::store(&files)
}

/// Reads the block that a pack's script prints, wherever it is in `text`. `None` if there is none.
///
/// # Errors
/// If the block is from another release's pack, or one of its outputs is not an output.
pub fn read_block(text: &str) -> Option<Result<(Problem, Vec<Observation>), OutputError>> {
    let mut lines = text.lines().map(str::trim).enumerate().skip_while(|(_, line)| !line.starts_with(BLOCK_START));
    let (_, first) = lines.next()?;
    let pack = first.split_whitespace().nth(1).and_then(Problem::from_id).map(|problem| (problem, inputs(problem)));
    let Some((problem, inputs)) = pack.filter(|(problem, inputs)| heading(*problem, inputs) == first) else {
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
