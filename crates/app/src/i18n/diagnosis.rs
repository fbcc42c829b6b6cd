//! What the diagnosis says. It says "fits", never "is".

use dolligi_core::diagnose::{Diagnosis, Divergence, OutputError, Skill, Snapshot, Trace, TraceError};

use super::terms::counted;
use super::{Lang, Text};

pub fn summary(lang: Lang, diagnosis: &Diagnosis, has_gears: bool) -> String {
    let (seen, fits) = (diagnosis.right.len(), diagnosis.fits.len());
    let outputs = counted(seen, "output");
    if diagnosis.right.iter().all(|&right| right) {
        return match (seen, &diagnosis.next) {
            (1, Some(_)) => say!(lang, "That output is right.", "맞는 출력입니다."),
            (_, Some(_)) => {
                say!(lang, "All {seen} outputs are right so far.", "지금까지 출력 {seen}개가 모두 맞습니다.")
            }
            (_, None) => say!(
                lang,
                "Right on {outputs}, which rules out every mistake in the catalogue. Other bugs are possible: try the checks below.",
                "출력 {seen}개가 모두 맞아서, 알려진 실수에는 해당하지 않습니다. 다른 버그일 수 있으니 아래에서 규칙을 점검해 보세요."
            ),
        };
    }
    let mut sentence = match fits {
        0 => say!(
            lang,
            "Wrong, and no known mistake fits. The checks below can still point at the stage that fails.",
            "틀렸지만 들어맞는 실수가 없습니다. 아래 점검으로 어느 단계가 틀렸는지 찾을 수 있습니다."
        ),
        1 => say!(
            lang,
            "Wrong. One known mistake fits your {outputs}.",
            "틀렸습니다. 출력 {seen}개에 들어맞는 실수가 하나 있습니다."
        ),
        _ => say!(
            lang,
            "Wrong. {fits} known mistakes fit your {outputs}.",
            "틀렸습니다. 출력 {seen}개에 들어맞는 실수가 {fits}가지 있습니다."
        ),
    };
    if diagnosis.inseparable {
        sentence +=
            &say!(lang, " No input was found that tells them apart.", " 이들을 구별하는 입력은 찾지 못했습니다.");
    } else if fits > 0 && seen < 3 {
        sentence += lang.of(match has_gears {
            true => Text(
                " A gears answer has few possible values, so this may be chance.",
                " 톱니바퀴 문제는 답의 가짓수가 적어서 우연일 수 있습니다.",
            ),
            false => Text(" So few outputs can match by chance.", " 출력이 적어서 우연히 맞았을 수 있습니다."),
        });
    }
    sentence
}

pub fn output_error(lang: Lang, error: OutputError) -> String {
    match error {
        OutputError::NotANumber(line) => say!(
            lang,
            "Line {line}: expected a whole number, or the word crash.",
            "{line}번째 줄: 정수를 적거나, 런타임 에러라면 crash라고 적어 주세요."
        ),
        OutputError::Count { expected, found } => {
            let answers = counted(expected, "answer");
            say!(lang, "Expected {answers}, but found {found}.", "답이 {expected}개여야 하는데 {found}개가 있습니다.")
        }
        OutputError::OtherPack => say!(
            lang,
            "The block's first line does not match this site's test pack. Download the pack again.",
            "묶음의 첫 줄이 이 사이트의 테스트 팩과 맞지 않습니다. 테스트 팩을 다시 내려받아 주세요."
        ),
    }
}

pub fn outputs(lang: Lang, right: &str, wrong: &str) -> String {
    say!(
        lang,
        "On this counterexample the answer is {right}; this mistake gives {wrong}.",
        "아래 반례의 정답은 {right}인데, 이 실수를 하면 {wrong}입니다."
    )
}

pub fn parting(lang: Lang, command: Option<usize>) -> String {
    match command {
        Some(command) => {
            say!(lang, "The two first differ after command {command}.", "{command}번째 명령에서 처음 달라집니다.")
        }
        None => say!(lang, "On this case the two never differ.", "이 케이스에서는 둘이 달라지지 않습니다."),
    }
}

pub fn trace_error(lang: Lang, error: TraceError) -> String {
    match error {
        TraceError::TooLong => say!(
            lang,
            "The prints are over the limit of 4 MB. Paste only their start.",
            "출력이 한도인 4 MB를 넘습니다. 앞부분만 붙여 넣어 주세요."
        ),
        TraceError::NoStates { rows, columns } => say!(
            lang,
            "No state was found. For this input a state is {rows} rows of {columns} values.",
            "상태를 찾지 못했습니다. 이 입력의 상태는 값이 {columns}개씩인 {rows}줄입니다."
        ),
        TraceError::OtherStart => say!(
            lang,
            "The first state printed is not this input's starting state. Check that you ran this input, and how you read it.",
            "처음 출력한 상태가 이 입력의 처음 상태와 다릅니다. 같은 입력으로 돌렸는지, 입력을 제대로 읽는지 확인해 보세요."
        ),
    }
}

fn snapshot(lang: Lang, snapshot: Snapshot) -> &'static str {
    lang.of(match snapshot {
        Snapshot::Before => Text("before it", "명령 전"),
        Snapshot::Turned => Text("after turning", "회전 후"),
        Snapshot::Erased => Text("after erasing", "지운 후"),
        Snapshot::Adjusted => Text("after adjusting", "조정 후"),
        Snapshot::After => Text("at its end", "명령 끝"),
    })
}

pub fn how_read(lang: Lang, trace: &Trace) -> String {
    let moments: Vec<&str> = trace.cadence.each_command.iter().map(|&each| snapshot(lang, each)).collect();
    let (count, states, moments) = (trace.states, counted(trace.states, "state"), moments.join(", "));
    let start =
        if trace.cadence.prints_start { lang.of(Text("the start, then ", "처음 상태, 그리고 ")) } else { "" };
    let mut sentence = say!(
        lang,
        "Read {states}: {start}for each command, {moments}.",
        "상태 {count}개를 읽었습니다: {start}명령마다 {moments}."
    );
    if trace.shape.side_padding != (0, 0) || trace.shape.row_padding != (0, 0) {
        sentence += &say!(lang, " A padding row or column was skipped.", " 덧댄 행이나 열은 건너뛰었습니다.");
    }
    if trace.shape.skips_echoes {
        sentence +=
            &say!(lang, " Lines that repeat a command were skipped.", " 명령을 그대로 찍은 줄은 건너뛰었습니다.");
    }
    sentence
}

pub fn finding(lang: Lang, trace: &Trace) -> String {
    match &trace.divergence {
        Some(Divergence { command, snapshot: point, printed, truth, .. }) => {
            let (point, count) = (snapshot(lang, *point), printed.differences(truth).count());
            let cells = counted(count, "cell");
            say!(
                lang,
                "Your prints first go wrong in command {command}, {point}, in {cells}.",
                "{command}번째 명령({point})에서 처음으로 {count}칸이 달라집니다."
            )
        }
        None if trace.complete => say!(
            lang,
            "Every state is right. If the answer is still wrong, look at how it is added up.",
            "모든 상태가 맞습니다. 그래도 답이 틀린다면 마지막에 답을 계산하는 부분을 살펴보세요."
        ),
        None => say!(
            lang,
            "Every state printed is right, but the prints end before the last command does.",
            "출력한 상태는 모두 맞지만, 마지막 명령이 끝나기 전에 출력이 끊겼습니다."
        ),
    }
}

pub fn skill(skill: Skill) -> Text {
    match skill {
        Skill::Score => Text("Scoring the 12 o'clock teeth", "12시 톱니로 답 계산하기"),
        Skill::Clockwise => Text("Turning clockwise", "시계 방향 회전"),
        Skill::CounterClockwise => Text("Turning counter-clockwise", "반시계 방향 회전"),
        Skill::EqualPolesStop => Text("Equal poles do not turn", "같은 극이면 돌지 않음"),
        Skill::PassesRight => Text("Passing the turn right", "오른쪽으로 전달"),
        Skill::PassesLeft => Text("Passing the turn left", "왼쪽으로 전달"),
        Skill::BothSides => Text("Passing it to both sides", "양쪽으로 전달"),
        Skill::LongChain => Text("A long chain, alternating", "방향을 번갈아 끝까지 전달"),
        Skill::ChainEnds => Text("Nothing turns beyond a stop", "멈춘 곳 너머는 돌지 않음"),
        Skill::DecideFirst => Text("Comparing before turning", "돌리기 전에 비교"),
        Skill::FreshCommand => Text("Each command starts afresh", "명령마다 새로 판단"),
        Skill::RingMatch => Text("A match along a disk", "같은 원판에서 인접한 수"),
        Skill::SeamMatch => Text("A match across the seam of a ring", "M번 칸과 1번 칸에 걸친 수"),
        Skill::RadialMatch => Text("A match between disks", "이웃한 원판 사이에서 인접한 수"),
        Skill::NoRadialWrap => Text("Disks 1 and N do not touch", "1번과 N번 원판은 인접하지 않음"),
        Skill::WholeGroup => Text("Erasing a whole group at once", "묶음 전체를 한꺼번에 지우기"),
        Skill::Distance => Text("Turning k positions", "k칸 회전"),
        Skill::Multiples => Text("Turning every multiple of x", "x의 배수를 모두 회전"),
        Skill::WholeAverage => Text("Adjusting to a whole average", "평균이 정수일 때의 조정"),
        Skill::FractionalAverage => Text("Adjusting to a fractional average", "평균이 정수가 아닐 때의 조정"),
        Skill::AverageAfterErasure => Text("The average of what remains", "남은 수만으로 평균 구하기"),
        Skill::EmptyBoard => Text("A board with no numbers", "수가 하나도 없는 원판"),
        Skill::WideBoard => Text("M larger than N", "M이 N보다 클 때"),
        Skill::TallBoard => Text("N larger than M", "N이 M보다 클 때"),
    }
}
