//! Shows a long list or a large grid a page at a time, so that the page stays small.

use std::ops::Range;

use yew::prelude::*;

use crate::components::Ui;
use crate::components::controls::{Button, row, text};
use crate::components::icons;
use crate::i18n::label;

pub struct Page {
    pub range: Range<usize>,
    length: usize,
    size: usize,
    turn_to: Callback<usize>,
}

/// A page of `size` out of `length` items. It turns by itself to wherever `focus` goes.
#[hook]
pub fn use_page(length: usize, size: usize, focus: Option<usize>) -> Page {
    let update = use_force_update();
    let kept = use_mut_ref(|| (0, None));
    let (mut start, last_focus) = *kept.borrow();
    if let Some(focus) = focus.filter(|_| focus != last_focus) {
        start = focus / size * size;
    }
    start = start.min(length.saturating_sub(1) / size * size);
    kept.replace((start, focus));
    let turn_to = Callback::from(move |start| {
        kept.borrow_mut().0 = start;
        update.force_update();
    });
    Page { range: start..length.min(start + size), length, size, turn_to }
}

impl Page {
    /// The buttons that turn the page, if there is more than one.
    pub fn pager(&self, ui: &Ui, sideways: bool) -> Html {
        if self.length <= self.size {
            return Html::default();
        }
        let [back, on] = match sideways {
            true => [(label::EARLIER_COLUMNS, icons::PREVIOUS), (label::LATER_COLUMNS, icons::NEXT)],
            false => [(label::EARLIER_ROWS, icons::UP), (label::LATER_ROWS, icons::DOWN)],
        };
        let button =
            |(name, icon), start: usize| Button::new(ui.t(name), self.turn_to.reform(move |_| start)).icon(icon);
        row(vec![
            button(back, self.range.start.saturating_sub(self.size)).enabled(self.range.start > 0).view(),
            text("span", "count", format!("{}–{} / {}", self.range.start + 1, self.range.end, self.length)),
            button(on, self.range.end).enabled(self.range.end < self.length).view(),
        ])
    }
}

/// A table that scrolls sideways within its card.
pub fn table(label: &'static str, class: &'static str, rows: Vec<Html>) -> Html {
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label={label}>
            <table {class}><tbody>{ Html::from_iter(rows) }</tbody></table>
        </div>
    }
}
