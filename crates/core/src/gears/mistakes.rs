//! The wrong rules of the gears. Each replaces one stage of the true rules.

use super::rules::{Chain, Gear, Rules, Side};
use crate::Direction;
use crate::mistake::{Form, Mistake::*, Stage::*};

/// Likeliest first: those that pass the judge's samples, then those met in public solutions.
pub(crate) const CATALOGUE: &[Form<Rules>] = &[
    Form::new(NeighbourTurnsEarly, Driven, |rules| rules.driven_as_compared = already_turned),
    Form::new(DirectionNotReset, Spread, |rules| {
        rules.spread = |chain| carry_direction(chain, Side::Right, Side::Left)
    }),
    Form::new(DirectionNotReset, Spread, |rules| {
        rules.spread = |chain| carry_direction(chain, Side::Left, Side::Right)
    }),
    Form::new(DriverTurnsFirst, Driver, |rules| rules.driver_as_compared = already_turned),
    Form::new(NeighboursOnly, Spread, |rules| rules.spread = neighbours_only),
    Form::new(LeftSkipsRight, Spread, |rules| rules.spread = |chain| skip_other_side(chain, Side::Left, Side::Right)),
    Form::new(RightSkipsLeft, Spread, |rules| rules.spread = |chain| skip_other_side(chain, Side::Right, Side::Left)),
    Form::new(StaleDirections, Forget, |rules| rules.forget = |_| ()),
    Form::new(ShiftSmears, Shift, |rules| rules.turn = smear),
    Form::new(WrongContactTeeth, Teeth, |rules| rules.teeth = (2, 5)),
    Form::new(WrongContactTeeth, Teeth, |rules| rules.teeth = (6, 2)),
    Form::new(WrongContactTeeth, Teeth, |rules| rules.teeth = (3, 7)),
    Form::new(ChainDoesNotStop, Spread, |rules| rules.spread = never_stop),
    Form::new(DirectionFlipsOnce, Alternate, |rules| rules.driven_direction = |_, named| named.opposite()),
    Form::new(DirectionSwapped, Shift, |rules| rules.turn = |gear, direction| gear.turned(direction.opposite())),
    Form::new(SamePolesTurn, Poles, |rules| rules.passes = |one, other| one == other),
    Form::new(ScoreLinear, Answer, |rules| rules.worth = |_, index| index as i64 + 1),
];

fn already_turned(rules: &Rules, gear: Gear, direction: Direction) -> Gear {
    (rules.turn)(gear, direction)
}

fn carry_direction(chain: &mut Chain<'_>, first: Side, second: Side) {
    let passed = chain.scan(first, chain.direction, usize::MAX);
    let ended_with = chain.turns[chain.index_on(first, passed)].unwrap_or(chain.direction);
    chain.scan(second, ended_with, usize::MAX);
}

fn neighbours_only(chain: &mut Chain<'_>) {
    chain.scan(Side::Right, chain.direction, 1);
    chain.scan(Side::Left, chain.direction, 1);
}

fn skip_other_side(chain: &mut Chain<'_>, first: Side, second: Side) {
    if chain.scan(first, chain.direction, usize::MAX) > 0 {
        chain.scan(second, chain.direction, 1);
    }
}

fn never_stop(chain: &mut Chain<'_>) {
    let rules = chain.rules;
    for side in [Side::Right, Side::Left] {
        let mut direction = chain.direction;
        let mut inner = (rules.driver_as_compared)(rules, chain.gears[chain.driver], direction);
        for distance in 1..=chain.gears_on(side) {
            let index = chain.index_on(side, distance);
            let mut outer = chain.gears[index];
            direction = (rules.driven_direction)(direction, chain.direction);
            if rules.meshes(side, inner, outer) {
                chain.turns[index] = Some(direction);
                outer = (rules.driven_as_compared)(rules, outer, direction);
            }
            inner = outer;
        }
    }
}

fn smear(gear: Gear, direction: Direction) -> Gear {
    match direction {
        Direction::Clockwise => Gear(if gear.is_south(0) { !1 } else { 0 } | u8::from(gear.is_south(7))),
        Direction::CounterClockwise => gear.turned(direction),
    }
}
