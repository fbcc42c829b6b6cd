//! The tested fix. It is shown, and made in the editor, only when the learner asks.

use std::rc::Rc;

use dolligi_core::fix::{Extent, Fix};
use yew::prelude::*;

use super::lines::prose;
use crate::browser::editor;
use crate::i18n::fixes;
use crate::model::Fixing;
use crate::same::Same;
use crate::state::{Action, Entering};
use crate::views::Ui;
use crate::views::comparison::Comparison;
use crate::views::controls::Button;

#[derive(PartialEq, Properties)]
pub struct FixCardProps {
    pub ui: Ui,
    pub fixing: Fixing,
    /// The code that was judged.
    pub code: Rc<str>,
}

#[component]
pub fn FixCard(FixCardProps { ui, fixing, code }: &FixCardProps) -> Html {
    let shown = use_state(|| None::<Same<Fix>>);
    let fix = match fixing {
        Fixing::Searching => return without_fix("searching", ui.t(fixes::SEARCHING)),
        Fixing::NotFound => return without_fix("none", ui.t(fixes::NOT_FOUND)),
        Fixing::Found(fix) => fix,
    };
    let is_shown = shown.as_ref() == Some(fix);
    let next = (!is_shown).then(|| fix.clone());
    let toggle = Callback::from(move |_| shown.set(next.clone()));
    let extent = if fix.extent == Extent::Full { "full" } else { "partial" };
    html! {
        <div class="fix found" data-testid="fix" data-fix={extent}>
            <div class="fix-head">
                <p>{ fixes::found(ui.lang, &fix.extent) }</p>
                <Button id="show-fix" label={ui.t(if is_shown { fixes::HIDE } else { fixes::SHOW })} onclick={toggle} />
            </div>
            if is_shown {
                <Comparison old={code.clone()} new={Rc::<str>::from(fix.code.as_str())} />
                <ul class="fix-reasons">
                    for sentence in fixes::reasons(ui.lang, &fix.rationales) {
                        <li>{ prose(&sentence) }</li>
                    }
                </ul>
                <div class="row">
                    <Button id="apply-fix" class="primary" label={ui.t(fixes::APPLY)} onclick={apply(ui, fix)} />
                    <span class="hint">{ ui.t(fixes::CAN_UNDO) }</span>
                </div>
            }
        </div>
    }
}

fn without_fix(state: &'static str, sentence: &'static str) -> Html {
    html! { <div class="fix hint" data-testid="fix" data-fix={state}>{ sentence }</div> }
}

/// The button goes with the report, so the caret takes the focus.
fn apply(ui: &Ui, fix: &Fix) -> Callback<MouseEvent> {
    let code: Rc<str> = fix.code.as_str().into();
    let line = fix.rationales.first().map_or(1, |rationale| rationale.line);
    let dispatch = ui.dispatch.clone();
    Callback::from(move |_| {
        editor::go_to_line(line);
        dispatch.emit(Action::WriteCode(code.clone(), Entering::Typed));
    })
}
