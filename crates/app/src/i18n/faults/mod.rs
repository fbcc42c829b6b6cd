//! What is said of a broken rule. Code stands between backticks.

mod evidence;
mod facts;
mod places;
mod reasons;
mod rules;
mod symptoms;

use dolligi_core::Problem;
use dolligi_core::examine::{Claim, Fault};

pub use evidence::evidence;
pub use reasons::reason;

use super::{Lang, Text, mistakes};

pub const NO_LINE: Text =
    Text("The evidence points to no line, so none is marked.", "근거가 가리키는 줄이 없어서 표시하지 않았습니다.");

/// What the program does instead of keeping the rule.
pub fn sentence(lang: Lang, problem: Problem, fault: &Fault) -> String {
    match &fault.claim {
        Claim::Rule(rule) => rules::rule(lang, problem, rule, fault.proof.as_ref()),
        Claim::Symptom(symptom, when) => symptoms::symptom(lang, problem, *symptom, when),
        Claim::Catalogued(suspect) => mistakes::title(lang, *suspect),
    }
}
