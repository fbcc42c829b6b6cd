//! Why a line is blamed.

use dolligi_core::Problem;
use dolligi_core::examine::{BlamedLine, Fault, LineRole, ShownValue};
use dolligi_core::machine::Stage;
use dolligi_core::replay::Naming;

use super::places::{self, capitalised, listed};
use crate::i18n::{Lang, Text};

pub fn reason(lang: Lang, problem: Problem, fault: &Fault, blamed: &BlamedLine) -> String {
    let naming = fault.proof.as_ref().map_or(Naming::PLAIN, |proof| proof.naming.clone());
    let part = capitalised(&part(lang, problem, &naming, &blamed.reason.part));
    if blamed.reason.readings.is_empty() {
        return part;
    }
    let reading = |ShownValue { code, value }: &ShownValue| say!(lang, "`{code}` is {value}", "`{code}` = {value}");
    let readings = listed(lang, &blamed.reason.readings.iter().map(reading).collect::<Vec<_>>());
    say!(lang, "{part} Here {readings}.", "{part} 이때 {readings}입니다.")
}

fn part(lang: Lang, problem: Problem, naming: &Naming, part: &LineRole) -> String {
    let name_cell = |cell| places::cell(lang, problem, naming, cell);
    let name_row = |row| places::row(lang, problem, row);
    match part {
        LineRole::Mended => say!(lang, "A tested fix changes this line.", "검증된 수정안이 이 줄을 고칩니다."),
        LineRole::AddedTo => say!(lang, "A tested fix adds code here.", "검증된 수정안이 여기에 코드를 추가합니다."),
        LineRole::Stops => say!(lang, "The program stops here.", "여기서 프로그램이 멈춥니다."),
        LineRole::DividesByZero => say!(
            lang,
            "This divides by zero; a check before it is missing.",
            "0으로 나눕니다. 나누기 전에 확인하는 코드가 빠졌습니다."
        ),
        LineRole::Writes(cell) => {
            let cell = name_cell(*cell);
            say!(lang, "This changes {cell}.", "{cell}을 바꾸는 줄입니다.")
        }
        LineRole::Prepares(cell) => {
            let cell = name_cell(*cell);
            say!(lang, "This stores what later goes into {cell}.", "나중에 {cell}에 들어갈 값을 저장합니다.")
        }
        LineRole::ChangesNothing { row } => {
            let row = name_row(*row);
            say!(lang, "This runs, and leaves {row} as it was.", "이 줄이 실행되어도 {row}의 값은 그대로입니다.")
        }
        LineRole::Sets { name, value: Some(value) } => {
            say!(lang, "This sets `{name}` to {value}.", "여기서 `{name}` 값이 정해집니다({value}).")
        }
        LineRole::Sets { name, value: None } => say!(lang, "This sets `{name}`.", "여기서 `{name}` 값이 정해집니다."),
        LineRole::Passes { name, value } => {
            say!(lang, "This call passes {value} as `{name}`.", "이 호출이 `{name}` 자리에 넘기는 값은 {value}입니다.")
        }
        LineRole::Alters { name, from, to } => say!(
            lang,
            "This changes `{name}` from {from} to {to}, and it is used again afterwards.",
            "여기서 `{name}` 값이 바뀐 채({from} → {to}) 다시 쓰입니다."
        ),
        LineRole::Turns { row } => {
            let row = name_row(*row);
            say!(lang, "This turns {row}.", "여기서 {row}의 회전이 일어납니다.")
        }
        LineRole::TurnsAgain { row } => {
            let row = name_row(*row);
            say!(lang, "This turns {row} a second time.", "여기서 {row}의 회전이 한 번 더 일어납니다.")
        }
        LineRole::Admits { line } => {
            say!(lang, "This lets line {line} run.", "이 줄을 거쳐 {line}번째 줄이 실행됩니다.")
        }
        LineRole::Blocks { line } => {
            say!(
                lang,
                "The program gets here, and not on to line {line}.",
                "여기까지 오지만 {line}번째 줄로는 가지 않습니다."
            )
        }
        LineRole::Leaves { line } => {
            say!(
                lang,
                "The program leaves here, before line {line}.",
                "여기서 빠져나가서 {line}번째 줄까지 가지 않습니다."
            )
        }
        LineRole::Loops { name, first, last } if first == last => {
            say!(lang, "In this loop `{name}` is only ever {first}.", "이 반복문에서 `{name}` 값은 {first}뿐입니다.")
        }
        LineRole::Loops { name, first, last } => {
            say!(lang, "`{name}` goes from {first} to {last}.", "`{name}` 값이 {first}부터 {last}까지 돕니다.")
        }
        LineRole::LoopMisses { name, first, last, missed } => say!(
            lang,
            "`{name}` goes from {first} to {last}, and is never {missed}.",
            "`{name}` 값이 {first}부터 {last}까지만 돌아서 {missed}번 인덱스가 빠집니다."
        ),
        LineRole::LoopsOtherSide { name, first, last, due } => say!(
            lang,
            "`{name}` goes from {first} to {last}, where the board has {due} to go through.",
            "`{name}` 값이 {first}부터 {last}까지 도는데, 돌아야 하는 것은 {due}개입니다."
        ),
        LineRole::Compares(cells) => {
            let [one, other] = cells.map(name_cell);
            say!(lang, "This compares {one} with {other}.", "{one}과 {other}을 비교합니다.")
        }
        LineRole::NeverCompares(cells) => {
            let [one, other] = cells.map(name_cell);
            say!(
                lang,
                "Cells are compared here, but {one} is never compared with {other}.",
                "여기서 칸을 비교하는데, {one}과 {other}은 비교하지 않습니다."
            )
        }
        LineRole::Skips(cell) => {
            let cell = name_cell(*cell);
            say!(
                lang,
                "An index past the end of the disk is rejected here, so {cell} is skipped.",
                "원판 끝을 넘어간 인덱스를 여기서 걸러내서 {cell}을 건너뜁니다."
            )
        }
        LineRole::WrapsWrongly { name, from, to, due } => say!(
            lang,
            "`{name}` wraps from {from} to {to}, and should become {due}.",
            "원판 끝을 넘어간 `{name}` 값이 {from} → {to}입니다. 맞는 값은 {due}입니다."
        ),
        LineRole::LacksStep(disks, positions) => say!(
            lang,
            "These steps to the neighbours lack ({disks}, {positions}), in disks and positions.",
            "이웃으로 가는 방향 중에 (원판, 칸) = ({disks}, {positions}) 방향이 없습니다."
        ),
        LineRole::ComparesEmptyPlaces => {
            say!(lang, "Two erased places count as equal here.", "여기서 지운 칸끼리도 같은 수로 봅니다.")
        }
        LineRole::ErasesEarly { cell, line } => {
            let cell = name_cell(*cell);
            say!(
                lang,
                "This erases {cell} before line {line} has compared it with all its neighbours.",
                "{line}번째 줄에서 이웃과 다 비교하기 전에 {cell}을 지웁니다."
            )
        }
        LineRole::ReadsErased(cell) => {
            let cell = name_cell(*cell);
            say!(lang, "This looks at {cell} once it is already erased.", "이미 지운 {cell}을 여기서 봅니다.")
        }
        LineRole::TurnsEarly { row, line } => {
            let row = name_row(*row);
            say!(
                lang,
                "This turns {row} before line {line} compares it.",
                "{line}번째 줄에서 비교하기 전에 {row}를 돌립니다."
            )
        }
        LineRole::ReadsTurned { row } => {
            let row = name_row(*row);
            say!(lang, "This compares {row} after it has turned.", "이미 돌린 {row}를 여기서 비교합니다.")
        }
        LineRole::FindsEqualPoles { row } => {
            let row = name_row(*row);
            say!(
                lang,
                "The poles are equal here, but nothing stops the turn from reaching {row}.",
                "여기서 극이 같은데도 멈추지 않고 {row}까지 회전을 전합니다."
            )
        }
        LineRole::DividesIntegers => say!(
            lang,
            "This is an integer division, which drops the fraction.",
            "정수 나눗셈이라서 소수점 아래가 버려집니다."
        ),
        LineRole::Rounds { name, from, to } => say!(
            lang,
            "The average is {from}, and becomes {to} in `{name}`.",
            "평균은 {from}인데 `{name}`에 담기는 값은 {to}입니다."
        ),
        LineRole::Divides { sum, count } => say!(
            lang,
            "This takes the average. {count} numbers remain, with a sum of {sum}.",
            "평균을 구하는 줄입니다. 남은 수는 {count}개이고 합은 {sum}입니다."
        ),
        LineRole::DividesRepeatedly(times) => {
            say!(
                lang,
                "This takes the average {times} times in one command.",
                "명령 하나에서 평균을 {times}번 구합니다."
            )
        }
        LineRole::AddsUp { name, to, due } => {
            say!(lang, "`{name}` comes to {to}, and should be {due}.", "`{name}` 값은 {to}인데, 맞는 값은 {due}입니다.")
        }
        LineRole::SetsOnce { name } => say!(
            lang,
            "`{name}` gets its starting value here, and not again when the next round begins.",
            "`{name}` 값을 여기서 한 번만 초기화하고, 다음 차례에는 다시 하지 않습니다."
        ),
        LineRole::ReadsLeftover { name } => say!(
            lang,
            "This reads what is left in `{name}` from before; a reset is missing.",
            "`{name}`에 남아 있던 이전 값을 읽습니다. 초기화가 빠졌습니다."
        ),
        LineRole::LeavesOver { name } => {
            say!(lang, "The value that is left in `{name}` was set here.", "`{name}`에 남은 값은 여기서 정해졌습니다.")
        }
        LineRole::TotalsEarly { line } => say!(
            lang,
            "The answer is added up here, and line {line} changes the board afterwards.",
            "여기서 답을 구한 뒤에 {line}번째 줄이 상태를 또 바꿉니다."
        ),
        LineRole::NotTested { line } => say!(
            lang,
            "This is an `else` of line {line}, so it is not tested when that one holds.",
            "{line}번째 줄의 `else`라서, 그 조건이 참이면 이 조건은 확인하지 않습니다."
        ),
        LineRole::Decides => say!(lang, "This condition decides what happens.", "이 조건에 따라 결과가 정해집니다."),
        LineRole::FallsThrough => say!(
            lang,
            "The case before runs on into this one; a `break` is missing.",
            "`break`가 없어서 앞의 case에서 여기로 그대로 넘어옵니다."
        ),
        LineRole::OutOfOrder { early, late } => {
            let early = lang.of(work(*early));
            let late = lang.of(work(*late));
            say!(
                lang,
                "The order is wrong: {early} comes before {late}.",
                "순서가 바뀌었습니다. {late}보다 {early} 쪽이 먼저 실행됩니다."
            )
        }
        LineRole::NamesTooth(index) => say!(lang, "This names tooth [{index}].", "여기서 [{index}] 칸을 가리킵니다."),
        LineRole::ComputedOnce { name } => say!(
            lang,
            "`{name}` is worked out from the board here, and not again after any command.",
            "`{name}` 값을 여기서 한 번만 구하고, 명령을 실행한 뒤에는 다시 구하지 않습니다."
        ),
        LineRole::ReadsOutdated { name } => {
            say!(
                lang,
                "This reads `{name}`, which is from before the first command.",
                "첫 명령 전에 구해 둔 `{name}` 값을 읽습니다."
            )
        }
        LineRole::NotCleared { name } => say!(
            lang,
            "The next case is read here, and `{name}` keeps what the last one left.",
            "여기서 다음 케이스를 읽는데, `{name}`에는 앞 케이스의 값이 남아 있습니다."
        ),
        LineRole::Recurses => say!(lang, "This call repeats without end.", "이 호출이 끝없이 반복됩니다."),
        LineRole::Refuses => say!(
            lang,
            "The condition keeps the rest of this line from running.",
            "조건 때문에 이 줄의 나머지가 실행되지 않습니다."
        ),
        LineRole::HasNoEffect => say!(
            lang,
            "This is where a number would be moved, but the board ends up unchanged.",
            "수를 조정하는 줄인데, 명령이 끝나면 원판은 그대로입니다."
        ),
        LineRole::ForgetsFlag { name } => say!(
            lang,
            "This erases, and `{name}` is not set afterwards.",
            "여기서 수를 지우고도 `{name}` 값을 바꾸지 않습니다."
        ),
        LineRole::Adds(Some(worth)) => say!(lang, "This adds {worth} to the answer.", "답에 {worth}만큼 더합니다."),
        LineRole::Adds(None) => say!(lang, "The answer is added up here.", "답을 더해 나가는 줄입니다."),
        LineRole::ComparesTextWithNumber => say!(
            lang,
            "This compares a text with a number, and those are never equal.",
            "문자와 숫자를 비교합니다. 둘은 절대 같을 수 없습니다."
        ),
        LineRole::Scores => say!(lang, "This reads the board for the answer.", "답을 구하려고 상태를 읽는 줄입니다."),
        LineRole::Prints => say!(lang, "This prints.", "출력하는 줄입니다."),
        LineRole::Missing(stage) => lang.of(missing(*stage)).to_owned(),
        LineRole::MissingTurn { row } => {
            let row = name_row(*row);
            say!(
                lang,
                "No code that turns {row} runs; it belongs around here.",
                "{row}의 회전이 빠졌습니다. 이 근처에 있어야 합니다."
            )
        }
        LineRole::CommentedOut { name } => {
            say!(lang, "The only call of `{name}` is in this comment.", "`{name}` 호출이 이 주석 안에만 있습니다.")
        }
        LineRole::NeverCalled { name } => {
            say!(lang, "`{name}` is never called.", "`{name}` 함수를 호출하는 곳이 없습니다.")
        }
    }
}

fn work(stage: Stage) -> Text {
    match stage {
        Stage::Turn => Text("turning", "회전"),
        Stage::Erase => Text("looking for equal neighbours", "같은 수 찾기"),
        _ => Text("averaging", "평균 조정"),
    }
}

fn missing(stage: Stage) -> Text {
    match stage {
        Stage::Turn => {
            Text("Turning is missing; it belongs around here.", "회전하는 코드가 빠졌습니다. 이 근처에 있어야 합니다.")
        }
        Stage::Erase => {
            Text("Erasing is missing; it belongs around here.", "지우는 코드가 빠졌습니다. 이 근처에 있어야 합니다.")
        }
        Stage::Average => Text(
            "Averaging is missing; it belongs after this line.",
            "평균에 따라 조정하는 코드가 빠졌습니다. 이 줄 다음에 있어야 합니다.",
        ),
        _ => {
            Text("A reset for each case belongs around here.", "케이스마다 초기화하는 코드가 이 근처에 있어야 합니다.")
        }
    }
}
