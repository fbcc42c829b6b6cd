//! The size of a poster, and where its one or two drawings go.

use crate::scene::{Point, Silhouette, point};

pub const HEADING: f64 = 44.0;
pub const TITLE_LINE: f64 = 26.0;
pub const CAPTION_LINE: f64 = 23.0;
pub const MARGIN: f64 = 24.0;
const CAPTION_LINES: f64 = 3.0;
/// That of a blog's column.
const USUAL_WIDTH: f64 = 760.0;

/// What a poster shows beside the machine.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    Array,
    /// Another run. Both then have a title.
    Comparison,
}

pub struct Paper {
    pub size: Point,
    /// The size of each drawing.
    pub panel: Point,
    /// From the first drawing to the second.
    pub offset: Point,
    /// The height kept above each for its title.
    pub title: f64,
    pub caption_top: f64,
}

impl Paper {
    /// `needed` is the least size of a drawing, if it must be larger than usual.
    pub fn new(silhouette: Silhouette, company: Company, needed: Option<Point>, has_caption: bool) -> Self {
        let inner = USUAL_WIDTH - MARGIN;
        let half = (inner - MARGIN) / 2.0;
        let usual = match (silhouette, company) {
            (Silhouette::Strip, Company::Alone) => point(inner, 330.0),
            (Silhouette::Strip, _) => point(inner, 230.0),
            (Silhouette::Square, Company::Alone) => point(inner, 500.0),
            (Silhouette::Square, _) => point(half, half),
        };
        let panel = needed.map_or(usual, |needed| point(needed.x.max(usual.x), needed.y));
        let title = match (silhouette, company) {
            (Silhouette::Strip, Company::Comparison) => 1.5 * TITLE_LINE,
            (Silhouette::Square, Company::Comparison) => 3.0 * TITLE_LINE,
            _ => 0.0,
        };
        let offset = match (silhouette, company) {
            (_, Company::Alone) => Point::default(),
            (Silhouette::Strip, _) => point(0.0, panel.y + title),
            (Silhouette::Square, _) => point(panel.x + MARGIN, 0.0),
        };
        let caption_top = HEADING + title + panel.y + offset.y;
        let caption = if has_caption { CAPTION_LINES * CAPTION_LINE } else { 0.0 };
        let size = point((MARGIN + panel.x + offset.x).ceil(), (caption_top + caption + MARGIN / 2.0).ceil());
        Self { size, panel, offset, title, caption_top }
    }
}
