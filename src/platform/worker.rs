//! One running engine worker. It is terminated when dropped.

use std::pin::pin;

use futures::{
    StreamExt,
    channel::mpsc,
    future::{Either, select},
};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::future::TimeoutFuture;
use kalaha_protocol::{Answer, Query, READY};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent};

use super::site;

/// Long enough to download the worker on a poor connection.
const START_MILLIS: u32 = 12_000;
/// Several times what a slow phone needs for Mester's whole budget.
const ANSWER_MILLIS: u32 = 6_000;

pub struct Worker {
    thread: web_sys::Worker,
    /// Each message's text, or `None` for an error.
    inbox: mpsc::UnboundedReceiver<Option<String>>,
    is_ready: bool,
    _listeners: [EventListener; 3],
}

impl Worker {
    pub fn spawn() -> Option<Self> {
        let thread = web_sys::Worker::new(&site::url(&site::meta("kalaha-worker")?)).ok()?;
        let (sender, inbox) = mpsc::unbounded();
        let listeners = ["message", "messageerror", "error"].map(|name| {
            let sender = sender.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&thread, name, options, move |event: &Event| {
                // A handled crash is not reported as the page's own uncaught error.
                event.prevent_default();
                let text = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
                let _ = sender.unbounded_send(text);
            })
        });
        Some(Self { thread, inbox, is_ready: false, _listeners: listeners })
    }

    /// `None` if the worker failed to load, crashed, hung or talked nonsense. `patience`
    /// multiplies the time that it is given.
    pub async fn ask(&mut self, query: Query, patience: u32) -> Option<Answer> {
        if !self.is_ready {
            self.receive(START_MILLIS * patience).await.filter(|text| text == READY)?;
            self.is_ready = true;
        }
        self.thread.post_message(&serde_json::to_string(&query).ok()?.into()).ok()?;
        let text = self.receive(ANSWER_MILLIS * patience).await?;
        let answer: Answer = serde_json::from_str(&text).ok()?;
        (answer.query == query && answer.makes_sense()).then_some(answer)
    }

    async fn receive(&mut self, millis: u32) -> Option<String> {
        match select(self.inbox.next(), pin!(TimeoutFuture::new(millis))).await {
            Either::Left((message, _)) => message?,
            Either::Right(_) => None,
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
