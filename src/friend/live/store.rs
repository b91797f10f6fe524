//! One page's part in a room.

use kalaha_live::{LiveAction, Session, View, random_secret};
use kalaha_play::{FriendGame, GameId, Secret};
use kalaha_present::live::Connection;
use leptos::prelude::*;

use super::channel::Channel;
use crate::{
    platform::{listeners::on_event, time},
    reactive::{Derived, effect},
    services::SavedFriends,
};

#[derive(Clone, Copy)]
pub struct LiveStore {
    pub secret: Secret,
    pub channel: Channel<Session>,
    saved: SavedFriends,
    /// The game in which this browser has a seat, with its key.
    pub seated: Derived<Option<(GameId, FriendGame)>>,
    pub view: Derived<View>,
    pub connection: Derived<Connection>,
}

impl LiveStore {
    /// This is where the relay is first contacted.
    pub fn connect(secret: Secret) -> Option<Self> {
        let (saved, random) = (SavedFriends::get(), random_secret()?);
        let channel = Channel::open(saved.write(|data| Session::new(secret, random, data)));
        let seated = Derived::new(move |_| saved.in_room(secret));
        let view =
            Derived::new(move |_| channel.look(|session| saved.look(|data| session.view(data))));
        let connection = Derived::new(move |_| match view.read() {
            _ if channel.is_lost() => Connection::Lost,
            view if view.is_friend_here || view.watched.is_some() && view.wanted_seat.is_none() => {
                Connection::Live
            }
            _ => Connection::Waiting,
        });
        // A move is stored first, in this tab or another, and is posted from there.
        effect(move || {
            drop(seated.read());
            untrack(|| channel.post());
        });
        let say_bye = move || {
            channel.leave(|session| {
                let bye = saved.write(|data| session.farewell(data, time::now()))?;
                session.seal(&bye)
            });
        };
        on_event(&window(), "pagehide", move |_| say_bye());
        on_cleanup(say_bye);
        Some(Self { secret, channel, saved, seated, view, connection })
    }

    pub fn act(self, action: LiveAction) {
        self.channel.change(|it| self.saved.write(|data| it.act(action, data, time::now())));
    }

    pub fn answer_newcomer(self, agrees: bool) {
        self.channel
            .change(|it| self.saved.write(|data| it.answer_newcomer(agrees, data, time::now())));
    }

    pub fn answer_dispute(self, agrees: bool) {
        self.channel
            .change(|it| self.saved.write(|data| it.answer_dispute(agrees, data, time::now())));
    }
}
