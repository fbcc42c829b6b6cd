//! A standalone SVG of a moment: the scene with a heading and, if wanted, its sentence.

use std::rc::Rc;

use dolligi_core::{Frame, Moment, Order};

use crate::i18n::{Lang, narration};
use crate::model::Run;
use crate::scene::svg::{Paint, Svg};
use crate::scene::{Motion, Point, Scene, Viewpoint, point};

const WIDTH: f64 = 760.0;
const HEADING: f64 = 44.0;
const PANEL_TITLE: f64 = 26.0;
const CAPTION_FONT: f64 = 16.0;
const CAPTION_LINE: f64 = 23.0;
const CAPTION_LINES: usize = 3;
const MARGIN: f64 = 24.0;

pub struct Poster {
    pub run: Rc<Run>,
    pub lang: Lang,
    pub order: Order,
    /// Its viewport is replaced by the poster's own.
    pub view: Viewpoint,
    pub captions: bool,
    /// Gives the value of a CSS variable, since other programs do not know the page's.
    pub colour: fn(&str) -> String,
}

impl Poster {
    /// The size of one machine's panel, and the offset to the second's.
    fn panel(&self) -> (Point, Point) {
        match (self.run.input.problem().has_gears(), self.run.beside.is_some()) {
            (true, _) => (point(WIDTH, 290.0), point(0.0, 290.0 + PANEL_TITLE)),
            (false, false) => (point(WIDTH, 500.0), Point::default()),
            (false, true) => (point(WIDTH / 2.0, WIDTH / 2.0), point(WIDTH / 2.0, 0.0)),
        }
    }

    fn caption_top(&self) -> f64 {
        let (panel, offset) = self.panel();
        HEADING + panel.y + if self.run.beside.is_some() { offset.y + PANEL_TITLE } else { 0.0 }
    }

    pub fn size(&self) -> (u16, u16) {
        let caption = if self.captions { CAPTION_LINES as f64 * CAPTION_LINE } else { 0.0 };
        (WIDTH as u16, (self.caption_top() + caption + 12.0) as u16)
    }

    /// The picture `progress` (0 to 1) of the way into a moment.
    pub fn svg(&self, moment: Moment, progress: f64) -> String {
        let (problem, lang) = (self.run.input.problem(), self.lang);
        let frame = self.run.timeline().frame(moment, self.order);
        let size = point(WIDTH, self.size().1.into());
        let mut svg = Svg::root(size, "");
        svg.rect(size * 0.5, size, 0.0, Paint::fill("stage"));
        svg.text(point(WIDTH / 2.0, HEADING / 2.0 + 2.0), 17.0, "ink", &narration::heading(lang, problem, &frame));
        self.panels(&mut svg, &frame, if progress < 1.0 { Motion::At(progress) } else { Motion::Still });
        if self.captions {
            let lines = wrap(&narration::sentence(lang, problem, &frame), (WIDTH - 2.0 * MARGIN) / CAPTION_FONT);
            svg.group(format_args!(r#"font-weight="400""#), &mut |svg| {
                for (index, line) in lines.iter().enumerate() {
                    svg.text(
                        point(WIDTH / 2.0, self.caption_top() + (index as f64 + 0.6) * CAPTION_LINE),
                        CAPTION_FONT,
                        "ink",
                        line,
                    );
                }
            });
        }
        resolve_colours(&svg.close(), self.colour)
    }

    fn panels(&self, svg: &mut Svg, frame: &Frame, motion: Motion) {
        let (viewport, offset) = self.panel();
        let mut panel = |corner: Point, frame: &Frame, marks: &[_], title: Option<&str>| {
            let corner = corner + point(0.0, HEADING + title.map_or(0.0, |_| PANEL_TITLE));
            title.inspect(|title| svg.text(corner + point(viewport.x / 2.0, -PANEL_TITLE / 2.0), 14.0, "muted", title));
            let scene =
                Scene { marks, ..Scene::new(self.run.input.problem(), frame, Viewpoint { viewport, ..self.view }) };
            let progress = if let Motion::At(progress) = motion { progress } else { 1.0 };
            svg.group(format_args!(r#"transform="translate({corner})""#), &mut |svg| {
                // A nested svg clips its content.
                svg.0.push_str(&scene.draw(motion).frozen(viewport, progress));
            });
        };
        let Some(beside) = &self.run.beside else { return panel(Point::default(), frame, &[], None) };
        let Some(other) = beside.at(frame) else { return panel(Point::default(), frame, &[], None) };
        let [true_title, other_title] = beside.titles(self.lang, frame, &other.frame);
        panel(Point::default(), frame, &other.differences, Some(&true_title));
        panel(offset, &other.frame, &other.differences, Some(&other_title));
    }
}

/// Breaks at spaces into lines of about `ems` wide.
fn wrap(text: &str, ems: f64) -> Vec<String> {
    let width = |text: &str| text.chars().map(|char| if char.is_ascii() { 0.56 } else { 1.0 }).sum::<f64>();
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| width(line) + width(word) < ems) {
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
