//! The true rules that a probe can check.

/// A true rule that a probe checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// The gears are scored, or counted, by their 12 o'clock teeth.
    Score,
    /// A clockwise turn.
    Clockwise,
    /// A counter-clockwise turn.
    CounterClockwise,
    /// Equal poles stop the turn.
    EqualPolesStop,
    /// Different poles turn the right neighbour.
    PassesRight,
    /// Different poles turn the left neighbour.
    PassesLeft,
    /// Both neighbours can turn at once.
    BothSides,
    /// The turn goes on down a chain, alternating.
    LongChain,
    /// Nothing turns beyond a stop.
    ChainEnds,
    /// Contacts are compared before anything turns.
    DecideFirst,
    /// A command does not inherit the turns of the one before.
    FreshCommand,
    /// Neighbours on one disk are erased.
    RingMatch,
    /// Positions M and 1 are neighbours.
    SeamMatch,
    /// Neighbours on adjacent disks are erased.
    RadialMatch,
    /// The innermost and outermost disks are not neighbours.
    NoRadialWrap,
    /// A whole group is erased at once.
    WholeGroup,
    /// Disks turn k places.
    Distance,
    /// Every multiple of x turns.
    Multiples,
    /// Numbers move towards the average, and one equal to it stays.
    WholeAverage,
    /// An average that is not whole.
    FractionalAverage,
    /// The average step runs after an earlier erasure, on the remaining numbers only.
    AverageAfterErasure,
    /// A board with no numbers left.
    EmptyBoard,
    /// More positions than disks.
    WideBoard,
    /// More disks than positions.
    TallBoard,
}
