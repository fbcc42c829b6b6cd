//! The learner's solution, with the buttons that run it.

use dolligi_core::solution::{Language, MAX_CODE_BYTES};
use yew::prelude::*;

use super::editor::{CodeEditor, Marks};
use crate::i18n::{label, verdicts};
use crate::model::Replay;
use crate::model::judging::{Judging, Order};
use crate::starters;
use crate::state::{Action, Program};
use crate::views::controls::{Button, Select, complaint};
use crate::views::{Ui, icons};

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub ui: Ui,
    pub program: Program,
    pub judging: Judging,
    pub replay: Option<Replay>,
    pub has_input: bool,
    pub has_earlier_code: bool,
}

#[component]
pub fn CodePanel(CodeProps { ui, program, judging, replay, has_input, has_earlier_code }: &CodeProps) -> Html {
    let was_refused = use_state_eq(|| false);
    let set_refused = was_refused.setter();
    let (is_blank, is_too_long) = (program.code.trim().is_empty(), program.code.len() > MAX_CODE_BYTES);
    let is_busy = judging.activity.is_some();
    let cannot_run = is_blank || is_too_long || is_busy;
    let order = |order: Order| judging.order.reform(move |_| order);
    let onrun = if cannot_run { Callback::noop() } else { judging.order.reform(|()| Order::Run) };

    let tried = judging.trial.as_deref().and_then(|trial| trial.as_ref().ok());
    let ending = tried.map(|trial| &trial.ending).or(judging.failure().map(|failure| &failure.ending));
    let marks = Marks {
        error: ending.and_then(|ending| ending.line),
        current: replay
            .as_ref()
            .filter(|replay| replay.is_stepping())
            .and_then(|replay| replay.following.recording.line(replay.step())),
        suspects: judging.following().iter().flat_map(|following| &following.leads).map(|lead| lead.line).collect(),
    };
    let languages = Language::ALL.map(|language| (language.id().to_owned(), language.name().to_owned())).to_vec();
    let choose =
        ui.dispatch.reform(|id: String| Action::ChooseLanguage(Language::from_id(&id).unwrap_or(Language::Python)));
    html! {
        <section class="card stack code-panel">
            <div class="row">
                <h2><label for="code">{ ui.t(label::MY_CODE) }</label></h2>
                <Select label={ui.t(label::LANGUAGE)} test_id="language" options={languages} value={program.language.id().to_owned()} onchange={choose} />
                if is_blank {
                    <Button label={ui.t(label::STARTER)} class="link" onclick={ui.on(Action::TypeCode(starters::starter(program.language.into(), program.problem).into()))} />
                }
                if *has_earlier_code {
                    <Button label={ui.t(label::EARLIER_CODE)} class="link" onclick={ui.on(Action::RestoreEarlierCode)} />
                }
            </div>
            <CodeEditor ui={ui.clone()} program={program.clone()} {marks} {onrun} onrefuse={move |is_refused| set_refused.set(is_refused)} />
            if *was_refused || is_too_long {
                { complaint(ui.t(verdicts::TOO_LONG)) }
            }
            <div class="row">
                <Button label={verdicts::run(ui.lang, program.problem)} id="run" icon={icons::PLAY} labelled=true class="primary"
                    disabled={cannot_run} onclick={order(Order::Run)} />
                <Button label={ui.t(label::TRY)} id="try" disabled={cannot_run || !has_input} onclick={order(Order::Try)} />
                <Button label={ui.t(label::STOP)} id="stop" disabled={!is_busy} onclick={order(Order::Stop)} />
                <span id="editor-keys" class="hint keys-hint">{ ui.t(label::EDITOR_KEYS) }</span>
            </div>
        </section>
    }
}
