//! A tab that a sandboxed frame has opened inherits the frame's sandbox, and cannot download.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use super::{create, document};

thread_local! {
    static IS_CONFINED: bool = can_submit_forms() == Ok(false);
}

/// No browser says whether downloads are allowed. The embed's sandbox forbids forms too, and that shows.
pub fn is_confined() -> bool {
    IS_CONFINED.with(|&is_confined| is_confined)
}

fn can_submit_forms() -> Result<bool, JsValue> {
    let form: HtmlElement = create("form")?;
    let button: HtmlElement = create("button")?;
    form.append_child(&button)?;
    document().body().ok_or("the page has no body")?.append_child(&form)?;
    let was_submitted = Rc::new(Cell::new(false));
    let heard = was_submitted.clone();
    let options = EventListenerOptions::enable_prevent_default();
    let _listener = EventListener::new_with_options(&form, "submit", options, move |event| {
        event.prevent_default();
        heard.set(true);
    });
    button.click();
    form.remove();
    Ok(was_submitted.get())
}
