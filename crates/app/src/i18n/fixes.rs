//! What is said of a tested fix.

use dolligi_core::fix::{Extent, Focus, Rationale, Remedy};
use dolligi_core::machine::Stage;

use super::{Lang, Text};

pub const SEARCHING: Text = Text("Looking for a small fix…", "간단한 수정안을 찾는 중…");
pub const NOT_FOUND: Text = Text("No small fix was found.", "간단한 수정안은 찾지 못했습니다.");
pub const SHOW: Text = Text("Show the fix", "수정안 보기");
pub const HIDE: Text = Text("Hide the fix", "수정안 접기");
pub const APPLY: Text = Text("Apply to my code", "내 코드에 적용");
pub const CAN_UNDO: Text =
    Text("One undo in the editor takes it back.", "편집기에서 한 번 되돌리면 원래대로 돌아갑니다.");

/// What a fix achieves, without giving it away.
pub fn found(lang: Lang, extent: &Extent) -> String {
    let Extent::Partial { mended, remaining } = extent else {
        return say!(lang, "A fix was found that passes every case.", "모든 케이스를 통과하는 수정안을 찾았습니다.");
    };
    let names =
        |stages: &[Stage]| stages.iter().map(|&stage| lang.of(stage_name(stage))).collect::<Vec<_>>().join(", ");
    let mended = names(mended);
    let first = say!(lang, "A partial fix was found, for {mended}.", "{mended} 단계를 고치는 수정안을 찾았습니다.");
    if remaining.is_empty() {
        return say!(
            lang,
            "{first} The program still fails with it.",
            "{first} 적용해도 아직 틀리는 케이스가 있습니다."
        );
    }
    let remaining = names(remaining);
    say!(lang, "{first} Still wrong with it: {remaining}.", "{first} 적용해도 {remaining} 단계는 여전히 틀립니다.")
}

fn stage_name(stage: Stage) -> Text {
    match stage {
        Stage::Read => Text("reading", "입력"),
        Stage::Turn => Text("turning", "회전"),
        Stage::Erase => Text("erasing", "지우기"),
        Stage::Average => Text("the average", "평균"),
        _ => Text("the answer", "답 구하기"),
    }
}

/// A sentence for each edit. Edits with the same reason share one.
pub fn reasons(lang: Lang, rationales: &[Rationale]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (index, rationale) in rationales.iter().enumerate() {
        let is_alike = |other: &&Rationale| (other.remedy, other.focus) == (rationale.remedy, rationale.focus);
        if rationales[..index].iter().any(|earlier| is_alike(&earlier)) {
            continue;
        }
        let mut numbers: Vec<String> = rationales.iter().filter(is_alike).map(|it| it.line.to_string()).collect();
        numbers.dedup();
        let word = if numbers.len() == 1 { "Line" } else { "Lines" };
        let lines = numbers.join(", ");
        let why = lang.of(remedy(rationale.remedy));
        let mut sentence = say!(lang, "{word} {lines}: {why}", "{lines}번째 줄: {why}");
        if let Some(inputs) = rationale.focus.and_then(inputs) {
            let inputs = lang.of(inputs);
            sentence += &say!(
                lang,
                " Without this change it fails on some inputs {inputs}.",
                " 그대로 두면 {inputs} 틀릴 수 있습니다."
            );
        }
        sentences.push(sentence);
    }
    sentences
}

fn remedy(remedy: Remedy) -> Text {
    match remedy {
        Remedy::StrayPrints => Text(
            "A judge takes anything but the answer for a wrong answer.",
            "답 말고 다른 것을 출력하면 오답이 됩니다.",
        ),
        Remedy::Operator => Text("Another operator belongs here.", "여기에는 다른 연산자가 와야 합니다."),
        Remedy::Constant => Text("It needs another value.", "다른 값을 써야 합니다."),
        Remedy::Variable => Text("Another variable belongs here.", "여기에는 다른 변수가 와야 합니다."),
        Remedy::Exchange => Text("These two are the wrong way round.", "둘의 순서가 뒤바뀌어 있습니다."),
        Remedy::OffByOne => Text(
            "The value is off by a little, as when counting from 0 and from 1 are mixed.",
            "값이 조금 어긋나 있습니다. 0부터 세는지 1부터 세는지 확인하세요.",
        ),
        Remedy::Brackets => Text(
            "Without brackets, `*`, `/` and `%` are worked out before `+` and `-`.",
            "괄호가 없으면 `*`, `/`, `%` 연산이 `+`, `-` 연산보다 먼저 계산됩니다.",
        ),
        Remedy::Negation => {
            Text("The sign or the condition is the opposite of what is needed.", "부호나 조건이 반대로 되어 있습니다.")
        }
        Remedy::DropTest => Text(
            "One part of the condition decides some cases wrongly.",
            "조건의 일부 때문에 잘못 판단하는 경우가 있습니다.",
        ),
        Remedy::RealDivision => {
            Text("The average must keep its fraction.", "평균은 소수 부분까지 그대로 비교해야 합니다.")
        }
        Remedy::WholeDivision => {
            Text("In this problem the average is rounded down.", "이 문제에서는 평균의 소수 부분을 버립니다.")
        }
        Remedy::GuardDivision => {
            Text("When the divisor is 0 there is nothing to divide.", "나누는 수가 0일 때는 나누면 안 됩니다.")
        }
        Remedy::Wrap => Text(
            "A position past one end must come round to the other.",
            "한쪽 끝을 넘어간 위치는 반대쪽 끝으로 이어져야 합니다.",
        ),
        Remedy::Teeth => Text(
            "The teeth that touch are the left gear’s at 3 o’clock and the right one’s at 9.",
            "맞닿는 톱니는 왼쪽 톱니바퀴의 3시 방향과 오른쪽 톱니바퀴의 9시 방향입니다.",
        ),
        Remedy::ToNumber => Text(
            "The pole was read as text, and the text \"1\" is not the number 1.",
            "극을 문자로 읽었는데, 문자 \"1\"과 숫자 1은 다릅니다.",
        ),
        Remedy::Opposite => Text(
            "A gear turns the opposite way to the neighbour that turns it, so the directions alternate.",
            "톱니바퀴는 자신을 돌리는 옆 톱니바퀴와 반대로 돕니다. 그래서 방향이 번갈아 바뀝니다.",
        ),
        Remedy::Weight => Text("The gears are worth 1, 2, 4 and 8.", "톱니바퀴의 점수는 차례로 1, 2, 4, 8점입니다."),
        Remedy::NarrowElse => Text(
            "A plain `else` also takes the case where the two are equal.",
            "조건 없는 `else` 문은 두 값이 같을 때도 실행됩니다.",
        ),
        Remedy::JoinIf => Text(
            "The second test must not run once the first has held.",
            "첫 조건이 참이었다면 둘째 조건은 검사하지 않아야 합니다.",
        ),
        Remedy::SeparateIf => Text(
            "Both conditions can hold, so each needs an `if` of its own.",
            "두 조건이 모두 참일 수 있으므로 `if` 문을 따로 써야 합니다.",
        ),
        Remedy::Exit => Text("It must stop, or go on, at another point.", "멈추거나 계속하는 지점이 달라져야 합니다."),
        Remedy::SkipErased => Text("Erased places must be passed over.", "이미 지워진 칸은 건너뛰어야 합니다."),
        Remedy::ReverseLoop => Text("The loop must run the other way.", "반복문을 반대 방향으로 돌아야 합니다."),
        Remedy::ShiftLoop => {
            Text("The loop starts and ends one place off.", "반복문의 시작과 끝이 한 칸씩 어긋나 있습니다.")
        }
        Remedy::Multiples => Text("It must go through every multiple.", "배수를 빠짐없이 돌아야 합니다."),
        Remedy::KeepCount => Text(
            "Counting down uses the number up, and leaves none for the next pass.",
            "횟수를 직접 줄이면 다음 반복에서 쓸 값이 남지 않습니다.",
        ),
        Remedy::Delete => Text("This statement must not run.", "이 문장은 실행되면 안 됩니다."),
        Remedy::Move => Text("This statement runs at the wrong time.", "이 문장이 실행되는 시점이 잘못되었습니다."),
        Remedy::Restore => Text("This code never ran, and is needed.", "필요한 코드가 실행되지 않고 있었습니다."),
        Remedy::Reset => Text(
            "What an earlier pass has left must be cleared first.",
            "앞에서 쓰고 남은 값을 먼저 초기화해야 합니다.",
        ),
        Remedy::GuardByFlag => {
            Text("This step must depend on the flag.", "이 부분은 플래그에 따라서만 실행되어야 합니다.")
        }
        Remedy::SetFlag => Text("The flag must be set here too.", "여기에서도 플래그를 바꿔야 합니다."),
        Remedy::Copy => Text(
            "Without a copy, a change to one list shows in the other.",
            "복사하지 않으면 한 배열을 바꿀 때 다른 배열도 함께 바뀝니다.",
        ),
        Remedy::Global => Text(
            "Without `global`, an assignment makes a new local variable.",
            "`global` 선언이 없으면 대입할 때 새 지역 변수가 생깁니다.",
        ),
        Remedy::Room => {
            Text("The largest inputs need more room in the arrays.", "가장 큰 입력에서는 배열 크기가 모자랍니다.")
        }
    }
}

/// The inputs of a drill, as the end of "it fails on some inputs …".
fn inputs(focus: Focus) -> Option<Text> {
    Some(match focus {
        Focus::Clockwise => Text("that turn clockwise", "시계 방향으로 돌릴 때"),
        Focus::CounterClockwise => Text("that turn counter-clockwise", "반시계 방향으로 돌릴 때"),
        Focus::LeftNeighbour => Text("in which the gear on the left turns too", "왼쪽 톱니바퀴가 따라 돌 때"),
        Focus::RightNeighbour => Text("in which the gear on the right turns too", "오른쪽 톱니바퀴가 따라 돌 때"),
        Focus::LeftChain => {
            Text("in which the turn spreads further to the left", "회전이 왼쪽으로 두 칸 이상 전해질 때")
        }
        Focus::RightChain => {
            Text("in which the turn spreads further to the right", "회전이 오른쪽으로 두 칸 이상 전해질 때")
        }
        Focus::ChainStops => Text("in which the turn stops at equal poles", "같은 극에서 회전이 멈춰야 할 때"),
        Focus::BothSides => Text("in which gears turn on both sides", "양쪽 톱니바퀴가 모두 돌 때"),
        Focus::PairAcrossDisks => Text("with equal numbers on neighbouring disks", "이웃한 원판에 같은 수가 있을 때"),
        Focus::Seam => {
            Text("with equal numbers at the first and the last position", "첫 위치와 마지막 위치의 수가 같을 때")
        }
        Focus::InnerAndOuter => Text(
            "with equal numbers on the innermost and the outermost disk",
            "가장 안쪽과 가장 바깥쪽 원판에 같은 수가 있을 때",
        ),
        Focus::Multiples => Text("in which several disks turn at once", "원판 여러 개가 함께 돌 때"),
        Focus::Groups => Text("in which three or more equal numbers touch", "같은 수가 셋 이상 이어져 있을 때"),
        Focus::Average => Text("that take the average", "평균을 구해야 할 때"),
        Focus::FractionalAverage => Text("whose average is not whole", "평균이 정수가 아닐 때"),
        Focus::EqualToAverage => Text("in which a number equals the average", "평균과 같은 수가 있을 때"),
        Focus::AverageAfterErasing => {
            Text("that take the average after numbers were erased", "수를 지운 뒤에 평균을 구할 때")
        }
        Focus::EmptyBoard => Text("in which every number is erased", "수가 모두 지워졌을 때"),
        Focus::Oblong => Text("in which N and M differ", "N과 M이 다를 때"),
        Focus::SeveralCommands => Text("with several commands", "명령이 여러 개일 때"),
        Focus::Score | Focus::PairOnDisk | Focus::Any => return None,
    })
}

#[test]
fn edits_with_one_reason_share_a_sentence() {
    let print = |line| Rationale { line, is_insertion: false, remedy: Remedy::StrayPrints, focus: None };
    let guard =
        Rationale { line: 7, is_insertion: true, remedy: Remedy::GuardDivision, focus: Some(Focus::EmptyBoard) };
    assert_eq!(
        reasons(Lang::English, &[print(3), guard, print(9)]),
        [
            "Lines 3, 9: A judge takes anything but the answer for a wrong answer.",
            "Line 7: When the divisor is 0 there is nothing to divide. Without this change it fails on some inputs in which every number is erased."
        ]
    );
}
