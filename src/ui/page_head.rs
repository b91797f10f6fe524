use leptos::prelude::*;

/// A page's heading, with a line under it and its buttons beside it.
pub fn page_head(title: AnyView, detail: AnyView, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="page-head"><div><h1>{title}</h1><p>{detail}</p></div>{buttons}</div> }
        .into_any()
}
