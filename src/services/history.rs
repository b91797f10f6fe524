//! Back and Forward. Back closes a dialog or *Full screen* before it leaves a page.
//!
//! The first such overlay adds a *spare* entry to the history, with the address of the *base* entry
//! under it. Their states are `n` and `-n`. Taking an entry out is asynchronous, and would race
//! with whatever the closing leads to, so a spare stays, and Back and Forward step over it.

use kalaha_present::input::AddressThrottle;
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
    location::State,
};
use web_sys::Event;

use crate::{
    platform::{entries, listeners::on_event, page, time},
    reactive::{Derived, effect},
};

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct History {
    navigate: StoredValue<Navigate, LocalStorage>,
    /// The address that the router shows.
    shown: Derived<String>,
    /// The number and the address of the spare entry that was last the current one.
    spare: StoredValue<Option<(f64, String)>>,
    /// What closes each open overlay, lowest first.
    overlays: RwSignal<Vec<(Derived<bool>, Callback<()>)>>,
    throttle: StoredValue<AddressThrottle>,
    /// The file to load once the spare entry has been left.
    leaving_for: StoredValue<Option<String>>,
}

#[derive(Clone, Copy)]
struct FirstListener(StoredValue<Option<History>>);

impl History {
    /// Call it before the router is built. Chromium calls a window's listeners in the order that
    /// they were added, whether they capture or not.
    pub fn listen_before_router() {
        let history = StoredValue::new(None::<Self>);
        on_event(&window(), "popstate", move |event| {
            if let Some(history) = history.get_value() {
                history.before_router(event);
            }
        });
        provide_context(FirstListener(history));
    }

    pub(super) fn provide() {
        let location = use_location();
        let shown = Derived::new(move |_| {
            let query = location.search.get();
            let separator = if query.is_empty() { "" } else { "?" };
            format!("{}{separator}{query}{}", location.pathname.get(), location.hash.get())
        });
        let history = Self {
            navigate: StoredValue::new_local(Box::new(use_navigate())),
            shown,
            spare: StoredValue::new(None),
            overlays: RwSignal::default(),
            throttle: StoredValue::default(),
            leaving_for: StoredValue::new(None),
        };
        // The boot script tells of every change, whoever makes it.
        on_event(&window(), "kalaha:history", move |_| {
            history.throttle.write_value().count(time::now() as f64);
        });
        history.note_entry();
        expect_context::<FirstListener>().0.set_value(Some(history));
        // The router keeps a stack of its own, which Forward leaves stale, and then it drops
        // entries. This puts the current address on top of it.
        on_event(&window(), "popstate", move |_| history.replace(&entries::address()));
        provide_context(history);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Changes the address without a new entry.
    pub fn replace(self, href: &str) {
        let state = State::new(entries::number().map(Into::into));
        let in_place = NavigateOptions { replace: true, scroll: false, resolve: false, state };
        untrack(|| self.navigate.read_value()(href, in_place));
        self.note_entry();
    }

    /// Adds an entry, and leaves the page where it is.
    pub fn push(self, href: &str) {
        let options =
            NavigateOptions { scroll: false, resolve: false, ..NavigateOptions::default() };
        untrack(|| self.navigate.read_value()(href, options));
    }

    /// The milliseconds that a change should wait, if it can, to keep within Safari's limit.
    pub fn wait(self) -> Option<u32> {
        self.throttle.get_value().wait(time::now() as f64)
    }

    /// Loads the same page in another language in the place of this one. If this one stayed in the
    /// history, Back would lead to it, and it would lead straight here again.
    pub fn load_instead(self, href: String) {
        if entries::number() <= Some(0.0) {
            page::load_instead(&href);
        } else if self.leaving_for.write_value().replace(href).is_none() {
            entries::go(-1);
        }
    }

    pub fn has_overlay(self) -> bool {
        !self.overlays.read().is_empty()
    }

    /// While `is_open`, Back calls `close`.
    pub fn close_on_back(self, is_open: Derived<bool>, close: Callback<()>) {
        let forget = move || _ = self.overlays.try_update(|all| all.retain(|it| it.0 != is_open));
        effect(move || {
            if is_open.get() {
                self.overlays.write().push((is_open, close));
                self.add_spare();
                on_cleanup(forget);
            }
        });
    }

    fn note_entry(self) {
        let number = entries::number().filter(|number| *number > 0.0);
        self.spare.set_value(number.map(|number| (number, entries::address())));
    }

    fn add_spare(self) {
        if entries::number().is_none_or(|number| number < 0.0) {
            let number = time::now() as f64;
            entries::split(-number, number);
            self.note_entry();
        }
    }

    fn before_router(self, event: &Event) {
        if let Some(href) = self.leaving_for.write_value().take() {
            event.stop_immediate_propagation();
            return page::load_instead(&href);
        }
        let (number, shown) = (entries::number(), self.shown.get_untracked());
        let spare = self.spare.write_value().take().filter(|(_, address)| *address == shown);
        let overlays = self.overlays.get_untracked();
        if spare.as_ref().is_some_and(|(spare, _)| number == Some(-spare)) {
            event.stop_immediate_propagation();
            // The page may have changed its address since the base was left.
            entries::return_to_base(&shown);
            match overlays.as_slice() {
                [] => entries::go(-1),
                [lower @ .., (_, close)] => {
                    close.run(());
                    if !lower.is_empty() {
                        self.add_spare();
                    }
                }
            }
            return;
        }
        overlays.iter().for_each(|(_, close)| close.run(()));
        if spare.is_none() && number > Some(0.0) && entries::address() == shown {
            entries::go(1);
        }
    }
}
