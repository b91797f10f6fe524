use kalaha_play::Handicap;
use kalaha_rules::Side;
use leptos::prelude::*;

use crate::{
    reactive::{Derived, live},
    services::text,
    ui::{Choice, segmented},
};

/// The size of a head start, and who gets it. `names` are the sides'.
pub fn handicap_picker(
    chosen: Derived<Handicap>,
    names: Derived<[String; 2]>,
    on_change: Callback<Handicap>,
) -> AnyView {
    let text = text().table;
    let choice = move |label: &str, change: Box<dyn Fn(Handicap) -> Handicap + Send + Sync>| {
        let changed = Derived::new(move |_| change(chosen.get()));
        Choice::new(
            label,
            move || chosen.get() == changed.get(),
            move || on_change.run(changed.get_untracked()),
        )
    };
    let sizes = Handicap::SIZES.map(|stones| {
        let label = if stones == 0 { text.no_handicap().into() } else { stones.to_string() };
        choice(&label, Box::new(move |it| Handicap { stones, ..it }))
    });
    let is_given = Derived::new(move |_| chosen.get().stones > 0);
    let receiver = move || {
        let to = |(side, name): (Side, String)| {
            choice(&name, Box::new(move |it| Handicap { side, ..it }))
        };
        let sides =
            segmented(text.handicap_to(), Side::ALL.into_iter().zip(names.get()).map(to).collect());
        view! { {sides} <p class="fine">{text.handicap_detail()}</p> }.into_any()
    };
    view! {
        <div class="sizes">{segmented(text.handicap(), sizes.into())}</div>
        {live(move || is_given.get().then(receiver).into_any())}
    }
    .into_any()
}
