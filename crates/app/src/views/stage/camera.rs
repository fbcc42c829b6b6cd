//! Zooming and panning the stage with buttons and keys.

use dolligi_core::{Cell, Moment, Problem};
use yew::prelude::*;

use super::drawing::is_large;
use crate::i18n::label;
use crate::model::Run;
use crate::same::Same;
use crate::scene::{Camera, Lens, Point, Silhouette, portrayal};
use crate::views::controls::Button;
use crate::views::{Ui, icons};

const ZOOM_STEP: f64 = 1.5;
const PAN_PIXELS: f64 = 80.0;

#[derive(Clone, Copy)]
pub enum CameraMove {
    ZoomIn,
    ZoomOut,
    /// Drags the drawing one step in this direction.
    Pan(Point),
    Reset,
}

impl CameraMove {
    pub fn applied_to(self, lens: Lens) -> Camera {
        let middle = lens.viewport * 0.5;
        match self {
            Self::ZoomIn => lens.moved(ZOOM_STEP, middle, Point::default()),
            Self::ZoomOut => lens.moved(1.0 / ZOOM_STEP, middle, Point::default()),
            Self::Pan(direction) => lens.moved(1.0, middle, direction * PAN_PIXELS),
            Self::Reset => Camera::default(),
        }
    }
}

/// The camera and a way to move it. It starts afresh for a machine of another shape, and along a
/// strip it follows the `action` again whenever that moves.
#[hook]
pub fn use_camera(
    kept: &Same<std::cell::Cell<Camera>>,
    run: Option<&Same<Run>>,
    problem: Problem,
    is_unrolled: bool,
    action: (Moment, Option<Cell>),
) -> (Camera, Callback<Camera>) {
    let update = use_force_update();
    let shape = run.map(|run| (run.frame.shown().row_count(), run.frame.shown().column_count(), run.case_index));
    use_memo((shape, problem.machine(), is_unrolled), |_| kept.set(Camera::default()));
    let followed = (portrayal(problem).silhouette == Silhouette::Strip).then_some(action);
    use_memo(followed, |_| kept.set(Camera { centre: None, ..kept.get() }));
    let look = use_callback(kept.clone(), move |camera, kept| {
        kept.set(camera);
        update.force_update();
    });
    (kept.get(), look)
}

pub fn zoom_buttons(ui: &Ui, run: &Run, camera: Camera, move_camera: &Callback<CameraMove>) -> Html {
    let on = |wanted: CameraMove| move_camera.reform(move |_| wanted);
    html! {
        <div class="view-tools">
            if is_large(&run.frame) || camera.zoom != 1.0 {
                <Button label={ui.t(label::ZOOM_IN)} icon={icons::PLUS} onclick={on(CameraMove::ZoomIn)} />
                <Button label={ui.t(label::ZOOM_OUT)} icon={icons::MINUS} onclick={on(CameraMove::ZoomOut)} />
                <Button label={ui.t(label::ZOOM_RESET)} icon={icons::FIT} onclick={on(CameraMove::Reset)} />
            }
        </div>
    }
}
