//! Which solution is in the editor.

use std::rc::Rc;

use dolligi_core::Problem;
use dolligi_core::code::Language;
use dolligi_core::judge::model_solution;

use super::desk::{Desk, Tie};
use crate::i18n::report;
use crate::library::{CodeFile, Cover, Id, Item, Occasion, Solution};
use crate::state::{News, Page, State};

impl State {
    /// The user asked for this solution. The stage goes to its problem.
    pub(in crate::state) fn open_solution_by_id(&mut self, id: &Id) {
        let Some(solution) = self.library.solution(id).cloned() else { return };
        self.news.retain(News::outlasts_an_edit);
        if *id != self.desk.id || self.desk.code.trim().is_empty() {
            self.take_up(&solution);
        }
        self.desk.tie = Tie::Held;
        self.show_problem(solution.problem);
    }

    pub(super) fn take_up(&mut self, solution: &Solution) {
        self.change_desk(Desk::of(solution, Tie::Held));
        self.mark_used();
    }

    /// Opens the solution that was open before a reload, if it is still there.
    pub(in crate::state) fn return_to_solution(&mut self, id: &Id) {
        if let Some(solution) = self.library.solution(id).filter(|solution| !solution.cover.is_deleted) {
            self.desk = Desk::of(solution, Tie::Held);
            self.news.clear();
        }
    }

    pub(in crate::state) fn new_solution(&mut self) {
        self.news.retain(News::outlasts_an_edit);
        let language = self.desk.language();
        let id = self.stamps.id();
        self.change_desk(Desk { tie: Tie::Held, chosen_language: Some(language), ..Desk::blank(id) });
    }

    /// Shows the code of a link, and keeps it apart from the user's own.
    pub(in crate::state) fn receive_code(&mut self, code: Rc<str>, language: Option<Language>) {
        self.new_solution();
        self.desk.set_code(code.replace("\r\n", "\n").into());
        self.desk.chosen_language = language;
        self.desk.is_guest = true;
        self.tell(News::CameWithLink);
    }

    /// The study group's solutions, in the order of their files.
    pub fn group_solutions(&self) -> Vec<Rc<Solution>> {
        let solutions = self.group.iter().filter_map(|id| self.library.solution(id));
        solutions.filter(|solution| !solution.cover.is_deleted).cloned().collect()
    }

    /// Leaves the editor empty, as when its solution has been deleted.
    pub(in crate::state) fn close_solution(&mut self) {
        self.desk = Desk { tie: Tie::Held, ..Desk::blank(self.stamps.id()) };
    }

    /// The user chose the problem now in force, which opens its latest solution.
    pub(in crate::state) fn open_latest_solution(&mut self) {
        let problem = self.problem();
        let open = self.open_solution();
        if open.as_ref().is_some_and(|open| open.problem == problem) {
            if self.desk.tie == Tie::Borrowed {
                self.desk.tie = Tie::Held;
            }
            return;
        }
        self.news.retain(News::outlasts_an_edit);
        match (self.latest_solution(problem), open) {
            (Some(latest), _) => self.change_desk(Desk::of(&latest, Tie::Following)),
            // It was pasted first, and its problem named afterwards.
            (None, Some(open)) if self.desk.is_written_here && open.standing.is_none() => self.refile(&open, problem),
            (None, Some(_)) => self.desk.tie = Tie::Borrowed,
            (None, None) => {}
        }
    }

    /// Until the user takes a solution in hand, the editor shows the latest for whatever is on stage.
    /// While a problem has none, it shows the latest of any.
    pub(in crate::state) fn follow_problem(&mut self) {
        if self.desk.tie == Tie::Held || self.desk.is_written_here || self.judging.has_judged(&self.desk.id) {
            return;
        }
        let wanted = match self.latest_solution(self.problem()) {
            Some(own) => Some((own, Tie::Following)),
            None => self.open_solution().or_else(|| self.library.solutions().next()).map(|any| (any, Tie::Borrowed)),
        };
        match wanted {
            Some((solution, tie)) if solution.cover.id == self.desk.id => self.desk.tie = tie,
            Some((solution, tie)) => self.desk = Desk::of(&solution, tie),
            None => {}
        }
    }

    /// Notes which problem a solution solves.
    pub(in crate::state) fn refile(&mut self, solution: &Solution, problem: Problem) {
        if solution.problem != problem {
            self.library.file_solution(Solution { problem, ..solution.clone() });
        }
        if solution.cover.id == self.desk.id {
            self.desk.tie = Tie::Held;
        }
    }

    /// Each file becomes a solution, and is judged. The first is opened.
    pub(in crate::state) fn open_code_files(&mut self, files: Vec<CodeFile>) {
        self.news.retain(News::outlasts_an_edit);
        let mut opened = Vec::new();
        for (index, CodeFile { name, code }) in files.into_iter().enumerate() {
            let solution = Solution {
                language: Language::of_file_name(&name),
                cover: Cover { name: Some(name), ..Cover::new(self.stamps.id(), self.stamps.time()) },
                code: if index == 0 { self.cleaned(code) } else { dolligi_core::code::clean(&code).code.into() },
                problem: self.problem(),
                standing: None,
            };
            self.library.file_solution(solution.clone());
            if index == 0 {
                self.take_up(&solution);
                self.page = Page::Report;
            }
            self.queue_run(&solution);
            opened.push(solution.cover.id);
        }
        if opened.len() > 1 {
            self.group = opened;
        }
    }

    /// It is filed once, however often it is asked for.
    pub(in crate::state) fn open_model_solution(&mut self) {
        let problem = self.problem();
        let language = self.desk.language();
        let code: Rc<str> = model_solution(language, problem).into();
        let filed = self.library.solutions().find(|solution| solution.code == code);
        let solution = filed.map(Rc::unwrap_or_clone).unwrap_or_else(|| {
            let name = Some(self.settings().lang.of(report::MODEL_SOLUTION).to_owned());
            let cover = Cover { name, ..Cover::new(self.stamps.id(), self.stamps.time()) };
            Solution { cover, code, language: Some(language), problem, standing: None }
        });
        self.library.file_solution(solution.clone());
        self.open_solution_by_id(&solution.cover.id);
        self.try_on_stage();
    }

    pub(super) fn mark_used(&mut self) {
        if let Some(solution) = self.open_solution() {
            let mut used = (*solution).clone();
            used.cover.used = self.stamps.time();
            self.library.put(Item::Solution(Rc::new(used)));
        }
    }

    fn latest_solution(&self, problem: Problem) -> Option<Rc<Solution>> {
        self.library.solutions().find(|solution| solution.problem == problem)
    }

    fn change_desk(&mut self, desk: Desk) {
        if self.desk.is_written_here {
            self.keep_version(Occasion::Rested);
        }
        self.desk = desk;
        self.compare(None);
    }
}
