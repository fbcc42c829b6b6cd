use std::pin::pin;
use std::task::{Context, Poll, Waker};

use dolligi_core::solution::{self, Ending, Fault, Language, Progress, Report, Runner, Slip, Source, Warning};
use dolligi_core::{Input, Output, Problem, Size, Suspect, paste};

use crate::{assert_tiny_and_valid, naive};

/// Stands in for a learner's program.
struct Program<F>(Problem, F);

impl<F: Fn(&Input) -> Ending> Runner for Program<F> {
    async fn compile(&mut self, _: &str) -> Ending {
        Ending::default()
    }

    async fn run(&mut self, text: &str, _: usize) -> Ending {
        let input = paste::read(text, Some(self.0)).unwrap().inputs.remove(0).input;
        assert_eq!(input.beyond_judge(), []);
        self.1(&input)
    }

    fn progress(&mut self, _: Progress) {}
}

fn test(problem: Problem, program: impl Fn(&Input) -> Ending) -> Report {
    let mut runner = Program(problem, program);
    let source = Source::new("", Language::Python);
    let current = Input::generate(problem, Size::Medium, 77);
    match pin!(solution::test(&mut runner, &source, problem, Some(&current)))
        .poll(&mut Context::from_waker(Waker::noop()))
    {
        Poll::Ready(report) => report,
        Poll::Pending => panic!("nothing here waits"),
    }
}

fn printing(printed: String) -> Ending {
    Ending { printed, ..Ending::default() }
}

fn following(suspect: Option<Suspect>, input: &Input) -> Ending {
    match input.output(suspect) {
        Output::Answers(answers) => printing(input.problem().print_answers(&answers) + " \r\n"),
        Output::Crash => Ending { fault: Some(Fault::Runtime), ..Ending::default() },
    }
}

#[test]
fn a_right_program_passes_over_1000_cases_even_with_debug_prints() {
    for problem in Problem::ALL {
        let report = test(problem, |input| printing(format!("debug 1 2\n{}", following(None, input).printed)));
        assert!(report.failure.is_none() && report.passed > 1_000 && report.prints_extra);
    }
}

#[test]
fn every_planted_mistake_is_shrunk_and_named() {
    for problem in Problem::ALL {
        for suspect in Suspect::singles(problem) {
            let failure = test(problem, |input| following(Some(suspect), input)).failure.unwrap();
            assert_tiny_and_valid(&failure.input.unwrap());
            assert_eq!(failure.fits.iter().map(|fit| fit.suspect.id()).collect::<Vec<_>>(), [suspect.id()]);
        }
    }
}

#[test]
fn a_bug_outside_the_catalogue_is_shrunk_and_not_named() {
    let failure = test(Problem::Disks, |input| printing(naive::disks_with_n_for_m(&input.to_string()).to_string()))
        .failure
        .unwrap();
    assert_tiny_and_valid(&failure.input.unwrap());
    assert_eq!((failure.fits.len(), failure.probes.iter().filter(|(_, passed)| !passed).count()), (0, 1));
}

#[test]
fn a_failure_that_needs_a_large_input_keeps_only_what_it_needs() {
    let program = |input: &Input| {
        if input.cases()[0].start().row_count() == 50 { printing("0 0".into()) } else { following(None, input) }
    };
    let input = test(Problem::Disks, program).failure.unwrap().input.unwrap();
    assert!(input.to_string().starts_with("50 2 1\n"), "{input}");
}

#[test]
fn a_slow_case_is_reported_as_it_is() {
    let failure =
        test(Problem::Gears, |_| Ending { fault: Some(Fault::TimeLimit), ..Ending::default() }).failure.unwrap();
    assert_eq!(*failure.input.unwrap(), Input::generate(Problem::Gears, Size::Medium, 77));
}

#[test]
fn languages_are_detected() {
    for (code, language) in [
        ("import sys\nprint(sum(map(int, sys.stdin)))", Some(Language::Python)),
        ("const n = +require('fs').readFileSync(0);\nconsole.log(n)", Some(Language::JavaScript)),
        ("#include <cstdio>\nconst int N = 4;\nint main() { printf(\"1\"); }", Some(Language::Cpp)),
        ("public class Main { public static void main(String[] a) { System.out.print(1); } }", Some(Language::Java)),
        ("hello", None),
    ] {
        assert_eq!(Language::detect(code), language, "{code}");
    }
}

#[test]
fn copied_code_is_repaired_and_leftovers_are_pointed_out() {
    let source = Source::new("if\u{a0}x:\r# open('a.txt')\r\n\u{200b}sys.stdin = open('input.txt')", Language::Python);
    assert_eq!(source.code, "if x:\n# open('a.txt')\nsys.stdin = open('input.txt')");
    assert_eq!(source.warnings, [Warning::Repaired, Warning::ReadsFile(3)]);
    let source = Source::new("freopen(\"in\", \"r\", stdin);\nsystem(\"PAUSE\");", Language::Cpp);
    assert_eq!(source.warnings, [Warning::ReadsFile(1), Warning::Pauses(2)]);
}

#[test]
fn slips_of_format_are_named() {
    type Print = fn(&str) -> String;
    let slips: [(Problem, Print, Slip); 4] = [
        (Problem::Disks, |right| format!("{right}.0"), Slip::Fraction),
        (Problem::Gears, |right| format!("{right}\ndone"), Slip::StrayPrint),
        (Problem::Magnets, |right| right.replace('\n', ""), Slip::LineEnds),
        (Problem::Magnets, |right| right.replace('#', ""), Slip::CaseLabel),
    ];
    for (problem, print, slip) in slips {
        let failure = test(problem, |input| printing(print(&problem.print_answers(&input.answers())))).failure.unwrap();
        assert_eq!((failure.slip, failure.probes.len()), (Some(slip), 0));
    }
}
