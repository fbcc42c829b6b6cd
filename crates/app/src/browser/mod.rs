//! The only place that touches storage, the address, the clipboard, files, the canvas and workers.

pub mod address;
pub mod cache;
pub mod calendar;
pub mod confinement;
pub mod database;
pub mod dropped;
pub mod editor;
pub mod files;
pub mod focus;
pub mod page;
pub mod raster;
pub mod release;
pub mod runtime;
pub mod sandbox;
pub mod storage;
pub mod tab;

use std::pin::pin;

use futures::future::{AbortHandle, Either, abortable, select};
pub use gloo_utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(document().create_element(tag)?.unchecked_into())
}

/// The app's element, cleared of the loading message.
pub fn take_root() -> Option<Element> {
    document().get_element_by_id("app").inspect(|root| root.set_text_content(None))
}

/// In milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

pub async fn pause(milliseconds: u32) {
    gloo_timers::future::TimeoutFuture::new(milliseconds).await;
}

/// `None` if the work takes longer than this.
pub async fn within<T>(milliseconds: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(pause(milliseconds))).await {
        Either::Left((result, _)) => Some(result),
        Either::Right(_) => None,
    }
}

/// Work in the background that ends when this is dropped.
pub struct Task(AbortHandle);

impl Task {
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> Self {
        let (work, handle) = abortable(work);
        wasm_bindgen_futures::spawn_local(async { _ = work.await });
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
