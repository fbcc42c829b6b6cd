//! Pictures to take away, from the same scene code as the page.

mod animation;
mod poster;

use dolligi_core::Moment;
use wasm_bindgen::JsValue;

use crate::browser::files::BlobUrl;
use crate::browser::raster::Canvas;
pub use poster::Poster;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

/// Downloads the poster at `now`, or for a GIF from the first of `range` to the last.
/// `progress` hears how much is done, in per cent.
pub async fn download(
    poster: Poster,
    format: Format,
    now: Moment,
    range: (Moment, Moment),
    progress: &dyn Fn(usize),
) -> Result<(), JsValue> {
    const PNG_DENSITY: u16 = 2;
    let (url, extension) = match format {
        Format::Svg => (BlobUrl::of_bytes(poster.svg(now, 1.0).as_bytes(), "image/svg+xml")?, "svg"),
        Format::Png => {
            let (width, height) = poster.size();
            let canvas = Canvas::new(width * PNG_DENSITY, height * PNG_DENSITY)?;
            canvas.draw(&poster.svg(now, 1.0)).await?;
            (canvas.png().await?, "png")
        }
        Format::Gif => (BlobUrl::of_bytes(&animation::encode(&poster, range, progress).await?, "image/gif")?, "gif"),
    };
    url.download(&format!("dolligi-{}.{extension}", poster.run.input.problem().id()))
}
