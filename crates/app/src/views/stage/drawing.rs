//! One machine on the stage: its picture, and what the pointer does to it.

use std::rc::Rc;

use dolligi_core::{Cell, Command, Direction, Edit, Frame, Moment};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Ui;
use super::gesture::{Gesture, Outcome};
use super::player::motion_milliseconds;
use crate::browser::page::SizeWatch;
use crate::hooks::Same;
use crate::scene::{Motion, Point, Scene, point};
use crate::state::{Action, Remark, Tab};

pub const ZOOM_STEP: f64 = 1.5;

fn scene<'a>(ui: &Ui, frame: &'a Frame) -> Scene<'a> {
    let state = &ui.state;
    Scene {
        camera: state.camera,
        unrolled: state.stored.settings.unrolled,
        ..Scene::new(state.problem(), frame, state.viewport)
    }
}

/// Zooms about the middle of the stage and pans by `shift` pixels.
pub fn nudge(ui: &Ui, factor: f64, shift: Point) -> Option<Action> {
    let lens = scene(ui, &ui.run.as_ref()?.frame).layout().lens();
    Some(Action::Look(lens.moved(factor, lens.viewport * 0.5, shift)))
}

/// Whether the machine is large enough that zooming is worth a button and the wheel.
pub fn is_large(frame: &Frame) -> bool {
    frame.shown().row_count() > 4 && frame.shown().row_count() * frame.shown().column_count() > 36
        || frame.shown().column_count() > 12
}

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    pub ui: Ui,
    pub frame: Same<Frame>,
    pub marks: Option<Same<[Cell]>>,
    pub description: AttrValue,
}

#[component]
pub fn Drawing(DrawingProps { ui, frame, marks, description }: &DrawingProps) -> Html {
    let (node, held, gesture) = (use_node_ref(), use_state_eq(|| None), use_mut_ref(Gesture::default));
    let state = &ui.state;
    let dispatcher = ui.dispatcher.clone();
    // The stage changes size with the machine and the comparison, and must not lag a frame behind.
    use_effect_with((node.clone(), state.problem().has_gears(), state.compared.is_some()), move |(node, ..)| {
        let watch = node.cast::<HtmlElement>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                dispatcher
                    .dispatch(Action::Resize(point(measured.client_width().into(), measured.client_height().into())))
            };
            measure();
            SizeWatch::new(&element, measure)
        });
        || drop(watch)
    });

    let view = Scene { marks: marks.as_deref().unwrap_or_default(), held: *held, ..scene(ui, frame) };
    let key = (frame.clone(), marks.clone(), view.viewport, view.camera, view.unrolled, view.held, state.moving);
    let drawn = use_memo(key, |_| {
        let motion = if state.moving && view.held.is_none() { Motion::Live } else { Motion::Still };
        let picture = view.draw(motion);
        let markup = match view.held {
            Some(_) => picture.frozen(view.viewport, 0.0),
            None => picture.layers(view.viewport),
        };
        (AttrValue::from(markup), picture.variables(), view.layout().lens().is_cropped)
    });
    // The page's policy forbids style attributes, so the animation's numbers go in through the DOM.
    use_effect_with((node.clone(), Same(drawn.clone()), motion_milliseconds(state)), |(node, drawn, milliseconds)| {
        if let Some(style) = node.cast::<HtmlElement>().map(|element| element.style()) {
            for (name, value) in drawn.1.iter().chain([&("--duration", format!("{milliseconds}ms"))]) {
                let _ = style.set_property(name, value);
            }
        }
    });

    let hands = Rc::new(Hands { ui: ui.clone(), frame: frame.0.clone(), node: node.clone(), held: held.setter() });
    let on_pointer = {
        let hands = hands.clone();
        Callback::from(move |event: PointerEvent| {
            let outcome = hands.read(&mut gesture.borrow_mut(), &event);
            hands.act(outcome);
        })
    };
    let pointed = state.pointed.filter(|&cell| frame.shown().get(cell).is_some() && held.is_none());
    let class = classes!("drawing", drawn.2.then_some("cropped"), (state.tab == Tab::Edit).then_some("editing"));
    html! {
        <div ref={node} {class} role="img" aria-label={description} onwheel={move |event| hands.wheel(&event)}
            onpointerdown={&on_pointer} onpointermove={&on_pointer} onpointerup={&on_pointer} onpointercancel={&on_pointer} onpointerleave={&on_pointer}>
            if state.viewport.x > 0.0 {
                <div>{ Html::from_html_unchecked(drawn.0.clone()) }</div>
                <div>{ pointed.map(|cell| Html::from_html_unchecked(view.highlight(cell).into())) }</div>
            }
        </div>
    }
}

/// Turns what the pointer does into actions.
struct Hands {
    ui: Ui,
    frame: Rc<Frame>,
    node: NodeRef,
    held: UseStateSetter<Option<(usize, f64)>>,
}

impl Hands {
    fn position(&self, event: &MouseEvent) -> Point {
        let corner = self.node.cast::<HtmlElement>().map(|element| element.get_bounding_client_rect());
        point(event.client_x().into(), event.client_y().into())
            - corner.map_or(Point::default(), |corner| point(corner.x(), corner.y()))
    }

    fn read(&self, gesture: &mut Gesture, event: &PointerEvent) -> Outcome {
        let (layout, id, at) = (scene(&self.ui, &self.frame).layout(), event.pointer_id(), self.position(event));
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                self.node.cast::<HtmlElement>().map(|element| element.set_pointer_capture(id));
                gesture.press(&*layout, id, at, self.ui.state.tab == Tab::Edit)
            }
            "pointermove" => gesture.drag(&*layout, id, at),
            "pointerup" => gesture.release(id),
            "pointerleave" if event.pointer_type() == "mouse" => Outcome::Hover(None),
            "pointercancel" => {
                gesture.release(id);
                Outcome::Nothing
            }
            _ => Outcome::Nothing,
        }
    }

    fn act(&self, outcome: Outcome) {
        let ui = &self.ui;
        self.held.set(if let Outcome::Hold(row, places) = outcome { Some((row, places)) } else { None });
        match outcome {
            Outcome::Hover(cell) => ui.send(Action::Point(cell)),
            Outcome::Look(camera) => ui.send(Action::Look(camera)),
            Outcome::Tap(_) if self.frame.step().is_some() => {
                ui.send(Action::Seek(Moment::default()));
                ui.send(Action::Remark(Remark::WentToStart));
            }
            Outcome::Tap(cell) if ui.state.problem().has_gears() => {
                ui.send(Action::Edit(Edit::Set(cell, usize::from(self.frame.shown()[cell] == 0))));
            }
            Outcome::Tap(cell) => ui.send(Action::Select(cell)),
            Outcome::Turn(row, places) => {
                let direction = if places > 0 { Direction::Clockwise } else { Direction::CounterClockwise };
                ui.send(Action::Edit(Edit::Append(Command {
                    number: row + 1,
                    direction,
                    distance: places.unsigned_abs(),
                })));
            }
            Outcome::Hold(..) | Outcome::Nothing => {}
        }
    }

    /// Over a small machine or in an embed the wheel keeps scrolling the page, unless Ctrl is down.
    fn wheel(&self, event: &WheelEvent) {
        if event.ctrl_key() || (is_large(&self.frame) && self.ui.state.embed.is_none()) {
            event.prevent_default();
            let lens = scene(&self.ui, &self.frame).layout().lens();
            let notches = (-event.delta_y() / if event.delta_mode() == 0 { 100.0 } else { 3.0 }).clamp(-2.0, 2.0);
            let factor = if notches >= 0.0 { 1.0 + notches / 4.0 } else { 1.0 / (1.0 - notches / 4.0) };
            self.ui.send(Action::Look(lens.moved(factor, self.position(event), point(-event.delta_x(), 0.0))));
        }
    }
}
