//! The run of the case on stage.

use std::rc::Rc;

use dolligi_core::still::Still;
use dolligi_core::{Case, Frame, Grid, Input, Moment, Order, Phase, Problem, Timeline};
use yew::prelude::*;

use super::beside::{Beside, Wanted};
use super::jobs::use_job;
use super::question::Question;
use super::stepping::{Counterpart, Stepping};
use crate::same::Same;
use crate::state::{Action, State, Track};

pub struct Run {
    pub input: Rc<Input>,
    timelines: Rc<Vec<Timeline>>,
    /// The index of the case on stage within `input`.
    pub case_index: usize,
    /// The first and last moments that may be shown.
    pub bounds: (Moment, Moment),
    pub frame: Rc<Frame>,
    pub beside: Option<Beside>,
    /// What `beside` shows at this frame.
    pub counterpart: Option<Counterpart>,
    /// Present while the user predicts.
    pub question: Option<Rc<Question>>,
}

/// The score or the sum so far.
pub struct Tally {
    /// After how many commands.
    pub commands: usize,
    /// Such as `1 + 0 + 4 + 0 = 5`.
    pub working: String,
}

impl Run {
    /// The first case of a small input, at the moment of a program's board.
    pub fn beside_still(input: Rc<Input>, still: Rc<Still>) -> Option<Self> {
        let timelines = Rc::new(Timeline::of_cases(input.clone(), input.problem()).finish());
        let frame = Rc::new(timelines.first()?.frame(still.moment, Order::Scan));
        let bounds = (still.moment, still.moment);
        let beside = Beside::Still(still);
        let counterpart = Some(beside.at(&frame)?);
        Some(Self { input, timelines, case_index: 0, bounds, frame, beside: Some(beside), counterpart, question: None })
    }

    pub fn case(&self) -> &Case {
        &self.input.cases()[self.case_index]
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timelines[self.case_index]
    }

    pub fn answers(&self) -> Vec<i64> {
        self.timelines.iter().filter_map(Timeline::answer).collect()
    }

    pub fn is_at_start(&self) -> bool {
        self.frame.moment() <= self.bounds.0
    }

    pub fn is_at_end(&self) -> bool {
        self.frame.moment() >= self.bounds.1
    }

    pub fn next(&self) -> Option<Moment> {
        if self.is_at_end() { None } else { self.timeline().next(self.frame.moment()) }
    }

    pub fn track(&self) -> Track {
        Track { timelines: self.timelines.clone(), case: self.case_index }
    }

    /// The question, if it is on stage and its answer is still hidden.
    pub fn open_question(&self) -> Option<&Question> {
        self.question.as_deref().filter(|question| question.misses.is_none() && question.moment == self.frame.moment())
    }

    /// The index of the command that is asked about, or else of the one that is shown.
    pub fn command_in_focus(&self) -> Option<usize> {
        self.open_question().map(|question| question.index).or(self.frame.command_index())
    }

    /// How much of the command on stage has played, from 0 up to 1.
    pub fn share_of_command(&self) -> f64 {
        let Some(step) = self.frame.step() else { return 0.0 };
        self.frame.moment().phase as f64 / Phase::count(self.input.problem(), step) as f64
    }

    /// The tally after the completed commands, or after all but the last of them.
    pub fn tally(&self, leaves_out_last: bool) -> Tally {
        let problem = self.input.problem();
        let completed = self.frame.moment().step;
        match self.frame.step() {
            Some(step) if leaves_out_last => Tally { commands: completed - 1, working: working(problem, &step.before) },
            _ => Tally { commands: completed, working: working(problem, self.frame.completed()) },
        }
    }
}

fn working(problem: Problem, grid: &Grid) -> String {
    let total = problem.total(grid);
    match problem {
        Problem::Gears | Problem::Magnets => {
            let term = |(index, teeth): (usize, &[u16])| (problem.gear_worth(index) * i64::from(teeth[0])).to_string();
            let terms: Vec<String> = grid.rows().enumerate().map(term).collect();
            format!("{} = {total}", terms.join(" + "))
        }
        Problem::GearsMany | Problem::Disks | Problem::Darts => total.to_string(),
    }
}

#[hook]
pub(super) fn use_run(
    state: &State,
    wanted: Option<Wanted>,
    stepping: Option<&Stepping>,
    dispatch: &Callback<Action>,
) -> Option<Rc<Run>> {
    let on_stage = state.on_stage().map(|(entry, case)| (Same(entry.input.clone()), case));
    let input = on_stage.as_ref().map(|(input, _)| input.clone());
    let timelines =
        use_job(input, |input| input.as_ref().map(|input| Timeline::of_cases(input.0.clone(), input.problem())));
    let rule = if let Some(Wanted::Rule(suspect)) = wanted { Some(suspect) } else { None };
    let comparison = use_job(on_stage.clone().zip(rule), |key| {
        key.as_ref().map(|((input, case), suspect)| Timeline::compare(input.0.clone(), *case, *suspect))
    });
    let beside = match wanted.clone() {
        Some(Wanted::Rule(suspect)) => comparison.map(|comparison| Beside::Rule(suspect, comparison)),
        Some(Wanted::Prints(divergence)) => Some(Beside::Prints(divergence)),
        Some(Wanted::Still(still)) => Some(Beside::Still(still)),
        Some(Wanted::Program(_)) => stepping.cloned().map(Beside::Program),
        None => None,
    };

    let subject = (timelines.clone().map(Same), state.case(), beside.as_ref().and(wanted));
    let moment = state.playback.moment;
    let order = state.settings().order;
    let bounds = on_stage.as_ref().map(|(input, case)| state.bounds(input.cases()[*case].commands().len()));
    let asked = state.quiz.as_ref().map(|quiz| (quiz.command, quiz.is_revealed));
    let question = use_memo((timelines.clone().map(Same), state.case(), asked), |_| {
        let (input, case) = on_stage.as_ref()?;
        Question::new(state.quiz.as_ref()?, input.problem(), &timelines.as_ref()?[*case]).map(Rc::new)
    });
    let run = use_memo((subject.clone(), asked, moment, order, bounds, stepping.map(Stepping::picture)), |_| {
        let timelines = timelines?;
        let (input, case_index) = on_stage?;
        let bounds = bounds?;
        let frame = Rc::new(timelines[case_index].frame(moment.clamp(bounds.0, bounds.1), order));
        let counterpart = beside.as_ref().and_then(|beside| beside.at(&frame));
        Some(Rc::new(Run {
            input: input.0,
            timelines,
            case_index,
            bounds,
            frame,
            beside,
            counterpart,
            question: (*question).clone(),
        }))
    });

    // A link that compares names its own moment; anything else opens where the two part.
    let is_due = state.compared.is_none() || state.seeks_parting;
    let shown = (*run).clone();
    let dispatch = dispatch.clone();
    use_effect_with((subject, is_due), move |_| {
        if is_due
            && let Some(run) = shown
            && let Some(beside) = &run.beside
        {
            dispatch.emit(Action::seek(beside.parting(run.timeline()).unwrap_or_default()));
        }
    });
    (*run).clone()
}
