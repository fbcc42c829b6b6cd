//! Each kind of scene as SVG. Review changes with `cargo insta review`.

use std::rc::Rc;

use dolligi_core::{Cell, Moment, Order, Timeline, paste};

use super::*;
use crate::i18n::Base;

const GEARS: &str = "2  10100110 01001101  1  1 1";
const MATCHES: &str = "2 4 1  7 1 2 7  3 4 5 6  2 0 1";
const AVERAGE: &str = "2 3 1  1 4 9  6 2 3  2 0 1";

/// Half way through the phase that is `phases` from the start, an element to a line.
fn draw(text: &str, phases: usize, change: impl Fn(&mut Scene<'_>)) -> String {
    let input = Rc::new(paste::read(text, None).unwrap().inputs.remove(0).input);
    let timeline = Timeline::of_cases(input.clone(), input.problem()).finish().remove(0);
    let moment = (0..phases).fold(Moment::default(), |moment, _| timeline.next(moment).unwrap());
    let frame = timeline.frame(moment, Order::Scan);
    let mut scene =
        Scene::new(input.problem(), &frame, Viewpoint { viewport: point(480.0, 320.0), ..Viewpoint::default() });
    change(&mut scene);
    scene.draw(Motion::At(0.5)).frozen(scene.view.viewport, 0.5).replace("><", ">\n<")
}

#[test]
fn gears() {
    insta::assert_snapshot!("contact", draw(GEARS, 1, |_| ()));
    insta::assert_snapshot!("gears_turning", draw(GEARS, 2, |_| ()));
}

#[test]
fn disks() {
    insta::assert_snapshot!("disks_turning", draw(MATCHES, 1, |_| ()));
    insta::assert_snapshot!("matches", draw(MATCHES, 2, |_| ()));
    insta::assert_snapshot!("erasing", draw(MATCHES, 3, |_| ()));
    insta::assert_snapshot!("average", draw(AVERAGE, 2, |_| ()));
    insta::assert_snapshot!("unrolled", draw(MATCHES, 1, |scene| scene.view.unrolled = true));
    insta::assert_snapshot!("differences", draw(AVERAGE, 0, |scene| scene.marks = &[Cell { row: 1, column: 2 }]));
}

#[test]
fn what_a_program_holds() {
    fn with_array(scene: &mut Scene<'_>) {
        scene.view = Viewpoint { has_array: true, order: Order::BreadthFirst, labels: Labels::Bits, ..scene.view };
    }
    insta::assert_snapshot!("search", draw(GEARS, 1, with_array));
    insta::assert_snapshot!("array_shifting", draw(GEARS, 2, with_array));
    insta::assert_snapshot!(
        "stopped",
        draw("2  10100110 01001111  1  1 1", 1, |scene| scene.view.labels = Labels::Indices)
    );
    let indices = |scene: &mut Scene<'_>| {
        scene.view = Viewpoint {
            labels: Labels::Indices,
            base: Base::One,
            selected: Some(Cell { row: 0, column: 0 }),
            ..scene.view
        };
    };
    insta::assert_snapshot!("indices_and_neighbours", draw(MATCHES, 0, indices));
}

#[test]
fn a_narrow_board_keeps_its_numbers() {
    let narrow =
        draw("4 4 0  1 2 3 4  5 6 7 8  9 10 11 12  13 14 15 16", 0, |scene| scene.view.viewport = point(160.0, 160.0));
    assert!((1..=16).all(|number| narrow.contains(&format!(">{number}</text>"))));
}
