//! Lines of the learner's code, quoted with their reasons.

use yew::prelude::*;

use super::marks::{Mark, MarkKind};
use super::ui::ReportUi;
use crate::i18n::verdicts;

/// Of a longer line, only the start is quoted.
const MOST_CHARACTERS: usize = 160;

/// The code that a report is about.
pub(super) struct Listing<'a> {
    ui: &'a ReportUi,
    code: &'a str,
    /// The report's lines to look at that have not been quoted yet. Each carries its test id once.
    suspects: Vec<usize>,
}

impl<'a> Listing<'a> {
    pub fn new(ui: &'a ReportUi, code: &'a str, suspects: Vec<usize>) -> Self {
        Self { ui, code, suspects }
    }

    /// Each line with its reason. `suspects` are those of them that are given as the cause of a failure.
    pub fn quote(&mut self, marks: &[Mark], suspects: &[usize]) -> Html {
        if marks.is_empty() {
            return Html::default();
        }
        let mut items = Vec::new();
        for mark in marks {
            let id = if mark.kind == MarkKind::Blocker {
                self.ui.test_id("blocker")
            } else if suspects.contains(&mark.line) && self.suspects.contains(&mark.line) {
                self.suspects.retain(|&line| line != mark.line);
                self.ui.test_id("suspect")
            } else {
                None
            };
            items.push(html! {
                <li data-testid={id} data-line={mark.line.to_string()}>
                    { self.line(mark.line) }
                    <p class="why">{ prose(&mark.reason) }</p>
                </li>
            });
        }
        html! { <ol class="quoted-lines">{ for items }</ol> }
    }

    fn line(&self, line: usize) -> Html {
        let text = line.checked_sub(1).and_then(|index| self.code.lines().nth(index)).unwrap_or_default();
        let text: String = text.trim().chars().take(MOST_CHARACTERS).collect();
        let Some(now) = self.ui.line(line) else {
            return html! { <del class="quoted-line"><code>{ text }</code></del> };
        };
        html! {
            <button type="button" class="quoted-line" title={verdicts::line(self.ui.ui.lang, now)} onclick={self.ui.go_to(now)}>
                <span class="line-number">{ now }</span>
                <code>{ text }</code>
            </button>
        }
    }
}

/// A sentence in which what stands between backticks is code.
pub(super) fn prose(sentence: &str) -> Html {
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 1 {
            html! { <code>{ piece }</code> }
        } else {
            Html::from(piece)
        }
    };
    sentence.split('`').enumerate().map(piece).collect()
}
