//! How a disk's cells look in each phase, whether they are laid out as rings or as a table.

use dolligi_core::follow::UNREADABLE;
use dolligi_core::predict::Fate;
use dolligi_core::{Cell, Direction, Frame, Phase, Step};

use crate::scene::picture::{Movement, upright};
use crate::scene::svg::{Colour, Paint, Svg};
use crate::scene::{Labels, Motion, Picture, Point, Scene, point};

/// Past this many cells in view, only a sample is drawn: each is a pixel or two by then.
const MOST_CELLS: f64 = 3_600.0;
/// Past this many, turning numbers ride with their disk instead of each staying upright.
const MOST_UPRIGHT: usize = 80;
const SMALLEST_FONT: f64 = 7.5;
const HEAT: [Colour; 6] = ["heat-0", "heat-1", "heat-2", "heat-3", "heat-4", "heat-5"];
const DISKS: [Colour; 2] = ["disk-0", "disk-1"];
const GROUPS: [Colour; 4] = ["group-0", "group-1", "group-2", "group-3"];

/// The geometry of a board.
pub(super) trait Geometry {
    /// The pixels that a cell has for its number, across and up.
    fn room(&self) -> Point;
    /// About how many cells are in view.
    fn cells_in_view(&self) -> f64;
    fn middle(&self, cell: Cell) -> Point;
    /// Whether a cell is in view once its disk has turned by `places` from its drawn position.
    fn sees(&self, cell: Cell, places: f64) -> bool;
    /// Appends a path round a square block of cells that starts at `cell`.
    fn block(&self, cell: Cell, side: usize, path: &mut Svg);
    /// How the moving layer comes from `places` clockwise of its drawn position.
    fn movement(&self, places: f64) -> Movement;
}

#[derive(Clone, Copy)]
struct CellLook {
    value: u16,
    fill: Colour,
    /// Written under the number.
    note: Option<&'static str>,
    outlined: bool,
}

struct Painter<'a> {
    board: &'a dyn Geometry,
    scene: &'a Scene<'a>,
    frame: &'a Frame,
    /// `None` when numbers would be too small to read; then colour shows their size.
    font: Option<f64>,
    /// Only every nth disk and position is drawn, as a block that covers the rest.
    stride: usize,
    greatest: u16,
    /// For each cell, the colour of the group that it is erased with.
    groups: Vec<Option<Colour>>,
    /// For each cell, the colour that it has in every phase, as a difference or beside the selected one.
    lit: Vec<Option<Colour>>,
}

fn greatest(frame: &Frame) -> u16 {
    let values = frame.step().map_or(frame.shown(), |step| &step.turned).rows().flatten().copied();
    values.filter(|&value| value != UNREADABLE).max().unwrap_or(0).max(1)
}

/// How large the numbers are written, in pixels.
pub(super) struct Lettering {
    pub(super) font: f64,
    pub(super) widest_number: f64,
}

fn font_for(room: Point, digits: f64) -> f64 {
    // Small cells give more of their room to the number.
    (room.y * 0.42).max((room.y * 0.58).min(12.0)).min(room.x * 1.3 / digits).min(28.0)
}

/// Whether a cell can show even the judge's greatest number, 1000.
pub(super) fn has_room_for_any_number(board: &dyn Geometry) -> bool {
    font_for(board.room(), 4.0) >= SMALLEST_FONT
}

pub(super) fn lettering(board: &dyn Geometry, frame: &Frame) -> Lettering {
    let digits = f64::from(greatest(frame).ilog10() + 1);
    let font = font_for(board.room(), digits);
    Lettering { font, widest_number: font * digits * 0.68 }
}

/// What the numbers of a layer do while it is shown.
#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Resting,
    /// They move with their disk, and tilt as it turns.
    Riding,
    /// They move with their disk, and each turns back so as to stay upright.
    Upright {
        motion: Motion,
        from_degrees: f64,
    },
}

/// The disks that are on their way.
struct TurningDisks {
    /// For each disk, whether it is one of them.
    rows: Vec<bool>,
    /// How many places clockwise of their drawn position they start.
    places: f64,
}

impl TurningDisks {
    fn of(scene: &Scene<'_>, motion: Motion) -> Option<Self> {
        if let Some(held) = scene.held {
            // A command turns every multiple of the disk that is held.
            let numbers = 1..=scene.frame.shown().row_count();
            let rows = numbers.map(|number| number.is_multiple_of(held.row + 1)).collect();
            return Some(Self { rows, places: held.places });
        }
        if !motion.is_under_way() {
            return None;
        }
        let (direction, step) = turn_shown(scene.frame)?;
        let distance = step.distance as f64;
        let places = if direction == Direction::Clockwise { -distance } else { distance };
        Some(Self { rows: step.turns.iter().map(Option::is_some).collect(), places })
    }
}

/// Which way the disks turn, with the command's events, if the frame shows any disk turning.
pub(super) fn turn_shown(frame: &Frame) -> Option<(Direction, &Step)> {
    if frame.phase() != Phase::Turn {
        return None;
    }
    let step = frame.step()?;
    Some((*step.turns.iter().flatten().next()?, step))
}

pub(super) fn draw(board: &dyn Geometry, scene: &Scene<'_>, motion: Motion) -> Picture {
    let painter = Painter::new(board, scene);
    let phase = scene.frame.phase();
    let mut picture = Picture::default();
    let mut moving = Svg::default();
    if let Some(TurningDisks { rows, places }) = TurningDisks::of(scene, motion) {
        painter.paint(&mut picture.back, &painter.visible(&|cell| !rows[cell.row], 0.0), phase, Numbers::Resting);
        let movement = board.movement(places);
        let cells = painter.visible(&|cell| rows[cell.row], places);
        let numbers = match movement {
            Movement::Turn { from_degrees, .. } if cells.len() <= MOST_UPRIGHT => {
                let motion = if scene.held.is_some() { Motion::At(0.0) } else { motion };
                Numbers::Upright { motion, from_degrees }
            }
            _ => Numbers::Riding,
        };
        painter.paint(&mut moving, &cells, phase, numbers);
        picture.moving = Some((movement, moving));
    } else if motion.is_under_way() && matches!(phase, Phase::Inspect | Phase::Apply) {
        // The cells that change fade in over the plain board, and then fade out to show the result.
        let is_appearing = phase == Phase::Inspect;
        let beneath = if is_appearing { Phase::Start } else { phase };
        let movement = if is_appearing { Movement::FadeIn } else { Movement::FadeOut };
        painter.paint(&mut picture.back, &painter.visible(&|_| true, 0.0), beneath, Numbers::Resting);
        let changing = painter.visible(&|cell| painter.changes(cell), 0.0);
        painter.paint(&mut moving, &changing, Phase::Inspect, Numbers::Resting);
        picture.moving = Some((movement, moving));
    } else {
        painter.paint(&mut picture.back, &painter.visible(&|_| true, 0.0), phase, Numbers::Resting);
    }
    picture
}

impl<'a> Painter<'a> {
    fn new(board: &'a dyn Geometry, scene: &'a Scene<'a>) -> Self {
        let frame = scene.frame;
        let grid = frame.shown();
        let index_of = |cell: &Cell| cell.row * grid.column_count() + cell.column;

        let mut lit = vec![None; grid.row_count() * grid.column_count()];
        let differing = if scene.view.is_true_side { "differs-rightly" } else { "differs" };
        let neighbours = scene.view.selected.map(|cell| grid.neighbours(cell)).unwrap_or_default();
        for (cells, colour) in [(&neighbours[..], "neighbour"), (scene.marks, differing)] {
            for cell in cells {
                lit[index_of(cell)] = Some(colour);
            }
        }
        let mut groups = vec![None; grid.row_count() * grid.column_count()];
        for (index, group) in frame.step().iter().flat_map(|step| &step.groups).enumerate() {
            for cell in group {
                groups[index_of(cell)] = Some(GROUPS[index % GROUPS.len()]);
            }
        }
        let font = lettering(board, frame).font;
        let font = (font >= SMALLEST_FONT).then_some(font);
        // An odd stride keeps both odd and even disks in the sample.
        let stride = if font.is_some() { 1 } else { (board.cells_in_view() / MOST_CELLS).sqrt().ceil() as usize | 1 };
        Self { board, scene, frame, font, stride, greatest: greatest(frame), groups, lit }
    }

    /// The wanted cells that are in view at some point of a turn from `places`.
    fn visible(&self, wanted: &dyn Fn(Cell) -> bool, places: f64) -> Vec<Cell> {
        let grid = self.frame.shown();
        let samples = if places == 0.0 { 0..1 } else { 0..5 };
        let columns = |row| (0..grid.column_count()).step_by(self.stride).map(move |column| Cell { row, column });
        let cells = (0..grid.row_count()).step_by(self.stride).flat_map(columns);
        cells
            .filter(|&cell| {
                wanted(cell) && samples.clone().any(|sample| self.board.sees(cell, places * f64::from(sample) / 4.0))
            })
            .collect()
    }

    fn changes(&self, cell: Cell) -> bool {
        self.frame.step().is_some_and(|step| step.turned[cell] != step.after[cell])
    }

    fn look(&self, cell: Cell, phase: Phase) -> CellLook {
        let look = self.look_in_phase(cell, phase);
        let guessed = self.scene.guess.and_then(|guess| guess.fate(self.scene.problem, cell));
        match (self.lit[cell.row * self.frame.shown().column_count() + cell.column], guessed) {
            (Some(fill), _) => CellLook { fill, outlined: fill != "neighbour", ..look },
            (None, Some(Fate::Erased)) => CellLook { fill: GROUPS[0], note: Some("×"), outlined: true, ..look },
            (None, Some(Fate::Falls)) => CellLook { fill: "down", note: Some("−1"), outlined: true, ..look },
            (None, Some(Fate::Rises)) => CellLook { fill: "up", note: Some("+1"), outlined: true, ..look },
            _ => look,
        }
    }

    /// `Phase::Start` gives the plain look of the cells once they have turned.
    fn look_in_phase(&self, cell: Cell, phase: Phase) -> CellLook {
        let step = self.frame.step();
        let value = match step {
            None => self.frame.shown()[cell],
            Some(step) if phase == Phase::Apply => step.after[cell],
            Some(step) => step.turned[cell],
        };
        let fill = match self.font {
            Some(_) => DISKS[cell.row % DISKS.len()],
            None if value == 0 => "erased",
            // Without numbers, the cells that will change stand out only from a plain board.
            None if self.frame.phase() == Phase::Inspect => "cell",
            None => HEAT[usize::from(value - 1) * HEAT.len() / usize::from(self.greatest).max(usize::from(value))],
        };
        let plain = CellLook { value, fill, note: None, outlined: false };
        let Some(step) = step else { return plain };
        let group = self.groups[cell.row * step.after.column_count() + cell.column];
        let rises = step.after[cell] > step.turned[cell];
        let change = if rises { "up" } else { "down" };
        let note = Some(if rises { "+1" } else { "−1" });
        match (phase, group) {
            (Phase::Turn, _) if step.turns[cell.row].is_some() && self.font.is_some() => {
                CellLook { fill: "turning", ..plain }
            }
            (Phase::Inspect, Some(fill)) => CellLook { fill, outlined: true, ..plain },
            (Phase::Inspect, None) if self.changes(cell) => CellLook { fill: change, note, ..plain },
            (Phase::Apply, None) if self.changes(cell) && self.font.is_some() => CellLook { fill: change, ..plain },
            _ => plain,
        }
    }

    /// One path for each colour, then the numbers.
    fn paint(&self, svg: &mut Svg, cells: &[Cell], phase: Phase, numbers: Numbers) {
        let looks: Vec<CellLook> = cells.iter().map(|&cell| self.look(cell, phase)).collect();
        let mut paths: Vec<(Colour, Svg)> = Vec::new();
        let mut outlines = Svg::default();
        for (&cell, look) in cells.iter().zip(&looks) {
            let index = paths.iter().position(|(fill, _)| *fill == look.fill).unwrap_or_else(|| {
                paths.push((look.fill, Svg::default()));
                paths.len() - 1
            });
            self.board.block(cell, self.stride, &mut paths[index].1);
            if look.outlined {
                self.board.block(cell, self.stride, &mut outlines);
            }
        }
        for (fill, path) in paths {
            svg.path(
                &path.0,
                if self.font.is_some() { Paint::fill(fill).stroke("disk-line", 1.0) } else { Paint::fill(fill) },
            );
        }
        svg.path(&outlines.0, Paint::line("ink", (self.board.room().y * 0.04).clamp(0.6, 1.8)));
        let Some(font) = self.font else { return };
        for (&cell, look) in cells.iter().zip(looks) {
            let middle = self.board.middle(cell);
            match numbers {
                Numbers::Resting => self.label(svg, middle, font, look, Some(cell)),
                Numbers::Riding => self.label(svg, middle, font, look, None),
                Numbers::Upright { motion, from_degrees } => {
                    upright(svg, middle, motion, "upright", from_degrees, &mut |svg| {
                        self.label(svg, Point::default(), font, look, None)
                    })
                }
            }
        }
    }

    /// An index belongs to a place, so a number that is on its way has no `place`.
    fn label(&self, svg: &mut Svg, at: Point, font: f64, look: CellLook, place: Option<Cell>) {
        let view = self.scene.view;
        let under = if let Some(note) = look.note {
            Some((note.to_owned(), font * 0.66))
        } else if view.labels == Labels::Indices
            && let Some(cell) = place
        {
            let index = format!("({},{})", view.base.index(cell.row), view.base.index(cell.column));
            let size = (self.board.room().x * 1.4 / index.len() as f64).min(font * 0.7).min(13.0);
            (size >= SMALLEST_FONT).then_some((index, size))
        } else {
            None
        };
        let middle = at - point(0.0, if under.is_some() { font * 0.33 } else { 0.0 });
        match look.value {
            0 if view.labels == Labels::Bits => svg.text(middle, font, "muted", "0"),
            0 => svg.circle(middle, font * 0.4, Paint::line("disk-edge", 1.2).dashed()),
            value => svg.text(middle, font, "ink", &numeral(value)),
        }
        if let Some((text, size)) = under {
            svg.text(at + point(0.0, font * 0.56), size, "ink", &text);
        }
    }
}

fn numeral(value: u16) -> String {
    if value == UNREADABLE { "?".to_owned() } else { value.to_string() }
}
