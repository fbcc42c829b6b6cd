//! The card above the stage. It tells the page its height, so that the boards can take the room that is left.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::page::SizeWatch;
use crate::library::Id;

#[derive(PartialEq, Properties)]
pub struct ConclusionProps {
    /// Changes when a Run or a Try begins, or another solution is opened.
    pub subject: (Id, Option<Id>),
    pub children: Html,
}

#[component]
pub fn Conclusion(ConclusionProps { subject, children }: &ConclusionProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let watch = node.cast::<HtmlElement>().and_then(|card| {
            let page: HtmlElement = card.closest(".page").ok()??.dyn_into().ok()?;
            let measured = card.clone();
            SizeWatch::new(&card, move || {
                _ = page.style().set_property("--conclusion", &format!("{}px", measured.offset_height()));
            })
        });
        || drop(watch)
    });
    // The column may have been scrolled far down the last report.
    use_effect_with((node.clone(), subject.clone()), |(node, _)| {
        if let Some(Ok(Some(column))) = node.cast::<HtmlElement>().map(|card| card.closest(".code-view .page")) {
            column.set_scroll_top(0);
        }
    });
    html! { <div ref={node} class="card stack conclusion" role="status">{ children.clone() }</div> }
}
