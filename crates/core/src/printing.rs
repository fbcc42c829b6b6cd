//! Inputs and answers as the judges write them.

use std::fmt;

use crate::{Command, Input, Problem};

impl Problem {
    /// What stands between the values of a row when a state is printed.
    pub fn separator(self) -> &'static str {
        self.description().format.separator
    }

    /// The judge's output for these answers, one per case, without a final line end.
    pub fn print_answers(self, answers: &[i64]) -> String {
        let mut lines = Vec::new();
        for (index, answer) in answers.iter().enumerate() {
            lines.push(if self.has_several_cases() { format!("#{} {answer}", index + 1) } else { answer.to_string() });
        }
        lines.join("\n")
    }
}

impl Command {
    /// The command as the problem's input spells it.
    pub fn print(self, problem: Problem) -> String {
        (problem.description().format.print_command)(self)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = &self.problem.description().format;
        if self.problem.has_several_cases() {
            writeln!(out, "{}", self.cases.len())?;
        }
        for case in &self.cases {
            (format.write_start)(self.problem, case, out)?;
            for command in &case.commands {
                writeln!(out, "{}", command.print(self.problem))?;
            }
        }
        Ok(())
    }
}
