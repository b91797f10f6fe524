//! Every move that a person made, with its grade.

use kalaha_present::review::{MoveEntry, Tally, grade_class};
use kalaha_rules::{Pit, Side};
use kalaha_text::fill;
use leptos::prelude::*;

use crate::{
    analysis::AnalysisStore,
    reactive::{Derived, live, words},
    services::{lang, text},
    ui::Button,
};

#[component]
pub fn Moves(store: AnalysisStore) -> impl IntoView {
    let people =
        Side::ALL.into_iter().filter(|side| untrack(|| store.read().main().is_person(*side)));
    people.map(|side| moves_of(store, side)).collect_view()
}

fn moves_of(store: AnalysisStore, side: Side) -> AnyView {
    let game = untrack(|| store.read().main().game().clone());
    let own = game.sowings().iter().enumerate().filter(|(_, sowing)| sowing.side == side);
    let head = move || {
        let tally = Tally::of(store.shown.narrator(), store.read().main(), side);
        let retry = tally.first_mistake.map(|ply| {
            let retry = move || store.visit(&|review| review.retry(ply));
            Button::new("button", text().review.retry_mistakes(), retry).view()
        });
        view! { <div class="moves-head"><div><h2>{tally.title}</h2><p>{words(tally.summary)}</p></div>{retry}</div> }
            .into_any()
    };
    view! {
        <section class="moves">
            {live(head)}
            <ol>{own.map(|(ply, sowing)| entry(store, ply, sowing.pit)).collect_view()}</ol>
        </section>
    }
    .into_any()
}

fn entry(store: AnalysisStore, ply: usize, pit: Pit) -> AnyView {
    let text = text().review;
    let shown = Derived::new(move |_| {
        (store.read().main().verdict(ply), store.is_in_game.get() && store.ply.get() == ply)
    });
    live(move || {
        let (verdict, is_current) = shown.get();
        let MoveEntry { cost, grade, is_decisive, .. } = MoveEntry::of(lang(), verdict);
        let decisive = is_decisive.then(|| words(format!(". {}", text.legend_decisive())));
        view! {
            <li>
                <button
                    data-grade=verdict.map(|verdict| grade_class(verdict.grade))
                    class=if is_decisive { "decisive" } else { "" }
                    aria-current=is_current.then_some("step")
                    on:click=move |_| store.visit(&|review| review.go_to(ply))
                >
                    <span>{fill!(text.move_entry(number = ply + 1, pit))}</span>
                    " "
                    <b>{cost.map(words)}</b>
                    " "
                    <small>{words(grade.into())} <span class="unseen">{decisive}</span></small>
                </button>
            </li>
        }
        .into_any()
    })
}
