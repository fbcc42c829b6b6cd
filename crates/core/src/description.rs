//! What a machine says about itself. `gears` and `disks` each fill in one [`Description`].

use std::fmt;
use std::ops::Range;

use crate::dice::Dice;
use crate::fate::{Fate, Ground};
use crate::mistake::FormName;
use crate::skill::Skill;
use crate::stage::Stage;
use crate::tokens::ReadError;
use crate::tokens::cursor::Cursor;
use crate::{Case, Cell, Command, Grid, Limit, Phase, Problem, Quantity, Size, Step};

pub(crate) struct Description {
    /// The best known of its problems.
    pub(crate) main_problem: Problem,
    /// The stages of a solution, from reading to the answer.
    pub(crate) stages: &'static [Stage],
    /// The phases in which a command is shown; never none.
    pub(crate) phases: fn(&Step) -> Vec<Phase>,
    /// What a row of the state is.
    pub(crate) row: Quantity,
    /// The length of every row, unless each input chooses its own.
    pub(crate) fixed_columns: Option<usize>,
    /// Whether every value is 0 or 1. Otherwise values count from 1, and 0 is an erased one.
    pub(crate) holds_bits: bool,
    /// Whether a command names every multiple of a row and a distance. Otherwise it turns one row by one place.
    pub(crate) commands_have_distance: bool,
    pub(crate) format: InputFormat,
    pub(crate) editing: Editing,
    pub(crate) predicting: Predicting,
    /// A random case that the judge could ask.
    pub(crate) random_case: fn(Problem, Size, &mut Dice) -> Case,
    /// A random case with so many rows, columns and commands.
    pub(crate) random_case_of_shape: fn(usize, usize, usize, &mut Dice) -> Case,
    /// Starting states that are legal, but that a judge's data may well lack.
    pub(crate) extreme_starts: fn() -> Vec<Grid>,
    /// The nth of a few starting states whose answer hardly depends on the rules.
    pub(crate) plain_start: fn(usize) -> Grid,
    /// Every form of every wrong rule, likeliest first.
    pub(crate) wrong_rules: fn() -> Vec<FormName>,
    /// Inputs of the main problem that each check one skill.
    pub(crate) probes: &'static [(Skill, &'static str)],
    /// The Java program in a test pack.
    pub(crate) example_solution: &'static str,
}

/// How the machine's inputs and states are written.
pub(crate) struct InputFormat {
    /// What stands between the values of a row.
    pub(crate) separator: &'static str,
    /// How many numbers a command has.
    pub(crate) command_width: usize,
    /// Words that a program may print in place of a value.
    pub(crate) value_words: &'static [(&'static str, u16)],
    pub(crate) read_cases: fn(Problem, &mut Cursor<'_>) -> Result<Vec<Case>, ReadError>,
    /// Writes all of a case that comes before its commands.
    pub(crate) write_start: fn(Problem, &Case, &mut fmt::Formatter<'_>) -> fmt::Result,
    pub(crate) print_command: fn(Command) -> String,
    /// What the judge limits in a case besides its rows and commands, each with its value.
    pub(crate) further_judge_limits: fn(Problem, &Case) -> Vec<(Limit, usize)>,
}

/// How a case is changed, by a user or to shrink it.
pub(crate) struct Editing {
    /// What a cell of a new row or column holds.
    pub(crate) fresh_value: fn(Cell) -> u16,
    /// The command as the case can hold it, or the limit that it breaks.
    pub(crate) check_command: fn(Problem, &Case, Command) -> Result<Command, Limit>,
    /// Removes rows as a user expects: the commands that name them go too.
    pub(crate) remove_rows: fn(&mut Case, Range<usize>),
    /// Removes rows for shrinking, which keeps as much of the run as it can.
    pub(crate) cut_rows: fn(&mut Case, Range<usize>),
    /// Simpler commands to try in the place of one.
    pub(crate) simpler_commands: fn(Command) -> Vec<Command>,
}

/// What a learner is asked to guess about a command.
pub(crate) struct Predicting {
    /// What can be guessed, in the order in which taps go through it.
    pub(crate) fates: &'static [Fate],
    /// Whether a guess is about a whole row, for which its first cell stands.
    pub(crate) is_about_rows: bool,
    /// How many of the command's phases are shown before the question.
    pub(crate) phases_shown: usize,
    pub(crate) is_asked: fn(&Step, Cell) -> bool,
    /// What becomes of a subject; `None` if it stays as it is.
    pub(crate) fate: fn(&Step, Cell) -> Option<Fate>,
    pub(crate) ground: fn(&Step, Cell) -> Ground,
}
