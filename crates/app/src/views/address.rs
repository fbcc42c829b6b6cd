//! Keeping the address bar at the moment on stage.

use std::rc::Rc;

use dolligi_core::link::Link;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::address;
use crate::same::Same;
use crate::state::{Content, State};

const LONGEST_ADDRESS: usize = 100_000;
/// No text longer than this packs into an address, unless it is very repetitive.
const LONGEST_TEXT: usize = 1_500_000;
/// Slow enough for browsers' limits on changing the address.
const DELAY_MILLISECONDS: u32 = 350;

/// The full address of a link.
pub fn address_of(content: &Content, link: &Link) -> String {
    format!("{}#{}", address::base(), link.fragment(content.link_text()))
}

/// Says whether the address can follow.
#[hook]
pub fn use_address(state: &State) -> bool {
    let follows = use_state_eq(|| true);
    let last_text = use_mut_ref(|| None::<Rc<str>>);
    let mut link = state.link();
    let lang = state.settings().lang;
    link.language = (lang != state.usual_settings().lang).then(|| lang.code().to_owned());
    let is_ours = state.embed.is_none() && state.link_error.is_none();
    let set_follows = follows.setter();
    use_effect_with((Same(state.content.clone()), link), move |(content, link)| {
        // The address that opened the page stays as it was written until something changes.
        let earlier = last_text.replace(Some(content.text().clone()));
        let earlier = if is_ours { earlier } else { None };
        let timer = earlier.map(|earlier| {
            if earlier != *content.text() {
                // Until the new address is ready, a reload must find the draft and not the old link.
                address::replace_fragment(None);
            }
            let content = content.clone();
            let link = link.clone();
            Timeout::new(DELAY_MILLISECONDS, move || {
                let fragment = (content.text().len() <= LONGEST_TEXT).then(|| link.fragment(content.link_text()));
                let fragment = fragment.filter(|fragment| fragment.len() <= LONGEST_ADDRESS);
                address::replace_fragment(fragment.as_deref());
                set_follows.set(fragment.is_some());
            })
        });
        || drop(timer)
    });
    *follows
}
