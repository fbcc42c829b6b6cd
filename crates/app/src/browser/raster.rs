//! Turns SVG into pixels through a canvas, which also brings the system's Korean fonts.

use js_sys::{JSON, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::files::BlobUrl;
use crate::scene::{Point, point};

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    pub fn new(size: Point) -> Result<Self, JsValue> {
        let element: HtmlCanvasElement = super::create("canvas")?;
        element.set_width(size.x as u32);
        element.set_height(size.y as u32);
        let context =
            element.get_context_with_context_options("2d", &JSON::parse(r#"{"willReadFrequently":true}"#)?)?;
        Ok(Self { context: context.ok_or("the canvas has no context")?.unchecked_into(), element })
    }

    /// Stretches a picture over the whole canvas.
    pub async fn draw(&self, svg: &str) -> Result<(), JsValue> {
        self.draw_at(svg, Point::default(), point(self.element.width().into(), self.element.height().into())).await
    }

    pub async fn draw_at(&self, svg: &str, corner: Point, size: Point) -> Result<(), JsValue> {
        let image = HtmlImageElement::new()?;
        let url = BlobUrl::of_bytes(svg.as_bytes(), "image/svg+xml")?;
        image.set_src(&url.0);
        JsFuture::from(image.decode()).await?;
        self.context.draw_image_with_html_image_element_and_dw_and_dh(&image, corner.x, corner.y, size.x, size.y)
    }

    pub fn rgba(&self) -> Result<Vec<u8>, JsValue> {
        Ok(self.context.get_image_data(0.0, 0.0, self.element.width().into(), self.element.height().into())?.data().0)
    }

    pub async fn png(&self) -> Result<Blob, JsValue> {
        let blob = Promise::new(&mut |resolve, reject| {
            _ = self.element.to_blob(&resolve).or_else(|error| reject.call1(&error, &error).map(drop))
        });
        JsFuture::from(blob).await?.dyn_into()
    }
}
