//! What stands in a report's place while there is none.

use dolligi_core::Problem;
use dolligi_core::code::ForeignLanguage;
use dolligi_core::judge::Progress;
use dolligi_core::runner::{LoadError, Trouble};
use yew::prelude::*;

use super::findings::message;
use super::ui::{ReportUi, Sections};
use super::{banner, counterexample};
use crate::browser::release;
use crate::i18n::{findings, label, verdicts};
use crate::views::Ui;
use crate::views::controls::{Button, complaint, fold, hint, paragraph, progress_bar};
use crate::views::debug::cards;

/// Before the first Run. `foreign` is the language that the code seems to be in, if that does not run here.
pub fn invitation(ui: &Ui, problem: Problem, foreign: Option<ForeignLanguage>) -> Sections {
    let pack = cards::test_pack(ui, problem);
    match foreign {
        Some(language) => {
            let notice = paragraph("notice", findings::foreign_language(ui.lang, language).into());
            Sections { conclusion: html! { <>{ notice }{ pack }</> }, details: Html::default() }
        }
        None => Sections {
            conclusion: hint(ui.t(label::CODE_INVITATION)),
            details: fold(ui.t(label::OTHER_LANGUAGES), pack),
        },
    }
}

pub fn downloading(ui: &Ui, received: u32, total: u32) -> Sections {
    let conclusion = progress_bar(ui.t(verdicts::DOWNLOADING).into(), Some((received as usize, total as usize)));
    Sections { conclusion, details: Html::default() }
}

/// A counterexample is shown as soon as there is one, while its cause is still looked for.
pub fn progress(ui: &Ui, progress: &Progress) -> Sections {
    let done = match progress {
        Progress::Testing { passed, total } => Some((*passed, *total)),
        _ => None,
    };
    let conclusion = html! {
        <>
            { progress_bar(verdicts::progress(ui.lang, progress), done) }
            if let Progress::Explaining(failing) = progress {
                { counterexample::view(ui, failing, Some("counterexample")) }
            }
        </>
    };
    Sections { conclusion, details: Html::default() }
}

pub fn stopped(ui: &ReportUi, problem: Problem) -> Sections {
    Sections { conclusion: banner::of_stop(ui, problem), details: Html::default() }
}

/// The code could not be run, through no fault of its own.
pub fn trouble(ui: &Ui, trouble: &Trouble, problem: Problem, retry: Callback<MouseEvent>) -> Sections {
    let remedy = match trouble {
        Trouble::Load(LoadError::Absent) => cards::test_pack(ui, problem),
        Trouble::Load(LoadError::Replaced) => {
            html! { <div class="row"><Button label={ui.t(label::RELOAD)} onclick={|_| release::reload()} /></div> }
        }
        _ => html! { <div class="row"><Button label={ui.t(label::RETRY)} onclick={retry} /></div> },
    };
    let details = match trouble {
        Trouble::Failed(words) => message(words),
        Trouble::Load(_) => Html::default(),
    };
    Sections { conclusion: html! { <>{ complaint(ui.t(verdicts::trouble(trouble))) }{ remedy }</> }, details }
}
