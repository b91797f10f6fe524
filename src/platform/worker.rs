//! One running engine worker. It is terminated when dropped.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WorkerOptions};

use super::page;

pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 3],
}

impl Worker {
    /// `receive` gets each message's text, or `None` for an error.
    pub fn spawn(name: &str, receive: impl Fn(Option<String>) + Copy + 'static) -> Option<Self> {
        let (script, options) = (page::meta("kalaha-worker")?, WorkerOptions::new());
        options.set_name(name);
        let thread = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let listeners = ["message", "messageerror", "error"].map(|name| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&thread, name, options, move |event: &Event| {
                // A handled crash is not reported as the page's own uncaught error.
                event.prevent_default();
                receive(event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string()));
            })
        });
        Some(Self { thread, _listeners: listeners })
    }

    pub fn post(&self, message: &str) {
        // Posting fails only for a value that cannot be cloned, and a string always can.
        let _ = self.thread.post_message(&message.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
