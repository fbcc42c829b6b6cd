//! What Share and the files that it makes say.

use super::{Lang, Text};

pub const COMMAND: Text = Text("Command", "명령");
pub const START: Text = Text("Start", "처음");
pub const TOTAL: Text = Text("Total", "합계");
pub const STATE: Text = Text("State after it", "명령이 끝난 뒤의 상태");

pub fn too_large(lang: Lang, most: usize) -> String {
    say!(
        lang,
        "That file would be too large. For this input it can hold {most} commands.",
        "파일이 너무 커집니다. 이 입력에서는 명령을 {most}개까지 담을 수 있습니다."
    )
}

pub fn use_range(lang: Lang, (from, to): (usize, usize)) -> String {
    say!(lang, "Make it of commands {from} to {to}", "{from}~{to}번 명령으로 만들기")
}
