//! Passing the open solution on.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::Task;
use crate::browser::files::BlobUrl;
use crate::export::post;
use crate::i18n::{label, write_up};
use crate::library::{Solution, Version};
use crate::same::Same;
use crate::state::Settings;
use crate::views::Ui;
use crate::views::controls::{Button, complaint, hint};

/// It is off whenever the panel opens, so that no link holds code unasked.
pub fn code_tick(ui: &Ui, is_ticked: &UseStateHandle<bool>, has_code: bool) -> Html {
    let set_ticked = is_ticked.setter();
    let onchange = move |event: Event| set_ticked.set(event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <div>
            <label class="tick">
                <input type="checkbox" data-testid="share-code" checked={**is_ticked} disabled={!has_code} {onchange} />
                { ui.t(write_up::SHARE_CODE) }
            </label>
            if **is_ticked { { hint(ui.t(write_up::SHARE_CODE_HINT)) } }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct WriteUpProps {
    pub ui: Ui,
    pub solution: Rc<Solution>,
    pub versions: Same<Vec<Rc<Version>>>,
    pub settings: Settings,
}

#[component]
pub fn WriteUp(WriteUpProps { ui, solution, versions, settings }: &WriteUpProps) -> Html {
    let has_failed = use_state_eq(|| false);
    let task = use_mut_ref(|| None);
    let set_failed = has_failed.setter();
    let solution = solution.clone();
    let versions = versions.clone();
    let settings = *settings;
    let onclick = move |_| {
        let set_failed = set_failed.clone();
        let solution = solution.clone();
        let versions = versions.clone();
        task.replace(Some(Task::spawn(async move {
            let made = post::make(&solution, &versions, settings).await;
            set_failed.set(made.and_then(|blob| BlobUrl::of_blob(&blob)?.download(post::FILE_NAME)).is_err());
        })));
    };
    html! {
        <>
            <h3>{ ui.t(write_up::WRITE_UP) }</h3>
            <div class="row">
                <Button label={ui.t(write_up::DOWNLOAD)} id="export-write-up" {onclick} />
                { hint(ui.t(write_up::WRITE_UP_HINT)) }
            </div>
            if *has_failed { { complaint(ui.t(label::EXPORT_FAILED)) } }
        </>
    }
}
