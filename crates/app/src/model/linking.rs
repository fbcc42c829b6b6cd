//! The link that is shared: what is on stage, with whatever the page has put beside it.

use dolligi_core::link::Link;
use dolligi_core::still::Still;

use super::beside::Beside;
use super::run::Run;
use crate::state::State;

pub fn shared_link(state: &State, run: Option<&Run>) -> Link {
    let mut link = state.link();
    let Some(run) = run else { return link };
    match (&run.beside, &run.counterpart) {
        (Some(Beside::Rule(suspect, _)), _) => link.compare = Some(suspect.to_string()),
        (Some(_), Some(counterpart)) => {
            let board = counterpart.frame.shown().clone();
            let still = Still { moment: run.frame.moment(), board, is_level: !counterpart.differences.is_empty() };
            link.board = Some(still.to_string());
        }
        _ => {}
    }
    link
}
