//! The engine, as a service that keeps answering whatever a page wants to know.

use gloo_timers::callback::Timeout;
use kalaha_protocol::{Answer, Attempt, Next, Query, READY, Supervisor};
use leptos::prelude::*;

use super::{
    effects::effect,
    notices::{Notice, Notices},
};
use crate::platform::{observe::on_event, worker::Worker};

/// The page that asks.
#[derive(Clone, Copy)]
struct Asker {
    wanted: Memo<Option<Query>>,
    take: Callback<Answer>,
}

#[derive(Default)]
struct Line {
    /// Empty after a failure.
    worker: Option<Worker>,
    is_ready: bool,
    /// The query in flight, and its deadline.
    job: Option<(Attempt, Asker, Timeout)>,
}

#[derive(Clone, Copy)]
pub struct EngineClient {
    line: StoredValue<Line, LocalStorage>,
    supervisor: RwSignal<Supervisor>,
    notices: Notices,
}

impl EngineClient {
    pub(super) fn provide() {
        let client = Self {
            line: StoredValue::new_local(Line::default()),
            supervisor: RwSignal::default(),
            notices: Notices::get(),
        };
        client.line.write_value().worker = client.spawn();
        on_event(&window(), "online", move |_| client.retry());
        provide_context(client);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Keeps one query in flight until the current component goes away. An answer is passed on
    /// only if its query is still the wanted one.
    pub fn serve(self, wanted: Memo<Option<Query>>, take: impl Fn(Answer) + Send + Sync + 'static) {
        let asker = Asker { wanted, take: Callback::new(take) };
        effect(move || {
            let (query, mut supervisor) = (wanted.get(), self.supervisor.get());
            if let Some(attempt) = query.and_then(|query| supervisor.begin(query)) {
                self.supervisor.set(supervisor);
                self.send(attempt, asker);
            }
        });
        // A failure is about one query. The next one gets its own chance.
        effect(move || {
            wanted.track();
            self.retry();
        });
        on_cleanup(move || self.retry());
    }

    pub fn has_failed(self) -> bool {
        self.supervisor.get() == Supervisor::Failed
    }

    pub fn retry(self) {
        let Some(mut supervisor) = self.supervisor.try_get_untracked() else { return };
        if supervisor.forgive() {
            self.notices.dismiss(&Notice::EngineFailed);
            self.supervisor.set(supervisor);
        }
    }

    fn spawn(self) -> Option<Worker> {
        Worker::spawn(move |message| self.receive(message))
    }

    /// A worker that is not ready gets the query when it says that it is.
    fn send(self, attempt: Attempt, asker: Asker) {
        let mut line = self.line.write_value();
        line.worker = line.worker.take().or_else(|| self.spawn());
        let millis = match &line.worker {
            Some(worker) if line.is_ready => {
                worker.post(&write_query(attempt.query()));
                attempt.answer_millis()
            }
            Some(_) => attempt.start_millis(),
            None => 0,
        };
        line.job = Some((attempt, asker, Timeout::new(millis, move || self.receive(None))));
    }

    /// `None` is a crash or a missed deadline.
    fn receive(self, message: Option<String>) {
        let Line { worker, is_ready: was_ready, job } =
            std::mem::take(&mut *self.line.write_value());
        let has_started = !was_ready && message.as_deref() == Some(READY);
        let answer = message.and_then(|text| read_answer(&text));
        let answer = answer.filter(|it| job.as_ref().is_some_and(|job| job.0.accepts(it)));
        if has_started || answer.is_some() {
            self.line.set_value(Line { worker, is_ready: true, job: None });
        }
        match job {
            Some((attempt, asker, _)) if has_started => self.send(attempt, asker),
            Some((attempt, asker, _)) => self.finish(attempt, asker, answer),
            None => {}
        }
    }

    fn finish(self, attempt: Attempt, asker: Asker, answer: Option<Answer>) {
        let wanted = asker.wanted.try_get_untracked().flatten();
        let next = self.supervisor.write().finish(attempt, answer, wanted);
        match next {
            Next::Deliver(answer) => asker.take.run(answer),
            Next::TryAgain(attempt) => self.send(attempt, asker),
            Next::GiveUp => self.notices.show(Notice::EngineFailed),
            Next::Nothing => {}
        }
    }
}

// Both go by way of a JSON value, as storage does, so that the download holds one parser.
fn write_query(query: Query) -> String {
    serde_json::to_value(query).and_then(|json| serde_json::to_string(&json)).unwrap_or_default()
}

fn read_answer(text: &str) -> Option<Answer> {
    serde_json::from_value(serde_json::from_str(text).ok()?).ok()
}
