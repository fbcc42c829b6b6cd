//! Under the gears, in pixels: the state of the search while they are compared, and the formula as they turn.

use std::ops::Range;

use dolligi_core::{Direction, Order, Phase};

use crate::scene::svg::{Paint, Svg};
use crate::scene::{Point, Scene, formula, point};

pub(super) const HEIGHT: f64 = 36.0;
const BOX: Point = point(26.0, 22.0);
const FONT: f64 = 13.0;
/// The width of a character of code.
const LETTER: f64 = FONT * 0.62;
/// Below this width, two formulas go on two lines.
const WIDE: f64 = 600.0;

/// `top` is the middle of its upper edge.
pub(super) fn draw(svg: &mut Svg, scene: &Scene<'_>, turns: &[Option<Direction>], visible: Range<usize>, top: Point) {
    svg.code(&mut |svg| match scene.frame.phase() {
        Phase::Compare { .. } => search(svg, scene, turns, visible.clone(), top + point(0.0, BOX.y / 2.0 + 1.0)),
        Phase::Turn => formulas(svg, scene, turns, top + point(0.0, 9.0)),
        _ => {}
    });
}

fn formulas(svg: &mut Svg, scene: &Scene<'_>, turns: &[Option<Direction>], first: Point) {
    let ways = [Direction::Clockwise, Direction::CounterClockwise].into_iter();
    let ways: Vec<Direction> = ways.filter(|&way| turns.contains(&Some(way))).collect();
    for (index, &way) in ways.iter().enumerate() {
        let text = formula::shift('i', way, 1, 8, scene.view.base);
        let width = text.len() as f64 * LETTER;
        let at = if scene.view.viewport.x < WIDE {
            first + point(10.0, index as f64 * 17.0)
        } else {
            first + point(10.0 + (index as f64 - (ways.len() - 1) as f64 / 2.0) * 290.0, 8.0)
        };
        svg.curved_arrow(at - point(width / 2.0 + 12.0, 0.0), 6.5, way == Direction::Clockwise, "accent");
        svg.text(at, FONT, "ink", &text);
    }
}

/// One of the search's lists.
struct Boxes {
    name: &'static str,
    boxes: Vec<ListBox>,
}

#[derive(Default)]
struct ListBox {
    text: String,
    is_used: bool,
    /// Written under it.
    index: Option<usize>,
}

impl Boxes {
    fn width(&self) -> f64 {
        self.name.len() as f64 * LETTER + 8.0 + self.boxes.len() as f64 * BOX.x
    }

    fn draw(&self, svg: &mut Svg, left: Point) {
        let name_width = self.name.len() as f64 * LETTER;
        svg.text(left + point(name_width / 2.0, 0.0), FONT, "muted", self.name);
        for (place, ListBox { text, is_used, index }) in self.boxes.iter().enumerate() {
            let at = left + point(name_width + 8.0 + (place as f64 + 0.5) * BOX.x, 0.0);
            let paint = if *is_used {
                Paint::fill("accent-wash").stroke("accent", 1.2)
            } else {
                Paint::line("metal-edge", 1.0)
            };
            svg.rect(at, BOX - point(2.0, 0.0), 4.0, paint);
            svg.text(at, FONT.min(36.0 / text.len().max(1) as f64), if *is_used { "accent" } else { "muted" }, text);
            if let Some(index) = index {
                svg.text(at + point(0.0, 18.0), 9.5, "muted", &index.to_string());
            }
        }
    }
}

fn search(svg: &mut Svg, scene: &Scene<'_>, turns: &[Option<Direction>], visible: Range<usize>, middle: Point) {
    const GAP: f64 = 22.0;
    /// Each side of the named gear has at most one gear waiting.
    const QUEUE_PLACES: usize = 2;
    let base = scene.view.base;
    let direction = |gear: usize| {
        let text = turns[gear].map_or("0", |way| if way == Direction::Clockwise { "1" } else { "-1" });
        ListBox { text: text.to_owned(), is_used: turns[gear].is_some(), index: Some(base.index(gear)) }
    };
    let mut lists = vec![Boxes {
        name: "dir",
        boxes: visible.take((scene.view.viewport.x / 60.0) as usize).map(direction).collect(),
    }];
    if scene.view.order == Order::BreadthFirst {
        let waiting = scene.frame.waiting();
        let place = |place: usize| match waiting.get(place) {
            Some(&gear) => ListBox { text: base.index(gear).to_string(), is_used: true, index: None },
            None => ListBox::default(),
        };
        lists.insert(0, Boxes { name: "queue", boxes: (0..QUEUE_PLACES).map(place).collect() });
    }
    let mut left = middle.x - (lists.iter().map(|list| list.width() + GAP).sum::<f64>() - GAP) / 2.0;
    for list in lists {
        list.draw(svg, point(left, middle.y));
        left += list.width() + GAP;
    }
}
