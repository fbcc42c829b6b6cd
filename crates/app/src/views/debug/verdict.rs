//! The result of running a learner's solution.

use std::rc::Rc;

use dolligi_core::diagnose::{Alignment, Snapshot, Trace};
use dolligi_core::follow::{Parting, Stage};
use dolligi_core::solution::{Ending, Failure, Fault, Language, Progress, Report, Trial, Warning};
use dolligi_core::{Input, Problem};
use yew::prelude::*;

use super::{Findings, cards, prints, replay};
use crate::browser::runtime::LoadError;
use crate::i18n::{Text, following, label, mistakes, old_verdicts as verdicts, terms};
use crate::model::judging::{Judging, Order, Outcome};
use crate::model::runner::{Activity, Trouble};
use crate::state::Program;
use crate::views::Ui;
use crate::views::controls::{Button, code_block, complaint, copyable, fold, hint, paragraph, progress_bar};

/// Of a flood of output, only the end is shown.
const LONGEST_SHOWN: usize = 2_000;
const BROWSER_LIMIT: &str = "browser-limit";

fn verdict_id(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer => "wrong-answer",
        Fault::Compile => "compile-error",
        Fault::Runtime | Fault::OutputFlood | Fault::OutOfMemory => "runtime-error",
        Fault::TimeLimit => "time-limit",
        Fault::StackDepth | Fault::Threads | Fault::Exceptions | Fault::NarrowLong => BROWSER_LIMIT,
    }
}

pub fn findings(ui: &Ui, program: &Program, judging: &Judging, on_stage: Option<&Rc<Input>>) -> Findings {
    if let Some(activity) = judging.activity {
        return Findings { conclusion: progress(ui, activity), details: Html::default() };
    }
    let view = Verdict { ui, program, judging, on_stage };
    let judged = match judging.outcome.as_deref() {
        Some(Outcome::Stopped) => Findings {
            conclusion: view.banner("stopped", verdicts::STOPPED, None, Html::default()),
            details: Html::default(),
        },
        Some(Outcome::Trouble(trouble)) => view.trouble(trouble, Order::Run),
        Some(Outcome::Tested { report, warnings, asked }) => view.report(report, warnings, *asked),
        None if judging.trial.is_some() => Findings::default(),
        None => view.invitation(),
    };
    let tried = match (judging.trial.as_deref(), on_stage) {
        (Some(Ok(trial)), Some(input)) => view.trial(trial, input),
        (Some(Err(trouble)), _) => view.trouble(trouble, Order::Try),
        _ => return judged,
    };
    // Try was pressed last, so it leads.
    Findings {
        conclusion: tried.conclusion,
        details: Html::from_iter([tried.details, judged.conclusion, judged.details]),
    }
}

fn progress(ui: &Ui, activity: Activity) -> Html {
    match activity {
        Activity::Downloading { received, total } => {
            progress_bar(ui.t(verdicts::DOWNLOADING).into(), Some((received as usize, total as usize)))
        }
        Activity::Working(progress) => {
            let done = if let Progress::Testing { passed, total } = progress { Some((passed, total)) } else { None };
            progress_bar(verdicts::progress(ui.lang, progress), done)
        }
    }
}

struct Verdict<'a> {
    ui: &'a Ui,
    program: &'a Program,
    judging: &'a Judging,
    on_stage: Option<&'a Rc<Input>>,
}

impl Verdict<'_> {
    fn invitation(&self) -> Findings {
        let Self { ui, program, .. } = self;
        let is_unknown = program.code.lines().count() > 5 && Language::detect(&program.code).is_none();
        Findings {
            conclusion: hint(ui.t(if self.judging.is_outdated { label::OUTDATED } else { label::CODE_INVITATION })),
            details: if is_unknown {
                fold(ui.t(label::OTHER_LANGUAGES), cards::test_pack(ui, program.problem))
            } else {
                Html::default()
            },
        }
    }

    fn banner(&self, id: &'static str, heading: Text, line: Option<usize>, body: Html) -> Html {
        let (ui, problem) = (self.ui, self.program.problem);
        html! {
            <div class="verdict stack" data-testid="verdict" data-verdict={id} data-problem={problem.id()} data-line={line.map(|line| line.to_string())}>
                <div class="row">
                    <h2>{ ui.t(heading) }</h2>
                    <span class="hint">{ terms::problem(ui.lang, problem) }</span>
                    { line.map(|line| cards::line_button(ui, line)) }
                </div>
                { body }
            </div>
        }
    }

    fn trouble(&self, trouble: &Trouble, again: Order) -> Findings {
        let ui = self.ui;
        let pack = cards::test_pack(ui, self.program.problem);
        let (message, words) = match trouble {
            Trouble::Unsupported { what, line } => {
                let body = html! { <><p>{ ui.t(verdicts::UNSUPPORTED) }</p>{ code_block(what.clone(), None) }</> };
                let conclusion =
                    if again == Order::Run { self.banner(BROWSER_LIMIT, verdicts::BROWSER, *line, body) } else { body };
                return Findings { conclusion, details: pack };
            }
            Trouble::Load(LoadError::Absent) => {
                return Findings { conclusion: complaint(ui.t(verdicts::ABSENT)), details: pack };
            }
            Trouble::Load(LoadError::Unreachable) => (verdicts::UNREACHABLE, ""),
            Trouble::Load(LoadError::Stalled) => (verdicts::STALLED, ""),
            Trouble::Load(LoadError::Damaged) => (verdicts::DAMAGED, ""),
            Trouble::Load(LoadError::Start) => (verdicts::NOT_STARTED, ""),
            Trouble::Runner(words) => (verdicts::RUNNER_FAILED, words.as_str()),
        };
        let conclusion = html! {
            <>
                { complaint(ui.t(message)) }
                <div class="row"><Button label={ui.t(label::RETRY)} onclick={self.judging.order.reform(move |_| again)} /></div>
            </>
        };
        Findings { conclusion, details: message_block(words) }
    }

    fn trial(&self, trial: &Trial, input: &Input) -> Findings {
        let (ui, ending) = (self.ui, &trial.ending);
        let heading = trial.fault.map_or(verdicts::TRIED_RIGHT, |fault| verdicts::fault(fault)[0]);
        let conclusion = html! {
            <div class={classes!("trial", "stack", trial.fault.is_none().then_some("passed"))}>
                <div class="row">
                    <h2>{ ui.t(heading) }</h2>
                    <span class="hint">{ ui.t(verdicts::TRIED_ONCE) }</span>
                    { ending.line.map(|line| cards::line_button(ui, line)) }
                </div>
                { message_block(&ending.message) }
                { outputs(ui, ending.printed.clone(), Some("output"), input) }
                { trial.overrun.map(|overrun| paragraph("notice", verdicts::overrun(ui.lang, overrun).into())) }
                if let Some(following) = &trial.following {
                    { replay::finding(ui, following) }
                    { replay::leads(ui, following) }
                } else if trial.fault != Some(Fault::Compile) {
                    { hint(ui.t(following::NOT_RECORDED)) }
                }
            </div>
        };
        Findings { conclusion, details: Html::default() }
    }

    fn report(&self, report: &Report, warnings: &[Warning], asked: Problem) -> Findings {
        let ui = self.ui;
        let extra = report.prints_extra.then(|| ui.t(verdicts::PRINTS_EXTRA).to_owned());
        let instead = (asked != report.problem).then(|| verdicts::judged_instead(ui.lang, asked, report.problem));
        let overrun = report.overrun.map(|overrun| verdicts::overrun(ui.lang, overrun));
        let extreme =
            report.failure.iter().filter(|failure| failure.is_extreme).map(|_| ui.t(verdicts::EXTREME).to_owned());
        let warnings = warnings.iter().map(|&warning| verdicts::warning(ui.lang, warning));
        let notices = instead.into_iter().chain(extreme).chain(overrun).chain(warnings).chain(extra);
        let notices: Html = notices.map(|notice| paragraph("notice", notice.into())).collect();
        let Some(failure) = &report.failure else {
            let body = html! { <><p>{ verdicts::passed(ui.lang, report.passed) }</p>{ notices }</> };
            return Findings {
                conclusion: self.banner("passed", verdicts::PASSED, None, body),
                details: Html::default(),
            };
        };
        let ([heading, meaning], id) = (verdicts::fault(failure.fault), verdict_id(failure.fault));
        let wrong_prints =
            trusted_prints(failure).filter(|trace| trace.divergence.is_some() || failure.fault == Fault::WrongAnswer);
        // After Try, what was followed is Try's run.
        let followed = failure.following.as_deref().filter(|_| self.judging.trial.is_none());
        let finding = followed.and_then(|following| replay::finding(ui, following));
        let is_plain = finding.is_none() && failure.slip.is_none() && failure.fits.is_empty();
        let body = html! {
            <>
                if let Some(sibling) = report.sibling {
                    <div class="row">
                        <p class="notice grow">{ verdicts::sibling(ui.lang, sibling) }</p>
                        <Button label={verdicts::run(ui.lang, sibling)} onclick={self.judging.order.reform(move |_| Order::RunAs(sibling))} />
                    </div>
                }
                { failure.slip.map(|slip| paragraph("finding", ui.t(verdicts::slip(slip)).into())) }
                { finding.clone() }
                if is_plain { <p>{ ui.t(meaning) }</p> }
                if let Some(fit) = failure.fits.first().filter(|_| finding.is_none()) {
                    <p>{ verdicts::behaves_like(ui.lang, &mistakes::title(ui.lang, fit.suspect)) }</p>
                }
                { wrong_prints.map(|trace| prints::divergence(ui, trace, 1)) }
                { message_block(&failure.ending.message) }
                { followed.map(|following| replay::leads(ui, following)) }
                if failure.following.is_none() && failure.slip.is_none() && failure.input.is_some() && id != BROWSER_LIMIT {
                    { hint(ui.t(following::NOT_RECORDED)) }
                }
                { notices }
                if let Some(input) = failure.input.as_ref().filter(|&input| Some(input) != self.on_stage) {
                    <div class="row">{ hint(ui.t(label::NOT_ON_STAGE)) }{ cards::show_button(ui, input.clone()) }</div>
                }
            </>
        };
        let details = html! {
            <>
                { failure.input.as_ref().map(|input| self.explanation(failure, input)) }
                if id == BROWSER_LIMIT { { cards::test_pack(ui, self.program.problem) } }
            </>
        };
        Findings { conclusion: self.banner(id, heading, failure.ending.line, body), details }
    }

    /// Every card here is about the one counterexample.
    fn explanation(&self, failure: &Failure, input: &Rc<Input>) -> Html {
        let ui = self.ui;
        html! {
            <>
                <div class="pair">
                    <div><h3>{ ui.t(label::COUNTEREXAMPLE) }</h3>{ copyable(ui.lang, input.to_string(), Some("counterexample")) }</div>
                    { outputs(ui, ending_of(&failure.ending), None, input) }
                </div>
                { trusted_prints(failure).filter(|trace| trace.divergence.is_some()).map(|trace| prints::evidence(ui, trace)) }
                { verdicts::naming(ui.lang, failure).map(|naming| paragraph("finding", naming.into())) }
                for fit in &failure.fits {
                    { cards::mistake(ui, fit.suspect, html! { <div class="row">{ cards::compare_button(ui, input, fit.suspect) }</div> }) }
                }
                { probes(ui, failure) }
            </>
        }
    }
}

/// Reading prints takes guesses, so they are left out where they disagree with the program's own board.
fn trusted_prints(failure: &Failure) -> Option<&Trace> {
    let parting = failure.following.as_ref().and_then(|following| following.parting.as_ref());
    let agrees = |trace: &Trace, parting: &Parting| match &trace.divergence {
        Some(wrong) => {
            parting.cell.is_some()
                && wrong.command == parting.command
                && (wrong.snapshot != Snapshot::Turned || parting.stage == Stage::Turn)
        }
        None => parting.cell.is_none(),
    };
    failure
        .trace
        .as_ref()
        .filter(|trace| trace.alignment == Alignment::InStep && parting.is_none_or(|parting| agrees(trace, parting)))
}

/// A list that is all right or all wrong tells nothing, and is not shown.
fn probes(ui: &Ui, failure: &Failure) -> Html {
    let list = |wanted: bool| -> Vec<Html> {
        let probes = failure.probes.iter().filter(|(_, passed)| *passed == wanted);
        probes.map(|(probe, _)| cards::probe(ui, probe, Some(wanted), Html::default())).collect()
    };
    let (failed, passed) = (list(false), list(true));
    html! {
        if !failed.is_empty() && !passed.is_empty() {
            <h3>{ ui.t(label::FAILED_PROBES) }</h3>
            <div>{ for failed }</div>
            { fold(verdicts::passed_probes(ui.lang, passed.len()), passed.into_iter().collect()) }
        }
    }
}

fn outputs(ui: &Ui, printed: String, test_id: Option<&'static str>, input: &Input) -> Html {
    html! {
        <div class="pair outputs">
            <div><h3>{ ui.t(label::YOURS) }</h3>{ code_block(printed, test_id) }</div>
            <div><h3>{ ui.t(label::EXPECTED) }</h3>{ code_block(input.problem().print_answers(&input.answers()), None) }</div>
        </div>
    }
}

fn ending_of(Ending { printed, .. }: &Ending) -> String {
    let start = printed.char_indices().rev().nth(LONGEST_SHOWN).map_or(0, |(index, _)| index);
    format!("{}{}", if start > 0 { "…" } else { "" }, printed[start..].trim_end())
}

/// The compiler's or the runtime's own words.
fn message_block(words: &str) -> Html {
    if words.is_empty() { Html::default() } else { code_block(words.chars().take(LONGEST_SHOWN).collect(), None) }
}
