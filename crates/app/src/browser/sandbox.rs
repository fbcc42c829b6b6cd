//! Runs a learner's code in a worker inside `runner.html`. `docs/running-code.md` says what that
//! guarantees; `web/runner/protocol.ts` is the other end.

use std::time::Duration;

use dolligi_core::code::Language;
use dolligi_core::runner::Silence;
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_events::EventListener;
use js_sys::{Array, ArrayBuffer, Object};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, HtmlIFrameElement, MessageChannel, MessageEvent, MessagePort};

use super::{document, release, within};

const STARTING: Duration = Duration::from_secs(180);
/// Generous, since a busy device must not be taken for a process that has run out of memory.
const PING: Duration = Duration::from_secs(5);
const TICK_MILLISECONDS: u32 = 1_000;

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

    /// The wait is counted in ticks, so that a sleep of any length uses up only one.
    async fn next(&mut self, patience: Duration) -> Option<JsValue> {
        for _ in 0..patience.as_millis().div_ceil(TICK_MILLISECONDS.into()) {
            if let Some(event) = within(TICK_MILLISECONDS, self.received.next()).await {
                return event;
            }
        }
        None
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

    async fn ask(&mut self, message: &str, patience: Duration) -> Option<JsValue> {
        self.port.post_message(&message.into()).ok()?;
        self.inbox.next(patience).await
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
        let (worker, worker_port) = Channel::open().ok()?;
        let (keeper, keeper_port) = Channel::open().ok()?;
        let mut sandbox = Self { language, frame: super::create("iframe").ok()?, worker, keeper };
        let mut loaded = Inbox::new(&sandbox.frame, "load");
        sandbox.frame.set_hidden(true);
        sandbox.frame.set_src(&format!("runner-{}.html", release::name()?));
        document().body()?.append_child(&sandbox.frame).ok()?;
        loaded.next(STARTING).await?;
        // A host may have answered with another page, such as its own for a missing file.
        sandbox.frame.content_document()?.get_element_by_id("keeper")?;
        let transferred = Array::of2(&worker_port, &keeper_port).concat(&Object::values(files));
        sandbox.frame.content_window()?.post_message_with_transfer(files, "/", &transferred).ok()?;
        (sandbox.keeper.inbox.next(STARTING).await? == "ready").then_some(sandbox)
    }

    /// What the runtime has newly made that would speed up its next start.
    pub async fn keepsake(&mut self) -> Option<ArrayBuffer> {
        self.worker.ask(r#"{"kind":"keepsake"}"#, STARTING).await?.dyn_into().ok()
    }

    pub async fn exchange(&mut self, request: &str, patience: Duration) -> Result<String, Silence> {
        if let Some(reply) = self.worker.ask(request, patience).await {
            return Ok(reply.as_string().unwrap_or_default());
        }
        let is_alive = self.keeper.ask("", PING).await.is_some();
        Err(if is_alive { Silence::Busy } else { Silence::Dead })
    }
}
