//! The card above the stage. It tells the page its height, so that the boards can take the room that is left.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::page::SizeWatch;

#[derive(PartialEq, Properties)]
pub struct ConclusionProps {
    pub children: Html,
}

#[component]
pub fn Conclusion(ConclusionProps { children }: &ConclusionProps) -> Html {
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
    html! { <div ref={node} class="card stack conclusion" role="status">{ children.clone() }</div> }
}
