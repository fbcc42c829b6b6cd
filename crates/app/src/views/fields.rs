//! The page's text areas, which may hold megabytes.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::Ui;
use crate::hooks::Same;
use crate::i18n::{Lang, Text, label};
use crate::state::{Action, Field, State};

/// A browser lays out every line of a text area, which for more than this holds up the answer.
const MOST_LINES_SHOWN: usize = 1_500;
const MOST_BYTES_SHOWN: usize = 200_000;
const FOLDED: &str = "folded";

/// The element id of a field, which is also its test id.
pub fn field_id(field: Field) -> &'static str {
    match field {
        Field::Input => "input",
        Field::Answer => "my-answer",
        Field::Prints => "my-trace",
        Field::Code => "code",
    }
}

pub fn field_label(ui: &Ui, field: Field, text: Text) -> Html {
    html! { <label for={field_id(field)}>{ ui.t(text) }</label> }
}

pub fn text_area(ui: &Ui, field: Field, hint: &'static str, rows: usize) -> Html {
    let text = Same(ui.state.text_of(field).clone());
    html! { <Area {field} {text} {hint} {rows} lang={ui.lang()} dispatcher={ui.dispatcher.clone()} /> }
}

fn is_long(text: &str) -> bool {
    text.len() > MOST_BYTES_SHOWN || text.bytes().filter(|&byte| byte == b'\n').count() > MOST_LINES_SHOWN
}

#[derive(PartialEq, Properties)]
struct AreaProps {
    field: Field,
    text: Same<str>,
    hint: &'static str,
    rows: usize,
    lang: Lang,
    dispatcher: UseReducerDispatcher<State>,
}

/// A component, so that its text is left alone until it changes. A long text is folded away until
/// the user goes into it.
#[component]
fn Area(props: &AreaProps) -> Html {
    let is_wanted = use_state_eq(|| false);
    let (field, length, dispatcher, want) =
        (props.field, props.text.len(), props.dispatcher.clone(), is_wanted.setter());
    // The class also changes at once, since the browser may lay out or place the caret before a render.
    let fold = move |area: &HtmlTextAreaElement, is_folded: bool| {
        area.set_class_name(if is_folded { FOLDED } else { "" });
        want.set(!is_folded);
    };
    let on_event = Callback::from(move |event: Event| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        match event.type_().as_str() {
            "input" => {}
            // The browser's own paste lays the text out as it goes.
            "paste" if paste_if_long(&event, &area).is_some() => event.prevent_default(),
            "paste" => return,
            _ => return fold(&area, false),
        }
        let text: Rc<str> = area.value().into();
        if text.len().abs_diff(length) > MOST_LINES_SHOWN && is_long(&text) {
            fold(&area, true);
            let _ = area.blur();
        }
        dispatcher.dispatch(Action::Type(field, text));
    });
    let is_folded = !*is_wanted && is_long(&props.text);
    html! {
        <div class="area">
            <textarea id={field_id(field)} data-testid={field_id(field)} class={is_folded.then_some(FOLDED)}
                value={AttrValue::Rc(props.text.0.clone())} placeholder={props.hint} rows={props.rows.to_string()}
                wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
                oninput={on_event.reform(InputEvent::into)} onfocus={on_event.reform(FocusEvent::into)}
                onpaste={&on_event} />
            if is_folded {
                <label class="unfold" for={field_id(field)}>{ props.lang.of(label::FOLDED) }</label>
            }
        </div>
    }
}

fn paste_if_long(event: &Event, area: &HtmlTextAreaElement) -> Option<()> {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()?;
    area.set_range_text(is_long(&pasted).then_some(&pasted)?).ok()
}
