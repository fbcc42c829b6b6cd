//! Shows a long list or a large grid a page at a time, so that the page stays small.

use std::ops::Range;

use yew::prelude::*;

use super::controls::{Button, NumberField};
use super::{Ui, icons};
use crate::i18n::{Text, label};

pub const ROWS: usize = 12;
pub const COLUMNS: usize = 10;

#[derive(Clone, Copy)]
pub enum Axis {
    Down,
    Across,
}

/// What [`use_page`] remembers from one render to the next.
#[derive(Clone, Copy, Default)]
struct PageMemory {
    start: usize,
    focus: Option<usize>,
}

pub struct Paging {
    pub range: Range<usize>,
    length: usize,
    size: usize,
    turn_to: Callback<usize>,
}

/// A page of `size` out of `length` items. It turns by itself to wherever `focus` goes.
#[hook]
pub fn use_page(length: usize, size: usize, focus: Option<usize>) -> Paging {
    let update = use_force_update();
    let kept = use_mut_ref(PageMemory::default);
    let PageMemory { mut start, focus: last_focus } = *kept.borrow();
    if focus != last_focus
        && let Some(focus) = focus
    {
        start = focus / size * size;
    }
    start = start.min(length.saturating_sub(1) / size * size);
    kept.replace(PageMemory { start, focus });
    let turn_to = Callback::from(move |start| {
        kept.borrow_mut().start = start;
        update.force_update();
    });
    Paging { range: start..length.min(start + size), length, size, turn_to }
}

impl Paging {
    /// The buttons that turn the page, if there is more than one.
    pub fn pager(&self, ui: &Ui, axis: Axis) -> Html {
        if self.length <= self.size {
            return Html::default();
        }
        let [back, on] = match axis {
            Axis::Across => [(label::EARLIER_COLUMNS, icons::PREVIOUS), (label::LATER_COLUMNS, icons::NEXT)],
            Axis::Down => [(label::EARLIER_ROWS, icons::UP), (label::LATER_ROWS, icons::DOWN)],
        };
        let Range { start, end } = self.range;
        let button = |(name, icon): (Text, icons::Icon), target: usize, disabled: bool| {
            html! { <Button label={ui.t(name)} {icon} {disabled} onclick={self.turn_to.reform(move |_| target)} /> }
        };
        html! {
            <div class="row">
                { button(back, start.saturating_sub(self.size), start == 0) }
                <span class="count">{ format!("{}–{end} / {}", start + 1, self.length) }</span>
                { button(on, end, end == self.length) }
            </div>
        }
    }
}

/// A field that goes to one of `count` things by its number. `go` hears the index.
pub fn go_to(name: &'static str, current: usize, count: usize, go: Callback<usize>) -> Html {
    html! {
        <label class="row go-to">
            <span class="hint">{ name }</span>
            <NumberField label={name} value={current + 1} onchange={go.reform(move |number: usize| number.clamp(1, count) - 1)} />
        </label>
    }
}

/// A table that scrolls sideways within its card.
pub fn table(label: &'static str, class: &'static str, rows: Html) -> Html {
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label={label}>
            <table {class}><tbody>{ rows }</tbody></table>
        </div>
    }
}
