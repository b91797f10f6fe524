//! What is said in a game with a distant friend.

use kalaha_play::{Arrival, FriendGame, Stage, TurnMessage, Way};
use kalaha_rules::{Game, turns};
use kalaha_text::{Lang, fill};

use crate::{
    board::Frame,
    game::note,
    words::{Narrator, capitalised, pit_list, sentences},
};

pub fn narrator(lang: Lang, kept: &FriendGame) -> Narrator {
    Narrator::new(lang, kept.seats()).naming(kept.names)
}

/// What the board shows as a link opens. The friend's latest turn is then played out.
pub fn before_friends_turn(kept: &FriendGame) -> Game {
    let last = turns(kept.game.sowings()).next_back().unwrap_or_default();
    let theirs = last.iter().filter(|sowing| sowing.side != kept.side).count();
    kept.game.until(kept.game.plies() - theirs)
}

/// The line under the board: what the link was, if one has just been opened, and what to do.
pub fn friend_note(lang: Lang, kept: &FriendGame, frame: &Frame, link: Option<Arrival>) -> String {
    let (text, narrator) = (lang.text().friend, narrator(lang, kept));
    let (friend, game) = (&narrator.inline(kept.side.opponent()), &kept.game);
    let has_moved = game.sowings().iter().any(|sowing| sowing.side == kept.side);
    let is_friends_turn = game.sowings().last().is_some_and(|last| last.side != kept.side);
    let is_on_call = kept.way == Way::Call;
    let is_offer = !has_moved && !game.has_ended();
    let remark = match link {
        Some(Arrival::Same) => Some(text.same_link().into()),
        Some(Arrival::Old) => Some(text.old_link().into()),
        Some(Arrival::Own) => Some(text.own_link().into()),
        Some(Arrival::BothGaveUp) => Some(text.both_gave_up().into()),
        Some(Arrival::New | Arrival::AnotherGuest) if is_offer && kept.is_rematch() => {
            Some(text.wants_rematch(friend))
        }
        Some(Arrival::New) if is_offer => Some(text.invites(friend)),
        Some(Arrival::AnotherGuest) if !kept.is_rematch() => Some(text.another_guest().into()),
        _ => None,
    };
    let event = || Some(note(narrator, frame)).filter(|it| !it.is_empty());
    let (event, advice) = match kept.stage() {
        _ if frame.scene.is_some() && is_friends_turn => (None, Some(text.moves(friend))),
        _ if frame.scene.is_some() => (None, None),
        Stage::ToMove if is_on_call && game.plies() == 0 => (None, Some(text.call_begins(friend))),
        Stage::ToMove if is_on_call => (event().filter(|_| has_moved), Some(text.say_own().into())),
        Stage::Waiting if is_on_call && (is_friends_turn || !has_moved) => {
            (None, Some(text.tap_said(friend)))
        }
        Stage::Waiting if is_on_call => {
            let pits = game.last_turn(kept.side).iter().map(|sowing| sowing.pit.to_string());
            let pits = Vec::from_iter(pits).join(text.then_pit());
            (None, Some(fill!(text.say_turn(name = friend, pits))))
        }
        Stage::ToMove if !has_moved => (None, Some(text.first_turn().into())),
        Stage::ToMove if is_friends_turn => (event(), Some(text.your_turn().into())),
        Stage::ToMove => (event(), None),
        Stage::ToSend if game.has_ended() => (None, Some(text.send_result(friend))),
        Stage::ToSend if game.plies() == 0 => (None, Some(text.send_invitation(friend))),
        Stage::ToSend => (event(), Some(text.send_turn(friend))),
        Stage::Waiting => (None, Some(text.waiting(friend))),
        _ if link == Some(Arrival::BothGaveUp) => (None, None),
        Stage::Over if game.gave_up().is_some() => (None, Some(ending_note(narrator, game, frame))),
        Stage::Over => (event(), None),
    };
    capitalised(&sentences([remark.or(event), advice]))
}

pub(crate) fn ending_note(narrator: Narrator, game: &Game, frame: &Frame) -> String {
    let Some(side) = game.gave_up() else { return note(narrator, frame) };
    let [loser, winner] = [side, side.opponent()].map(|side| narrator.inline(side));
    fill!(narrator.lang.text().friend.given_up(loser, winner))
}

/// The label of the button that sends the link.
pub fn send_label(lang: Lang, kept: &FriendGame) -> &'static str {
    let text = lang.text().friend;
    match kept.stage() {
        Stage::Waiting | Stage::Over => text.send_again(),
        _ if kept.game.has_ended() => text.send_result_label(),
        _ if kept.game.plies() == 0 && kept.stage() == Stage::ToSend => {
            text.send_invitation_label()
        }
        _ => text.send_turn_label(),
    }
}

/// A link that the player must be asked about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Discrepancy {
    pub explanation: String,
    /// Under the board as it is kept here, and as the link has it.
    pub captions: [String; 2],
    /// Whether the first link that was opened here may have been the player's own.
    pub doubts_side: bool,
}

impl Discrepancy {
    pub fn of(lang: Lang, kept: &FriendGame, message: &TurnMessage) -> Self {
        let (text, narrator) = (lang.text().friend, narrator(lang, kept));
        let pairs = kept.game.sowings().iter().zip(message.game.sowings());
        let common = pairs.take_while(|(own, new)| own == new).count();
        let caption = |game: &Game| {
            let next = turns(&game.sowings()[common..]).next().and_then(|turn| {
                let pits = pit_list(lang, turn.iter().map(|sowing| sowing.pit));
                Some(fill!(text.goes_on(
                    name = narrator.inline(turn.first()?.side),
                    number = common + 1,
                    pits
                )))
            });
            let end = game.has_ended().then(|| text.is_over().into());
            sentences([Some(text.length(game.plies())), next, end])
        };
        let arrival = kept.arrival(message);
        let doubts_side =
            kept.is_side_assumed && message.sender == kept.side && arrival == Arrival::Elsewhere;
        let stays_listed = kept.would_lose(message).then(|| text.stays_listed().into());
        let explanation = match arrival {
            _ if doubts_side => text.whose_link().into(),
            Arrival::Differs => sentences([Some(text.differs(common + 1)), stays_listed]),
            Arrival::OthersGame => sentences([Some(text.others_game().into()), stays_listed]),
            _ if message.game.gave_up() == Some(kept.side) => text.gave_up_elsewhere().into(),
            _ => text.elsewhere().into(),
        };
        let captions = [&kept.game, &message.game].map(|game| match doubts_side {
            true => text.length(game.plies()),
            false => caption(game),
        });
        Self { explanation, captions, doubts_side }
    }
}
