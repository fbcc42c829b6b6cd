//! One machine on the stage: its picture, and what the pointer does to it.

use dolligi_core::predict::Guess;
use dolligi_core::{Cell, Command, Direction, Edit, Frame, Moment, Problem};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::gesture::{Gesture, Intent};
use crate::browser::page::SizeWatch;
use crate::remark::Remark;
use crate::same::Same;
use crate::scene::{Camera, HeldRow, Motion, Point, Scene, Viewpoint, point};
use crate::state::{Action, QuizAction};
use crate::views::Ui;

/// Whether the machine is large enough that zooming is worth a button and the wheel.
pub fn is_large(frame: &Frame) -> bool {
    let rows = frame.shown().row_count();
    let columns = frame.shown().column_count();
    (rows > 4 && rows * columns > 36) || columns > 12
}

#[derive(Clone, PartialEq, Properties)]
pub struct DrawingProps {
    pub ui: Ui,
    pub problem: Problem,
    pub frame: Same<Frame>,
    pub marks: Option<Same<[Cell]>>,
    pub description: AttrValue,
    pub viewpoint: Viewpoint,
    pub pointed: Option<Cell>,
    pub editing: bool,
    /// Present while the user is predicting, when a tap changes it.
    pub guess: Option<Guess>,
    pub is_embed: bool,
    /// How long the phase takes to play, in milliseconds, if it is playing.
    pub animation: Option<u32>,
    pub onpoint: Callback<Option<Cell>>,
    pub onlook: Callback<Camera>,
    pub onresize: Callback<Point>,
}

struct Drawn {
    markup: AttrValue,
    variables: String,
    is_cropped: bool,
}

#[component]
pub fn Drawing(props: &DrawingProps) -> Html {
    let DrawingProps { frame, marks, viewpoint, animation, .. } = props;
    let node = use_node_ref();
    let held = use_state_eq(|| None);
    let gesture = use_mut_ref(Gesture::default);
    // The stage changes size with the machine and the comparison, and must not lag a frame behind.
    let onresize = props.onresize.clone();
    use_effect_with((node.clone(), props.problem.machine(), marks.is_some()), move |(node, ..)| {
        let watch = node.cast::<HtmlElement>().and_then(|element| {
            let measured = element.clone();
            let measure = move || onresize.emit(point(measured.client_width().into(), measured.client_height().into()));
            measure();
            SizeWatch::new(&element, measure)
        });
        || drop(watch)
    });

    let scene = Scene {
        marks: marks.as_deref().unwrap_or_default(),
        held: *held,
        guess: props.guess.as_ref(),
        ..Scene::new(props.problem, frame, *viewpoint)
    };
    let drawn =
        use_memo((frame.clone(), marks.clone(), *viewpoint, *held, animation.is_some(), props.guess.clone()), |_| {
            let picture = scene.draw(if animation.is_some() && held.is_none() { Motion::Live } else { Motion::Still });
            let markup = if held.is_some() {
                picture.frozen(viewpoint.viewport, 0.0)
            } else {
                picture.layers(viewpoint.viewport)
            };
            Drawn {
                markup: markup.into(),
                variables: picture.variables(),
                is_cropped: scene.layout().lens().is_cropped,
            }
        });

    let pointer = Pointer { props: props.clone(), node: node.clone(), held: held.setter() };
    let wheel = pointer.clone();
    let on_pointer = Callback::from(move |event: PointerEvent| {
        let intent = pointer.read(&mut gesture.borrow_mut(), &event);
        pointer.act(intent);
    });
    let pointed = props.pointed.filter(|&cell| frame.shown().get(cell).is_some() && held.is_none());
    let class = classes!(
        "drawing",
        drawn.is_cropped.then_some("cropped"),
        props.editing.then_some("editing"),
        props.guess.is_some().then_some("asking")
    );
    let style = format!("{}--duration:{}ms", drawn.variables, animation.unwrap_or(0));
    html! {
        <div ref={node} {class} {style} role="img" aria-label={&props.description} onwheel={move |event| wheel.zoom(&event)}
            onpointerdown={&on_pointer} onpointermove={&on_pointer} onpointerup={&on_pointer} onpointercancel={&on_pointer} onpointerleave={&on_pointer}>
            if viewpoint.viewport.x > 0.0 {
                <div>{ Html::from_html_unchecked(drawn.markup.clone()) }</div>
                <div>{ pointed.map(|cell| Html::from_html_unchecked(scene.highlight(cell).into())) }</div>
            }
        </div>
    }
}

/// Turns what the pointer does into actions.
#[derive(Clone)]
struct Pointer {
    props: DrawingProps,
    node: NodeRef,
    held: UseStateSetter<Option<HeldRow>>,
}

impl Pointer {
    fn scene(&self) -> Scene<'_> {
        Scene {
            guess: self.props.guess.as_ref(),
            ..Scene::new(self.props.problem, &self.props.frame, self.props.viewpoint)
        }
    }

    fn position(&self, event: &MouseEvent) -> Point {
        let corner = self.node.cast::<HtmlElement>().map(|element| element.get_bounding_client_rect());
        point(event.client_x().into(), event.client_y().into())
            - corner.map_or(Point::default(), |corner| point(corner.x(), corner.y()))
    }

    fn read(&self, gesture: &mut Gesture, event: &PointerEvent) -> Intent {
        let layout = self.scene().layout();
        let id = event.pointer_id();
        let at = self.position(event);
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                self.node.cast::<HtmlElement>().map(|element| element.set_pointer_capture(id));
                gesture.press(&*layout, id, at, self.props.editing)
            }
            "pointermove" => gesture.drag(&*layout, id, at),
            "pointerup" => gesture.release(id),
            "pointerleave" => Intent::Hover(None),
            "pointercancel" => {
                gesture.release(id);
                Intent::Nothing
            }
            _ => Intent::Nothing,
        }
    }

    fn act(&self, intent: Intent) {
        self.held.set(if let Intent::Hold(held) = intent { Some(held) } else { None });
        match intent {
            Intent::Hover(cell) => self.props.onpoint.emit(cell),
            Intent::Look(camera) => self.props.onlook.emit(camera),
            Intent::Tap(cell) => self.tap(cell),
            Intent::Turn { row, places } => {
                let direction = if places > 0 { Direction::Clockwise } else { Direction::CounterClockwise };
                let command = Command { number: row + 1, direction, distance: places.unsigned_abs() };
                self.props.ui.send(Action::Edit(Edit::Append(command)));
            }
            Intent::Hold(..) | Intent::Nothing => {}
        }
    }

    fn tap(&self, cell: Cell) {
        let DrawingProps { ui, frame, editing, problem, .. } = &self.props;
        if self.props.guess.is_some() {
            if !problem.machine().is_erased(frame.shown()[cell]) {
                ui.send(Action::Quiz(QuizAction::Tap(cell)));
            }
        } else if *editing && frame.step().is_some() {
            ui.send(Action::seek(Moment::default()));
            ui.send(Action::Remark(Remark::WentToStart));
        } else if *editing && problem.machine().holds_bits() {
            ui.send(Action::Edit(Edit::Set(cell, usize::from(frame.shown()[cell] == 0))));
        } else {
            ui.send(Action::PickCell(cell));
        }
    }

    /// Over a small machine or in an embed the wheel keeps scrolling the page, unless Ctrl is down.
    fn zoom(&self, event: &WheelEvent) {
        if event.ctrl_key() || (is_large(&self.props.frame) && !self.props.is_embed) {
            event.prevent_default();
            let notches = (-event.delta_y() / if event.delta_mode() == 0 { 100.0 } else { 3.0 }).clamp(-2.0, 2.0);
            let factor = if notches >= 0.0 { 1.0 + notches / 4.0 } else { 1.0 / (1.0 - notches / 4.0) };
            let lens = self.scene().layout().lens();
            self.props.onlook.emit(lens.moved(factor, self.position(event), point(-event.delta_x(), 0.0)));
        }
    }
}
