//! The probes of the disks. Boards are square unless their shape is the point, and matches that
//! are not about turning sit on disks that stay still.

use crate::skill::Skill::{self, *};

pub(super) const PROBES: &[(Skill, &str)] = &[
    (RingMatch, "3 3 1  9 9 1  2 3 4  5 6 7  3 0 1"),
    (SeamMatch, "3 3 1  9 1 9  2 3 4  5 6 7  3 0 1"),
    (RadialMatch, "3 3 1  1 9 2  3 9 4  5 6 7  3 0 1"),
    (NoRadialWrap, "3 3 1  9 9 1  2 3 4  5 6 1  2 0 1"),
    (WholeGroup, "3 3 1  9 9 1  2 9 3  4 5 6  3 0 1"),
    (Clockwise, "3 3 1  1 9 2  9 3 4  5 6 7  2 0 1"),
    (CounterClockwise, "3 3 1  1 9 2  3 4 9  5 6 7  2 1 1"),
    (Distance, "5 5 1  1 2 3 4 99  99 5 6 7 8  9 10 11 12 13  14 15 16 17 18  19 20 21 22 23  2 0 4"),
    (
        Multiples,
        "6 6 1  1 70 2 3 4 5  70 6 7 8 9 10  11 80 12 13 14 15  80 16 17 18 19 20  21 22 90 23 24 25  26 90 27 28 29 30  2 0 1",
    ),
    (WholeAverage, "3 3 1  39 20 6  10 5 4  3 2 1  3 0 1"),
    (FractionalAverage, "3 3 1  1 2 3  4 11 10  6 20 35  3 0 1"),
    (AverageAfterErasure, "3 3 2  1 1 10  11 12 13  14 15 50  3 0 1  3 0 1"),
    (EmptyBoard, "2 2 2  1 1  2 2  2 0 1  2 0 1"),
    // These match between disks, which a program that reads M before N does not see.
    (WideBoard, "3 5 1  1 2 3 4 99  5 6 7 8 99  9 10 11 12 13  3 0 1"),
    (TallBoard, "5 3 1  1 2 3  4 5 6  7 8 9  99 10 11  99 12 13  3 0 1"),
];
