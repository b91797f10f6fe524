//! The row above the board: the score and whose turn it is, and at last the result.

use kalaha_present::{
    Page,
    board::Row,
    game::{Ending, NewGameWish, rating_news, running_score},
    ladder::Stars,
    words::{computer_name, sentences},
};
use kalaha_rules::Side;
use leptos::prelude::*;

use super::{facing, new_game::NewGame, store::GameStore};
use crate::{
    board::{Tallies, celebration, result},
    reactive::{Derived, effect, live, words},
    route,
    services::{Announcer, SavedResults, lang, text},
    ui::{Button, Glyph, link},
};

pub fn tallies(store: GameStore) -> Tallies {
    let wins = move |side: Side| {
        let score = Some(store.score.get()).filter(|score| score.wins != [0, 0])?;
        Some(text().table.wins(side.pick(score.wins)))
    };
    Tallies { game: store.shown, detail: Callback::new(wins) }
}

#[component]
pub fn Scores(new_game: NewGame) -> impl IntoView {
    let (store, results) = (GameStore::get(), SavedResults::get());
    let ending = Derived::new(move |_| {
        Ending::of(store.shown.narrator(), &store.shown.frame.read().position())
    });
    let news = Derived::new(move |_| {
        let id = store.is_over.get().then(|| store.committed.read().id)?;
        if store.seats().lone_human().is_none() {
            return running_score(store.shown.narrator(), store.score.get());
        }
        let result = results.of(id)?;
        let star = Stars::is_won_by(&results.of_all_variants(), &result);
        let star = star.then(|| text().ladder.new_star().into());
        let ratings = results.ratings_around(id);
        Some(sentences([star, ratings.map(|(variant, it)| rating_news(lang(), variant, it))]))
    });
    let announcer = Announcer::get();
    effect(move || {
        if let Some(news) = news.get() {
            announcer.say_afterwards(news);
        }
    });
    let aside =
        move || news.get().map(|news| view! { <p class="fine">{words(news)}</p> }).into_any();
    let tallies = tallies(store);
    let ending_above = Derived::new(move |_| ending.get().filter(|_| !store.is_facing.get()));
    let row = move || match (store.is_facing.get(), ending_above.get()) {
        (true, _) => {
            let (tally, note) = (tallies.one(Row::Far), facing::note(store, Row::Far));
            view! { <div class="seat across">{tally} {note}</div> }.into_any()
        }
        (false, Some(ending)) => {
            let offer = ending.next.map(|computer| {
                let label = text().game.try_level(computer_name(lang(), computer));
                let wish = NewGameWish::against(computer);
                Button::new("button gold", &label, move || new_game.ask(wish)).view()
            });
            let help =
                (ending.needs_comfort && store.slot.is_some()).then(|| gentler_offers(new_game));
            result(ending, view! { {offer} {help} {live(aside)} }.into_any())
        }
        (false, None) => tallies.both(),
    };
    view! { {live(row)} {celebration(ending)} }
}

fn gentler_offers(new_game: NewGame) -> AnyView {
    let (text, gentlest) = (text().game, NewGameWish::against(NewGameWish::GENTLEST));
    let easier = Button::new("button gold", text.try_gentlest(), move || new_game.ask(gentlest))
        .icon(Glyph::PLAY);
    let lessons =
        link("button", Some(Glyph::TIP), text.to_lessons(), route::page_href(Page::Lessons));
    view! { <div class="offers">{easier.view()} {lessons}</div> }.into_any()
}
