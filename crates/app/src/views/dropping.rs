//! Files dropped anywhere on the page.

use dolligi_core::code::Language;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::{Ui, input, keyboard};
use crate::browser::{dropped, window};
use crate::model;

/// One file is the input, unless it is named as code or dropped on the editor. Several are solutions.
#[hook]
pub fn use_dropped_files(ui: &Ui) {
    use_effect_with(ui.clone(), |ui| {
        let ui = ui.clone();
        let on_drag = Callback::from(move |event: Event| {
            let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
            if !transfer.types().includes(&"Files".into(), 0) {
                return;
            }
            event.prevent_default();
            if event.type_() != "drop" {
                return;
            }
            let target = event.target_dyn_into::<Element>();
            let is_on_editor = target.is_some_and(|target| matches!(target.closest(".workbench"), Ok(Some(_))));
            let dropped = dropped::files(&transfer, model::MOST_FILES);
            let ui = ui.clone();
            spawn_local(async move {
                match dropped.await.as_slice() {
                    [] => {}
                    [file] if !is_on_editor && Language::of_file_name(&file.name()).is_none() => {
                        input::open_file(&ui, file.clone());
                    }
                    programs => model::open_code_files(programs.to_vec(), ui.dispatch).await,
                }
            });
        });
        let listeners = ["dragover", "drop"].map(|kind| keyboard::listen(&window(), kind, on_drag.clone()));
        || drop(listeners)
    });
}
