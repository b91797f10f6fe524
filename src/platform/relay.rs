//! Publishing and subscribing at an ntfy server.

use gloo_events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{EventSource, MessageEvent};

use super::{js, page};

const POST_TIMEOUT_MILLIS: u32 = 10_000;

/// It ends in a slash. A site without a relay has no live play.
pub fn address() -> Option<String> {
    page::meta("kalaha-relay").filter(|address| !address.is_empty())
}

pub enum News {
    /// The relay has answered, or has said that it is still there.
    Alive,
    /// With ntfy's JSON.
    Event(String),
    Broken,
}

/// It ends when it is dropped.
pub struct Subscription {
    source: EventSource,
    _listeners: [EventListener; 4],
}

impl Subscription {
    pub fn new(topic: &str, since: &str, tell: impl Fn(News) + Copy + 'static) -> Option<Self> {
        let source = EventSource::new(&format!("{}{topic}/sse?since={since}", address()?)).ok()?;
        let listeners = ["open", "keepalive", "message", "error"].map(|name| {
            EventListener::new(&source, name, move |event| {
                let data = || event.dyn_ref::<MessageEvent>()?.data().as_string();
                tell(match name {
                    "message" => News::Event(data().unwrap_or_default()),
                    "error" => News::Broken,
                    _ => News::Alive,
                });
            })
        });
        Some(Self { source, _listeners: listeners })
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.source.close();
    }
}

/// Starts at once, and goes on even if the page is closed. It gives the answer's status, if one comes.
pub fn post(topic: &str, text: &str) -> impl Future<Output = Option<u16>> + use<> {
    let timeout = js::get(&window(), "AbortSignal")
        .and_then(|signal| js::call(&signal, "timeout", &[POST_TIMEOUT_MILLIS.into()]).ok());
    let options = js::object(&[
        ("method", "POST".into()),
        ("body", text.into()),
        ("keepalive", true.into()),
        ("credentials", "omit".into()),
        ("referrerPolicy", "no-referrer".into()),
        ("signal", timeout.unwrap_or_default()),
    ]);
    // Without `firebase=no`, the public instance would pass the message on to Google.
    let url = format!("{}{topic}?firebase=no", address().unwrap_or_default());
    let answer = js::call_async(&window(), "fetch", &[url.into(), options]);
    async move { Some(js::get(&answer.await.ok()?, "status")?.as_f64()? as u16) }
}
