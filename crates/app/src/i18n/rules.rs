//! The rules in our own words.

use dolligi_core::Problem;

use super::Text;

/// A rule, what people misread in it, and a tiny run whose first `phases` show it.
#[derive(Clone, Copy, PartialEq)]
pub struct Rule {
    pub text: Text,
    pub pitfall: Text,
    pub input: &'static str,
    pub phases: usize,
}

pub fn rules(problem: Problem) -> Vec<Rule> {
    if problem.has_gears() { gears(problem) } else { disks(problem) }
}

fn gears(problem: Problem) -> Vec<Rule> {
    const PAIR: &str = "2 10100110 01001101 1 1 1";
    let answer = match problem {
        Problem::GearsMany => {
            Text("The answer is how many gears have S at 12 o'clock.", "12시 방향이 S극인 톱니바퀴의 개수가 답입니다.")
        }
        _ => Text(
            "Gears 1 to 4 score 1, 2, 4 and 8 for an S at 12 o'clock.",
            "12시 방향이 S극이면 1번부터 차례로 1, 2, 4, 8점입니다.",
        ),
    };
    vec![
        Rule {
            text: Text(
                "Different poles pass the turn on, reversed.",
                "맞닿은 극이 다르면 옆 톱니바퀴가 반대로 돕니다.",
            ),
            pitfall: Text(
                "Index 2 touches index 6 of the gear on its right.",
                "인덱스 2와 오른쪽 톱니바퀴의 인덱스 6이 맞닿습니다.",
            ),
            input: PAIR,
            phases: 1,
        },
        Rule {
            text: Text("Equal poles end the chain on that side.", "극이 같으면 그쪽으로는 전달이 끝납니다."),
            pitfall: Text(
                "Nothing beyond turns, but the other side still goes on.",
                "그 너머는 돌지 않지만, 반대쪽은 따로 살펴야 합니다.",
            ),
            input: "2 10100110 01001111 1 1 1",
            phases: 1,
        },
        Rule {
            text: Text(
                "Then they all turn together, by one tooth.",
                "돌 톱니바퀴를 모두 정한 뒤 동시에 한 칸 돌립니다.",
            ),
            pitfall: Text(
                "Compare first, turn afterwards. 1 is clockwise: the last digit moves to the front.",
                "비교가 먼저, 회전은 나중입니다. 1은 시계 방향이고 마지막 자리가 맨 앞으로 옵니다.",
            ),
            input: PAIR,
            phases: 2,
        },
        Rule {
            text: answer,
            pitfall: Text("0 is N and 1 is S.", "0이 N극, 1이 S극입니다."),
            input: "2 00100111 11001101 1 1 1",
            phases: 2,
        },
    ]
}

fn disks(problem: Problem) -> Vec<Rule> {
    const SEAM: &str = "2 4 1  7 1 2 7  3 4 5 6  2 0 1";
    let rounding = match problem {
        Problem::Darts => Text(
            "Round the average down. An equal number stays, and an empty board has no average.",
            "평균은 버림합니다. 평균과 같은 수는 그대로 두고, 남은 수가 없으면 건너뜁니다.",
        ),
        _ => Text(
            "Do not round it. An equal number stays, and an empty board has no average.",
            "평균은 버림하지 않습니다. 평균과 같은 수는 그대로 두고, 남은 수가 없으면 건너뜁니다.",
        ),
    };
    vec![
        Rule {
            text: Text(
                "Every disk whose number is a multiple of x turns k positions.",
                "번호가 x의 배수인 원판을 모두 k칸 돌립니다.",
            ),
            pitfall: Text(
                "Disks count from 1. d = 0 is clockwise, towards higher positions.",
                "번호는 1부터입니다. d = 0이 시계 방향이고, 수가 뒤 칸으로 갑니다.",
            ),
            input: SEAM,
            phases: 1,
        },
        Rule {
            text: Text(
                "Every number with an equal neighbour is erased, all at once.",
                "인접하면서 같은 수를 모두 한꺼번에 지웁니다.",
            ),
            pitfall: Text(
                "Position M is beside position 1, but disk N is not beside disk 1.",
                "M번 칸과 1번 칸은 인접하지만, N번 원판과 1번 원판은 아닙니다.",
            ),
            input: SEAM,
            phases: 2,
        },
        Rule {
            text: Text(
                "If nothing was erased, each number moves by 1 towards the average.",
                "지운 수가 없을 때만, 평균보다 크면 1을 빼고 작으면 1을 더합니다.",
            ),
            pitfall: rounding,
            input: "2 3 1  1 4 9  6 2 3  2 0 1",
            phases: 2,
        },
        Rule {
            text: Text("The answer is the sum of what remains.", "남은 수의 합이 답입니다."),
            pitfall: Text(
                "An erased place equals nothing, and is left out of the average.",
                "지워진 칸은 어떤 칸과도 같지 않고, 평균에도 넣지 않습니다.",
            ),
            input: SEAM,
            phases: 3,
        },
    ]
}
