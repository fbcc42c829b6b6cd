//! The keys that drive the player and the camera.

use yew::prelude::*;

use super::camera::CameraMove;

use crate::model::Run;
use crate::same::Same;
use crate::scene::point;
use crate::state::{Action, Control};
use crate::views::Ui;
use crate::views::keyboard::{plain_key, use_keys};

#[hook]
pub fn use_stage_keys(ui: &Ui, run: Option<Same<Run>>, move_camera: &Callback<CameraMove>) {
    let ui = ui.clone();
    let move_camera = move_camera.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let Some(key) = plain_key(&event) else { return false };
        let Some(run) = &run else { return false };
        let pan = |x: f64, y: f64| move_camera.emit(CameraMove::Pan(point(x, y)));
        let press = |control: Control| ui.send(Action::Press(control, run.track()));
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
            ("+" | "=", _) => move_camera.emit(CameraMove::ZoomIn),
            ("-", _) => move_camera.emit(CameraMove::ZoomOut),
            ("0", _) => move_camera.emit(CameraMove::Reset),
            _ => return false,
        }
        true
    }));
}
