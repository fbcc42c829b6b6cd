//! The list of the user's own inputs.

use std::rc::Rc;

use yew::prelude::*;

use crate::i18n::{label, library};
use crate::library::{Address, Draft, Id};
use crate::state::{Action, Document};
use crate::views::Ui;
use crate::views::controls::{hint, truth};
use crate::views::panel::use_panel;
use crate::views::shelf::{self, ShelfRow};

const BUTTON: &str = "drafts";
const PREVIEW_CHARS: usize = 80;

#[derive(PartialEq, Properties)]
pub struct DraftsProps {
    pub ui: Ui,
    /// Last used first, with the deleted ones.
    pub drafts: Vec<Rc<Draft>>,
    pub on_stage: Id,
    /// Other controls for the button's row.
    pub children: Html,
}

#[component]
pub fn Drafts(DraftsProps { ui, drafts, on_stage, children }: &DraftsProps) -> Html {
    let panel = use_panel(BUTTON);
    let (deleted, kept): (Vec<_>, Vec<_>) = drafts.iter().partition(|draft| draft.cover.is_deleted);
    let named = |draft: &Rc<Draft>| (Address::Draft(draft.cover.id.clone()), library::draft_name(ui.lang, draft));
    let row = |draft: &Rc<Draft>| {
        let (address, name) = named(draft);
        let preview: String = draft.text.trim().chars().take(PREVIEW_CHARS).collect();
        let is_current = draft.cover.id == *on_stage;
        html! {
            <ShelfRow key={draft.cover.id.to_string()} ui={ui.clone()} {address} name={name.clone()} time={draft.cover.changed} {is_current} home={BUTTON}>
                <button type="button" data-testid="draft" aria-current={truth(is_current)}
                    onclick={panel.choosing(ui, Action::Visit(Document::of_draft(draft)))}>
                    <span>{ name }</span>
                    <code>{ preview.replace('\n', " / ") }</code>
                </button>
            </ShelfRow>
        }
    };
    html! {
        <div ref={&panel.node} class="stack" onkeydown={&panel.onkeydown}>
            <div class="row">
                <button type="button" id={BUTTON} data-testid={BUTTON} aria-expanded={truth(panel.is_open)} onclick={&panel.toggle}>
                    { format!("{} ({})", ui.t(label::MY_INPUTS), kept.len()) }
                </button>
                { children.clone() }
            </div>
            if panel.is_open {
                <ol class="shelf drafts">{ for kept.iter().copied().map(row) }</ol>
                { shelf::bin(ui, deleted.iter().copied().map(named).collect(), BUTTON) }
                { hint(ui.t(library::KEPT_HERE)) }
            }
        </div>
    }
}
