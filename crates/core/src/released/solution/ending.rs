//! How one run of a program ends, and whether that is right.

use crate::diagnose::read_output;
use crate::{Input, Output, Problem};

/// Why a program did not give the right output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It printed something else.
    WrongAnswer,
    /// It did not compile.
    Compile,
    /// It crashed.
    Runtime,
    /// It printed without end.
    OutputFlood,
    /// It took memory without end.
    OutOfMemory,
    /// It did not finish in time.
    TimeLimit,
    /// It went deeper than a browser's stack, which is shallower than a judge's.
    StackDepth,
    /// It needs threads, which the browser's runtimes lack.
    Threads,
    /// It needs C++ exceptions, which the browser's compiler lacks.
    Exceptions,
    /// It needs a 64-bit `long`; in the browser it has 32 bits.
    NarrowLong,
}

impl Fault {
    /// Whether a running program did this, and would at a judge too.
    pub(crate) fn is_the_programs(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::Runtime | Self::OutputFlood | Self::OutOfMemory | Self::TimeLimit)
    }
}

/// A fault that a program reaches quickly, so that running it hundreds of times more is bearable.
pub(crate) fn is_quick(fault: Option<Fault>) -> bool {
    matches!(fault, None | Some(Fault::WrongAnswer | Fault::Runtime))
}

/// What came of compiling or running a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// What it printed.
    pub printed: String,
    /// What stopped it, if it did not simply finish.
    pub fault: Option<Fault>,
    /// The compiler's or the runtime's message.
    pub message: String,
    /// The line of the source (from 1) that the message is about.
    pub line: Option<usize>,
}

impl Ending {
    /// The output proper, and whether anything else was printed.
    pub(crate) fn final_output(&self, input: &Input) -> (String, bool) {
        let lines: Vec<&str> = self.printed.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let is_answer = |line: &&str| {
            input.problem != Problem::Magnets
                || line.strip_prefix('#').is_some_and(|rest| rest.starts_with(|char: char| char.is_ascii_digit()))
        };
        let answers: Vec<&str> = lines.iter().copied().filter(is_answer).collect();
        let last = &answers[answers.len().saturating_sub(input.cases.len())..];
        if last.is_empty() { (lines.join("\n"), false) } else { (last.join("\n"), last.len() < lines.len()) }
    }

    /// Compares word by word, as a judge does, so spacing and line ends do not count.
    pub(crate) fn fault_on(&self, input: &Input) -> Option<Fault> {
        let expected = input.problem.print_answers(&input.answers());
        let is_right = |output: &str| output.split_whitespace().eq(expected.split_whitespace());
        self.fault.or_else(|| {
            (!is_right(&self.printed) && !is_right(&self.final_output(input).0)).then_some(Fault::WrongAnswer)
        })
    }

    /// As an output that a wrong rule could give, if it is one.
    pub(crate) fn output(&self, input: &Input) -> Option<Output> {
        match self.fault {
            None => read_output(&self.final_output(input).0, input).ok().filter(|output| *output != Output::Crash),
            Some(Fault::Runtime) => Some(Output::Crash),
            Some(_) => None,
        }
    }
}
