//! The sentence for each phase, made from the core's events.

use dolligi_core::{Average, Cell, Contact, Frame, Phase, Problem, Step};

use super::machines::words;
use super::phrases::{MOST_NAMED, counted, list};
use super::terms;
use super::{Base, Lang, Text};

const MOST_DETAILS: usize = 300;

/// The command that the phase belongs to, or at the start the problem's name.
pub fn heading(lang: Lang, problem: Problem, frame: &Frame) -> String {
    match frame.command_index().zip(frame.step()) {
        Some((index, step)) => {
            format!("{} · {}", terms::command_number(lang, index), terms::command(lang, problem, step.command))
        }
        None => terms::problem(lang, problem).to_owned(),
    }
}

pub fn sentence(lang: Lang, base: Base, problem: Problem, frame: &Frame) -> String {
    let words = words(problem);
    let Some(step) = frame.step() else { return (words.start)(lang, frame.shown()) };
    match frame.phase() {
        Phase::Start => (words.start)(lang, frame.shown()),
        Phase::Compare { first, end } => match step.contacts.get(first..end).unwrap_or_default() {
            [only] => contact(lang, base, step, *only),
            several => chain(lang, step, several),
        },
        Phase::Turn => (words.turn)(lang, step),
        Phase::Inspect => match step.average {
            Some(found) => average(lang, problem, step, found),
            None => matches(lang, step),
        },
        Phase::Apply => outcome(lang, step, frame.answer().unwrap_or_default()),
    }
}

/// Whether [`details`] has anything to add to the sentence.
pub fn has_details(frame: &Frame) -> bool {
    frame.step().is_some_and(|step| match frame.phase() {
        Phase::Compare { first, end } => end - first > 1,
        Phase::Turn => step.turns.iter().flatten().count() > MOST_NAMED,
        Phase::Inspect => step.groups.len() != 1,
        Phase::Start | Phase::Apply => false,
    })
}

/// What the sentence summarised, a line for each item.
pub fn details(lang: Lang, base: Base, problem: Problem, frame: &Frame) -> Vec<String> {
    let Some(step) = frame.step() else { return Vec::new() };
    let lines: Box<dyn Iterator<Item = String>> = match frame.phase() {
        Phase::Compare { first, .. } => {
            Box::new(frame.compared().iter().skip(first).map(|&each| contact(lang, base, step, each)))
        }
        Phase::Turn => Box::new(step.turns.iter().enumerate().filter_map(|(row, turn)| {
            Some(format!("{}: {}", terms::row(lang, problem, row), terms::direction(lang, (*turn)?)))
        })),
        _ if step.groups.is_empty() => Box::new(step.turned.differences(&step.after).map(|cell| {
            format!("{}: {} → {}", terms::cell(lang, base, problem, cell), step.turned[cell], step.after[cell])
        })),
        _ => Box::new(step.groups.iter().map(|group| {
            format!("{} × {}: {}", step.turned[group[0]], group.len(), terms::cell(lang, base, problem, group[0]))
        })),
    };
    let mut lines: Vec<String> = lines.take(MOST_DETAILS + 1).collect();
    if let Some(last) = lines.get_mut(MOST_DETAILS) {
        *last = say!(lang, "Only the first {MOST_DETAILS} are listed.", "처음 {MOST_DETAILS}개만 표시했습니다.");
    }
    lines
}

pub(super) fn contact(lang: Lang, base: Base, step: &Step, Contact { from, to, passes }: Contact) -> String {
    let name = |tooth: Cell, facing: Cell| {
        let gear = tooth.row + 1;
        let side = lang.of(if facing.row > tooth.row { Text("right", "오른쪽") } else { Text("left", "왼쪽") });
        let index = base.index(tooth.column);
        say!(lang, "{gear}'s {side} tooth (index {index})", "{gear}번의 {side} 톱니(인덱스 {index})")
    };
    let pole = |tooth: Cell| if step.before[tooth] == 1 { "S" } else { "N" };
    let ours = name(from, to);
    let theirs = name(to, from);
    let our_pole = pole(from);
    let their_pole = pole(to);
    let next = to.row + 1;
    let passed_on = if passes { step.turns[to.row] } else { None };
    match passed_on.map(|turn| terms::direction(lang, turn)) {
        Some(way) => say!(
            lang,
            "Gear {ours} is {our_pole} and gear {theirs} is {their_pole}. They differ, so gear {next} will turn {way}.",
            "{ours}는 {our_pole}극, {theirs}는 {their_pole}극입니다. 극이 달라서 {next}번 톱니바퀴는 {way}으로 돕니다."
        ),
        None => say!(
            lang,
            "Gear {ours} and gear {theirs} are both {our_pole}, so the chain stops here.",
            "{ours}와 {theirs}가 모두 {our_pole}극이라서 회전은 여기서 멈춥니다."
        ),
    }
}

fn chain(lang: Lang, step: &Step, contacts: &[Contact]) -> String {
    let passed = contacts.iter().filter(|contact| contact.passes).count();
    let how_it_ends = |rightwards: bool| {
        let stop =
            step.contacts.iter().find(|contact| !contact.passes && (contact.to.row > contact.from.row) == rightwards);
        match stop.map(|stop| stop.to.row + 1) {
            Some(gear) => {
                say!(lang, "equal poles stop it before gear {gear}", "같은 극을 만나 {gear}번 앞에서 멈춥니다")
            }
            None if rightwards => say!(lang, "it reaches the last gear", "마지막 톱니바퀴까지 갑니다"),
            None => say!(lang, "it reaches the first gear", "첫 톱니바퀴까지 갑니다"),
        }
    };
    let right = how_it_ends(true);
    let left = how_it_ends(false);
    say!(
        lang,
        "The poles differ at {passed} more contacts, so the turn passes on. On the right {right}; on the left {left}.",
        "이어지는 {passed}곳에서도 극이 달라 회전이 전달됩니다. 오른쪽은 {right}. 왼쪽은 {left}."
    )
}

fn matches(lang: Lang, step: &Step) -> String {
    let cells: usize = step.groups.iter().map(Vec::len).sum();
    let values: Vec<usize> = step.groups.iter().map(|group| step.turned[group[0]].into()).collect();
    let groups = values.len();
    let values = list(&values);
    match groups {
        1 => say!(
            lang,
            "{cells} neighbours all hold {values}, so they will be erased.",
            "인접한 {cells}칸의 수가 모두 {values}이므로 지웁니다."
        ),
        _ => say!(
            lang,
            "{cells} numbers have an equal neighbour, in {groups} groups ({values}). They will be erased together.",
            "인접하면서 같은 수가 {groups}묶음({values}), 모두 {cells}개 있습니다. 한꺼번에 지웁니다."
        ),
    }
}

/// Such as `≈ 3.67` or `= 4`.
fn average_value(Average { sum, count }: Average) -> String {
    let hundredths = (sum * 200 + count) / (count * 2);
    let sign = if (sum * 100).is_multiple_of(count) { '=' } else { '≈' };
    match sum % count {
        0 => format!("= {}", sum / count),
        _ => format!("{sign} {}.{:02}", hundredths / 100, hundredths % 100),
    }
}

/// The fraction, and what the problem makes of it.
pub(super) fn average_in_use(lang: Lang, problem: Problem, average: Average) -> String {
    let Average { sum, count } = average;
    let value = format!("{sum}/{count} {}", average_value(average));
    let floor = sum / count;
    if problem == Problem::Darts && !sum.is_multiple_of(count) {
        say!(lang, "{value}, rounded down to {floor}", "{value}, 버림하면 {floor}")
    } else {
        value
    }
}

fn average(lang: Lang, problem: Problem, step: &Step, average: Average) -> String {
    let value = average_in_use(lang, problem, average);
    let count = average.count;
    let down = step.turned.differences(&step.after).filter(|&cell| step.after[cell] < step.turned[cell]).count();
    let up = step.turned.differences(&step.after).count() - down;
    let same = count as usize - down - up;
    let verb = |count: usize| if count == 1 { "goes" } else { "go" };
    let falls = counted(down, "number");
    let down_verb = verb(down);
    let up_verb = verb(up);
    let mut sentence = say!(
        lang,
        "No neighbours match. The average is {value}, so {falls} {down_verb} down and {up} {up_verb} up.",
        "인접하면서 같은 수가 없습니다. 평균이 {value}이므로 {down}개는 1을 빼고 {up}개는 1을 더합니다."
    );
    if same > 0 {
        let stay = if same == 1 { "equals it and stays" } else { "equal it and stay" };
        sentence += &say!(lang, " {same} {stay}.", " 평균과 같은 {same}개는 그대로 둡니다.");
    }
    sentence
}

fn outcome(lang: Lang, step: &Step, sum: i64) -> String {
    let erased: usize = step.groups.iter().map(Vec::len).sum();
    match (erased, step.average) {
        (0, None) => say!(
            lang,
            "No number remains, so there is no average to take. The sum is 0.",
            "남은 수가 없어서 평균을 구하지 않습니다. 합은 0입니다."
        ),
        (0, _) => say!(
            lang,
            "The numbers have moved towards the average; nothing is erased until the next command. The sum is {sum}.",
            "평균에 맞춰 조정했습니다. 이때 같아진 수는 이번 명령에서 지우지 않습니다. 합은 {sum}입니다."
        ),
        _ => say!(
            lang,
            "{erased} numbers are erased, so the average step is skipped. The sum is {sum}.",
            "{erased}개를 지웠으므로 평균 단계는 건너뜁니다. 합은 {sum}입니다."
        ),
    }
}
