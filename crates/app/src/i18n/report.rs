//! The report's own headings and buttons, and what it says after Passed.

use std::time::Duration;

use dolligi_core::Problem;
use dolligi_core::examine::StageResult;
use dolligi_core::judge::Speed;
use dolligi_core::machine::Stage;

use super::{Lang, Text};

pub const STAGES: Text = Text("The stages of your program", "단계별 판정");
pub const FAULTS: Text = Text("What goes wrong", "틀린 부분");
pub const READ_RULE: Text = Text("Read the rule", "규칙 보기");
pub const WHOLE_STATEMENT: Text = Text("The whole problem", "문제 전체 보기");
pub const COPY_FOR_CHAT: Text = Text("Copy for chat", "채팅용으로 복사");
pub const BEFORE: Text = Text("Your board before", "직전의 내 배열");
pub const SHOULD_BECOME: Text = Text("Should become", "이렇게 돼야 함");
pub const BECOMES: Text = Text("Becomes", "실제 결과");

pub const HINTS_BY_DEGREES: Text = Text("One hint at a time", "힌트 하나씩 보기");
pub const FIND_IT_YOURSELF: Text =
    Text("Your program fails on this input. Can you find out why?", "이 입력에서 틀립니다. 이유를 직접 찾아보세요.");
pub const HINT_STAGE: Text = Text("Hint: which stage?", "힌트: 어느 단계일까?");
pub const HINT_SENTENCE: Text = Text("Hint: what goes wrong?", "힌트: 무엇이 틀렸을까?");
pub const HINT_LINE: Text = Text("Hint: which line?", "힌트: 몇 번째 줄일까?");
pub const HINT_FIX: Text = Text("Hint: is there a fix?", "힌트: 어떻게 고칠까?");

pub const MENDED: Text = Text("Mended on the way", "그동안 고친 것");
pub const NOTHING_TO_REJECT: Text =
    Text("Nothing was found that a judge would reject.", "제출했을 때 문제가 될 만한 부분은 찾지 못했습니다.");
pub const TIMING: Text = Text("Timing it beside a plain solution…", "예시 풀이와 실행 시간을 비교하는 중…");
pub const NOT_TIMED: Text = Text("It could not be timed beside a plain solution.", "실행 시간을 비교하지 못했습니다.");
pub const MODEL_SOLUTION: Text = Text("Model solution", "예시 풀이");
pub const STEP_THROUGH_MODEL: Text = Text("Step through a model solution", "예시 풀이 따라가 보기");

pub const FOR_OUTPUT: Text = Text(
    "This is for code that cannot run here. If yours can, Code also finds the stage and the line.",
    "여기서 실행할 수 없는 코드를 위한 방법입니다. 실행할 수 있다면 코드 탭에서 틀린 단계와 줄까지 찾아 드립니다.",
);

pub fn stage(stage: Stage) -> Text {
    match stage {
        Stage::Read => Text("Read", "입력"),
        Stage::Turn => Text("Turn", "회전"),
        Stage::Erase => Text("Erase", "지우기"),
        Stage::Average => Text("Average", "평균"),
        _ => Text("Answer", "출력"),
    }
}

pub fn stage_result(result: StageResult) -> Text {
    match result {
        StageResult::Right => Text("right", "맞음"),
        StageResult::Wrong => Text("wrong", "틀림"),
        StageResult::Unknown => Text("could not be checked", "확인하지 못함"),
    }
}

pub fn speed(lang: Lang, Speed { own, model }: Speed) -> String {
    let own = milliseconds(own);
    let model = milliseconds(model);
    say!(
        lang,
        "Its slowest large case takes {own} ms on this device. A plain solution takes {model} ms.",
        "이 기기에서 가장 오래 걸린 큰 케이스는 {own} ms이고, 예시 풀이는 {model} ms입니다."
    )
}

/// A browser's clock is no finer than a millisecond.
fn milliseconds(time: Duration) -> String {
    match time.as_millis() {
        0 => "< 1".to_owned(),
        whole => whole.to_string(),
    }
}

/// The words and the address of the link to a problem's judge.
pub fn judge_link(problem: Problem) -> (Text, &'static str) {
    const BOJ: Text = Text("Submit it on BOJ", "백준에 제출하러 가기");
    match problem {
        Problem::Gears => (BOJ, "https://www.acmicpc.net/problem/14891"),
        Problem::GearsMany => (BOJ, "https://www.acmicpc.net/problem/15662"),
        Problem::Disks => (BOJ, "https://www.acmicpc.net/problem/17822"),
        Problem::Magnets => (
            Text("Submit it on SWEA", "SWEA에 제출하러 가기"),
            "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWIeV9sKkcoDFAVH",
        ),
        Problem::Darts => (Text("Find it on CodeTree", "코드트리에서 문제 찾기"), "https://www.codetree.ai/"),
    }
}
