//! Passing a solution on: in a link, in a write-up, or in a study group's table.

use super::{Lang, Text};

pub const SHARE_CODE: Text = Text("Put my code in the link", "링크에 내 코드 넣기");
pub const SHARE_CODE_HINT: Text = Text(
    "Whoever has the link can read the code. It runs only when they press Run.",
    "링크를 받은 사람은 누구나 코드를 볼 수 있습니다. 코드는 채점을 눌러야만 실행됩니다.",
);
pub const LINKED_CODE: Text = Text("Code from a link", "링크로 받은 코드");
pub const CAME_WITH_LINK: Text = Text(
    "This code came with the link, and has not been run. Your own solutions are as you left them.",
    "링크에 담겨 온 코드이고 아직 실행하지 않았습니다. 내 풀이는 그대로 있습니다.",
);
pub const A_PROGRAM: Text = Text("The program", "프로그램");

pub const WRITE_UP: Text = Text("Write-up for a blog", "블로그용 풀이 기록");
pub const WRITE_UP_HINT: Text = Text(
    "Markdown with pictures: each attempt's fault, counterexample and change, and the final code.",
    "채점할 때마다 틀린 이유, 반례, 고친 부분과 최종 코드를 그림과 함께 Markdown으로 정리합니다.",
);
pub const DOWNLOAD: Text = Text("Download the write-up", "풀이 기록 내려받기");
pub const CHANGE: Text = Text("What I changed", "고친 부분");
pub const FINAL_CODE: Text = Text("Final code", "최종 코드");
pub const NOT_RUN_SINCE: Text = Text("This version has not been run.", "이 버전은 아직 채점하지 않았습니다.");
pub const PICTURE: Text = Text("The true board beside the program's", "올바른 상태와 내 프로그램의 상태");
pub const EXPECTED: Text = Text("Expected:", "정답:");
pub const GOT: Text = Text("Got:", "출력:");

pub const FILE: Text = Text("File", "파일");
pub const VERDICT: Text = Text("Verdict", "결과");
pub const BROKEN_STAGES: Text = Text("Broken stages", "틀린 단계");
pub const TIME: Text = Text("Slowest case", "최대 시간");
pub const WAITING: Text = Text("Waiting", "대기 중");
pub const CLOSE_TABLE: Text = Text("Close the table", "표 닫기");

pub fn group_progress(lang: Lang, judged: usize, passed: usize, files: usize) -> String {
    say!(lang, "{files} files: {judged} judged, {passed} passed", "파일 {files}개 중 {judged}개 채점, {passed}개 통과")
}
