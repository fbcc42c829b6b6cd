//! The sentence for each phase, made from the core's events.

use dolligi_core::{Average, Contact, Direction, Frame, Phase, Problem, Step};

use super::terms::{self, counted};
use super::{Base, Lang, Text};

/// Longer lists are summarised, and given in full only on request.
const MOST_NAMED: usize = 6;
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
    let Some(step) = frame.step() else { return start(lang, problem, frame) };
    match frame.phase() {
        Phase::Start => start(lang, problem, frame),
        Phase::Compare { first, end } => match step.contacts.get(first..end).unwrap_or_default() {
            [only] => contact(lang, base, step, *only),
            several => chain(lang, step, several),
        },
        Phase::Turn if problem.has_gears() => gears_turn(lang, step),
        Phase::Turn => disks_turn(lang, step),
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

fn start(lang: Lang, problem: Problem, frame: &Frame) -> String {
    let (rows, columns) = (frame.shown().row_count(), frame.shown().column_count());
    let (gears, disks) = (counted(rows, "gear"), counted(rows, "disk"));
    match problem.has_gears() {
        true => say!(
            lang,
            "The start: {gears}, each read clockwise from 12 o'clock, with 0 for N and 1 for S.",
            "처음 상태입니다. 톱니바퀴 {rows}개를 각각 12시부터 시계 방향으로 읽으며, 0은 N극, 1은 S극입니다."
        ),
        false => say!(
            lang,
            "The start: {disks} of {columns} numbers, disk 1 innermost, each read clockwise from 12 o'clock.",
            "처음 상태입니다. 수가 {columns}개씩 적힌 원판 {rows}개 중 가장 안쪽이 1번이고, 12시부터 시계 방향으로 읽습니다."
        ),
    }
}

pub(super) fn contact(lang: Lang, base: Base, step: &Step, Contact { from, to, passes }: Contact) -> String {
    let sides = [Text("left", "왼쪽"), Text("right", "오른쪽")].map(|side| lang.of(side));
    let [ours, theirs] = [(from, to), (to, from)].map(|(tooth, facing)| {
        let (gear, side, index) = (tooth.row + 1, sides[usize::from(facing.row > tooth.row)], base.index(tooth.column));
        say!(lang, "{gear}'s {side} tooth (index {index})", "{gear}번의 {side} 톱니(인덱스 {index})")
    });
    let [our_pole, their_pole] = [from, to].map(|tooth| if step.before[tooth] == 1 { "S" } else { "N" });
    let next = to.row + 1;
    match step.turns[to.row].filter(|_| passes).map(|turn| terms::direction(lang, turn)) {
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
    let [right, left] = [true, false].map(|rightwards| {
        let stop =
            step.contacts.iter().find(|contact| !contact.passes && (contact.to.row > contact.from.row) == rightwards);
        match stop.map(|stop| stop.to.row + 1) {
            Some(gear) => {
                say!(lang, "equal poles stop it before gear {gear}", "같은 극을 만나 {gear}번 앞에서 멈춥니다")
            }
            None if rightwards => say!(lang, "it reaches the last gear", "마지막 톱니바퀴까지 갑니다"),
            None => say!(lang, "it reaches the first gear", "첫 톱니바퀴까지 갑니다"),
        }
    });
    say!(
        lang,
        "The poles differ at {passed} more contacts, so the turn passes on. On the right {right}; on the left {left}.",
        "이어지는 {passed}곳에서도 극이 달라 회전이 전달됩니다. 오른쪽은 {right}. 왼쪽은 {left}."
    )
}

fn turning(step: &Step, only: Option<Direction>) -> Vec<usize> {
    let rows = step.turns.iter().enumerate().filter(|(_, turn)| turn.is_some() && (only.is_none() || **turn == only));
    rows.map(|(index, _)| index + 1).collect()
}

pub(super) fn list(numbers: &[usize]) -> String {
    match numbers {
        [first, second, .., last] if numbers.len() > MOST_NAMED => format!("{first}, {second}, …, {last}"),
        _ => numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    }
}

fn gears_turn(lang: Lang, step: &Step) -> String {
    let (count, named, way) =
        (turning(step, None).len(), step.command.number, terms::direction(lang, step.command.direction));
    let [forwards, backwards] =
        [Direction::Clockwise, Direction::CounterClockwise].map(|way| list(&turning(step, Some(way))));
    match count {
        1 => say!(lang, "Only gear {named} turns, one tooth {way}.", "{named}번 톱니바퀴만 {way}으로 한 칸 돕니다."),
        _ => say!(
            lang,
            "{count} gears turn together by one tooth. Clockwise: {forwards}. Counter-clockwise: {backwards}.",
            "톱니바퀴 {count}개가 동시에 한 칸 돕니다. {forwards}번은 시계 방향, {backwards}번은 반시계 방향입니다."
        ),
    }
}

fn disks_turn(lang: Lang, step: &Step) -> String {
    let disks = turning(step, None);
    let (x, k, way) = (step.command.number, step.command.distance, terms::direction(lang, step.command.direction));
    let (named, places, net) = (list(&disks), counted(k, "position"), step.distance);
    let mut sentence = match disks.len() {
        0 => {
            return say!(
                lang,
                "No disk's number is a multiple of {x}, so nothing turns.",
                "번호가 {x}의 배수인 원판이 없어서 아무것도 돌지 않습니다."
            );
        }
        1 => say!(
            lang,
            "Disk {named}, the only multiple of {x}, turns {places} {way}.",
            "{x}의 배수인 {named}번 원판이 {way}으로 {k}칸 돕니다."
        ),
        _ => say!(
            lang,
            "The disks that are multiples of {x} ({named}) turn {places} {way}.",
            "{x}의 배수인 {named}번 원판이 {way}으로 {k}칸 돕니다."
        ),
    };
    if net != k {
        sentence += &say!(lang, " Without the full circles, that is {net}.", " 한 바퀴씩을 빼면 {net}칸입니다.");
    }
    sentence
}

fn matches(lang: Lang, step: &Step) -> String {
    let cells: usize = step.groups.iter().map(Vec::len).sum();
    let values: Vec<usize> = step.groups.iter().map(|group| step.turned[group[0]].into()).collect();
    let (groups, values) = (values.len(), list(&values));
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
    let (value, floor) = (format!("{sum}/{count} {}", average_value(average)), sum / count);
    match problem == Problem::Darts && !sum.is_multiple_of(count) {
        true => say!(lang, "{value}, rounded down to {floor}", "{value}, 버림하면 {floor}"),
        false => value,
    }
}

fn average(lang: Lang, problem: Problem, step: &Step, average: Average) -> String {
    let (value, count) = (average_in_use(lang, problem, average), average.count);
    let down = step.turned.differences(&step.after).filter(|&cell| step.after[cell] < step.turned[cell]).count();
    let up = step.turned.differences(&step.after).count() - down;
    let same = count as usize - down - up;
    let verb = |count: usize| if count == 1 { "goes" } else { "go" };
    let (falls, down_verb, up_verb) = (counted(down, "number"), verb(down), verb(up));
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
