//! The true rules of the gears, in named parts that a wrong rule can replace.

use crate::{Command, Direction, Problem};

pub(crate) const TEETH: usize = 8;
pub(super) const RIGHT_TOOTH: usize = 2;
pub(super) const LEFT_TOOTH: usize = 6;

/// Bit `i` is set where tooth `i` is an S pole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gear(pub(super) u8);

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

/// The gears on one side of the named one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flank {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct GearRules {
    /// Clears the turns of the previous command.
    pub(super) forget: fn(&mut [Option<Direction>]),
    /// Decides which gears turn.
    pub(super) spread: fn(&mut Chain<'_>),
    /// The tooth that touches the gear on the right.
    pub(super) right_tooth: usize,
    /// The tooth that touches the gear on the left.
    pub(super) left_tooth: usize,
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

impl GearRules {
    pub(super) const TRUE: Self = Self {
        forget: |turns| turns.fill(None),
        spread: spread_to_both_sides,
        right_tooth: RIGHT_TOOTH,
        left_tooth: LEFT_TOOTH,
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

    /// Whether `inner`, the gear nearer to the named one, passes its turn on to `outer`.
    #[inline(always)]
    pub(super) fn meshes(&self, flank: Flank, inner: Gear, outer: Gear) -> bool {
        let passes =
            |left: Gear, right: Gear| (self.passes)(left.is_south(self.right_tooth), right.is_south(self.left_tooth));
        match flank {
            Flank::Right => passes(inner, outer),
            Flank::Left => passes(outer, inner),
        }
    }
}

#[inline(always)]
fn spread_to_both_sides(chain: &mut Chain<'_>) {
    chain.scan(Flank::Right, chain.direction);
    chain.scan(Flank::Left, chain.direction);
}

/// One command's decision in the making. No gear moves until it is complete.
pub(super) struct Chain<'a> {
    pub(super) rules: &'a GearRules,
    pub(super) gears: &'a [Gear],
    pub(super) turns: &'a mut [Option<Direction>],
    pub(super) driver: usize,
    pub(super) direction: Direction,
}

impl Chain<'_> {
    /// Passes the turn outward on one flank, and says how many gears took it.
    #[inline(always)]
    pub(super) fn scan(&mut self, flank: Flank, direction: Direction) -> usize {
        self.scan_at_most(flank, direction, self.gears_on(flank))
    }

    /// Like `scan`, but stops after `reach` gears.
    #[inline(always)]
    pub(super) fn scan_at_most(&mut self, flank: Flank, mut direction: Direction, reach: usize) -> usize {
        let rules = self.rules;
        let mut inner = (rules.driver_as_compared)(rules, self.gears[self.driver], self.direction);
        let reach = reach.min(self.gears_on(flank));
        for passed in 0..reach {
            let index = self.index_on(flank, passed + 1);
            if !rules.meshes(flank, inner, self.gears[index]) {
                return passed;
            }
            direction = (rules.driven_direction)(direction, self.direction);
            self.turns[index] = Some(direction);
            inner = (rules.driven_as_compared)(rules, self.gears[index], direction);
        }
        reach
    }

    #[inline(always)]
    pub(super) fn gears_on(&self, flank: Flank) -> usize {
        if flank == Flank::Right { self.gears.len() - 1 - self.driver } else { self.driver }
    }

    #[inline(always)]
    pub(super) fn index_on(&self, flank: Flank, distance: usize) -> usize {
        if flank == Flank::Right { self.driver + distance } else { self.driver - distance }
    }
}

impl Problem {
    /// The points that the gear at `index` (from 0) scores with S at 12 o'clock.
    pub fn gear_worth(self, index: usize) -> i64 {
        if self == Self::GearsMany { 1 } else { 1 << index.min(3) }
    }
}
