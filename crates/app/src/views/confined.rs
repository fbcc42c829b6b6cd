//! What a tab says when the browser blocks its downloads.

use yew::prelude::*;

use super::Ui;
use super::controls::CopyButton;
use crate::browser::address;
use crate::browser::confinement::is_confined;
use crate::i18n::sharing;

/// Stands by every button that downloads. In an ordinary tab it is nothing.
pub fn downloads_notice(ui: &Ui) -> Html {
    let link = Callback::from(|()| address::base() + &address::fragment());
    html! {
        if is_confined() {
            <div class="row confined">
                <p class="notice grow">{ ui.t(sharing::DOWNLOADS_BLOCKED) }</p>
                <CopyButton lang={ui.lang} label={sharing::COPY_LINK} text={link} />
            </div>
        }
    }
}
