//! What the lists of solutions and of inputs have in common: rows that are renamed and deleted, and a bin.

use dolligi_core::judge::Verdict;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Button, fold};
use super::{Ui, icons};
use crate::browser::{calendar, page};
use crate::i18n::library;
use crate::library::{Address, Standing, Time};
use crate::state::{Action, LONGEST_NAME, Shelving};

#[derive(PartialEq, Properties)]
pub struct ShelfRowProps {
    pub ui: Ui,
    pub address: Address,
    pub name: String,
    pub time: Time,
    /// What is said of it before its time.
    #[prop_or_default]
    pub facts: Html,
    pub is_current: bool,
    /// The id of what takes the focus when the row has lost it.
    pub home: &'static str,
    /// The button that opens it.
    pub children: Html,
}

#[component]
pub fn ShelfRow(props: &ShelfRowProps) -> Html {
    let ShelfRowProps { ui, address, name, time, facts, is_current, home, children } = props;
    let is_renaming = use_state_eq(|| false);
    let set_renaming = is_renaming.setter();
    let onrename = move |_| set_renaming.set(true);

    let set_renaming = is_renaming.setter();
    let dispatch = ui.dispatch.clone();
    let renamed = address.clone();
    let ondone = move |name: Option<String>| {
        set_renaming.set(false);
        if let Some(name) = name {
            dispatch.emit(Action::Shelve(renamed.clone(), Shelving::Rename(name)));
        }
    };
    html! {
        <li class={classes!("shelf-row", is_current.then_some("current"))}>
            if *is_renaming {
                <NameField label={ui.t(library::NAME)} name={name.clone()} home={*home} {ondone} />
            } else {
                { children.clone() }
            }
            <p class="facts">{ facts.clone() }<span>{ calendar::written(ui.lang, *time) }</span></p>
            <div class="actions">
                <Button label={library::rename(ui.lang, name)} icon={icons::PENCIL} class="quiet" onclick={onrename} />
                <Button label={library::delete(ui.lang, name)} icon={icons::BIN} class="quiet" onclick={shelving(ui, address, Shelving::Delete, home)} />
            </div>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    label: &'static str,
    name: String,
    home: &'static str,
    /// Hears the new name, if there is one.
    ondone: Callback<Option<String>>,
}

#[component]
fn NameField(NameProps { label, name, home, ondone }: &NameProps) -> Html {
    let node = use_node_ref();
    let old = name.clone();
    use_effect_with(node.clone(), move |node| {
        if let Some(field) = node.cast::<HtmlInputElement>() {
            field.set_value(&old);
            _ = field.focus();
            field.select();
        }
    });
    let old = name.clone();
    let onblur = ondone.reform(move |event: FocusEvent| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        (typed != old).then_some(typed)
    });
    let old = name.clone();
    let home = *home;
    let onkeydown = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "Enter" => {}
            "Escape" => event.target_unchecked_into::<HtmlInputElement>().set_value(&old),
            _ => return,
        }
        event.prevent_default();
        page::focus(home);
    };
    html! { <input ref={node} type="text" aria-label={*label} maxlength={LONGEST_NAME.to_string()} {onblur} {onkeydown} /> }
}

/// The deleted ones, each with its name.
pub fn bin(ui: &Ui, deleted: Vec<(Address, String)>, home: &'static str) -> Html {
    if deleted.is_empty() {
        return Html::default();
    }
    let rows = html! {
        <ol class="bin">
            for (address, name) in &deleted {
                <li class="row">
                    <span class="grow">{ name }</span>
                    <Button label={ui.t(library::RESTORE)} onclick={shelving(ui, address, Shelving::Restore, home)} />
                    <Button label={ui.t(library::DISCARD)} class="quiet wrong" onclick={shelving(ui, address, Shelving::Discard, home)} />
                </li>
            }
        </ol>
    };
    fold(library::deleted_ones(ui.lang, deleted.len()), rows)
}

/// A click handler for a button that goes away with its row. The focus goes to `home`.
pub fn shelving(ui: &Ui, address: &Address, shelving: Shelving, home: &'static str) -> Callback<MouseEvent> {
    let shelve = ui.on(Action::Shelve(address.clone(), shelving));
    Callback::from(move |event: MouseEvent| {
        // The second click of a double click would land on the next row.
        if event.detail() < 2 {
            page::focus(home);
            shelve.emit(event);
        }
    })
}

pub fn standing(ui: &Ui, standing: Standing) -> Html {
    let class = match standing.verdict {
        Verdict::Passed if !standing.has_blocker => "right",
        Verdict::Passed | Verdict::BrowserLimit => "caution",
        _ => "wrong",
    };
    html! { <strong {class}>{ ui.t(library::standing(standing)) }</strong> }
}
