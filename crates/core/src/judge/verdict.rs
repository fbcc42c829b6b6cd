//! What a judge says of a program, in a word.

use serde::{Deserialize, Serialize};

use crate::runner::Halt;

/// What a judge says of a program, or of one run of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every answer was right.
    Passed,
    /// It printed something else.
    WrongAnswer,
    /// It crashed, or printed or took memory without end.
    RuntimeError,
    /// It did not compile.
    CompileError,
    /// It did not finish in time.
    TimeLimit,
    /// It needs something that a judge has and the page lacks.
    BrowserLimit,
}

impl Verdict {
    /// Its name in storage and in the page's `data-verdict`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::TimeLimit => "time-limit",
            Self::BrowserLimit => "browser-limit",
        }
    }

    /// Whether the program ran and went wrong, as it would at a judge.
    pub fn is_failed_run(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError | Self::TimeLimit)
    }
}

impl From<Halt> for Verdict {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::CompileError => Self::CompileError,
            Halt::Crash | Halt::OutputFlood | Halt::OutOfMemory => Self::RuntimeError,
            Halt::TimeLimit | Halt::CutShort => Self::TimeLimit,
            Halt::BrowserLimit(_) => Self::BrowserLimit,
        }
    }
}
