//! What the colours of two compared boards mean. The style sheet shows only those that are on stage.

use yew::prelude::*;

use crate::i18n::label;
use crate::views::Ui;

pub fn legend(ui: &Ui) -> Html {
    html! {
        <ul class="legend" aria-label={ui.t(label::LEGEND)}>
            for (class, meaning) in label::COLOURS {
                <li {class}>{ ui.t(meaning) }</li>
            }
        </ul>
    }
}
