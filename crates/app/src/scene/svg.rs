//! Writes SVG markup. Text is always escaped, and colours are the page's CSS variables.

use std::fmt::{self, Write};

use super::Point;

/// A length to one decimal.
#[derive(Clone, Copy)]
pub struct Px(pub f64);

impl fmt::Display for Px {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding 0 turns -0 into 0.
        ((self.0 * 10.0).round() / 10.0 + 0.0).fmt(out)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", Px(self.x), Px(self.y))
    }
}

/// The name of a CSS variable in `web/styles/theme.css`.
pub type Colour = &'static str;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    fill: Option<Colour>,
    stroke: Option<(Colour, f64)>,
    dashed: bool,
}

impl Paint {
    pub fn fill(colour: Colour) -> Self {
        Self { fill: Some(colour), ..Self::default() }
    }

    pub fn line(colour: Colour, width: f64) -> Self {
        Self::default().stroke(colour, width)
    }

    pub fn stroke(self, colour: Colour, width: f64) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fill {
            Some(colour) => write!(out, r#"fill="var(--{colour})""#)?,
            None => out.write_str(r#"fill="none""#)?,
        }
        if let Some((colour, width)) = self.stroke {
            write!(out, r#" stroke="var(--{colour})" stroke-width="{}""#, Px(width))?;
            if self.dashed {
                write!(out, r#" stroke-dasharray="{} {}""#, Px(width * 1.5), Px(width * 2.5))?;
            }
        }
        Ok(())
    }
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[derive(Clone, Default, PartialEq)]
pub struct Svg(pub String);

impl Svg {
    pub fn write(&mut self, markup: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.0.write_fmt(markup);
    }

    /// Opens an `<svg>` of this size, with the text and line settings that every drawing uses.
    pub fn root(size: Point, attributes: &str) -> Self {
        const FONTS: &str = "system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif";
        Self(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" width="{}" height="{}" font-family="{FONTS}" font-weight="600" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" {attributes}>"#,
            Px(size.x),
            Px(size.y)
        ))
    }

    pub fn close(self) -> String {
        self.0 + "</svg>"
    }

    pub fn group(&mut self, attributes: fmt::Arguments<'_>, content: &mut dyn FnMut(&mut Self)) {
        self.write(format_args!("<g {attributes}>"));
        content(self);
        self.0.push_str("</g>");
    }

    pub fn path(&mut self, outline: &str, paint: Paint) {
        if !outline.is_empty() {
            self.write(format_args!(r#"<path d="{outline}" {paint}/>"#));
        }
    }

    pub fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        self.write(format_args!(r#"<circle cx="{}" cy="{}" r="{}" {paint}/>"#, Px(centre.x), Px(centre.y), Px(radius)));
    }

    pub fn rect(&mut self, centre: Point, size: Point, radius: f64, paint: Paint) {
        let corner = centre - size * 0.5;
        let [x, y, width, height, radius] = [corner.x, corner.y, size.x.max(0.0), size.y.max(0.0), radius].map(Px);
        self.write(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#));
    }

    /// Text centred on a point.
    pub fn text(&mut self, at: Point, size: f64, colour: Colour, text: &str) {
        let x = Px(at.x);
        let y = Px(at.y + size * 0.35);
        let size = Px(size);
        let text = escape(text);
        self.write(format_args!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="var(--{colour})">{text}</text>"#));
    }

    /// Draws `content` with the lettering of code.
    pub fn code(&mut self, content: &mut dyn FnMut(&mut Self)) {
        self.group(
            format_args!(r#"font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace""#),
            content,
        );
    }

    /// An arrow that runs most of the way round a point.
    pub fn curved_arrow(&mut self, centre: Point, radius: f64, clockwise: bool, colour: Colour) {
        let sign = if clockwise { 1.0 } else { -1.0 };
        let at = |degrees: f64, radius: f64| centre + Point::polar(degrees * sign, radius);
        let barb = (radius * 0.24).max(3.5);
        let r = Px(radius);
        let sweep = u8::from(clockwise);
        self.path(
            &format!("M{}A{r} {r} 0 1 {sweep} {}", at(50.0, radius), at(345.0, radius)),
            Paint::line(colour, (radius * 0.13).max(1.6)),
        );
        self.path(
            &format!(
                "M{}L{}L{}Z",
                at(342.0, radius - barb),
                at(348.0 + (barb / radius * 100.0), radius),
                at(346.0, radius + barb)
            ),
            Paint::fill(colour),
        );
    }
}
