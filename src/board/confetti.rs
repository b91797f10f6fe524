use leptos::prelude::*;
use rand::RngExt;

use crate::platform::random;

const PIECES: usize = 48;

/// One burst of paper over the page. The stylesheet does the throwing.
#[component]
pub fn Confetti() -> impl IntoView {
    let mut random = random::generator();
    let piece = |index: usize| {
        let mut between = |low: i32, high: i32| random.random_range(low..high).to_string();
        view! {
            <i
                data-colour=(index % 6).to_string()
                style=("--drift", between(-48, 48))
                style=("--rise", between(8, 42))
                style=("--spin", between(-900, 900))
                style=("--wait", between(0, 260))
            ></i>
        }
        .into_any()
    };
    view! { <div class="confetti" aria-hidden="true">{(0..PIECES).map(piece).collect_view()}</div> }
}
