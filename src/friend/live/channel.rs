//! Keeps one topic's subscription alive, and posts for its listener. It sends no heartbeat.

use gloo_timers::callback::Timeout;
use kalaha_live::{Listener, message_in, retry_millis};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::{
        listeners::on_event,
        relay::{self, News, Subscription},
        time,
    },
    services::SavedFriends,
};

/// ntfy does not mark the end of its stored messages, so a pause of this length counts as that.
const BACKLOG_MILLIS: u32 = 250;
/// A new subscription opens, and a post comes back, within this time on a connection that works.
const ANSWER_MILLIS: u32 = 10_000;
/// ntfy says that it is there every 45 seconds.
const SILENCE_MILLIS: u32 = 110_000;
const TOO_MANY_REQUESTS: u16 = 429;

#[derive(Default)]
struct Line {
    subscription: Option<Subscription>,
    /// Runs out when the subscription is to be given up, or to be tried again.
    deadline: Option<Timeout>,
    backlog: Option<Timeout>,
    is_caught_up: bool,
    /// A post is on its way, or must wait after a failure.
    is_posting: bool,
    failed_subscriptions: u32,
    failed_posts: u32,
}

pub struct Channel<L> {
    listener: StoredValue<L, LocalStorage>,
    line: StoredValue<Line, LocalStorage>,
    saved: SavedFriends,
    changed: Trigger,
}

impl<L> Clone for Channel<L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L> Copy for Channel<L> {}

impl<L: Listener + 'static> Channel<L> {
    /// It lasts as long as the current component.
    pub fn open(listener: L) -> Self {
        let (listener, line) =
            (StoredValue::new_local(listener), StoredValue::new_local(Line::default()));
        let channel = Self { listener, line, saved: SavedFriends::get(), changed: Trigger::new() };
        channel.subscribe();
        // A phone drops a connection in the background or on another network, often without an error.
        on_event(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                channel.subscribe();
            }
        });
        on_event(&window(), "pageshow", move |_| channel.subscribe());
        on_event(&window(), "online", move |_| channel.subscribe());
        on_event(&window(), "offline", move |_| channel.give_up());
        channel
    }

    pub fn is_lost(self) -> bool {
        self.changed.track();
        self.line.with_value(|line| line.failed_subscriptions > 0 || line.failed_posts > 0)
    }

    pub fn look<R>(self, look: impl FnOnce(&L) -> R) -> R {
        self.changed.track();
        self.listener.with_value(look)
    }

    pub fn change(self, change: impl FnOnce(&mut L)) {
        self.listener.update_value(change);
        self.changed.notify();
        self.post();
    }

    /// Posts what `last_words` gives, with no retry, while the page is being left.
    pub fn leave(self, last_words: impl FnOnce(&mut L) -> Option<String>) {
        if self.line.try_with_value(|line| line.is_caught_up && line.failed_posts == 0)
            == Some(true)
        {
            self.listener.try_update_value(|it| {
                last_words(it).map(|text| drop(relay::post(&it.topic(), &text)))
            });
        }
    }

    fn subscribe(self) {
        let (topic, since) = self.listener.with_value(|it| (it.topic(), it.since()));
        self.listener.update_value(L::connect);
        self.line.update_value(|line| {
            line.subscription = Subscription::new(&topic, since, move |news| self.hear(news));
            (line.backlog, line.is_caught_up) = (None, false);
        });
        self.expect_news_within(ANSWER_MILLIS);
    }

    fn expect_news_within(self, millis: u32) {
        self.line.write_value().deadline = Some(Timeout::new(millis, move || self.give_up()));
    }

    /// The browser would try again by itself, but at a fixed rate, and not at all after a 429.
    fn give_up(self) {
        self.line.update_value(|line| {
            line.failed_subscriptions += 1;
            (line.subscription, line.backlog, line.is_caught_up) = (None, None, false);
            let wait = retry_millis(line.failed_subscriptions, false);
            line.deadline = Some(Timeout::new(wait, move || self.subscribe()));
        });
        self.changed.notify();
    }

    fn hear(self, news: News) {
        let text = match news {
            News::Broken => return self.give_up(),
            News::Alive => None,
            News::Event(event) => message_in(&event),
        };
        self.expect_news_within(SILENCE_MILLIS);
        self.line.update_value(|line| {
            if !line.is_caught_up {
                line.backlog = Some(Timeout::new(BACKLOG_MILLIS, move || self.catch_up()));
            }
        });
        if let Some(text) = text {
            self.change(|it| self.saved.write(|data| it.hear(&text, data, time::now())));
        }
    }

    fn catch_up(self) {
        self.line.update_value(|line| (line.is_caught_up, line.failed_subscriptions) = (true, 0));
        self.change(|it| self.saved.write(|data| it.catch_up(data, time::now())));
    }

    /// Posts whatever the listener has to say, one message at a time.
    pub fn post(self) {
        if self.line.try_with_value(|line| line.is_caught_up && !line.is_posting) != Some(true) {
            return;
        }
        let next = |it: &mut L| {
            Some((it.topic(), self.saved.write(|data| it.next_post(data, time::now()))?))
        };
        let Some((topic, text)) = self.listener.try_update_value(next).flatten() else {
            return self.note_failed_posts(0);
        };
        self.line.write_value().is_posting = true;
        self.expect_news_within(ANSWER_MILLIS);
        let answer = relay::post(&topic, &text);
        spawn_local(async move { self.after_post(answer.await) });
    }

    fn after_post(self, status: Option<u16>) {
        let Some(failures) = self.line.try_with_value(|line| line.failed_posts + 1) else { return };
        let go_on = move || {
            self.line.try_update_value(|line| line.is_posting = false);
            self.post();
        };
        if matches!(status, Some(200..300)) {
            self.note_failed_posts(0);
            return go_on();
        }
        if status.is_some() && self.line.read_value().is_caught_up {
            self.expect_news_within(SILENCE_MILLIS);
        }
        self.listener.update_value(L::post_failed);
        self.note_failed_posts(failures);
        time::after(retry_millis(failures, status == Some(TOO_MANY_REQUESTS)), go_on);
    }

    fn note_failed_posts(self, count: u32) {
        if std::mem::replace(&mut self.line.write_value().failed_posts, count) != count {
            self.changed.notify();
        }
    }
}
