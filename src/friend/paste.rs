//! A link from the clipboard, for an installed app that links do not open.

use kalaha_play::link::read_turn;
use kalaha_present::link::link_problem;
use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use crate::{
    platform::focus,
    reactive::live_text,
    route,
    services::{History, lang, text},
    ui::PasteField,
};

pub fn paste_field() -> AnyView {
    let (history, text, problem) = (History::get(), text().friend, RwSignal::new(String::new()));
    let field = NodeRef::<html::Input>::new();
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        match read_turn(&field.get_untracked().map(|it| it.value()).unwrap_or_default()) {
            Ok(Some(message)) => {
                history.push(&route::turn_href(&message));
                focus::scroll_to_top();
            }
            Ok(None) => problem.set(text.no_link().into()),
            Err(error) => problem.set(link_problem(lang(), &error)),
        }
    };
    let (label, action) = (text.paste(), text.open());
    view! {
        <form class="paste" on:submit=open on:input=move |_| problem.set(String::new())>
            {PasteField { label, action, mark: "data-paste", help: None, field }.view()}
            <p class="problem" role="status">{live_text(move || problem.get())}</p>
        </form>
    }
    .into_any()
}
