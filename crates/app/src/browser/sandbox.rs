//! Runs a learner's code in a worker inside `runner.html`. `docs/running-code.md` says what that
//! guarantees; `web/runner/protocol.ts` is the other end.

use dolligi_core::solution::Language;
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_events::EventListener;
use js_sys::{Array, ArrayBuffer, Object};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, HtmlIFrameElement, MessageChannel, MessageEvent, MessagePort};

use super::{document, page, within};

const START_MILLISECONDS: u32 = 180_000;
const PING_MILLISECONDS: u32 = 1_500;
/// A runtime that can watch the clock gets this long to say where it was.
const GRACE_MILLISECONDS: u32 = 1_000;

#[derive(Serialize)]
pub struct Request<'a> {
    pub kind: &'static str,
    /// The code or the input.
    pub text: &'a str,
    /// The most that may be printed.
    pub limit: usize,
    pub milliseconds: u32,
    /// How many entries of each list a recorded run writes down.
    pub breadth: usize,
}

/// Untrusted: the learner's code shares the worker that sends it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub printed: String,
    pub fault: String,
    pub message: String,
    pub line: usize,
    /// The runtime is in no state to run again.
    pub fatal: bool,
    pub overrun: Option<Overrun>,
    pub recording: String,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Overrun {
    pub line: usize,
    pub index: i64,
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
        within(milliseconds, self.received.next()).await.flatten()
    }
}

struct Channel {
    port: MessagePort,
    inbox: Inbox,
}

impl Channel {
    /// Our end, and the port to hand over.
    fn open() -> Result<(Self, MessagePort), JsValue> {
        let ports = MessageChannel::new()?;
        let channel = Self { inbox: Inbox::new(&ports.port1(), "message"), port: ports.port1() };
        channel.port.start();
        Ok((channel, ports.port2()))
    }

    async fn ask(&mut self, message: &str, milliseconds: u32) -> Option<JsValue> {
        self.port.post_message(&message.into()).ok()?;
        self.inbox.next(milliseconds).await
    }
}

/// A started runtime. Dropping it ends its worker, whatever that is doing.
pub struct Sandbox {
    pub language: Language,
    frame: HtmlIFrameElement,
    worker: Channel,
    /// To the frame that owns the worker, which answers unless their process has died.
    keeper: Channel,
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.frame.remove();
    }
}

impl Sandbox {
    /// Takes the buffers out of `files`.
    pub async fn start(language: Language, files: &Object) -> Option<Self> {
        let ((worker, worker_port), (keeper, keeper_port)) = (Channel::open().ok()?, Channel::open().ok()?);
        let mut sandbox = Self { language, frame: super::create("iframe").ok()?, worker, keeper };
        let mut loaded = Inbox::new(&sandbox.frame, "load");
        sandbox.frame.set_hidden(true);
        sandbox.frame.set_src(&format!("runner-{}.html", page::release()?));
        document().body()?.append_child(&sandbox.frame).ok()?;
        loaded.next(START_MILLISECONDS).await?;
        sandbox.frame.content_document()?.get_element_by_id("keeper")?;
        let transferred = Array::of2(&worker_port, &keeper_port).concat(&Object::values(files));
        sandbox.frame.content_window()?.post_message_with_transfer(files, "/", &transferred).ok()?;
        (sandbox.keeper.inbox.next(START_MILLISECONDS).await? == "ready").then_some(sandbox)
    }

    /// What the runtime has newly made that would speed up its next start.
    pub async fn keepsake(&mut self) -> Option<ArrayBuffer> {
        self.worker.ask(r#"{"kind":"keepsake"}"#, START_MILLISECONDS).await?.dyn_into().ok()
    }

    pub async fn ask(&mut self, request: &Request<'_>) -> Reply {
        let message = serde_json::to_string(request).unwrap_or_default();
        let fault = match self.worker.ask(&message, request.milliseconds + GRACE_MILLISECONDS).await {
            Some(answer) => match serde_json::from_str(&answer.as_string().unwrap_or_default()) {
                Ok(reply) => return reply,
                Err(_) => "runner",
            },
            None if self.keeper.ask("", PING_MILLISECONDS).await.is_some() => "time",
            None => "memory",
        };
        Reply { fault: fault.to_owned(), fatal: true, ..Reply::default() }
    }
}
