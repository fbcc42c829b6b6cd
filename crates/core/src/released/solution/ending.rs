//! How one run of a program ends.

use crate::judge::Verdict;
use crate::runner::{self, Halt, Lack, Overrun};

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

impl Fault {
    /// The fault of a run with this verdict and this ending.
    pub(super) fn of(verdict: Verdict, halt: Option<Halt>) -> Option<Self> {
        match halt {
            Some(halt) => Some(halt.into()),
            None if verdict == Verdict::Passed => None,
            None => Some(Self::WrongAnswer),
        }
    }

    /// A wrong answer stops nothing.
    fn halt(self) -> Option<Halt> {
        Some(match self {
            Self::WrongAnswer => return None,
            Self::Compile => Halt::CompileError,
            Self::Runtime => Halt::Crash,
            Self::OutputFlood => Halt::OutputFlood,
            Self::OutOfMemory => Halt::OutOfMemory,
            Self::TimeLimit => Halt::TimeLimit,
            Self::StackDepth => Halt::BrowserLimit(Lack::StackDepth),
            Self::Threads => Halt::BrowserLimit(Lack::Threads),
            Self::Exceptions => Halt::BrowserLimit(Lack::Exceptions),
            Self::NarrowLong => Halt::BrowserLimit(Lack::WideLong),
        })
    }
}

impl From<Halt> for Fault {
    fn from(halt: Halt) -> Self {
        match halt {
            // No released runner can say that it lacks anything else.
            Halt::CompileError | Halt::BrowserLimit(Lack::Other) => Self::Compile,
            Halt::Crash => Self::Runtime,
            Halt::OutputFlood => Self::OutputFlood,
            Halt::OutOfMemory => Self::OutOfMemory,
            Halt::TimeLimit | Halt::CutShort => Self::TimeLimit,
            Halt::BrowserLimit(Lack::StackDepth) => Self::StackDepth,
            Halt::BrowserLimit(Lack::Threads) => Self::Threads,
            Halt::BrowserLimit(Lack::Exceptions) => Self::Exceptions,
            Halt::BrowserLimit(Lack::WideLong) => Self::NarrowLong,
        }
    }
}

impl Ending {
    /// `line` is the one that the findings blame, which is better than the runtime's own.
    pub(super) fn of(ending: runner::Ending, line: Option<usize>) -> Self {
        let fault = ending.halt.map(Fault::from);
        Self { printed: ending.printed, fault, message: ending.message, line: line.or(ending.line) }
    }

    pub(super) fn into_current(self, overrun: Option<Overrun>) -> runner::Ending {
        runner::Ending {
            // A runner may itself say that the answer is wrong, and then nothing that was printed counts.
            printed: if self.fault == Some(Fault::WrongAnswer) { String::new() } else { self.printed },
            halt: self.fault.and_then(Fault::halt),
            message: self.message,
            line: self.line,
            overrun,
            ..runner::Ending::default()
        }
    }
}
