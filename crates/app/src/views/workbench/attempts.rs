//! The list of the open solution's earlier versions.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::calendar;
use crate::i18n::library;
use crate::library::{Id, Occasion, Version};
use crate::same::Same;
use crate::state::Action;
use crate::views::comparison::Comparison;
use crate::views::controls::{Button, fold, hint, truth};
use crate::views::panel::use_panel;
use crate::views::{Ui, icons, shelf};

const BUTTON: &str = "attempts";
/// An hour of editing leaves hundreds of versions, so they are listed a page at a time.
const PAGE_LENGTH: usize = 50;

#[derive(PartialEq, Properties)]
pub struct AttemptsProps {
    pub ui: Ui,
    /// Latest first.
    pub versions: Same<Vec<Rc<Version>>>,
    /// What the editor holds.
    pub code: Rc<str>,
}

#[component]
pub fn Attempts(AttemptsProps { ui, versions, code }: &AttemptsProps) -> Html {
    let panel = use_panel(BUTTON);
    let compared = use_state(|| None::<Id>);
    let most_listed = use_state(|| PAGE_LENGTH);
    let runs: Vec<_> = versions.iter().filter(|version| version.occasion == Occasion::Run).collect();

    let row = |version: &Rc<Version>| {
        let name = match (version.occasion, runs.iter().position(|run| run.id == version.id)) {
            (_, Some(later_runs)) => library::attempt(ui.lang, runs.len() - later_runs),
            (Occasion::Replaced, None) => ui.t(library::BEFORE_REPLACING).to_owned(),
            (_, None) => ui.t(library::WHILE_EDITING).to_owned(),
        };
        let standing = version.summary.as_ref().map(|summary| summary.standing);
        let is_current = version.code == *code;
        let is_compared = !is_current && compared.as_ref() == Some(&version.id);
        let set_compared = compared.setter();
        let next_compared = (!is_compared).then(|| version.id.clone());
        html! {
            <li key={version.id.to_string()} class={classes!("shelf-row", is_current.then_some("current"))}>
                <button type="button" data-testid={if version.occasion == Occasion::Rested { "autosave" } else { "attempt" }}
                    data-verdict={standing.map(|standing| standing.verdict.id())} aria-current={truth(is_current)}
                    onclick={panel.choosing(ui, Action::OpenVersion(version.clone()))}>
                    { name }
                </button>
                <p class="facts">
                    if let Some(standing) = standing {
                        { shelf::standing(ui, standing) }
                    } else if version.occasion == Occasion::Run {
                        <span>{ ui.t(library::NO_VERDICT) }</span>
                    }
                    <span>{ calendar::written(ui.lang, version.time) }</span>
                </p>
                <div class="actions">
                    if is_current {
                        { hint(ui.t(library::IN_EDITOR)) }
                    } else {
                        <Button label={ui.t(library::COMPARE)} pressed={is_compared} onclick={move |_| set_compared.set(next_compared.clone())} />
                    }
                </div>
                if is_compared {
                    <Comparison caption={ui.t(library::CHANGES_SINCE)} old={version.code.clone()} new={code.clone()} />
                }
            </li>
        }
    };
    let list = || {
        let (rested, notable): (Vec<_>, Vec<_>) =
            versions.iter().partition(|version| version.occasion == Occasion::Rested);
        let set_most = most_listed.setter();
        let more = *most_listed + PAGE_LENGTH;
        let autosaves = html! {
            <>
                <ol class="shelf">{ for rested.iter().copied().take(*most_listed).map(row) }</ol>
                if rested.len() > *most_listed {
                    <Button label={ui.t(library::SHOW_MORE)} onclick={move |_| set_most.set(more)} />
                }
            </>
        };
        html! {
            <div class="drop-down stack">
                <ol class="shelf">{ for notable.iter().copied().map(row) }</ol>
                if runs.is_empty() { { hint(ui.t(library::NO_ATTEMPTS)) } }
                if !rested.is_empty() { { fold(library::saved_while_editing(ui.lang, rested.len()), autosaves) } }
            </div>
        }
    };
    html! {
        <div ref={&panel.node} onkeydown={&panel.onkeydown}>
            <button type="button" id={BUTTON} data-testid={BUTTON} title={ui.t(library::ATTEMPTS)} aria-expanded={truth(panel.is_open)} onclick={&panel.toggle}>
                <span class="wide">{ ui.t(library::ATTEMPTS) }</span><span class="narrow">{ icons::CLOCK.view() }</span>
                <span class="count">{ runs.len() }</span>
            </button>
            if panel.is_open { { list() } }
        </div>
    }
}
