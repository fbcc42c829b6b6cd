//! The block of outputs that a pack's scripts print.

use std::rc::Rc;

use super::inputs::{BLOCK_START, PackContents};
use crate::diagnose::{FormatFault, Observation, OutputError, format_fault, read_output};
use crate::{Input, Problem};

/// What `run.sh` writes for a case that it had to end.
const TIMED_OUT: &str = "timeout";

/// Why a case's line is not an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unread {
    /// The program printed nothing.
    Empty,
    /// It did not end in time.
    TimedOut,
    /// It printed more than its answers, or something else.
    NotAnswers,
}

/// What a program printed for the cases of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The pack's problem.
    pub problem: Problem,
    /// The outputs that could be read.
    pub observations: Vec<Observation>,
    /// The numbers of the other cases, by reason.
    pub unread: Vec<(Unread, Vec<usize>)>,
    /// The first fault in the format of an output.
    pub format_fault: Option<FormatFault>,
}

impl Block {
    /// Reads the block, wherever it is in `text`. `None` if there is none.
    ///
    /// # Errors
    /// If it is from another release's pack.
    pub fn read(text: &str) -> Option<Result<Self, OutputError>> {
        let mut lines = text.lines().map(str::trim).skip_while(|line| !line.starts_with(BLOCK_START));
        let Some(PackContents { problem, inputs, .. }) = PackContents::with_heading(lines.next()?) else {
            return Some(Err(OutputError::OtherPack));
        };
        let mut block = Self { problem, observations: Vec::new(), unread: Vec::new(), format_fault: None };
        // Each input is taken by the first line with its number.
        let mut inputs: Vec<Option<Input>> = inputs.into_iter().map(Some).collect();
        for (number, printed) in lines.filter_map(|line| line.split_once(':')) {
            let Ok(number @ 1..) = number.parse::<usize>() else { continue };
            if let Some(input) = inputs.get_mut(number - 1).and_then(Option::take) {
                block.add(number, input, printed.trim());
            }
        }
        Some(Ok(block))
    }

    fn add(&mut self, number: usize, input: Input, printed: &str) {
        if let Ok(output) = read_output(printed, &input) {
            self.format_fault = self.format_fault.or(format_fault(printed, &input));
            self.observations.push(Observation { input: Rc::new(input), output });
            return;
        }
        let reason = match printed {
            "" => Unread::Empty,
            TIMED_OUT => Unread::TimedOut,
            _ => Unread::NotAnswers,
        };
        match self.unread.iter_mut().find(|(other, _)| *other == reason) {
            Some((_, numbers)) => numbers.push(number),
            None => self.unread.push((reason, vec![number])),
        }
    }
}

/// Whether `text` holds the block that a pack's script prints, readable or not.
pub fn is_block(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(BLOCK_START))
}

/// The problem and the observations of [`Block::read`].
///
/// # Errors
/// If the block is from another release's pack.
pub fn read_block(text: &str) -> Option<Result<(Problem, Vec<Observation>), OutputError>> {
    Some(Block::read(text)?.map(|block| (block.problem, block.observations)))
}
