//! The state after every command, as a Markdown table. It holds numbers and our own words only.

use std::fmt::Write;

use dolligi_core::Moment;

use super::poster::Poster;
use super::range::CommandRange;
use crate::browser;
use crate::i18n::{sharing, terms};

/// With more rows than this, a state takes one cell and not a column for each.
const MOST_COLUMNS: usize = 8;
const BYTES_BETWEEN_PAUSES: usize = 100_000;

pub async fn markdown(
    Poster { run, lang, view, .. }: &Poster,
    range: CommandRange,
    progress: &dyn Fn(usize),
) -> String {
    let problem = run.input.problem();
    let rows = run.case().start().row_count();
    let has_columns = rows <= MOST_COLUMNS;
    let names = if has_columns {
        (0..rows).map(|row| terms::row(*lang, problem, row)).collect()
    } else {
        vec![lang.of(sharing::STATE).to_owned()]
    };
    let mut table =
        format!("| # | {} | {} | {} |\n", lang.of(sharing::COMMAND), names.join(" | "), lang.of(sharing::TOTAL));
    table += &format!("|--:|---|{}--:|\n", "---|".repeat(names.len()));
    let mut paused_at = 0;
    for step in range.steps() {
        let frame = run.timeline().frame(Moment::after(step), view.order);
        let command = frame
            .step()
            .map_or(lang.of(sharing::START).to_owned(), |step| format!("`{}`", step.command.print(problem)));
        let state =
            frame.shown().print(problem.separator()).replace('\n', if has_columns { "` | `" } else { "`<br>`" });
        let _ = writeln!(table, "| {step} | {command} | `{state}` | {} |", problem.total(frame.shown()));
        if table.len() > paused_at + BYTES_BETWEEN_PAUSES {
            paused_at = table.len();
            progress((step + 1 - range.first) * 100 / (range.count() + 1));
            browser::pause(0).await;
        }
    }
    table
}
