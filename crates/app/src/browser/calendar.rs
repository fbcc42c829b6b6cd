//! The date and the time of day.

use js_sys::{Date, Object, Reflect};

use crate::i18n::Lang;
use crate::library::Time;

pub fn now() -> Time {
    Time(Date::now() as u64)
}

/// As the language writes it, in the user's time zone. The year is left out while it is this one.
pub fn written(lang: Lang, time: Time) -> String {
    let date = Date::new(&(time.0 as f64).into());
    let mut fields = vec![("month", "short"), ("day", "numeric"), ("hour", "numeric"), ("minute", "2-digit")];
    if date.get_full_year() != Date::new_0().get_full_year() {
        fields.push(("year", "numeric"));
    }
    let options = Object::new();
    for (field, form) in fields {
        _ = Reflect::set(&options, &field.into(), &form.into());
    }
    date.to_locale_string(lang.code(), &options).into()
}
