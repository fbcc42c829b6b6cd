//! The names of the wrong rules, and the ways to suspect a program of them.

use std::fmt;

use crate::Problem;

macro_rules! mistakes {
    ($($name:ident = $id:literal,)*) => {
        /// A rule that learners get wrong. `docs/diagnosis.md` describes the catalogue.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake {
            $(#[doc = concat!("`", $id, "`")] $name,)*
        }

        impl Mistake {
            fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }
        }
    };
}

mistakes! {
    DriverTurnsFirst = "driver-turns-first",
    NeighbourTurnsEarly = "neighbour-turns-early",
    NeighboursOnly = "neighbours-only",
    LeftSkipsRight = "left-skips-right",
    RightSkipsLeft = "right-skips-left",
    ChainDoesNotStop = "chain-does-not-stop",
    StaleDirections = "stale-directions",
    DirectionNotReset = "direction-not-reset",
    DirectionFlipsOnce = "direction-flips-once",
    DirectionSwapped = "direction-swapped",
    ShiftSmears = "shift-smears",
    SamePolesTurn = "same-poles-turn",
    WrongContactTeeth = "wrong-contact-teeth",
    ScoreLinear = "score-linear",
    OnlyDiskX = "only-disk-x",
    DoublingMultiples = "doubling-multiples",
    MultiplesZeroBased = "multiples-zero-based",
    KMod4 = "k-mod-4",
    NoRingWrap = "no-ring-wrap",
    OneWayWrap = "one-way-wrap",
    RadialWrap = "radial-wrap",
    EraseWhileScanning = "erase-while-scanning",
    ErasedCellsMatch = "erased-cells-match",
    ErasedFlagNotReset = "erased-flag-not-reset",
    AlwaysAdjust = "always-adjust",
    FlooredAverage = "floored-average",
    ExactAverage = "exact-average",
    AverageCountsErased = "average-counts-erased",
    AverageRecomputed = "average-recomputed",
    AdjustErased = "adjust-erased",
    EqualToAverageMoves = "equal-to-average-moves",
    AdjustTwice = "adjust-twice",
    EmptyBoardDivision = "empty-board-division",
    SumBeforeLastAdjust = "sum-before-last-adjust",
}

impl Mistake {
    /// Whether it is a mistake at all in this problem.
    pub(crate) fn applies_to(self, problem: Problem) -> bool {
        match self {
            Self::ScoreLinear => problem != Problem::GearsMany,
            Self::FlooredAverage | Self::AdjustTwice => problem == Problem::Disks,
            Self::ExactAverage => problem == Problem::Darts,
            _ => true,
        }
    }
}

/// The part of the rules that a form replaces. Two forms of one part cannot be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RulePart {
    Forget,
    Spread,
    Teeth,
    Poles,
    Driver,
    Driven,
    Alternate,
    Select,
    Shift,
    Distance,
    Match,
    Decide,
    Divide,
    Round,
    Sweep,
    Nudge,
    Empty,
    Answer,
}

/// One way to make a mistake: a change to a machine's rules.
pub(crate) struct Form<Rules> {
    mistake: Mistake,
    part: RulePart,
    change: fn(&mut Rules),
}

impl<Rules> Form<Rules> {
    pub(crate) const fn new(mistake: Mistake, part: RulePart, change: fn(&mut Rules)) -> Self {
        Self { mistake, part, change }
    }
}

/// Names a form. Links hold `variant`, so a mistake's forms keep their order in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FormName {
    pub(crate) mistake: Mistake,
    pub(crate) variant: usize,
    pub(crate) part: RulePart,
}

/// The name of each form in a machine's catalogue.
pub(crate) fn form_names<Rules>(catalogue: &[Form<Rules>]) -> Vec<FormName> {
    let mut names: Vec<FormName> = Vec::new();
    for form in catalogue {
        let variant = names.iter().filter(|earlier| earlier.mistake == form.mistake).count();
        names.push(FormName { mistake: form.mistake, variant, part: form.part });
    }
    names
}

/// What a program might be doing: one form of a wrong rule, or two together.
///
/// It displays as links spell it, such as `wrong-contact-teeth.2+score-linear`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub(crate) first: FormName,
    pub(crate) second: Option<FormName>,
}

impl Suspect {
    /// The one or two mistakes, each with the index of its form.
    pub fn mistakes(self) -> impl Iterator<Item = (Mistake, usize)> {
        self.forms().map(|form| (form.mistake, form.variant))
    }

    /// The id that all forms share: `a`, or `a+b` for a pair.
    pub fn id(self) -> String {
        self.forms().map(|form| form.mistake.id()).collect::<Vec<_>>().join("+")
    }

    /// Itself, or each of a pair alone.
    pub(crate) fn parts(self) -> impl Iterator<Item = Self> {
        self.forms().map(|first| Self { first, second: None })
    }

    fn forms(self) -> impl Iterator<Item = FormName> {
        std::iter::once(self.first).chain(self.second)
    }

    /// The true `rules` with the changes that this suspect makes.
    pub(crate) fn bend<Rules>(self, mut rules: Rules, catalogue: &[Form<Rules>]) -> Rules {
        for name in self.forms() {
            if let Some(form) = catalogue.iter().filter(|form| form.mistake == name.mistake).nth(name.variant) {
                (form.change)(&mut rules);
            }
        }
        rules
    }
}

impl fmt::Display for Suspect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, form) in self.forms().enumerate() {
            if index > 0 {
                out.write_str("+")?;
            }
            out.write_str(form.mistake.id())?;
            if form.variant > 0 {
                write!(out, ".{}", form.variant + 1)?;
            }
        }
        Ok(())
    }
}
