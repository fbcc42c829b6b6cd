//! The lines that differ between two versions of a program.

use std::rc::Rc;

use similar::ChangeTag;
use yew::prelude::*;

use crate::revision::{self, DiffLine};

#[derive(PartialEq, Properties)]
pub struct ComparisonProps {
    #[prop_or_default]
    pub caption: Option<&'static str>,
    pub old: Rc<str>,
    pub new: Rc<str>,
}

#[component]
pub fn Comparison(ComparisonProps { caption, old, new }: &ComparisonProps) -> Html {
    let hunks = use_memo((old.clone(), new.clone()), |(old, new)| revision::hunks(old, new));
    html! {
        <figure class="comparison" data-testid="comparison" tabindex="0">
            if let Some(caption) = caption { <figcaption class="hint">{ *caption }</figcaption> }
            for hunk in hunks.iter() {
                <div class="hunk">{ for hunk.iter().map(line) }</div>
            }
        </figure>
    }
}

fn line(DiffLine { tag, number, text }: &DiffLine) -> Html {
    let (class, sign) = match tag {
        ChangeTag::Equal => ("kept", ' '),
        ChangeTag::Delete => ("removed", '−'),
        ChangeTag::Insert => ("added", '+'),
    };
    html! { <div {class}><span>{ format!("{number} {sign}") }</span><code>{ text }</code></div> }
}
