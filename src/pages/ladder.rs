//! The ladder of animals.

use kalaha_present::{Page, game::NewGameWish, ladder::Stars, words::animal_words};
use kalaha_rules::{Animal, Computer};
use leptos::prelude::*;

use crate::{
    reactive::{Derived, live, live_text, words},
    route,
    services::{SavedResults, WishedGame, lang, text},
    shared::portrait,
    ui::{Glyph, icon, page_head},
};

#[component]
pub fn LadderPage() -> impl IntoView {
    let (results, wished) = (SavedResults::get(), WishedGame::get());
    let stars = Derived::new(move |_| Stars::of(&results.of_all_variants()));
    let rungs = move || {
        Animal::ALL.map(|it| rung(it, &stars.read(), wished)).into_iter().collect_view().into_any()
    };
    let summary = live_text(move || stars.read().summary(lang()));
    view! {
        <div class="place">
            {page_head(Page::Ladder.name(lang()).into_any(), summary, Vec::new())}
            <p class="intro">{text().ladder.intro()}</p>
            <ol class="ladder">{live(rungs)}</ol>
        </div>
    }
}

fn rung(animal: Animal, stars: &Stars, wished: WishedGame) -> AnyView {
    let ([name, detail], text) = (animal_words(lang(), animal), text().ladder);
    let (has_star, is_next) = (stars.has(animal), stars.next() == Some(animal));
    let play = move |_| wished.set(NewGameWish::against(Computer::Animal(animal)));
    view! {
        <li>
            <a class=if is_next { "button next" } else { "button" } href=route::page_href(Page::Game) on:click=play>
                {portrait(animal)}
                <span class="about">
                    <b>{name}</b> " "
                    <small>{words(text.strength(animal.strength()))} {is_next.then(|| words(format!(" · {}", text.next())))}</small>
                    " " <span>{detail}</span>
                </span>
                <span class=if has_star { "star won" } else { "star" }>
                    {icon(Glyph::STAR)} <span class="unseen">{has_star.then(|| text.has_star().into_any())}</span>
                </span>
            </a>
        </li>
    }
    .into_any()
}
