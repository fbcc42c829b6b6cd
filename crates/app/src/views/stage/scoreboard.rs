//! The answer, and the total so far.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::i18n::{label, quiz, terms};
use crate::model::{Run, Tally};
use crate::same::Same;
use crate::state::{Action, QuizAction};
use crate::views::controls::Button;
use crate::views::{Ui, icons};

#[derive(PartialEq, Properties)]
pub struct ScoreboardProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    pub full_app: Option<AttrValue>,
    pub moving: bool,
    /// `None` where predicting is not offered.
    pub is_predicting: Option<bool>,
}

#[component]
pub fn Scoreboard(ScoreboardProps { ui, run, full_app, moving, is_predicting }: &ScoreboardProps) -> Html {
    let answer = use_node_ref();
    let case = run.as_ref().map(|run| (run.case_index, run.input.cases().len()));
    use_effect_with((answer.clone(), case), |(answer, case)| {
        if let Some((answer, &(case, cases))) = answer.cast::<HtmlElement>().zip(case.as_ref()) {
            answer.set_scroll_top(answer.scroll_height() * case as i32 / cases as i32);
        }
    });
    let figures = run.as_ref().map(|run| {
        let problem = run.input.problem();
        let has_several = run.input.cases().len() > 1;
// The total waits for the motion that changes it.
let is_changing = *moving && run.frame.moment().phase == 0;
let Tally { commands, working } = run.tally(is_changing);
        let output = problem.print_answers(&run.answers());
        html! {
            <>
                <div class="figure">
                    <span class="hint">{ ui.t(label::ANSWER) }</span>
                    if *is_predicting == Some(true) {
                        <span class="answer">{ "?" }</span>
                    } else {
                        <pre ref={answer} class={classes!("answer", has_several.then_some("several"))} tabindex={has_several.then_some("0")} data-testid="answer">
                            for (index, line) in output.split_inclusive('\n').enumerate() {
                                <span aria-current={(has_several && index == run.case_index).then_some("true")}>{ line }</span>
                            }
                        </pre>
                    }
                </div>
                <div class="figure">
                    <span class="hint">{ terms::total_after(ui.lang, problem, commands) }</span>
                    <span class="total">{ working }</span>
                </div>
                <pre hidden=true data-testid="state">{ run.frame.completed().print(problem.separator()) }</pre>
            </>
        }
    });
    html! {
        <div class="scoreboard">
            <div class="figures">{ figures }</div>
            if let Some(is_on) = *is_predicting {
                <Button label={ui.t(quiz::PREDICT)} id="predict" icon={icons::QUESTION} labelled=true pressed={is_on} ignores_repeats=true
                    onclick={ui.on(Action::Quiz(if is_on { QuizAction::Stop } else { QuizAction::Start }))} />
            }
            if let Some(address) = full_app {
                <a href={address} target="_blank" rel="noopener">{ ui.t(label::OPEN_IN_APP) }</a>
            }
        </div>
    }
}
