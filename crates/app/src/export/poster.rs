//! A standalone SVG of a moment: the scene with a heading and, if wanted, its sentence.

use std::rc::Rc;

use dolligi_core::{Cell, Frame, Moment};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use crate::browser::raster::Canvas;
use crate::i18n::{Lang, narration, terms};
use crate::model::{Run, Side, Title};
use crate::scene::svg::{Paint, Svg};
use crate::scene::{Motion, Point, Scene, Silhouette, Viewpoint, has_room_for_array, point, portrayal};

const WIDTH: f64 = 760.0;
const HEADING: f64 = 44.0;
/// Large, so that it can be read when a phone shows the picture at half its size.
const TITLE_FONT: f64 = 21.0;
const TITLE_LINE: f64 = 26.0;
const CAPTION_FONT: f64 = 16.0;
const CAPTION_LINE: f64 = 23.0;
const CAPTION_LINES: usize = 3;
const MARGIN: f64 = 24.0;

pub struct Poster {
    pub run: Rc<Run>,
    pub lang: Lang,
    /// Its viewport is replaced by the poster's own.
    pub view: Viewpoint,
    pub captions: bool,
    /// Gives the value of a CSS variable, since other programs do not know the page's.
    pub colour: fn(&str) -> String,
}

/// Where the one or two drawings go.
struct Panels {
    size: Point,
    /// From the first to the second.
    offset: Point,
    /// The height kept above each for its title.
    title: f64,
}

impl Poster {
    fn has_second_panel(&self) -> bool {
        self.run.beside.is_some() || has_room_for_array(self.run.input.problem(), &self.run.frame, self.view)
    }

    fn panels(&self) -> Panels {
        let is_compared = self.run.beside.is_some();
        let inner = WIDTH - MARGIN;
        match portrayal(self.run.input.problem()).silhouette {
            Silhouette::Strip if is_compared => Panels {
                size: point(inner, 230.0),
                offset: point(0.0, 230.0 + 1.5 * TITLE_LINE),
                title: 1.5 * TITLE_LINE,
            },
            Silhouette::Strip => Panels { size: point(inner, 330.0), offset: Point::default(), title: 0.0 },
            Silhouette::Square if self.has_second_panel() => {
                let title = if is_compared { 3.0 * TITLE_LINE } else { 0.0 };
                let side = (inner - MARGIN) / 2.0;
                Panels { size: point(side, side), offset: point(side + MARGIN, 0.0), title }
            }
            Silhouette::Square => Panels { size: point(inner, 500.0), offset: Point::default(), title: 0.0 },
        }
    }

    fn caption_top(&self) -> f64 {
        let Panels { size, offset, title } = self.panels();
        HEADING + title + size.y + offset.y
    }

    pub fn size(&self) -> (u16, u16) {
        let caption = if self.captions { CAPTION_LINES as f64 * CAPTION_LINE } else { 0.0 };
        (WIDTH as u16, (self.caption_top() + caption + 12.0) as u16)
    }

    /// The picture `progress` (0 to 1) of the way into a moment.
    pub fn svg(&self, moment: Moment, progress: f64) -> String {
        let frame = self.run.timeline().frame(moment, self.view.order);
        let heading = narration::heading(self.lang, self.run.input.problem(), &frame);
        self.on_paper(Paint::fill("stage"), |svg| self.draw(svg, &frame, &heading, progress))
    }

    /// The run's own moment.
    pub async fn png(&self) -> Result<Blob, JsValue> {
        const DENSITY: u16 = 2;
        let (width, height) = self.size();
        let canvas = Canvas::new(width * DENSITY, height * DENSITY)?;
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

    fn on_paper(&self, paper: Paint, content: impl FnOnce(&mut Svg)) -> String {
        let size = point(WIDTH, self.size().1.into());
        let mut svg = Svg::root(size, "");
        svg.rect(size * 0.5, size, 0.0, paper);
        content(&mut svg);
        resolve_colours(&svg.close(), self.colour)
    }

    fn draw(&self, svg: &mut Svg, frame: &Frame, heading: &str, progress: f64) {
        let problem = self.run.input.problem();
        svg.text(point(WIDTH / 2.0, HEADING / 2.0 + 2.0), ((WIDTH - MARGIN) / ems(heading)).min(19.0), "ink", heading);
        let first = Point::default();
        let second = self.panels().offset;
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
                for (index, line) in wrap(&sentence, (WIDTH - 2.0 * MARGIN) / CAPTION_FONT).iter().enumerate() {
                    svg.text(
                        point(WIDTH / 2.0, self.caption_top() + (index as f64 + 0.6) * CAPTION_LINE),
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
        let Panels { size, title, .. } = self.panels();
        let text = format!("{name}: {total}");
        let font = (0.8 * size.x * (title / TITLE_LINE).floor() / ems(&text)).min(TITLE_FONT);
        for (index, line) in wrap(&text, size.x / font - 1.0).iter().rev().enumerate() {
            let at =
                point((MARGIN + size.x) / 2.0, HEADING + title - (index as f64 + 0.6) * font * TITLE_LINE / TITLE_FONT);
            svg.text(corner + at, font, side.colour(), line);
        }
    }

    fn panel(&self, svg: &mut Svg, corner: Point, frame: &Frame, marks: &[Cell], view: Viewpoint, progress: f64) {
        let Panels { size: viewport, title, .. } = self.panels();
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
