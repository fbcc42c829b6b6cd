//! The messages to and from a runtime's worker. `web/runner/protocol.ts` is the other end.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::connection::Silence;
use super::ending::{Ending, Halt, Lack, Overrun};
use super::interface::Profile;
use super::trouble::Trouble;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum RequestKind {
    Compile,
    Run,
    Instrument,
    Record,
    Profile,
    Outline,
    Pace,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Request<'a> {
    pub kind: RequestKind,
    /// The code or the input.
    pub text: &'a str,
    /// The most that may be printed.
    pub limit: usize,
    pub breadth: usize,
    pub only: &'a [String],
}

impl<'a> Request<'a> {
    pub fn new(kind: RequestKind, text: &'a str) -> Self {
        Self { kind, text, limit: 0, breadth: 0, only: &[] }
    }

    /// The message that gives the runtime `time` for this request.
    pub fn write(self, time: Duration) -> Result<String, Trouble> {
        #[derive(Serialize)]
        struct Timed<'a> {
            #[serde(flatten)]
            request: Request<'a>,
            milliseconds: u32,
        }
        let milliseconds = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        serde_json::to_string(&Timed { request: self, milliseconds })
            .map_err(|error| Trouble::Failed(error.to_string()))
    }
}

/// The protocol's word for what stopped a program.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cause {
    Compile,
    Runtime,
    Flood,
    Memory,
    Time,
    Stack,
    Threads,
    Exceptions,
    Long,
    Unsupported,
    Runner,
}

/// Untrusted: the learner's code shares the worker that sends it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Reply {
    printed: String,
    #[serde(rename = "fault")]
    cause: Option<Cause>,
    message: String,
    line: Option<usize>,
    overrun: Option<Overrun>,
    /// Read one by one, so that a blocker that makes no sense does not cost the verdict.
    blockers: Vec<Value>,
    /// The runtime is in no state to run again.
    pub fatal: bool,
    /// How long the request took, without time asleep.
    pub milliseconds: f64,
    pub recording: Option<String>,
    pub profile: Option<Profile>,
    pub outline: Option<String>,
    pub pace: Option<f64>,
}

impl Reply {
    pub fn read(answer: Result<String, Silence>) -> Self {
        match answer {
            Ok(json) => serde_json::from_str(&json).unwrap_or_else(|error| Self::fatal(Cause::Runner, error)),
            Err(Silence::Busy) => Self::fatal(Cause::Time, ""),
            Err(Silence::Dead) => Self::fatal(Cause::Memory, ""),
        }
    }

    fn fatal(cause: Cause, message: impl ToString) -> Self {
        Self { cause: Some(cause), message: message.to_string(), fatal: true, ..Self::default() }
    }

    pub fn is_success(&self) -> bool {
        self.cause.is_none()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.cause == Some(Cause::Time)
    }

    /// None of the learner's code runs while it is compiled, so any other cause is the runtime's own.
    pub fn into_compilation(self) -> Result<Ending, Trouble> {
        match self.cause {
            Some(Cause::Runtime | Cause::Flood | Cause::Memory | Cause::Time | Cause::Stack) => {
                Err(Trouble::Failed(self.message))
            }
            _ => self.into_ending(Halt::CutShort),
        }
    }

    /// `out_of_time` is what running out of time means for this kind of run.
    pub fn into_ending(self, out_of_time: Halt) -> Result<Ending, Trouble> {
        let halt = match self.cause {
            None => None,
            Some(Cause::Compile) => Some(Halt::CompileError),
            Some(Cause::Runtime) => Some(Halt::Crash),
            Some(Cause::Flood) => Some(Halt::OutputFlood),
            Some(Cause::Memory) => Some(Halt::OutOfMemory),
            Some(Cause::Time) => Some(out_of_time),
            Some(Cause::Stack) => Some(Halt::BrowserLimit(Lack::StackDepth)),
            Some(Cause::Threads) => Some(Halt::BrowserLimit(Lack::Threads)),
            Some(Cause::Exceptions) => Some(Halt::BrowserLimit(Lack::Exceptions)),
            Some(Cause::Long) => Some(Halt::BrowserLimit(Lack::WideLong)),
            Some(Cause::Unsupported) => Some(Halt::BrowserLimit(Lack::Other)),
            Some(Cause::Runner) => return Err(Trouble::Failed(self.message)),
        };
        Ok(Ending {
            printed: self.printed,
            halt,
            message: self.message,
            line: self.line.filter(|&line| line > 0),
            overrun: self.overrun,
            blockers: self.blockers.into_iter().filter_map(|blocker| serde_json::from_value(blocker).ok()).collect(),
            time_used: None,
        })
    }
}
