//! The way into *Your mistakes*, and how things stand there.

use kalaha_present::{
    Page,
    exercise::{mistakes_limit, mistakes_summary},
};
use leptos::prelude::*;

use super::today::today;
use crate::{
    reactive::{live, words},
    route,
    services::{SavedMistakes, Study, lang, text},
    ui::{link, page_head},
};

#[component]
pub fn MistakesCard(
    /// Whether it is all that the page has.
    #[prop(optional)]
    is_page: bool,
) -> impl IntoView {
    let (saved, study, text) = (SavedMistakes::get(), Study::get(), text());
    study.allow_while(|| true);
    let (title, today) = (text.mistakes.title(), today());
    let head = is_page.then(|| page_head(title.into_any(), ().into_any(), Vec::new()));
    let card = move || {
        let (book, today, is_studying) = (saved.read(), today.get(), study.has_work());
        if !is_page && book.mistakes.is_empty() && !is_studying {
            return ().into_any();
        }
        let way_on = match book.due(today, None).next() {
            Some(first) => {
                Some((text.mistakes.practise(), route::practice_href(Some(first.id()), None)))
            }
            None => is_page.then(|| (text.lessons.play(), route::page_href(Page::Game))),
        };
        view! {
            <section class="card own-mistakes">
                {(!is_page).then(|| view! { <h2>{title}</h2> }.into_any())}
                <p>{words(mistakes_summary(lang(), &book, today))} " " {is_studying.then(|| words(text.mistakes.studying().into()))}</p>
                {way_on.map(|(label, href)| link("button primary", None, label, href))}
                <p class="fine">{words(mistakes_limit(lang()))}</p>
            </section>
        }
        .into_any()
    };
    view! { {head} {live(card)} }
}
