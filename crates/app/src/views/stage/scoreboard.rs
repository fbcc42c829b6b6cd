//! The answer, and the total so far.

use dolligi_core::{Frame, Problem};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::i18n::{Text, label};
use crate::model::Run;
use crate::same::Same;
use crate::views::Ui;

#[derive(PartialEq, Properties)]
pub struct ScoreboardProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    pub full_app: Option<AttrValue>,
}

#[component]
pub fn Scoreboard(ScoreboardProps { ui, run, full_app }: &ScoreboardProps) -> Html {
    let answer = use_node_ref();
    let case = run.as_ref().map(|run| (run.case_index, run.input.cases().len()));
    use_effect_with((answer.clone(), case), |(answer, case)| {
        if let Some((answer, &(case, cases))) = answer.cast::<HtmlElement>().zip(case.as_ref()) {
            answer.set_scroll_top(answer.scroll_height() * case as i32 / cases as i32);
        }
    });
    let figures = run.as_ref().map(|run| {
        let (problem, has_several) = (run.input.problem(), run.input.cases().len() > 1);
        let (name, total) = running_total(problem, &run.frame);
        let output = problem.print_answers(&run.answers());
        html! {
            <>
                <div class="figure">
                    <span class="hint">{ ui.t(label::ANSWER) }</span>
                    <pre ref={answer} class={classes!("answer", has_several.then_some("several"))} tabindex={has_several.then_some("0")} data-testid="answer">
                        for (index, line) in output.split_inclusive('\n').enumerate() {
                            <span aria-current={(has_several && index == run.case_index).then_some("true")}>{ line }</span>
                        }
                    </pre>
                </div>
                <div class="figure">
                    <span class="hint">{ ui.t(name) }</span>
                    <span class="total">{ total }</span>
                </div>
                <pre hidden=true data-testid="state">{ run.frame.completed().print(problem.separator()) }</pre>
            </>
        }
    });
    html! {
        <div class="scoreboard">
            <div class="figures">{ figures }</div>
            if let Some(address) = full_app {
                <a href={address} target="_blank" rel="noopener">{ ui.t(label::OPEN_IN_APP) }</a>
            }
        </div>
    }
}

fn running_total(problem: Problem, frame: &Frame) -> (Text, String) {
    let total = frame.answer().unwrap_or_default();
    match problem {
        Problem::Gears | Problem::Magnets => {
            let term = |(index, teeth): (usize, &[u16])| (problem.gear_worth(index) * i64::from(teeth[0])).to_string();
            let terms: Vec<String> = frame.completed().rows().enumerate().map(term).collect();
            (label::SCORE_NOW, format!("{} = {total}", terms.join(" + ")))
        }
        Problem::GearsMany => (label::COUNT_NOW, total.to_string()),
        Problem::Disks | Problem::Darts => (label::SUM_NOW, total.to_string()),
    }
}
