//! The code editor, or a plain text area where that cannot be downloaded.

use std::rc::Rc;

use dolligi_core::judge::MAX_CODE_BYTES;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::Task;
use crate::browser::editor::{Editor, EditorEvent, Manuscript};
use crate::i18n::label;
use crate::same::Same;
use crate::state::{Action, Entering, News, Page};
use crate::views::Ui;
use crate::views::controls::hint;
use crate::views::fields::Area;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub ui: Ui,
    pub manuscript: Manuscript,
}

enum Loading {
    Waiting,
    Ready(Editor),
    Failed,
}

#[component]
pub fn CodeEditor(EditorProps { ui, manuscript }: &EditorProps) -> Html {
    let node = use_node_ref();
    let loading = use_state(|| Loading::Waiting);

    let set_loading = loading.setter();
    let dispatch = ui.dispatch.clone();
    use_effect_with(node.clone(), move |node| {
        let task = node.cast::<Element>().map(|parent| {
            Task::spawn(async move {
                let editor = Editor::create(&parent, MAX_CODE_BYTES, move |event| pass_on(event, &dispatch)).await;
                set_loading.set(editor.map_or(Loading::Failed, Loading::Ready));
            })
        });
        || drop(task)
    });
    let current = loading.clone();
    let is_ready = matches!(*loading, Loading::Ready(_));
    use_effect_with((manuscript.clone(), is_ready), move |(manuscript, _)| {
        if let Loading::Ready(editor) = &*current {
            editor.show(manuscript);
        }
    });

    let write = |entering| ui.dispatch.reform(move |code: Rc<str>| Action::WriteCode(code, entering));
    let stand_in = match *loading {
        Loading::Ready(_) => Html::default(),
        Loading::Waiting => hint(ui.t(label::LOADING_EDITOR)),
        Loading::Failed => html! {
            <Area id="code" text={Same(manuscript.code.clone())} lang={ui.lang} rows=16 hint={manuscript.placeholder}
                onchange={write(Entering::Typed)} onreplace={write(Entering::Pasted)} />
        },
    };
    html! {
        <div class="editor">
            <div ref={node} class="editor-mount" hidden={!is_ready} />
            <div class="stand-in" hidden={is_ready}>{ stand_in }</div>
        </div>
    }
}

fn pass_on(event: EditorEvent, dispatch: &Callback<Action>) {
    match event {
        EditorEvent::Changed { code, entering, count } => {
            dispatch.emit(Action::EditorChanged { code, entering, count })
        }
        EditorEvent::Entered => dispatch.emit(Action::TurnTo(Page::Editor)),
        EditorEvent::TooLong => dispatch.emit(Action::Tell(News::TooLong)),
        EditorEvent::Run => {
            dispatch.emit(Action::Run);
            // The user's hands are in the editor, so it stays in view.
            dispatch.emit(Action::TurnTo(Page::Editor));
        }
    }
}
