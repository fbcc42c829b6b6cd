//! The choices of how the stage is drawn.

use dolligi_core::{Order, Problem};
use yew::prelude::*;

use crate::i18n::{Base, Text, label};
use crate::scene::{Labels, OtherLook, portrayal};
use crate::state::{Action, Setting, Settings};
use crate::views::Ui;
use crate::views::controls::{Button, Select};

pub fn looks(ui: &Ui, problem: Problem, settings: Settings) -> Html {
    let names = [label::LABELS_PLAIN, label::LABELS_BITS, label::LABELS_INDICES];
    let options: Vec<_> =
        Labels::ALL.iter().zip(names).map(|(labels, name)| (labels.id().to_owned(), ui.t(name).to_owned())).collect();
    let choose =
        ui.dispatch.reform(|id: String| Action::Configure(Setting::Labels(Labels::from_id(&id).unwrap_or_default())));
    let switch = |name: Text, setting: fn(bool) -> Setting, is_on: bool| {
        html! { <Button label={ui.t(name)} class="quiet check" pressed={is_on} onclick={ui.on(Action::Configure(setting(!is_on)))} /> }
    };
    let alternative = match portrayal(problem).alternative {
        OtherLook::BreadthFirst => {
            switch(label::BREADTH_FIRST, Setting::BreadthFirst, settings.order == Order::BreadthFirst)
        }
        OtherLook::Unrolled => switch(label::UNROLL, Setting::Unrolled, settings.unrolled),
    };
    html! {
        <div class="row looks">
            <span class="hint" aria-hidden="true">{ ui.t(label::LABELS) }</span>
            <Select label={ui.t(label::LABELS)} test_id="labels" {options} value={settings.labels.id().to_owned()} onchange={choose} />
            { switch(label::COUNT_FROM_ONE, Setting::CountFromOne, settings.base == Base::One) }
            { alternative }
        </div>
    }
}
