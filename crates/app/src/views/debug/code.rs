//! What is said of the open solution: how far its Run has come, its report, or the one from before an edit.

use dolligi_core::code::Detection;
use yew::prelude::*;

use super::past;
use super::report::{self, FixCard, MarkKind, ReportUi, Sections, Situation};
use crate::browser::editor::{LineMark, LineMarkKind};
use crate::i18n::{Lang, library};
use crate::model::{Activity, Model, PastContent, PastResult};
use crate::state::{Action, Degree, State};
use crate::views::Ui;
use crate::views::controls::progress_bar;

pub fn sections(ui: &Ui, state: &State, model: &Model) -> Sections {
    let current = ReportUi { ui: ui.clone(), moved: None };
    let results = &model.results;
    let problem = state.problem();
    let settings = state.settings();
    let situation = Situation {
        on_stage: state.on_stage().map(|(entry, _)| &entry.input),
        has_trial: results.trial.is_some(),
        open_fault: results.open_fault,
        degree: results.degree,
        hints_by_degrees: settings.hints_by_degrees,
        viewpoint: settings.viewpoint(),
        versions: state.versions(),
        timing: model.timing,
        fix: fix_card(ui, model).unwrap_or_default(),
    };
    let activity = model.activity.as_ref().map(|activity| progress(ui, activity));
    let trial = results.trial.as_ref().map(|tried| match tried {
        Ok(trial) => report::trial(&current, trial),
        Err(trouble) => report::trouble(ui, trouble, problem, ui.on(Action::Try)),
    });
    let stopped = results.is_stopped.then(|| report::stopped(&current, problem));
    let run = results.run.as_ref().map(|judged| match judged {
        Ok(report) => report::run(&current, report, &situation),
        Err(trouble) => report::trouble(ui, trouble, problem, ui.on(Action::Run)),
    });
    let past = results.past.as_ref().map(|past| past::sections(ui, past, &situation));

    // What was asked for last leads.
    let latest_first = [activity, trial, stopped, run, past].into_iter().flatten();
    latest_first.reduce(Sections::before).unwrap_or_else(|| {
        let foreign = match state.desk.detection {
            Detection::Foreign(language) => Some(language),
            _ => None,
        };
        let Sections { conclusion, details } = report::invitation(ui, problem, foreign);
        let switch = report::hints_switch(ui, settings.hints_by_degrees);
        Sections { conclusion: html! { <>{ conclusion }<div class="row">{ switch }</div></> }, details }
    })
}

fn fix_card(ui: &Ui, model: &Model) -> Option<Html> {
    let fixing = model.fixing.clone()?;
    let code = model.results.report()?.code.clone();
    Some(html! { <FixCard ui={ui.clone()} {fixing} {code} /> })
}

fn progress(ui: &Ui, activity: &Activity) -> Sections {
    match activity {
        Activity::Waiting => {
            Sections { conclusion: progress_bar(ui.t(library::WAITING).into(), None), details: Html::default() }
        }
        Activity::Downloading { received, total } => report::downloading(ui, *received, *total),
        Activity::Working(progress) => report::progress(ui, progress),
    }
}

/// The lines that the editor marks, where they are now.
pub fn marks(lang: Lang, state: &State, model: &Model) -> Vec<LineMark> {
    let results = &model.results;
    let mut marks = match (results.tried(), &results.past, results.report()) {
        (Some(trial), ..) => in_editor(report::marks(lang, state.problem(), &trial.findings, 0)),
        (None, ..) if results.degree < Degree::Line => Vec::new(),
        (None, _, None) if state.settings().hints_by_degrees => Vec::new(),
        (None, Some(past), _) => past_marks(lang, past, results.open_fault),
        (None, None, Some(report)) => {
            in_editor(report::marks(lang, report.problem, &report.findings, results.open_fault))
        }
        (None, None, None) => Vec::new(),
    };
    if let Some(stepping) = &model.stepping
        && stepping.has_begun()
        && results.is_replay_current()
        && let Some(line) = stepping.line()
    {
        marks.push(LineMark { line, kind: LineMarkKind::Current, reason: None });
    }
    marks
}

fn past_marks(lang: Lang, past: &PastResult, open_fault: usize) -> Vec<LineMark> {
    let problem = past.program.problem;
    let marks = match &past.content {
        PastContent::Run(report) => in_editor(report::marks(lang, problem, &report.findings, open_fault)),
        PastContent::Trial(trial) => in_editor(report::marks(lang, problem, &trial.findings, 0)),
        PastContent::Summary(summary) => {
            summary.lines.iter().map(|&line| LineMark { line, kind: LineMarkKind::Suspect, reason: None }).collect()
        }
    };
    let moved = |mark: LineMark| Some(LineMark { line: past.lines.follow(mark.line)?, ..mark });
    marks.into_iter().filter_map(moved).collect()
}

fn in_editor(marks: Vec<report::Mark>) -> Vec<LineMark> {
    let line_mark = |mark: report::Mark| LineMark {
        line: mark.line,
        kind: match mark.kind {
            MarkKind::Error => LineMarkKind::Error,
            MarkKind::Suspect | MarkKind::Blocker => LineMarkKind::Suspect,
            MarkKind::Further | MarkKind::Remark => LineMarkKind::Aside,
        },
        reason: Some(mark.reason.replace('`', "")),
    };
    marks.into_iter().map(line_mark).collect()
}
