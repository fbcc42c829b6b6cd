//! Searches a fix for each wrong program of a folder, and checks each full one natively. `scripts/bench fixes` runs it.

mod attempt;
mod metered;
mod native;
mod rates;

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use dolligi_programs::labels::ProgramFilter;

use attempt::{Attempt, PassingTimes};

/// Scores the fixes of labelled programs. They and their edits run under Node and natively, with no sandbox: read
/// them first.
#[derive(Parser)]
struct FixOptions {
    #[command(flatten)]
    selection: ProgramFilter,
    /// Print nothing about single programs
    #[arg(long)]
    totals: bool,
    /// Time no right solution, and give times in seconds
    #[arg(long)]
    seconds: bool,
}

/// Fails if a fix fails natively.
fn main() -> Result<ExitCode, Box<dyn Error>> {
    let options = FixOptions::parse();
    let mut passing_times = PassingTimes::default();
    let mut attempts = Vec::new();
    for program in options.selection.programs()?.iter().filter(|program| !program.faults.is_empty()) {
        let unit = if options.seconds { Duration::from_secs(1) } else { passing_times.of(program.language)? };
        let attempt = Attempt::on(program, unit)?;
        if !options.totals {
            println!("{}: {attempt}", program.file);
        }
        attempts.push(attempt);
    }
    rates::print(&attempts);
    Ok(if attempts.iter().any(Attempt::fails_natively) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
