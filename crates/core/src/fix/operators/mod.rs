//! The edits that are tried. Each file proposes one family of them, once for all five languages.

mod branches;
mod copies;
mod division;
mod loops;
mod names;
mod prints;
mod rings;
mod state;
mod statements;
mod strings;
mod tokens;
mod twins;

use std::collections::HashSet;

use super::patch::{CodeEdit, Patch, Proposals};
use super::source::Subject;
use strings::Strings;

/// Every edit of the program, cheapest first. None changes a string.
pub(super) fn edits(subject: &Subject) -> Vec<CodeEdit> {
    let mut proposals = Proposals::default();
    for propose in [
        prints::propose,
        division::propose,
        rings::propose,
        tokens::propose,
        names::propose,
        branches::propose,
        loops::propose,
        state::propose,
        statements::propose,
        copies::propose,
        twins::propose,
    ] {
        propose(subject, &mut proposals);
    }
    let mut edits = proposals.0;
    edits.sort_by_key(|edit| edit.cost);
    let strings = Strings::new(subject.code, subject.language);
    let mut seen: HashSet<Vec<Patch>> = HashSet::new();
    edits.retain(|edit| {
        is_well_formed(subject.code, edit)
            && edit.patches.iter().all(|patch| strings.are_kept_by(patch))
            && seen.insert(edit.patches.clone())
    });
    edits
}

/// Whether it changes something, and no byte twice.
fn is_well_formed(code: &str, edit: &CodeEdit) -> bool {
    let patches = &edit.patches;
    let has_overlap =
        (0..patches.len()).any(|index| patches[..index].iter().any(|other| other.overlaps(&patches[index])));
    !has_overlap
        && patches.iter().all(|patch| code.get(patch.span.clone()).is_some())
        && patches.iter().any(|patch| code[patch.span.clone()] != patch.text)
}
