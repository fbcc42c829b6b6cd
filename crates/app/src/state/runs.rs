//! Run, Try and Stop, and what their results may change.
//!
//! A result is noted on the attempt that it is about. It never writes code or an input, and it moves the stage
//! only if the user has left the stage alone since pressing Run.

use std::rc::Rc;

use dolligi_core::judge::MAX_CODE_BYTES;
use dolligi_core::{Input, Problem};

use super::judging::{About, Assignment, Finished, Purpose, RunDetails};
use super::stage_claim::{RunOutcome, StageClaim};
use super::summaries::{counterexample_of, summary_of};
use super::{Material, News, Page, Program, State, View};
use crate::library::{Id, Item, Solution, Summary, Version};
use crate::same::Same;

impl Program {
    pub fn can_run(&self) -> bool {
        !self.code.trim().is_empty() && self.code.len() <= MAX_CODE_BYTES
    }
}

impl State {
    pub(super) fn run(&mut self) {
        let program = self.program();
        if !program.can_run() {
            return;
        }
        self.news.retain(News::outlasts_a_run);
        let details = RunDetails {
            last_counterexample: self.last_counterexample(),
            attempt: self.begin_attempt(),
            on_stage: self.on_stage().map(|(entry, _)| entry.input.clone()),
            is_problem_chosen: self.document.chosen == Some(program.problem),
        };
        self.begin(program, Purpose::Run(details));
        self.claim_stage();
    }

    /// The user names another problem for the code in the editor, and runs it.
    pub(super) fn run_as(&mut self, problem: Problem) {
        self.show_problem(problem);
        self.choose(Some(problem));
        if let Some(solution) = self.open_solution() {
            self.refile(&solution, problem);
        }
        self.run();
    }

    pub(super) fn try_on_stage(&mut self) {
        let program = self.program();
        if let Some((entry, _)) = self.on_stage()
            && program.can_run()
        {
            let input = entry.input.clone();
            self.rest();
            self.begin(program, Purpose::Try(input));
        }
    }

    /// Has a solution judged once those before it are done.
    pub(super) fn queue_run(&mut self, solution: &Solution) {
        let id = solution.cover.id.clone();
        let language = solution.language_in_force();
        let program = Program { code: solution.code.clone(), language, problem: solution.problem };
        let details = RunDetails {
            attempt: self.add_attempt(&id, &program),
            on_stage: None,
            last_counterexample: None,
            is_problem_chosen: self.document.chosen == Some(program.problem),
        };
        if id == self.desk.id {
            self.claim_stage();
        }
        let ticket = self.stamps.id();
        self.judging.enqueue(Assignment { ticket, solution: id, program, purpose: Purpose::Run(details) });
    }

    pub(super) fn finish(&mut self, ticket: &Id, finished: &Finished) {
        let Some(assignment) = self.judging.finish(ticket, finished) else { return };
        let (Purpose::Run(details), Finished::Run(judged)) = (&assignment.purpose, finished) else { return };
        let Ok(report) = judged else { return };
        if let Some(claim) = self.stage_claim.as_mut().filter(|claim| claim.solution == assignment.solution) {
            let code = assignment.program.code.clone();
            let counterexample = report.counterexample.as_ref().map(|counterexample| counterexample.input.clone());
            claim.found = Some(RunOutcome { code, problem: report.problem, counterexample });
        }
        self.note_verdict(&assignment, &details.attempt, summary_of(report));
    }

    /// Puts what a Run found on stage, once, and only while the user is looking at the code.
    pub(super) fn stage_what_was_found(&mut self) {
        if self.view != View::Debug(Material::Code) {
            return;
        }
        let Some(claim) = self.stage_claim.take_if(|claim| claim.found.is_some()) else { return };
        let Some(found) = claim.found else { return };
        if claim.solution != self.desk.id || claim.content != Same(self.content.clone()) {
            return;
        }
        if found.problem != self.problem() {
            if found.code != self.program().code {
                return;
            }
            self.judging.move_verdict(&claim.solution, found.problem);
        }
        match found.counterexample {
            Some(input) if input.problem() == found.problem => self.offer(&input, None),
            _ => self.show_problem(found.problem),
        }
    }

    /// The user has opened a solution. If this visit has a report on its code, the stage goes to what that found.
    pub(super) fn stage_last_report(&mut self) {
        let Some(About { program, result: Ok(report) }) = self.judging.results(&self.desk.id).run else { return };
        if program.code != self.program().code || report.problem != self.problem() {
            return;
        }
        self.judging.move_verdict(&self.desk.id, report.problem);
        if let Some(counterexample) = &report.counterexample {
            self.offer(&counterexample.input, None);
        }
    }

    fn begin(&mut self, program: Program, purpose: Purpose) {
        let ticket = self.stamps.id();
        self.judging.begin(Assignment { ticket, solution: self.desk.id.clone(), program, purpose });
        self.stage_claim = None;
        self.still = None;
        self.news.retain(|news| *news != News::CameWithLink);
        self.page = Page::Report;
    }

    fn claim_stage(&mut self) {
        let content = Same(self.content.clone());
        self.stage_claim = Some(StageClaim { solution: self.desk.id.clone(), content, found: None });
    }

    /// It stays the last through attempts that did not get as far as running, and ends with one that passed.
    fn last_counterexample(&self) -> Option<Rc<Input>> {
        let versions = self.versions();
        let mut summaries = versions.iter().filter_map(|version| version.summary.as_ref());
        let last = summaries.find(|summary| summary.counterexample.is_some() || summary.standing.has_passed())?;
        counterexample_of(last)
    }

    fn note_verdict(&mut self, assignment: &Assignment, attempt: &Id, summary: Summary) {
        let Some(solution) = self.library.solution(&assignment.solution) else { return };
        let judged = Solution { standing: Some(summary.standing), ..(**solution).clone() };
        self.library.put(Item::Solution(Rc::new(judged.clone())));
        // Code that has changed since may be meant for yet another problem.
        if judged.code == assignment.program.code {
            self.refile(&judged, summary.problem);
        }
        let versions = self.library.versions(&assignment.solution);
        if let Some(version) = versions.iter().find(|version| version.id == *attempt) {
            self.library.put(Item::Version(Rc::new(Version { summary: Some(summary), ..(**version).clone() })));
        }
    }
}
