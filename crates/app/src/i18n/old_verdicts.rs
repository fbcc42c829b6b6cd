//! The words of `views/debug/verdict.rs`, which goes once the report is drawn from the findings.
#![allow(dead_code)]

use dolligi_core::Problem;
use dolligi_core::solution::{Failure, Fault, Overrun, Progress, Slip, Warning};

use super::{Lang, Text, terms};

pub const STOPPED: Text = Text("Stopped", "중지함");
pub const BROWSER: Text = Text("A limit of the browser", "브라우저의 한계");
pub const PASSED: Text = Text("Passed", "통과");
pub const DOWNLOADING: Text = Text("Downloading the runtime…", "실행 환경을 내려받는 중…");
pub const PRINTS_EXTRA: Text = Text(
    "Your program prints more than its answer. Only the final output was judged here; a judge would reject the rest.",
    "답 말고도 출력하는 것이 있습니다. 여기서는 마지막 출력만 채점했지만 실제 채점에서는 오답입니다.",
);

pub fn passed(lang: Lang, cases: usize) -> String {
    say!(
        lang,
        "All {cases} cases gave the right output. That is good evidence, not proof.",
        "테스트 {cases}개를 모두 통과했습니다. 다만 모든 입력에서 맞는다는 보장은 아닙니다."
    )
}

/// A heading, and a sentence on what it means.
pub fn fault(fault: Fault) -> [Text; 2] {
    const RUNTIME: Text = Text("Runtime error", "런타임 에러");
    match fault {
        Fault::WrongAnswer => [
            Text("Wrong answer", "틀렸습니다"),
            Text("It gives a wrong output for this input.", "이 입력에서 틀린 답을 출력합니다."),
        ],
        Fault::Compile => {
            [Text("Compile error", "컴파일 에러"), Text("The code did not compile.", "코드를 컴파일하지 못했습니다.")]
        }
        Fault::Runtime => [RUNTIME, Text("It crashes on this input.", "이 입력에서 에러가 납니다.")],
        Fault::OutputFlood => {
            [RUNTIME, Text("It kept printing, so it was ended.", "출력이 끝없이 이어져서 멈췄습니다.")]
        }
        Fault::OutOfMemory => {
            [RUNTIME, Text("It kept taking memory, so it was ended.", "메모리를 끝없이 써서 멈췄습니다.")]
        }
        Fault::TimeLimit => [
            Text("Time limit", "시간 초과"),
            Text("This input took more than 5 seconds.", "이 입력에서 5초 안에 끝나지 않았습니다."),
        ],
        Fault::StackDepth => [
            BROWSER,
            Text(
                "The calls went deeper than a browser allows. A judge allows more, so this says nothing against your code unless the recursion never ends.",
                "재귀가 브라우저에서 허용하는 깊이를 넘었습니다. 채점 서버는 더 깊이 허용하므로, 끝나지 않는 재귀가 아니라면 코드의 잘못이 아닙니다.",
            ),
        ],
        Fault::Threads => [
            BROWSER,
            Text(
                "Threads do not run here, though a judge has them. Call the function directly, or use the test pack.",
                "여기서는 스레드를 쓸 수 없습니다. 코드의 잘못은 아니니 함수를 직접 호출하거나 테스트 팩을 쓰세요.",
            ),
        ],
        Fault::Exceptions => [
            BROWSER,
            Text(
                "C++ exceptions do not compile here, though a judge has them. Use the test pack.",
                "여기서는 C++ 예외를 쓸 수 없습니다. 코드의 잘못은 아니니 테스트 팩을 쓰세요.",
            ),
        ],
        Fault::NarrowLong => [
            BROWSER,
            Text(
                "long has 32 bits here and 64 on most judges. Write long long to test it here.",
                "long이 여기서는 32비트이고 대부분의 채점 서버에서는 64비트입니다. long long으로 바꾸면 여기서도 검사할 수 있습니다.",
            ),
        ],
    }
}

pub fn naming(lang: Lang, failure: &Failure) -> Option<String> {
    let compared = failure.compared;
    match (failure.fits.len(), failure.probes.len()) {
        (0, 0) => None,
        (0, _) => Some(say!(lang, "It matches none of the common mistakes.", "흔한 실수 유형과는 일치하지 않습니다.")),
        _ => Some(say!(
            lang,
            "This fits your output on all {compared} inputs compared:",
            "비교한 입력 {compared}개에서 다음 실수와 출력이 모두 같았습니다."
        )),
    }
}

pub fn line(lang: Lang, line: usize) -> String {
    say!(lang, "Line {line}", "{line}번째 줄")
}

pub fn progress(lang: Lang, progress: Progress) -> String {
    match progress {
        Progress::Compiling => say!(lang, "Starting and compiling…", "준비하고 컴파일하는 중…"),
        Progress::Testing { passed, total } => {
            say!(lang, "Testing: {passed} of {total}", "검사 중: {passed} / {total}")
        }
        Progress::Shrinking => say!(lang, "Found a failure. Shrinking it…", "반례를 찾았습니다. 줄이는 중…"),
        Progress::Naming => say!(lang, "Looking for the cause…", "원인을 찾는 중…"),
    }
}

pub fn warning(lang: Lang, warning: Warning) -> String {
    match warning {
        Warning::Repaired => say!(
            lang,
            "No-break spaces or stray line ends, as blogs leave them, were repaired for this run.",
            "블로그에서 복사할 때 섞이는 특수 공백과 줄바꿈 문자를 고쳐서 실행했습니다."
        ),
        Warning::ReadsFile(line) => say!(
            lang,
            "Line {line} reads a file. Here it gets the test input, but a judge would reject it.",
            "{line}번째 줄에서 파일을 읽습니다. 여기서는 테스트 입력을 넣어 주지만 실제 채점에서는 실패합니다."
        ),
        Warning::Pauses(line) => say!(
            lang,
            "Line {line} calls system(\"pause\"). Here it is ignored, but a judge would reject it.",
            "{line}번째 줄의 system(\"pause\")는 여기서는 무시하지만 실제 채점에서는 실패합니다."
        ),
    }
}

/// The name of the button that judges, which names the problem.
pub fn run(lang: Lang, problem: Problem) -> String {
    let name = terms::problem_name(lang, problem);
    say!(lang, "Run as {name}", "{name} 채점")
}

pub fn behaves_like(lang: Lang, mistake: &str) -> String {
    say!(lang, "Its outputs fit a common mistake: “{mistake}”.", "흔한 실수인 “{mistake}” 유형과 출력이 같습니다.")
}

pub fn passed_probes(lang: Lang, count: usize) -> String {
    say!(lang, "Right on the other small inputs ({count})", "나머지 점검 항목 {count}개는 맞았습니다")
}

pub const TRIED_RIGHT: Text = Text("Right output", "맞는 출력");
pub const TRIED_ONCE: Text = Text("One run, on the input on stage", "지금 입력으로 한 번 실행한 결과");
pub const TOO_LONG: Text = Text("Refused: code may be at most 256 KB.", "코드는 256 KB까지만 넣을 수 있습니다.");
pub const UNSUPPORTED: Text = Text(
    "Your program needs something that a judge has and this page lacks. That says nothing against your code; the test pack can check it.",
    "채점 서버에는 있지만 여기에는 없는 기능을 씁니다. 코드의 잘못이 아니니 테스트 팩으로 확인해 보세요.",
);
pub const ABSENT: Text = Text(
    "This copy of the site was built without the runtime for this language. Use the test pack below.",
    "이 사이트는 이 언어의 실행 환경 없이 빌드되었습니다. 아래 테스트 팩을 쓰세요.",
);
pub const UNREACHABLE: Text = Text(
    "The runtime could not be downloaded. Check your connection.",
    "실행 환경을 내려받지 못했습니다. 네트워크를 확인해 주세요.",
);
pub const STALLED: Text = Text(
    "The download of the runtime has stalled. Check your connection.",
    "실행 환경을 내려받다가 응답이 끊겼습니다. 네트워크를 확인해 주세요.",
);
pub const DAMAGED: Text = Text(
    "The runtime arrived damaged, so it was not kept. A network that asks you to sign in can cause this.",
    "내려받은 실행 환경이 손상되어 있어 저장하지 않았습니다. 로그인이 필요한 네트워크에서 생길 수 있는 문제입니다.",
);
pub const NOT_STARTED: Text =
    Text("The runtime did not start in this browser.", "이 브라우저에서 실행 환경을 시작하지 못했습니다.");
pub const RUNNER_FAILED: Text = Text(
    "Dolligi's own runner failed. This says nothing about your code.",
    "돌리기의 실행기에서 오류가 났습니다. 코드의 잘못이 아닙니다.",
);

pub const EXTREME: Text = Text(
    "Only an extreme input fails. It is within the limits, but a judge's data may not hold one like it.",
    "극단적인 입력에서만 틀립니다. 제한 안에 드는 입력이지만 실제 채점 데이터에는 없을 수도 있습니다.",
);

pub fn slip(slip: Slip) -> Text {
    match slip {
        Slip::LineEnds => Text(
            "The answers are right, but their format is not: a line end or a space is missing.",
            "답은 맞지만 출력 형식이 다릅니다. 줄바꿈이나 공백이 빠졌습니다.",
        ),
        Slip::Fraction => Text(
            "The answer is right, but its format is not: a judge wants a whole number, with no “.0”.",
            "답은 맞지만 출력 형식이 다릅니다. “.0” 없이 정수로 출력해야 합니다.",
        ),
        Slip::CaseLabel => Text(
            "The answers are right, but their format is not: each line starts with # and the case's number, from 1.",
            "답은 맞지만 출력 형식이 다릅니다. 줄마다 #과 1부터 시작하는 케이스 번호를 붙여야 합니다.",
        ),
        Slip::StrayPrint => Text(
            "The right answer is there, but something else is printed with it. Look for a leftover print.",
            "맞는 답과 함께 다른 것도 출력합니다. 지우지 않은 출력문이 있는지 보세요.",
        ),
        Slip::ReadsPastInput => Text(
            "It reads past the end of the input. Given more to read, it prints the right answer.",
            "입력이 끝난 뒤에도 계속 읽습니다. 읽을 것을 더 주면 맞는 답을 출력합니다.",
        ),
        _ => Text(
            "The same input gave different outputs. Look for random numbers or the time.",
            "같은 입력인데 실행할 때마다 출력이 다릅니다. 난수나 시각을 쓰는지 보세요.",
        ),
    }
}

pub fn overrun(lang: Lang, Overrun { line, index }: Overrun) -> String {
    say!(
        lang,
        "Line {line} uses index {index}, which is outside its array. What that does differs from judge to judge.",
        "{line}번째 줄에서 배열 범위를 벗어난 인덱스({index})에 접근합니다. 결과는 채점 환경에 따라 달라집니다."
    )
}

pub fn judged_instead(lang: Lang, asked: Problem, judged: Problem) -> String {
    let (asked, judged) = (terms::problem_name(lang, asked), terms::problem_name(lang, judged));
    say!(
        lang,
        "This code reads the input of {judged} rather than of {asked}, so it was judged as {judged}.",
        "이 코드는 ‘{asked}’ 문제가 아니라 ‘{judged}’ 문제의 입력을 읽기 때문에 그 문제로 채점했습니다."
    )
}

pub fn sibling(lang: Lang, sibling: Problem) -> String {
    let name = terms::problem(lang, sibling);
    say!(
        lang,
        "It passes a sample of the cases of {name}. Is that your problem?",
        "‘{name}’ 문제의 케이스 일부로 채점하면 모두 맞습니다. 그 문제를 푸셨나요?"
    )
}
