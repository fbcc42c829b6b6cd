//! What each of judging's findings says.

use dolligi_core::Problem;
use dolligi_core::code::ForeignLanguage;
use dolligi_core::judge::findings::{Alternative, Logic, NearTimeLimit, OutsideArray, Position, Slip};
use dolligi_core::judge::{Finding, Verdict};
use dolligi_core::runner::{Halt, Lack};

use super::{Lang, Text, blockers, diagnosis, faults, following, terms};

pub const WRONG_OUTPUT: Text = Text("It gives a wrong output for this input.", "이 입력에서 틀린 답을 출력합니다.");
pub const PRINTS_MORE: Text = Text("Prints something that is not the answer.", "답이 아닌 것을 출력합니다.");
pub const LOOP_HEAD: Text = Text("The program never gets out of this loop.", "이 반복문을 빠져나오지 못합니다.");
pub const NO_KNOWN_MISTAKE: Text =
    Text("It matches none of the common mistakes.", "흔한 실수 유형과는 일치하지 않습니다.");
const UNSTEADY: Text = Text(
    "The same input gave different outputs. Look for random numbers or the time.",
    "같은 입력인데 실행할 때마다 출력이 다릅니다. 난수나 시각을 쓰는지 보세요.",
);
const ENDLESS_LOOP: Text = Text("A loop does not end on this input.", "이 입력에서 반복문이 끝나지 않습니다.");
const HOT_LINES: Text = Text("These lines ran most:", "가장 많이 실행된 줄입니다.");
const REPAIRED: Text = Text(
    "No-break spaces or stray line ends, as blogs leave them, were repaired for this run.",
    "블로그에서 복사할 때 섞이는 특수 공백과 줄바꿈 문자를 고쳐서 실행했습니다.",
);
const EXTREME: Text = Text(
    "Only an extreme input fails. It is within the limits, but a judge's data may not hold one like it.",
    "극단적인 입력에서만 틀립니다. 제한 안에 드는 입력이지만 실제 채점 데이터에는 없을 수도 있습니다.",
);

/// What a finding says, if it can be said in a sentence or two. It names no line that its marks name.
pub fn sentence(lang: Lang, problem: Problem, finding: &Finding) -> Option<String> {
    let fixed = |text: Text| lang.of(text).to_owned();
    Some(match finding {
        Finding::OtherProblem { asked } => judged_instead(lang, *asked, problem),
        Finding::Alternative(other) => alternative(lang, *other),
        Finding::ForeignLanguage(language) => foreign_language(lang, *language),
        Finding::Unsteady => fixed(UNSTEADY),
        Finding::Slip(kind) => fixed(slip(*kind)),
        Finding::EndlessLoop { .. } => fixed(ENDLESS_LOOP),
        Finding::Halted(halted) => fixed(halt(halted.halt)),
        Finding::HotLines(_) => fixed(HOT_LINES),
        Finding::Logic(found) => logic(lang, problem, found)?,
        Finding::StrayPrints(stray) => fixed(stray_prints(stray.position)),
        Finding::Blocker(blocker) => blockers::sentence(lang, blocker),
        Finding::Extreme => fixed(EXTREME),
        Finding::NearTimeLimit(near) => near_time_limit(lang, near),
        Finding::OutsideArray(outside) => fixed(outside_array(*outside)),
        Finding::Prints(trace) => diagnosis::finding(lang, trace),
        Finding::Checklist(_) => return None,
        Finding::Repaired => fixed(REPAIRED),
    })
}

fn logic(lang: Lang, problem: Problem, logic: &Logic) -> Option<String> {
    if let Some(fault) = logic.examination.faults.first() {
        return Some(faults::sentence(lang, problem, fault));
    }
    let replay = logic.examination.replay.as_ref()?;
    let divergence = replay.divergence.as_ref()?;
    Some(following::divergence(lang, &replay.naming, problem, divergence))
}

fn judged_instead(lang: Lang, asked: Problem, judged: Problem) -> String {
    let asked = terms::problem_name(lang, asked);
    let judged = terms::problem_name(lang, judged);
    say!(
        lang,
        "This code reads the input of {judged} rather than of {asked}, so it was judged as {judged}.",
        "이 코드는 ‘{asked}’ 문제가 아니라 ‘{judged}’ 문제의 입력을 읽기 때문에 그 문제로 채점했습니다."
    )
}

fn alternative(lang: Lang, alternative: Alternative) -> String {
    match alternative {
        Alternative::Variant(problem, Verdict::Passed) => {
            let name = terms::problem(lang, problem);
            say!(
                lang,
                "As {name}, which rounds the average down, every answer is right.",
                "평균을 내림하는 ‘{name}’ 기준으로는 모두 맞는 답입니다."
            )
        }
        Alternative::Variant(problem, _) => {
            let name = terms::problem(lang, problem);
            say!(
                lang,
                "As {name}, which rounds the average down, it would fail.",
                "평균을 내림하는 ‘{name}’ 기준으로는 통과하지 못합니다."
            )
        }
        Alternative::Sibling(problem) => {
            let name = terms::problem(lang, problem);
            say!(
                lang,
                "It passes a sample of the cases of {name}. Is that your problem?",
                "‘{name}’ 문제의 케이스 일부로 채점하면 모두 맞습니다. 그 문제를 푸셨나요?"
            )
        }
    }
}

pub fn foreign_language(lang: Lang, language: ForeignLanguage) -> String {
    let name = language.name();
    say!(
        lang,
        "This looks like {name}, which does not run here. The test pack can check it on your own computer.",
        "{name} 코드로 보이는데, 이 언어는 여기서 실행할 수 없습니다. 테스트 팩으로 내 컴퓨터에서 확인할 수 있습니다."
    )
}

fn halt(halt: Halt) -> Text {
    match halt {
        Halt::CompileError => Text("The code did not compile.", "코드를 컴파일하지 못했습니다."),
        Halt::Crash => Text("It crashes on this input.", "이 입력에서 에러가 납니다."),
        Halt::OutputFlood => Text("It kept printing, so it was ended.", "출력이 끝없이 이어져서 멈췄습니다."),
        Halt::OutOfMemory => Text("It kept taking memory, so it was ended.", "메모리를 끝없이 써서 멈췄습니다."),
        Halt::TimeLimit | Halt::CutShort => {
            Text("It does not finish in time on this input.", "이 입력에서 제한 시간 안에 끝나지 않습니다.")
        }
        Halt::BrowserLimit(what) => lack(what),
    }
}

/// What is said beside the line of a halt, when the runtime has no words of its own.
pub fn halting_line(halt: Halt) -> Text {
    match halt {
        Halt::CompileError => Text("The compiler stops here.", "여기서 컴파일 에러가 납니다."),
        Halt::BrowserLimit(_) => Text("This cannot run in a browser.", "브라우저에서는 실행할 수 없는 부분입니다."),
        _ => Text("The program stops here.", "프로그램이 여기서 멈춥니다."),
    }
}

fn lack(lack: Lack) -> Text {
    match lack {
        Lack::StackDepth => Text(
            "The calls went deeper than a browser allows. A judge allows more, so this says nothing against your code unless the recursion never ends.",
            "재귀가 브라우저에서 허용하는 깊이를 넘었습니다. 채점 서버는 더 깊이 허용하므로, 끝나지 않는 재귀가 아니라면 코드의 잘못이 아닙니다.",
        ),
        Lack::Threads => Text(
            "Threads do not run here, though a judge has them. Call the function directly, or use the test pack.",
            "여기서는 스레드를 쓸 수 없습니다. 코드의 잘못은 아니니 함수를 직접 호출하거나 테스트 팩을 쓰세요.",
        ),
        Lack::Exceptions => Text(
            "C++ exceptions do not work here, though a judge has them. Use the test pack.",
            "여기서는 C++ 예외를 쓸 수 없습니다. 코드의 잘못은 아니니 테스트 팩을 쓰세요.",
        ),
        Lack::WideLong => Text(
            "long has 32 bits here and 64 on most judges. Write long long to test it here.",
            "long이 여기서는 32비트이고 대부분의 채점 서버에서는 64비트입니다. long long으로 바꾸면 여기서도 검사할 수 있습니다.",
        ),
        Lack::Other => Text(
            "This page lacks the feature named below. That says nothing against your code; the test pack can check it.",
            "아래에 적힌 기능은 여기서 지원하지 않습니다. 코드의 잘못이 아니니 테스트 팩으로 확인해 보세요.",
        ),
    }
}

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
        Slip::TextBesideAnswer => stray_prints(Position::BesideAnswer),
        Slip::ReadsPastInput => Text(
            "It reads past the end of the input. Given more to read, it prints the right answer.",
            "입력이 끝난 뒤에도 계속 읽습니다. 읽을 것을 더 주면 맞는 답을 출력합니다.",
        ),
    }
}

fn stray_prints(position: Position) -> Text {
    match position {
        Position::BeforeAnswer => Text(
            "It prints other lines before its answer. A judge takes them for a wrong answer.",
            "답 앞에 다른 줄도 출력합니다. 실제 채점에서는 오답이 됩니다.",
        ),
        Position::BesideAnswer => Text(
            "The right answer is there, but something else is printed on its line. A judge takes that for a wrong answer.",
            "맞는 답과 같은 줄에 다른 것도 출력합니다. 실제 채점에서는 오답이 됩니다.",
        ),
        Position::AfterAnswer => Text(
            "It prints other lines after its answer. A judge takes them for a wrong answer.",
            "답 뒤에 다른 줄도 출력합니다. 실제 채점에서는 오답이 됩니다.",
        ),
    }
}

fn near_time_limit(lang: Lang, near: &NearTimeLimit) -> String {
    let percent = near.time_used.0;
    say!(
        lang,
        "Its slowest case takes an estimated {percent}% of the judge's time limit, so a slower judge may reject it.",
        "가장 느린 케이스가 제한 시간의 약 {percent}%를 쓰는 것으로 추정됩니다. 채점 서버가 느리면 시간 초과가 날 수 있습니다."
    )
}

fn outside_array(outside: OutsideArray) -> Text {
    if outside.is_on_shown_input {
        Text(
            "It reaches outside an array on this input. What that does differs from judge to judge.",
            "이 입력에서 배열 범위를 벗어나 접근합니다. 결과는 채점 환경에 따라 달라집니다.",
        )
    } else {
        Text(
            "It reaches outside an array on some inputs. What that does differs from judge to judge.",
            "일부 입력에서 배열 범위를 벗어나 접근합니다. 결과는 채점 환경에 따라 달라집니다.",
        )
    }
}

pub fn index_outside(lang: Lang, index: i64) -> String {
    say!(lang, "Index {index} is outside the array.", "배열 범위를 벗어난 인덱스: {index}")
}

pub fn ran_times(lang: Lang, count: u64) -> String {
    say!(lang, "Ran at least {count} times.", "{count}번 이상 실행됐습니다.")
}

pub fn passed_probes(lang: Lang, count: usize) -> String {
    say!(lang, "Right on the other small inputs ({count})", "나머지 점검 항목 {count}개는 맞았습니다")
}

pub fn common_mistake(lang: Lang, title: &str) -> String {
    say!(lang, "A common mistake: {title}", "흔한 실수: {title}")
}
