//! The ways in which a program goes wrong, and when it does.

use dolligi_core::Problem;
use dolligi_core::examine::{Fact, Symptom, When};
use dolligi_core::machine::{Machine, Stage};

use super::facts::fact;
use crate::i18n::{Lang, Text};

pub(super) fn symptom(lang: Lang, problem: Problem, symptom: Symptom, when: &When) -> String {
    if let Some(whole) = in_one_sentence(symptom, when) {
        return lang.of(whole).to_owned();
    }
    let what = what(lang, problem, symptom);
    match when {
        When::Unknown => what,
        When::Always => say!(lang, "{what} That happened in every test.", "{what} 테스트할 때마다 그랬습니다."),
        When::Exactly(alternatives) => {
            let alternatives: Vec<String> = alternatives.iter().map(|facts| all_of(lang, facts)).collect();
            let condition = alternatives.join(lang.of(Text(", or when ", ", 또는 ")));
            say!(
                lang,
                "{what} In our tests this happened exactly when {condition}.",
                "{what} 테스트해 보니 {condition}마다 그렇습니다."
            )
        }
        When::Whenever(facts) => {
            let condition = all_of(lang, facts);
            say!(
                lang,
                "{what} In our tests this happened whenever {condition}.",
                "{what} 테스트해 보니 {condition}마다 그렇습니다."
            )
        }
        When::Only(facts) => {
            let condition = all_of(lang, facts);
            say!(
                lang,
                "{what} In our tests this happened only when {condition}.",
                "{what} 테스트해 보니 {condition}만 그렇습니다."
            )
        }
    }
}

fn all_of(lang: Lang, facts: &[Fact]) -> String {
    let is_implied = |one: Fact| one == Fact::NothingToErase && facts.contains(&Fact::NothingRemains);
    let clauses: Vec<&str> = facts.iter().filter(|&&one| !is_implied(one)).map(|&one| lang.of(fact(one))).collect();
    clauses.join(lang.of(Text(" and ", ", 그중 ")))
}

/// The common faults, which read better whole.
fn in_one_sentence(symptom: Symptom, when: &When) -> Option<Text> {
    let only_fact = match when {
        When::Exactly(alternatives) => match &alternatives[..] {
            [facts] if facts.len() == 1 => Some(facts[0]),
            [facts]
                if *facts == [Fact::NothingRemains, Fact::ErasedEarlier] && matches!(symptom, Symptom::Crashes(..)) =>
            {
                return Some(Text(
                    "The program crashes when a command finds every number already erased.",
                    "수가 모두 지워진 뒤에 명령을 또 실행하면 프로그램이 오류로 멈춥니다.",
                ));
            }
            _ => return None,
        },
        When::Always => None,
        When::Whenever(_) | When::Only(_) | When::Unknown => return None,
    };
    Some(match (symptom, only_fact) {
        (Symptom::DiskStaysStill, None) => Text("No disk ever turns.", "원판이 전혀 돌지 않습니다."),
        (Symptom::NamedGearStaysStill, None) => {
            Text("The gear that a command names never turns.", "명령이 가리키는 톱니바퀴가 전혀 돌지 않습니다.")
        }
        (Symptom::MissesPair, None) => {
            Text("Equal neighbours are never erased.", "인접한 같은 수를 전혀 지우지 않습니다.")
        }
        (Symptom::MissesPair, Some(Fact::AcrossSeam)) => Text(
            "The first and the last position of a disk are not treated as neighbours.",
            "원판의 첫 칸과 마지막 칸을 인접한 것으로 보지 않습니다.",
        ),
        (Symptom::ErasesDistantPair, Some(Fact::OnFirstAndLastDisk)) => {
            Text("Disk 1 and disk N are treated as neighbours.", "1번 원판과 N번 원판을 인접한 것으로 봅니다.")
        }
        (Symptom::SkipsAverage, None) => Text(
            "The numbers never move towards their average.",
            "지울 칸이 없어도 평균에 따라 수를 조정하지 않습니다.",
        ),
        (Symptom::SkipsAverage, Some(Fact::LastCommand)) => {
            Text("The average is skipped after the last command.", "마지막 명령에서는 평균에 따른 조정을 건너뜁니다.")
        }
        (Symptom::SkipsAverage, Some(Fact::ErasedEarlier)) => Text(
            "Once anything has been erased, the average is skipped in every later command.",
            "한 번이라도 수를 지우고 나면 그 뒤 명령에서는 평균에 따른 조정을 건너뜁니다.",
        ),
        (Symptom::Crashes(..), Some(Fact::NothingRemains)) => Text(
            "The program crashes once every number has been erased.",
            "수가 모두 지워지면 프로그램이 오류로 멈춥니다.",
        ),
        _ => return None,
    })
}

fn what(lang: Lang, problem: Problem, symptom: Symptom) -> String {
    let text = match symptom {
        // Its line is a further hint, and stands with the other lines.
        Symptom::Crashes(..) => Text("The program crashes.", "프로그램이 오류로 멈춥니다."),
        Symptom::RunsOn(..) => Text(
            "The program runs on and on, even on a tiny input.",
            "아주 작은 입력에서도 프로그램이 끝나지 않고 계속 돕니다.",
        ),
        Symptom::Misreads | Symptom::Diverges(Stage::Read) => {
            Text("What is stored is not what the input gives.", "입력과 다른 값을 저장합니다.")
        }
        Symptom::RepeatsCommand => Text("A command is carried out twice.", "명령 하나를 두 번 실행합니다."),
        Symptom::Garbles => match problem.machine() {
            Machine::Gears => Text(
                "A gear ends up with teeth that no single turn gives.",
                "톱니바퀴가 한 칸 돌려서는 나올 수 없는 모양이 됩니다.",
            ),
            Machine::Disks => Text(
                "Turning a disk loses or mixes up its numbers.",
                "원판을 돌리면서 수가 사라지거나 순서가 섞입니다.",
            ),
        },
        Symptom::DiskStaysStill => Text("A disk that should turn stays still.", "돌아야 하는 원판이 돌지 않습니다."),
        Symptom::OtherDiskTurns => {
            Text("A disk changes that is not a multiple of x.", "x의 배수가 아닌 원판이 움직입니다.")
        }
        Symptom::WrongAmount => Text("A disk turns to the wrong place.", "원판이 엉뚱한 위치까지 돌아갑니다."),
        Symptom::NamedGearStaysStill => {
            Text("The gear that a command names does not turn.", "명령이 가리키는 톱니바퀴가 돌지 않습니다.")
        }
        Symptom::NamedGearGoesWrongWay => Text(
            "The gear that a command names turns the wrong way.",
            "명령이 가리키는 톱니바퀴가 반대 방향으로 돕니다.",
        ),
        Symptom::TurnsAgain => {
            Text("A gear turns more than once in one command.", "명령 하나에서 같은 톱니바퀴가 여러 번 돕니다.")
        }
        Symptom::MissesTurn => Text(
            "A gear stays still although its poles differ from those of the gear that drives it.",
            "맞닿은 극이 다른데도 옆 톱니바퀴가 따라 돌지 않습니다.",
        ),
        Symptom::TurnsOnEqualPoles => Text(
            "A gear turns although the poles that touch are equal.",
            "맞닿은 극이 같은데도 옆 톱니바퀴가 따라 돕니다.",
        ),
        Symptom::TurnsUndriven => Text(
            "A gear turns although the one that would drive it stands still.",
            "옆 톱니바퀴가 돌지 않았는데도 그 너머의 톱니바퀴가 돕니다.",
        ),
        Symptom::GoesWithDriver => Text(
            "A gear turns the same way as the one that drives it.",
            "따라 도는 톱니바퀴가 반대 방향이 아니라 같은 방향으로 돕니다.",
        ),
        Symptom::DependsOnEarlierCommand => Text(
            "Something is left over from an earlier command, so the same command turns differently.",
            "앞선 명령의 흔적이 남아서, 같은 명령인데도 다르게 회전합니다.",
        ),
        Symptom::DependsOnEarlierCase(_) => Text(
            "Something is left over from an earlier test case, so the same case comes out differently.",
            "앞선 테스트 케이스의 흔적이 남아서, 같은 케이스인데도 결과가 달라집니다.",
        ),
        Symptom::MissesPair => Text("Two equal neighbours are not erased.", "인접한 같은 두 수를 지우지 않습니다."),
        Symptom::ErasesHalfOfPair => {
            Text("Only one of two equal neighbours is erased.", "인접한 같은 두 수 중 하나만 지웁니다.")
        }
        Symptom::ErasesDistantPair => {
            Text("Equal numbers are erased although they are not neighbours.", "인접하지 않은 같은 수를 지웁니다.")
        }
        Symptom::LeavesPartOfGroup => Text(
            "A number stays although it has an equal neighbour, with which it is erased when they are the only pair.",
            "한 쌍만 있을 때는 지우는 수를, 다른 수와 함께 있을 때는 남깁니다.",
        ),
        Symptom::ErasesUnmatched => {
            Text("A number is erased that has no equal neighbour.", "인접한 같은 수가 없는 수를 지웁니다.")
        }
        Symptom::SkipsAverage => Text(
            "Nothing is erased, yet the numbers do not move towards their average.",
            "지운 수가 없는데도 평균에 따라 수를 조정하지 않습니다.",
        ),
        Symptom::AveragesAfterErasing => Text(
            "The remaining numbers change in a command that has erased some.",
            "수를 지운 명령에서도 남은 수를 조정합니다.",
        ),
        Symptom::FillsEmptyPlace => Text("An erased place gets a number again.", "지운 칸에 다시 수가 생깁니다."),
        Symptom::MovesWrongly | Symptom::Diverges(Stage::Average) => {
            Text("A number is not adjusted as the average requires.", "평균에 따라 수를 조정한 결과가 다릅니다.")
        }
        Symptom::Diverges(Stage::Turn) => Text("A turn comes out wrong.", "회전한 결과가 다릅니다."),
        Symptom::Diverges(Stage::Erase) => {
            Text("The wrong numbers are erased or left.", "지우거나 남긴 수가 다릅니다.")
        }
        Symptom::WrongTotal | Symptom::Diverges(_) => Text(
            "What is printed is not the answer for your own last board.",
            "출력한 값이 마지막 상태로 계산한 답과 다릅니다.",
        ),
        Symptom::PrintsNoAnswer => {
            Text("Nothing is printed that can be read as an answer.", "답으로 읽을 수 있는 출력이 없습니다.")
        }
        Symptom::PrintsInWrongForm => Text(
            "The answer is not printed in the form that the judge expects.",
            "답을 채점기가 요구하는 형식으로 출력하지 않습니다.",
        ),
        Symptom::PrintsMore => Text(
            "The program prints more than its answer, which a judge rejects.",
            "답 말고 다른 것도 출력해서 채점기에서는 오답이 됩니다.",
        ),
    };
    lang.of(text).to_owned()
}
