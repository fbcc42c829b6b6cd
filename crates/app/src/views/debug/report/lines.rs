//! Lines of the learner's code, quoted with their reasons.

use yew::prelude::*;

use super::marks::{Mark, MarkKind};
use super::ui::ReportUi;
use crate::i18n::{chat, verdicts};

/// Of a longer line, only the start is quoted.
const MOST_CHARACTERS: usize = 160;

/// Quotes the code that a report is about.
pub(super) struct Quoter<'a> {
    ui: &'a ReportUi,
    code: &'a str,
    /// The report's lines to look at that have not been quoted yet. Each carries its test id once.
    suspects: Vec<usize>,
}

impl<'a> Quoter<'a> {
    pub fn new(ui: &'a ReportUi, code: &'a str, suspects: Vec<usize>) -> Self {
        Self { ui, code, suspects }
    }

    /// Each line with its reason.
    pub fn quote(&mut self, marks: &[Mark]) -> Html {
        if marks.is_empty() {
            return Html::default();
        }
        let mut items = Vec::new();
        for mark in marks {
            let is_suspect = mark.kind != MarkKind::Remark && self.suspects.contains(&mark.line);
            if is_suspect {
                self.suspects.retain(|&line| line != mark.line);
            }
            let id = |id: &'static str, holds: bool| if holds { self.ui.test_id(id) } else { None };
            let line = mark.line.to_string();
            items.push(html! {
                <li class={(mark.kind == MarkKind::Further).then_some("further")} data-line={line.clone()}
                    data-testid={id("blocker", mark.kind == MarkKind::Blocker)}>
                    <div data-testid={id("suspect", is_suspect)} data-line={line}>
                        { self.line(mark.line) }
                        <p class="line-reason">{ prose(&mark.reason) }</p>
                    </div>
                </li>
            });
        }
        html! { <ol class="quoted-lines">{ for items }</ol> }
    }

    fn line(&self, line: usize) -> Html {
        let text: String = chat::line_of(self.code, line).chars().take(MOST_CHARACTERS).collect();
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
