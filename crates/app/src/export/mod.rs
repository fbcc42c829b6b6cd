//! Files to take away, from the same scene code as the page.

mod animation;
mod markdown;
mod palette;
mod paper;
pub mod post;
mod poster;
mod range;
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
pub use range::CommandRange;

const MOST_VALUES_IN_A_TABLE: usize = 8_100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Sheet,
    Table,
}

impl Format {
    /// As much of `range` as a file can hold, and stay readable and of a size that a blog takes.
    pub fn fitting(self, poster: &Poster, range: CommandRange) -> CommandRange {
        let start = poster.run.case().start();
        let cells = start.row_count() * start.column_count();
        // Only a part of a long strip is in view, so its frames stay simple.
        let has_simple_frames = portrayal(poster.run.input.problem()).silhouette == Silhouette::Strip || cells <= 100;
        match self {
            Self::Svg | Self::Png => range,
            Self::Gif => range.cut_to(if has_simple_frames { 30 } else { 12 }),
            Self::Sheet => range.cut_to(sheet::most_commands(poster)),
            Self::Table => range.cut_to((MOST_VALUES_IN_A_TABLE / cells).max(1)),
        }
    }

    /// It names the case and the steps, so that the files of one post stay apart.
    pub fn file_name(self, run: &Run, range: CommandRange) -> String {
        let case = if run.input.cases().len() > 1 { format!("-case-{}", run.case_index + 1) } else { String::new() };
        let steps = match (self, run.frame.moment()) {
            (Self::Svg | Self::Png, Moment { step, phase: 0 }) => format!("step-{step}"),
            (Self::Svg | Self::Png, Moment { step, phase }) => format!("step-{step}-phase-{phase}"),
            (Self::Gif | Self::Sheet | Self::Table, _) => format!("steps-{}-{}", range.first - 1, range.last),
        };
        let extension = match self {
            Self::Svg => "svg",
            Self::Png | Self::Sheet => "png",
            Self::Gif => "gif",
            Self::Table => "md",
        };
        format!("dolligi-{}{case}-{steps}.{extension}", run.input.problem().id())
    }
}

/// The poster's moment, or its `range`, as a file. `progress` hears how much is done, in per cent.
pub async fn make(
    poster: &Poster,
    format: Format,
    range: CommandRange,
    progress: &dyn Fn(usize),
) -> Result<Blob, JsValue> {
    let now = poster.run.frame.moment();
    match format {
        Format::Svg => files::blob(poster.svg(now, 1.0).as_bytes(), "image/svg+xml"),
        Format::Png => poster.png().await,
        Format::Gif => files::blob(&animation::encode(poster, range, progress).await?, "image/gif"),
        Format::Sheet => sheet::draw(poster, range, progress).await,
        Format::Table => files::blob(table::markdown(poster, range, progress).await.as_bytes(), "text/markdown"),
    }
}
