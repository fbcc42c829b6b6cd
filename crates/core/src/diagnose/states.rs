//! Gathers the rows of a program's debug prints into states, whatever their shape.

use std::mem::take;

use super::pieces::{BLANK, Piece};
use crate::{Case, Command, Direction, Grid};

/// Padding of this length is the rest of a large array, and no border.
const SPARE_ROOM: usize = 2;

/// How the rows of a state were laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// Values skipped before and after each row.
    pub side_padding: (usize, usize),
    /// Rows skipped before and after each state.
    pub row_padding: (usize, usize),
    /// Whether lines that repeat a command were skipped.
    pub skips_echoes: bool,
    /// Whether grids of nothing but 0 and 1, such as `visited`, were skipped.
    pub skips_masks: bool,
    echoes: Echoes,
    spacing: Spacing,
}

/// Where lines that repeat the input may stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Echoes {
    #[default]
    Nowhere,
    BeforeEachState,
    /// Not before the first state, whose first row may just look like an echo.
    BetweenStates,
}

/// What may stand between the rows of one state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Spacing {
    #[default]
    Nothing,
    BlankLines,
    /// Every row has a line of words above it.
    Labels,
}

impl Shape {
    /// Plainest first. None skips masks.
    pub(super) fn all(pieces: &[Piece], start: &Grid) -> Vec<Self> {
        let array = whole_array(pieces, start);
        let widths = array.iter().map(|array| array.width);
        // Dumps with nothing between them make one long run, and such arrays are mostly square.
        let heights = array.iter().flat_map(|array| [array.longest_run, array.width]);
        let row_paddings = paddings(start.row_count(), heights);
        let mut shapes = Vec::new();
        for side_padding in paddings(start.columns, widths) {
            for &row_padding in &row_paddings {
                for echoes in [Echoes::Nowhere, Echoes::BeforeEachState, Echoes::BetweenStates] {
                    let skips_echoes = echoes != Echoes::Nowhere;
                    for spacing in [Spacing::Nothing, Spacing::BlankLines, Spacing::Labels] {
                        shapes.push(Self {
                            side_padding,
                            row_padding,
                            skips_echoes,
                            skips_masks: false,
                            echoes,
                            spacing,
                        });
                    }
                }
            }
        }
        shapes
    }

    pub(super) fn skipping_masks(self) -> Self {
        Self { skips_masks: true, ..self }
    }
}

/// The rows that a program prints when it dumps all of an array that is larger than the board.
struct WholeArray {
    width: usize,
    longest_run: usize,
}

/// Takes the widest rows that come in a run as long as the board's.
fn whole_array(pieces: &[Piece], start: &Grid) -> Option<WholeArray> {
    let width = |piece: &Piece| match piece {
        Piece::Row(row) => Some(row.len()),
        _ => None,
    };
    let runs = pieces.chunk_by(|one, other| width(one) == width(other));
    let arrays = runs.filter_map(|run| Some(WholeArray { width: width(&run[0])?, longest_run: run.len() }));
    let roomy = arrays.filter(|array| array.width >= start.columns && array.longest_run >= start.row_count());
    roomy.max_by_key(|array| (array.width, array.longest_run))
}

/// What may lie before and after `length` values: a border, or all the rest of an array of one of these lengths.
fn paddings(length: usize, array_lengths: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
    let mut paddings = vec![(0, 0), (1, 0), (1, 1)];
    for array_length in array_lengths {
        for before in [0, 1] {
            if let Some(after) = array_length.checked_sub(before + length)
                && after >= SPARE_ROOM
                && !paddings.contains(&(before, after))
            {
                paddings.push((before, after));
            }
        }
    }
    paddings
}

/// The states that some pieces hold.
#[derive(Clone, PartialEq)]
pub(super) struct States {
    pub(super) grids: Vec<Grid>,
    /// How many come before the first run of rows that does not divide into whole states.
    /// From there on, a state may be made of the rows of two prints.
    pub(super) sound: usize,
}

impl States {
    /// `None` if there is no mask, or nothing else.
    pub(super) fn without_masks(&self) -> Option<Self> {
        let grids: Vec<Grid> = self.grids.iter().filter(|grid| !is_mask(grid)).cloned().collect();
        let sound = self.grids[..self.sound].iter().filter(|grid| !is_mask(grid)).count();
        let has_both = !grids.is_empty() && grids.len() < self.grids.len();
        has_both.then_some(Self { grids, sound })
    }
}

/// Whether a grid holds nothing but 0 and 1, as `visited` does.
pub(super) fn is_mask(grid: &Grid) -> bool {
    grid.values.iter().all(|&value| value <= 1)
}

/// The states that the pieces hold if they have this shape.
pub(super) fn states(pieces: &[Piece], shape: Shape, case: &Case) -> States {
    let may_lead = shape.echoes == Echoes::BeforeEachState;
    let mut gatherer = Gatherer {
        shape,
        case,
        grids: Vec::new(),
        rows: Vec::new(),
        before_run: 0,
        sound: None,
        may_echo_header: may_lead,
        may_echo_command: may_lead,
    };
    let mut follows_label = false;
    for piece in pieces {
        gatherer.add(piece, follows_label);
        follows_label = piece.is_label();
    }
    States { sound: gatherer.sound.unwrap_or(gatherer.grids.len()), grids: gatherer.grids }
}

struct Gatherer<'a> {
    shape: Shape,
    case: &'a Case,
    grids: Vec<Grid>,
    /// The rows of the state in the making, without their side padding.
    rows: Vec<&'a [u16]>,
    /// How many states came before the present run of rows.
    before_run: usize,
    /// Set once a run has failed to divide into whole states; see [`States::sound`].
    sound: Option<usize>,
    /// The header may be echoed once.
    may_echo_header: bool,
    /// A command may be echoed once before each state.
    may_echo_command: bool,
}

impl<'a> Gatherer<'a> {
    fn add(&mut self, piece: &'a Piece, follows_label: bool) {
        let (left, right) = self.shape.side_padding;
        let width = left + self.case.start.columns + right;
        let awaits_label = self.shape.spacing == Spacing::Labels && !follows_label;
        match piece {
            Piece::Row(row) if row.len() == width && !awaits_label => self.add_row(row),
            Piece::Row(_) if piece.is_label() => {}
            Piece::Words if awaits_label => {}
            Piece::BlankLine if self.shape.spacing == Spacing::BlankLines => {}
            _ => self.end_run(),
        }
    }

    fn add_row(&mut self, row: &'a [u16]) {
        let start = &self.case.start;
        let (left, _) = self.shape.side_padding;
        let (above, below) = self.shape.row_padding;
        if self.has_value_in_spare_room(row) {
            return self.end_run();
        }
        // A row of padding is blank, but for a number that may label it.
        let is_false_padding = self.rows.len() < above && row.iter().skip(1).any(|&value| value != BLANK);
        if self.take_echo(row) || is_false_padding {
            return;
        }
        self.rows.push(&row[left..left + start.columns]);
        if self.rows.len() == above + start.row_count() + below {
            let values = self.rows[above..above + start.row_count()].concat();
            self.grids.push(Grid { columns: start.columns, values });
            self.rows.clear();
            self.may_echo_command = self.shape.skips_echoes;
        }
    }

    /// A border may repeat the other end of a ring. The rest of a large array is never written to.
    fn has_value_in_spare_room(&self, row: &[u16]) -> bool {
        let start = &self.case.start;
        let (left, right) = self.shape.side_padding;
        let (above, below) = self.shape.row_padding;
        let has_value = |values: &[u16]| values.iter().any(|&value| value != BLANK);
        let is_spare_row = below >= SPARE_ROOM && self.rows.len() >= above + start.row_count();
        let is_outside = has_value(&row[..left]) || has_value(&row[left + start.columns..]);
        (is_spare_row && has_value(row)) || (right >= SPARE_ROOM && is_outside)
    }

    /// Whether a row repeats a line of the input where that may be expected.
    fn take_echo(&mut self, row: &[u16]) -> bool {
        let Case { start, commands } = self.case;
        if take(&mut self.may_echo_header) && is_same(row, [start.row_count(), start.columns, commands.len()]) {
            return true;
        }
        self.rows.is_empty() && echoes_command(row, commands) && take(&mut self.may_echo_command)
    }

    fn end_run(&mut self) {
        let has_rows_left_over = !self.rows.is_empty() && self.grids.len() > self.before_run;
        if has_rows_left_over {
            self.sound.get_or_insert(self.before_run);
        }
        self.rows.clear();
        self.before_run = self.grids.len();
    }
}

fn is_same(row: &[u16], numbers: [usize; 3]) -> bool {
    row.iter().map(|&value| usize::from(value)).eq(numbers)
}

/// On three positions, `x d k` looks like a disk.
fn echoes_command(row: &[u16], commands: &[Command]) -> bool {
    let numbers = |command: &Command| {
        [command.number, usize::from(command.direction == Direction::CounterClockwise), command.distance]
    };
    row.len() == 3 && commands.iter().any(|command| is_same(row, numbers(command)))
}
