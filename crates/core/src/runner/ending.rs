//! How compiling or running a program ends.

use std::time::Duration;

use serde::Deserialize;

use crate::code::Blocker;

/// What came of compiling or running a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// What it printed.
    pub printed: String,
    /// What stopped it, if it did not simply finish.
    pub halt: Option<Halt>,
    /// The compiler's or the runtime's message.
    pub message: String,
    /// The line of the source (from 1) that the message is about.
    pub line: Option<usize>,
    /// The first index past an array, in a language that lets a program go on after one.
    pub overrun: Option<Overrun>,
    /// What the compiler or the runtime saw that a judge would reject.
    pub blockers: Vec<Blocker>,
    /// An estimate of how much of the judge's time limit the run would use. Only a full run has one.
    pub time_used: Option<Percent>,
    /// How long it took on this device. A full run has this only if it finished.
    pub duration: Option<Duration>,
}

/// What stops a program before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It did not compile.
    CompileError,
    /// It crashed, or exited with an error.
    Crash,
    /// It printed without end.
    OutputFlood,
    /// It took memory without end.
    OutOfMemory,
    /// It did not finish in time, in two runs, with the device's speed allowed for.
    TimeLimit,
    /// A brief or a recorded run was given up. The program might yet have finished in time.
    CutShort,
    /// It needs something that a judge has and the runtime lacks, which is not the learner's fault.
    BrowserLimit(Lack),
}

/// Something that a judge has and a runtime lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// A stack as deep as a judge's.
    StackDepth,
    /// Threads.
    Threads,
    /// C++ exceptions.
    Exceptions,
    /// A 64-bit `long`.
    WideLong,
    /// The feature that the ending's message names.
    Other,
}

/// An index past a plain array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Overrun {
    /// The line, from 1.
    pub line: usize,
    /// The index.
    pub index: i64,
}

/// Hundredths of a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(pub u32);
