//! Every kind of sentence and error, in both languages. Review changes with `cargo insta review`.

use std::rc::Rc;

use dolligi_core::diagnose::{Observation, OutputError, Probe, TraceError, diagnose, trace};
use dolligi_core::link::LinkError;
use dolligi_core::{Input, Moment, Order, Output, Problem, Quantity, Suspect, Timeline, paste};

use super::*;
use crate::remark::Remark;

const GEARS: &str = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
const DISKS: &str = "2 4 1\n1 2 3 4\n5 6 7 9\n2 0 1\n";

/// Each message in English, with the Korean under it.
fn both(messages: impl Fn(Lang) -> Vec<String>) -> String {
    let pairs = messages(Lang::English).into_iter().zip(messages(Lang::Korean));
    pairs.map(|(english, korean)| format!("{english}\n{korean}\n\n")).collect()
}

fn input(text: &str, chosen: Option<Problem>) -> Rc<Input> {
    Rc::new(paste::read(text, chosen).unwrap().inputs.remove(0).input)
}

#[test]
fn sentences() {
    let long_chain = format!("12 {} 11111111 11111111 1 4 1", "00000000 11111111 ".repeat(5));
    let inputs = [
        input(GEARS, None),
        input("1 10000000 1 1 1", None),
        input(&long_chain, None),
        input("2 3 1  1 3 6  5 4 3  2 0 1", None),
        input("2 3 1  1 3 6  5 4 3  2 0 1", Some(Problem::Darts)),
        input("1 3 1  1 2 3  2 0 1", None),
        input("4 2 2  1 1  2 2  3 3  4 4  2 1 5  3 0 1", None),
        input("2 2 1  7 7  1 2  2 0 1", None),
    ];
    let messages = both(|lang| {
        let mut lines = Vec::new();
        for input in &inputs {
            let timeline = Timeline::of_cases(input.clone(), input.problem()).finish().remove(0);
            for moment in std::iter::successors(Some(Moment::default()), |&moment| timeline.next(moment)) {
                let frame = timeline.frame(moment, Order::Scan);
                lines.push(narration::sentence(lang, Base::Zero, input.problem(), &frame));
                let details = narration::has_details(&frame)
                    .then(|| narration::details(lang, Base::Zero, input.problem(), &frame));
                lines.extend(details.into_iter().flatten().take(1).map(|first| format!("  {first}")));
            }
        }
        lines
    });
    insta::assert_snapshot!(messages);
}

#[test]
fn errors() {
    let texts = [
        " ".repeat(paste::MAX_TEXT_BYTES + 1),
        "안녕하세요".to_owned(),
        "import sys\nprint(1)".to_owned(),
        DISKS.replace('6', "six"),
        GEARS[..36].to_owned(),
        GEARS.replace("1 1\n", ""),
        format!("{GEARS}2 1"),
        DISKS.replace(" 9", ""),
        GEARS.replace("00000010", "10"),
        GEARS.replace("00000010", "000000101"),
        GEARS.replace("00000010", "00000020"),
        GEARS.replace("3 -1", "0 -1"),
        GEARS.replace("3 -1", "5 -1"),
        GEARS.replace("3 -1", "3 0"),
        DISKS.replace("2 0 1", "2 -1 1"),
        DISKS.replace('9', "1.5"),
        DISKS.replace('9', "10001"),
        format!("{GEARS}7\n8"),
        "SNSNSSSS\nNSSSSSNS\nSSNNSSSN\nNNNNNNSN\n1\n3 -1".to_owned(),
        "S N S N S S S S\n".repeat(4) + "1\n3 -1",
        format!("2\n{}3 -1\n1 1", "1 0 1 0 1 1 1 1\n".repeat(4)),
        GEARS.replace("00000010", "0 0 0 0 0 1 0"),
        "#include <cstdio>\nint around[8] =\n{\n0, 0, 1,\n-1, 1, 0\n};\nint main() {}".to_owned(),
        "import sys\ndx = 0, 0, 1, -1\ndy = 1, -1, 0, 0\nprint(dx)".to_owned(),
    ];
    let messages = both(|lang| {
        let read = texts.iter().map(|text| reading::error(lang, paste::read(text, None).unwrap_err(), text));
        let links = [LinkError::Damaged, LinkError::Newer, LinkError::TooLarge]
            .map(|error| reading::link_error(lang, error).to_owned());
        let outputs =
            [OutputError::NotANumber(2), OutputError::Count { expected: 1, found: 2 }, OutputError::OtherPack];
        let traces = [TraceError::TooLong, TraceError::NoStates { rows: 4, columns: 8 }, TraceError::OtherStart];
        read.chain(links)
            .chain(outputs.map(|error| diagnosis::output_error(lang, error)))
            .chain(traces.map(|error| diagnosis::trace_error(lang, error)))
            .collect()
    });
    insta::assert_snapshot!(messages);
}

#[test]
fn notices() {
    let text = format!("예제 입력 1\n```\n{}```\n예제 입력 2\n3 4 2\n1 2 3 4", GEARS.replace("3 -1", "3, −1"));
    let limit = Problem::Disks.limit(Quantity::Number);
    let remarks = [
        Remark::BecameGearsMany,
        Remark::BecameGearsAgain,
        Remark::DroppedCommands(2),
        Remark::Refused(limit),
        Remark::Refused(Problem::Magnets.limit(Quantity::Gears)),
        Remark::WentToStart,
        Remark::FileTooLarge,
        Remark::FileUnreadable,
    ];
    let messages = both(|lang| {
        let found =
            paste::read(&text, None).unwrap().notices.into_iter().chain([paste::Notice::AlsoFits(Problem::Magnets)]);
        let others = [
            reading::beyond_judge(lang, input("2 2 1 1 2 3 2000 2 0 1", None).beyond_judge()[0].0, 2000),
            reading::several_inputs(lang, 2),
            reading::expected(lang, &[7], &[7]),
            reading::expected(lang, &[8], &[7]),
            reading::darts_differs(lang, 9),
        ];
        found
            .map(|notice| reading::notice(lang, notice, &text))
            .chain(others)
            .chain(remarks.map(|remark| reading::remark(lang, remark)))
            .collect()
    });
    insta::assert_snapshot!(messages);
}

#[test]
fn diagnoses() {
    let gears = input(GEARS, None);
    let found = [7, 6, 99].map(|answer| {
        diagnose(Problem::Gears, vec![Observation { input: gears.clone(), output: Output::Answers(vec![answer]) }])
            .finish()
    });
    let traces = ["10101111 01111101 10011101 00000001", "10101111 01111101 10011101 00000010"]
        .map(|prints| trace(gears.clone(), 0, prints.into()).finish().unwrap());
    let messages = both(|lang| {
        let mut lines: Vec<String> =
            found.iter().map(|found| diagnosis::summary(lang, found, Problem::Gears)).collect();
        lines.extend(
            traces.iter().flat_map(|trace| [diagnosis::how_read(lang, trace), diagnosis::finding(lang, trace)]),
        );
        lines.extend([Some(2), None].map(|command| diagnosis::parting(lang, command)));
        for problem in [Problem::Gears, Problem::Disks] {
            lines.extend(Probe::all(problem).iter().map(|probe| lang.of(diagnosis::skill(probe.skill)).to_owned()));
            let describe = |suspect| {
                [mistakes::title, mistakes::explanation, mistakes::look_for].map(|part| part(lang, suspect)).join(" | ")
            };
            lines.extend(Suspect::singles(problem).into_iter().map(describe));
        }
        lines
    });
    insta::assert_snapshot!(messages);
}

#[test]
fn misses() {
    let guesses = [
        (GEARS, [(0, 0), (1, 0)]),
        ("2 3 1  7 1 7  2 3 4  2 0 1", [(0, 1), (0, 2)]),
        ("1 2 1  1 4  1 0 1", [(0, 0), (0, 0)]),
    ];
    let messages = both(|lang| {
        let mut lines = Vec::new();
        for (text, taps) in guesses {
            let input = input(text, None);
            let mut guess = dolligi_core::predict::Guess::default();
            let problem = input.problem();
            let timeline = Timeline::of_cases(input.clone(), input.problem()).finish().remove(0);
            for (row, column) in taps {
                guess.cycle(problem, dolligi_core::Cell { row, column });
            }
            let frame = timeline.frame(Moment::after(1), Order::Scan);
            let step = frame.step().unwrap();
            lines.extend(
                guess.misses(problem, step).map(|miss| quiz::miss(lang, Base::Zero, problem, step, miss).join(" ")),
            );
        }
        lines
    });
    insta::assert_snapshot!(messages);
}
