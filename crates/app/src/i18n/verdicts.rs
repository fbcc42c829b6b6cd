//! The verdict on a learner's code, and what is said while there is none.

use dolligi_core::Problem;
use dolligi_core::judge::{Counterexample, Finding, Progress, Recheck, Report, Role, Verdict};
use dolligi_core::runner::{LoadError, Trouble};

use super::{Lang, Text, findings, terms};

pub const STOPPED: Text = Text("Stopped", "중지함");
pub const DOWNLOADING: Text = Text("Downloading the runtime…", "실행 환경을 내려받는 중…");
pub const TRIED_RIGHT: Text = Text("Right output", "맞는 출력");
pub const TRIED_ONCE: Text = Text("One run, on the input shown", "지금 입력으로 한 번 실행한 결과");
pub const TOO_LONG: Text = Text("Refused: code may be at most 256 KB.", "코드는 256 KB까지만 넣을 수 있습니다.");
pub const ALSO_BEFORE_SUBMITTING: Text = Text("Also to mend before you submit", "제출하기 전에 함께 고칠 것");
const LOGIC_IS_RIGHT: Text = Text("The logic is right. Before you submit:", "로직은 맞습니다. 제출하기 전에 고치세요");

/// A verdict in a word or two.
pub fn name(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Passed => Text("Passed", "통과"),
        Verdict::WrongAnswer => Text("Wrong answer", "틀렸습니다"),
        Verdict::RuntimeError => Text("Runtime error", "런타임 에러"),
        Verdict::CompileError => Text("Compile error", "컴파일 에러"),
        Verdict::TimeLimit => Text("Time limit", "시간 초과"),
        Verdict::BrowserLimit => Text("Cannot be tested here", "여기서는 채점할 수 없음"),
    }
}

/// A report's verdict, on one line with the answers for the counterexample that is shown.
pub fn heading(lang: Lang, report: &Report, shown: Option<&Counterexample>) -> String {
    if report.is_logic_right && report.is_blocked() {
        return lang.of(LOGIC_IS_RIGHT).to_owned();
    }
    if let Some(counterexample) = shown
        && report.verdict == Verdict::WrongAnswer
        && let Some(got) = counterexample.wrong_number
    {
        let expected = &counterexample.expected;
        return say!(lang, "Wrong answer: {got}, should be {expected}", "틀렸습니다: 출력 {got}, 정답 {expected}");
    }
    lang.of(name(report.verdict)).to_owned()
}

/// The first thing that a report has to say against the code.
pub fn reason(lang: Lang, report: &Report) -> Option<String> {
    let against = report.findings.iter().filter(|finding| matches!(finding.role(), Role::Cause | Role::Blocker));
    let is_new = |finding: &&Finding| !report.is_told_by_a_fault(finding);
    against.filter(is_new).find_map(|finding| findings::sentence(lang, report.problem, finding))
}

pub fn passed(lang: Lang, cases: usize) -> String {
    say!(
        lang,
        "All {cases} cases gave the right answer. That is good evidence, not proof.",
        "테스트 {cases}개에서 모두 맞는 답이 나왔습니다. 다만 모든 입력에서 맞는다는 보장은 아닙니다."
    )
}

pub fn earlier(earlier: Recheck) -> Text {
    match earlier {
        Recheck::NowPasses => Text("The last counterexample now passes.", "지난번 반례는 이제 통과합니다."),
        Recheck::StillFails => Text("The last counterexample still fails.", "지난번 반례를 아직 통과하지 못합니다."),
    }
}

pub fn progress(lang: Lang, progress: &Progress) -> String {
    match progress {
        Progress::Compiling => say!(lang, "Starting and compiling…", "준비하고 컴파일하는 중…"),
        Progress::Testing { passed, total } => {
            say!(lang, "Testing: {passed} of {total}", "검사 중: {passed} / {total}")
        }
        Progress::Shrinking => say!(lang, "Found a failure. Making it small…", "반례를 찾았습니다. 줄이는 중…"),
        Progress::Explaining(_) => say!(lang, "Looking for the cause…", "원인을 찾는 중…"),
    }
}

pub fn trouble(trouble: &Trouble) -> Text {
    match trouble {
        Trouble::Load(LoadError::Absent) => Text(
            "This copy of the site was built without the runtime for this language. Use the test pack below.",
            "이 사이트는 이 언어의 실행 환경 없이 빌드되었습니다. 아래 테스트 팩을 쓰세요.",
        ),
        Trouble::Load(LoadError::Unreachable) => Text(
            "The runtime could not be downloaded. Check your connection.",
            "실행 환경을 내려받지 못했습니다. 네트워크를 확인해 주세요.",
        ),
        Trouble::Load(LoadError::Replaced) => Text(
            "There is a new version of Dolligi. Reload the page to run your code; your saved work stays.",
            "돌리기의 새 버전이 나왔습니다. 코드를 실행하려면 새로 고침해 주세요. 저장된 풀이와 입력은 그대로 남습니다.",
        ),
        Trouble::Load(LoadError::Stalled) => Text(
            "The download of the runtime has stalled. Check your connection.",
            "실행 환경을 내려받다가 응답이 끊겼습니다. 네트워크를 확인해 주세요.",
        ),
        Trouble::Load(LoadError::Damaged) => Text(
            "The runtime arrived damaged, so it was not kept. A network that asks you to sign in can cause this.",
            "내려받은 실행 환경이 손상되어 있어 저장하지 않았습니다. 로그인이 필요한 네트워크에서 생길 수 있는 문제입니다.",
        ),
        Trouble::Load(LoadError::Start) => {
            Text("The runtime did not start in this browser.", "이 브라우저에서 실행 환경을 시작하지 못했습니다.")
        }
        Trouble::Failed(_) => Text(
            "Dolligi's own runner failed. This says nothing about your code.",
            "돌리기의 실행기에서 오류가 났습니다. 코드의 잘못이 아닙니다.",
        ),
    }
}

pub fn line(lang: Lang, line: usize) -> String {
    say!(lang, "Line {line}", "{line}번째 줄")
}

/// The name of the button that judges, which names the problem.
pub fn run(lang: Lang, problem: Problem) -> String {
    let name = terms::problem_name(lang, problem);
    say!(lang, "Run as {name}", "{name} 채점")
}
