//! Says that a game's rules are not the standard ones, and shows them as they apply.

use kalaha_present::{
    exercise::lesson_title,
    house::{now_and_next, rules_in_words, variant_name},
};
use kalaha_rules::{Rules, Variant};
use kalaha_teach::Lesson;
use leptos::prelude::*;

use crate::{
    reactive::{live, words},
    route,
    services::{SavedNextGame, lang, text},
    ui::{Button, Dialog, Glyph, link},
};

/// Nothing for the standard game. With `on_change`, the rules can be changed from here.
pub fn rules_tag(variant: Variant, on_change: Option<Callback<()>>) -> AnyView {
    if variant == Variant::STANDARD {
        return ().into_any();
    }
    let (text, open) = (text().house, RwSignal::new(false));
    let change = move |on_change: Callback<()>| {
        let press = move || {
            open.set(false);
            on_change.run(());
        };
        Button::new("button", text.change(), press).view()
    };
    let label = text.tag(variant_name(lang(), variant));
    view! {
        {Button::new("quiet rules-tag", &label, move || open.set(true)).icon(Glyph::HOUSE).view()}
        <Dialog open title=text.reading()>{rules_list(variant)} {on_change.map(change)}</Dialog>
    }
    .into_any()
}

/// For a board under `rules`, which need not be the player's own.
pub fn given_rules(rules: Rules) -> AnyView {
    let house = SavedNextGame::get();
    live(move || match rules.is_standard() && !house.read().variant.rules.is_standard() {
        true => view! { <p class="rules-tag fine">{text().house.standard_here()}</p> }.into_any(),
        false => rules_tag(Variant { rules, mixed: false }, None),
    })
}

/// Stands before the guide, which describes the standard game. `played` is that of the game above.
pub(super) fn own_rules(played: RwSignal<Option<Variant>>) -> AnyView {
    let (next_game, text) = (SavedNextGame::get(), text().house);
    live(move || {
        let next = next_game.read().variant;
        let now = played.get().unwrap_or(next);
        let is_standard = now == Variant::STANDARD;
        let card = || {
            view! {
                <section class="own-rules" tabindex="-1">
                    <h2>{if now == next { text.yours() } else { text.reading() }}</h2>
                    <p class="rules-name">{now_and_next(lang(), now, next)}</p>
                    {(!is_standard).then(|| rules_list(now))}
                    <p class="fine">{text.rest_is_standard()}</p>
                </section>
            }
            .into_any()
        };
        (!is_standard || now != next).then(card).into_any()
    })
}

fn rules_list(variant: Variant) -> AnyView {
    let rule = |(rule, departs): (&str, bool)| {
        let mark = departs.then(|| view! { <b>{text().house.departs()} ": "</b> }.into_any());
        view! { <li>{mark} {words(rule.into())}</li> }.into_any()
    };
    let lesson = |rule| {
        let lesson = Lesson::about(rule);
        let label = text().story.lesson(lesson_title(lang(), lesson));
        link("quiet", Some(Glyph::TIP), &label, route::lesson_href(lesson, 0))
    };
    view! {
        <ul class="rules-list">{rules_in_words(lang(), variant).into_iter().map(rule).collect_view()}</ul>
        <div class="rules-lessons">{variant.rules.house_rules().map(lesson).collect_view()}</div>
    }
    .into_any()
}
