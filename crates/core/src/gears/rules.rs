//! The true rules of the gears, in named stages that a wrong rule can replace.

use crate::{Command, Direction, Problem};

pub(super) const RIGHT_TOOTH: usize = 2;
pub(super) const LEFT_TOOTH: usize = 6;

/// Bit `i` is set where tooth `i` is an S pole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Gear(pub(super) u8);

impl Gear {
    pub(super) fn from_teeth(teeth: &[u16]) -> Self {
        Self(teeth.iter().rev().fold(0, |bits, &tooth| bits << 1 | u8::from(tooth == 1)))
    }

    #[inline(always)]
    pub(super) fn is_south(self, tooth: usize) -> bool {
        self.0 >> tooth & 1 == 1
    }

    #[inline(always)]
    pub(super) fn turned(self, direction: Direction) -> Self {
        match direction {
            Direction::Clockwise => Self(self.0.rotate_left(1)),
            Direction::CounterClockwise => Self(self.0.rotate_right(1)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Clears the turns of the previous command.
    pub(super) forget: fn(&mut [Option<Direction>]),
    /// Decides which gears turn.
    pub(super) spread: fn(&mut Chain<'_>),
    /// The teeth that touch: of the left gear, and of the right one.
    pub(super) teeth: (usize, usize),
    /// Whether two touching poles pass the turn on.
    pub(super) passes: fn(bool, bool) -> bool,
    /// The named gear as its contacts see it.
    pub(super) driver_as_compared: fn(&Self, Gear, Direction) -> Gear,
    /// A driven gear as the contact beyond it sees it.
    pub(super) driven_as_compared: fn(&Self, Gear, Direction) -> Gear,
    /// A driven gear's direction, from those of the gear before it and of the named gear.
    pub(super) driven_direction: fn(Direction, Direction) -> Direction,
    /// Turns one gear.
    pub(super) turn: fn(Gear, Direction) -> Gear,
    /// The points of the gear at an index.
    pub(super) worth: fn(Problem, usize) -> i64,
}

impl Rules {
    pub(super) const TRUE: Self = Self {
        forget: |turns| turns.fill(None),
        spread: spread_to_both_sides,
        teeth: (RIGHT_TOOTH, LEFT_TOOTH),
        passes: |one, other| one != other,
        driver_as_compared: |_, gear, _| gear,
        driven_as_compared: |_, gear, _| gear,
        driven_direction: |previous, _| previous.opposite(),
        turn: Gear::turned,
        worth: Problem::gear_worth,
    };

    #[inline(always)]
    pub(super) fn step(&self, gears: &mut [Gear], turns: &mut [Option<Direction>], command: Command) {
        let driver = command.number - 1;
        (self.forget)(turns);
        turns[driver] = Some(command.direction);
        (self.spread)(&mut Chain { rules: self, gears, turns, driver, direction: command.direction });
        for (gear, turn) in gears.iter_mut().zip(turns) {
            *gear = turn.map_or(*gear, |direction| (self.turn)(*gear, direction));
        }
    }

    #[inline(always)]
    pub(super) fn meshes(&self, side: Side, inner: Gear, outer: Gear) -> bool {
        let (left, right) = if side == Side::Right { (inner, outer) } else { (outer, inner) };
        (self.passes)(left.is_south(self.teeth.0), right.is_south(self.teeth.1))
    }
}

#[inline(always)]
fn spread_to_both_sides(chain: &mut Chain<'_>) {
    chain.scan(Side::Right, chain.direction, usize::MAX);
    chain.scan(Side::Left, chain.direction, usize::MAX);
}

/// One command's decision in the making. No gear moves until it is complete.
pub(crate) struct Chain<'a> {
    pub(super) rules: &'a Rules,
    pub(super) gears: &'a [Gear],
    pub(super) turns: &'a mut [Option<Direction>],
    pub(super) driver: usize,
    pub(super) direction: Direction,
}

impl Chain<'_> {
    /// Passes the turn outward on one side, to at most `reach` gears, and says how many took it.
    #[inline(always)]
    pub(super) fn scan(&mut self, side: Side, mut direction: Direction, reach: usize) -> usize {
        let rules = self.rules;
        let mut inner = (rules.driver_as_compared)(rules, self.gears[self.driver], self.direction);
        let reach = reach.min(self.gears_on(side));
        for passed in 0..reach {
            let index = self.index_on(side, passed + 1);
            if !rules.meshes(side, inner, self.gears[index]) {
                return passed;
            }
            direction = (rules.driven_direction)(direction, self.direction);
            self.turns[index] = Some(direction);
            inner = (rules.driven_as_compared)(rules, self.gears[index], direction);
        }
        reach
    }

    #[inline(always)]
    pub(super) fn gears_on(&self, side: Side) -> usize {
        if side == Side::Right { self.gears.len() - 1 - self.driver } else { self.driver }
    }

    #[inline(always)]
    pub(super) fn index_on(&self, side: Side, distance: usize) -> usize {
        if side == Side::Right { self.driver + distance } else { self.driver - distance }
    }
}
