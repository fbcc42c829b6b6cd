//! The tab strip, and the panels behind it.

mod answer;
mod array;
mod code;
mod commands;
mod edit;
mod findings;
mod guide;
mod paging;
mod rules;
mod trace;
mod verdict;

use yew::prelude::*;

use super::Ui;
use super::controls::{text, truth, wrap};
use crate::browser::page;
use crate::i18n::{Text, label};
use crate::state::{Action, Tab};

const TABS: [(Tab, &str, Text); 7] = [
    (Tab::Commands, "tab-commands", label::TAB_COMMANDS),
    (Tab::Array, "tab-array", label::TAB_ARRAY),
    (Tab::Rules, "tab-rules", label::TAB_RULES),
    (Tab::Edit, "tab-edit", label::TAB_EDIT),
    (Tab::Answer, "tab-answer", label::TAB_ANSWER),
    (Tab::Trace, "tab-trace", label::TAB_TRACE),
    (Tab::Code, "tab-code", label::TAB_CODE),
];

pub fn tabs(ui: &Ui) -> Html {
    let index = TABS.iter().position(|(tab, ..)| *tab == ui.state.tab).unwrap_or(0);
    let dispatcher = ui.dispatcher.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let target = match event.key().as_str() {
            "ArrowLeft" => index + TABS.len() - 1,
            "ArrowRight" => index + 1,
            _ => return,
        };
        let (tab, id, _) = TABS[target % TABS.len()];
        event.prevent_default();
        dispatcher.dispatch(Action::OpenTab(tab));
        page::focus(id);
    };
    let strip = html! {
        <div class="tabs" role="tablist" aria-label={ui.t(label::TOOLS)} {onkeydown}>
            for (tab, id, name) in TABS {
                <button type="button" role="tab" {id} data-testid={id} aria-selected={truth(tab == ui.state.tab)} aria-controls="panel"
                    onclick={ui.on(Action::OpenTab(tab))}>{ ui.t(name) }</button>
            }
        </div>
    };
    let panel = html! {
        <div id="panel" class="stack" role="tabpanel" aria-labelledby={TABS[index].1}>
            { panel(ui) }
            // Always there, so that a test run and its result outlive a look at another tab.
            <code::CodeTab ui={ui.clone()} />
        </div>
    };
    wrap("section", "card tools", vec![strip, panel])
}

fn panel(ui: &Ui) -> Html {
    let has_input = ui.state.on_stage().is_some();
    let ui = ui.clone();
    match ui.state.tab {
        Tab::Code => Html::default(),
        Tab::Rules => rules::rules(&ui),
        Tab::Answer => html! { <answer::AnswerTab {ui} /> },
        Tab::Trace => html! { <trace::TraceTab {ui} /> },
        _ if !has_input => text("p", "hint", ui.t(label::NEEDS_INPUT)),
        Tab::Commands => html! { <commands::CommandsTab {ui} /> },
        Tab::Array => html! { <array::ArrayTab {ui} /> },
        Tab::Edit => html! { <edit::EditTab {ui} /> },
    }
}
