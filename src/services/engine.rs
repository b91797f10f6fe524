//! The engine, as a service that keeps answering whatever a page wants to know.

use gloo_timers::callback::Timeout;
use kalaha_protocol::{
    Attempt, Failure, MISCALCULATES, Next, READY, Request, Response, Supervisor, WITHOUT_SIMD,
};
use leptos::prelude::*;

use super::notices::{Notice, Notices};
use crate::{
    platform::{listeners::on_event, worker::Worker},
    reactive::{Derived, effect},
};

/// The page that asks.
#[derive(Clone, Copy)]
struct Requester {
    wanted: Derived<Option<Request>>,
    take: Callback<Response>,
}

#[derive(Default)]
struct Connection {
    /// Empty after a failure.
    worker: Option<Worker>,
    is_ready: bool,
    /// What a new worker is called, which picks its build.
    name: &'static str,
    /// The request in flight, and its deadline.
    job: Option<(Attempt, Requester, Timeout)>,
}

impl Connection {
    fn drop_worker(&mut self) {
        (self.worker, self.is_ready) = (None, false);
    }
}

#[derive(Clone, Copy)]
pub struct EngineClient {
    connection: StoredValue<Connection, LocalStorage>,
    supervisor: RwSignal<Supervisor>,
    /// `None` for a background worker, whose failures the player is not told of.
    notices: Option<Notices>,
}

impl EngineClient {
    /// Another worker, which fails without a word, and runs only while something is wanted of it.
    pub fn in_background() -> Self {
        Self {
            connection: StoredValue::new_local(Connection::default()),
            supervisor: RwSignal::default(),
            notices: None,
        }
    }

    pub(super) fn provide() {
        let client = Self { notices: Some(Notices::get()), ..Self::in_background() };
        client.carry_on();
        on_event(&window(), "online", move |_| {
            // A download that began while offline may never end.
            if untrack(|| client.has_failed()) {
                client.connection.write_value().drop_worker();
                client.retry();
            }
        });
        provide_context(client);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Keeps one request in flight until the current component goes away. An answer is passed on
    /// only if its request is still the wanted one.
    pub fn serve(
        self,
        wanted: Derived<Option<Request>>,
        take: impl Fn(Response) + Send + Sync + 'static,
    ) {
        let requester = Requester { wanted, take: Callback::new(take) };
        effect(move || {
            let (request, mut supervisor) = (wanted.get(), self.supervisor.get());
            if let Some(attempt) = request.and_then(|request| supervisor.begin(request)) {
                self.supervisor.set(supervisor);
                self.send(attempt, requester);
            }
        });
        effect(move || {
            if wanted.get().is_none() && self.notices.is_none() {
                self.stop();
            }
            // A failure concerns one request, so the next request is tried afresh.
            self.retry();
        });
        on_cleanup(move || self.retry());
    }

    pub fn has_failed(self) -> bool {
        self.supervisor.get().has_failed()
    }

    pub fn retry(self) {
        let Some(mut supervisor) = self.supervisor.try_get_untracked() else { return };
        if supervisor.forgive() {
            if let Some(notices) = self.notices {
                notices.dismiss(&Notice::EngineFailed);
            }
            self.supervisor.set(supervisor);
        }
    }

    /// Ends the worker, also in the middle of a search.
    fn stop(self) {
        self.connection.write_value().drop_worker();
        if self.connection.write_value().job.take().is_some() {
            self.supervisor.write().abandon();
        }
    }

    /// Makes sure that there is a worker, and gives it any request that waits.
    fn carry_on(self) {
        let job = self.connection.write_value().job.take();
        match job {
            Some((attempt, requester, _)) => self.send(attempt, requester),
            None => self.spawn(&mut self.connection.write_value()),
        }
    }

    fn spawn(self, connection: &mut Connection) {
        let spawn = || Worker::spawn(connection.name, move |message| self.receive(message));
        connection.worker = connection.worker.take().or_else(spawn);
    }

    /// A worker that is not ready gets the request when it says that it is.
    fn send(self, attempt: Attempt, requester: Requester) {
        let mut connection = self.connection.write_value();
        self.spawn(&mut connection);
        let (millis, failure) = match &connection.worker {
            Some(worker) if connection.is_ready => {
                worker.post(&write_request(attempt.request()));
                (attempt.answer_millis(), Failure::TooSlow)
            }
            Some(_) => (attempt.start_millis(), Failure::NotReady),
            None => (0, Failure::Broke),
        };
        connection.job =
            Some((attempt, requester, Timeout::new(millis, move || self.finish(Err(failure)))));
    }

    /// `None` is a crash.
    fn receive(self, message: Option<String>) {
        let is_starting = !self.connection.read_value().is_ready;
        match message.as_deref() {
            Some(READY) if is_starting => {
                self.connection.write_value().is_ready = true;
                self.carry_on();
                self.retry();
            }
            // The plain engine's file may be there when the other's is not.
            None | Some(MISCALCULATES)
                if is_starting && self.connection.read_value().name != WITHOUT_SIMD =>
            {
                self.connection.write_value().drop_worker();
                self.connection.write_value().name = WITHOUT_SIMD;
                self.carry_on();
            }
            text => {
                if is_starting {
                    // Neither engine starts, so the next try is with the faster one again.
                    self.connection.write_value().name = "";
                }
                let attempt =
                    self.connection.read_value().job.as_ref().map(|(attempt, ..)| *attempt);
                let answer = text.and_then(read_answer);
                let answer = answer.filter(|it| attempt.is_some_and(|attempt| attempt.accepts(it)));
                self.finish(answer.ok_or(Failure::Broke));
            }
        }
    }

    fn finish(self, outcome: Result<Response, Failure>) {
        if !matches!(outcome, Ok(_) | Err(Failure::NotReady)) {
            self.connection.write_value().drop_worker();
        }
        let Some((attempt, requester, _)) = self.connection.write_value().job.take() else {
            return;
        };
        let wanted = requester.wanted.try_get_untracked().flatten();
        let next = self.supervisor.write().finish(attempt, outcome, wanted);
        match next {
            Next::Deliver(answer) => requester.take.run(answer),
            Next::TryAgain(attempt) => self.send(attempt, requester),
            Next::GiveUp => {
                if let Some(notices) = self.notices {
                    notices.show(Notice::EngineFailed);
                }
            }
            Next::Nothing => {}
        }
    }
}

// Both go by way of a JSON value, as storage does, so that the download holds one parser.
fn write_request(request: Request) -> String {
    serde_json::to_value(request).and_then(|json| serde_json::to_string(&json)).unwrap_or_default()
}

fn read_answer(text: &str) -> Option<Response> {
    serde_json::from_value(serde_json::from_str(text).ok()?).ok()
}
