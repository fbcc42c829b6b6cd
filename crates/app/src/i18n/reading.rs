//! Errors and notices about the input, a link, a file or an edit.

use dolligi_core::link::LinkError;
use dolligi_core::paste::{Cause, Notice, Part, ReadError, Span};
use dolligi_core::{Limit, Quantity};

use super::terms::{self, counted};
use super::{Lang, Text};
use crate::remark::Remark;

const LONGEST_QUOTE: usize = 32;

fn quote(text: &str, span: Span) -> String {
    let found = text.get(span.start..span.end).unwrap_or_default();
    let cut = found.char_indices().nth(LONGEST_QUOTE).map_or(found.len(), |(index, _)| index);
    format!("“{}{}”", &found[..cut], if cut < found.len() { "…" } else { "" })
}

fn part(lang: Lang, part: Part) -> &'static str {
    lang.of(match part {
        Part::Count(quantity) => return terms::quantity(lang, quantity),
        Part::Header => Text("the header N M T", "첫 줄 N M T"),
        Part::Gear => Text("a gear of 8 digits", "8자리 톱니바퀴"),
        Part::Disk => Text("a disk", "원판"),
        Part::GearCommand => Text("a command (gear, direction)", "명령(번호, 방향)"),
        Part::DiskCommand => Text("a command (x d k)", "명령(x d k)"),
    })
}

pub fn error(lang: Lang, error: ReadError, text: &str) -> String {
    let line = error.span.line;
    let cause = cause(lang, error.cause, &quote(text, error.span));
    say!(lang, "Line {line}: {cause}", "{line}번째 줄: {cause}")
}

fn cause(lang: Lang, cause: Cause, found: &str) -> String {
    match cause {
        Cause::TextTooLong => {
            say!(lang, "the text is longer than the limit of 4 MB.", "텍스트가 한도인 4 MB보다 깁니다.")
        }
        Cause::NoInput => say!(
            lang,
            "expected a gears or disks input, but found only other text.",
            "톱니바퀴나 원판 문제의 입력을 찾지 못했습니다."
        ),
        Cause::SourceCode => say!(
            lang,
            "this is source code with no input in it. Solutions go in the editor, under Debug.",
            "입력이 들어 있지 않은 소스 코드입니다. 풀이는 디버그의 코드 편집기에 넣어 주세요."
        ),
        Cause::Expected(wanted) => {
            let wanted = part(lang, wanted);
            say!(lang, "expected {wanted}, but found {found}.", "{wanted} 자리에 {found} 값이 있습니다.")
        }
        Cause::Missing(Part::Count(Quantity::Cases)) => say!(
            lang,
            "this looks like one case of Magnets, without the number of cases. Put a line with 1 above it.",
            "특이한 자석의 케이스 하나로 보이는데 테스트 케이스 수가 없습니다. 맨 윗줄에 1을 적어 주세요."
        ),
        Cause::Missing(wanted) => {
            let wanted = part(lang, wanted);
            say!(lang, "expected {wanted} next, but the input ends.", "{wanted} 차례인데 입력이 끝났습니다.")
        }
        Cause::Miscounted { quantity, announced, found } => {
            let Text(noun, subject) = match quantity {
                Quantity::Cases => Text("case", "테스트 케이스가"),
                Quantity::Gears => Text("gear", "톱니바퀴가"),
                Quantity::Disks => Text("disk", "원판이"),
                _ => Text("command", "명령이"),
            };
            let wanted = counted(announced, noun);
            say!(
                lang,
                "expected {wanted}, but found {found}.",
                "{subject} {announced}개여야 하는데 {found}개가 있습니다."
            )
        }
        Cause::LineLength { part: wanted, expected, found: count } => {
            let wanted = part(lang, wanted);
            let numbers = counted(expected, "number");
            say!(
                lang,
                "expected {numbers} for {wanted}, but found {count}: {found}.",
                "{wanted}에는 수가 {expected}개여야 하는데 {count}개가 있습니다: {found}"
            )
        }
        // Only a gear written as one number can lose its zeros.
        Cause::ToothCount(count) if count < 8 && !found.contains(|char: char| char.is_whitespace() || char == ',') => {
            say!(
                lang,
                "a gear has 8 digits, but {found} has {count}. A spreadsheet may have dropped its leading zeros.",
                "톱니바퀴는 8자리인데 {found} 값은 {count}자리입니다. 스프레드시트에서 앞의 0이 사라졌을 수 있습니다."
            )
        }
        Cause::ToothCount(count) => say!(
            lang,
            "a gear has 8 digits, but {found} has {count}.",
            "톱니바퀴는 8자리인데 {found} 값은 {count}자리입니다."
        ),
        Cause::ToothDigit if found.chars().all(|char| "“NS”".contains(char)) => say!(
            lang,
            "poles are written as digits, 0 for N and 1 for S, but found {found}.",
            "극은 숫자로 적습니다. {found} 대신 N극은 0, S극은 1로 적어 주세요."
        ),
        Cause::ToothDigit => say!(
            lang,
            "a gear's digits are 0 (N) or 1 (S), but found {found}.",
            "톱니는 0(N극)이나 1(S극)이어야 하는데 {found} 값이 있습니다."
        ),
        Cause::GearZero => {
            say!(lang, "there is no gear 0: gears count from 1.", "0번 톱니바퀴는 없습니다. 번호는 1부터 셉니다.")
        }
        Cause::NoSuchGear(gears) => say!(
            lang,
            "expected a gear number from 1 to {gears}, but found {found}.",
            "톱니바퀴 번호는 1부터 {gears}까지인데 {found} 값이 있습니다."
        ),
        Cause::GearDirection => say!(
            lang,
            "a gear's direction is 1 (clockwise) or -1, but found {found}. 0 and 1 are for disks.",
            "톱니바퀴의 방향은 1(시계 방향)이나 -1인데 {found} 값이 있습니다. 0과 1은 원판 문제의 표기입니다."
        ),
        Cause::DiskDirection => say!(
            lang,
            "a disk's direction is 0 (clockwise) or 1, but found {found}. 1 and -1 are for gears.",
            "원판의 방향은 0(시계 방향)이나 1인데 {found} 값이 있습니다. 1과 -1은 톱니바퀴 문제의 표기입니다."
        ),
        Cause::NotPositive => say!(
            lang,
            "a disk holds whole numbers from 1, but found {found}.",
            "원판에는 1 이상의 정수만 올 수 있는데 {found} 값이 있습니다."
        ),
        Cause::OutOfRange(Limit { quantity, min, max }) => {
            let what = terms::quantity(lang, quantity);
            say!(
                lang,
                "the limit for {what} is {min} to {max}, but found {found}.",
                "{what}의 한도는 {min}부터 {max}까지인데 {found} 값이 있습니다."
            )
        }
        Cause::Trailing => say!(
            lang,
            "the input is complete, but {found} follows it.",
            "입력이 끝났는데 뒤에 {found} 값이 더 있습니다."
        ),
    }
}

pub fn notice(lang: Lang, notice: Notice, text: &str) -> String {
    match notice {
        Notice::Skipped { first, lines } => {
            let words = quote(text, first);
            let line = first.line;
            let places = counted(lines, "line");
            say!(
                lang,
                "Skipped text on {places}, starting with {words} on line {line}.",
                "입력이 아닌 글을 {lines}줄에서 건너뛰었습니다. 처음은 {line}번째 줄의 {words}입니다."
            )
        }
        Notice::Marks => say!(
            lang,
            "Skipped comment marks, quotes or a code fence.",
            "주석 기호, 따옴표, 코드 블록 표시를 건너뛰었습니다."
        ),
        Notice::Commas => say!(lang, "Read commas as separators.", "쉼표를 구분자로 읽었습니다."),
        Notice::Lookalikes => say!(
            lang,
            "Read full-width digits or a typographic dash as plain ones. Your program would not.",
            "전각 숫자나 특수한 빼기 기호를 보통 문자로 읽었습니다. 내 프로그램은 이 문자를 읽지 못할 수 있습니다."
        ),
        Notice::AlsoFits(problem) => {
            let name = terms::problem(lang, problem);
            say!(lang, "This also reads as an input of {name}.", "{name} 문제의 입력으로도 읽을 수 있습니다.")
        }
        Notice::Unread(Span { line, .. }) => say!(
            lang,
            "Line {line} seems to start another input, which was not read. Paste it alone to see why.",
            "{line}번째 줄부터 또 다른 입력이 있는 듯하지만 읽지 못했습니다. 따로 붙여 넣으면 이유를 알려 드립니다."
        ),
    }
}

pub fn beyond_judge(lang: Lang, Limit { quantity, min, max }: Limit, value: usize) -> String {
    let what = terms::quantity(lang, quantity);
    say!(
        lang,
        "Outside the judge's limits: {what} is {value}, and the judge allows {min} to {max}.",
        "채점 범위를 벗어났습니다. {what} 값이 {value}인데, 문제의 범위는 {min}부터 {max}까지입니다."
    )
}

pub fn several_inputs(lang: Lang, count: usize) -> String {
    say!(
        lang,
        "The text holds {count} inputs. Pick one under Case.",
        "입력이 {count}개 있습니다. 케이스에서 고를 수 있습니다."
    )
}

pub fn expected(lang: Lang, written: &[i64], answers: &[i64]) -> String {
    match written.iter().zip(answers).find(|(written, answer)| written != answer) {
        None => {
            say!(lang, "✓ The expected output in the text agrees with ours.", "✓ 함께 적힌 출력이 정답과 일치합니다.")
        }
        Some((written, answer)) => say!(
            lang,
            "✗ The expected output in the text is {written}, which differs from our {answer}.",
            "✗ 함께 적힌 출력({written})이 정답({answer})과 다릅니다."
        ),
    }
}

pub fn darts_differs(lang: Lang, answer: i64) -> String {
    say!(
        lang,
        "As darts (CodeTree), which rounds the average down, the answer would be {answer}.",
        "평균을 버림하는 이상한 다트 게임(코드트리)이라면 답은 {answer}입니다."
    )
}

pub fn link_error(lang: Lang, error: LinkError) -> &'static str {
    lang.of(match error {
        LinkError::Damaged => Text(
            "This link is cut short or damaged. Ask for it again, whole.",
            "링크가 잘렸거나 손상되었습니다. 전체 링크를 다시 받아 주세요.",
        ),
        LinkError::Newer => Text(
            "A newer Dolligi made this link. Reload to update.",
            "더 새로운 버전에서 만든 링크입니다. 새로 고침해 주세요.",
        ),
        LinkError::TooLarge => {
            Text("This link would unpack past the limit of 4 MB.", "이 링크는 풀면 한도인 4 MB를 넘습니다.")
        }
    })
}

pub const ADDRESS_TOO_LONG: Text = Text(
    "The link would pass 100,000 characters, so the address bar no longer follows.",
    "링크가 100,000자를 넘어서 주소창에는 더 이상 반영하지 않습니다.",
);
pub fn remark(lang: Lang, remark: Remark) -> String {
    match remark {
        Remark::BecameGearsMany => say!(
            lang,
            "There are no longer 4 gears, so the problem is now Many gears.",
            "톱니바퀴가 4개가 아니어서 문제를 톱니바퀴 (2)로 바꿨습니다."
        ),
        Remark::BecameGearsAgain => say!(
            lang,
            "There are 4 gears again, so the problem is Gears again.",
            "톱니바퀴가 다시 4개여서 문제를 톱니바퀴로 되돌렸습니다."
        ),
        Remark::DroppedCommands(count) => {
            let commands = counted(count, "command");
            say!(
                lang,
                "Dropped {commands} that named what was removed.",
                "없어진 번호를 가리키던 명령 {count}개를 지웠습니다."
            )
        }
        Remark::Refused(Limit { quantity: Quantity::Gears, min, max }) if min == max => say!(
            lang,
            "Not changed: this problem always has {min} gears.",
            "바꾸지 않았습니다. 이 문제의 톱니바퀴는 항상 {min}개입니다."
        ),
        Remark::Refused(Limit { quantity, min, max }) => {
            let what = terms::quantity(lang, quantity);
            say!(
                lang,
                "Not changed: the limit for {what} is {min} to {max}.",
                "바꾸지 않았습니다. {what}의 한도는 {min}부터 {max}까지입니다."
            )
        }
        Remark::WentToStart => say!(
            lang,
            "Teeth and numbers are edited on the starting state, which is now on stage.",
            "톱니와 수는 처음 상태에서 고칩니다. 처음 상태로 이동했습니다."
        ),
        Remark::FileTooLarge => say!(
            lang,
            "The file was not opened: it is over the limit of 4 MB.",
            "파일이 한도인 4 MB를 넘어서 열지 않았습니다."
        ),
        Remark::FileUnreadable => {
            say!(lang, "The file was not opened: the browser could not read it.", "브라우저가 파일을 읽지 못했습니다.")
        }
    }
}
