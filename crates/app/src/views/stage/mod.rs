//! The stage: the answer, the drawing, the sentence and the player. The pointer, the camera and
//! the size of the drawing are its own.

mod array;
mod camera;
mod drawing;
mod gesture;
mod keys;
mod legend;
mod looks;
mod narration;
mod player;
mod scoreboard;

use std::rc::Rc;

pub use array::grid_table;
use camera::{CameraMove, use_camera, zoom_buttons};
use dolligi_core::{Cell, Frame, Problem};
use drawing::Drawing;
use player::Player;
pub use player::use_clock;
use yew::prelude::*;

use super::controls::Button;
use super::{Ui, icons};
use crate::i18n::{diagnosis, label, mistakes, terms};
use crate::model::{Beside, Run, Side, Title};
use crate::same::Same;
use crate::scene::{Camera, Point, Scene, Viewpoint, has_room_for_array, portrayal};
use crate::state::{Action, Playback, Quiz, Settings, View};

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
    let pointed = use_state_eq(|| None);
    let viewport = use_state_eq(Point::default);
    let (camera, look) =
        use_camera(&props.camera, run.as_ref(), *problem, settings.unrolled, (playback.moment, props.selected));
    let point_at = use_callback(pointed.setter(), |cell, pointed| pointed.set(cell));
    let resize = use_callback(viewport.setter(), |size, viewport| viewport.set(size));
    let is_embed = props.full_app.is_some();
    let is_watching = props.view == View::Watch;
    let sides = run.as_ref().and_then(|run| run.beside.as_ref().zip(run.counterpart.as_ref()));
    let has_array = is_watching && sides.is_none();
    // Until the truth is revealed, the stage shows the question and the user's own marks.
    let asking = run.as_ref().and_then(|run| run.open_question());
    let guess = asking.and(props.quiz.as_ref()).map(|quiz| quiz.guess(*problem));
    let asked = asking.map(|question| question.truth.command);
    let viewpoint =
        Viewpoint { viewport: *viewport, camera, selected: props.selected, asked, has_array, ..settings.viewpoint() };
    let shown = use_memo(
        (run.as_ref().map(|run| Same(run.frame.clone())), asking.is_some() && !playback.moving),
        |(frame, is_bare)| {
            frame
                .as_ref()
                .map(|frame| if *is_bare { Rc::new(Frame::still(frame.shown().clone())) } else { frame.0.clone() })
        },
    );

    let frame = run.as_ref().map(|run| run.frame.clone());
    let problem = *problem;
    let move_camera = look.reform(move |wanted: CameraMove| match &frame {
        Some(frame) => wanted.applied_to(Scene::new(problem, frame, viewpoint).layout().lens()),
        None => Camera::default(),
    });
    keys::use_stage_keys(ui, run.clone(), &move_camera);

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
                    {viewpoint} pointed={*pointed} editing={props.editing} {is_embed} guess={guess.clone()}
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
    let is_predicting = props.quiz.is_some();
    let offers_predicting = is_predicting || (is_watching && !is_embed);
    let class = classes!("card", "stage", portrayal(problem).class, sides.map(|_| "comparing"));
    html! {
        <>
            <section id="stage" {class} aria-label={ui.t(label::STAGE)}>
                <scoreboard::Scoreboard ui={ui.clone()} run={run.clone()} full_app={props.full_app.clone()}
                    moving={playback.moving} is_predicting={offers_predicting.then_some(is_predicting)} />
                <div class="scene">
                    <div class="machines" data-testid="stage">{ machines }</div>
                    if sides.is_some() && !is_embed { { legend::legend(ui) } }
                    if let Some(run) = run {
                        { zoom_buttons(ui, run, camera, &move_camera) }
                        if asking.is_none() && let Some(cell) = pointed.or(props.selected) {
                            { cell_name(ui, run, cell) }
                        }
                    }
                </div>
                <narration::Narration ui={ui.clone()} run={run.clone()} playing={playback.playing} has_details={!is_embed}  />
                <Player ui={ui.clone()} run={run.clone()} playing={playback.playing} settings={*settings} {is_embed} />
                if props.is_compared && !is_embed && let Some(run) = run {
                    { comparison(ui, run) }
                }
            </section>
            if !is_embed {
                { looks::looks(ui, problem, *settings) }
            }
            if is_watching && !is_embed && let Some(run) = run {
                <array::Array ui={ui.clone()} run={run.clone()} moving={playback.moving} pointed={*pointed} selected={props.selected} onpoint={point_at} />
            }
        </>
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
