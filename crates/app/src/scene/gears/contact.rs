//! What passes between two gears, drawn about the point where their teeth meet.

use dolligi_core::Contact;

use super::wheel::LEGIBLE;
use crate::i18n::Base;
use crate::scene::svg::{Colour, Paint, Svg};
use crate::scene::{Motion, point};

const FIELD: &str = "M-9 -13Q0 -25 9 -13M-8 -5Q0 -9 8 -5M-8 5Q0 9 8 5M-9 13Q0 25 9 13";
const BARRIER: &str = "M0 -22V22";

/// How a contact is drawn.
struct ContactLook {
    colour: Colour,
    /// Between the indices of the two teeth.
    sign: char,
    /// The path between the teeth.
    gap: &'static str,
    /// The paths of the arrow above them, which points right and is mirrored to point left.
    shaft: &'static str,
    head: &'static str,
}

const PASSING: ContactLook = ContactLook {
    colour: "pass",
    sign: '≠',
    gap: FIELD,
    shaft: "M-58 -92Q0 -132 52 -96",
    head: "M46 -109L63 -88L37 -88Z",
};
const STOPPING: ContactLook = ContactLook {
    colour: "stop",
    sign: '=',
    gap: BARRIER,
    shaft: "M-58 -92Q-32 -111 -4 -111",
    head: "M-3 -124h7v26h-7Z",
};

/// `motion` is `None` for a contact of an earlier phase.
pub(super) fn draw(svg: &mut Svg, contact: Contact, motion: Option<Motion>, base: Base, scale: f64) {
    let ContactLook { colour, sign, gap, shaft, head } = if contact.passes { PASSING } else { STOPPING };
    let is_rightwards = contact.from.row < contact.to.row;
    let (left, right) = if is_rightwards { (contact.from, contact.to) } else { (contact.to, contact.from) };
    let class = |name| if motion == Some(Motion::Live) { name } else { "" };
    svg.group(format_args!(r#"transform="scale({} 1)""#, if is_rightwards { 1 } else { -1 }), &mut |svg| {
        svg.write(format_args!(
            r#"<path class="{}" pathLength="1" d="{shaft}" {}/>"#,
            class("travel"),
            Paint::line(colour, 5.0)
        ));
        svg.group(format_args!(r#"class="{}""#, class("arrive")), &mut |svg| svg.path(head, Paint::fill(colour)));
    });
    svg.group(format_args!(r#"class="{}""#, class("fade-in")), &mut |svg| {
        svg.path(gap, Paint::line(colour, if contact.passes { 3.0 } else { 5.0 }));
        if scale >= LEGIBLE {
            let at = point(0.0, 101.0);
            let is_current = motion.is_some();
            svg.rect(
                at,
                point(112.0, 31.0),
                15.5,
                Paint::fill(if is_current { colour } else { "stage" }).stroke(colour, 2.0),
            );
            let text = format!("[{}]{sign}[{}]", base.index(left.column), base.index(right.column));
            svg.text(at - point(0.0, 1.0), 21.0, if is_current { "stage" } else { colour }, &text);
        }
    });
}
