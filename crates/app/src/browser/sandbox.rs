//! Runs a learner's code in a worker inside `runner.html`. `docs/running-code.md` says what that
//! guarantees; `web/runner/protocol.ts` is the other end.

use std::cell::{Cell, RefCell};
use std::pin::pin;
use std::rc::Rc;

use dolligi_core::solution::{Ending, Fault, Language, Progress, Runner};
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use futures::future::{Either, select};
use gloo_events::EventListener;
use js_sys::{Array, Object};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, HtmlIFrameElement, MessageChannel, MessageEvent, MessagePort};

use super::runtime::{self, LoadError};
use super::{document, page, pause, values};

const RUN_MILLISECONDS: u32 = 5_000;
const START_MILLISECONDS: u32 = 180_000;
const PING_MILLISECONDS: u32 = 1_500;

#[derive(Serialize)]
struct Request<'a> {
    kind: &'static str,
    text: &'a str,
    limit: usize,
}

/// Untrusted: the learner's code shares the worker that sends it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    printed: String,
    fault: String,
    message: String,
    line: usize,
    /// The runtime is in no state to run again.
    fatal: bool,
}

impl From<Reply> for Ending {
    fn from(Reply { printed, fault, message, line, .. }: Reply) -> Self {
        let fault = match fault.as_str() {
            "" => None,
            "compile" => Some(Fault::Compile),
            "flood" => Some(Fault::OutputFlood),
            "memory" => Some(Fault::OutOfMemory),
            "time" => Some(Fault::TimeLimit),
            "stack" => Some(Fault::StackDepth),
            "threads" => Some(Fault::Threads),
            "exceptions" => Some(Fault::Exceptions),
            "long" => Some(Fault::NarrowLong),
            _ => Some(Fault::Runtime),
        };
        Self { printed, fault, message, line: (line > 0).then_some(line) }
    }
}

/// The events of one kind on a target, to be awaited in turn.
struct Inbox {
    received: UnboundedReceiver<JsValue>,
    _listener: EventListener,
}

impl Inbox {
    fn new(target: &EventTarget, kind: &'static str) -> Self {
        let (sender, received) = unbounded();
        let listener = EventListener::new(target, kind, move |event| {
            _ = sender.unbounded_send(event.unchecked_ref::<MessageEvent>().data())
        });
        Self { received, _listener: listener }
    }

    async fn next(&mut self, milliseconds: u32) -> Option<JsValue> {
        match select(self.received.next(), pin!(pause(milliseconds))).await {
            Either::Left((message, _)) => message,
            Either::Right(_) => None,
        }
    }
}

struct Line {
    port: MessagePort,
    inbox: Inbox,
}

impl Line {
    /// Our end, and the port to hand over.
    fn open() -> Result<(Self, MessagePort), JsValue> {
        let channel = MessageChannel::new()?;
        let line = Self { inbox: Inbox::new(&channel.port1(), "message"), port: channel.port1() };
        line.port.start();
        Ok((line, channel.port2()))
    }

    async fn ask(&mut self, message: &JsValue, milliseconds: u32) -> Option<JsValue> {
        self.port.post_message(message).ok()?;
        self.inbox.next(milliseconds).await
    }
}

/// A started runtime. Dropping it ends its worker, whatever that is doing.
pub struct Sandbox {
    language: Language,
    frame: HtmlIFrameElement,
    worker: Line,
    /// To the frame that owns the worker, which answers unless their process has died.
    keeper: Line,
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.frame.remove();
    }
}

impl Sandbox {
    async fn start(language: Language, files: &Object) -> Option<Self> {
        let ((worker, worker_port), (keeper, keeper_port)) = (Line::open().ok()?, Line::open().ok()?);
        let mut sandbox = Self { language, frame: super::create("iframe").ok()?, worker, keeper };
        let mut loaded = Inbox::new(&sandbox.frame, "load");
        sandbox.frame.set_hidden(true);
        sandbox.frame.set_src(&format!("runner-{}.html", page::release()?));
        document().body()?.append_child(&sandbox.frame).ok()?;
        loaded.next(START_MILLISECONDS).await?;
        sandbox.frame.content_document()?.get_element_by_id("keeper")?;
        sandbox
            .frame
            .content_window()?
            .post_message_with_transfer(files, "/", &Array::of2(&worker_port, &keeper_port))
            .ok()?;
        (sandbox.keeper.inbox.next(START_MILLISECONDS).await? == "ready").then_some(sandbox)
    }

    async fn ask(&mut self, request: &Request<'_>, milliseconds: u32) -> Reply {
        let message = serde_wasm_bindgen::to_value(request).unwrap_or_default();
        let fault = match self.worker.ask(&message, milliseconds).await.map(values::read) {
            Some(Some(reply)) => return reply,
            Some(None) => "runtime",
            None if self.keeper.ask(&JsValue::NULL, PING_MILLISECONDS).await.is_some() => "time",
            None => "memory",
        };
        Reply { fault: fault.to_owned(), fatal: true, ..Reply::default() }
    }
}

/// Where a sandbox waits between requests and between test runs.
pub type Berth = Rc<RefCell<Option<Sandbox>>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Downloading { received: u32, total: u32 },
    Working(Progress),
}

pub struct SandboxRunner<'a> {
    pub language: Language,
    pub berth: Berth,
    pub report: &'a dyn Fn(Activity),
    /// What a restarted sandbox must compile again.
    pub code: String,
    /// Set if the runtime could not be had, in which case the test's result means nothing.
    pub failure: Cell<Option<LoadError>>,
}

impl SandboxRunner<'_> {
    /// A request takes the sandbox out of its berth, so that stopping in mid-request drops it.
    async fn ask(&self, request: &Request<'_>, milliseconds: u32) -> Ending {
        let waiting = self.berth.take().filter(|sandbox| sandbox.language == self.language);
        let sandbox = match waiting {
            Some(sandbox) => Ok(sandbox),
            None => self.start(request.kind == "run").await,
        };
        let Ok(mut sandbox) = sandbox.inspect_err(|&error| self.failure.set(Some(error))) else {
            return Ending { fault: Some(Fault::Compile), ..Ending::default() };
        };
        let reply = sandbox.ask(request, milliseconds).await;
        self.berth.replace((!reply.fatal).then_some(sandbox));
        reply.into()
    }

    async fn start(&self, recompile: bool) -> Result<Sandbox, LoadError> {
        let files = runtime::download(self.language, &|received, total| {
            (self.report)(Activity::Downloading { received, total })
        })
        .await?;
        (self.report)(Activity::Working(Progress::Compiling));
        let mut sandbox = Sandbox::start(self.language, &files).await.ok_or(LoadError::Start)?;
        if recompile {
            sandbox.ask(&Request { kind: "compile", text: &self.code, limit: 0 }, START_MILLISECONDS).await;
        }
        Ok(sandbox)
    }
}

impl Runner for SandboxRunner<'_> {
    async fn compile(&mut self, code: &str) -> Ending {
        code.clone_into(&mut self.code);
        self.ask(&Request { kind: "compile", text: code, limit: 0 }, START_MILLISECONDS).await
    }

    async fn run(&mut self, input: &str, output_limit: usize) -> Ending {
        self.ask(&Request { kind: "run", text: input, limit: output_limit }, RUN_MILLISECONDS).await
    }

    fn progress(&mut self, progress: Progress) {
        (self.report)(Activity::Working(progress));
    }
}
