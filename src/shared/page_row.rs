use kalaha_present::Page;
use leptos::prelude::*;

use crate::{
    route,
    services::lang,
    ui::{Glyph, Row},
};

/// Leads from one of the four places to a page under it.
pub fn page_row(page: Page, glyph: Glyph, detail: AnyView) -> AnyView {
    Row { glyph, label: page.name(lang()), detail }.link(route::page_href(page), Box::new(|| ()))
}
