//! The list of the user's own inputs.

use yew::prelude::*;

use crate::browser::page;
use crate::i18n::{label, reading};
use crate::same::Same;
use crate::state::saved::{MOST_DRAFTS, SMALL_BYTES};
use crate::state::{Action, Document};
use crate::views::Ui;
use crate::views::controls::{hint, truth};

const PREVIEW_CHARS: usize = 80;

#[derive(PartialEq, Properties)]
pub struct DraftsProps {
    pub ui: Ui,
    /// Latest first.
    pub drafts: Vec<Document>,
    pub on_stage: Same<str>,
    /// Other controls for the button's row.
    pub children: Html,
}

#[component]
pub fn Drafts(DraftsProps { ui, drafts, on_stage, children }: &DraftsProps) -> Html {
    let is_open = use_state(|| false);
    let (set_open, was_open) = (is_open.setter(), *is_open);
    let toggle = Callback::from(move |()| {
        set_open.set(!was_open);
        page::focus("drafts");
    });
    let close = toggle.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if was_open && event.key() == "Escape" {
            event.prevent_default();
            close.emit(());
        }
    };
    let item = |draft: &Document| {
        let (visit, close) = (ui.on(Action::Visit(draft.clone())), toggle.clone());
        let onclick = move |event| {
            visit.emit(event);
            close.emit(());
        };
        let preview: String = draft.text.trim().chars().take(PREVIEW_CHARS).collect();
        html! {
            <li>
                <button type="button" data-testid="draft" aria-current={truth(draft.text == on_stage.0)} {onclick}>
                    <code>{ preview.replace('\n', " / ") }</code>
                </button>
            </li>
        }
    };
    html! {
        <div class="stack" {onkeydown}>
            <div class="row">
                <button type="button" id="drafts" data-testid="drafts" aria-expanded={truth(was_open)} onclick={toggle.reform(drop)}>
                    { format!("{} ({})", ui.t(label::MY_INPUTS), drafts.len()) }
                </button>
                { children.clone() }
            </div>
            if was_open {
                <ol class="list drafts">{ for drafts.iter().map(item) }</ol>
                { hint(reading::drafts_kept(ui.lang, MOST_DRAFTS, SMALL_BYTES / 1000)) }
            }
        </div>
    }
}
