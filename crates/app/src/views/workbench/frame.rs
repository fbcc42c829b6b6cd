//! Puts the workbench together. It stays in the page once it has been opened, so that the editor does.

use dolligi_core::code::Language;
use yew::prelude::*;

use super::attempts::Attempts;
use super::divider::{Divider, USUAL_SHARE};
use super::editor::CodeEditor;
use super::run_bar::run_bar;
use super::solutions::{Solutions, file_picker};
use crate::browser::editor::{LineMark, Manuscript};
use crate::i18n::label;
use crate::model::Librarian;
use crate::same::Same;
use crate::starters;
use crate::state::{Action, Entering, Material, Program, State, View};
use crate::views::controls::{Button, Select};
use crate::views::{Ui, news};

#[derive(PartialEq, Properties)]
pub struct WorkbenchProps {
    pub ui: Ui,
    pub state: Same<State>,
    pub librarian: Same<Librarian>,
    pub marks: Vec<LineMark>,
    /// The marks are about earlier code.
    pub are_marks_past: bool,
}

#[component]
pub fn Workbench(WorkbenchProps { ui, state, librarian, marks, are_marks_past }: &WorkbenchProps) -> Html {
    let share = use_state_eq(|| USUAL_SHARE);
    let was_opened = use_mut_ref(|| false);
    let is_open = state.view == View::Debug(Material::Code);
    *was_opened.borrow_mut() |= is_open;
    if !*was_opened.borrow() {
        return Html::default();
    }

    let program = state.program();
    let manuscript = Manuscript {
        solution: state.desk.id.clone(),
        code: program.code.clone(),
        changes: state.editor_changes,
        language: program.language,
        label: ui.t(label::CODE),
        placeholder: ui.t(label::CODE_HINT),
        marks: marks.clone(),
    };
    let set_share = share.setter();
    html! {
        <section class={classes!("workbench", are_marks_past.then_some("past-marks"))} hidden={!is_open}
            style={format!("--share: {}%", *share)} aria-label={ui.t(label::MY_CODE)}>
            <div class="sheet">
                <div class="row shelf-bar">
                    <Solutions ui={ui.clone()} state={state.clone()} librarian={librarian.clone()} />
                    <Attempts ui={ui.clone()} versions={Same(state.versions())} code={program.code.clone()} />
                    { file_picker(ui) }
                    { language_choice(ui, program.language) }
                </div>
                <CodeEditor ui={ui.clone()} {manuscript} />
            </div>
            <div class="foot">
                <div class="news" role="status">{ news::of_solutions(ui, state) }</div>
                { run_bar(ui, state, &program) }
                if program.code.trim().is_empty() { { starter_button(ui, &program) } }
            </div>
            <Divider lang={ui.lang} share={*share} onchange={move |share| set_share.set(share)} />
        </section>
    }
}

fn language_choice(ui: &Ui, language: Language) -> Html {
    let options = Language::ALL.map(|language| (language.id().to_owned(), language.name().to_owned())).to_vec();
    let onchange =
        ui.dispatch.reform(move |id: String| Action::ChooseLanguage(Language::from_id(&id).unwrap_or(language)));
    html! { <Select label={ui.t(label::LANGUAGE)} test_id="language" {options} value={language.id().to_owned()} {onchange} /> }
}

fn starter_button(ui: &Ui, program: &Program) -> Html {
    let starter = starters::starter(program.language, program.problem);
    let onclick = ui.on(Action::WriteCode(starter.into(), Entering::Typed));
    html! { <Button label={ui.t(label::STARTER)} class="starter" {onclick} /> }
}
