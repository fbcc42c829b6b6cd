//! The learner's code with the edits that have been kept so far, each of which can be taken back.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::drills::Focus;
use super::patch::{CodeEdit, Patch, patched};
use super::remedy::Remedy;

/// Why one edit is part of a fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rationale {
    /// Its line in the learner's code, from 1.
    pub line: usize,
    /// Whether it only adds code there.
    pub is_insertion: bool,
    pub remedy: Remedy,
    /// The kind of input that failed without it and passes with it, if other kinds passed already.
    pub focus: Option<Focus>,
}

/// A patch of the learner's own code, and the edits that have made it.
#[derive(Clone)]
struct Alteration {
    patch: Patch,
    edits: BTreeSet<usize>,
}

#[derive(Clone)]
pub(super) struct Revision {
    original: Rc<str>,
    /// In order, and not overlapping.
    alterations: Vec<Alteration>,
    /// For every edit ever made, by its number.
    rationales: Vec<Rationale>,
}

impl Revision {
    pub fn new(original: Rc<str>) -> Self {
        Self { original, alterations: Vec::new(), rationales: Vec::new() }
    }

    pub fn code(&self) -> String {
        patched(&self.original, 0..self.original.len(), self.alterations.iter().map(|alteration| &alteration.patch))
    }

    /// The numbers of the edits that it holds, oldest first.
    pub fn edits(&self) -> Vec<usize> {
        let numbers: BTreeSet<usize> = self.alterations.iter().flat_map(|own| own.edits.clone()).collect();
        numbers.into_iter().collect()
    }

    pub fn rationale(&self, edit: usize) -> Rationale {
        self.rationales[edit]
    }

    /// With further edits, which were all made for [`code`](Self::code) and do not overlap.
    pub fn with<'e>(&self, edits: impl IntoIterator<Item = (&'e CodeEdit, Option<Focus>)>) -> Self {
        let mut revision = self.clone();
        let mut patches = Vec::new();
        for (edit, focus) in edits {
            patches.extend(edit.patches.iter().map(|patch| (patch, revision.rationales.len())));
            let line = self.original_line(edit.place());
            let is_insertion = edit.patches.iter().all(|patch| patch.span.is_empty());
            revision.rationales.push(Rationale { line, is_insertion, remedy: edit.remedy, focus });
        }
        // From the end, so that the spans of the others still hold.
        patches.sort_by_key(|(patch, _)| (patch.span.start, patch.span.end));
        for (patch, edit) in patches.into_iter().rev() {
            revision.alter(patch, edit);
        }
        revision
    }

    /// Without one edit. `None` if another has changed the same text.
    pub fn without(&self, edit: usize) -> Option<Self> {
        let mut revision = self.clone();
        let mut taken = revision.alterations.extract_if(.., |alteration| alteration.edits.contains(&edit));
        let is_separate = taken.all(|alteration| alteration.edits.len() == 1);
        drop(taken);
        is_separate.then_some(revision)
    }

    /// Where the text of each alteration stands in [`code`](Self::code).
    fn present_spans(&self) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        let mut original_end = 0;
        let mut present_end = 0;
        for Alteration { patch, .. } in &self.alterations {
            let start = present_end + (patch.span.start - original_end);
            original_end = patch.span.end;
            present_end = start + patch.text.len();
            spans.push(start..present_end);
        }
        spans
    }

    /// The byte of the original for one of the present code that lies after the first `passed` alterations.
    fn original_offset(&self, offset: usize, passed: usize, spans: &[Range<usize>]) -> usize {
        match passed.checked_sub(1) {
            Some(last) => self.alterations[last].patch.span.end + (offset - spans[last].end),
            None => offset,
        }
    }

    /// The learner's own line for a byte of [`code`](Self::code).
    pub fn original_line(&self, offset: usize) -> usize {
        let spans = self.present_spans();
        let passed = spans.partition_point(|span| span.end <= offset);
        let outside = spans.get(passed).map_or(offset, |span| span.start.min(offset));
        line_at(&self.original, self.original_offset(outside, passed, &spans))
    }

    /// Makes a patch of the present code, as one with any alterations that it reaches into.
    fn alter(&mut self, patch: &Patch, edit: usize) {
        let spans = self.present_spans();
        let first = spans.partition_point(|span| span.end <= patch.span.start);
        let end = first + spans[first..].iter().take_while(|span| span.start < patch.span.end).count();
        let mut present = patch.span.clone();
        for span in &spans[first..end] {
            present = present.start.min(span.start)..present.end.max(span.end);
        }
        let span = self.original_offset(present.start, first, &spans)..self.original_offset(present.end, end, &spans);
        let text = patched(&self.code(), present, [patch]);
        let mut edits: BTreeSet<usize> = self.alterations.drain(first..end).flat_map(|old| old.edits).collect();
        edits.insert(edit);
        self.alterations.insert(first, Alteration { patch: Patch { span, text }, edits });
    }
}

fn line_at(code: &str, offset: usize) -> usize {
    1 + code.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(revision: &Revision, old: &str, new: &str) -> Revision {
        let start = revision.code().find(old).unwrap();
        let patches = vec![Patch::new(start..start + old.len(), new)];
        revision.with([(&CodeEdit { remedy: Remedy::Constant, cost: 10, patches }, None)])
    }

    #[test]
    fn an_edit_is_taken_back_unless_another_rests_on_it() {
        let mut revision = Revision::new("가 = 1\nb = 2\nc = 3\n".into());
        for (old, new) in [("1\n", "1\nnew()\n"), ("3", "(3 + 4)"), ("b = 2\n", ""), ("4", "5")] {
            revision = edited(&revision, old, new);
        }
        assert_eq!(revision.code(), "가 = 1\nnew()\nc = (3 + 5)\n");
        assert_eq!([0, 1, 2, 3].map(|edit| revision.rationale(edit).line), [1, 3, 2, 3]);
        assert_eq!(revision.without(0).unwrap().code(), "가 = 1\nc = (3 + 5)\n");
        assert_eq!(revision.without(2).unwrap().edits(), [0, 1, 3]);
        assert!(revision.without(1).is_none());
    }
}
