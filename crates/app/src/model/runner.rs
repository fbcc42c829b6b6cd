//! The core's [`Runner`], over a sandbox that is started when needed and kept between runs.

use std::sync::Arc;
use std::time::Duration;

use dolligi_core::code::Language;
use dolligi_core::runner::{Client, Connection, LoadError, Opened, Runner, Silence};
use futures::lock::{Mutex, OwnedMutexGuard};

use crate::browser::runtime;
use crate::browser::sandbox::Sandbox;

/// Where a sandbox waits between requests.
pub type SandboxSlot = Arc<Mutex<Option<Sandbox>>>;

/// A runner that has the slot to itself from its first request until it is dropped.
/// `on_download` hears the bytes received and expected.
pub fn sandbox_runner(language: Language, slot: SandboxSlot, on_download: impl Fn(u32, u32)) -> impl Runner {
    Client::new(language, SandboxConnection { language, slot, held: None, on_download })
}

/// Starts a runtime that is already downloaded and has it compile, unless it is running or the slot is in use.
pub async fn warm(language: Language, slot: SandboxSlot, code: &str) {
    if !runtime::is_downloaded(language).await {
        return;
    }
    let is_needed = slot.try_lock().is_some_and(|sandbox| !serves(&sandbox, language));
    if is_needed {
        // Whatever goes wrong here goes wrong again at Run, which reports it.
        _ = sandbox_runner(language, slot, |_, _| ()).compile(code).await;
    }
}

fn serves(sandbox: &Option<Sandbox>, language: Language) -> bool {
    sandbox.as_ref().is_some_and(|sandbox| sandbox.language == language)
}

struct SandboxConnection<F> {
    language: Language,
    slot: SandboxSlot,
    held: Option<OwnedMutexGuard<Option<Sandbox>>>,
    on_download: F,
}

impl<F: Fn(u32, u32)> Connection for SandboxConnection<F> {
    async fn open(&mut self) -> Result<Opened, LoadError> {
        let held = match &mut self.held {
            Some(held) => held,
            unheld => unheld.insert(self.slot.clone().lock_owned().await),
        };
        if serves(held, self.language) {
            return Ok(Opened::Already);
        }
        // Another language's runtime gives its memory back first.
        **held = None;
        let files = runtime::files(self.language, &self.on_download).await?;
        **held = Some(Sandbox::start(self.language, &files).await.ok_or(LoadError::Start)?);
        Ok(Opened::Fresh)
    }

    /// The sandbox is out of its slot meanwhile, so that stopping in mid-request drops it.
    async fn exchange(&mut self, request: &str, patience: Duration) -> Result<String, Silence> {
        let held = self.held.as_mut().ok_or(Silence::Dead)?;
        let mut sandbox = held.take().ok_or(Silence::Dead)?;
        let reply = sandbox.exchange(request, patience).await;
        **held = Some(sandbox);
        reply
    }

    fn close(&mut self) {
        if let Some(held) = &mut self.held {
            **held = None;
        }
    }

    /// Only C and C++ may keep anything: they run no script of the learner's that could forge it.
    async fn after_compiling(&mut self) {
        if self.language.is_c_family()
            && let Some(held) = &mut self.held
            && let Some(mut sandbox) = held.take()
        {
            if let Some(keepsake) = sandbox.keepsake().await {
                wasm_bindgen_futures::spawn_local(runtime::keep(self.language, keepsake));
            }
            **held = Some(sandbox);
        }
    }
}

pub use released::{Activity, SandboxRunner, Trouble};

/// The released `Runner` over the one above.
mod released {
    use dolligi_core::runner::{self, Halt, Lack, LoadError, Runner as _, Watch};
    use dolligi_core::solution::{Ending, Fault, Language, Overrun, Progress, Runner};

    use super::{Client, Duration, SandboxSlot};

    #[derive(Clone, Copy, PartialEq)]
    pub enum Activity {
        Downloading { received: u32, total: u32 },
        Working(Progress),
    }

    #[derive(Clone, Debug, PartialEq)]
    pub enum Trouble {
        Load(LoadError),
        Runner(String),
        Unsupported { what: String, line: Option<usize> },
    }

    type OnDownload<'a> = Box<dyn Fn(u32, u32) + 'a>;

    pub struct SandboxRunner<'a> {
        client: Client<super::SandboxConnection<OnDownload<'a>>>,
        report: &'a dyn Fn(Activity),
        overrun: Option<Overrun>,
        /// Once this is set, the result of the test means nothing.
        pub trouble: Option<Trouble>,
    }

    impl<'a> SandboxRunner<'a> {
        pub fn new(language: Language, slot: SandboxSlot, report: &'a dyn Fn(Activity)) -> Self {
            let on_download: Box<dyn Fn(u32, u32)> =
                Box::new(|received, total| report(Activity::Downloading { received, total }));
            let connection = super::SandboxConnection { language: language.into(), slot, held: None, on_download };
            Self { client: Client::new(language.into(), connection), report, overrun: None, trouble: None }
        }

        pub async fn warm(language: Language, slot: SandboxSlot, code: &str) {
            super::warm(language.into(), slot, code).await;
        }

        fn remember(&mut self, result: Result<runner::Ending, runner::Trouble>) -> Ending {
            let overrun = result.as_ref().ok().and_then(|ending| ending.overrun);
            self.overrun = overrun.map(|overrun| Overrun { line: overrun.line, index: overrun.index });
            released(result).unwrap_or_else(|trouble| {
                self.trouble.get_or_insert(trouble);
                refused()
            })
        }
    }

    fn refused() -> Ending {
        Ending { fault: Some(Fault::Compile), ..Ending::default() }
    }

    fn released(result: Result<runner::Ending, runner::Trouble>) -> Result<Ending, Trouble> {
        let runner::Ending { printed, halt, message, line, .. } = result.map_err(|trouble| match trouble {
            runner::Trouble::Load(error) => Trouble::Load(error),
            runner::Trouble::Failed(message) => Trouble::Runner(message),
        })?;
        let fault = match halt {
            None => None,
            Some(Halt::CompileError) => Some(Fault::Compile),
            Some(Halt::Crash) => Some(Fault::Runtime),
            Some(Halt::OutputFlood) => Some(Fault::OutputFlood),
            Some(Halt::OutOfMemory) => Some(Fault::OutOfMemory),
            Some(Halt::TimeLimit | Halt::CutShort) => Some(Fault::TimeLimit),
            Some(Halt::BrowserLimit(Lack::StackDepth)) => Some(Fault::StackDepth),
            Some(Halt::BrowserLimit(Lack::Threads)) => Some(Fault::Threads),
            Some(Halt::BrowserLimit(Lack::Exceptions)) => Some(Fault::Exceptions),
            Some(Halt::BrowserLimit(Lack::WideLong)) => Some(Fault::NarrowLong),
            Some(Halt::BrowserLimit(Lack::Other)) => return Err(Trouble::Unsupported { what: message, line }),
        };
        Ok(Ending { printed, fault, message, line })
    }

    impl Runner for SandboxRunner<'_> {
        async fn compile(&mut self, code: &str) -> Ending {
            let result = self.client.compile(code).await;
            self.remember(result)
        }

        async fn run(&mut self, input: &str, output_limit: usize) -> Ending {
            let result = self.client.run(input, output_limit).await;
            self.remember(result)
        }

        async fn run_briefly(&mut self, input: &str, output_limit: usize) -> Ending {
            released(self.client.run_briefly(input, output_limit).await).unwrap_or_else(|_| refused())
        }

        async fn record(&mut self, input: &str, output_limit: usize, breadth: usize) -> Option<(Ending, String)> {
            let watch = Watch { breadth, only: &[], patience: Duration::from_secs(10) };
            let recorded = self.client.record(input, output_limit, watch).await.ok()??;
            Some((released(Ok(recorded.ending)).ok()?, recorded.text))
        }

        fn overrun(&self) -> Option<Overrun> {
            self.overrun
        }

        fn progress(&mut self, progress: Progress) {
            (self.report)(Activity::Working(progress));
        }
    }
}
