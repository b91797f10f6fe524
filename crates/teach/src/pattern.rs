//! What a person can count on the board, for the side that is to move there.

use kalaha_rules::{Bowl, Pit, Position, Side, Sowing};

use crate::turn;

/// The largest capture that takes only one sowing.
pub fn threat(position: Position) -> Option<Sowing> {
    let captures = position.sowings().filter(|sowing| sowing.capture.is_some());
    captures.max_by_key(|sowing| turn::captured(&[*sowing]))
}

/// The stones that [`threat`] takes.
pub fn threatened(position: Position) -> u8 {
    turn::captured(threat(position).as_slice())
}

/// The pits whose last stone would land in the store.
pub fn ready_pits(position: Position) -> impl Iterator<Item = Bowl> {
    position.sowings().filter(|it| matches!(it.last, Bowl::Store(_))).map(|it| it.source())
}

/// The pits that can be played without sending a stone across.
pub fn waiting_moves(position: Position) -> impl Iterator<Item = Bowl> {
    position.sowings().filter(|it| turn::sent_across(it) == 0).map(|it| it.source())
}

/// The pit next to `side`'s store. All but one of its stones go across when it is played.
pub const fn piggy_bank(side: Side) -> Bowl {
    Bowl::Pit(side, Pit::ALL[Pit::COUNT - 1])
}
