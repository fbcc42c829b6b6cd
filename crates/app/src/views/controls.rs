//! Buttons and other small pieces that every part of the page uses.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::icons::Icon;
use crate::browser::{self, Task, page};
use crate::i18n::{Lang, Text, label};

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    /// Shown in place of the label, unless the button is `labelled`.
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub labelled: bool,
    #[prop_or_default]
    pub class: &'static str,
    /// Its test id, which is its element's id too.
    #[prop_or_default]
    pub id: Option<&'static str>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub disabled: bool,
    /// For a button that does something else once pressed: a double click or a held key is one press.
    #[prop_or_default]
    pub ignores_repeats: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let name = (props.icon.is_some() && !props.labelled).then(|| props.label.clone());
    let ignores_repeats = props.ignores_repeats;
    let press = props.onclick.clone();
    let onclick = move |event: MouseEvent| {
        let is_repeat = event.detail() > 1;
        if !(ignores_repeats && is_repeat) {
            press.emit(event);
        }
    };
    let onkeydown = ignores_repeats.then_some(|event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    });
    html! {
        <button type="button" id={props.id} data-testid={props.id} class={props.class} {onclick} {onkeydown}
            disabled={props.disabled} aria-pressed={props.pressed.map(truth)} aria-label={name.clone()} title={name.clone()}>
            { props.icon.map(Icon::view) }
            if name.is_none() { <span>{ &props.label }</span> }
        </button>
    }
}

pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

pub fn hint(text: impl Into<AttrValue>) -> Html {
    paragraph("hint", text.into())
}

pub fn complaint(text: impl Into<AttrValue>) -> Html {
    paragraph("error", text.into())
}

pub fn paragraph(class: &'static str, text: AttrValue) -> Html {
    html! { <p {class}>{ text }</p> }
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
    let update = use_force_update();
    let select = node.clone();
    let value = props.value.clone();
    // Once the user has touched a select, only its value property moves it.
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(&value);
        }
    });
    let report = props.onchange.clone();
    let onchange = move |event: Event| {
        report.emit(event.target_unchecked_into::<HtmlSelectElement>().value());
        update.force_update();
    };
    html! {
        <select ref={node} aria-label={&props.label} data-testid={props.test_id} {onchange}>
            for (value, name) in &props.options {
                <option value={value.clone()} hidden={value.is_empty()}>{ name }</option>
            }
        </select>
    }
}

#[derive(PartialEq, Properties)]
pub struct NumberProps {
    pub label: AttrValue,
    pub value: usize,
    /// What is not a number is reported as the largest one, which is past every limit.
    pub onchange: Callback<usize>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

/// A half-typed number is left alone. One that is refused gives way to the value in force.
#[component]
pub fn NumberField(props: &NumberProps) -> Html {
    let node = use_node_ref();
    let changes = use_state(|| 0_u32);
    use_effect_with((node.clone(), props.value, *changes), |(node, value, _)| {
        if let Some(field) = node.cast::<HtmlInputElement>() {
            field.set_value(&value.to_string());
        }
    });
    let report = props.onchange.clone();
    let onchange = move |event: Event| {
        report.emit(value_of(&event).parse().unwrap_or(usize::MAX));
        changes.set(changes.wrapping_add(1));
    };
    html! { <input ref={node} id={props.id.clone()} type="number" inputmode="numeric" aria-label={&props.label} {onchange} /> }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub lang: Lang,
    #[prop_or(label::COPY)]
    pub label: Text,
    /// Makes the text, once the button is pressed.
    pub text: Callback<(), String>,
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    const SHOWN_MILLISECONDS: u32 = 1_500;
    let outcome = use_state(|| None);
    let task = use_mut_ref(|| None);
    let text = props.text.clone();
    let set_outcome = outcome.setter();
    let onclick = Callback::from(move |_| {
        let text = text.emit(());
        let set_outcome = set_outcome.clone();
        task.replace(Some(Task::spawn(async move {
            set_outcome.set(Some(if page::copy(&text).await { label::COPIED } else { label::COPY_FAILED }));
            browser::pause(SHOWN_MILLISECONDS).await;
            set_outcome.set(None);
        })));
    });
    html! { <Button label={props.lang.of(outcome.unwrap_or(props.label))} {onclick} /> }
}

/// Text beside a button that copies it. A very long one is cut short on the page, and copied whole.
pub fn copyable(lang: Lang, text: String, test_id: Option<&'static str>) -> Html {
    const LONGEST_SHOWN: usize = 30_000;
    html! {
        <div class="row snippet">
            { code_block(text.chars().take(LONGEST_SHOWN).collect(), test_id) }
            <CopyButton {lang} text={Callback::from(move |()| text.clone())} />
        </div>
    }
}

pub fn progress_bar(label: String, done: Option<(usize, usize)>) -> Html {
    html! {
        <div class="progress">
            <span class="hint">{ label.clone() }</span>
            <progress aria-label={label} value={done.map(|(done, _)| done.to_string())} max={done.map(|(_, total)| total.to_string())} />
        </div>
    }
}

/// A heading that opens to show more.
pub fn fold(summary: impl Into<AttrValue>, content: Html) -> Html {
    html! { <details class="fold"><summary>{ summary.into() }</summary><div class="stack">{ content }</div></details> }
}

#[derive(PartialEq, Properties)]
pub struct InViewProps {
    /// The page scrolls again whenever this changes.
    pub about: String,
    pub children: Html,
}

/// Something that must not go unseen. The page scrolls as little as it takes to show it.
#[component]
pub fn InView(InViewProps { about, children }: &InViewProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), about.clone()), |(node, _)| {
        if let Some(element) = node.cast() {
            page::bring_into_view(&element);
        }
    });
    html! { <div ref={node} class="in-view">{ children.clone() }</div> }
}
