//! Inputs of one command on which people often predict wrongly.

use dolligi_core::Problem;
use dolligi_core::machine::Machine;

use crate::i18n::Text;

pub struct Trap {
    pub text: &'static str,
    /// Shown once the truth is.
    pub lesson: Text,
}

const GEARS: &[Trap] = &[
    Trap {
        text: "10100100\n01101001\n11001001\n00101110\n1\n1 1\n",
        lesson: Text(
            "The turn goes on for as long as the poles differ, and its direction flips at every gear.",
            "극이 다른 동안에는 회전이 계속 전달되고, 방향은 하나 건널 때마다 뒤집힙니다.",
        ),
    },
    Trap {
        text: "10110001\n01101111\n11000100\n00011011\n1\n1 -1\n",
        lesson: Text(
            "Equal poles end the chain. Poles that differ further on make no difference.",
            "같은 극을 만나면 그쪽은 끝입니다. 그 너머의 극이 서로 달라도 돌지 않습니다.",
        ),
    },
    Trap {
        text: "10010110\n01101011\n11000110\n10011011\n1\n3 1\n",
        lesson: Text(
            "The two sides are separate: a stop on one does not stop the other.",
            "왼쪽과 오른쪽은 따로입니다. 한쪽이 멈춰도 다른 쪽은 계속 살펴야 합니다.",
        ),
    },
    Trap {
        text: "10100110\n00100101\n01010001\n11010101\n1\n1 1\n",
        lesson: Text(
            "Every contact is compared before anything turns. Turning first would bring other teeth together.",
            "모든 비교는 돌리기 전에 합니다. 먼저 돌리면 엉뚱한 톱니끼리 맞닿습니다.",
        ),
    },
];

const DISKS: &[Trap] = &[
    Trap {
        text: "3 4 1\n7 1 2 7\n3 4 5 6\n8 9 1 2\n2 0 1\n",
        lesson: Text(
            "A disk is a ring: its last position is beside its first.",
            "원판은 둥글어서 마지막 칸과 첫 칸이 인접합니다.",
        ),
    },
    Trap {
        text: "3 3 1\n9 1 2\n3 4 6\n9 7 4\n2 0 1\n",
        lesson: Text(
            "The innermost and outermost disks do not touch.",
            "가장 안쪽 원판과 가장 바깥쪽 원판은 인접하지 않습니다.",
        ),
    },
    Trap {
        text: "3 4 1\n5 5 1 2\n5 5 3 4\n6 7 5 8\n2 0 1\n",
        lesson: Text(
            "A whole group goes at once, however it bends. After an erasure no average is taken.",
            "이어진 같은 수는 꺾여 있어도 한꺼번에 지웁니다. 지운 수가 있으면 평균은 구하지 않습니다.",
        ),
    },
    Trap {
        text: "2 3 1\n1 4 7\n6 4 2\n2 0 1\n",
        lesson: Text("A number that equals the average stays.", "평균과 같은 수는 그대로 둡니다."),
    },
    Trap {
        text: "2 3 1\n1 3 6\n5 4 3\n2 0 1\n",
        lesson: Text(
            "Disks compares with the exact average, so a 3 rises. Darts rounds it down, so a 3 stays.",
            "원판 돌리기는 평균을 버림하지 않으므로 3에 1을 더합니다. 이상한 다트 게임은 버림하므로 3을 그대로 둡니다.",
        ),
    },
];

impl Trap {
    pub fn series(problem: Problem) -> &'static [Self] {
        match problem.machine() {
            Machine::Gears => GEARS,
            Machine::Disks => DISKS,
        }
    }

    /// The problem that the traps are played as, for someone who is working on `wanted`.
    pub fn problem(wanted: Problem) -> Problem {
        match wanted.machine() {
            // The other problems about gears write their inputs differently.
            Machine::Gears => Problem::Gears,
            Machine::Disks => wanted,
        }
    }
}

#[cfg(test)]
mod tests {
    use dolligi_core::{Suspect, Timeline, paste};

    use super::*;

    #[test]
    fn each_trap_catches_the_mistake_that_its_lesson_is_about() {
        let gears = ["direction-flips-once", "chain-does-not-stop", "left-skips-right", "neighbour-turns-early"];
        let disks =
            ["no-ring-wrap", "radial-wrap", "erase-while-scanning", "equal-to-average-moves", "floored-average"];
        for (problem, mistakes) in [(Problem::Gears, &gears[..]), (Problem::Disks, &disks)] {
            assert_eq!(Trap::series(problem).len(), mistakes.len());
            for (trap, id) in Trap::series(problem).iter().zip(mistakes) {
                let input = paste::read(trap.text, Some(problem)).unwrap().inputs.remove(0).input;
                let wrong = Timeline::compare(input.into(), 0, Suspect::parse(problem, id).unwrap()).finish();
                assert_eq!(wrong.parts_at, Some(1), "{id}");
            }
        }
    }
}
