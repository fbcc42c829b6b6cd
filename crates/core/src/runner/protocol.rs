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
enum HaltCode {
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
    halt: Option<HaltCode>,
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
            Ok(json) => serde_json::from_str(&json).unwrap_or_else(|error| Self::fatal(HaltCode::Runner, error)),
            Err(Silence::Busy) => Self::fatal(HaltCode::Time, ""),
            Err(Silence::Dead) => Self::fatal(HaltCode::Memory, ""),
        }
    }

    fn fatal(halt: HaltCode, message: impl ToString) -> Self {
        Self { halt: Some(halt), message: message.to_string(), fatal: true, ..Self::default() }
    }

    /// `None` if the runtime did not outlive the request.
    pub fn duration(&self) -> Option<Duration> {
        if self.fatal {
            return None;
        }
        Duration::try_from_secs_f64(self.milliseconds / 1000.0).ok()
    }

    pub fn is_success(&self) -> bool {
        self.halt.is_none()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.halt == Some(HaltCode::Time)
    }

    /// None of the learner's code runs while it is compiled, so any other halt is the runtime's own.
    pub fn into_compilation(self) -> Result<Ending, Trouble> {
        match self.halt {
            Some(HaltCode::Runtime | HaltCode::Flood | HaltCode::Memory | HaltCode::Time | HaltCode::Stack) => {
                Err(Trouble::Failed(self.message))
            }
            _ => self.into_ending(Halt::CutShort),
        }
    }

    /// `out_of_time` is what running out of time means for this kind of run.
    pub fn into_ending(self, out_of_time: Halt) -> Result<Ending, Trouble> {
        let halt = match self.halt {
            None => None,
            Some(HaltCode::Compile) => Some(Halt::CompileError),
            Some(HaltCode::Runtime) => Some(Halt::Crash),
            Some(HaltCode::Flood) => Some(Halt::OutputFlood),
            Some(HaltCode::Memory) => Some(Halt::OutOfMemory),
            Some(HaltCode::Time) => Some(out_of_time),
            Some(HaltCode::Stack) => Some(Halt::BrowserLimit(Lack::StackDepth)),
            Some(HaltCode::Threads) => Some(Halt::BrowserLimit(Lack::Threads)),
            Some(HaltCode::Exceptions) => Some(Halt::BrowserLimit(Lack::Exceptions)),
            Some(HaltCode::Long) => Some(Halt::BrowserLimit(Lack::WideLong)),
            Some(HaltCode::Unsupported) => Some(Halt::BrowserLimit(Lack::Other)),
            Some(HaltCode::Runner) => return Err(Trouble::Failed(self.message)),
        };
        Ok(Ending {
            printed: self.printed,
            halt,
            message: self.message,
            line: self.line.filter(|&line| line > 0),
            overrun: self.overrun,
            blockers: self.blockers.into_iter().filter_map(|blocker| serde_json::from_value(blocker).ok()).collect(),
            time_used: None,
            duration: None,
        })
    }
}
