//! The document around the app: its language, theme, focus and clipboard.

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement, ResizeObserver};

use super::{document, window};
use crate::i18n::{Lang, label};
use crate::state::Theme;

/// The first of the browser's languages that the page speaks.
pub fn preferred_lang() -> Lang {
    let languages = window().navigator().languages();
    languages.iter().find_map(|code| Lang::from_code(&code.as_string()?)).unwrap_or(Lang::English)
}

pub fn dress(lang: Lang, theme: Option<Theme>) {
    document().set_title(lang.of(label::TITLE));
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", lang.code());
        let _ = root.set_attribute(
            "data-theme",
            theme.map_or("system", |theme| if theme == Theme::Dark { "dark" } else { "light" }),
        );
    }
}

fn computed(element: &Element, property: &str) -> Option<String> {
    window().get_computed_style(element).ok()??.get_property_value(property).ok()
}

/// The colour that a CSS variable such as `--ink` has under the theme in force.
pub fn colour(variable: &str) -> String {
    // The head is never drawn, so its colour can be borrowed.
    let resolve = |probe: HtmlElement| {
        probe.style().set_property("color", &format!("var({variable})")).ok()?;
        computed(&probe, "color")
    };
    document().query_selector("head").ok().flatten().and_then(|head| resolve(head.unchecked_into())).unwrap_or_default()
}

/// The name of this release, which is part of the names of the files that it loads later.
pub fn release() -> Option<String> {
    document().query_selector("meta[name=release]").ok()??.get_attribute("content")
}

pub fn theme_in_force() -> Theme {
    let scheme = document().document_element().and_then(|root| computed(&root, "--scheme"));
    if scheme.is_some_and(|scheme| scheme.trim() == "dark") { Theme::Dark } else { Theme::Light }
}

fn by_id<T: JsCast>(id: &str) -> Option<T> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    by_id::<HtmlElement>(id).map(|element| element.focus());
}

/// Scrolls the page back to the stage, if that is out of sight.
pub fn reveal_stage() {
    if let Some(stage) = by_id::<Element>("stage").filter(|stage| stage.get_bounding_client_rect().top() < 0.0) {
        stage.scroll_into_view();
    }
}

/// Selects bytes of `text` in the text area that holds it.
pub fn select(id: &str, text: &str, start: usize, end: usize) {
    // A text area counts UTF-16 units, and holds CRLF as one.
    let units = |byte: usize| {
        let before = text.get(..byte).unwrap_or(text);
        (before.encode_utf16().count() - before.matches("\r\n").count()) as u32
    };
    if let Some(area) = by_id::<HtmlTextAreaElement>(id) {
        let _ = area.set_selection_range(units(start), units(end));
        let _ = area.focus();
    }
}

/// Says whether it worked.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !JsValue::is_undefined(&clipboard) && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Reports an element's changes of size until dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, changed: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(changed);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
