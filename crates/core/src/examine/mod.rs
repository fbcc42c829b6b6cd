//! Finds the rules that a program breaks, by experiment.
