//! Judges a folder of labelled programs, and scores what is said of them. `scripts/bench programs` runs it.

mod boards;
mod outcome;
mod score;
mod totals;

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;
use dolligi_programs::labels::ProgramFilter;

use outcome::Outcome;
use score::Score;

/// Scores what is said of labelled programs. They run under Node, which is no sandbox: read them first.
#[derive(Parser)]
struct ScoreOptions {
    #[command(flatten)]
    selection: ProgramFilter,
    /// Print nothing about single programs
    #[arg(long)]
    totals: bool,
    /// Print all the facts of each report too
    #[arg(long, conflicts_with = "totals")]
    facts: bool,
    /// Only look for each program's board, without judging it
    #[arg(long)]
    boards: bool,
}

fn main() -> ExitCode {
    match score_folder(&ScoreOptions::parse()) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

/// Fails if something false was said, or a program could not be judged.
fn score_folder(options: &ScoreOptions) -> Result<ExitCode, Box<dyn Error>> {
    let programs = options.selection.programs()?;

    if options.boards {
        boards::print(&programs);
        return Ok(ExitCode::SUCCESS);
    }

    let mut scores = Vec::new();
    let mut unjudged = 0;
    for program in &programs {
        match Outcome::of(program) {
            Ok(outcome) => {
                let score = Score::new(program, &outcome);
                if !options.totals {
                    println!("{}: {score}", program.file);
                }
                if options.facts {
                    println!("    {}", outcome.facts());
                }
                scores.push(score);
            }
            Err(error) => {
                eprintln!("{} could not be judged: {error}", program.file);
                unjudged += 1;
            }
        }
    }
    totals::print(&scores, unjudged);
    let is_sound = unjudged == 0 && scores.iter().all(|score| score.falsehoods.is_empty());
    Ok(if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
