//! A turn as a program writes it.

use dolligi_core::Direction;

use crate::i18n::Base;

/// Where the value at `index` comes from when a row of `length` turns by `distance`.
pub fn shift(index: char, direction: Direction, distance: usize, length: usize, base: Base) -> String {
    let back = if direction == Direction::Clockwise { length - distance } else { distance };
    let source = match (base, (back + length - 1) % length) {
        (Base::Zero, _) => format!("({index} + {back}) % {length}"),
        (Base::One, 0) => format!("{index} % {length} + 1"),
        (Base::One, ahead) => format!("({index} + {ahead}) % {length} + 1"),
    };
    format!("new[{index}] = old[{source}]")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_direction_and_the_base() {
        let of = |direction, base| shift('i', direction, 1, 8, base);
        assert_eq!(of(Direction::Clockwise, Base::Zero), "new[i] = old[(i + 7) % 8]");
        assert_eq!(of(Direction::CounterClockwise, Base::Zero), "new[i] = old[(i + 1) % 8]");
        assert_eq!(of(Direction::Clockwise, Base::One), "new[i] = old[(i + 6) % 8 + 1]");
        assert_eq!(of(Direction::CounterClockwise, Base::One), "new[i] = old[i % 8 + 1]");
    }
}
