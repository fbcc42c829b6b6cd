//! Gets a program ready to run.

use super::compiled::Compiled;
use super::findings::{self, Finding};
use super::verdict::Verdict;
use crate::code::{self, Language, Outline};
use crate::runner::{Ending, Runner, Trouble};

/// The longest code that is run, in bytes.
pub const MAX_CODE_BYTES: usize = 256 * 1024;

pub(super) enum Compilation {
    Done(Compiled),
    Refused { verdict: Verdict, findings: Vec<Finding>, ending: Ending },
}

pub(super) async fn compile(runner: &mut impl Runner, given: &str, language: Language) -> Result<Compilation, Trouble> {
    let code = repaired(given);
    let is_repaired = code != given.replace("\r\n", "\n");
    let ending = runner.compile(&code).await?;
    if let Some(halt) = ending.halt {
        // The language is told from phrases, which can mislead, so code that compiles is never turned away.
        let (verdict, finding) = match code::detect(&code) {
            code::Detection::Foreign(foreign) => (Verdict::BrowserLimit, Finding::ForeignLanguage(foreign)),
            _ => (halt.into(), Finding::Halted(findings::Halted::new(halt, &ending))),
        };
        return Ok(Compilation::Refused { verdict, findings: vec![finding], ending });
    }
    let outline = runner.outline(&code).await?.and_then(|reply| Outline::read(&code, language, &reply));
    Ok(Compilation::Done(Compiled { code, outline, blockers: ending.blockers, is_repaired }))
}

/// Replaces the spaces and line ends that copying from a blog leaves, and that no compiler takes.
pub(crate) fn repaired(code: &str) -> String {
    let repair = |char| match char {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        other => Some(other),
    };
    code.replace("\r\n", "\n").chars().filter_map(repair).collect()
}
