//! Each problem in our own words.

use dolligi_core::{Problem, Quantity};

use super::Text;

pub const RULES: Text = Text("The rules", "규칙");
pub const OUTPUT: Text = Text("Output", "출력");
pub const LIMITS: Text = Text("Limits", "제한");
pub const VARIANTS: Text = Text("Its names and variants", "같은 문제와 변형 문제");
pub const PLAY_RULE: Text = Text("Play this rule", "이 규칙 재생");
pub const ASSUMED_LIMITS: Text =
    Text("These are taken to be the same as those of Disks.", "원판 돌리기와 같다고 가정한 값입니다.");

/// A small input in parts, each with what it means.
pub fn input(problem: Problem) -> Vec<(&'static str, Text)> {
    const TRAIN: Text = Text(
        "A gear on each line, from the left: its teeth clockwise from 12 o'clock, 0 for N and 1 for S.",
        "왼쪽 톱니바퀴부터 한 줄에 하나씩. 12시부터 시계 방향으로 적으며, 0은 N극, 1은 S극입니다.",
    );
    let count = ("2", Text("The number of commands.", "명령의 개수입니다."));
    let commands = (
        "2 1\n4 -1",
        Text(
            "A command on each line: the gear's number, then 1 for clockwise or -1 for counter-clockwise.",
            "한 줄에 명령 하나씩. 톱니바퀴 번호와 방향이고, 1은 시계 방향, -1은 반시계 방향입니다.",
        ),
    );
    match problem {
        Problem::Gears => vec![("10100101\n01101001\n11001001\n00101110", TRAIN), count, commands],
        Problem::GearsMany => vec![
            ("5", Text("The number of gears.", "톱니바퀴의 개수입니다.")),
            ("10100101\n01101001\n11001001\n00101110\n10110001", TRAIN),
            count,
            commands,
        ],
        Problem::Magnets => vec![
            (
                "1",
                Text(
                    "The number of cases. Each is made of the parts below.",
                    "테스트 케이스의 개수입니다. 아래 내용이 케이스마다 반복됩니다.",
                ),
            ),
            count,
            ("1 0 1 0 0 1 0 1\n0 1 1 0 1 0 0 1\n1 1 0 0 1 0 0 1\n0 0 1 0 1 1 1 0", TRAIN),
            commands,
        ],
        Problem::Disks | Problem::Darts => vec![
            (
                "3 4 2",
                Text(
                    "N disks, M numbers on each, and T commands.",
                    "원판의 개수 N, 원판마다 적힌 수의 개수 M, 명령의 개수 T입니다.",
                ),
            ),
            (
                "7 1 2 7\n3 4 5 6\n8 9 1 2",
                Text(
                    "A disk on each line, from the inside: its numbers clockwise from 12 o'clock.",
                    "안쪽 원판부터 한 줄에 하나씩. 12시부터 시계 방향으로 적습니다.",
                ),
            ),
            (
                "2 0 1\n3 1 2",
                Text(
                    "A command x d k on each line: disks x, 2x, … turn k positions, clockwise if d is 0 and counter-clockwise if it is 1.",
                    "한 줄에 명령 x d k 하나씩. 번호가 x의 배수인 원판을 k칸 돌리며, d가 0이면 시계 방향, 1이면 반시계 방향입니다.",
                ),
            ),
        ],
    }
}

/// All parts of that input.
pub fn input_text(problem: Problem) -> String {
    input(problem).iter().map(|(lines, _)| format!("{lines}\n")).collect()
}

/// The answer to that input.
pub fn printed_output(problem: Problem) -> &'static str {
    match problem {
        Problem::Gears => "6",
        Problem::GearsMany => "3",
        Problem::Magnets => "#1 6",
        Problem::Disks => "43",
        Problem::Darts => "42",
    }
}

pub fn output(problem: Problem) -> Text {
    match problem {
        Problem::Gears => Text("The score after the last command.", "마지막 명령이 끝난 뒤의 점수입니다."),
        Problem::GearsMany => {
            Text("How many gears end with S at 12 o'clock.", "마지막에 12시 방향이 S극인 톱니바퀴의 개수입니다.")
        }
        Problem::Magnets => Text(
            "A line for each case: #, its number from 1, a space and its score.",
            "케이스마다 한 줄에 #과 케이스 번호, 공백, 점수를 출력합니다.",
        ),
        Problem::Disks | Problem::Darts => Text("The sum of the numbers that remain.", "마지막에 남은 수의 합입니다."),
    }
}

/// The quantities that have limits worth stating.
pub fn limited(problem: Problem) -> &'static [Quantity] {
    use Quantity::*;
    match problem {
        Problem::Gears | Problem::GearsMany => &[Gears, Commands],
        Problem::Magnets => &[Cases, Gears, Commands],
        Problem::Disks | Problem::Darts => &[Disks, Positions, Commands, Number, Multiple, Distance],
    }
}

pub fn difference(problem: Problem) -> Text {
    match problem {
        Problem::Gears => Text(
            "Four gears, scored 1, 2, 4 and 8. CodeTree tells the same problem with chairs.",
            "톱니바퀴 4개에 1, 2, 4, 8점을 매깁니다. 코드트리의 문제는 소재만 의자로 바뀐 같은 문제입니다.",
        ),
        Problem::GearsMany => {
            Text("Any number of gears, each worth 1.", "톱니바퀴 개수가 입력으로 주어지고, 모두 1점씩입니다.")
        }
        Problem::Magnets => Text(
            "Four gears again, in several cases. The count of commands comes first, and the digits are spaced.",
            "규칙은 톱니바퀴와 같고 케이스가 여러 개입니다. 명령 수가 먼저 나오고, 숫자 사이에 공백이 있습니다.",
        ),
        Problem::Disks => Text("The average is exact.", "평균을 소수점까지 그대로 비교합니다."),
        Problem::Darts => {
            Text("The same input, but the average is rounded down.", "입력은 같지만 평균의 소수점 아래를 버립니다.")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inputs_explained_are_legal_and_have_the_outputs_shown() {
        for problem in Problem::ALL {
            let text = input_text(problem);
            let read = dolligi_core::paste::read(&text, Some(problem)).unwrap().inputs.remove(0).input;
            assert_eq!((read.to_string(), read.beyond_judge()), (text, Vec::new()));
            assert_eq!(problem.print_answers(&read.answers()), printed_output(problem));
        }
    }
}
