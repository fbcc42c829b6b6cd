//! The probes of the gears. Each gear is blank but for the teeth that its probe is about.

use crate::skill::Skill::{self, *};

pub(super) const PROBES: &[(Skill, &str)] = &[
    (Score, "00000000 00000000 11000001 11000001  1  1 -1"),
    (Clockwise, "00000010 00000000 00000000 00000000  2  1 1  1 1"),
    (CounterClockwise, "01000000 00000000 00000000 00000000  1  1 -1"),
    (EqualPolesStop, "01000001 00000000 00000000 01000001  1  2 -1"),
    (PassesRight, "00000000 01000010 00000000 00000000  1  1 1"),
    (PassesLeft, "00000000 00000000 01100000 00000000  1  4 1"),
    (BothSides, "01100000 00000000 01000010 00000000  1  2 1"),
    (LongChain, "00000000 00100010 00000001 01000010  1  1 1"),
    (ChainEnds, "00000000 00000000 01000011 00000000  1  1 -1"),
    (DecideFirst, "00100000 01000001 01000000 00000000  1  1 -1"),
    (FreshCommand, "00100000 00100010 00100010 00100010  2  1 -1  4 -1"),
];
