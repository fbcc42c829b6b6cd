//! A write-up and its pictures, as one zip file.

use std::rc::Rc;

use dolligi_core::still::Still;
use dolligi_core::{Order, Problem, paste, zip};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::poster::Poster;
use super::write_up;
use crate::browser::{files, page};
use crate::library::{FaultPicture, Solution, Version};
use crate::model::Run;
use crate::scene::Viewpoint;
use crate::state::Settings;

pub const FILE_NAME: &str = "dolligi-write-up.zip";

pub async fn make(solution: &Solution, versions: &[Rc<Version>], settings: Settings) -> Result<Blob, JsValue> {
    let mut contents = Vec::new();
    for (attempt, (_, summary)) in write_up::attempts(versions).enumerate() {
        for (fault, note) in summary.faults.iter().enumerate() {
            if let Some(poster) = note.picture.as_ref().and_then(|picture| poster(picture, summary.problem, settings)) {
                let png = files::bytes_of(poster.png().await?).await?;
                contents.push((write_up::picture_name(attempt + 1, fault + 1), png));
            }
        }
    }
    let pictures: Vec<String> = contents.iter().map(|(name, _)| name.clone()).collect();
    let markdown = write_up::markdown(settings.lang, solution, versions, &pictures);
    contents.push(("write-up.md".to_owned(), markdown.into_bytes()));
    files::blob(&zip::archive(&contents).map_err(|error| error.to_string())?, "application/zip")
}

fn poster(picture: &FaultPicture, problem: Problem, settings: Settings) -> Option<Poster> {
    let input = paste::read(&picture.input, Some(problem)).ok()?.inputs.pop()?.input;
    let run = Run::beside_still(Rc::new(input), Rc::new(Still::parse(&picture.board)?))?;
    let view = Viewpoint { order: Order::Scan, ..settings.viewpoint() };
    Some(Poster::new(Rc::new(run), settings.lang, view, true, page::colour))
}
