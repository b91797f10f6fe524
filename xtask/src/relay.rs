//! A stand-in for the part of ntfy that live play uses. It keeps its messages in memory.

use std::{
    collections::VecDeque,
    io::{self, Read, Write},
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use serde_json::json;
use tiny_http::{Method, Request, Response};

pub const PATH: &str = "/relay/";

const LONGEST_MESSAGE: usize = 4096;
/// Of all topics together, so they take at most about 20 MB.
const MOST_MESSAGES: usize = 5000;
const MOST_SUBSCRIBERS: usize = 200;
const KEPT_FOR: Duration = Duration::from_secs(12 * 60 * 60);
/// Only a write finds out that a subscriber has gone.
const KEEPALIVE: Duration = Duration::from_secs(15);

struct Message {
    number: u64,
    at: Instant,
    topic: String,
    text: String,
}

#[derive(Default)]
pub struct Relay {
    messages: Mutex<VecDeque<Message>>,
    news: Condvar,
    subscribers: AtomicUsize,
}

fn is_topic(text: &str) -> bool {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
    (1..=64).contains(&text.len()) && text.chars().all(is_plain)
}

/// How far back `since=all` or `since=10m` reaches.
fn reach(query: &str) -> Duration {
    match query.split('&').find_map(|it| it.strip_prefix("since=")) {
        Some("all") => KEPT_FOR,
        since => {
            let minutes = since.and_then(|it| it.strip_suffix('m')?.parse::<u32>().ok());
            KEPT_FOR.min(Duration::from_secs(60) * minutes.unwrap_or(0))
        }
    }
}

impl Relay {
    pub fn answer(&self, mut request: Request) {
        let url = request.url().trim_start_matches(PATH).to_owned();
        let (path, query) = url.split_once('?').unwrap_or((&url, ""));
        let status = match (request.method(), path.strip_suffix("/sse")) {
            (Method::Post, None) if is_topic(path) => self.publish(path, request.as_reader()),
            (Method::Get, Some(topic)) if is_topic(topic) => {
                let has_room = self.subscribers.fetch_add(1, Ordering::Relaxed) < MOST_SUBSCRIBERS;
                let _ = match has_room {
                    true => self.stream(topic, reach(query), &mut request.into_writer()),
                    false => request.respond(Response::empty(429)),
                };
                self.subscribers.fetch_sub(1, Ordering::Relaxed);
                return;
            }
            _ => 404,
        };
        let _ = request.respond(Response::empty(status));
    }

    fn messages(&self) -> MutexGuard<'_, VecDeque<Message>> {
        self.messages.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the status of the answer.
    fn publish(&self, topic: &str, body: impl Read) -> u16 {
        let text = match io::read_to_string(body.take(LONGEST_MESSAGE as u64 + 1)) {
            Ok(text) if text.len() <= LONGEST_MESSAGE => text,
            Ok(_) => return 413,
            Err(_) => return 400,
        };
        let mut messages = self.messages();
        let number = messages.back().map_or(1, |last| last.number + 1);
        if messages.len() == MOST_MESSAGES {
            messages.pop_front();
        }
        messages.push_back(Message { number, at: Instant::now(), topic: topic.into(), text });
        self.news.notify_all();
        200
    }

    /// Goes on until the subscriber has left.
    fn stream(&self, topic: &str, reach: Duration, out: &mut impl Write) -> io::Result<()> {
        let is_older = |it: &&Message| it.at.elapsed() >= reach;
        let mut latest = self.messages().iter().rfind(is_older).map_or(0, |it| it.number);
        let mut events =
            "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-store\r\n\
                          Connection: close\r\n\r\nevent: open\ndata: {}\n\n"
                .to_owned();
        loop {
            out.write_all(events.as_bytes())?;
            out.flush()?;
            let is_new = |it: &&Message| it.number > latest && it.topic == topic;
            let (messages, _) = (self.news)
                .wait_timeout_while(self.messages(), KEEPALIVE, |all| {
                    !all.iter().any(|it| is_new(&it))
                })
                .unwrap_or_else(PoisonError::into_inner);
            let event = |it: &Message| {
                format!("data: {}\n\n", json!({ "event": "message", "message": it.text }))
            };
            events = messages.iter().filter(is_new).map(event).collect();
            latest = messages.back().map_or(latest, |it| it.number);
            if events.is_empty() {
                events = "event: keepalive\ndata: {}\n\n".into();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A subscriber that leaves once it has had the stored messages.
    #[derive(Default)]
    struct Brief(Vec<u8>, usize);

    impl Write for Brief {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            self.1 += 1;
            if self.1 < 2 { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
        }
    }

    #[test]
    fn a_subscriber_gets_the_stored_messages_of_its_topic_alone() {
        let (relay, mut subscriber) = (Relay::default(), Brief::default());
        for (topic, text) in [("a", "one\n"), ("b", "two"), ("a", "three")] {
            assert_eq!(relay.publish(topic, text.as_bytes()), 200);
        }
        assert!(relay.stream("a", reach("since=10m"), &mut subscriber).is_err());
        let heard = String::from_utf8(subscriber.0).unwrap();
        assert!(heard.contains(r#""one\n""#) && heard.contains("three") && !heard.contains("two"));
    }

    #[test]
    fn size_and_memory_have_limits() {
        let relay = Relay::default();
        assert_eq!(relay.publish("a", io::repeat(b'x')), 413);
        assert_eq!(relay.publish("a", [0xff].as_slice()), 400);
        (0..MOST_MESSAGES + 5).for_each(|_| _ = relay.publish("a", "x".as_bytes()));
        assert_eq!(relay.messages().len(), MOST_MESSAGES);
    }
}
