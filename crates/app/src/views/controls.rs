//! Buttons and other small pieces that every part of the page uses.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Ui;
use super::icons::Icon;
use crate::browser::{self, Task, page};
use crate::i18n::{Lang, Text, label};
use crate::state::Action;

/// A button in the making. With an icon it shows only that, unless it is `labelled`.
pub struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    icon: Option<Icon>,
    labelled: bool,
    class: &'static str,
    test_id: Option<&'static str>,
    pressed: Option<bool>,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Self {
        Self {
            label: label.into(),
            onclick,
            icon: None,
            labelled: true,
            class: "",
            test_id: None,
            pressed: None,
            enabled: true,
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), labelled: false, ..self }
    }

    pub fn labelled(self) -> Self {
        Self { labelled: true, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn test_id(self, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn view(self) -> Html {
        let name = (!self.labelled).then(|| self.label.clone());
        html! {
            <button type="button" class={self.class} onclick={self.onclick} data-testid={self.test_id} disabled={!self.enabled}
                aria-pressed={self.pressed.map(truth)} aria-label={name.clone()} title={name}>
                { self.icon.map(Icon::view) }
                { self.labelled.then_some(self.label) }
            </button>
        }
    }
}

impl Ui {
    pub(super) fn button(&self, text: Text, action: Action) -> Button {
        Button::new(self.t(text), self.on(action))
    }
}

pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, content: impl Into<AttrValue>) -> Html {
    wrap(tag, class, vec![Html::from(content.into())])
}

/// An element with nothing but a class. One function for them all keeps the download small.
pub fn wrap(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{ Html::from_iter(children) }</@> }
}

pub fn row(children: Vec<Html>) -> Html {
    wrap("div", "row", children)
}

/// Preformatted text that may scroll, and so must take the focus.
pub fn code_block(content: String, test_id: Option<&'static str>) -> Html {
    html! { <pre class="code" tabindex="0" data-testid={test_id}>{ content }</pre> }
}

pub fn value_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    /// Each option's value and name.
    pub options: Vec<(String, String)>,
    pub value: String,
    pub onchange: Callback<String>,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let (select, value) = (node.clone(), props.value.clone());
    // Once the user has touched a select, only its value property moves it.
    use_effect(move || select.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(&value)));
    let onchange = props.onchange.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <select ref={node} aria-label={&props.label} data-testid={props.test_id} {onchange}>
            for (value, name) in &props.options {
                <option value={value.clone()} hidden={value.is_empty()}>{ name }</option>
            }
        </select>
    }
}

#[derive(Properties)]
struct CopyProps {
    lang: Lang,
    label: Text,
    content: Rc<dyn Fn() -> String>,
}

impl PartialEq for CopyProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The text is made only when the button is pressed.
pub fn copy_button(lang: Lang, label: Text, content: Rc<dyn Fn() -> String>) -> Html {
    html! { <CopyButton {lang} {label} {content} /> }
}

pub fn copy_text_button(lang: Lang, text: String) -> Html {
    copy_button(lang, label::COPY, Rc::new(move || text.clone()))
}

#[component]
fn CopyButton(props: &CopyProps) -> Html {
    const SHOWN_FOR: u32 = 1_500;
    let outcome = use_state(|| None);
    let task = use_mut_ref(|| None);
    let (content, set_outcome) = (props.content.clone(), outcome.setter());
    let onclick = Callback::from(move |_| {
        let (text, set_outcome) = (content(), set_outcome.clone());
        task.replace(Some(Task::spawn(async move {
            set_outcome.set(Some(if page::copy(&text).await { label::COPIED } else { label::COPY_FAILED }));
            browser::pause(SHOWN_FOR).await;
            set_outcome.set(None);
        })));
    });
    Button::new(props.lang.of(outcome.unwrap_or(props.label)), onclick).view()
}

pub fn progress_bar(label: String, done: Option<(usize, usize)>) -> Html {
    let bar = html! {
        <progress aria-label={label.clone()} value={done.map(|(done, _)| done.to_string())} max={done.map(|(_, total)| total.to_string())} />
    };
    wrap("div", "progress", vec![text("span", "hint", label), bar])
}
