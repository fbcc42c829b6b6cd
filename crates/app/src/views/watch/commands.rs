//! The commands of the case on stage. A click seeks, or while editing changes one.

use dolligi_core::{Command, Edit, Input, Moment, Problem};
use yew::prelude::*;

use super::start::{arrow, remove_button};
use crate::i18n::{label, terms};
use crate::same::Same;
use crate::state::Action;
use crate::views::Ui;
use crate::views::controls::{Button, NumberField, hint};
use crate::views::paging::{Axis, go_to, use_page};

const PAGE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct CommandsProps {
    pub ui: Ui,
    pub input: Same<Input>,
    pub case: usize,
    /// The index of the command on stage.
    pub current: Option<usize>,
    pub editing: bool,
}

#[component]
pub fn Commands(CommandsProps { ui, input, case, current, editing }: &CommandsProps) -> Html {
    let problem = input.problem();
    let commands = input.cases()[*case].commands();
    let page = use_page(commands.len(), PAGE, current.or((!editing).then_some(0)));
    if commands.is_empty() {
        return hint(ui.t(label::NO_COMMANDS));
    }
    let seek = ui.dispatch.reform(|index: usize| Action::seek(Moment::after(index + 1)));
    html! {
        <>
            <ol class={if *editing { "stack" } else { "list commands" }}>
                for index in page.range.clone() {
                    if *editing {
                        { fields(ui, problem, index, commands[index]) }
                    } else {
                        <li>
                            <button type="button" aria-current={(*current == Some(index)).then_some("step")} onclick={seek.reform(move |_| index)}>
                                <span class="count">{ index + 1 }</span>
                                <code>{ commands[index].print(problem) }</code>
                                { terms::command(ui.lang, problem, commands[index]) }
                            </button>
                        </li>
                    }
                }
            </ol>
            if commands.len() > PAGE {
                <div class="row">
                    { page.pager(ui, Axis::Down) }
                    { go_to(ui.t(label::GO_TO_COMMAND), current.unwrap_or(0), commands.len(), seek) }
                </div>
            }
        </>
    }
}

fn fields(ui: &Ui, problem: Problem, index: usize, command: Command) -> Html {
    let name = terms::command_number(ui.lang, index);
    let has_distance = problem.machine().commands_have_distance();
    let replace = ui.dispatch.reform(move |command| Action::Edit(Edit::Replace(index, command)));
    html! {
        <li class="row">
            <span class="count ordinal">{ index + 1 }</span>
            <NumberField label={if has_distance { format!("{name}: x") } else { name.clone() }} value={command.number}
                onchange={replace.reform(move |number| Command { number, ..command })} />
            <Button label={terms::direction(ui.lang, command.direction)} icon={arrow(command.direction)} labelled=true class="grow"
                onclick={replace.reform(move |_| Command { direction: command.direction.opposite(), ..command })} />
            if has_distance {
                <NumberField label={format!("{name}: k")} value={command.distance} onchange={replace.reform(move |distance| Command { distance, ..command })} />
            }
            { remove_button(ui, &name, Edit::Delete(index)) }
        </li>
    }
}
