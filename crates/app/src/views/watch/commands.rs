//! The list of commands, in which a click seeks.

use dolligi_core::Moment;
use yew::prelude::*;

use super::paging::use_page;
use crate::components::UiProps;
use crate::components::controls::{text, wrap};
use crate::i18n::{label, terms};
use crate::state::Action;

pub const PAGE: usize = 10;

#[component]
pub fn CommandsTab(UiProps { ui }: &UiProps) -> Html {
    let commands = ui.state.case_on_stage().map_or(&[][..], |case| case.commands());
    let current = ui.run.as_ref().and_then(|run| run.frame.command_index());
    let page = use_page(commands.len(), PAGE, current.or(Some(0)));
    if commands.is_empty() {
        return text("p", "hint", ui.t(label::NO_COMMANDS));
    }
    let item = |index: usize| {
        let (command, problem) = (commands[index], ui.state.problem());
        let button = html! {
            <button type="button" aria-current={(current == Some(index)).then_some("step")} onclick={ui.on(Action::Seek(Moment::after(index + 1)))}>
                { text("span", "count", (index + 1).to_string()) }
                { text("code", "", command.print(problem)) }
                { terms::command(ui.lang(), problem, command) }
            </button>
        };
        wrap("li", "", vec![button])
    };
    Html::from_iter([wrap("ol", "commands", page.range.clone().map(item).collect()), page.pager(ui, false)])
}
