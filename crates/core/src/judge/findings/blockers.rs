//! What the compiler, the runtime and the outline show that a judge would reject.

use crate::code::{self, Blocker};
use crate::judge::session::Session;

/// Each once, from the top of the code down.
pub(super) fn find<R>(session: &Session<'_, R>) -> Vec<Blocker> {
    let mut blockers = [&session.program.blockers[..], &session.seen.blockers].concat();
    if let Some(outline) = &session.program.outline {
        blockers.extend(code::blockers(outline, session.problem));
    }
    blockers.sort_by_key(|blocker| (blocker.line, blocker.kind));
    blockers.dedup_by_key(|blocker| (blocker.line, blocker.kind));
    blockers
}
