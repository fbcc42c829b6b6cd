//! Hints by degrees, for someone who wants to find the fault themselves.

use std::rc::Rc;

use dolligi_core::judge::Report;
use yew::prelude::*;

use crate::i18n::report as words;
use crate::state::{Action, Degree, Setting};
use crate::views::Ui;
use crate::views::controls::Button;

pub fn switch(ui: &Ui, is_on: bool) -> Html {
    let onclick = ui.on(Action::Configure(Setting::HintsByDegrees(!is_on)));
    html! { <Button label={ui.t(words::HINTS_BY_DEGREES)} id="hints" class="check quiet" pressed={is_on} {onclick} /> }
}

/// The button that gives away one degree more, while there is any.
pub(super) fn next(ui: &Ui, report: &Rc<Report>, degree: Degree) -> Option<Html> {
    let label = match degree.next()? {
        Degree::Input | Degree::Stage => words::HINT_STAGE,
        Degree::Sentence => words::HINT_SENTENCE,
        Degree::Line => words::HINT_LINE,
        Degree::Fix => words::HINT_FIX,
    };
    Some(
        html! { <Button label={ui.t(label)} id="next-hint" class="primary" onclick={ui.on(Action::GiveHint(report.clone()))} /> },
    )
}
