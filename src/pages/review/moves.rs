//! Every move that a person made, with its grade.

use kalaha_rules::{Pit, Side};
use kalaha_teach::{Grade, Review};
use leptos::prelude::*;

use super::{store::ReviewStore, words};
use crate::{
    platform::{focus, site::text},
    wording::{Players, sentences},
};

#[component]
pub(super) fn Moves(store: ReviewStore) -> impl IntoView {
    let people = Side::ALL.into_iter().filter(|side| untrack(|| store.read().is_person(*side)));
    people.map(|side| view! { <MovesOf store side /> }).collect_view()
}

#[component]
fn MovesOf(store: ReviewStore, side: Side) -> impl IntoView {
    let words = text().review;
    let game = untrack(|| store.read().game().clone());
    let own = game.sowings().iter().enumerate().filter(|(_, sowing)| sowing.side == side);
    let entries = own.map(|(ply, sowing)| entry(store, ply, sowing.pit)).collect_view();

    let tally = Memo::new(move |_| {
        let review = store.read();
        let own: Vec<_> = review.verdicts().filter(|(_, mover, _)| *mover == side).collect();
        let best = own.iter().filter(|(.., verdict)| verdict.grade <= Grade::Best).count();
        let mistakes = own.iter().filter(|(.., it)| it.is_mistake()).map(|(ply, ..)| *ply);
        let count = mistakes.clone().count();
        let parts =
            [(count > 0).then(|| words.mistakes(count)), Some(words.best_of(own.len(), best))];
        (sentences(parts), mistakes.min())
    });
    let first_mistake = Memo::new(move |_| tally.read().1);
    let retry = move || {
        let ply = first_mistake.get()?;
        let retry = move |_| visit(store, &|review| review.retry(ply), focus::BOARD);
        Some(view! { <button class="button" on:click=retry>{words.retry_mistakes()}</button> })
    };
    let title = match store.players {
        Players::TwoPeople => words.moves_of(store.players.subject(side)),
        Players::Guest(_) => words.guests_moves().to_owned(),
        _ => words.your_moves().to_owned(),
    };
    view! {
        <section class="moves">
            <div class="moves-head">
                <div>
                    <h2>{title}</h2>
                    <p>{move || tally.read().0.clone()}</p>
                </div>
                {retry}
            </div>
            <ol>{entries}</ol>
        </section>
    }
}

fn entry(store: ReviewStore, ply: usize, pit: Pit) -> impl IntoView {
    let words = text().review;
    let verdict = Memo::new(move |_| store.read().verdict(ply));
    let is_decisive = move || verdict.get().is_some_and(|it| it.changed_result.is_some());
    let cost = move || {
        let verdict = verdict.get().filter(|verdict| verdict.cost > 0)?;
        Some(words::signed(0_i8.saturating_sub_unsigned(verdict.cost), verdict.proven))
    };
    view! {
        <li>
            <button
                data-grade=move || verdict.get().map(|it| words::grade(it.grade).1)
                class:decisive=is_decisive
                aria-current=move || (store.ply.get() == ply).then_some("step")
                on:click=move |_| visit(store, &|review| review.go_to(ply), ".graph")
            >
                <span>{words.move_entry(ply + 1, pit)}</span>
                " "
                <b>{cost}</b>
                " "
                <small>
                    {move || verdict.get().map_or("…", |it| words::grade(it.grade).0)}
                    <span class="unseen">
                        {move || is_decisive().then(|| format!(". {}", words.legend_decisive()))}
                    </span>
                </small>
            </button>
        </li>
    }
}

/// The list lies below the fold, so a press in it also brings the board into view.
fn visit(store: ReviewStore, change: &dyn Fn(&mut Review), to_focus: &str) {
    store.change(change);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    focus::move_to(to_focus);
}
