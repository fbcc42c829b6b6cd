//! The stage: the answer, the drawing, the sentence and the player. The pointer, the camera and
//! the size of the drawing are its own.

mod array;
mod drawing;
mod gesture;
mod looks;
mod narration;
mod player;
mod scoreboard;

use std::rc::Rc;

pub use array::grid_table;
use dolligi_core::{Cell, Frame, Problem};
use drawing::{Drawing, is_large};
pub use player::use_clock;
use player::{Control, Player};
use yew::prelude::*;

use super::controls::Button;
use super::keyboard::{plain_key, use_keys};
use super::{Ui, icons};
use crate::i18n::{diagnosis, label, mistakes, terms};
use crate::model::{Beside, Run, Side, Title};
use crate::same::Same;
use crate::scene::{Camera, Point, Scene, Viewpoint, has_room_for_array, point};
use crate::state::{Action, Playback, Quiz, Settings, View};

const ZOOM_STEP: f64 = 1.5;
const PAN_PIXELS: f64 = 80.0;

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    /// Shown while there is no run.
    pub placeholder: Html,
    pub problem: Problem,
    pub playback: Playback,
    pub settings: Settings,
    pub selected: Option<Cell>,
    pub editing: bool,
    /// Whether the user asked for what stands beside the run, and so may close it.
    pub is_compared: bool,
    pub view: View,
    pub quiz: Option<Quiz>,
    /// Where the stage leaves its camera, for exports.
    pub camera: Same<std::cell::Cell<Camera>>,
    /// In an embed, the address of this moment in the full app.
    pub full_app: Option<AttrValue>,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let StageProps { ui, run, problem, playback, settings, .. } = props;
    let (pointed, viewport) = (use_state_eq(|| None), use_state_eq(Point::default));
    let (camera, look) = use_camera(props);
    let point_at = use_callback(pointed.setter(), |cell, pointed| pointed.set(cell));
    let resize = use_callback(viewport.setter(), |size, viewport| viewport.set(size));
    let (is_embed, is_watching) = (props.full_app.is_some(), props.view == View::Watch);
    let sides = run.as_ref().and_then(|run| run.beside.as_ref().zip(run.counterpart.as_ref()));
    let has_array = is_watching && sides.is_none();
    let viewpoint =
        Viewpoint { viewport: *viewport, camera, selected: props.selected, has_array, ..settings.viewpoint() };
    // Until the truth is revealed, the stage shows the question and the user's own marks.
    let asking = props.quiz.as_ref().filter(|quiz| {
        !quiz.is_revealed
            && run.as_ref().is_some_and(|run| {
                run.frame.moment() == quiz.question(*problem) && quiz.command < run.case().commands().len()
            })
    });
    let shown = use_memo(
        (run.as_ref().map(|run| Same(run.frame.clone())), asking.is_some() && !playback.moving),
        |(frame, is_bare)| {
            frame
                .as_ref()
                .map(|frame| if *is_bare { Rc::new(Frame::still(frame.shown().clone())) } else { frame.0.clone() })
        },
    );

    let (frame, problem) = (run.as_ref().map(|run| run.frame.clone()), *problem);
    let nudge = look.reform(move |(factor, shift): (f64, Point)| {
        let lens = frame.as_ref().map(|frame| Scene::new(problem, frame, viewpoint).layout().lens());
        lens.filter(|_| factor > 0.0).map_or(Camera::default(), |lens| lens.moved(factor, lens.viewport * 0.5, shift))
    });
    use_stage_keys(props, &nudge);

    let machine = |frame: &Rc<Frame>, marks: Option<&Rc<[Cell]>>, title: Option<Title>, is_array: bool| {
        let name = if is_array { ui.t(label::ARRAY) } else { terms::problem(ui.lang, problem) };
        let is_true_side = title.as_ref().is_some_and(|title| title.side == Side::True);
        let description = title.as_ref().map_or(name.to_owned(), |title| format!("{}: {}", title.name, title.total));
        let viewpoint = Viewpoint { unrolled: viewpoint.unrolled || is_array, is_true_side, ..viewpoint };
        // A drawing keeps its part when another comes or goes, since only some report their size.
        let key = format!("{is_array} {}", title.is_some() && !is_true_side);
        html! {
            <div {key} class={classes!("machine", is_array.then_some("as-array"))}>
                if let Some(Title { name, total, side }) = title {
                    <p class="title" style={format!("color:var(--{})", side.colour())}><span>{ name }</span><strong>{ total }</strong></p>
                }
                <Drawing ui={ui.clone()} {problem} frame={Same(frame.clone())} marks={marks.cloned().map(Same)} {description}
                    {viewpoint} pointed={*pointed} editing={props.editing} {is_embed} guess={asking.map(|quiz| quiz.guess.clone())}
                    animation={playback.moving.then(|| player::motion_milliseconds(settings.speed))}
                    onpoint={&point_at} onlook={&look} onresize={if is_array { Callback::noop() } else { resize.clone() }} />
            </div>
        }
    };
    let machines = match (&*shown, sides) {
        (Some(frame), Some((beside, other))) => {
            let [true_title, other_title] = beside.titles(ui.lang, problem, frame, other);
            let marks = Some(&other.differences);
            Html::from_iter([
                machine(frame, marks, Some(true_title), false),
                machine(&other.frame, marks, Some(other_title), false),
            ])
        }
        (Some(frame), None) => {
            let array = has_room_for_array(problem, frame, viewpoint).then(|| machine(frame, None, None, true));
            [machine(frame, None, None, false)].into_iter().chain(array).collect()
        }
        (None, _) => html! { <div class="placeholder">{ props.placeholder.clone() }</div> },
    };
    let question = asking.zip(run.as_ref()).map(|(quiz, run)| (quiz.command, run.case().commands()[quiz.command]));
    let class =
        classes!("card", "stage", if problem.has_gears() { "gears" } else { "disks" }, sides.map(|_| "comparing"));
    html! {
        <>
            <section id="stage" {class} aria-label={ui.t(label::STAGE)}>
                <scoreboard::Scoreboard ui={ui.clone()} run={run.clone()} full_app={props.full_app.clone()}
                    moving={playback.moving} is_predicting={(is_watching && !is_embed).then_some(props.quiz.is_some())} />
                <div class="scene">
                    <div class="machines" data-testid="stage">{ machines }</div>
                    if let Some(run) = run {
                        { zoom_buttons(ui, run, camera, &nudge) }
                        { pointed.or(props.selected).filter(|_| asking.is_none()).and_then(|cell| cell_name(ui, run, cell)) }
                    }
                </div>
                <narration::Narration ui={ui.clone()} run={run.clone()} playing={playback.playing} has_details={!is_embed} {question} />
                <Player ui={ui.clone()} run={run.clone()} playing={playback.playing} settings={*settings} {is_embed} />
                if let Some(run) = run.as_ref().filter(|_| props.is_compared && !is_embed) {
                    { comparison(ui, run) }
                }
            </section>
            if !is_embed {
                { looks::looks(ui, problem, *settings) }
            }
            if let Some(run) = run.as_ref().filter(|_| is_watching && !is_embed) {
                <array::Array ui={ui.clone()} run={run.clone()} moving={playback.moving} pointed={*pointed} selected={props.selected} onpoint={point_at} />
            }
        </>
    }
}

/// The camera starts afresh for a machine of another shape, and a train follows the action again
/// whenever that moves.
#[hook]
fn use_camera(props: &StageProps) -> (Camera, Callback<Camera>) {
    let (update, kept) = (use_force_update(), props.camera.clone());
    let shape =
        props.run.as_ref().map(|run| (run.frame.shown().row_count(), run.frame.shown().column_count(), run.case_index));
    use_memo((shape, props.problem.has_gears(), props.settings.unrolled), |_| kept.set(Camera::default()));
    let action = props.problem.has_gears().then_some((props.playback.moment, props.selected));
    use_memo(action, |_| kept.set(Camera { centre: None, ..kept.get() }));
    let look = use_callback(kept.clone(), move |camera, kept| {
        kept.set(camera);
        update.force_update();
    });
    (kept.get(), look)
}

/// A zoom factor and a shift in pixels. A factor of 0 resets the view.
type Nudge = Callback<(f64, Point)>;

#[hook]
fn use_stage_keys(props: &StageProps, nudge: &Nudge) {
    let (ui, run, playing, nudge) = (props.ui.clone(), props.run.clone(), props.playback.playing, nudge.clone());
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let (Some(key), Some(run)) = (plain_key(&event), &run) else { return false };
        let pan = |x: f64, y: f64| nudge.emit((1.0, point(x, y) * PAN_PIXELS));
        let zoom = |factor: f64| nudge.emit((factor, Point::default()));
        let press = |control: Control| ui.send(control.action(run, playing));
        match (key.as_str(), event.shift_key()) {
            ("ArrowLeft", true) => pan(1.0, 0.0),
            ("ArrowRight", true) => pan(-1.0, 0.0),
            ("ArrowUp", true) => pan(0.0, 1.0),
            ("ArrowDown", true) => pan(0.0, -1.0),
            ("ArrowLeft", _) => press(Control::Previous),
            ("ArrowRight", _) => press(Control::Next),
            ("Home", _) => press(Control::Start),
            ("End", _) => press(Control::End),
            (" ", _) => press(Control::Play),
            ("+" | "=", _) => zoom(ZOOM_STEP),
            ("-", _) => zoom(1.0 / ZOOM_STEP),
            ("0", _) => zoom(0.0),
            _ => return false,
        }
        true
    }));
}

fn zoom_buttons(ui: &Ui, run: &Run, camera: Camera, nudge: &Nudge) -> Html {
    let zoom = |factor: f64| nudge.reform(move |_| (factor, Point::default()));
    html! {
        <div class="view-tools">
            if is_large(&run.frame) || camera.zoom != 1.0 {
                <Button label={ui.t(label::ZOOM_IN)} icon={icons::PLUS} onclick={zoom(ZOOM_STEP)} />
                <Button label={ui.t(label::ZOOM_OUT)} icon={icons::MINUS} onclick={zoom(1.0 / ZOOM_STEP)} />
                <Button label={ui.t(label::ZOOM_RESET)} icon={icons::FIT} onclick={zoom(0.0)} />
            }
        </div>
    }
}

fn cell_name(ui: &Ui, run: &Run, cell: Cell) -> Option<Html> {
    let value = run.frame.shown().get(cell)?;
    Some(
        html! { <p class="pointed">{ format!("{} = {value}", terms::cell(ui.lang, ui.base, run.input.problem(), cell)) }</p> },
    )
}

fn comparison(ui: &Ui, run: &Run) -> Html {
    let Some(Beside::Rule(suspect, comparison)) = &run.beside else { return Html::default() };
    html! {
        <div class="row why">
            <p class="grow">{ format!("{} {}", diagnosis::parting(ui.lang, comparison.parts_at), mistakes::explanation(ui.lang, *suspect)) }</p>
            <Button label={ui.t(label::STOP_COMPARING)} icon={icons::CLOSE} class="quiet" onclick={ui.on(Action::Compare(None)).reform(focus_player)} />
        </div>
    }
}

fn focus_player(event: MouseEvent) -> MouseEvent {
    crate::browser::page::focus("play");
    event
}
