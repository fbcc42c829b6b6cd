//! The board of concentric disks.

mod board;
mod editing;
mod format;
pub(crate) mod generate;
mod mistakes;
mod neighbours;
mod phases;
mod predicting;
mod probes;
mod rules;

pub(crate) use board::DiskBoard;

use crate::description::Description;
use crate::mistake::form_names;
use crate::stage::Stage;
use crate::{Problem, Quantity};

pub(crate) static DESCRIPTION: Description = Description {
    main_problem: Problem::Disks,
    stages: &[Stage::Read, Stage::Turn, Stage::Erase, Stage::Average, Stage::Answer],
    phases: phases::of_step,
    row: Quantity::Disks,
    fixed_columns: None,
    holds_bits: false,
    commands_have_distance: true,
    format: format::FORMAT,
    editing: editing::EDITING,
    predicting: predicting::PREDICTING,
    random_case: generate::case,
    random_case_of_shape: generate::sized,
    extreme_starts: generate::extreme_boards,
    plain_start: generate::plain_board,
    wrong_rules: || form_names(mistakes::CATALOGUE),
    probes: probes::PROBES,
    example_solution: include_str!("Main.java"),
};
