//! The core's [`Runner`], over a sandbox that is started when needed and kept between runs.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use dolligi_core::code::Language;
use dolligi_core::runner::{Client, Connection, LoadError, Opened, Runner, Silence};
use futures::lock::{Mutex, OwnedMutexGuard};

use crate::browser::sandbox::Sandbox;
use crate::browser::{release, runtime};

/// Where a sandbox waits between requests.
pub type SandboxSlot = Arc<Mutex<Option<Sandbox>>>;

/// One type for every use, since the download holds a copy of all judging for each type of runner.
pub type SandboxRunner<'a> = Client<SandboxConnection<'a>>;

/// A runner that has the slot to itself from its first request until it is dropped.
/// `on_download` hears the bytes received and expected.
pub fn sandbox_runner(language: Language, slot: SandboxSlot, on_download: &dyn Fn(u32, u32)) -> SandboxRunner<'_> {
    Client::new(language, SandboxConnection { language, slot, held: None, on_download, is_dismissed: Rc::default() })
}

/// A runner that refuses every request once it is dismissed. Its work then ends between two requests, which leaves
/// the runtime warm.
pub fn dismissible_runner(
    language: Language,
    slot: SandboxSlot,
    is_dismissed: Rc<Cell<bool>>,
) -> SandboxRunner<'static> {
    Client::new(language, SandboxConnection { language, slot, held: None, on_download: &|_, _| (), is_dismissed })
}

/// Starts a runtime that is already downloaded and has it compile, unless it is running or the slot is in use.
pub async fn warm(language: Language, slot: SandboxSlot, code: &str) {
    if !runtime::is_downloaded(language).await {
        return;
    }
    let is_needed = slot.try_lock().is_some_and(|sandbox| !serves(&sandbox, language));
    if is_needed {
        // Whatever goes wrong here goes wrong again at Run, which reports it.
        _ = sandbox_runner(language, slot, &|_, _| ()).compile(code).await;
    }
}

fn serves(sandbox: &Option<Sandbox>, language: Language) -> bool {
    sandbox.as_ref().is_some_and(|sandbox| sandbox.language == language)
}

async fn start(language: Language, on_download: &dyn Fn(u32, u32)) -> Result<Sandbox, LoadError> {
    let files = runtime::files(language, on_download).await?;
    Sandbox::start(language, &files).await.ok_or(LoadError::Start)
}

pub struct SandboxConnection<'a> {
    language: Language,
    slot: SandboxSlot,
    held: Option<OwnedMutexGuard<Option<Sandbox>>>,
    on_download: &'a dyn Fn(u32, u32),
    is_dismissed: Rc<Cell<bool>>,
}

impl Connection for SandboxConnection<'_> {
    async fn open(&mut self) -> Result<Opened, LoadError> {
        if self.is_dismissed.get() {
            return Err(LoadError::Start);
        }
        let held = match &mut self.held {
            Some(held) => held,
            unheld => unheld.insert(self.slot.clone().lock_owned().await),
        };
        if serves(held, self.language) {
            return Ok(Opened::Already);
        }
        // Another language's runtime gives its memory back first.
        **held = None;
        match start(self.language, self.on_download).await {
            Ok(sandbox) => **held = Some(sandbox),
            Err(_) if release::is_replaced().await => return Err(LoadError::Replaced),
            Err(error) => return Err(error),
        }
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
