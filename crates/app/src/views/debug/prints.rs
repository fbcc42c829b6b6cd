//! From debug prints to the first command that goes wrong.

use dolligi_core::Moment;
use dolligi_core::diagnose::{Divergence, Snapshot, Trace, TraceError, trace};
use yew::prelude::*;

use super::{array, findings};
use crate::components::controls::{code_block, row, text, wrap};
use crate::components::fields::{field_label, text_area};
use crate::components::{Ui, UiProps};
use crate::hooks::{Same, use_job};
use crate::i18n::{diagnosis, label};
use crate::state::{Action, Field};

const PRINT_STATEMENTS: [(&str, &str); 4] = [
    ("Python", "print([list(row) for row in board])"),
    ("C++", r#"for (int i = 0; i < n; i++, cout << "\n") for (int j = 0; j < m; j++) cout << board[i][j] << " ";"#),
    ("Java", "System.out.println(java.util.Arrays.deepToString(board));"),
    ("JavaScript", "console.log(JSON.stringify(board));"),
];

/// Goes to the command whose print is wrong and marks the cells. `first_case` is where the
/// input's cases begin among all those in the text.
pub fn go_to(divergence: &Divergence, first_case: usize) -> Vec<Action> {
    let moment = match divergence.snapshot {
        Snapshot::Turned => Moment { step: divergence.command - 1, phase: 1 },
        _ => Moment::after(divergence.command),
    };
    let cells = divergence.printed.differences(&divergence.truth).collect();
    vec![Action::PickCase(first_case + divergence.case), Action::Mark(moment, cells)]
}

#[component]
pub fn TraceTab(UiProps { ui }: &UiProps) -> Html {
    let (state, prints) = (&ui.state, &ui.state.stored.work.prints);
    let on_stage = state.on_stage().map(|(entry, case)| (Same(entry.input.clone()), case));
    let case_index = on_stage.as_ref().map_or(0, |(_, case)| *case);
    // Following the prints to another case must not read them again from there.
    let key = on_stage.filter(|_| !prints.trim().is_empty()).map(|(input, _)| (input, Same(prints.clone())));
    let is_asked = key.is_some();
    let found =
        use_job(key, |key| key.as_ref().map(|(input, prints)| trace(input.0.clone(), case_index, prints.0.clone())));

    let divergence = found.as_deref().and_then(|found| found.as_ref().ok()?.divergence.as_ref());
    let go_there = divergence.map_or(Vec::new(), |divergence| go_to(divergence, state.case - case_index));
    let (for_effect, actions) = (ui.clone(), go_there.clone());
    use_effect_with(found.clone().map(Same), move |_| actions.into_iter().for_each(|action| for_effect.send(action)));

    let result = match found.as_deref() {
        Some(Ok(trace)) => {
            let button = divergence.map(|_| row(vec![findings::stage_button(ui, label::GO_THERE, go_there).view()]));
            let mistakes =
                divergence.iter().flat_map(|divergence| &divergence.fits).map(|fit| findings::mistake(ui, fit, false));
            [finding(ui, trace), button.unwrap_or_default()].into_iter().chain(mistakes).collect()
        }
        Some(&Err(error)) => how_to_print(ui, Some(error)),
        None if is_asked => text("p", "hint", ui.t(label::WORKING)),
        None if state.on_stage().is_none() => text("p", "hint", ui.t(label::NEEDS_INPUT)),
        None => how_to_print(ui, None),
    };
    Html::from_iter([field_label(ui, Field::Prints, label::MY_TRACE), text_area(ui, Field::Prints, "", 6), result])
}

/// How the prints were read and where they go wrong, with both states side by side.
pub fn finding(ui: &Ui, trace: &Trace) -> Html {
    let step = trace.divergence.as_ref().map_or("none".to_owned(), |divergence| divergence.command.to_string());
    let tables = trace.divergence.as_ref().map(|Divergence { printed, truth, .. }| {
        let first = printed.differences(truth).next();
        let window = |at: Option<usize>, size: usize, length: usize| {
            let start = at.unwrap_or(0) / size * size;
            start..length.min(start + size)
        };
        let rows = window(first.map(|cell| cell.row), array::ROWS, truth.row_count());
        let columns = window(first.map(|cell| cell.column), array::COLUMNS, truth.column_count());
        let table = |(name, grids)| {
            wrap(
                "div",
                "",
                vec![text("h3", "", ui.t(name)), array::grid_table(ui, name, grids, rows.clone(), columns.clone())],
            )
        };
        wrap("div", "pair", [(label::YOURS, [printed, truth]), (label::EXPECTED, [truth, printed])].map(table).to_vec())
    });
    Html::from_iter([
        html! { <p class="finding" role="status" data-testid="divergence" data-step={step}>{ diagnosis::finding(ui.lang(), trace) }</p> },
        text("p", "hint", diagnosis::how_read(ui.lang(), trace)),
        tables.unwrap_or_default(),
    ])
}

fn how_to_print(ui: &Ui, error: Option<TraceError>) -> Html {
    let error = error.map(|error| text("p", "error", diagnosis::trace_error(ui.lang(), error)));
    let statements = PRINT_STATEMENTS
        .into_iter()
        .flat_map(|(language, statement)| [text("h3", "", language), code_block(statement.to_owned(), None)]);
    error.into_iter().chain([text("p", "hint", ui.t(label::PRINT_HINT))]).chain(statements).collect()
}
