//! Judges a folder of labelled programs, and scores what is said of them. `scripts/bench programs` runs it.

mod outcome;
mod score;
mod totals;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use dolligi_programs::labels::LabelledProgram;

use outcome::Outcome;
use score::Score;

/// Scores what is said of labelled programs. They run under Node, which is no sandbox: read them first.
#[derive(Parser)]
struct Options {
    /// A folder with an index.json
    folder: PathBuf,
    /// Only the programs of this part of the index
    #[arg(long)]
    part: Option<String>,
    /// Only the programs in this language: python, java, c, cpp or javascript
    #[arg(long)]
    language: Option<String>,
    /// Only the programs whose file name contains one of these, with commas between
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Print nothing about single programs
    #[arg(long)]
    totals: bool,
    /// Print all the facts of each report too
    #[arg(long, conflicts_with = "totals")]
    facts: bool,
}

impl Options {
    fn picks(&self, program: &LabelledProgram) -> bool {
        let is_in_part = self.part.is_none() || self.part == program.part;
        let is_in_language = self.language.as_ref().is_none_or(|id| id == program.language.id());
        let is_named = self.only.is_empty() || self.only.iter().any(|text| program.file.contains(text));
        is_in_part && is_in_language && is_named
    }
}

fn main() -> ExitCode {
    match score_folder(&Options::parse()) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

/// Fails if something false was said, or a program could not be judged.
fn score_folder(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    let mut programs = LabelledProgram::all_in(&options.folder)?;
    programs.retain(|program| options.picks(program));
    if programs.is_empty() {
        return Err("The options pick no program".into());
    }
    // In this order each runtime starts once.
    programs.sort_by_key(|program| program.language);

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
