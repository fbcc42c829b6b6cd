//! Judging a program, and the list of what was found.
