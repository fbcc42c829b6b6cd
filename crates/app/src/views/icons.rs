//! Icons, as strokes on a square of 24.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

pub const PLAY: Icon = Icon("M8 5.5v13l11-6.5zM10.5 10v4l3.5-2z");
pub const PAUSE: Icon = Icon("M8 6v12h1.5V6zM14.5 6v12H16V6z");
pub const NEXT: Icon = Icon("m9 6 6 6-6 6");
pub const PREVIOUS: Icon = Icon("m15 6-6 6 6 6");
pub const UP: Icon = Icon("m6 15 6-6 6 6");
pub const DOWN: Icon = Icon("m6 9 6 6 6-6");
pub const START: Icon = Icon("M7 6v12M17 6l-6 6 6 6");
pub const END: Icon = Icon("M17 6v12M7 6l6 6-6 6");
pub const REPEAT: Icon = Icon("M4 12v-1a4 4 0 0 1 4-4h11l-3-3M20 12v1a4 4 0 0 1-4 4H5l3 3");
pub const PLUS: Icon = Icon("M12 6v12M6 12h12");
pub const MINUS: Icon = Icon("M6 12h12");
pub const FIT: Icon = Icon("M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4");
pub const QUESTION: Icon = Icon("M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.8M12 19h.1");
pub const UNDO: Icon = Icon("M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3");
pub const REDO: Icon = Icon("m15 5 4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3");
pub const CLOCKWISE: Icon = Icon("M19 13a7 7 0 1 1-1.5-5.3M18.5 3.5v5h-5");
pub const COUNTER_CLOCKWISE: Icon = Icon("M5 13a7 7 0 1 0 1.5-5.3M5.5 3.5v5h5");
pub const CLOSE: Icon = Icon("M7 7l10 10M17 7 7 17");
pub const FILE: Icon = Icon("M4 19V6h6l2 2.5h8V19z");
pub const PENCIL: Icon = Icon("M5 19l1-4L16 5l3 3L9 18zM14 7l3 3");
pub const BIN: Icon = Icon("M5 7h14M10 7V5h4v2M7 7l1 12h8l1-12");
pub const CLOCK: Icon = Icon("M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 8v4l3 2");
pub const DICE: Icon =
    Icon("M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1");
pub const SHARE: Icon = Icon("M12 15V4L8 8M12 4l4 4M5 13v6h14v-6");
pub const THEME: Icon = Icon("M19.5 14A8 8 0 1 1 10 4.5a6.5 6.5 0 0 0 9.5 9.5");
pub const KEYS: Icon = Icon("M3 7h18v11H3zM7 11h.1M12 11h.1M17 11h.1M8 14.5h8");

impl Icon {
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
