//! What predicting asks, and what it says of a miss.

use dolligi_core::predict::{Fate, Ground, Miss};
use dolligi_core::{Problem, Step};

use super::{Base, Lang, Text, narration, terms};

pub const PREDICT: Text = Text("Predict", "맞혀 보기");
pub const REVEAL: Text = Text("Check", "정답 확인");
pub const NEXT_COMMAND: Text = Text("Next command", "다음 명령");
pub const FROM_THE_START: Text = Text("Start again", "처음부터 다시");
pub const TRAPS: Text = Text("Try the common traps", "자주 틀리는 유형 풀어 보기");
pub const NEXT_TRAP: Text = Text("Next trap", "다음 유형");
pub const RIGHT: Text = Text("All right!", "모두 맞혔습니다!");

pub fn trap_number(lang: Lang, index: usize, count: usize) -> String {
    let number = index + 1;
    say!(lang, "Trap {number} of {count}", "자주 틀리는 유형 {number} / {count}")
}

pub fn missed(lang: Lang, count: usize, shown: usize) -> String {
    if count > shown {
        say!(
            lang,
            "{count} missed. Here are the first {shown}.",
            "{count}곳이 틀렸습니다. 처음 {shown}곳만 보여 드립니다."
        )
    } else {
        say!(lang, "{count} missed.", "{count}곳이 틀렸습니다.")
    }
}

pub fn fate(lang: Lang, fate: Option<Fate>) -> &'static str {
    lang.of(match fate {
        Some(Fate::Turns(direction)) => return terms::direction(lang, direction),
        Some(Fate::Erased) => Text("erased", "지워짐"),
        Some(Fate::Falls) => Text("−1", "−1"),
        Some(Fate::Rises) => Text("+1", "+1"),
        _ => Text("stays", "그대로"),
    })
}

/// What was missed, and why.
pub fn miss(lang: Lang, base: Base, problem: Problem, step: &Step, miss: Miss) -> [String; 2] {
    let subject = if problem.machine().is_guessed_by_rows() {
        terms::row(lang, problem, miss.cell.row)
    } else {
        format!("{} = {}", terms::indices(base, miss.cell), step.turned[miss.cell])
    };
    let why = match miss.ground {
        Ground::Contact(contact) => narration::contact(lang, base, step, contact),
        Ground::ChainEnded(stop) => {
            let gear = stop.to.row + 1;
            say!(
                lang,
                "Gear {gear} stays still, so the turn never gets here.",
                "{gear}번 톱니바퀴가 돌지 않으므로 회전이 여기까지 오지 않습니다."
            )
        }
        Ground::EqualTo(other) => {
            let place = terms::indices(base, other);
            if other.column.abs_diff(miss.cell.column) > 1 {
                say!(
                    lang,
                    "It equals {place}, its neighbour across the seam.",
                    "마지막 칸과 첫 칸은 인접하고, {place} 칸의 수와 같습니다."
                )
            } else {
                say!(lang, "It equals its neighbour {place}.", "인접한 {place} 칸의 수와 같습니다.")
            }
        }
        Ground::OthersErased => say!(
            lang,
            "It has no equal neighbour. Others are erased, so no average is taken.",
            "인접한 같은 수가 없습니다. 다른 수가 지워지므로 평균도 구하지 않습니다."
        ),
        Ground::Average(average) => {
            let value = narration::average_in_use(lang, problem, average);
            say!(lang, "Nothing is erased, and the average is {value}.", "지워지는 수가 없고, 평균은 {value}입니다.")
        }
        _ => say!(lang, "The command names it and its direction.", "명령에서 이 톱니바퀴와 방향을 지정했습니다."),
    };
    [format!("{subject}: {}.", fate(lang, miss.truth)), why]
}
