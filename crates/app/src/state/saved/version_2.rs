//! Moves the drafts and the code that version 2 kept in local storage into the library.

use std::rc::Rc;

use dolligi_core::Problem;
use dolligi_core::code::Language;

use super::{Key, Kind, Record, Saved, fingerprint};
use crate::library::{Cover, Draft, Id, Library, Solution, Stamps};

/// Copies them, and gives their keys. Those are to be removed only once the library has been stored.
/// Until then this may happen again, and adds nothing twice.
pub fn migrate(saved: &Saved, library: &mut Library, stamps: &mut Stamps) -> Vec<Key> {
    let mut keys = Vec::new();
    // Displaced code goes first, so that the code that displaced it is the problem's latest.
    for kind in [Kind::Draft, Kind::EarlierCode, Kind::Code] {
        let latest_first: Vec<(&str, &Rc<Record>)> = saved.all(kind).collect();
        for (name, record) in latest_first.into_iter().rev() {
            keys.push(Key::new(kind, name));
            if record.text.trim().is_empty() {
                continue;
            }
            let id = Id::derived(&format!("{name}-{}", fingerprint(&record.text)));
            let cover = Cover::new(id, stamps.time());
            if kind == Kind::Draft {
                add_draft(library, cover, record);
            } else {
                add_solution(library, cover, record, Problem::from_id(name).unwrap_or(Problem::Gears));
            }
        }
    }
    keys
}

fn add_draft(library: &mut Library, cover: Cover, record: &Record) {
    if library.draft(&cover.id).is_none() {
        library.file_draft(Draft { cover, text: record.text.clone(), problem: record.problem() });
    }
}

fn add_solution(library: &mut Library, cover: Cover, record: &Record, problem: Problem) {
    if library.solution(&cover.id).is_none() {
        let language = record.language.as_deref().and_then(Language::from_id);
        library.file_solution(Solution { cover, code: record.text.clone(), problem, language, standing: None });
    }
}
