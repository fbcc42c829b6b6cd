//! The code editor, which is downloaded when first needed. `web/editor/main.ts` is the other end.

use std::rc::Rc;

use dolligi_core::code::Language;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::library::Id;
use crate::state::Entering;

#[wasm_bindgen]
extern "C" {
    /// Defined in `web/boot.js`.
    #[wasm_bindgen(catch, js_name = createEditor)]
    async fn create_editor(parent: &Element, on_event: &JsValue, most_bytes: usize) -> Result<JsValue, JsValue>;

    /// Brings the editor, if there is one, into view with the caret on a line.
    #[wasm_bindgen(js_name = goToLine)]
    pub fn go_to_line(line: usize);

    /// Gives the editor the focus, as soon as there is one in view.
    #[wasm_bindgen(js_name = focusEditor)]
    pub fn focus();

    type Handle;
    #[wasm_bindgen(method)]
    fn show(this: &Handle, manuscript: &str);
    #[wasm_bindgen(method)]
    fn destroy(this: &Handle);
}

/// All that the editor shows.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Manuscript {
    /// Each solution has its own caret and undo history.
    pub solution: Id,
    pub code: Rc<str>,
    /// How many of the editor's own changes are in `code`.
    pub changes: u32,
    pub language: Language,
    pub label: &'static str,
    pub placeholder: &'static str,
    pub marks: Vec<LineMark>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct LineMark {
    /// From 1.
    pub line: usize,
    pub kind: LineMarkKind,
    /// Written under the line.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LineMarkKind {
    Error,
    Suspect,
    /// Less likely than the first line of its fault, or merely worth knowing about.
    Aside,
    /// The line that is being replayed.
    Current,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EditorEvent {
    /// `count` is the number of this change in the visit.
    Changed {
        code: Rc<str>,
        entering: Entering,
        count: u32,
    },
    Run,
    /// It has the focus, or is about to take it, and so must be in view.
    Entered,
    /// A change was refused, since the code would be too long.
    TooLong,
}

pub struct Editor {
    handle: Handle,
    _on_event: Closure<dyn Fn(String)>,
}

impl Editor {
    /// `None` if it cannot be downloaded.
    pub async fn create(parent: &Element, most_bytes: usize, on_event: impl Fn(EditorEvent) + 'static) -> Option<Self> {
        let on_event = Closure::new(move |json: String| {
            if let Ok(event) = serde_json::from_str(&json) {
                on_event(event);
            }
        });
        let handle = create_editor(parent, on_event.as_ref(), most_bytes).await.ok()?.unchecked_into();
        Some(Self { handle, _on_event: on_event })
    }

    pub fn show(&self, manuscript: &Manuscript) {
        if let Ok(json) = serde_json::to_string(manuscript) {
            self.handle.show(&json);
        }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.handle.destroy();
    }
}
