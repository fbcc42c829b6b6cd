//! Keeps the keyboard's place. When the focused control is removed, hidden or disabled, a browser
//! drops the focus altogether; this passes it to the control that has taken its place.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

use super::document;

/// Not the code editor, where the next key would change the program.
const CONTROLS: &str = "button, a[href], summary, select, input, textarea";

/// Where the focus is, in terms that outlast the control that has it.
struct Bearings {
    control: HtmlElement,
    /// Each ancestor, nearest first, with how many of its controls come before this one.
    ancestors: Vec<(Element, usize)>,
    /// If the control is in a dialog: what had the focus before that opened.
    opener: Option<HtmlElement>,
}

fn focused() -> Option<HtmlElement> {
    let element: HtmlElement = document().active_element()?.dyn_into().ok()?;
    (element.tag_name() != "BODY").then_some(element)
}

fn controls_in(ancestor: &Element) -> Vec<HtmlElement> {
    let Ok(list) = ancestor.query_selector_all(CONTROLS) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.get(index)?.dyn_into().ok()).collect()
}

fn is_usable(control: &HtmlElement) -> bool {
    control.offset_width() > 0 && !control.has_attribute("disabled")
}

/// Says whether the control took it.
fn give_focus(control: &HtmlElement) -> bool {
    control.focus().is_ok() && focused().as_ref() == Some(control) && is_usable(control)
}

impl Bearings {
    fn take(earlier: Option<Self>) -> Option<Self> {
        let control = focused()?;
        let is_in_dialog = matches!(control.closest("dialog"), Ok(Some(_)));
        let opener = if is_in_dialog { earlier.map(|earlier| earlier.opener.unwrap_or(earlier.control)) } else { None };
        let comes_before = |other: &&HtmlElement| {
            other.compare_document_position(&control) & web_sys::Node::DOCUMENT_POSITION_FOLLOWING != 0
        };
        let ancestors = successors(control.parent_element(), |element| element.parent_element())
            .map(|ancestor| {
                let place = controls_in(&ancestor).iter().take_while(comes_before).count();
                (ancestor, place)
            })
            .collect();
        Some(Self { control, ancestors, opener })
    }

    fn is_lost(&self) -> bool {
        focused().is_none_or(|element| element == self.control) && !is_usable(&self.control)
    }

    fn refocus(&self) {
        if self.opener.as_ref().is_some_and(give_focus) {
            return;
        }
        for (ancestor, place) in &self.ancestors {
            let mut controls: Vec<(usize, HtmlElement)> = controls_in(ancestor).into_iter().enumerate().collect();
            controls.sort_by_key(|(index, _)| index.abs_diff(*place));
            if controls.iter().any(|(_, control)| give_focus(control)) {
                return;
            }
        }
    }
}

#[derive(Default)]
struct FocusMemory {
    /// Someone who uses a pointer needs no focus, and on a phone it could open the keyboard.
    uses_keyboard: bool,
    bearings: Option<Bearings>,
}

/// Does so for the whole page, until it is dropped.
pub struct FocusKeeper {
    observer: MutationObserver,
    _callback: Closure<dyn Fn()>,
    _listeners: [EventListener; 3],
}

impl FocusKeeper {
    pub fn new() -> Option<Self> {
        let memory = Rc::new(RefCell::new(FocusMemory::default()));
        let on = |kind: &'static str, change: fn(&mut FocusMemory)| {
            let memory = memory.clone();
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&document(), kind, options, move |_| change(&mut memory.borrow_mut()))
        };
        let listeners = [
            on("pointerdown", |memory| *memory = FocusMemory::default()),
            on("keydown", |memory| {
                memory.uses_keyboard = true;
                memory.bearings = Bearings::take(memory.bearings.take());
            }),
            on("focusin", |memory| {
                if memory.uses_keyboard {
                    memory.bearings = Bearings::take(memory.bearings.take());
                }
            }),
        ];
        let callback = Closure::<dyn Fn()>::new(move || {
            // Taken out first, since moving the focus calls the listener above.
            let lost = memory.borrow_mut().bearings.take_if(|bearings| bearings.is_lost());
            if let Some(bearings) = lost {
                bearings.refocus();
            }
        });
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attribute_filter(&Array::of3(&"disabled".into(), &"hidden".into(), &"class".into()));
        let body = document().body()?;
        observer.observe_with_options(&body, &changes).ok()?;
        Some(Self { observer, _callback: callback, _listeners: listeners })
    }
}

impl Drop for FocusKeeper {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
