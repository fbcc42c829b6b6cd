//! The buttons that make files, and how that is going.

use std::cell::Cell;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::future_to_promise;
use yew::prelude::*;

use crate::browser::confinement::is_confined;
use crate::browser::files::BlobUrl;
use crate::browser::{Task, page};
use crate::export::{self, CommandRange, Format, Poster};
use crate::i18n::{Text, label, sharing};
use crate::model::Run;
use crate::same::Same;
use crate::scene::{Camera, Viewpoint};
use crate::state::Settings;
use crate::views::Ui;
use crate::views::confined::downloads_notice;
use crate::views::controls::{Button, complaint, hint, progress_bar};

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Idle,
    Working { per_cent: usize },
    TooLarge { format: Format, fitting: CommandRange },
    Copied,
    Failed(Text),
}

#[derive(PartialEq, Properties)]
pub struct FilesProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    pub settings: Settings,
    pub camera: Same<Cell<Camera>>,
    /// For the GIF.
    pub range: CommandRange,
    /// For the sheet and the table.
    pub range_of_steps: CommandRange,
    pub onrange: Callback<CommandRange>,
}

#[component]
pub fn Files(FilesProps { ui, run, settings, camera, range, range_of_steps, onrange }: &FilesProps) -> Html {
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
            Poster::new(run.clone(), settings.lang, view, captions, page::colour)
        })
    };
    let download = {
        let poster = poster.clone();
        let status = status.setter();
        let task = task.clone();
        Callback::from(move |(format, commands): (Format, CommandRange)| {
            let poster = poster.emit(());
            let status = status.clone();
            let fitting = format.fitting(&poster, commands);
            task.take();
            if fitting != commands {
                status.set(Status::TooLarge { format, fitting });
                return;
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
                let is_copied = match copying {
                    Ok(copying) => copying.await.is_ok(),
                    Err(_) => false,
                };
                status.set(if is_copied { Status::Copied } else { Status::Failed(label::COPY_FAILED) });
            })));
        })
    };
    let button = |format: Format, name: &str, id: &'static str| {
        let commands = if matches!(format, Format::Sheet | Format::Table) { *range_of_steps } else { *range };
        html! { <Button label={name.to_owned()} {id} disabled={is_confined()} onclick={download.reform(move |_| (format, commands))} /> }
    };
    let sheet_name = if range_of_steps.count() == run.case().commands().len() {
        ui.t(label::SHEET).to_owned()
    } else {
        sharing::sheet_of(ui.lang, range_of_steps.first, range_of_steps.last)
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
                <>{ complaint(sharing::too_large(ui.lang, fitting.count())) }<Button label={sharing::use_range(ui.lang, fitting.first, fitting.last)} {onclick} /></>
            }
        }
        Status::Copied => hint(ui.t(label::COPIED)),
        Status::Failed(why) => complaint(ui.t(why)),
    };
    let has_captions = *captions;
    html! {
        <>
            { downloads_notice(ui) }
            <div class="row">
                { button(Format::Svg, "SVG", "export-svg") }
                { button(Format::Png, "PNG", "export-png") }
                { button(Format::Gif, "GIF", "export-gif") }
                <Button label={ui.t(label::COPY_PICTURE)} onclick={copy} />
                { button(Format::Sheet, &sheet_name, "export-sheet") }
                { button(Format::Table, ui.t(label::TABLE), "export-table") }
                <Button label={ui.t(label::CAPTIONS)} class="quiet check" pressed={has_captions} onclick={move |_| captions.set(!has_captions)} />
            </div>
            <div class="row" role="status">{ report }</div>
        </>
    }
}
