//! The document around the app: its language, theme, focus and clipboard.

use gloo_events::EventListener;
use js_sys::{Array, JsString, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardEvent, Element, HtmlElement, HtmlInputElement, HtmlTextAreaElement, MediaQueryList, ResizeObserver,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{document, window};
use crate::i18n::{Lang, label};
use crate::state::Theme;

/// The first of the browser's languages that the page speaks.
pub fn preferred_lang() -> Lang {
    let languages = window().navigator().languages();
    languages.iter().find_map(|code| Lang::from_code(&code.as_string()?)).unwrap_or(Lang::English)
}

/// The theme follows the browser's for as long as the result is kept, unless one is chosen.
pub fn dress(lang: Lang, theme: Option<Theme>) -> Option<EventListener> {
    document().set_title(lang.of(label::TITLE));
    let root = document().document_element()?;
    let _ = root.set_attribute("lang", lang.code());
    let apply = move || _ = root.set_attribute("data-theme", theme_in_force(theme).id());
    apply();
    dark_preference().map(|query| EventListener::new(&query, "change", move |_| apply()))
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

fn dark_preference() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

/// The chosen theme, or else the browser's.
pub fn theme_in_force(chosen: Option<Theme>) -> Theme {
    chosen.unwrap_or(if dark_preference().is_some_and(|query| query.matches()) { Theme::Dark } else { Theme::Light })
}

fn by_id<T: JsCast>(id: &str) -> Option<T> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    if let Some(element) = by_id::<HtmlElement>(id) {
        let _ = element.focus();
    }
}

/// Focuses a field so that typing replaces what it holds.
pub fn focus_and_select(id: &str) {
    if let Some(field) = document().get_element_by_id(id).and_then(|field| field.dyn_into::<HtmlInputElement>().ok()) {
        let _ = field.focus();
        field.select();
    }
}

/// Selects bytes of `text` in the text area that holds it, and scrolls there.
pub fn select(id: &str, text: &str, start: usize, end: usize) {
    let Some(area) = by_id::<HtmlTextAreaElement>(id) else { return };
    let _ = area.focus();
    set_selection(&area, text, start, end);
}

pub fn set_selection(area: &HtmlTextAreaElement, text: &str, start: usize, end: usize) {
    let before = |byte: usize| text.get(..byte).unwrap_or(text);
    // A text area counts UTF-16 units, and holds CRLF as one.
    let units = |text: &str| (text.encode_utf16().count() - text.matches("\r\n").count()) as u32;
    let _ = area.set_selection_range(units(before(start)), units(before(end)));

    // The lines do not wrap and the font is monospaced, so shares of the text are shares of its extent.
    let lines = |text: &str| 1 + text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
    let down = (lines(before(start)) as f64 - 0.5) / lines(text) as f64;
    let column = before(start).rsplit(['\n', '\r']).next().map_or(0, str::len);
    let across = column as f64 / text.split(['\n', '\r']).map(str::len).max().unwrap_or(0).max(1) as f64;
    let centred = |share: f64, whole: i32, seen: i32| (share * f64::from(whole)) as i32 - seen / 2;
    area.set_scroll_top(centred(down, area.scroll_height(), area.client_height()));
    area.set_scroll_left(centred(across, area.scroll_width(), area.client_width()));
}

/// Says whether it worked.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !JsValue::is_undefined(&clipboard) && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

#[wasm_bindgen]
extern "C" {
    type ClipboardItem;
    #[wasm_bindgen(constructor, catch)]
    fn new(by_media_type: &Object) -> Result<ClipboardItem, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` whose text stays on the browser's side.
    type Transfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &Transfer, format: &str) -> JsString;
}

/// The text of a paste. For one of more than `most` bytes it may be a stand-in that is too long as
/// well, since even copying the real one would hold up the page.
pub fn pasted_text(paste: &ClipboardEvent, most: usize) -> Option<String> {
    let text = paste.clipboard_data()?.unchecked_ref::<Transfer>().get_data("text/plain");
    Some(if text.length() as usize > most { ".".repeat(most + 1) } else { text.into() })
}

/// Safari allows this only during the click itself, so it takes a picture that is still being made.
pub fn copy_picture(png: &Promise) -> Result<JsFuture, JsValue> {
    let by_media_type = Object::new();
    Reflect::set(&by_media_type, &"image/png".into(), png)?;
    let item = ClipboardItem::new(&by_media_type)?;
    Ok(window().navigator().clipboard().write(&Array::of1(&item)).into())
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

pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Keeps an element at its present height until dropped. Meanwhile it has the attribute `data-held`.
pub struct HeldHeight(HtmlElement);

impl HeldHeight {
    pub fn new(selector: &str) -> Option<Self> {
        let element: HtmlElement = document().query_selector(selector).ok()??.unchecked_into();
        let height = element.get_bounding_client_rect().height();
        element.style().set_property("height", &format!("{height}px")).ok()?;
        element.set_attribute("data-held", "").ok()?;
        Some(Self(element))
    }
}

impl Drop for HeldHeight {
    fn drop(&mut self) {
        let _ = self.0.style().remove_property("height");
        let _ = self.0.remove_attribute("data-held");
    }
}
