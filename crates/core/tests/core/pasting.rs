use dolligi_core::paste::{self, Cause, Notice, Part};
use dolligi_core::{Problem, Quantity};
use proptest::prelude::*;

use crate::{DISKS, GEARS, any_input, input, mutated, seeded};

type Disguise = fn(&str) -> String;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

const WHITE_SPACE: &[Disguise] = &[
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', "\r"),
    |text| format!("\u{feff}{}", text.trim_end()),
    |text| text.replace('\n', " \n\u{a0}\n\t").replace(' ', "\u{3000}"),
    |text| text.replace('\n', "\u{200b}\n").replace(' ', "\u{200b} "),
    |text| text.replace('\n', " "),
];

const WRAPPED: &[Disguise] = &[
    |text| text.replace('-', "−").replace('1', "１"),
    |text| format!("예제 입력 1 복사\n{text}예제 출력 1 복사\n"),
    |text| format!("예제 입력 4\n{text}"),
    |text| format!("예제 입력 1 복사 {}", text.replace('\n', " ")),
    |text| format!("예제 입력 2 {}", text.replace('\n', " ")),
    |text| format!("입력: {text}"),
    |text| format!("Input\n{text}"),
    |text| format!("BOJ 14891 톱니바퀴\n[반례]\n{text}도움이 되었으면 좋겠습니다."),
    |text| format!("14891\n반례 2)\n{text}"),
    |text| format!("2024-01-05\n2024.01.05\n{text}"),
    |text| format!("# 4\n{text}"),
    |text| format!("```text\n{text}```"),
    |text| format!("/* {} */", text.trim_end()),
    |text| format!("/**\n{} */", each_line(text, |line| format!(" * {line}"))),
    |text| format!("data = '''{}'''", text.trim_end()),
    |text| format!("const input = `{}`;\nconsole.log(solve(input, 2));", text.trim_end()),
    |text| each_line(text, |line| format!("// {line}")),
    |text| each_line(text, |line| format!("# {line}")),
    |text| each_line(text, |line| format!("#{line}")),
    |text| each_line(text, |line| format!("{line}  // a remark")),
    |text| {
        format!(
            "int dx[] = {{ 0, 1, 0, -1, 1, 1, -1, -1, 0 }};\nint d[] = {{\n1, 0, 0,\n0, 1, 0\n}};\nint main() {{\nreturn 0;\n}}\n/*\n{text}*/"
        )
    },
    |text| format!("import sys\nn = int(input()) // 2\n{}print(n)", each_line(text, |line| format!("# {line}"))),
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn disguises_do_not_change_an_input(clean in any_input()) {
        let text = clean.to_string();
        let chosen = (clean.problem() == Problem::Darts).then_some(Problem::Darts);
        let with_commas: Disguise = |text| format!("{},", text.replace(' ', ", ").trim_end());
        for (index, disguise) in WHITE_SPACE.iter().chain(WRAPPED).chain([&with_commas]).enumerate() {
            let pasted = disguise(&text);
            let reading = paste::read(&pasted, chosen).unwrap_or_else(|error| panic!("{error:?} in\n{pasted}"));
            prop_assert_eq!(reading.inputs.len(), 1, "{}", pasted);
            prop_assert_eq!(&reading.inputs[0].input, &clean, "{}", pasted);
            prop_assert_eq!(reading.notices.is_empty(), index < WHITE_SPACE.len(), "{}", pasted);
        }
    }

    #[test]
    fn a_lost_line_is_always_an_error(clean in any_input(), lost in any::<prop::sample::Index>()) {
        let text = clean.to_string();
        let mut lines: Vec<&str> = text.lines().collect();
        lines.remove(1 + lost.index(lines.len() - 1));
        for disguise in WHITE_SPACE[..1].iter().chain(&WRAPPED[1..3]) {
            let pasted = disguise(&(lines.join("\n") + "\n"));
            prop_assert!(paste::read(&pasted, None).is_err(), "{}", pasted);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn mutated_text_never_panics_and_spans_stay_inside_it(
        text in mutated((any_input(), 0..WRAPPED.len()).prop_map(|(input, index)| WRAPPED[index](&input.to_string()))),
    ) {
        let spans = match paste::read(&text, None) {
            Ok(reading) => reading.inputs.iter().map(|pasted| pasted.span).collect(),
            Err(error) => vec![error.span],
        };
        prop_assert!(spans.iter().all(|span| text.get(span.start..span.end).is_some()));
    }
}

#[track_caller]
fn check_error(text: &str, line: usize, cause: Cause) {
    let error = paste::read(text, None).unwrap_err();
    assert_eq!((error.span.line, error.cause), (line, cause), "{text}");
}

fn miscounted(quantity: Quantity, announced: usize, found: usize) -> Cause {
    Cause::Miscounted { quantity, announced, found }
}

#[test]
fn counts_must_be_as_announced() {
    check_error(&GEARS.replace("1 1\n", ""), 5, miscounted(Quantity::Commands, 2, 1));
    check_error(&format!("{GEARS}2 1\n4 -1\n"), 8, miscounted(Quantity::Commands, 2, 4));
    check_error(&format!("{GEARS}2 1").replace('\n', " "), 1, miscounted(Quantity::Commands, 2, 3));
    check_error(&format!("{DISKS}2 0 1\n"), 7, miscounted(Quantity::Commands, 2, 3));
    check_error(&format!("5\n{GEARS}"), 1, miscounted(Quantity::Gears, 5, 4));
    check_error(&format!("입력: 5\n{GEARS}"), 1, miscounted(Quantity::Gears, 5, 4));
    check_error(&format!("3\n{GEARS}"), 5, miscounted(Quantity::Gears, 3, 4));
    check_error(&format!("10101010\n{GEARS}"), 5, miscounted(Quantity::Gears, 4, 5));
    let case = "1\n00000000\n00000000\n00000000\n00000000\n1 1\n";
    check_error(&format!("1\n{}", case.repeat(3)), 8, miscounted(Quantity::Cases, 1, 3));
    check_error(&GEARS.replace("3 -1", "3-1"), 6, Cause::Expected(Part::GearCommand));
    check_error(&DISKS.replace("8 9 1 2\n", ""), 1, miscounted(Quantity::Disks, 3, 2));
    check_error("2\n1\n00000000\n00000000\n00000000\n00000000\n1 1", 1, miscounted(Quantity::Cases, 2, 1));
}

#[test]
fn wrong_values_are_named_where_they_stand() {
    check_error(&GEARS.replace("00000010", "10"), 4, Cause::ToothCount(2));
    check_error(&GEARS.replace("10101111", "101011110"), 1, Cause::ToothCount(9));
    check_error(&GEARS.replace("10101111", "1O101111"), 1, Cause::ToothDigit);
    check_error(&GEARS.replace("01111101", "0 1 1 1 1 2 0 1"), 2, Cause::ToothDigit);
    check_error(&GEARS.replace("3 -1", "0 -1"), 6, Cause::GearZero);
    check_error(&GEARS.replace("3 -1", "5 -1"), 6, Cause::NoSuchGear(4));
    check_error(&GEARS.replace("3 -1", "3 0"), 6, Cause::GearDirection);
    check_error(&DISKS.replace("2 0 1", "2 -1 1"), 5, Cause::DiskDirection);
    for bad in ["0", "-5", "5.5"] {
        check_error(&DISKS.replace('5', bad), 3, Cause::NotPositive);
    }
    check_error(&DISKS.replace('5', "x"), 3, Cause::Expected(Part::Disk));
    check_error(&DISKS.replace('5', "five"), 3, Cause::Expected(Part::Disk));
    check_error(
        &DISKS.replace("3 4\n2 5", "3\n4 2 5"),
        2,
        Cause::LineLength { part: Part::Disk, expected: 4, found: 3 },
    );
    check_error(&DISKS.replace("3 4 2\n", "3 4\n"), 1, Cause::LineLength { part: Part::Header, expected: 3, found: 2 });
}

#[test]
fn limits_are_refused_by_name() {
    let out_of_range = |problem: Problem, quantity| Cause::OutOfRange(problem.limit(quantity));
    check_error(&GEARS.replace("\n2\n", "\n1000000000\n"), 5, out_of_range(Problem::Gears, Quantity::Commands));
    check_error(&format!("10001\n{GEARS}"), 1, out_of_range(Problem::GearsMany, Quantity::Gears));
    check_error("501 2 1", 1, out_of_range(Problem::Disks, Quantity::Disks));
    check_error("2 99999999999999999999 1\n1 2", 1, out_of_range(Problem::Disks, Quantity::Positions));
    check_error(&DISKS.replace('5', "10001"), 3, out_of_range(Problem::Disks, Quantity::Number));
    check_error(&" ".repeat(paste::MAX_TEXT_BYTES + 1), 1, Cause::TextTooLong);
    let beyond = input("2 2 1  1 2000  3 4  1 0 1").beyond_judge();
    assert_eq!(
        beyond.iter().map(|(limit, value)| (limit.quantity, *value)).collect::<Vec<_>>(),
        [(Quantity::Number, 2000), (Quantity::Multiple, 1)]
    );
}

#[test]
fn a_broken_input_is_not_rescued_by_its_tail() {
    check_error(&format!("5\n1010I111\n{GEARS}"), 2, Cause::ToothDigit);
    check_error(&format!("5\n10101111\n여기부터\n{GEARS}"), 3, Cause::Expected(Part::Gear));
    check_error(
        &format!("{}예제 입력 2\n{GEARS}", GEARS.replace("1 1\n", "")),
        5,
        miscounted(Quantity::Commands, 2, 1),
    );
}

#[test]
fn text_without_an_input() {
    assert_eq!(paste::read(" \n\u{feff}\t", None).unwrap().inputs, []);
    check_error("안녕하세요. 3번 틀렸습니다.", 1, Cause::NoInput);
    check_error("#include <cstdio>\nint main() { return 0; }", 1, Cause::SourceCode);
}

#[test]
fn an_expected_output_is_kept() {
    let expected =
        |after: &str| paste::read(&format!("{}{after}", GEARS.trim_end()), None).unwrap().inputs.remove(0).expected;
    for after in [
        "\n7",
        " -> 7",
        "\n답: 7",
        "\nans = 7",
        "\n예제 출력 1\n7",
        "\n예제 출력 2 복사\n7",
        " 예제 출력 1 복사 7",
        " 예제 출력 1 7",
        "\nOutput 1\n7",
        "\n출력 7",
        "\n```\n```\n7\n```",
        " // 답 7",
        "\n[출력]\n7",
        "\n정답: 7 입니다",
    ] {
        assert_eq!(expected(after), [7], "{after}");
    }
    assert_eq!(expected("\n*/\nint main() {\nint ans = 0;"), [0; 0]);
    let magnets =
        "2\n0\n10000000 \n00000000\n00000000\n00000000\n0\n00000000\n10000000\n00000000\n00000000\n#1 1\n#2 2\n";
    for text in [magnets.to_owned(), magnets.replace('\n', " ")] {
        assert_eq!(paste::read(&text, None).unwrap().inputs[0].expected, [1, 2]);
    }
}

#[test]
fn several_inputs_are_all_found() {
    let problems = |text: &str, chosen| -> Vec<_> {
        paste::read(text, chosen).unwrap().inputs.iter().map(|pasted| pasted.input.problem()).collect()
    };
    assert_eq!(problems(&format!("{GEARS}7\n{GEARS}{DISKS}"), None), [Problem::Gears, Problem::Gears, Problem::Disks]);
    assert_eq!(problems(&format!("{GEARS}예제 출력 1\n4\n{GEARS}"), None), [Problem::Gears, Problem::Gears]);
    assert_eq!(problems(&format!("{GEARS}{DISKS}"), Some(Problem::Darts)), [Problem::Gears, Problem::Darts]);
    let reading = paste::read(&format!("{GEARS}예제 입력 2\n3 4 2\n1 2 3 4\n"), None).unwrap();
    assert!(matches!(reading.notices[..], [Notice::Skipped { .. }, Notice::Unread(span)] if span.line == 9));
}

#[test]
fn only_the_first_500_inputs_of_a_long_line_are_read() {
    let reading = paste::read(&GEARS.replace('\n', " ").repeat(20_000), None).unwrap();
    assert_eq!(reading.inputs.len(), 500);
    assert!(matches!(reading.notices[..], [Notice::Unread(_)]));
}

#[test]
fn a_chosen_problem_that_does_not_fit_is_an_error() {
    let error = paste::read(GEARS, Some(Problem::GearsMany)).unwrap_err();
    assert_eq!(error.cause, Cause::Expected(Part::Count(Quantity::Gears)));
}

#[test]
fn zero_width_spaces_may_separate_or_not() {
    assert_eq!(input(&DISKS.replace(' ', "\u{200b}")), input(DISKS));
    assert_eq!(input("2 2 0\n1\u{200b}2 3\n4 5").answers(), [24]);
}

#[test]
fn inputs_kept_in_strings_read_and_their_errors_name_the_line_of_the_text() {
    let clean = "2 2 1\n1 2\n3 4\n2 0 1\n";
    let joined = "String src = \"2 2 1\\r\\n\"\n  + \"1 2\\r\\n\" +\n  \"3 4\\r\\n\" + \"2 0 1\";";
    for text in [r"data = '2 2 1\n1 2\n3 4\n2 0 1\n'", joined] {
        assert_eq!(crate::input(text), crate::input(clean));
    }
    assert_eq!(paste::read(&joined.replace("3 4", "3 0"), None).unwrap_err().span.line, 3);
}

#[test]
fn a_soft_hyphen_is_a_minus_and_a_dotted_count_is_no_heading() {
    let gears = "10101111\n01111101\n11001110\n00000010\n1\n";
    assert_eq!(crate::input(&format!("{gears}3 \u{ad}1")), crate::input(&format!("{gears}3 -1")));
    assert_eq!(paste::read(&format!("4.\n{gears}3 -1"), None).unwrap_err().span.line, 1);
}

proptest! {
    #![proptest_config(crate::seeded(4_000))]

    #[test]
    fn a_stray_mark_in_place_of_any_character_never_changes_the_answer(
        input in crate::any_input(),
        place in any::<prop::sample::Index>(),
        mark in "[~|'\"`*/#>:=()<%;?!@_xㅣ^&]",
    ) {
        let mut text = input.to_string();
        let at = place.index(text.len());
        text.replace_range(at..=at, &mark);
        if let Ok(reading) = paste::read(&text, None) {
            // Without its mark, the text may be a valid input of its own.
            let read = &reading.inputs[0].input;
            let digits = |text: &str| text.replace(|char: char| !matches!(char, '1'..='9' | '-'), "");
            let lost_minus = input.to_string().as_bytes()[at] == b'-';
            let is_whole_text = digits(&read.to_string()) == digits(&text) && !lost_minus;
            let is_same = read.cases() == input.cases() && read.problem().machine() == input.problem().machine();
            prop_assert!(is_same || is_whole_text, "{text}");
        }
    }
}

#[test]
fn a_long_text_is_read_in_slices_with_the_same_result() {
    let text = format!("{}{}", "a line of prose\n".repeat(2_000), crate::GEARS);
    let rest = paste::read_in_slices(text.as_str().into(), None).advance(1_000).continue_value().unwrap();
    assert_eq!(rest.finish(), paste::read(&text, None));
}
