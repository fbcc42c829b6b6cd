//! The buttons that make files, and how that is going.

use std::cell::Cell;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::future_to_promise;
use yew::prelude::*;

use crate::browser::files::BlobUrl;
use crate::browser::{Task, page};
use crate::export::{self, Commands, Format, Poster};
use crate::i18n::{Text, label, sharing};
use crate::model::Run;
use crate::same::Same;
use crate::scene::{Camera, Viewpoint};
use crate::state::Settings;
use crate::views::Ui;
use crate::views::controls::{Button, complaint, hint, progress_bar};

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Idle,
    Working { per_cent: usize },
    TooLarge { format: Format, fitting: Commands },
    Copied,
    Failed(Text),
}

#[derive(PartialEq, Properties)]
pub struct FilesProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    pub settings: Settings,
    pub camera: Same<Cell<Camera>>,
    pub range: Commands,
    pub onrange: Callback<Commands>,
}

#[component]
pub fn Files(FilesProps { ui, run, settings, camera, range, onrange }: &FilesProps) -> Html {
    let status = use_state_eq(|| Status::Idle);
    let task = use_mut_ref(|| None);
    let captions = use_state(|| true);
    let set_status = status.setter();
    use_effect_with(run.as_ref().map(|run| (Same(run.input.clone()), run.case_index)), move |_| {
        set_status.set(Status::Idle)
    });
    let Some(Same(run)) = run.clone() else { return html! { { hint(ui.t(label::NEEDS_INPUT)) } } };
    let poster = {
        let run = run.clone();
        let settings = *settings;
        let camera = camera.clone();
        let captions = *captions;
        Callback::from(move |()| {
            let view = Viewpoint { camera: camera.get(), has_array: run.beside.is_none(), ..settings.viewpoint() };
            Poster { run: run.clone(), lang: settings.lang, view, captions, colour: page::colour }
        })
    };
    let download = {
        let poster = poster.clone();
        let status = status.setter();
        let task = task.clone();
        Callback::from(move |(format, commands): (Format, Commands)| {
            let poster = poster.emit(());
            let status = status.clone();
            let fitting =
                (commands.0, commands.1.min((commands.0 - 1).saturating_add(format.most_commands(&poster.run))));
            task.take();
            if fitting != commands {
                return status.set(Status::TooLarge { format, fitting });
            }
            status.set(Status::Working { per_cent: 0 });
            task.replace(Some(Task::spawn(async move {
                let name = format.file_name(&poster.run, commands);
                let progress = |per_cent| status.set(Status::Working { per_cent });
                let made = export::make(&poster, format, commands, &progress).await;
                let saved = made.and_then(|blob| BlobUrl::of_blob(&blob)?.download(&name));
                status.set(if saved.is_ok() { Status::Idle } else { Status::Failed(label::EXPORT_FAILED) });
            })));
        })
    };
    let copy = {
        let status = status.setter();
        let task = task.clone();
        let range = *range;
        Callback::from(move |_| {
            let poster = poster.emit(());
            let status = status.clone();
            let png = future_to_promise(async move {
                export::make(&poster, Format::Png, range, &|_| ()).await.map(JsValue::from)
            });
            let copying = page::copy_picture(&png);
            task.replace(Some(Task::spawn(async move {
                status.set(if async { copying?.await }.await.is_ok() {
                    Status::Copied
                } else {
                    Status::Failed(label::COPY_FAILED)
                });
            })));
        })
    };
    let button = |format: Format, name: &'static str, id: &'static str| {
        // A sheet and a table hold every step where they can, and else start where the range does.
        let count = run.case().commands().len();
        let commands = match format {
            Format::Sheet | Format::Table if count <= format.most_commands(&run) => (1, count),
            Format::Sheet | Format::Table => (range.0, count),
            Format::Svg | Format::Png | Format::Gif => *range,
        };
        html! { <Button label={name} {id} onclick={download.reform(move |_| (format, commands))} /> }
    };
    let set_status = status.setter();
    let cancel = Callback::from(move |_| {
        task.take();
        set_status.set(Status::Idle);
    });
    let report = match *status {
        Status::Idle => Html::default(),
        Status::Working { per_cent } => html! {
            <>{ progress_bar(ui.t(label::WORKING).into(), Some((per_cent, 100))) }<Button label={ui.t(label::CANCEL)} onclick={cancel} /></>
        },
        Status::TooLarge { format, fitting } => {
            let download = download.clone();
            let onrange = onrange.clone();
            let onclick = move |_| {
                onrange.emit(fitting);
                download.emit((format, fitting));
            };
            html! {
                <>{ complaint(sharing::too_large(ui.lang, format.most_commands(&run))) }<Button label={sharing::use_range(ui.lang, fitting)} {onclick} /></>
            }
        }
        Status::Copied => hint(ui.t(label::COPIED)),
        Status::Failed(why) => complaint(ui.t(why)),
    };
    let has_captions = *captions;
    html! {
        <>
            <div class="row">
                { button(Format::Svg, "SVG", "export-svg") }
                { button(Format::Png, "PNG", "export-png") }
                { button(Format::Gif, "GIF", "export-gif") }
                <Button label={ui.t(label::COPY_PICTURE)} onclick={copy} />
                { button(Format::Sheet, ui.t(label::SHEET), "export-sheet") }
                { button(Format::Table, ui.t(label::TABLE), "export-table") }
                <Button label={ui.t(label::CAPTIONS)} class="quiet check" pressed={has_captions} onclick={move |_| captions.set(!has_captions)} />
            </div>
            <div class="row" role="status">{ report }</div>
        </>
    }
}
