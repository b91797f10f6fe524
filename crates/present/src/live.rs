//! What is said in a live game.

use kalaha_play::{FriendGame, Greeting, Name, Room, Stage};
use kalaha_text::{Lang, fill};
use strum::IntoStaticStr;

use crate::{
    board::{Frame, Pause, turn_line},
    friend::{ending_note, narrator},
    game::{note, running_score},
    words::{capitalised, sentences},
};

/// The value of a live board's `data-connection`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Connection {
    /// The relay answers, and the other player is not there.
    Waiting,
    Live,
    Lost,
}

impl Connection {
    pub fn label(self, lang: Lang) -> &'static str {
        let text = lang.text().live;
        match self {
            Self::Waiting => text.waiting(),
            Self::Live => text.connected(),
            Self::Lost => text.lost(),
        }
    }
}

pub fn friends_name(lang: Lang, kept: &FriendGame) -> String {
    narrator(lang, kept).inline(kept.side.opponent())
}

/// The line under the board.
pub fn live_note(lang: Lang, kept: &FriendGame, frame: &Frame, connection: Connection) -> String {
    let (text, narrator, friend) =
        (lang.text().live, narrator(lang, kept), friends_name(lang, kept));
    let is_set = |flag: fn(&Room) -> bool| kept.room().is_some_and(flag);
    let turn = || Some(turn_line(narrator, frame, Pause::None)).filter(|it| !it.is_empty());
    let event = || Some(note(narrator, frame)).filter(|it| !it.is_empty());
    let is_own_turn = kept.stage() == Stage::ToMove;
    let parts = match connection {
        _ if frame.scene.is_some() => [turn(), None],
        Connection::Lost => [turn().filter(|_| is_own_turn), Some(text.retrying().into())],
        _ if is_set(Room::has_free_seat) && is_own_turn => [Some(text.begin_alone().into()), None],
        _ if is_set(Room::has_free_seat) => [Some(text.awaits_guest().into()), None],
        _ if is_set(|room| room.own.rematch) => [Some(text.awaits_rematch(&friend)), None],
        _ if is_set(|room| room.friends.rematch) => {
            [Some(lang.text().friend.wants_rematch(&friend)), None]
        }
        _ if kept.game.has_ended() => [Some(ending_note(narrator, &kept.game, frame)), None],
        _ if is_set(Room::is_asking) => [Some(text.asking(&friend)), None],
        Connection::Waiting if !is_own_turn => [Some(text.away(&friend)), None],
        Connection::Waiting | Connection::Live => [turn(), event()],
    };
    capitalised(&sentences(parts))
}

/// What the player is asked, while the friend wants to take a move back.
pub fn take_back_question(lang: Lang, kept: &FriendGame) -> Option<String> {
    let (text, room) = (lang.text().live, kept.room().filter(|room| room.is_asked())?);
    let mut undone = kept.game.sowings().iter().skip(room.friends.back_to);
    let own_too = undone.any(|sowing| sowing.side == kept.side).then(|| text.own_move_too().into());
    Some(capitalised(&sentences([Some(text.asked(friends_name(lang, kept))), own_too])))
}

/// With this game, once it has ended.
pub fn live_score(lang: Lang, kept: &FriendGame) -> Option<String> {
    let score = kept.room()?.terms.score;
    let score = if kept.game.has_ended() { score.after(kept.game.winner()) } else { score };
    running_score(narrator(lang, kept), score)
}

pub fn greeting_words(lang: Lang, greeting: Greeting) -> &'static str {
    let text = lang.text().live;
    match greeting {
        Greeting::Hello => text.hello(),
        Greeting::GoodLuck => text.good_luck(),
        Greeting::GoodMove => text.good_move(),
        Greeting::OhNo => text.oh_no(),
        Greeting::Thinking => text.thinking(),
        Greeting::Thanks => text.thanks(),
    }
}

pub fn greeting_from(lang: Lang, name: &str, greeting: Greeting) -> String {
    capitalised(&fill!(lang.text().live.greeting(greeting = greeting_words(lang, greeting), name)))
}

/// Someone who is not yet in the game.
pub fn strangers_name(lang: Lang, name: Name) -> String {
    if name.is_empty() { lang.text().live.nameless().into() } else { name.to_string() }
}
