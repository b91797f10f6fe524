//! The top and bottom of every page.

use kalaha_present::Page;
use leptos::{html, prelude::*};

use super::{language::LanguageSwitch, settings_dialog::SettingsOpener, sound::sound_button};
use crate::{
    platform::dom,
    reactive::{Derived, effect, live},
    route::{self, Address},
    services::{Announcer, SavedFriends, lang, text},
    ui::{Glyph, icon},
};

/// The static shell has the same markup, so that nothing moves when the app takes over.
#[component]
pub fn Header() -> impl IntoView {
    let (address, announcer) = (Address::get(), Announcer::get());
    let mut shown = None;
    effect(move || {
        let page = address.page();
        document().set_title(page.title(lang()));
        if shown.replace(page).is_some_and(|earlier| earlier != page) {
            announcer.say(page.title(lang()));
        }
    });

    let friends = SavedFriends::get();
    let turns = Derived::new(move |_| friends.turns());
    let mark = move || {
        let said = |count| text().places.your_turn(count);
        let mark = |count: usize| view! { <span class="turns" role="img" aria-label=said(count)>{count.to_string()}</span> };
        Some(turns.get()).filter(|count| *count > 0).map(|count| mark(count).into_any()).into_any()
    };
    let link = move |(place, strokes): (Page, &'static str)| {
        view! {
            <a href=route::page_href(place) aria-current=move || address.page().current_in(place)>
                {icon(Glyph(strokes))} {place.name(lang())} {(place == Page::Together).then(|| live(mark))}
            </a>
        }
        .into_any()
    };
    // That page has the settings in its own list.
    let (settings, is_on_me) =
        (SettingsOpener::get(), Derived::new(move |_| address.page() == Page::Me));
    view! {
        <header class="top">
            <a class="brand" href=route::page_href(Page::Game)>{text().app.name()}</a>
            <nav aria-label=text().app.menu()>{Page::PLACES.into_iter().map(link).collect_view()}</nav>
            <div class="top-tools">
                <div id="page-tools"></div>
                {sound_button()}
                {live(move || (!is_on_me.get()).then(|| settings.round_button()).into_any())}
            </div>
        </header>
    }
}

/// Puts a page's own `tools` in the header, until the current component goes away.
pub fn in_header(tools: AnyView) -> AnyView {
    let holder = NodeRef::<html::Div>::new();
    effect(move || {
        let tools = holder.get().and_then(|holder| holder.first_element_child());
        if let Some((tools, header)) = tools.zip(dom::find("#page-tools")) {
            let _ = header.append_child(&tools);
            let tools = StoredValue::new_local(tools);
            on_cleanup(move || _ = tools.try_with_value(web_sys::Element::remove));
        }
    });
    view! { <div hidden node_ref=holder><div class="page-tools">{tools}</div></div> }.into_any()
}

#[component]
pub fn Footer() -> impl IntoView {
    view! {
        <footer class="bottom">
            <p>{text().app.footer()}</p>
            {LanguageSwitch::get().link(lang().other().text().app.language_name())}
        </footer>
    }
}
