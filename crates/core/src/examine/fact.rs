//! What may be true of an observation. A fault's condition is made of these.

/// Declares the facts and the list of them together, so that the two cannot disagree.
macro_rules! facts {
    ($($name:ident,)*) => {
        /// Something that is true of a command, of the board that it meets, or of the place that is looked at.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Fact {
            $($name,)*
        }

        impl Fact {
            /// Where several would describe a fault equally well, the first is taken.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

facts! {
    // Of the numbers that are looked at.
    AcrossSeam,
    OnFirstAndLastDisk,
    OnOneDisk,
    OnNeighbouringDisks,
    Diagonal,
    TouchesFirstDisk,
    TouchesLastDisk,
    TouchesFirstPosition,
    TouchesLastPosition,
    OnFirstDisk,
    OnLastDisk,
    AtFirstPosition,
    AtLastPosition,
    PositionPastN,
    DiskPastM,
    IsDiskX,
    IsPastDiskX,
    GroupOfThree,
    GroupCrossesSeam,
    GroupSpansDisks,
    AnotherGroupIsEarlier,
    AnotherGroupIsLater,
    EqualOnceAveraged,
    BesideAnErasure,
    EqualsAverage,
    AboveAverage,
    BelowAverage,

    // Of the gear that is looked at.
    IsNamed,
    IsDriven,
    LeftOfNamed,
    RightOfNamed,
    NextToNamed,
    FarFromNamed,
    IsFirstGear,
    IsLastGear,
    PastFourthGear,
    PolesDiffer,
    PolesAreEqual,
    TurnedEarlier,
    ShouldRest,

    // Of the command.
    Clockwise,
    CounterClockwise,
    ShouldGoClockwise,
    ShouldGoCounterClockwise,
    KIsOne,
    KAboveOne,
    KAboveThree,
    KAboveHalfOfM,
    FirstGearNamed,
    FirstGearNotNamed,
    LastGearNamed,
    LastGearNotNamed,
    SecondGearNamed,
    ThirdGearNamed,
    LastCommand,
    NotLastCommand,
    FirstCommand,
    LaterCommand,

    // Of the board.
    MeshesOnLeft,
    SlipsOnLeft,
    MeshesOnRight,
    SlipsOnRight,
    OddCountTurnsOnLeft,
    OddCountTurnsOnRight,
    OddCountTurns,
    EvenCountTurns,
    NotFourGears,
    NothingRemains,
    ErasedEarlier,
    EmptyPlacesTouch,
    ADiskIsEmpty,
    SomethingToErase,
    NothingToErase,
    PairsOnlyAcrossSeam,
    NoPairOnOneDisk,
    NoPairBetweenDisks,
    AverageIsWhole,
    AverageIsFraction,
    NotSquare,
    MoreDisksThanPositions,
    FewerDisksThanPositions,
    Square,
    MIsTwo,
    MAboveTwo,
    MIsNotFour,
    MAboveFour,
    NIsTwo,
    NAboveTwo,
}

/// A set of facts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Facts(u128);

impl Facts {
    /// Adds each fact that is paired with `true`.
    pub(super) fn with(self, facts: impl IntoIterator<Item = (Fact, bool)>) -> Self {
        let bits = facts.into_iter().map(|(fact, holds)| u128::from(holds) << fact as u32);
        Self(bits.fold(self.0, |all, bit| all | bit))
    }

    pub(super) fn has(self, fact: Fact) -> bool {
        self.0 >> fact as u32 & 1 == 1
    }

    pub(super) fn has_all(self, facts: &[Fact]) -> bool {
        facts.iter().all(|&fact| self.has(fact))
    }

    /// How many facts are in one set and not in the other.
    pub(super) fn distance(self, other: Self) -> u32 {
        (self.0 ^ other.0).count_ones()
    }
}
