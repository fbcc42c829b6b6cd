//! What Share and the files that it makes say.

use super::phrases::counted;
use super::{Lang, Text};

pub const COMMAND: Text = Text("Command", "명령");
pub const START: Text = Text("Start", "처음");
pub const TOTAL: Text = Text("Total", "합계");
pub const STATE: Text = Text("State after it", "명령이 끝난 뒤의 상태");

pub const RANGE: Text = Text("Commands to include", "담을 명령");
pub const EVERY_STEP_UNLESS_CHOSEN: Text = Text(
    "Until you choose, the sheet and the table hold every command.",
    "따로 고르지 않으면 한 장 그림과 표에는 모든 명령을 담습니다.",
);
pub const DOWNLOADS_BLOCKED: Text = Text(
    "This tab was opened from a blog's embed, so the browser blocks its downloads. Copy the link, open a new tab yourself, and paste it there.",
    "블로그의 임베드에서 열린 탭이라 브라우저가 다운로드를 막습니다. 링크를 복사한 뒤 새 탭을 직접 열어 붙여 넣어 주세요.",
);
pub const COPY_LINK: Text = Text("Copy the link", "링크 복사");

/// The button for a sheet that does not hold every step.
pub fn sheet_of(lang: Lang, from: usize, to: usize) -> String {
    if from == to {
        say!(lang, "Command {from} on one sheet", "{from}번 명령을 한 장에")
    } else {
        say!(lang, "Commands {from}–{to} on one sheet", "{from}~{to}번 명령을 한 장에")
    }
}

pub fn too_large(lang: Lang, most: usize) -> String {
    let commands = counted(most, "command");
    say!(
        lang,
        "That file would be too large. For this input it can hold {commands}.",
        "파일이 너무 커집니다. 이 입력에서는 명령을 {most}개까지 담을 수 있습니다."
    )
}

pub fn use_range(lang: Lang, from: usize, to: usize) -> String {
    say!(lang, "Make it of commands {from} to {to}", "{from}~{to}번 명령으로 만들기")
}
