//! What a judge would reject in a learner's code, and what will happen there.

use dolligi_core::code::{Blocker, BlockerKind};

use super::{Lang, Text};

/// What is wrong on the blocker's line, and then what the judge does with it.
pub fn sentence(lang: Lang, blocker: &Blocker) -> String {
    let space = lang.of(Text(" ", ""));
    let name = blocker.detail.as_ref().map(|detail| format!("{space}(`{detail}`)")).unwrap_or_default();
    match blocker.kind {
        BlockerKind::MissingReturn => say!(
            lang,
            "This function{name} promises a value and ends without one. With a judge's optimiser, that can crash or never end. Return a value, or make it `void`.",
            "반환형이 있는 함수{name}인데 값을 반환하지 않고 끝납니다. 채점 서버의 최적화 옵션에서는 런타임 에러나 시간 초과가 날 수 있습니다. 값을 반환하거나 `void`로 바꾸세요."
        ),
        BlockerKind::MixedIo => say!(
            lang,
            "C and C++ streams are mixed after `sync_with_stdio(false)`. At a judge each has its own buffer, so input goes missing or output comes out of order. Use one kind.",
            "`sync_with_stdio(false)` 뒤에 C와 C++ 입출력을 섞어 씁니다. 채점 서버에서는 버퍼가 따로라서 입력을 놓치거나 출력 순서가 바뀝니다. 한 가지만 쓰세요."
        ),
        BlockerKind::EvaluationOrder => say!(
            lang,
            "The result depends on which part of this line runs first, and a judge's compiler may choose another order. Split it into separate statements.",
            "이 줄은 어느 부분을 먼저 계산하느냐에 따라 결과가 달라지고, 채점 서버의 컴파일러는 순서가 다를 수 있습니다. 문장을 나눠 쓰세요."
        ),
        BlockerKind::Uninitialised => say!(
            lang,
            "This variable{name} is read before it is given a value. At a judge it may hold anything, and the answer can come out wrong. Initialise it.",
            "초기화하지 않은 변수{name}를 읽습니다. 채점 서버에서는 쓰레기 값이 들어 있어 오답이 날 수 있습니다. 초깃값을 주세요."
        ),
        BlockerKind::AmbiguousName => say!(
            lang,
            "This name{name} is also one of the C++17 library's. At a judge that is a compile error. Rename it.",
            "이 이름{name}은 C++17 표준 라이브러리의 이름과 겹칩니다. 채점 서버에서는 컴파일 에러가 납니다. 이름을 바꾸세요."
        ),
        BlockerKind::VoidMain => say!(
            lang,
            "`void main` leaves the exit code to chance, and a judge takes any but 0 for a runtime error. Write `int main` and `return 0`.",
            "`void main`은 종료 코드가 정해지지 않는데, 채점 서버는 0이 아니면 런타임 에러로 봅니다. `int main`과 `return 0`을 쓰세요."
        ),
        BlockerKind::PackageLine => say!(
            lang,
            "The class is in a package, where a judge will not find it. Delete this line.",
            "클래스가 패키지 안에 있으면 채점 서버가 찾지 못합니다. 이 줄을 지우세요."
        ),
        BlockerKind::ClassName => say!(
            lang,
            "The judge wants this class to have another name{name}. As it is, it will not compile or start there.",
            "채점 서버가 요구하는 클래스 이름{name}이 아닙니다. 그대로 내면 컴파일 에러나 런타임 에러가 납니다."
        ),
        BlockerKind::LocalFile => say!(
            lang,
            "This reads a file{name} that a judge does not have, so there it gets no input. Read standard input.",
            "채점 서버에 없는 파일{name}을 읽기 때문에 입력을 받지 못합니다. 표준 입력으로 읽으세요."
        ),
        BlockerKind::Pause => say!(
            lang,
            "`system(\"pause\")` is ignored here, but a judge may end the program for it. Delete it.",
            "`system(\"pause\")`는 여기서는 무시하지만 채점 서버에서는 런타임 에러가 날 수 있습니다. 지우세요."
        ),
        BlockerKind::StrayPrints => say!(
            lang,
            "This prints something that is not the answer. A judge takes it for a wrong answer.",
            "답이 아닌 것을 출력합니다. 실제 채점에서는 오답이 됩니다."
        ),
        BlockerKind::WriteNotString => say!(
            lang,
            "`process.stdout.write` takes only strings, so at a judge this is a TypeError. Wrap the value in `String()`.",
            "`process.stdout.write`는 문자열만 받으므로 채점 서버에서는 TypeError가 납니다. `String()`으로 감싸세요."
        ),
        BlockerKind::UndefinedAnnotation => say!(
            lang,
            "This annotation names something{name} that is not defined yet. A judge's Python evaluates it, and stops with a NameError.",
            "아직 정의되지 않은 이름{name}을 타입 힌트에 씁니다. 채점 서버의 파이썬은 이를 바로 평가하므로 NameError가 납니다."
        ),
    }
}
