//! The wrong rules of the gears. Each replaces one part of the true rules.

use super::rules::{Chain, Flank, Gear, GearRules};
use crate::Direction;
use crate::mistake::{Form, Mistake::*, RulePart::*};

/// Likeliest first: those that pass the judge's samples, then those met in public solutions.
pub(super) const CATALOGUE: &[Form<GearRules>] = &[
    Form::new(NeighbourTurnsEarly, Driven, |rules| rules.driven_as_compared = already_turned),
    Form::new(DirectionNotReset, Spread, |rules| {
        rules.spread = |chain| carry_direction(chain, Flank::Right, Flank::Left)
    }),
    Form::new(DirectionNotReset, Spread, |rules| {
        rules.spread = |chain| carry_direction(chain, Flank::Left, Flank::Right)
    }),
    Form::new(DriverTurnsFirst, Driver, |rules| rules.driver_as_compared = already_turned),
    Form::new(NeighboursOnly, Spread, |rules| rules.spread = neighbours_only),
    Form::new(LeftSkipsRight, Spread, |rules| rules.spread = |chain| skip_other_side(chain, Flank::Left, Flank::Right)),
    Form::new(RightSkipsLeft, Spread, |rules| rules.spread = |chain| skip_other_side(chain, Flank::Right, Flank::Left)),
    Form::new(StaleDirections, Forget, |rules| rules.forget = |_| ()),
    Form::new(ShiftSmears, Shift, |rules| rules.turn = smear),
    Form::new(WrongContactTeeth, Teeth, |rules| touch_with(rules, 2, 5)),
    Form::new(WrongContactTeeth, Teeth, |rules| touch_with(rules, 6, 2)),
    Form::new(WrongContactTeeth, Teeth, |rules| touch_with(rules, 3, 7)),
    Form::new(ChainDoesNotStop, Spread, |rules| rules.spread = never_stop),
    Form::new(DirectionFlipsOnce, Alternate, |rules| rules.driven_direction = |_, named| named.opposite()),
    Form::new(DirectionSwapped, Shift, |rules| rules.turn = |gear, direction| gear.turned(direction.opposite())),
    Form::new(SamePolesTurn, Poles, |rules| rules.passes = |one, other| one == other),
    Form::new(ScoreLinear, Answer, |rules| rules.worth = |_, index| index as i64 + 1),
];

fn touch_with(rules: &mut GearRules, right_tooth: usize, left_tooth: usize) {
    rules.right_tooth = right_tooth;
    rules.left_tooth = left_tooth;
}

fn already_turned(rules: &GearRules, gear: Gear, direction: Direction) -> Gear {
    (rules.turn)(gear, direction)
}

/// The second flank starts from the direction with which the first one ended.
fn carry_direction(chain: &mut Chain<'_>, first: Flank, second: Flank) {
    let passed = chain.scan(first, chain.direction);
    let ended_with = chain.turns[chain.index_on(first, passed)].unwrap_or(chain.direction);
    chain.scan(second, ended_with);
}

fn neighbours_only(chain: &mut Chain<'_>) {
    chain.scan_at_most(Flank::Right, chain.direction, 1);
    chain.scan_at_most(Flank::Left, chain.direction, 1);
}

/// The second flank is looked at only if the first one turned, and then only its nearest gear.
fn skip_other_side(chain: &mut Chain<'_>, first: Flank, second: Flank) {
    if chain.scan(first, chain.direction) > 0 {
        chain.scan_at_most(second, chain.direction, 1);
    }
}

/// Equal poles leave one gear still, but the gears beyond it are compared as if it had turned.
fn never_stop(chain: &mut Chain<'_>) {
    let rules = chain.rules;
    for flank in [Flank::Right, Flank::Left] {
        let mut direction = chain.direction;
        let mut inner = (rules.driver_as_compared)(rules, chain.gears[chain.driver], direction);
        for distance in 1..=chain.gears_on(flank) {
            let index = chain.index_on(flank, distance);
            let mut outer = chain.gears[index];
            direction = (rules.driven_direction)(direction, chain.direction);
            if rules.meshes(flank, inner, outer) {
                chain.turns[index] = Some(direction);
                outer = (rules.driven_as_compared)(rules, outer, direction);
            }
            inner = outer;
        }
    }
}

/// A clockwise shift that copies forwards, so that tooth 0 overwrites all the teeth after it.
fn smear(gear: Gear, direction: Direction) -> Gear {
    match direction {
        Direction::Clockwise => {
            let later_teeth = if gear.is_south(0) { 0b1111_1110 } else { 0 };
            Gear(later_teeth | u8::from(gear.is_south(7)))
        }
        Direction::CounterClockwise => gear.turned(direction),
    }
}
