//! What an edit does, as data. The app has the words.

/// A kind of edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Remedy {
    /// Removes what is printed besides the answer.
    StrayPrints,
    /// Another operator.
    Operator,
    /// Another number or truth value.
    Constant,
    /// Another variable.
    Variable,
    /// Two things change places.
    Exchange,
    /// One more or one less.
    OffByOne,
    /// Brackets round a sum.
    Brackets,
    /// The opposite sign or condition.
    Negation,
    /// One part of a condition goes.
    DropTest,
    /// A quotient keeps its fraction.
    RealDivision,
    /// A quotient is rounded down.
    WholeDivision,
    /// Nothing is divided by zero.
    GuardDivision,
    /// An index goes round the ring.
    Wrap,
    /// The teeth that touch are compared.
    Teeth,
    /// A text becomes a number.
    ToNumber,
    /// A gear turns against its neighbour.
    Opposite,
    /// Each gear is worth twice the one before.
    Weight,
    /// `else` gets a condition.
    NarrowElse,
    /// `if` becomes `else if`.
    JoinIf,
    /// `else if` becomes `if`.
    SeparateIf,
    /// A `break`, a `continue` or a `return` is added or exchanged.
    Exit,
    /// Erased places are passed over.
    SkipErased,
    /// A loop runs backwards.
    ReverseLoop,
    /// A loop starts and ends one place over.
    ShiftLoop,
    /// A loop goes through the multiples of a number.
    Multiples,
    /// A loop no longer uses up its count.
    KeepCount,
    /// A statement goes.
    Delete,
    /// A statement runs at another time.
    Move,
    /// A statement that never ran does.
    Restore,
    /// A variable is cleared before it is used again.
    Reset,
    /// A statement depends on a flag.
    GuardByFlag,
    /// A flag is set in one more place.
    SetFlag,
    /// A list is copied, not shared.
    Copy,
    /// A Python function assigns to the global variable.
    Global,
    /// Arrays are larger.
    Room,
}
