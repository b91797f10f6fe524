use kalaha_present::exercise::Advice;
use leptos::prelude::*;

use crate::reactive::words;

/// What the coach says under the board of an exercise. `offer` follows the last sentence.
pub fn coach_box(Advice { tone, before, main, after }: Advice, offer: AnyView) -> AnyView {
    view! {
        <div class="coach" data-tone=tone>
            <p>{words(before.text)}</p>
            <p><strong>{words(main.text)}</strong></p>
            <p>{words(after.text)} " " {offer}</p>
        </div>
    }
    .into_any()
}
