//! The tests that need a runtime and are no marked program. In one binary they share the runtimes that are warm.
#![cfg(test)]

mod fixing;
mod model_solutions;
mod near_time_limit;
mod outline;
mod starters;
