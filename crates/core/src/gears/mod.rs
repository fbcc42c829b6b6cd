//! The gear train.

mod editing;
pub(crate) mod format;
pub(crate) mod generate;
mod mistakes;
mod phases;
mod predicting;
mod probes;
mod rules;
mod train;

pub(crate) use rules::TEETH;
pub(crate) use train::Train;

use crate::description::Description;
use crate::mistake::form_names;
use crate::stage::Stage;
use crate::{Problem, Quantity};

pub(crate) static DESCRIPTION: Description = Description {
    main_problem: Problem::Gears,
    stages: &[Stage::Read, Stage::Turn, Stage::Answer],
    phases: phases::of_step,
    row: Quantity::Gears,
    fixed_columns: Some(TEETH),
    holds_bits: true,
    commands_have_distance: false,
    format: format::FORMAT,
    editing: editing::EDITING,
    predicting: predicting::PREDICTING,
    random_case: generate::case,
    random_case_of_shape: |gears, _, commands, dice| generate::sized(gears, commands, dice),
    extreme_starts: Vec::new,
    plain_start: generate::plain_train,
    wrong_rules: || form_names(mistakes::CATALOGUE),
    probes: probes::PROBES,
    example_solution: include_str!("Main.java"),
};
