//! What the diagnosis says. It says "fits", never "is".

use dolligi_core::Problem;
use dolligi_core::diagnose::{
    Alignment, Diagnosis, Divergence, FormatFault, OutputError, Skill, Snapshot, Trace, TraceError,
};
use dolligi_core::pack::Unread;

use super::machines::words;
use super::phrases::{counted, list};
use super::{Lang, Text};

pub fn summary(lang: Lang, diagnosis: &Diagnosis, problem: Problem) -> String {
    let seen = diagnosis.right.len();
    let fits = diagnosis.fits.len();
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
                "출력 {seen}개가 모두 맞으므로 흔한 실수 유형은 아닙니다. 다른 버그일 수 있으니 규칙을 하나씩 점검해 보세요."
            ),
        };
    }
    let mut sentence = match fits {
        0 => say!(
            lang,
            "Wrong, and no known mistake fits. The checks below can still point at the stage that fails.",
            "틀렸습니다. 흔한 실수 유형과는 일치하지 않으니, 규칙을 하나씩 점검해 어느 단계가 틀렸는지 찾아보세요."
        ),
        1 => say!(
            lang,
            "Wrong. One known mistake fits your {outputs}.",
            "틀렸습니다. 출력 {seen}개가 흔한 실수 한 가지와 일치합니다."
        ),
        _ => say!(
            lang,
            "Wrong. {fits} known mistakes fit your {outputs}.",
            "틀렸습니다. 출력 {seen}개가 흔한 실수 {fits}가지와 일치합니다."
        ),
    };
    if diagnosis.inseparable {
        sentence += &say!(
            lang,
            " No input was found that tells them apart.",
            " 이 중 어느 쪽인지 가려낼 입력은 찾지 못했습니다."
        );
    } else if fits > 0 && seen < 3 {
        sentence += lang.of(words(problem).may_be_chance);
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
            "붙여 넣은 결과의 첫 줄이 이 사이트의 테스트 팩과 맞지 않습니다. 테스트 팩을 다시 내려받아 주세요."
        ),
    }
}

/// `is_right` says whether the numbers themselves are.
pub fn format_fault(lang: Lang, fault: FormatFault, is_right: bool) -> String {
    let opening = if is_right {
        Text(
            "The number is right, but a judge would reject the format:",
            "값은 맞지만 출력 형식 때문에 오답 처리됩니다.",
        )
    } else {
        Text("A judge would also reject the format:", "출력 형식도 다릅니다.")
    };
    let rule = match fault {
        FormatFault::Fraction => Text("it wants a whole number, with no “.0”.", "“.0” 없이 정수로 출력해야 합니다."),
        FormatFault::CaseLabel => Text(
            "each line starts with # and the case's number from 1, as in “#1 10”.",
            "“#1 10”처럼 줄마다 #과 1부터 시작하는 케이스 번호를 붙여야 합니다.",
        ),
        _ => Text("it wants the number alone, with no label.", "번호나 다른 글자 없이 답만 출력해야 합니다."),
    };
    format!("{} {}", lang.of(opening), lang.of(rule))
}

/// The cases of a pack whose outputs were left out for one reason.
pub fn unread(lang: Lang, reason: Unread, cases: &[usize]) -> String {
    let files = list(cases);
    let what = lang.of(match reason {
        Unread::Empty => Text("nothing was printed", "아무것도 출력하지 않아서"),
        Unread::TimedOut => Text("the program did not end in time", "제한 시간 안에 끝나지 않아서"),
        _ => Text("what was printed is not just the answer", "답 이외의 내용이 섞여 있어서"),
    });
    say!(lang, "Case {files} left out: {what}.", "{files}번 케이스는 {what} 진단에서 뺐습니다.")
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
            say!(lang, "The two first differ after command {command}.", "{command}번 명령이 끝난 뒤 처음 달라집니다.")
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
        Snapshot::Before => Text("before it", "시작 전"),
        Snapshot::Turned => Text("after turning", "회전 후"),
        Snapshot::Erased => Text("after erasing", "지운 후"),
        Snapshot::Adjusted => Text("after adjusting", "조정 후"),
        Snapshot::After => Text("at its end", "끝난 뒤"),
    })
}

pub fn how_read(lang: Lang, trace: &Trace) -> String {
    if trace.alignment != Alignment::InStep {
        let count = trace.states;
        let states = counted(trace.states, "state");
        return say!(lang, "Read {states}.", "상태 {count}개를 읽었습니다.");
    }
    let moments: Vec<&str> = trace.cadence.each_command.iter().map(|&each| snapshot(lang, each)).collect();
    let count = trace.states;
    let states = counted(trace.states, "state");
    let moments = moments.join(", ");
    let start = if trace.cadence.prints_start { lang.of(Text("the start, then ", "처음 상태와 ")) } else { "" };
    let mut sentence = say!(
        lang,
        "Read {states}: {start}for each command, {moments}.",
        "상태 {count}개를 읽었습니다. 출력 시점은 {start}각 명령의 ‘{moments}’입니다."
    );
    if trace.shape.side_padding != (0, 0) || trace.shape.row_padding != (0, 0) {
        sentence +=
            &say!(lang, " Rows and columns outside the board were skipped.", " 판 바깥의 행과 열은 건너뛰었습니다.");
    }
    if trace.shape.skips_masks {
        sentence += &say!(lang, " Grids of only 0 and 1 were skipped.", " 0과 1만 있는 배열은 건너뛰었습니다.");
    }
    if trace.shape.skips_echoes {
        sentence +=
            &say!(lang, " Lines that repeat a command were skipped.", " 명령을 그대로 찍은 줄은 건너뛰었습니다.");
    }
    sentence
}

fn moment(lang: Lang, command: usize, snapshot: Snapshot) -> String {
    match snapshot {
        Snapshot::Before => say!(lang, "before command {command}", "{command}번 명령을 시작하기 전"),
        Snapshot::Turned => say!(lang, "in command {command}, after turning", "{command}번 명령에서 회전한 뒤"),
        Snapshot::Erased => say!(lang, "in command {command}, after erasing", "{command}번 명령에서 수를 지운 뒤"),
        Snapshot::Adjusted => {
            say!(lang, "in command {command}, after adjusting", "{command}번 명령에서 평균에 맞춘 뒤")
        }
        Snapshot::After => say!(lang, "after command {command}", "{command}번 명령이 끝난 뒤"),
    }
}

pub const OTHER_CASES_UNSEEN: Text =
    Text("A case without prints was not checked.", "로그가 없는 케이스는 확인하지 않았습니다.");

pub fn finding(lang: Lang, trace: &Trace) -> String {
    match &trace.divergence {
        Some(Divergence { command, snapshot: point, printed, truth, .. }) => {
            let when = moment(lang, *command, *point);
            let count = printed.differences(truth).count();
            let cells = counted(count, "cell");
            say!(lang, "Your prints first go wrong {when}, in {cells}.", "{when} 처음으로 {count}칸이 정답과 다릅니다.")
        }
        None if trace.alignment == Alignment::Doubtful => say!(
            lang,
            "It is not clear which print belongs to which command, so nothing can be said of them. Print the whole state once at the end of each command.",
            "어느 로그가 어느 명령의 것인지 알 수 없어 판단하지 않았습니다. 명령이 끝날 때마다 전체 상태를 한 번씩 출력해 보세요."
        ),
        None if trace.alignment == Alignment::AmongOthers => say!(
            lang,
            "The true state after every command is there, in order. The other prints were not checked.",
            "모든 명령이 끝난 뒤의 올바른 상태가 순서대로 들어 있습니다. 나머지 로그는 확인하지 않았습니다."
        ),
        None if trace.alignment == Alignment::EndOnly => say!(
            lang,
            "The last state printed is the true final state. Not every command has a print.",
            "마지막으로 출력한 상태는 올바른 최종 상태입니다. 로그가 없는 명령도 있습니다."
        ),
        None if trace.has_crash => say!(
            lang,
            "The states that were read are right, and then there is an error message. Start from the line that it names.",
            "읽어 낸 상태는 모두 맞지만 에러 메시지가 있습니다. 메시지가 가리키는 줄부터 살펴보세요."
        ),
        None if trace.complete => say!(
            lang,
            "The states that were read are right, through the last command. If the answer is still wrong, look at how it is added up.",
            "읽어 낸 상태는 마지막 명령까지 모두 맞습니다. 그래도 답이 틀린다면 마지막에 답을 계산하는 부분을 살펴보세요."
        ),
        None => say!(
            lang,
            "The states that were read are right, but they end before the last command does.",
            "읽어 낸 상태는 모두 맞지만, 마지막 명령이 끝나기 전에 출력이 끊겼습니다."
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
