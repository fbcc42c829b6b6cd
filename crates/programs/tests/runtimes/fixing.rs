//! Faults are planted in right solutions, and the search must undo them.

use std::fs;

use dolligi_core::Problem;
use dolligi_core::code::Language;
use dolligi_core::fix::{self, Extent, Fix, Remedy};
use dolligi_core::judge::Report;
use dolligi_core::machine::Stage;
use dolligi_programs::{judge, paths, runner, submission};
use futures::executor::block_on;

fn solution(file: &str) -> String {
    fs::read_to_string(paths::root().join("web/tests/solutions").join(file)).unwrap()
}

fn search(file: &str, changes: &[(&str, &str)]) -> (Report, Option<Fix>) {
    let mut code = solution(file);
    for (old, new) in changes {
        assert!(code.contains(old), "{file} has no `{old}`");
        code = code.replacen(old, new, 1);
    }
    let language = Language::of_file_name(file).unwrap();
    let problem = Problem::from_id(file.split('.').next().unwrap()).unwrap();
    let report = judge(submission(&code, language, problem)).unwrap();
    let fix = block_on(fix::search(&mut runner(language), &report, language)).unwrap();
    (report, fix)
}

fn remedies(fix: &Fix) -> Vec<Remedy> {
    fix.rationales.iter().map(|rationale| rationale.remedy).collect()
}

#[test]
fn stray_prints_and_a_slip_are_mended_together_and_the_slip_leads() {
    let (report, fix) =
        search("gears.py", &[("# PRINT", "print('now', gears)"), ("side, -direction", "side, direction")]);
    let fix = fix.unwrap();
    assert_eq!(fix.extent, Extent::Full);
    assert_eq!(fix.code, solution("gears.py").replace("        # PRINT\n", ""));
    assert_eq!(fix.leading(&report).suspects().first(), Some(&21));
}

#[test]
fn javascript_is_mended() {
    let fix = search("gears.cjs", &[("i >= 0", "i > 0")]).1.unwrap();
    assert_eq!((fix.extent, fix.code), (Extent::Full, solution("gears.cjs")));
}

#[test]
fn an_average_that_is_rounded_where_it_is_used_is_mended() {
    let fix = search("disks.cjs", &[("Math.sign(average", "Math.sign(Math.floor(average)")]).1.unwrap();
    assert_eq!((fix.extent, fix.code), (Extent::Full, solution("disks.cjs")));
}

#[test]
fn a_gear_is_made_to_turn_against_its_neighbour() {
    let (_, fix) = search("gears.cjs", &[("turns[i] = -turns[i - 1]", "turns[i] = -turn")]);
    assert_eq!(fix.map(|fix| (remedies(&fix), fix.code)), Some((vec![Remedy::Opposite], solution("gears.cjs"))));
}

#[test]
fn a_pole_that_is_text_is_made_a_number() {
    let fix = search("gears.cjs", &[("gear[0] * (PROBLEM", "(gear[0] === 1) * (PROBLEM")]).1.unwrap();
    assert_eq!((fix.extent.clone(), remedies(&fix)), (Extent::Full, vec![Remedy::ToNumber]));
}

#[test]
fn java_is_mended_in_a_fold() {
    let fix = search("gears.java", &[("get(2) != gears.get(i).get(6)", "get(0) != gears.get(i).get(4)")]).1.unwrap();
    assert_eq!((fix.extent, fix.code), (Extent::Full, solution("gears.java")));
}

#[test]
fn a_fix_has_no_edit_that_it_does_not_need() {
    let changes = [("double average = (double)sum", "int average = sum"), ("    if (count == 0) return;\n", "")];
    let fix = search("disks.c", &changes).1.unwrap();
    assert_eq!(fix.extent, Extent::Full);
    assert!(fix.code.contains("double average = (double) sum / count;"), "{}", fix.code);
    // A real division by zero does no harm, so no guard is needed.
    assert_eq!(remedies(&fix), [Remedy::RealDivision]);
}

#[test]
#[ignore = "long"]
fn a_partial_fix_says_what_remains() {
    let unfixable_average = ("(board[i][j] < average) - (board[i][j] > average)", "board[i][j] % 3");
    let fix = search("disks.c", &[("i += x", "i++"), unfixable_average]).1.unwrap();
    assert_eq!(fix.extent, Extent::Partial { mended: vec![Stage::Turn], remaining: vec![Stage::Average] });
    assert_eq!(remedies(&fix), [Remedy::Multiples]);
}
