//! Files to take away, from the same scene code as the page.

mod animation;
mod markdown;
pub mod post;
mod poster;
mod sheet;
mod table;
mod write_up;

use dolligi_core::Moment;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use crate::browser::files;
use crate::model::Run;
use crate::scene::{Silhouette, portrayal};
pub use poster::Poster;

/// The first and last command, from 1.
pub type Commands = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Sheet,
    Table,
}

impl Format {
    /// How many commands of this run a file can hold and stay of a size that a blog takes.
    pub fn most_commands(self, run: &Run) -> usize {
        let cells = run.case().start().row_count() * run.case().start().column_count();
        match self {
            Self::Svg | Self::Png => usize::MAX,
            Self::Gif if portrayal(run.input.problem()).silhouette == Silhouette::Strip || cells <= 100 => 30,
            Self::Gif => 12,
            Self::Sheet => 100,
            Self::Table => (8_100_000 / cells).max(1),
        }
    }

    /// It names the case and the steps, so that the files of one post stay apart.
    pub fn file_name(self, run: &Run, (from, to): Commands) -> String {
        let case = if run.input.cases().len() > 1 { format!("-case-{}", run.case_index + 1) } else { String::new() };
        let steps = match (self, run.frame.moment()) {
            (Self::Svg | Self::Png, Moment { step, phase: 0 }) => format!("step-{step}"),
            (Self::Svg | Self::Png, Moment { step, phase }) => format!("step-{step}-phase-{phase}"),
            (Self::Gif | Self::Sheet | Self::Table, _) => format!("steps-{}-{to}", from - 1),
        };
        let extension = ["svg", "png", "gif", "png", "md"][self as usize];
        format!("dolligi-{}{case}-{steps}.{extension}", run.input.problem().id())
    }
}

/// The poster's moment, or its `commands`, as a file. `progress` hears how much is done, in per cent.
pub async fn make(
    poster: &Poster,
    format: Format,
    commands: Commands,
    progress: &dyn Fn(usize),
) -> Result<Blob, JsValue> {
    let now = poster.run.frame.moment();
    let range = (Moment::after(commands.0 - 1), Moment::after(commands.1));
    match format {
        Format::Svg => files::blob(poster.svg(now, 1.0).as_bytes(), "image/svg+xml"),
        Format::Png => poster.png().await,
        Format::Gif => files::blob(&animation::encode(poster, range, progress).await?, "image/gif"),
        Format::Sheet => sheet::draw(poster, commands, progress).await,
        Format::Table => files::blob(table::markdown(poster, commands, progress).await.as_bytes(), "text/markdown"),
    }
}
