//! The lines that findings point at. The report lists them, and the editor marks them.

use dolligi_core::Problem;
use dolligi_core::examine::{BlamedLine, Fault};
use dolligi_core::judge::Finding;
use dolligi_core::judge::findings::{Halted, HotLine};

use crate::i18n::{Lang, blockers, faults, findings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// From 1, in the code that was judged.
    pub line: usize,
    pub kind: MarkKind,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The program stops here.
    Error,
    /// A line to look at.
    Suspect,
    /// Another, if the fault is not on that one.
    Further,
    /// A judge would reject it.
    Blocker,
    /// It is worth knowing about.
    Remark,
}

/// One mark for each line, from the first finding that points at it. Of the faults, only the open one is marked.
pub fn marks(lang: Lang, problem: Problem, findings: &[Finding], open_fault: usize) -> Vec<Mark> {
    let of_finding = |finding: &Finding| match finding {
        Finding::Logic(logic) => {
            let fault = logic.examination.faults.get(open_fault).filter(|fault| !fault.is_stray_prints());
            fault.map(|fault| of_fault(lang, problem, fault)).unwrap_or_default()
        }
        other => of(lang, other),
    };
    let mut marks: Vec<Mark> = Vec::new();
    for mark in findings.iter().flat_map(of_finding) {
        if marks.iter().all(|earlier| earlier.line != mark.line) {
            marks.push(mark);
        }
    }
    marks
}

pub(super) fn of(lang: Lang, finding: &Finding) -> Vec<Mark> {
    let mark = |line: usize, kind: MarkKind, reason: &str| Mark { line, kind, reason: reason.to_owned() };
    let hot = |lines: &[HotLine], kind: MarkKind| -> Vec<Mark> {
        lines.iter().map(|hot| mark(hot.line, kind, &findings::ran_times(lang, hot.count))).collect()
    };
    match finding {
        Finding::EndlessLoop { line } => vec![mark(*line, MarkKind::Error, lang.of(findings::LOOP_HEAD))],
        Finding::Halted(Halted { halt, line: Some(line), .. }) => {
            vec![mark(*line, MarkKind::Error, lang.of(findings::halting_line(*halt)))]
        }
        Finding::HotLines(lines) => hot(lines, MarkKind::Suspect),
        Finding::StrayPrints(stray) => {
            stray.lines.iter().map(|&line| mark(line, MarkKind::Blocker, lang.of(findings::PRINTS_MORE))).collect()
        }
        Finding::Blocker(blocker) => {
            vec![mark(blocker.line, MarkKind::Blocker, &blockers::sentence(lang, blocker))]
        }
        Finding::NearTimeLimit(near) => hot(&near.hot_lines, MarkKind::Remark),
        Finding::OutsideArray(outside) => {
            vec![mark(outside.overrun.line, MarkKind::Remark, &findings::index_outside(lang, outside.overrun.index))]
        }
        _ => Vec::new(),
    }
}

pub(super) fn of_fault(lang: Lang, problem: Problem, fault: &Fault) -> Vec<Mark> {
    let mark = |(rank, blamed): (usize, &BlamedLine)| Mark {
        line: blamed.line,
        kind: if rank == 0 { MarkKind::Suspect } else { MarkKind::Further },
        reason: faults::reason(lang, problem, fault, blamed),
    };
    fault.lines.iter().enumerate().map(mark).collect()
}
