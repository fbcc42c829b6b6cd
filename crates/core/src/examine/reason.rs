//! Why a line is blamed, as data. The app has the words.

use crate::Cell;
use crate::machine::Stage;

/// What a line did in the run that proves a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub part: LineRole,
    /// The values that bear it out.
    pub readings: Vec<ShownValue>,
}

/// A piece of the program's code, and what it came to on a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownValue {
    pub code: String,
    pub value: String,
}

/// The part that a line has in a fault. Names and conditions are the program's own code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineRole {
    /// The program crashed or was ended here.
    Stops,
    DividesByZero,
    /// It is a call in a recursion that does not end.
    Recurses,

    /// It changes this cell of the board.
    Writes(Cell),
    /// It stores what later goes into this cell.
    Prepares(Cell),
    /// It runs, and leaves this row as it was.
    ChangesNothing {
        row: usize,
    },
    /// It gives a variable this value, which the faulty step then depends on.
    Sets {
        name: String,
        value: Option<String>,
    },
    /// It is a call, and gives a parameter this value.
    Passes {
        name: String,
        value: String,
    },
    /// It changes a value that was read from the input.
    Alters {
        name: String,
        from: String,
        to: String,
    },
    /// It makes the call that turns this row.
    Turns {
        row: usize,
    },
    TurnsAgain {
        row: usize,
    },

    /// Its condition lets this other line run.
    Admits {
        line: usize,
    },
    /// Its condition lets the rest of the line run.
    Decides,
    /// It is a label of a `switch`, and the case before runs on into it.
    FallsThrough,
    /// It starts one of two stages, of which `early` runs first and should run second.
    OutOfOrder {
        early: Stage,
        late: Stage,
    },
    /// The program gets here, and not to this other line.
    Blocks {
        line: usize,
    },
    /// Its condition keeps the rest of the line from running.
    Refuses,
    /// It is an `else if`, and the test on this other line has already held.
    NotTested {
        line: usize,
    },
    /// It leaves the function or the loop, so that this other line does not run.
    Leaves {
        line: usize,
    },
    /// Its loop variable goes from one value to another.
    Loops {
        name: String,
        first: i64,
        last: i64,
    },
    /// The same, and so never takes the value that the cell needs.
    LoopMisses {
        name: String,
        first: i64,
        last: i64,
        missed: i64,
    },
    /// Its loop goes round as often as the board's other side is long.
    LoopsOtherSide {
        name: String,
        first: i64,
        last: i64,
        due: usize,
    },

    Compares([Cell; 2]),
    /// It compares other cells, and never these.
    NeverCompares([Cell; 2]),
    /// It turns away an index past the end of a disk, and so this neighbour.
    Skips(Cell),
    /// It takes an index past the end of a disk to the wrong position.
    WrapsWrongly {
        name: String,
        from: i64,
        to: i64,
        due: i64,
    },
    /// The steps to the neighbours that it lists lack this one: in disks, and in positions.
    LacksStep(i64, i64),
    /// It has this index, which is that of a tooth that is compared and does not touch.
    NamesTooth(i64),
    ComparesEmptyPlaces,
    /// It erases a cell that this other line has yet to compare.
    ErasesEarly {
        cell: Cell,
        line: usize,
    },
    ReadsErased(Cell),
    /// It turns a gear that this other line has yet to compare.
    TurnsEarly {
        row: usize,
        line: usize,
    },
    ReadsTurned {
        row: usize,
    },
    /// It finds equal poles, and this row turns all the same.
    FindsEqualPoles {
        row: usize,
    },

    /// It divides one integer by another.
    DividesIntegers,
    /// It rounds an average that was exact.
    Rounds {
        name: String,
        from: String,
        to: String,
    },
    /// It takes the average. The true one is this sum over this count.
    Divides {
        sum: i64,
        count: i64,
    },
    /// It takes the average this many times in one command.
    DividesRepeatedly(usize),
    /// It counts or adds up to this value, where the other is due.
    AddsUp {
        name: String,
        to: String,
        due: i64,
    },

    /// It would move a number, and the board does not show that.
    HasNoEffect,
    /// It erases without setting the flag that decides on the average.
    ForgetsFlag {
        name: String,
    },

    /// It gives a variable its first value, and does not run again for the next command.
    SetsOnce {
        name: String,
    },
    /// It reads what an earlier command has left in a variable.
    ReadsLeftover {
        name: String,
    },
    /// It set that variable in an earlier command.
    LeavesOver {
        name: String,
    },

    /// It works a variable out from the board, before the commands only.
    ComputedOnce {
        name: String,
    },
    ReadsOutdated {
        name: String,
    },
    /// It reads a case, while the variable holds what the case before has left.
    NotCleared {
        name: String,
    },

    /// It adds up the answer before this other line changes the board.
    TotalsEarly {
        line: usize,
    },
    /// It adds to the answer, this much if that is known.
    Adds(Option<i64>),
    /// It tests whether a text equals a number, which it never does.
    ComparesTextWithNumber,
    /// It reads the board for the answer.
    Scores,
    Prints,

    /// A tested fix changes it.
    Mended,
    /// A tested fix leaves it as it is, and adds code beside it.
    AddedTo,

    /// The code for this stage belongs here, and none runs.
    Missing(Stage),
    /// Code that turns this row belongs here, and none runs.
    MissingTurn {
        row: usize,
    },
    /// It holds the only call of this function, in a comment.
    CommentedOut {
        name: String,
    },
    NeverCalled {
        name: String,
    },
}

impl Reason {
    pub fn of(part: LineRole) -> Self {
        Self { part, readings: Vec::new() }
    }

    /// Whether it shows the line to be wrong, rather than only to have a part in what went wrong.
    pub(super) fn is_conclusive(&self) -> bool {
        !matches!(
            self.part,
            LineRole::Writes(_)
                | LineRole::Prepares(_)
                | LineRole::Sets { .. }
                | LineRole::Passes { .. }
                | LineRole::Turns { .. }
                | LineRole::Admits { .. }
                | LineRole::Blocks { .. }
                | LineRole::Loops { .. }
                | LineRole::NeverCompares(_)
                | LineRole::MissingTurn { .. }
                | LineRole::Refuses
                | LineRole::Decides
                | LineRole::Compares(_)
                | LineRole::HasNoEffect
                | LineRole::Adds(_)
                | LineRole::Scores
                | LineRole::Prints
        )
    }
}
