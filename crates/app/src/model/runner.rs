//! The core's [`Runner`], over a sandbox that is started when needed and kept between runs.

use std::rc::Rc;

use dolligi_core::solution::{Ending, Fault, Language, Overrun, Progress, Runner};
use futures::lock::Mutex;

use crate::browser::runtime::{self, LoadError};
use crate::browser::sandbox::{Reply, Request, Sandbox};

const RUN_MILLISECONDS: u32 = 5_000;
const BRIEF_MILLISECONDS: u32 = 300;
const RECORD_MILLISECONDS: u32 = 10_000;
const COMPILE_MILLISECONDS: u32 = 180_000;

/// Where a sandbox waits between requests.
pub type SandboxSlot = Rc<Mutex<Option<Sandbox>>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Downloading { received: u32, total: u32 },
    Working(Progress),
}

/// Why a program could not be judged. None of these is the learner's fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Load(LoadError),
    /// The runner itself failed, with this message.
    Runner(String),
    /// The program needs something that a judge has and the runtime lacks.
    Unsupported {
        what: String,
        line: Option<usize>,
    },
}

pub struct SandboxRunner<'a> {
    language: Language,
    slot: SandboxSlot,
    report: &'a dyn Fn(Activity),
    /// What a restarted sandbox must compile again.
    code: String,
    overrun: Option<Overrun>,
    /// Once this is set, every request fails, and the result of the test means nothing.
    pub trouble: Option<Trouble>,
}

impl<'a> SandboxRunner<'a> {
    pub fn new(language: Language, slot: SandboxSlot, report: &'a dyn Fn(Activity)) -> Self {
        Self { language, slot, report, code: String::new(), overrun: None, trouble: None }
    }

    /// Starts a sandbox and has it compile, unless there is one or a test run has got there first.
    pub async fn warm(language: Language, slot: SandboxSlot, code: &str) {
        let mut runner = SandboxRunner::new(language, slot.clone(), &|_| ());
        code.clone_into(&mut runner.code);
        if let Some(mut slot) =
            slot.try_lock().filter(|slot| slot.as_ref().is_none_or(|sandbox| sandbox.language != language))
        {
            *slot = runner.start(true).await.ok();
            if let Some(sandbox) = slot.as_mut() {
                keep_for_next_visit(sandbox).await;
            }
        }
    }

    /// A request takes the sandbox out of its slot, so that stopping in mid-request drops it.
    async fn ask(&self, request: &Request<'_>) -> Result<Reply, LoadError> {
        let mut slot = self.slot.lock().await;
        let mut sandbox = match slot.take().filter(|sandbox| sandbox.language == self.language) {
            Some(sandbox) => sandbox,
            None => self.start(request.kind != "compile").await?,
        };
        let reply = sandbox.ask(request).await;
        if request.kind == "compile" && !reply.fatal {
            keep_for_next_visit(&mut sandbox).await;
        }
        *slot = (!reply.fatal).then_some(sandbox);
        Ok(reply)
    }

    async fn start(&self, recompile: bool) -> Result<Sandbox, LoadError> {
        let progress = |received, total| (self.report)(Activity::Downloading { received, total });
        let files = runtime::files(self.language.id(), &progress).await?;
        (self.report)(Activity::Working(Progress::Compiling));
        let mut sandbox = Sandbox::start(self.language, &files).await.ok_or(LoadError::Start)?;
        if recompile && sandbox.ask(&compilation(&self.code)).await.fatal {
            return Err(LoadError::Start);
        }
        Ok(sandbox)
    }

    async fn ending(&mut self, request: &Request<'_>) -> Ending {
        if self.trouble.is_none() {
            let reply = self.ask(request).await.map_err(Trouble::Load);
            let overrun = reply.as_ref().ok().and_then(|reply| reply.overrun);
            self.overrun = overrun.map(|overrun| Overrun { line: overrun.line, index: overrun.index });
            match reply.and_then(|reply| ending(request, reply)) {
                Ok(ending) => return ending,
                Err(trouble) => self.trouble = Some(trouble),
            }
        }
        // This fault ends a test run at once.
        Ending { fault: Some(Fault::Compile), ..Ending::default() }
    }

    /// For a request that no verdict rests on: whatever goes wrong with it is not remembered.
    async fn aside(&mut self, request: &Request<'_>) -> Option<(Ending, String)> {
        let mut reply = if self.trouble.is_none() { self.ask(request).await.ok()? } else { return None };
        let recording = std::mem::take(&mut reply.recording);
        Some((ending(request, reply).ok()?, recording))
    }
}

/// Only C++ has anything to keep, and it alone runs no script of the learner's that could forge it.
async fn keep_for_next_visit(sandbox: &mut Sandbox) {
    if sandbox.language == Language::Cpp
        && let Some(keepsake) = sandbox.keepsake().await
    {
        wasm_bindgen_futures::spawn_local(runtime::keep(sandbox.language, keepsake));
    }
}

fn running(input: &str, limit: usize) -> Request<'_> {
    Request { kind: "run", text: input, limit, milliseconds: RUN_MILLISECONDS, breadth: 0 }
}

fn compilation(code: &str) -> Request<'_> {
    Request { kind: "compile", text: code, limit: 0, milliseconds: COMPILE_MILLISECONDS, breadth: 0 }
}

fn ending(request: &Request<'_>, Reply { printed, fault, message, line, .. }: Reply) -> Result<Ending, Trouble> {
    let line = (line > 0).then_some(line);
    let fault = match fault.as_str() {
        "" => None,
        "compile" => Some(Fault::Compile),
        "threads" => Some(Fault::Threads),
        "exceptions" => Some(Fault::Exceptions),
        "long" => Some(Fault::NarrowLong),
        "unsupported" => return Err(Trouble::Unsupported { what: message, line }),
        // None of the learner's code runs while it is compiled.
        _ if request.kind == "compile" => return Err(Trouble::Runner(message)),
        "runtime" => Some(Fault::Runtime),
        "flood" => Some(Fault::OutputFlood),
        "memory" => Some(Fault::OutOfMemory),
        "time" => Some(Fault::TimeLimit),
        "stack" => Some(Fault::StackDepth),
        _ => return Err(Trouble::Runner(message)),
    };
    Ok(Ending { printed, fault, message, line })
}

impl Runner for SandboxRunner<'_> {
    async fn compile(&mut self, code: &str) -> Ending {
        code.clone_into(&mut self.code);
        self.ending(&compilation(code)).await
    }

    async fn run(&mut self, input: &str, output_limit: usize) -> Ending {
        self.ending(&running(input, output_limit)).await
    }

    async fn run_briefly(&mut self, input: &str, output_limit: usize) -> Ending {
        let request = Request { milliseconds: BRIEF_MILLISECONDS, ..running(input, output_limit) };
        // The runner's own trouble must not pass for a crash of the program.
        let unknown = Ending { fault: Some(Fault::Compile), ..Ending::default() };
        self.aside(&request).await.map_or(unknown, |(ending, _)| ending)
    }

    async fn record(&mut self, input: &str, output_limit: usize, breadth: usize) -> Option<(Ending, String)> {
        let request =
            Request { kind: "record", milliseconds: RECORD_MILLISECONDS, breadth, ..running(input, output_limit) };
        // A sandbox that is prepared already says so at once, and one that has restarted is prepared again.
        let (prepared, _) = self.aside(&Request { kind: "instrument", ..compilation("") }).await?;
        if prepared.fault.is_none() { self.aside(&request).await } else { None }
    }

    fn overrun(&self) -> Option<Overrun> {
        self.overrun
    }

    fn progress(&mut self, progress: Progress) {
        (self.report)(Activity::Working(progress));
    }
}
