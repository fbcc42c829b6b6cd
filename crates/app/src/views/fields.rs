//! The page's text fields, which may be given megabytes.

use std::rc::Rc;

use dolligi_core::paste::MAX_TEXT_BYTES;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::keyboard::listen;
use crate::browser::{document, page};
use crate::i18n::{Lang, label};
use crate::same::Same;
use crate::splice::Splice;

/// A browser lays out every line of a text area, so the longer a text, the less of it is shown.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Length {
    Short,
    /// Folded away until the user goes into it.
    Long,
    /// Never given to the browser. It can only be replaced.
    Huge,
}

impl Length {
    fn of(text: &str) -> Self {
        let exceeds = |bytes: usize, lines: usize| {
            text.len() > bytes || text.bytes().filter(|&byte| byte == b'\n').count() > lines
        };
        if exceeds(400_000, 5_000) {
            Self::Huge
        } else if exceeds(200_000, 1_500) {
            Self::Long
        } else {
            Self::Short
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct AreaProps {
    /// Its test id too.
    pub id: &'static str,
    pub text: Same<str>,
    pub onchange: Callback<Rc<str>>,
    /// Hears of a paste that takes the place of the whole text, instead of `onchange`.
    #[prop_or_default]
    pub onreplace: Option<Callback<Rc<str>>>,
    pub lang: Lang,
    pub rows: usize,
    #[prop_or_default]
    pub hint: &'static str,
    /// Whether a paste takes the place of all of it, wherever the caret is.
    #[prop_or_default]
    pub is_replaceable: bool,
}

#[component]
pub fn Area(props: &AreaProps) -> Html {
    let node = use_node_ref();
    let is_entered = use_state_eq(|| false);
    let length = *use_memo(props.text.clone(), |text| Length::of(text));
    // Keys may come faster than renders. A text is shown only if none has come since it was rendered, and then
    // even if it is the one shown last, as after an undo of those keys.
    let keys = use_mut_ref(|| 0_u32);
    let render_again = use_force_update();
    let keys_now = keys.clone();
    let keys_rendered = *keys.borrow();
    use_effect_with((node.clone(), props.text.clone(), keys_rendered), move |(node, text, _)| {
        if let Some(area) = node.cast()
            && *keys_now.borrow() == keys_rendered
        {
            show(&area, if length == Length::Huge { "" } else { text });
        }
    });

    let change = props.onchange.clone();
    let replace = props.onreplace.clone().unwrap_or_else(|| props.onchange.clone());
    let set_entered = is_entered.setter();
    let is_replaceable = props.is_replaceable;
    let tells_replacing = props.onreplace.is_some();
    let take_over = Callback::from(move |event: Event| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let Some(inserted) = inserted_lines(&event, MAX_TEXT_BYTES) else { return };
        // The browser's own insertion lays the text out as it goes, which is what would freeze the page.
        let is_long = Length::of(&inserted) > Length::Short;
        let replaces_all = is_replaceable || (tells_replacing && event.type_() == "paste" && is_all_selected(&area));
        if !is_long && !replaces_all {
            return;
        }
        event.prevent_default();
        if is_long {
            set_entered.set(false);
            let _ = area.blur();
        } else {
            area.set_value(&inserted);
        }
        if replaces_all {
            replace.emit(inserted.into());
        } else {
            change.emit(with_selection_replaced(&area, &inserted).into());
        }
    });
    let oninput = props.onchange.reform(move |event: InputEvent| {
        *keys.borrow_mut() += 1;
        render_again.force_update();
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        // Before anything makes the browser lay it out.
        if Length::of(&text) == Length::Huge {
            area.set_value("");
        }
        text.into()
    });
    let set_entered = is_entered.setter();
    let onfocus = move |event: FocusEvent| {
        // At once, since the browser may place the caret before the next render.
        event.target_unchecked_into::<HtmlTextAreaElement>().set_class_name("");
        set_entered.set(true);
    };
    use_effect_with((node.clone(), take_over.clone()), |(node, take_over)| {
        let listener = node.get().map(|area| listen(&area, "beforeinput", take_over.clone()));
        || drop(listener)
    });

    let is_folded = length == Length::Long && !*is_entered;
    let is_held = length == Length::Huge && props.text.len() <= MAX_TEXT_BYTES;
    let placeholder = if is_held { props.lang.of(label::HUGE) } else { props.hint };
    html! {
        <div class="area">
            <textarea ref={node} id={props.id} data-testid={props.id} class={is_folded.then_some("folded")} {placeholder}
                rows={props.rows.to_string()} wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
                {oninput} {onfocus} onpaste={take_over} />
            if is_folded {
                <label class="unfold" for={props.id}>{ props.lang.of(label::FOLDED) }</label>
            }
        </div>
    }
}

/// In bytes: room for the answers to the most cases that an input may have.
const LONGEST_LINE: usize = 10_000;

/// Makes every one-line field refuse a paste that would freeze the page, and say so.
#[hook]
pub fn use_line_limit(lang: Lang) {
    use_effect_with(lang, |&lang| {
        let check = Callback::from(move |event: Event| {
            let Some(field) = event.target_dyn_into::<HtmlInputElement>() else { return };
            let is_too_long = inserted_lines(&event, LONGEST_LINE).is_some_and(|text| text.len() > LONGEST_LINE);
            field.set_custom_validity(if is_too_long { lang.of(label::TOO_LONG_FOR_A_LINE) } else { "" });
            if is_too_long {
                event.prevent_default();
                field.report_validity();
            }
        });
        let listeners = ["paste", "beforeinput", "focusout"].map(|kind| listen(&document(), kind, check.clone()));
        || drop(listeners)
    });
}

/// What is being pasted, by the clipboard or by a phone keyboard's own.
fn inserted_lines(event: &Event, most: usize) -> Option<String> {
    let text = match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => page::pasted_text(paste, most)?,
        None => event.dyn_ref::<InputEvent>()?.data().filter(|text| text.trim().contains('\n'))?,
    };
    (!text.is_empty()).then_some(text)
}

fn is_all_selected(area: &HtmlTextAreaElement) -> bool {
    area.selection_start() == Ok(Some(0)) && area.selection_end() == Ok(Some(area.text_length()))
}

fn with_selection_replaced(area: &HtmlTextAreaElement, inserted: &str) -> String {
    let units: Vec<u16> = area.value().encode_utf16().collect();
    let within = |at: Option<u32>| units.len().min(at.unwrap_or(0) as usize);
    let start = within(area.selection_start().unwrap_or_default());
    let end = within(area.selection_end().unwrap_or_default());
    String::from_utf16_lossy(&units[..start]) + inserted + &String::from_utf16_lossy(&units[end..])
}

/// Changes the text unless it was typed there. The caret goes to the change, as after any undo.
fn show(area: &HtmlTextAreaElement, text: &str) {
    let old = area.value();
    if old != text {
        area.set_value(text);
        if document().active_element().as_ref() == Some(area) {
            let Splice { start, inserted, .. } = Splice::between(&old, text);
            page::set_selection(area, text, start + inserted, start + inserted);
        }
    }
}
