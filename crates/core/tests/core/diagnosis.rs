use std::rc::Rc;

use dolligi_core::diagnose::{
    Diagnosis, FormatFault, Observation, OutputError, Probe, Skill, diagnose, format_fault, read_output,
};
use dolligi_core::machine::Machine;
use dolligi_core::{Input, Output, Problem, Suspect, Timeline};

use crate::{GEARS, assert_tiny_and_valid, input, naive};

fn every_rule() -> impl Iterator<Item = (Problem, Suspect)> {
    Problem::ALL
        .into_iter()
        .flat_map(|problem| Suspect::singles(problem).into_iter().map(move |suspect| (problem, suspect)))
}

fn ids(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.fits.iter().map(|fit| fit.suspect.id()).collect()
}

/// Answers each input that the guide asks for, and gives the diagnosis after each.
fn follow_guide(problem: Problem, program: impl Fn(&Input) -> Output) -> Vec<Diagnosis> {
    let mut observations = Vec::new();
    let mut rounds = Vec::new();
    let mut next = diagnose(problem, Vec::new()).finish().next;
    while let Some(input) = next {
        assert_eq!(input.beyond_judge(), []);
        observations.push(Observation { output: program(&input), input: Rc::new(input) });
        rounds.push(diagnose(problem, observations.clone()).finish());
        next = rounds[rounds.len() - 1].next.clone();
    }
    rounds
}

#[test]
fn every_rule_has_a_tiny_counterexample_and_parts_from_the_truth_on_it() {
    for (problem, suspect) in every_rule() {
        let input = suspect.counterexample(problem).unwrap_or_else(|| panic!("{suspect} in {problem:?}"));
        assert_tiny_and_valid(&input);
        assert_ne!(input.output(Some(suspect)), input.output(None));
        assert!(Timeline::compare(Rc::new(input), 0, suspect).finish().parts_at.is_some());
        assert_eq!(Suspect::parse(problem, &suspect.to_string()), Some(suspect));
    }
}

#[test]
fn the_guide_exposes_every_rule_in_4_inputs_and_names_it_in_6() {
    for (problem, suspect) in every_rule() {
        let rounds = follow_guide(problem, |input| input.output(Some(suspect)));
        let exposed = rounds.iter().position(|round| round.right.contains(&false));
        assert!(
            exposed.is_some_and(|round| round < 4) && rounds.len() <= 6,
            "{suspect} in {problem:?}: {exposed:?} of {}",
            rounds.len()
        );
        assert_eq!(ids(&rounds[rounds.len() - 1]), [suspect.id()], "{problem:?}");
    }
}

#[test]
fn a_right_program_passes_the_series_and_gets_no_name() {
    for problem in Problem::ALL {
        let rounds = follow_guide(problem, |input| input.output(None));
        assert!(rounds.len() <= 4 && rounds.iter().all(|round| round.fits.is_empty()), "{problem:?}: {}", rounds.len());
    }
}

#[test]
fn a_pair_is_offered_only_on_three_outputs() {
    let pair = Suspect::parse(Problem::Disks, "no-ring-wrap+average-counts-erased").unwrap();
    let rounds = follow_guide(Problem::Disks, |input| input.output(Some(pair)));
    assert!(rounds[..2].iter().flat_map(ids).all(|id| !id.contains('+')));
    assert_eq!(ids(&rounds[rounds.len() - 1]), [pair.id()]);
}

#[test]
fn a_bug_outside_the_catalogue_gets_no_name_and_fails_its_own_probe() {
    let program = |input: &Input| Output::Answers(vec![naive::disks_with_n_for_m(&input.to_string())]);
    let (probes, failed): (Vec<Probe>, Vec<Probe>) =
        Probe::all(Problem::Disks).into_iter().partition(|probe| program(&probe.input) == probe.input.output(None));
    assert_eq!(failed.iter().map(|probe| probe.skill).collect::<Vec<_>>(), [Skill::WideBoard]);
    let observations = probes
        .into_iter()
        .chain(failed)
        .map(|probe| Observation { output: program(&probe.input), input: Rc::new(probe.input) });
    assert_eq!(diagnose(Problem::Disks, observations.collect()).finish().fits, []);
}

fn failed_skills(problem: Problem, suspect: Suspect) -> Vec<Skill> {
    let fails = |probe: &Probe| probe.input.output(Some(suspect)) != probe.input.output(None);
    Probe::all(problem).into_iter().filter(fails).map(|probe| probe.skill).collect()
}

#[test]
fn probes_are_valid_and_every_rule_fails_one() {
    for problem in Problem::ALL {
        let probes = Probe::all(problem);
        let expected = match problem.machine() {
            Machine::Gears => 11,
            Machine::Disks => 15,
        };
        assert_eq!(probes.len(), expected);
        assert!(probes.iter().all(|probe| probe.input.beyond_judge().is_empty()));
    }
    let missed: Vec<_> = every_rule()
        .filter(|&(problem, suspect)| failed_skills(problem, suspect).is_empty())
        .map(|(problem, suspect)| format!("{problem:?} {suspect}"))
        .collect();
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_narrow_mistake_fails_only_the_probe_for_its_rule() {
    for (problem, id, skill) in [
        (Problem::Gears, "chain-does-not-stop", Skill::ChainEnds),
        (Problem::Gears, "neighbours-only", Skill::LongChain),
        (Problem::Gears, "direction-not-reset", Skill::BothSides),
        (Problem::Gears, "stale-directions", Skill::FreshCommand),
        (Problem::Disks, "no-ring-wrap", Skill::SeamMatch),
        (Problem::Disks, "radial-wrap", Skill::NoRadialWrap),
        (Problem::Disks, "erase-while-scanning", Skill::WholeGroup),
        (Problem::Disks, "k-mod-4", Skill::Distance),
        (Problem::Disks, "doubling-multiples", Skill::Multiples),
        (Problem::Disks, "floored-average", Skill::FractionalAverage),
        (Problem::Disks, "erased-cells-match", Skill::AverageAfterErasure),
        (Problem::Disks, "empty-board-division", Skill::EmptyBoard),
    ] {
        assert_eq!(failed_skills(problem, Suspect::parse(problem, id).unwrap()), [skill], "{id}");
    }
}

#[test]
fn typed_outputs() {
    let read = |text| read_output(text, &input(GEARS));
    assert_eq!(read(" -3\n"), Ok(Output::Answers(vec![-3])));
    assert_eq!(read("ZeroDivisionError: division by zero"), Ok(Output::Crash));
    assert_eq!(read("\nseven"), Err(OutputError::NotANumber(2)));
    assert_eq!(read("1 2"), Err(OutputError::Count { expected: 1, found: 2 }));
}

#[test]
fn a_format_that_a_judge_rejects_is_named() {
    let gears = input(GEARS);
    let magnets = input("1  1 10000000 00000000 00000000 00000000 1 1");
    let cases = [
        ("7\n", &gears, None),
        ("crash", &gears, None),
        ("7.0", &gears, Some(FormatFault::Fraction)),
        ("#1 7", &gears, Some(FormatFault::StrayLabel)),
        ("#1 10", &magnets, None),
        ("10", &magnets, Some(FormatFault::CaseLabel)),
        ("#0 10", &magnets, Some(FormatFault::CaseLabel)),
    ];
    for (text, input, fault) in cases {
        assert_eq!(format_fault(text, input), fault, "{text}");
    }
}

#[test]
fn reading_m_before_n_fails_the_probes_of_shape() {
    let of_shape = |probe: &Probe| matches!(probe.skill, Skill::WideBoard | Skill::TallBoard);
    let probes: Vec<Probe> = Probe::all(Problem::Disks).into_iter().filter(of_shape).collect();
    assert_eq!(probes.len(), 2);
    for probe in probes {
        let text = probe.input.to_string();
        let mut words: Vec<&str> = text.split_whitespace().collect();
        words.swap(0, 1);
        assert_ne!(input(&words.join(" ")).answers(), probe.input.answers());
    }
}
