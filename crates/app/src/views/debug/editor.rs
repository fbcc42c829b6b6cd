//! The code editor, or a plain text area where that cannot be downloaded.

use std::rc::Rc;

use dolligi_core::solution::MAX_CODE_BYTES;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::Task;
use crate::browser::editor::{Editor, EditorEvent};
use crate::i18n::label;
use crate::same::Same;
use crate::state::{Action, Program};
use crate::views::Ui;
use crate::views::controls::hint;
use crate::views::fields::Area;

/// Lines of the code, from 1.
#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub error: Option<usize>,
    /// The line that is being replayed.
    pub current: Option<usize>,
    pub suspects: Vec<usize>,
}

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub ui: Ui,
    pub program: Program,
    pub marks: Marks,
    pub onrun: Callback<()>,
    /// Hears whether the last change was refused for its length.
    pub onrefuse: Callback<bool>,
}

enum Loading {
    Waiting,
    Ready(Editor),
    Failed,
}

#[component]
pub fn CodeEditor(EditorProps { ui, program, marks, onrun, onrefuse }: &EditorProps) -> Html {
    let (node, loading) = (use_node_ref(), use_state(|| Loading::Waiting));
    let (dispatch, onrun, onrefuse) = (ui.dispatch.clone(), onrun.clone(), onrefuse.clone());
    let on_event = Callback::from(move |event| match event {
        EditorEvent::Changed(code) => {
            onrefuse.emit(false);
            dispatch.emit(Action::TypeCode(code.into()));
        }
        EditorEvent::Run => onrun.emit(()),
        EditorEvent::TooLong => onrefuse.emit(true),
    });
    let latest = use_mut_ref(|| on_event.clone());
    latest.replace(on_event);

    let set_loading = loading.setter();
    use_effect_with(node.clone(), move |node| {
        let task = node.cast::<Element>().map(|parent| {
            Task::spawn(async move {
                let on_event = move |event| {
                    let handler = latest.borrow().clone();
                    handler.emit(event);
                };
                set_loading.set(
                    Editor::create(&parent, MAX_CODE_BYTES, on_event).await.map_or(Loading::Failed, Loading::Ready),
                );
            })
        });
        || drop(task)
    });
    let (current, lang, is_ready) = (loading.clone(), ui.lang, matches!(*loading, Loading::Ready(_)));
    use_effect_with((program.clone(), marks.clone(), lang, is_ready), move |(program, marks, ..)| {
        let Loading::Ready(Editor { handle, .. }) = &*current else { return };
        handle.show(
            &program.code,
            program.problem.id(),
            program.language.id(),
            lang.of(label::CODE),
            lang.of(label::CODE_HINT),
        );
        let number = |line: Option<usize>| line.unwrap_or(0) as u32;
        handle.mark(
            number(marks.error),
            number(marks.current),
            &marks.suspects.iter().map(|&line| line as u32).collect::<Vec<_>>(),
        );
    });

    html! {
        <div class="editor">
            <div ref={node} class="editor-mount" hidden={!is_ready} />
            if matches!(*loading, Loading::Failed) {
                <Area id="code" text={Same(program.code.clone())} {lang} rows=16 hint={ui.t(label::CODE_HINT)}
                    onchange={ui.dispatch.reform(|code: Rc<str>| Action::TypeCode(code))} />
            } else if !is_ready {
                { hint(ui.t(label::LOADING_EDITOR)) }
            }
        </div>
    }
}
