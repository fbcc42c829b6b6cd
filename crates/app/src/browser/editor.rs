//! The code editor, which is downloaded when first needed. `web/editor/main.ts` is the other end.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// Defined in `web/boot.js`.
    #[wasm_bindgen(catch, js_name = createEditor)]
    async fn create_editor(parent: &Element, on_event: &JsValue, most_bytes: usize) -> Result<JsValue, JsValue>;

    /// Scrolls the editor, if there is one, to a line and puts the caret there.
    #[wasm_bindgen(js_name = goToLine)]
    pub fn go_to_line(line: usize);

    pub type Handle;
    /// Shows this code, unless it is what was last typed. Each `owner` has its own undo history.
    #[wasm_bindgen(method)]
    pub fn show(this: &Handle, code: &str, owner: &str, language: &str, label: &str, placeholder: &str);
    /// Marks lines, counted from 1. 0 is none.
    #[wasm_bindgen(method)]
    pub fn mark(this: &Handle, error: u32, current: u32, suspects: &[u32]);
    #[wasm_bindgen(method)]
    fn destroy(this: &Handle);
}

pub enum EditorEvent {
    Changed(String),
    Run,
    /// A change was refused, since the code would be too long.
    TooLong,
}

pub struct Editor {
    pub handle: Handle,
    _on_event: Closure<dyn Fn(String, String)>,
}

impl Editor {
    /// `None` if it cannot be downloaded.
    pub async fn create(parent: &Element, most_bytes: usize, on_event: impl Fn(EditorEvent) + 'static) -> Option<Self> {
        let on_event = Closure::new(move |kind: String, code: String| {
            on_event(match kind.as_str() {
                "changed" => EditorEvent::Changed(code),
                "run" => EditorEvent::Run,
                _ => EditorEvent::TooLong,
            });
        });
        let handle = create_editor(parent, on_event.as_ref(), most_bytes).await.ok()?.unchecked_into();
        Some(Self { handle, _on_event: on_event })
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.handle.destroy();
    }
}
