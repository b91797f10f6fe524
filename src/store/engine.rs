//! The engine, as a service that keeps answering whatever a page wants to know.

use kalaha_protocol::{Answer, Query};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Notice, Notices};
use crate::platform::{observe::on_event, worker::Worker};

/// A failed worker is replaced once before the player is asked.
const ATTEMPTS: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Idle,
    Busy,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Engine {
    /// Empty while a query has it, and after a failure.
    worker: StoredValue<Option<Worker>, LocalStorage>,
    state: RwSignal<State>,
    notices: Notices,
}

impl Engine {
    pub fn provide() {
        let engine = Self {
            worker: StoredValue::new_local(Worker::spawn()),
            state: RwSignal::new(State::Idle),
            notices: Notices::get(),
        };
        on_event(&window(), "online", move |_| engine.retry());
        provide_context(engine);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Keeps one query in flight until the current component goes away. An answer is passed on
    /// only if its query is still the wanted one.
    pub fn serve(self, wanted: Memo<Option<Query>>, take: impl Fn(Answer) + Copy + 'static) {
        Effect::new(move || {
            let (Some(query), State::Idle) = (wanted.get(), self.state.get()) else { return };
            self.state.set(State::Busy);
            spawn_local(async move {
                let answer = self.ask(query).await;
                let is_wanted = wanted.try_get_untracked() == Some(Some(query));
                match answer {
                    None if is_wanted => return self.fail(),
                    Some(answer) if is_wanted => take(answer),
                    _ => {}
                }
                self.state.set(State::Idle);
            });
        });
        // A failure is about one query. The next one gets its own chance.
        Effect::new(move || {
            wanted.track();
            self.retry();
        });
        on_cleanup(move || self.retry());
    }

    pub fn has_failed(self) -> bool {
        self.state.get() == State::Failed
    }

    pub fn retry(self) {
        if self.state.try_get_untracked() == Some(State::Failed) {
            self.notices.dismiss(&Notice::EngineFailed);
            self.state.set(State::Idle);
        }
    }

    fn fail(self) {
        self.state.set(State::Failed);
        self.notices.show(Notice::EngineFailed);
    }

    async fn ask(self, query: Query) -> Option<Answer> {
        for attempt in 1..=ATTEMPTS {
            let running = self.worker.write_value().take();
            let Some(mut worker) = running.or_else(Worker::spawn) else { continue };
            if let Some(answer) = worker.ask(query, attempt).await {
                self.worker.set_value(Some(worker));
                return Some(answer);
            }
        }
        None
    }
}
