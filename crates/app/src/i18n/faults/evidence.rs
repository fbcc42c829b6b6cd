//! The moment that proves a fault, in a sentence.

use dolligi_core::examine::{Claim, Fault, Proof, Rule, Symptom};
use dolligi_core::machine::{Machine, Stage};
use dolligi_core::{Cell, Problem};

use super::places;
use crate::i18n::Lang;

/// What the program did on the fault's own input, and what it should have done there.
pub fn evidence(lang: Lang, problem: Problem, fault: &Fault) -> Option<String> {
    let proof = fault.proof.as_ref()?;
    let what = match (&fault.claim, fault.stage) {
        (Claim::Symptom(Symptom::Crashes(..) | Symptom::RunsOn(..), _), _) => return None,
        (Claim::Symptom(Symptom::RepeatsCommand, _), _) => return None,
        (_, Stage::Answer) => return total(lang, problem, proof),
        (Claim::Rule(Rule::Selects(_)), _) => selection(lang, proof)?,
        (Claim::Symptom(symptom, _), Stage::Turn) if matches!(problem.machine(), Machine::Gears) => {
            gear(lang, problem, *symptom, proof)?
        }
        (Claim::Rule(Rule::Compares(_)), _) => contact(lang, problem, proof)?,
        (_, Stage::Read | Stage::Turn) => row(lang, problem, proof)?,
        (_, Stage::Erase) => erasure(lang, problem, proof)?,
        _ => number(lang, problem, proof)?,
    };
    let command = proof.command;
    Some(match command {
        0 => say!(lang, "Once the input is read, {what}", "입력을 읽은 뒤 {what}"),
        _ => say!(lang, "In command {command}, {what}", "{command}번 명령에서 {what}"),
    })
}

fn total(lang: Lang, problem: Problem, proof: &Proof) -> Option<String> {
    let printed = proof.answer?;
    let due = problem.total(&proof.own);
    (printed != due).then(|| {
        say!(
            lang,
            "Your own last board gives {due}, and the program prints {printed}.",
            "마지막 상태로 계산한 답은 {due}인데, 출력한 값은 {printed}입니다."
        )
    })
}

fn row(lang: Lang, problem: Problem, proof: &Proof) -> Option<String> {
    let index = proof.cells.first()?.row;
    let name = places::row(lang, problem, index);
    let [before, own, due] =
        [&proof.before, &proof.own, &proof.due].map(|board| places::contents(problem, board, index));
    if own == due {
        return None;
    }
    Some(if proof.command == 0 {
        say!(lang, "{name} holds {own}, and the input gives {due}.", "{name}의 값은 {own}인데, 입력은 {due}입니다.")
    } else if own == before {
        say!(
            lang,
            "{name} stays {own}, and should become {due}.",
            "{name}의 값이 {own} 그대로입니다. 맞는 값은 {due}입니다."
        )
    } else {
        say!(
            lang,
            "{name} goes from {before} to {own}, and should be {due}.",
            "{name}의 값이 {before} → {own}입니다. 맞는 값은 {due}입니다."
        )
    })
}

/// A gear is judged by what its neighbour did in the program, so the true board may not show its fault.
fn gear(lang: Lang, problem: Problem, symptom: Symptom, proof: &Proof) -> Option<String> {
    let index = proof.cells.first()?.row;
    let name = places::row(lang, problem, index);
    let driver = || driver(proof).map(|driver| places::row(lang, problem, driver));
    Some(match symptom {
        Symptom::MissesTurn | Symptom::TurnsOnEqualPoles => contact(lang, problem, proof)?,
        Symptom::TurnsUndriven => {
            let driver = driver()?;
            say!(lang, "{name} turns although {driver} does not.", "{driver}는 돌지 않는데 {name}가 돕니다.")
        }
        Symptom::GoesWithDriver => {
            let driver = driver()?;
            say!(lang, "{name} turns the same way as {driver}.", "{name}가 {driver}와 같은 방향으로 돕니다.")
        }
        Symptom::DependsOnEarlierCommand | Symptom::DependsOnEarlierCase(_) => {
            let [own, alone] = [&proof.own, &proof.due].map(|board| places::contents(problem, board, index));
            say!(
                lang,
                "{name} ends as {own}. With nothing run before, your program gives {alone} from the same gears.",
                "{name}의 값은 {own}입니다. 같은 상태에서 이 명령만 실행하면 {alone}입니다."
            )
        }
        _ => row(lang, problem, proof)?,
    })
}

/// The neighbour of the gear that is meant, on the side of the named one.
fn driver(proof: &Proof) -> Option<usize> {
    let named = proof.input.cases().last()?.commands().get(proof.command.checked_sub(1)?)?.number - 1;
    let gear = proof.cells.first()?.row;
    if gear < named { Some(gear + 1) } else { gear.checked_sub(1) }
}

fn contact(lang: Lang, problem: Problem, proof: &Proof) -> Option<String> {
    let gear = proof.cells.first()?.row;
    let driver = driver(proof)?;
    let name = places::row(lang, problem, gear);
    let other = places::row(lang, problem, driver);
    let left = gear.min(driver);
    let meshes = proof.before.get(Cell { row: left, column: 2 }) != proof.before.get(Cell { row: left + 1, column: 6 });
    Some(if meshes {
        say!(
            lang,
            "{name} does not turn, although it touches {other} with the opposite pole.",
            "{name}는 {other}와 맞닿은 극이 다른데도 돌지 않습니다."
        )
    } else {
        say!(
            lang,
            "{name} turns, although it touches {other} with the same pole.",
            "{name}는 {other}와 맞닿은 극이 같은데도 돕니다."
        )
    })
}

fn selection(lang: Lang, proof: &Proof) -> Option<String> {
    let x = proof.input.cases().last()?.commands().first()?.number;
    let turned = |after: &dolligi_core::Grid| {
        let disks = proof.before.rows().zip(after.rows()).zip(1usize..);
        let numbers: Vec<String> =
            disks.filter(|((old, new), _)| old != new).map(|(_, disk)| disk.to_string()).collect();
        if numbers.is_empty() { say!(lang, "none", "없음") } else { places::listed(lang, &numbers) }
    };
    let own = turned(&proof.own);
    let due = turned(&proof.due);
    Some(say!(
        lang,
        "x is {x}. The disks that turn: {own}. Those that should: {due}.",
        "x는 {x}입니다. 돌아간 원판: {own}. 돌아야 하는 원판: {due}."
    ))
}

fn erasure(lang: Lang, problem: Problem, proof: &Proof) -> Option<String> {
    let first = *proof.cells.first()?;
    let number = proof.before.get(first)?;
    let name = |cell| places::cell(lang, problem, &proof.naming, cell);
    let one = name(first);
    let Some(&second) = proof.cells.get(1) else {
        return (proof.own.get(first)? == 0).then(|| {
            say!(
                lang,
                "the {number} at {one} is erased, although no neighbour equals it.",
                "{one}({number})은 인접한 같은 수가 없는데도 지워집니다."
            )
        });
    };
    let other = name(second);
    let both = say!(
        lang,
        "{one} and {other} are both {number} after the turn",
        "회전한 뒤 {one}과 {other}은 둘 다 {number}입니다."
    );
    let are_neighbours = proof.before.neighbours(first).contains(&second);
    Some(match (are_neighbours, proof.own.get(first)? == 0, proof.own.get(second)? == 0) {
        (false, ..) => {
            say!(
                lang,
                "{both}. They are not neighbours, yet that makes for an erasure.",
                "{both} 인접하지 않은데도 지웁니다."
            )
        }
        (true, false, false) => say!(lang, "{both}, and neither is erased.", "{both} 그런데 둘 다 남습니다."),
        (true, false, true) => say!(lang, "{both}, and the first stays.", "{both} 그런데 {one}은 남습니다."),
        (true, true, _) => say!(lang, "{both}, and the second stays.", "{both} 그런데 {other}은 남습니다."),
    })
}

fn number(lang: Lang, problem: Problem, proof: &Proof) -> Option<String> {
    let cell = *proof.cells.first()?;
    let name = places::cell(lang, problem, &proof.naming, cell);
    let [before, own, due] = [&proof.before, &proof.own, &proof.due].map(|board| places::value(problem, board[cell]));
    Some(if own == before {
        say!(
            lang,
            "{name} stays {own}, and should become {due}.",
            "{name}이 {own} 그대로입니다. 맞는 값은 {due}입니다."
        )
    } else {
        say!(
            lang,
            "{name} goes from {before} to {own}, and should be {due}.",
            "{name}이 {before} → {own}입니다. 맞는 값은 {due}입니다."
        )
    })
}
