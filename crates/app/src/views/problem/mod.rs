//! The Problem view: the task, its rules, its input and output, and its variants.

mod outline;
mod rule_card;

use dolligi_core::machine::Stage;
use dolligi_core::{Limit, Problem, Quantity};
pub use outline::hint as algorithm;
use rule_card::RuleCard;
use yew::prelude::*;

use super::Ui;
use super::controls::{Button, hint};
use crate::examples::Example;
use crate::i18n::machines::words;
use crate::i18n::{label, statement, terms};
use crate::scene::Viewpoint;
use crate::state::{Action, Document};

pub fn statement(ui: &Ui, problem: Problem, viewpoint: Viewpoint) -> Html {
    let parts = statement::input(problem);
    let text = statement::input_text(problem);
    let output = statement::printed_output(problem);
    let words = words(problem);
    html! {
        <article class="card stack statement">
            <h2>{ terms::problem_in_full(ui.lang, problem) }</h2>
            <p>{ ui.t(words.task) }</p>
            <h3>{ ui.t(statement::RULES) }</h3>
            <ol class="rules">
                for rule in (words.rules)(problem) {
                    <RuleCard key={rule.text.0} ui={ui.clone()} {problem} {rule} {viewpoint} />
                }
            </ol>
            <div class="row">
                <h3 class="grow">{ ui.t(label::INPUT) }</h3>
                <Button label={ui.t(label::LOAD)} onclick={ui.on(Action::Visit(Document::offered(problem, &text)))} />
            </div>
            <dl class="explained">
                for (lines, meaning) in parts { <dt><pre class="code">{ lines }</pre></dt><dd>{ ui.t(meaning) }</dd> }
            </dl>
            <h3>{ ui.t(statement::OUTPUT) }</h3>
            <dl class="explained"><dt><pre class="code">{ output }</pre></dt><dd>{ ui.t(statement::output(problem)) }</dd></dl>
            <h3>{ ui.t(statement::LIMITS) }</h3>
            <dl class="explained">
                for &quantity in statement::limited(problem) {
                    <dt>{ terms::quantity(ui.lang, quantity) }</dt><dd>{ range(problem.judge_limit(quantity)) }</dd>
                }
            </dl>
            if problem == Problem::Darts { { hint(ui.t(statement::ASSUMED_LIMITS)) } }
            <h3>{ ui.t(statement::VARIANTS) }</h3>
            <ol class="list variants">
                for variant in problem.machine().problems() {
                    <li>
                        <button type="button" aria-current={(variant == problem).then_some("true")} onclick={ui.on(Action::Visit(Document::offered(variant, Example::of(variant).text)))}>
                            <strong>{ terms::problem_in_full(ui.lang, variant) }</strong>
                            <span>{ ui.t(statement::difference(variant)) }</span>
                        </button>
                    </li>
                }
            </ol>
        </article>
    }
}

/// The rules of one stage. Reading has none.
pub fn rules_of(ui: &Ui, problem: Problem, stage: Stage, viewpoint: Viewpoint) -> Html {
    html! {
        <ol class="rules">
            for rule in (words(problem).rules)(problem).into_iter().filter(|rule| rule.stage == stage) {
                <RuleCard key={rule.text.0} ui={ui.clone()} {problem} {rule} {viewpoint} />
            }
        </ol>
    }
}

fn range(Limit { quantity, min, max }: Limit) -> String {
    match quantity {
        Quantity::Multiple => format!("{min} – N"),
        Quantity::Distance => format!("{min} – (M − 1)"),
        _ if min == max => min.to_string(),
        _ => format!("{min} – {max}"),
    }
}
