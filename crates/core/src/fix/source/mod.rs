//! The program that is being mended: what its names mean, and how new code is written in its style.

mod parts;
mod subject;
mod variables;
mod writing;

pub(super) use parts::{
    Operation, assigned_values, body_statements, has_word, index_depth, is_call_to, is_comparison, is_jump, is_written,
    loop_body, loop_of, siblings,
};
pub(super) use subject::Subject;
pub(super) use variables::{Sort, Variable};
pub(super) use writing::{operand, plus};
