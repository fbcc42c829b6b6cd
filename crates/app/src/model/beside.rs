//! What stands beside the true run, on the stage and in exports alike.

use std::rc::Rc;

use dolligi_core::diagnose::{Divergence, Snapshot, Trace};
use dolligi_core::judge::Finding;
use dolligi_core::replay::{Replay, UNREADABLE};
use dolligi_core::still::Still;
use dolligi_core::{Comparison, Frame, Grid, Moment, Order, Problem, Suspect, Timeline};

use super::results::Results;
use super::stepping::{Counterpart, Stepping};
use crate::i18n::{Lang, following, label, mistakes, write_up};
use crate::same::Same;
use crate::scene::svg::Colour;
use crate::state::{Degree, State};

/// A [`Beside`] that may still have to be run.
#[derive(Clone, PartialEq)]
pub(super) enum Wanted {
    Rule(Suspect),
    Prints(Rc<Divergence>),
    Program(Same<Replay>),
    Still(Rc<Still>),
}

impl Wanted {
    pub(super) fn for_prints(trace: &Trace, case: usize) -> Option<Self> {
        trace.divergence.clone().filter(|divergence| divergence.case == case).map(Rc::new).map(Self::Prints)
    }

    pub(super) fn for_code(results: &Results, stepping: Option<&Stepping>, state: &State) -> Option<Self> {
        if let Some(stepping) = stepping.filter(|stepping| !stepping.replay.boards.is_empty()) {
            return Some(Self::Program(stepping.replay.clone()));
        }
        let (entry, case) = state.on_stage()?;
        let report = results.report()?;
        if report.counterexample.as_ref()?.input != entry.input || results.degree < Degree::Sentence {
            return None;
        }
        let prints = report.findings.iter().find_map(|finding| match finding {
            Finding::Prints(trace) => Self::for_prints(trace, case),
            _ => None,
        });
        prints.or_else(|| Some(Self::Rule(report.faults().first()?.fit.as_ref()?.suspect)))
    }
}

#[derive(Clone)]
pub enum Beside {
    Rule(Suspect, Rc<Comparison>),
    /// The first print that is wrong.
    Prints(Rc<Divergence>),
    /// The board of the learner's own program.
    Program(Stepping),
    /// A program's board at one moment, from a link or a stored result.
    Still(Rc<Still>),
}

pub struct Title {
    pub name: String,
    /// The score or the sum on that side.
    pub total: String,
    pub side: Side,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    True,
    Wrong,
    /// A learner's program, at a point where nothing is known against it.
    Unjudged,
}

impl Side {
    pub fn colour(self) -> Colour {
        match self {
            Self::True => "pass",
            Self::Wrong => "wrong",
            Self::Unjudged => "ink",
        }
    }
}

impl Beside {
    /// `None` where nothing is known of that moment.
    pub fn at(&self, truth: &Frame) -> Option<Counterpart> {
        let frame = match self {
            Self::Rule(_, comparison) => comparison.timeline.frame_beside(truth),
            Self::Prints(divergence) if is_printed_at(divergence, truth) => Frame::still(divergence.printed.clone()),
            Self::Prints(_) => return None,
            Self::Program(stepping) => return stepping.beside(truth),
            Self::Still(still) => return still_beside(still, truth),
        };
        Some(Counterpart { differences: truth.shown().differences(frame.shown()).collect(), frame: Rc::new(frame) })
    }

    /// The moment at which it first differs from the truth.
    pub fn parting(&self, truth: &Timeline) -> Option<Moment> {
        match self {
            Self::Rule(_, comparison) => comparison.parts_at.map(Moment::after),
            Self::Still(still) => Some(still.moment),
            Self::Program(Stepping { replay, stages, has_failed, .. }) => {
                let goes_wrong = *has_failed || replay.divergence.is_some();
                if goes_wrong { stages.last().map(|&(moment, _)| moment) } else { None }
            }
            Self::Prints(divergence) => {
                let turned = Moment { step: divergence.command - 1, phase: 1 };
                let end = Moment::after(divergence.command);
                let is_end = divergence.snapshot != Snapshot::Turned
                    && is_printed_at(divergence, &truth.frame(end, Order::Scan));
                Some(if is_end { end } else { turned })
            }
        }
    }

    /// The titles of the true side and of this one.
    pub fn titles(&self, lang: Lang, problem: Problem, truth: &Frame, own: &Counterpart) -> [Title; 2] {
        let total = |grid: &Grid| {
            let is_readable = !grid.rows().flatten().any(|&value| value == UNREADABLE);
            if is_readable { problem.total(grid).to_string() } else { "?".to_owned() }
        };
        let (name, totals) = match self {
            // A wrong rule may score in its own way.
            Self::Rule(suspect, _) => {
                let answer = |frame: &Frame| {
                    frame.answer().map_or(lang.of(label::CRASHED).to_owned(), |answer| answer.to_string())
                };
                (mistakes::title(lang, *suspect), Some([truth, &own.frame].map(answer)))
            }
            Self::Still(_) => (lang.of(write_up::A_PROGRAM).to_owned(), None),
            Self::Prints(_) => (lang.of(label::MY_PRINTS).to_owned(), None),
            Self::Program(stepping) => {
                let name = stepping.replay.boards.get(stepping.board).map_or("", |board| board.name());
                (format!("{}: {name}", lang.of(following::MY_PROGRAM)), None)
            }
        };
        let [true_total, own_total] = totals.unwrap_or_else(|| [truth.shown(), own.frame.shown()].map(total));
        let is_wrong = !matches!(self, Self::Program(_) | Self::Still(_)) || !own.differences.is_empty();
        [
            Title { name: format!("✓ {}", lang.of(label::TRUE_RUN)), total: true_total, side: Side::True },
            match is_wrong {
                true => Title { name: format!("✗ {name}"), total: own_total, side: Side::Wrong },
                false => Title { name, total: own_total, side: Side::Unjudged },
            },
        ]
    }
}

fn still_beside(still: &Still, truth: &Frame) -> Option<Counterpart> {
    if still.moment != truth.moment() || !still.fits(truth.shown()) {
        return None;
    }
    let differences = if still.is_level { truth.shown().differences(&still.board).collect() } else { Rc::default() };
    Some(Counterpart { differences, frame: Rc::new(Frame::still(still.board.clone())) })
}

fn is_printed_at(divergence: &Divergence, truth: &Frame) -> bool {
    truth.command_index() == Some(divergence.command - 1) && *truth.shown() == divergence.truth
}
