//! What is said of a fault, as data. The app has the words.

use super::fact::Fact;
use crate::machine::Stage;
use crate::{Direction, Suspect};

/// What a program does instead of keeping a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It follows this other rule, which has predicted its behaviour on fresh inputs.
    Rule(Rule),
    /// No rule was learnt, but it goes wrong in this way.
    Symptom(Symptom, When),
    /// Its board was not found, but this wrong rule gives every output that was compared.
    Catalogued(Suspect),
}

impl Claim {
    /// The two circumstances of one symptom, as one claim.
    pub(super) fn joined(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Symptom(symptom, When::Whenever(ours)), Self::Symptom(same, When::Whenever(theirs)))
                if symptom == same =>
            {
                Some(Self::Symptom(*symptom, When::Exactly(vec![ours.clone(), theirs.clone()])))
            }
            _ => None,
        }
    }

    /// Whether it says more than that the program is sometimes wrong.
    pub fn is_explained(&self) -> bool {
        match self {
            Self::Rule(_)
            | Self::Catalogued(_)
            | Self::Symptom(Symptom::PrintsInWrongForm | Symptom::PrintsMore, _) => true,
            Self::Symptom(_, when) => *when != When::Unknown,
        }
    }
}

/// When a symptom shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum When {
    Always,
    /// Whenever all the facts of one of these lists hold, and never otherwise.
    Exactly(Vec<Vec<Fact>>),
    /// Whenever all these facts hold. It shows in one other circumstance too, which is told apart.
    Whenever(Vec<Fact>),
    /// Never unless all these facts hold.
    Only(Vec<Fact>),
    Unknown,
}

/// A way to go wrong that an experiment looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    /// The board never holds what the input gives.
    Misreads,
    /// It crashes on this line.
    Crashes(Stage, usize),
    /// It goes on without end, in or around this line.
    RunsOn(Stage, usize),

    RepeatsCommand,
    /// A row becomes something that no turn makes of it.
    Garbles,
    DiskStaysStill,
    OtherDiskTurns,
    WrongAmount,
    NamedGearStaysStill,
    NamedGearGoesWrongWay,
    TurnsAgain,
    /// A gear rests although the one beside it turns and their poles differ.
    MissesTurn,
    TurnsOnEqualPoles,
    /// A gear turns although the one that would drive it rests.
    TurnsUndriven,
    GoesWithDriver,
    /// A command turns otherwise than it does when it comes first.
    DependsOnEarlierCommand,
    /// A case comes out otherwise than it does alone.
    DependsOnEarlierCase(Stage),

    MissesPair,
    ErasesHalfOfPair,
    /// Equal numbers are erased although they are not neighbours.
    ErasesDistantPair,
    /// A number stays that would go if it and its neighbour were the only equal ones.
    LeavesPartOfGroup,
    ErasesUnmatched,

    SkipsAverage,
    AveragesAfterErasing,
    FillsEmptyPlace,
    MovesWrongly,

    /// What it prints is not the answer for its own board.
    WrongTotal,
    PrintsNoAnswer,
    /// The answer is right, and is not printed as the judge wants it.
    PrintsInWrongForm,
    /// It prints something besides its answer.
    PrintsMore,

    /// Its board leaves the truth on the counterexample, and on none of the experiments.
    Diverges(Stage),
}

impl Symptom {
    pub fn stage(self) -> Stage {
        match self {
            Self::Misreads => Stage::Read,
            Self::Crashes(stage, _) | Self::RunsOn(stage, _) => stage,
            Self::DependsOnEarlierCase(stage) | Self::Diverges(stage) => stage,
            Self::RepeatsCommand
            | Self::Garbles
            | Self::DiskStaysStill
            | Self::OtherDiskTurns
            | Self::WrongAmount
            | Self::NamedGearStaysStill
            | Self::NamedGearGoesWrongWay
            | Self::TurnsAgain
            | Self::MissesTurn
            | Self::TurnsOnEqualPoles
            | Self::TurnsUndriven
            | Self::GoesWithDriver
            | Self::DependsOnEarlierCommand => Stage::Turn,
            Self::MissesPair
            | Self::ErasesHalfOfPair
            | Self::ErasesDistantPair
            | Self::LeavesPartOfGroup
            | Self::ErasesUnmatched => Stage::Erase,
            Self::SkipsAverage | Self::AveragesAfterErasing | Self::FillsEmptyPlace | Self::MovesWrongly => {
                Stage::Average
            }
            Self::WrongTotal | Self::PrintsNoAnswer | Self::PrintsInWrongForm | Self::PrintsMore => Stage::Answer,
        }
    }
}

/// A wrong rule that was learnt from a program's behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Which disks turn.
    Selects(DiskSelection),
    /// How far disks turn, on a command in this direction or in either.
    TurnsBy { on: Option<Direction>, amount: Amount, is_reversed: bool },
    /// For each tooth after a turn of the named gear in this direction, the tooth that it was before.
    Shifts { on: Direction, sources: Vec<usize> },
    /// What decides whether a gear drives the next.
    Compares(ToothComparison),
    /// What the numbers are compared with.
    Averages(Formula),
    /// How a number in this band is changed.
    Moves { band: Band, by: i32 },
    /// The average is taken anew after each number.
    RecomputesAverage,
    /// What is printed in place of the sum.
    Prints(Total),
    /// Which tooth scores, and what each gear is worth with an S pole there, over what all N poles give.
    Scores { tooth: usize, worths: Vec<i64>, base: i64 },
    /// Which tooth of each gear is counted, with which pole.
    Counts { tooth: usize, pole: u16 },
}

/// Which disks turn in place of the multiples of x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskSelection {
    OnlyX,
    Doublings,
    Powers,
    /// Those whose index from 0 is a multiple of x, with or without index 0.
    IndexFromZero {
        has_first: bool,
    },
    /// Index x - 1 and its multiples, counted from 0.
    MultiplesOfIndex,
    FromXOn,
    Divisors,
    All,
}

/// How many places a disk turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    K,
    One,
    KPlusOne,
    KMinusOne,
    TwiceK,
    X,
    KSquared,
    KModFour,
    KModN,
    KModMMinusOne,
    NMinusK,
    FourMinusK,
    /// k, 2k, 3k and so on, from disk to disk.
    GrowsByK,
    /// k, k + 1, k + 2 and so on.
    GrowsByOne,
}

/// A side of the named gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainSide {
    Left,
    Right,
}

/// How far a gear is from the named one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remoteness {
    Next,
    Further,
}

/// The test by which a program decides whether a gear is driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToothComparison {
    /// The gears that it is made for. `None` is all.
    pub side: Option<TrainSide>,
    pub reach: Option<Remoteness>,
    /// The teeth that are compared: of the gear on the left, and of the one on the right.
    pub teeth: (usize, usize),
    /// Whether the gear is compared with the named one, rather than with its neighbour.
    pub is_with_named: bool,
    /// Whether that other gear has turned by then.
    pub is_after_turn: bool,
    pub turns_on_equal: bool,
}

/// How an average is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula {
    pub dividend: Dividend,
    pub divisor: Divisor,
    pub rounding: Rounding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dividend {
    Sum,
    StartingSum,
    /// Each empty place counts as -1.
    SumLessEmptyPlaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Divisor {
    Count,
    AllPlaces,
    NSquared,
    MSquared,
    N,
    M,
    AllButOnePosition,
    AllButOneDisk,
    CountPlusOne,
    CountMinusOne,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Exact,
    Down,
    Up,
    Nearest,
}

/// Where a number lies beside the average.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Band {
    Below,
    Equal,
    Above,
}

/// What is printed in place of the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    BeforeLastAverage,
    BeforeLastCommand,
    StartingSum,
    LessEmptyPlaces,
    WithoutFirstDisk,
    WithoutLastDisk,
    WithoutFirstPosition,
    WithoutLastPosition,
    FirstNPositions,
    FirstMDisks,
    CountOfNumbers,
}
