//! Counts the programs whose board is found, from one run of each.

use dolligi_core::{Input, Size};
use dolligi_programs::labels::LabelledProgram;
use dolligi_programs::try_once;

pub fn print(programs: &[LabelledProgram]) {
    let mut followed = 0;
    for program in programs {
        let input = Input::generate(program.problem, Size::Small, 1);
        let trial = program.code().ok().and_then(|code| try_once(&code, program.language, input).ok());
        let Some(trial) = trial else {
            println!("{}: could not be run", program.file);
            continue;
        };
        let shortfall = match &trial.replay {
            None => "not recorded",
            Some(replay) if replay.boards.is_empty() => "no board",
            Some(replay) if program.faults.is_empty() && replay.divergence.is_some() => "FALSE: its board is blamed",
            Some(_) => {
                followed += 1;
                continue;
            }
        };
        println!("{}: {}, {shortfall}", program.file, trial.verdict.id());
    }
    println!("Followed: {followed}/{}", programs.len());
}
