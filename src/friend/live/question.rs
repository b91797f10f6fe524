use leptos::prelude::*;

use crate::{
    reactive::{Derived, effect, live_text},
    ui::{Button, Dialog},
};

/// Something that the other side waits for an answer to. Closing it is a no.
pub struct Question {
    pub title: &'static str,
    /// It is asked for as long as there is something to say.
    pub detail: Derived<Option<String>>,
    pub decline: &'static str,
    pub agree: &'static str,
    pub on_answer: Callback<bool>,
}

impl Question {
    pub fn view(self) -> AnyView {
        let (Self { title, detail, decline, agree, on_answer }, open) =
            (self, RwSignal::new(false));
        effect(move || open.set(detail.read().is_some()));
        let mut was_open = false;
        effect(move || {
            let is_closed = std::mem::replace(&mut was_open, open.get()) && !was_open;
            if is_closed && detail.read_untracked().is_some() {
                untrack(|| on_answer.run(false));
            }
        });
        view! {
            <Dialog open title>
                <p>{live_text(move || detail.get().unwrap_or_default())}</p>
                <div class="actions">
                    {Button::new("button", decline, move || on_answer.run(false)).view()}
                    {Button::new("button primary", agree, move || on_answer.run(true)).view()}
                </div>
            </Dialog>
        }
        .into_any()
    }
}
