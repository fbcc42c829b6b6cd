//! What each drill is about.

use crate::dice::Dice;
use crate::fix::remedy::Remedy;
use crate::machine::{Simulation, Stage};
use crate::{Case, Problem, Size, Step};

/// What the inputs of a drill have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Focus {
    /// No turn changes any gear.
    Score,
    Clockwise,
    CounterClockwise,
    LeftNeighbour,
    RightNeighbour,
    LeftChain,
    RightChain,
    /// The chain ends at equal poles, with differing ones beyond.
    ChainStops,
    BothSides,

    PairOnDisk,
    PairAcrossDisks,
    /// The first and the last position hold equal numbers.
    Seam,
    /// The innermost and the outermost disk hold equal numbers.
    InnerAndOuter,
    Multiples,
    /// Three or more equal numbers touch.
    Groups,
    /// No number is near the average.
    Average,
    /// A number is the whole part of the average.
    FractionalAverage,
    EqualToAverage,
    /// An average is taken while some places are empty.
    AverageAfterErasing,
    EmptyBoard,
    /// N and M differ.
    Oblong,

    SeveralCommands,
    /// Nothing in particular.
    Any,
}

impl Focus {
    /// The stage that most likely holds the fault, if this is the simplest drill to fail.
    pub(in crate::fix) fn stage(self) -> Option<Stage> {
        use Focus::*;
        match self {
            Score => Some(Stage::Answer),
            Clockwise | CounterClockwise | LeftNeighbour | RightNeighbour | LeftChain | RightChain | ChainStops
            | BothSides | Multiples => Some(Stage::Turn),
            PairAcrossDisks | Seam | InnerAndOuter | Groups => Some(Stage::Erase),
            Average | FractionalAverage | EqualToAverage | EmptyBoard => Some(Stage::Average),
            PairOnDisk | AverageAfterErasing | Oblong | SeveralCommands | Any => None,
        }
    }

    /// Whether this kind of edit is the usual cure, if this is the simplest drill to fail.
    pub(in crate::fix) fn favours(self, remedy: Remedy) -> bool {
        use Remedy::*;
        let usual: &[Remedy] = match self {
            Self::Score => &[Weight, ToNumber],
            Self::Clockwise | Self::CounterClockwise => &[ReverseLoop, Wrap, Negation],
            Self::LeftNeighbour | Self::RightNeighbour => &[Teeth, Move, Negation],
            Self::LeftChain | Self::RightChain => &[Move, Negation, Opposite, Copy],
            Self::ChainStops => &[Exit, Move],
            Self::BothSides => &[SeparateIf, Move, Reset],
            Self::Seam => &[Wrap],
            Self::Multiples => &[Multiples, KeepCount],
            Self::Groups => &[Copy, Wrap, Move],
            Self::FractionalAverage => &[RealDivision, WholeDivision],
            Self::EqualToAverage => &[NarrowElse, JoinIf],
            Self::AverageAfterErasing => &[SkipErased, Reset],
            Self::EmptyBoard => &[GuardDivision],
            Self::Oblong => &[Variable, Exchange],
            Self::SeveralCommands => &[Reset],
            Self::PairOnDisk | Self::PairAcrossDisks | Self::InnerAndOuter | Self::Average | Self::Any => &[],
        };
        usual.contains(&remedy)
    }
}

/// A drill: its focus, and what makes one of its cases.
pub(super) type Recipe = (Focus, fn(Problem, &mut Dice) -> Case);

/// Makes cases until the steps of one are as wanted.
pub(super) fn until(problem: Problem, mut make: impl FnMut() -> Case, is_wanted: impl Fn(&[Step]) -> bool) -> Case {
    loop {
        let case = make();
        let mut simulation = Simulation::new(problem, &case.start, None);
        let steps: Vec<Step> = case.commands.iter().map(|&command| simulation.record(command)).collect();
        if is_wanted(&steps) {
            return case;
        }
    }
}

pub(super) fn any(problem: Problem, dice: &mut Dice) -> Case {
    (problem.description().random_case)(problem, Size::Small, dice)
}
