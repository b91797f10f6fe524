use kalaha_play::Timestamp;

pub fn now() -> Timestamp {
    js_sys::Date::now() as Timestamp
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
