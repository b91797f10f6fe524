//! The friends' turns in a pasted chat.

use kalaha_rules::Side;

use super::{links, plain};
use crate::{
    TurnMessage,
    link::{LinkError, read_turn},
};

/// Room for the links of several whole games, and for what was said between them.
pub const MAX_CHAT_BYTES: usize = 64_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chat {
    /// In the chat's order. A link holds its whole game, so one that another goes on from is left
    /// out.
    pub turns: Vec<TurnMessage>,
    /// Why the last link that cannot be read does not open.
    pub damage: Option<LinkError>,
}

impl Chat {
    /// `None` if the text is longer than [`MAX_CHAT_BYTES`].
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MAX_CHAT_BYTES {
            return None;
        }
        let mut chat = Self { turns: Vec::new(), damage: None };
        for link in links::read_each(&plain::visible(text), read_turn) {
            match link {
                Ok(turn) if chat.turns.iter().any(|it| *it == turn || goes_on(it, &turn)) => {}
                Ok(turn) => {
                    chat.turns.retain(|earlier| !goes_on(&turn, earlier));
                    chat.turns.push(turn);
                }
                Err(error) => chat.damage = Some(error),
            }
        }
        Some(chat)
    }
}

/// Whether `later` tells all that `earlier` does, and more. Two people can answer one invitation
/// with the same moves, and a move can cross the news that the friend gave up.
fn goes_on(later: &TurnMessage, earlier: &TurnMessage) -> bool {
    let is_same_person = |side| {
        let name = earlier.names.of(side);
        name.is_empty() || name.is_like(later.names.of(side))
    };
    later.id == earlier.id
        && earlier.game.gave_up().is_none()
        && (later.game.plies() > earlier.game.plies() || later.game.gave_up().is_some())
        && later.game.continues(&earlier.game)
        && Side::ALL.into_iter().all(is_same_person)
}
