//! From debug prints to the first command that goes wrong.

use dolligi_core::diagnose::{Alignment, Divergence, Trace};
use yew::prelude::*;

use super::cards;
use super::report::Sections;
use crate::i18n::{Text, diagnosis, label, report as words, terms};
use crate::model::Model;
use crate::model::outputs::input_of;
use crate::same::Same;
use crate::state::saved::Kind;
use crate::state::{Action, State};
use crate::views::Ui;
use crate::views::controls::{Button, code_block, complaint, hint};
use crate::views::fields::Area;
use crate::views::paging::{COLUMNS, ROWS};
use crate::views::stage::grid_table;

const PRINT_STATEMENTS: [(&str, &str); 4] = [
    ("Python", "print([list(row) for row in board])"),
    ("C++", r#"for (int i = 0; i < n; i++, cout << "\n") for (int j = 0; j < m; j++) cout << board[i][j] << " ";"#),
    ("Java", "System.out.println(java.util.Arrays.deepToString(board));"),
    ("JavaScript", "console.log(JSON.stringify(board));"),
];

pub fn panel(ui: &Ui, state: &State) -> Html {
    let kept: Vec<_> =
        state.kept_for_other_inputs(Kind::Prints).into_iter().filter_map(|(_, prints)| input_of(prints)).collect();
    html! {
        <section class="card stack prints-panel">
            <h2><label for="my-trace">{ ui.t(label::MY_TRACE) }</label></h2>
            { hint(ui.t(words::FOR_OUTPUT)) }
            <Area id="my-trace" text={Same(state.prints_text())} onchange={ui.dispatch.reform(Action::TypePrints)} lang={ui.lang} rows=10 />
            if !kept.is_empty() {
                <h3>{ ui.t(label::EARLIER_PRINTS) }</h3>
                <ol class="list drafts">
                    for input in kept {
                        <li>
                            <button type="button" onclick={ui.on(Action::Offer(input.clone(), None))}>
                                <code>{ input.to_string().trim().replace('\n', " / ") }</code>
                            </button>
                        </li>
                    }
                </ol>
            }
        </section>
    }
}

pub fn findings(ui: &Ui, state: &State, model: &Model) -> Sections {
    let Some((entry, case)) = state.on_stage() else {
        return Sections { conclusion: hint(ui.t(label::NEEDS_INPUT)), details: Html::default() };
    };
    let trace = match model.prints.as_deref() {
        Some(Ok(trace)) => trace,
        Some(&Err(error)) => {
            return Sections {
                conclusion: complaint(diagnosis::trace_error(ui.lang, error)),
                details: how_to_print(ui),
            };
        }
        None if state.prints_text().trim().is_empty() => {
            return Sections { conclusion: hint(ui.t(label::PRINTS_INVITATION)), details: how_to_print(ui) };
        }
        None => return Sections { conclusion: hint(ui.t(label::WORKING)), details: Html::default() },
    };
    let go_there = trace.divergence.as_ref().zip(model.run.as_ref()).map(|(divergence, run)| {
        let beside = if state.compared.is_none() { run.beside.as_ref() } else { None };
        let action = match beside.and_then(|beside| beside.parting(run.timeline())) {
            Some(moment) => Action::seek(moment),
            None if divergence.case == case => Action::Compare(None),
            None => Action::PickCase(state.case() - case + divergence.case),
        };
        html! { <Button label={ui.t(label::GO_THERE)} onclick={ui.on(action)} /> }
    });
    let fits = trace.divergence.as_ref().map_or(&[][..], |divergence| &divergence.fits);
    let details = html! {
        <>
            { evidence(ui, trace) }
            if trace.alignment == Alignment::Doubtful { { how_to_print(ui) } }
            if !fits.is_empty() { <p class="finding">{ ui.t(label::PRINTS_FIT) }</p> }
            for fit in fits {
                { cards::mistake(ui, fit.suspect, html! { <div class="row">{ cards::compare_button(ui, &entry.input, fit.suspect) }</div> }) }
            }
        </>
    };
    Sections {
        conclusion: html! { <div class="row">{ divergence(ui, trace, entry.input.cases().len()) }{ go_there }</div> },
        details,
    }
}

pub fn divergence(ui: &Ui, trace: &Trace, cases: usize) -> Html {
    if trace.alignment == Alignment::Doubtful {
        return html! { <p class="notice grow">{ diagnosis::finding(ui.lang, trace) }</p> };
    }
    let step = trace.divergence.as_ref().map_or("none".to_owned(), |divergence| divergence.command.to_string());
    let case = match &trace.divergence {
        Some(divergence) if cases > 1 => Some(terms::case_number(ui.lang, divergence.case) + ": "),
        _ => None,
    };
    let may_leave_out_cases = cases > 1 && trace.divergence.is_none();
    let caveat = may_leave_out_cases.then(|| format!(" {}", ui.t(diagnosis::OTHER_CASES_UNSEEN)));
    html! { <p class="finding grow" data-testid="divergence" data-step={step}>{ case }{ diagnosis::finding(ui.lang, trace) }{ caveat }</p> }
}

/// How the prints were read, with the first wrong state beside the right one.
pub fn evidence(ui: &Ui, trace: &Trace) -> Html {
    let tables = trace.divergence.as_ref().map(|Divergence { printed, truth, .. }| {
        let first = printed.differences(truth).next();
        let window = |at: Option<usize>, size: usize, length: usize| {
            let start = at.unwrap_or(0) / size * size;
            start..length.min(start + size)
        };
        let part = [window(first.map(|cell| cell.row), ROWS, truth.row_count()), window(first.map(|cell| cell.column), COLUMNS, truth.column_count())];
        let table = |name: Text, grids| html! { <div><h3>{ ui.t(name) }</h3>{ grid_table(ui, name, grids, part.clone(), None, &Callback::noop()) }</div> };
        html! { <div class="pair">{ table(label::EXPECTED, [truth, printed]) }{ table(label::YOURS, [printed, truth]) }</div> }
    });
    html! { <>{ hint(diagnosis::how_read(ui.lang, trace)) }{ tables }</> }
}

fn how_to_print(ui: &Ui) -> Html {
    html! {
        <>
            { hint(ui.t(label::PRINT_HINT)) }
            for (language, statement) in PRINT_STATEMENTS {
                <h3>{ language }</h3>
                { code_block(statement.to_owned(), None) }
            }
        </>
    }
}
