//! What the compiler, the runtime and the outline show that a judge would reject.

use crate::code::{self, Blocker};
use crate::judge::testbed::Testbed;

/// Each once, from the top of the code down.
pub(super) fn find<R>(testbed: &Testbed<'_, R>) -> Vec<Blocker> {
    let mut blockers = [&testbed.program.blockers[..], &testbed.seen.blockers].concat();
    if let Some(outline) = &testbed.program.outline {
        blockers.extend(code::blockers(outline, testbed.problem));
    }
    blockers.sort_by_key(|blocker| (blocker.line, blocker.kind));
    blockers.dedup_by_key(|blocker| (blocker.line, blocker.kind));
    blockers
}
