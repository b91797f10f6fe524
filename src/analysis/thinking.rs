//! *Think longer*. It has a worker of its own, which gives its memory back when it is stopped.

use kalaha_present::analysis::Thinking;
use kalaha_protocol::ROUNDS;
use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::{
    reactive::{Derived, effect, live, live_text},
    services::{Announcer, EngineClient, lang, text},
    ui::Button,
};

#[derive(Clone, Copy)]
pub struct Thinker {
    store: AnalysisStore,
    thinking: RwSignal<Option<Thinking>>,
    is_running: Derived<bool>,
    /// Why it stopped, if it failed.
    failure: RwSignal<&'static str>,
    report: Derived<String>,
}

impl Thinker {
    pub fn new(store: AnalysisStore) -> Self {
        let (thinking, failure) = (RwSignal::new(None::<Thinking>), RwSignal::new(""));
        let position = Derived::new(move |_| store.line().position());
        effect(move || {
            position.with(|_| thinking.set(None));
            failure.set("");
        });
        let known = move || {
            let thinking = thinking.get()?;
            Some((thinking, store.read().known().get(thinking.position)?.clone()))
        };
        let wanted = Derived::new(move |_| known().and_then(|(it, known)| it.wanted(&known)));
        let is_running = Derived::new(move |_| wanted.read().is_some());
        let engine = EngineClient::in_background();
        engine.serve(wanted, move |response| {
            store.accept(response);
            if let Some(thinking) = &mut *thinking.write() {
                thinking.rounds += 1;
            }
        });
        effect(move || {
            if engine.has_failed()
                && let Some(failed) = thinking.get_untracked()
            {
                thinking.set(None);
                failure.set(failed.failure(lang()));
            }
        });
        let report = Derived::new(move |_| match known() {
            Some((thinking, known)) => thinking.report(lang(), &known),
            None => failure.get().into(),
        });
        let announcer = Announcer::get();
        let ending = Derived::new(move |_| {
            Some(report.get()).filter(|it| !it.is_empty() && !is_running.get())
        });
        effect(move || {
            if let Some(ending) = &*ending.read() {
                announcer.say(ending);
            }
        });
        Self { store, thinking, is_running, failure, report }
    }

    pub fn is_running(self) -> bool {
        self.is_running.get()
    }

    pub fn button(self) -> AnyView {
        let (store, text) = (self.store, text().analysis);
        let can_start = Derived::new(move |_| {
            let line = store.line();
            let thinking = self.thinking.get().unwrap_or(Thinking::about(line.position()));
            line.analysis(line.ply()).is_some_and(|known| thinking.wanted(known).is_some())
        });
        let toggle = move || {
            let position = untrack(|| store.line().position());
            self.thinking
                .set((!self.is_running.get_untracked()).then(|| Thinking::about(position)));
            self.failure.set("");
        };
        live(move || {
            let label = if self.is_running() { text.stop() } else { text.think() };
            can_start.get().then(|| Button::new("button think", label, toggle).view()).into_any()
        })
    }

    pub fn progress(self) -> AnyView {
        let bar = move || {
            let rounds = self.thinking.get().filter(|_| self.is_running())?.rounds.to_string();
            let label = text().analysis.think();
            Some(view! { <progress aria-label=label value=rounds max=ROUNDS.to_string()></progress> }.into_any())
        };
        let report = live_text(move || self.report.get());
        view! { <div class="thinking">{live(move || bar().into_any())} <p class="fine">{report}</p></div> }
            .into_any()
    }
}
