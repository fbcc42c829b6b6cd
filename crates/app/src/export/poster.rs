//! A standalone SVG of a moment: the scene with a heading and, if wanted, its sentence.

use std::rc::Rc;

use dolligi_core::{Cell, Frame, Moment};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::paper::{CAPTION_LINE, Company, HEADING, MARGIN, Paper, TITLE_LINE};
use crate::browser::raster::Canvas;
use crate::i18n::{Lang, narration, terms};
use crate::model::{Run, Side, Title};
use crate::scene::svg::{Paint, Svg};
use crate::scene::{Camera, Motion, Point, Scene, Viewpoint, has_room_for_array, point, portrayal};

/// Large, so that it can be read when a phone shows the picture at half its size.
const TITLE_FONT: f64 = 21.0;
const CAPTION_FONT: f64 = 16.0;

pub struct Poster {
    pub run: Rc<Run>,
    pub lang: Lang,
    /// Its viewport is replaced by the poster's own.
    pub view: Viewpoint,
    captions: bool,
    /// Gives the value of a CSS variable, since other programs do not know the page's.
    colour: fn(&str) -> String,
    paper: Paper,
}

fn paper(run: &Run, view: Viewpoint, needed: Option<Point>, captions: bool) -> Paper {
    let problem = run.input.problem();
    let company = if run.beside.is_some() {
        Company::Comparison
    } else if has_room_for_array(problem, &run.frame, view) {
        Company::Array
    } else {
        Company::Alone
    };
    Paper::new(portrayal(problem).silhouette, company, needed, captions)
}

impl Poster {
    pub fn new(run: Rc<Run>, lang: Lang, view: Viewpoint, captions: bool, colour: fn(&str) -> String) -> Self {
        Self { paper: paper(&run, view, None, captions), run, lang, view, captions, colour }
    }

    /// For a sheet, whose reader cannot pan or zoom: it grows until the whole machine can be read.
    pub fn showing_all(&self) -> Self {
        let needed = (portrayal(self.run.input.problem()).viewport_for_all)(self.run.case().start());
        let view =
            Viewpoint { camera: Camera::default(), unrolled: self.view.unrolled || needed.is_some(), ..self.view };
        Self { paper: paper(&self.run, view, needed, self.captions), run: self.run.clone(), view, ..*self }
    }

    /// In whole pixels.
    pub fn size(&self) -> Point {
        self.paper.size
    }

    /// The picture `progress` (0 to 1) of the way into a moment.
    pub fn svg(&self, moment: Moment, progress: f64) -> String {
        let frame = self.run.timeline().frame(moment, self.view.order);
        let heading = narration::heading(self.lang, self.run.input.problem(), &frame);
        self.on_paper(Paint::fill("stage"), |svg| self.draw(svg, &frame, &heading, progress))
    }

    /// The run's own moment.
    pub async fn png(&self) -> Result<Blob, JsValue> {
        const DENSITY: f64 = 2.0;
        let canvas = Canvas::new(self.size() * DENSITY)?;
        canvas.draw(&self.svg(self.run.frame.moment(), 1.0)).await?;
        canvas.png().await
    }

    /// One of a sheet's pictures, with a border and its total. Without a moment it is blank.
    pub fn tile(&self, moment: Option<Moment>) -> String {
        let Some(moment) = moment else { return self.on_paper(Paint::fill("stage"), |_| ()) };
        let problem = self.run.input.problem();
        let frame = self.run.timeline().frame(moment, self.view.order);
        let total =
            format!("{}: {}", terms::total_after(self.lang, problem, moment.step), problem.total(frame.shown()));
        let heading = frame
            .step()
            .map_or(total.clone(), |step| format!("{} → {total}", terms::command(self.lang, problem, step.command)));
        self.on_paper(Paint::fill("stage").stroke("line", 2.0), |svg| self.draw(svg, &frame, &heading, 1.0))
    }

    fn on_paper(&self, ground: Paint, content: impl FnOnce(&mut Svg)) -> String {
        let size = self.paper.size;
        let mut svg = Svg::root(size, "");
        svg.rect(size * 0.5, size, 0.0, ground);
        content(&mut svg);
        resolve_colours(&svg.close(), self.colour)
    }

    fn draw(&self, svg: &mut Svg, frame: &Frame, heading: &str, progress: f64) {
        let problem = self.run.input.problem();
        let width = self.paper.size.x;
        svg.text(point(width / 2.0, HEADING / 2.0 + 2.0), ((width - MARGIN) / ems(heading)).min(19.0), "ink", heading);
        let first = Point::default();
        let second = self.paper.offset;
        match self.run.beside.as_ref().and_then(|beside| Some((beside, beside.at(frame)?))) {
            Some((beside, other)) => {
                let [true_title, other_title] = beside.titles(self.lang, problem, frame, &other);
                for (corner, frame, title) in [(first, frame, true_title), (second, &*other.frame, other_title)] {
                    let view = Viewpoint { is_true_side: title.side == Side::True, ..self.view };
                    self.title(svg, corner, &title);
                    self.panel(svg, corner, frame, &other.differences, view, progress);
                }
            }
            None => {
                self.panel(svg, first, frame, &[], self.view, progress);
                if has_room_for_array(problem, frame, self.view) {
                    self.panel(svg, second, frame, &[], Viewpoint { unrolled: true, ..self.view }, progress);
                }
            }
        }
        if self.captions {
            let sentence = narration::sentence(self.lang, self.view.base, problem, frame);
            svg.group(format_args!(r#"font-weight="400""#), &mut |svg| {
                for (index, line) in wrap(&sentence, (width - 2.0 * MARGIN) / CAPTION_FONT).iter().enumerate() {
                    svg.text(
                        point(width / 2.0, self.paper.caption_top + (index as f64 + 0.6) * CAPTION_LINE),
                        CAPTION_FONT,
                        "ink",
                        line,
                    );
                }
            });
        }
    }

    /// It stands on the drawing, and shrinks if its lines would not fit.
    fn title(&self, svg: &mut Svg, corner: Point, Title { name, total, side }: &Title) {
        let Paper { panel: size, title, .. } = self.paper;
        let text = format!("{name}: {total}");
        let font = (0.8 * size.x * (title / TITLE_LINE).floor() / ems(&text)).min(TITLE_FONT);
        for (index, line) in wrap(&text, size.x / font - 1.0).iter().rev().enumerate() {
            let at =
                point((MARGIN + size.x) / 2.0, HEADING + title - (index as f64 + 0.6) * font * TITLE_LINE / TITLE_FONT);
            svg.text(corner + at, font, side.colour(), line);
        }
    }

    fn panel(&self, svg: &mut Svg, corner: Point, frame: &Frame, marks: &[Cell], view: Viewpoint, progress: f64) {
        let Paper { panel: viewport, title, .. } = self.paper;
        let scene = Scene { marks, ..Scene::new(self.run.input.problem(), frame, Viewpoint { viewport, ..view }) };
        let picture = scene.draw(if progress < 1.0 { Motion::At(progress) } else { Motion::Still });
        // A nested svg clips its content.
        let corner = corner + point(MARGIN / 2.0, HEADING + title);
        svg.group(format_args!(r#"transform="translate({corner})""#), &mut |svg| {
            svg.0.push_str(&picture.frozen(viewport, progress))
        });
    }
}

/// About how wide a text is, in its font's size.
fn ems(text: &str) -> f64 {
    text.chars().map(|char| if char.is_ascii() { 0.6 } else { 1.0 }).sum()
}

/// Breaks at spaces into lines of about `width` ems.
fn wrap(text: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| ems(line) + ems(word) < width) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

fn resolve_colours(markup: &str, colour: fn(&str) -> String) -> String {
    let mut parts = markup.split("\"var(");
    let mut resolved = parts.next().unwrap_or_default().to_owned();
    let mut known: Vec<(&str, String)> = Vec::new();
    for (name, rest) in parts.filter_map(|part| part.split_once(')')) {
        let index = known.iter().position(|(seen, _)| *seen == name).unwrap_or_else(|| {
            known.push((name, colour(name)));
            known.len() - 1
        });
        resolved.extend(["\"", &known[index].1, rest]);
    }
    resolved
}
