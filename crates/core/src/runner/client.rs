//! The [`Runner`] over a [`Connection`]. It keeps the time, and restarts a runtime that had to be ended.

use std::time::Duration;

use super::clock::{self, Pace};
use super::connection::{Connection, Opened};
use super::ending::{Ending, Halt, Percent};
use super::interface::{Profile, Recorded, Runner, Watch};
use super::protocol::{Reply, Request, RequestKind};
use super::trouble::{LoadError, Trouble};
use crate::code::Language;

/// For the runtime's own work, such as compiling, which ends unless something is broken.
const OWN_WORK: Duration = Duration::from_secs(180);
/// Nearly every run ends long before this, and so the device is seldom timed.
const FIRST_ATTEMPT: Duration = Duration::from_secs(1);
const BRIEF_RUN: Duration = Duration::from_millis(300);
const TIMING_THE_DEVICE: Duration = Duration::from_millis(100);
/// A runtime that can watch the clock gets this long to say where it was.
const GRACE: Duration = Duration::from_secs(3);
/// A run that seems to use this much of the limit is weighed against a new measurement of the device.
const WORTH_CHECKING: Percent = Percent(20);

/// Whether the compiled program is prepared for recorded runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Instrumented {
    NotYet,
    Yes,
    Refused,
}

/// Runs one language's programs in its runtime.
pub struct Client<C> {
    connection: C,
    language: Language,
    /// What a restarted runtime must compile again.
    code: Option<String>,
    instrumented: Instrumented,
    pace: Pace,
}

impl<C: Connection> Client<C> {
    /// The runtime starts at the first request.
    pub fn new(language: Language, connection: C) -> Self {
        Self { connection, language, code: None, instrumented: Instrumented::NotYet, pace: Pace::REFERENCE }
    }

    /// Sends a request to the open runtime. `time` is on the reference machine.
    async fn send(&mut self, request: Request<'_>, time: Duration) -> Result<Reply, Trouble> {
        let message = request.write(self.pace.stretch(time))?;
        let reply = Reply::read(self.connection.exchange(&message, self.pace.stretch(time + GRACE)).await);
        if reply.fatal {
            self.connection.close();
        }
        Ok(reply)
    }

    /// Makes sure that the runtime is running, with the program compiled.
    async fn open(&mut self) -> Result<(), Trouble> {
        if self.connection.open().await? == Opened::Already {
            return Ok(());
        }
        if self.instrumented == Instrumented::Yes {
            self.instrumented = Instrumented::NotYet;
        }
        if let Some(code) = self.code.clone()
            && self.send(Request::new(RequestKind::Compile, &code), OWN_WORK).await?.fatal
        {
            return Err(LoadError::Start.into());
        }
        Ok(())
    }

    async fn ask(&mut self, request: Request<'_>, time: Duration) -> Result<Reply, Trouble> {
        self.open().await?;
        self.send(request, time).await
    }

    /// Prepares the program for recorded runs, and says whether that could be done.
    async fn instrument(&mut self) -> Result<bool, Trouble> {
        self.open().await?;
        if self.instrumented == Instrumented::NotYet {
            let reply = self.send(Request::new(RequestKind::Instrument, ""), OWN_WORK).await?;
            self.instrumented = if reply.is_success() { Instrumented::Yes } else { Instrumented::Refused };
        }
        Ok(self.instrumented == Instrumented::Yes)
    }

    async fn time_device(&mut self) -> Result<(), Trouble> {
        let reply = self.ask(Request::new(RequestKind::Pace, ""), TIMING_THE_DEVICE).await?;
        let measured = reply.pace.ok_or_else(|| Trouble::Failed("The device could not be timed".to_owned()))?;
        self.pace = Pace::new(measured);
        Ok(())
    }

    /// Times the device anew, and says whether it has become slower than was thought.
    async fn has_slowed(&mut self) -> Result<bool, Trouble> {
        let earlier = self.pace;
        self.time_device().await?;
        Ok(self.pace.is_clearly_slower_than(earlier))
    }

    /// Runs out of time only if the device is as fast afterwards as the run was given credit for.
    async fn run_fairly(&mut self, request: Request<'_>, time: Duration) -> Result<Reply, Trouble> {
        // This ends, since each pass finds the device slower by a factor, and a pace has a bound.
        loop {
            let reply = self.ask(request, time).await?;
            if !reply.is_out_of_time() || !self.has_slowed().await? {
                return Ok(reply);
            }
        }
    }

    async fn time_used(&mut self, milliseconds: f64) -> Result<Percent, Trouble> {
        let at_first_sight = clock::time_used(self.language, self.pace, milliseconds);
        if at_first_sight < WORTH_CHECKING {
            return Ok(at_first_sight);
        }
        self.time_device().await?;
        Ok(at_first_sight.min(clock::time_used(self.language, self.pace, milliseconds)))
    }
}

fn running(kind: RequestKind, input: &str, output_limit: usize) -> Request<'_> {
    Request { limit: output_limit, ..Request::new(kind, input) }
}

impl<C: Connection> Runner for Client<C> {
    async fn compile(&mut self, code: &str) -> Result<Ending, Trouble> {
        self.code = None;
        self.instrumented = Instrumented::NotYet;
        let reply = self.ask(Request::new(RequestKind::Compile, code), OWN_WORK).await?;
        if !reply.fatal {
            self.code = Some(code.to_owned());
            self.connection.after_compiling().await;
        }
        reply.into_compilation()
    }

    async fn run(&mut self, input: &str, output_limit: usize) -> Result<Ending, Trouble> {
        let request = running(RequestKind::Run, input, output_limit);
        let mut reply = self.ask(request, FIRST_ATTEMPT).await?;
        if reply.is_out_of_time() {
            self.time_device().await?;
            reply = self.run_fairly(request, clock::time_limit(self.language, input)).await?;
        }
        if reply.is_success() {
            let time_used = Some(self.time_used(reply.milliseconds).await?);
            return Ok(Ending { time_used, duration: reply.duration(), ..reply.into_ending(Halt::TimeLimit)? });
        }
        reply.into_ending(Halt::TimeLimit)
    }

    async fn run_briefly(&mut self, input: &str, output_limit: usize) -> Result<Ending, Trouble> {
        let reply = self.run_fairly(running(RequestKind::Run, input, output_limit), BRIEF_RUN).await?;
        Ok(Ending { duration: reply.duration(), ..reply.into_ending(Halt::CutShort)? })
    }

    async fn record(
        &mut self,
        input: &str,
        output_limit: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Recorded>, Trouble> {
        let request =
            Request { breadth: watch.breadth, only: watch.only, ..running(RequestKind::Record, input, output_limit) };
        while self.instrument().await? {
            let mut reply = self.send(request, watch.patience).await?;
            if reply.is_out_of_time() && self.has_slowed().await? {
                continue;
            }
            let text = reply.recording.take().unwrap_or_default();
            // Recording may break what runs well without it, so its failure is no trouble.
            return Ok(reply.into_ending(Halt::CutShort).ok().map(|ending| Recorded { ending, text }));
        }
        Ok(None)
    }

    async fn profile(
        &mut self,
        input: &str,
        output_limit: usize,
        patience: Duration,
    ) -> Result<Option<Profile>, Trouble> {
        if !self.instrument().await? {
            return Ok(None);
        }
        Ok(self.send(running(RequestKind::Profile, input, output_limit), patience).await?.profile)
    }

    async fn outline(&mut self, code: &str) -> Result<Option<String>, Trouble> {
        Ok(self.ask(Request::new(RequestKind::Outline, code), OWN_WORK).await?.outline)
    }
}
