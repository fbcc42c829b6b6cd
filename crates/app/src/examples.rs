//! The inputs in the Examples menu. Each is made to show one rule.

use dolligi_core::Problem;

use crate::i18n::Text;

pub struct Example {
    pub title: Text,
    pub problem: Problem,
    pub text: &'static str,
}

pub const EXAMPLES: &[Example] = &[
    Example {
        title: Text("A chain across all four gears", "네 톱니바퀴가 모두 도는 경우"),
        problem: Problem::Gears,
        text: "10100101\n01101001\n11001001\n00101110\n3\n2 1\n4 -1\n1 1\n",
    },
    Example {
        title: Text("A chain that stops", "회전이 중간에 멈추는 경우"),
        problem: Problem::Gears,
        text: "10110001\n01001101\n11100100\n00011001\n2\n1 1\n3 -1\n",
    },
    Example {
        title: Text("A longer train", "톱니바퀴가 많은 경우"),
        problem: Problem::GearsMany,
        text: "12\n10100101\n01101001\n11100100\n00101100\n10110001\n01100101\n11001001\n00010110\n10011011\n01110010\n11010100\n00111001\n3\n4 1\n9 -1\n12 1\n",
    },
    Example {
        title: Text("Two cases of magnets", "테스트 케이스가 둘인 자석"),
        problem: Problem::Magnets,
        text: "2\n2\n1 0 1 0 0 1 0 1\n0 1 1 0 1 0 0 1\n1 1 0 0 1 0 0 1\n0 0 1 0 1 1 1 0\n2 1\n4 -1\n1\n1 0 1 1 0 0 0 1\n0 1 0 0 1 1 0 1\n1 1 1 0 0 1 0 0\n0 0 0 1 1 0 0 1\n1 1\n",
    },
    Example {
        title: Text("A match across the seam of a ring", "마지막 칸과 첫 칸이 같은 경우"),
        problem: Problem::Disks,
        text: "4 6 3\n7 1 4 2 9 7\n3 8 5 6 1 2\n9 4 2 5 3 6\n1 6 8 3 7 4\n2 0 1\n3 1 2\n2 1 3\n",
    },
    Example {
        title: Text("A fractional average", "평균이 정수가 아닌 경우"),
        problem: Problem::Disks,
        text: "2 3 1\n1 3 6\n5 4 3\n2 0 1\n",
    },
    Example {
        title: Text("A board that empties", "수가 모두 지워지는 경우"),
        problem: Problem::Disks,
        text: "3 4 3\n1 2 3 3\n2 5 4 1\n5 4 6 6\n2 0 1\n3 0 2\n2 1 1\n",
    },
    Example {
        title: Text("An average rounded down", "평균을 버림하는 경우"),
        problem: Problem::Darts,
        text: "2 3 1\n1 3 6\n5 4 3\n2 0 1\n",
    },
];

impl Example {
    /// The first example of a problem.
    pub fn of(problem: Problem) -> &'static Self {
        EXAMPLES.iter().find(|example| example.problem == problem).unwrap_or(&EXAMPLES[0])
    }
}

#[cfg(test)]
mod tests {
    use dolligi_core::{Moment, Order, Step, Timeline, paste};

    use super::*;

    fn steps(index: usize) -> Vec<Step> {
        let Example { text, problem, .. } = EXAMPLES[index];
        let input = paste::read(text, Some(problem)).unwrap().inputs.remove(0).input;
        assert_eq!(input.beyond_judge(), []);
        let count = input.cases()[0].commands().len();
        let timeline = Timeline::of_cases(input.into(), problem).finish().remove(0);
        (1..=count).map(|step| timeline.frame(Moment::after(step), Order::Scan).step().unwrap().clone()).collect()
    }

    #[test]
    fn each_example_shows_what_its_title_says() {
        assert!((0..EXAMPLES.len()).all(|index| !steps(index).is_empty()));
        assert!(steps(0)[0].turns.iter().all(Option::is_some));
        assert!(steps(1)[0].contacts.iter().map(|contact| contact.passes).eq([true, false]));
        assert!(steps(4)[0].groups.iter().any(|group| group.iter().map(|cell| cell.column).eq([0, 5])));
        assert!(steps(5)[0].average.is_some_and(|average| average.sum % average.count != 0));
        assert!(steps(6)[2].before.rows().flatten().all(|&value| value == 0));
        assert_ne!(steps(5)[0].after, steps(7)[0].after);
    }
}
