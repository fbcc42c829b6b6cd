//! The same small edit in every place that has the same slip, as code that was copied and pasted does.

use std::collections::BTreeMap;

use crate::fix::patch::{CodeEdit, Proposals};
use crate::fix::remedy::Remedy;
use crate::fix::source::Subject;

const MOST_TWINS: usize = 8;
const DEAREST: u32 = 25;
/// How many characters on either side of two edits must agree.
const CONTEXT: usize = 3;

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    let code = subject.code;
    let mut families: BTreeMap<(Remedy, String, &str), Vec<&CodeEdit>> = BTreeMap::new();
    for edit in proposals.0.iter().filter(|edit| edit.cost <= DEAREST && edit.remedy != Remedy::StrayPrints) {
        let [patch] = &edit.patches[..] else { continue };
        let is_visible = |char: &char| !char.is_whitespace();
        let (Some(before), Some(after)) = (code.get(..patch.span.start), code.get(patch.span.start..)) else {
            continue;
        };
        let mut text: String = before.chars().rev().filter(is_visible).take(CONTEXT).collect();
        text.extend(after.chars().filter(is_visible).take(patch.span.len() + CONTEXT));
        families.entry((edit.remedy, text, patch.text.trim())).or_default().push(edit);
    }
    let mut twins = Vec::new();
    for family in families.into_values().filter(|family| (2..=MOST_TWINS).contains(&family.len())) {
        let patches = family.iter().flat_map(|edit| edit.patches.clone()).collect();
        twins.push(CodeEdit { remedy: family[0].remedy, cost: family[0].cost + 5, patches });
    }
    proposals.0.extend(twins);
}
