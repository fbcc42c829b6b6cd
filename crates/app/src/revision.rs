//! How a program's lines changed from one version to another.

use similar::{Algorithm, ChangeTag, DiffOp, capture_diff_slices, group_diff_ops};

use crate::splice::Splice;

/// Comparing takes time with the square of the lines that differ, and is done at every keystroke.
const MOST_LINES_COMPARED: usize = 3_000;
const CONTEXT_LINES: usize = 2;

/// Where each line of the old code is in the new.
#[derive(Debug, PartialEq, Eq)]
pub struct LineMap(Vec<Option<usize>>);

impl LineMap {
    pub fn between(old: &str, new: &str) -> Self {
        let old = lines(old);
        let new = lines(new);
        let mut places = vec![None; old.len()];
        for operation in operations(&old, &new) {
            let (_, old_range, new_range) = operation.as_tag_tuple();
            for (offset, index) in old_range.clone().enumerate() {
                places[index] = if old_range.len() == new_range.len() {
                    Some(new_range.start + offset)
                } else {
                    most_alike(old[index], &new[new_range.clone()]).map(|offset| new_range.start + offset)
                };
            }
        }
        Self(places)
    }

    /// Lines count from 1. `None` if it was deleted.
    pub fn follow(&self, line: usize) -> Option<usize> {
        let index = (*self.0.get(line.checked_sub(1)?)?)?;
        Some(index + 1)
    }
}

/// One line of a comparison.
#[derive(Debug, PartialEq, Eq)]
pub struct DiffLine {
    pub tag: ChangeTag,
    /// From 1: in the old code for a deleted line, and in the new for any other.
    pub number: usize,
    pub text: String,
}

/// The stretches that differ, each with a little of what surrounds it.
pub fn hunks(old: &str, new: &str) -> Vec<Vec<DiffLine>> {
    let old = lines(old);
    let new = lines(new);
    let hunk = |operations: Vec<DiffOp>| {
        let changes = operations.iter().flat_map(|operation| operation.iter_changes(&old, &new));
        let line = |change: similar::Change<&str>| DiffLine {
            tag: change.tag(),
            number: change.new_index().or(change.old_index()).unwrap_or_default() + 1,
            text: change.value().to_owned(),
        };
        changes.map(line).collect()
    };
    group_diff_ops(operations(&old, &new), CONTEXT_LINES).into_iter().map(hunk).collect()
}

fn lines(code: &str) -> Vec<&str> {
    code.split('\n').collect()
}

fn operations(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(old, new)| old == new).count();
    let old_len = old.len() - head - tail;
    let new_len = new.len() - head - tail;
    if old_len + new_len <= MOST_LINES_COMPARED {
        return capture_diff_slices(Algorithm::Myers, old, new);
    }
    vec![
        DiffOp::Equal { old_index: 0, new_index: 0, len: head },
        DiffOp::Delete { old_index: head, old_len, new_index: head },
        DiffOp::Insert { old_index: head + old_len, new_index: head, new_len },
        DiffOp::Equal { old_index: head + old_len, new_index: head + new_len, len: tail },
    ]
}

/// The candidate that an edit of `line` most likely became: it keeps the most of it, and at least a third.
fn most_alike(line: &str, candidates: &[&str]) -> Option<usize> {
    const MOST_CANDIDATES: usize = 20;
    let line = line.trim();
    let kept = |candidate: &&str| line.len() - Splice::between(line, candidate.trim()).removed;
    let (index, most) =
        candidates.iter().take(MOST_CANDIDATES).map(kept).enumerate().rev().max_by_key(|&(_, kept)| kept)?;
    (most > 0 && most * 3 >= line.len()).then_some(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: &str = "total = 0\nmean = total // count\nprint(mean)";

    fn followed(new: &str) -> [Option<usize>; 3] {
        let map = LineMap::between(OLD, new);
        [1, 2, 3].map(|line| map.follow(line))
    }

    #[test]
    fn lines_move_with_insertions_and_outlast_an_edit() {
        assert_eq!(followed(&format!("\n# why\n{OLD}")), [Some(3), Some(4), Some(5)]);
        assert_eq!(followed("total = 0\nm\nprint(mean)"), [Some(1), Some(2), Some(3)]);
        assert_eq!(
            followed("total = 0\nif count:\n    mean = total / count\nprint(mean)"),
            [Some(1), Some(3), Some(4)]
        );
    }

    #[test]
    fn a_deleted_line_has_no_place_and_neither_has_one_that_never_was() {
        assert_eq!(followed("total = 0\nprint(mean)"), [Some(1), None, Some(2)]);
        assert_eq!([0, 4].map(|line| LineMap::between(OLD, OLD).follow(line)), [None, None]);
    }

    #[test]
    fn a_change_too_large_to_compare_keeps_what_surrounds_it() {
        let new = format!("total = 0\n{}print(mean)", "x\n".repeat(5_000));
        assert_eq!(followed(&new), [Some(1), None, Some(5_002)]);
    }

    #[test]
    fn a_comparison_numbers_each_line_on_its_own_side() {
        let hunks = hunks(OLD, "# why\ntotal = 0\nmean = total / count\nprint(mean)");
        let changed = hunks.iter().flatten().filter(|line| line.tag != ChangeTag::Equal);
        let changed: Vec<_> = changed.map(|line| (line.tag, line.number)).collect();
        assert_eq!(changed, [(ChangeTag::Insert, 1), (ChangeTag::Delete, 2), (ChangeTag::Insert, 3)]);
    }
}
