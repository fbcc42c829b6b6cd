//! The input on which a program fails, with what was expected and what it printed.

use dolligi_core::judge::Counterexample;
use dolligi_core::runner::Halt;
use yew::prelude::*;

use crate::i18n::label;
use crate::views::Ui;
use crate::views::controls::{CopyButton, code_block};

pub(super) fn view(ui: &Ui, counterexample: &Counterexample, test_id: Option<&'static str>) -> Html {
    let input = counterexample.input.clone();
    let has_crashed_silently = counterexample.got.is_empty() && counterexample.ending.halt == Some(Halt::Crash);
    let got = if has_crashed_silently { ui.t(label::CRASHED_FIRST) } else { &counterexample.got };
    html! {
        <section class="counterexample">
            <div class="its-input">
                <div class="row">
                    <h3 class="grow">{ ui.t(label::COUNTEREXAMPLE) }</h3>
                    <CopyButton lang={ui.lang} text={Callback::from(move |()| input.to_string())} />
                </div>
                { code_block(counterexample.input.to_string(), test_id) }
            </div>
            { outputs(ui, &counterexample.expected, got, None) }
        </section>
    }
}

/// The test id is that of what the program printed.
pub(super) fn outputs(ui: &Ui, expected: &str, got: &str, test_id: Option<&'static str>) -> Html {
    html! {
        <div class="its-outputs">
            <div><h3>{ ui.t(label::EXPECTED) }</h3>{ code_block(expected.to_owned(), None) }</div>
            <div><h3>{ ui.t(label::YOURS) }</h3>{ code_block(got.to_owned(), test_id) }</div>
        </div>
    }
}
