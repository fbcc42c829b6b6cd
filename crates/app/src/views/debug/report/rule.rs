//! The statement, opened in the report at the rule that a fault breaks.

use dolligi_core::Problem;
use dolligi_core::machine::Stage;
use yew::prelude::*;

use crate::i18n::report as words;
use crate::scene::Viewpoint;
use crate::views::controls::{fold, truth};
use crate::views::{Ui, problem};

#[derive(PartialEq, Properties)]
pub struct RuleOfProps {
    pub ui: Ui,
    pub problem: Problem,
    pub stage: Stage,
    pub viewpoint: Viewpoint,
    /// Further buttons, which stand beside the one that opens it.
    pub children: Html,
}

#[component]
pub fn RuleOf(RuleOfProps { ui, problem, stage, viewpoint, children }: &RuleOfProps) -> Html {
    let is_open = use_state_eq(|| false);
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let statement = || problem::statement(ui, *problem, *viewpoint);
    html! {
        <>
            <div class="row fault-actions">
                <button type="button" data-testid="read-rule" aria-expanded={truth(*is_open)} onclick={toggle}>{ ui.t(words::READ_RULE) }</button>
                { children.clone() }
            </div>
            if *is_open {
                <div class="broken-rule" data-testid="broken-rule">
                    if *stage == Stage::Read {
                        { statement() }
                    } else {
                        { problem::rules_of(ui, *problem, *stage, *viewpoint) }
                        { fold(ui.t(words::WHOLE_STATEMENT), statement()) }
                    }
                </div>
            }
        </>
    }
}
