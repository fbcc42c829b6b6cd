//! A drawing in layers. Whatever moves as one has a layer to itself, which the browser can
//! animate without repainting anything.

use super::svg::{Px, Svg};
use super::{Point, point};

/// How the phase that leads to a frame is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    /// It is over.
    Still,
    /// The page's CSS animates it.
    Live,
    /// It is this far along, from 0 to 1.
    At(f64),
}

impl Motion {
    /// Whether the phase has yet to end.
    pub fn is_under_way(self) -> bool {
        self != Self::Still
    }
}

/// Where the moving layer comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Movement {
    Turn { from_degrees: f64, centre: Point },
    Slide { from_x: f64 },
    FadeIn,
    FadeOut,
}

#[derive(Default, PartialEq)]
pub struct Picture {
    pub back: Svg,
    pub moving: Option<(Movement, Svg)>,
    pub front: Svg,
}

impl Picture {
    /// For the page: an `<svg>` per layer, or one for all when nothing moves.
    pub fn layers(&self, size: Point) -> String {
        let Some((movement, moving)) = &self.moving else { return self.frozen(size, 1.0) };
        let class = match movement {
            Movement::Turn { .. } => "moving turn",
            Movement::Slide { .. } => "moving slide",
            Movement::FadeIn => "moving fade-in",
            Movement::FadeOut => "moving fade-out",
        };
        layer(size, "still", &self.back.0) + &layer(size, class, &moving.0) + &layer(size, "still", &self.front.0)
    }

    /// One `<svg>`, stopped `progress` of the way through the movement.
    pub fn frozen(&self, size: Point, progress: f64) -> String {
        layer(size, "still", &self.flatten(progress))
    }

    /// The CSS variables that the moving layer's animation reads.
    pub fn variables(&self) -> String {
        match self.moving {
            Some((Movement::Turn { from_degrees, centre }, _)) => {
                format!("--from:{}deg;--centre:{}px {}px;", Px(from_degrees), Px(centre.x), Px(centre.y))
            }
            Some((Movement::Slide { from_x }, _)) => format!("--from:{}px;", Px(from_x)),
            _ => String::new(),
        }
    }

    fn flatten(&self, progress: f64) -> String {
        let mut svg = self.back.clone();
        if let Some((movement, moving)) = &self.moving {
            let left = 1.0 - progress;
            let attribute = match *movement {
                Movement::Turn { from_degrees, centre } => {
                    format!(r#"transform="rotate({} {centre})""#, Px(from_degrees * left))
                }
                Movement::Slide { from_x } => format!(r#"transform="translate({})""#, Px(from_x * left)),
                Movement::FadeIn => format!(r#"opacity="{}""#, Px(progress)),
                Movement::FadeOut => format!(r#"opacity="{}""#, Px(left)),
            };
            svg.group(format_args!("{attribute}"), &mut |svg| svg.0.push_str(&moving.0));
        }
        svg.0 + &self.front.0
    }
}

pub fn layer(size: Point, class: &str, content: &str) -> String {
    let mut svg = Svg::root(size, &format!(r#"class="{class}""#));
    svg.0.push_str(content);
    svg.close()
}

/// Draws `content` about the origin, turning into place from `from_degrees`. On the page that is
/// the job of the CSS class.
pub fn turning(svg: &mut Svg, motion: Motion, class: &str, from_degrees: f64, content: &mut dyn FnMut(&mut Svg)) {
    match motion {
        Motion::Live => svg.group(format_args!(r#"class="{class}""#), content),
        Motion::At(progress) => {
            svg.group(format_args!(r#"transform="rotate({})""#, Px(from_degrees * (1.0 - progress))), content)
        }
        Motion::Still => content(svg),
    }
}

/// Draws `content` at a point of something that is turning, and keeps it upright.
pub fn upright(
    svg: &mut Svg,
    at: Point,
    motion: Motion,
    class: &str,
    from_degrees: f64,
    content: &mut dyn FnMut(&mut Svg),
) {
    svg.group(format_args!(r#"transform="translate({at})""#), &mut |svg| {
        turning(svg, motion, class, -from_degrees, content)
    });
}

/// Draws `content` sliding sideways into place from `from_x`. On the way it moves down by `dip`.
pub fn shifting(svg: &mut Svg, motion: Motion, from_x: f64, dip: f64, content: &mut dyn FnMut(&mut Svg)) {
    match motion {
        Motion::Live => {
            svg.group(format_args!(r#"class="shift" style="--from:{}px;--dip:{}px""#, Px(from_x), Px(dip)), content)
        }
        Motion::At(progress) => {
            let at = point(from_x * (1.0 - progress), dip * (progress.min(1.0 - progress) * 5.0).min(1.0));
            svg.group(format_args!(r#"transform="translate({at})""#), content)
        }
        Motion::Still => content(svg),
    }
}
