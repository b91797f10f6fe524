//! A turn is all that a player sows before the other one moves: any extra moves, then a last
//! sowing. A capture ends the turn, so a turn holds at most one.

use kalaha_rules::{Position, Sowing};

/// Every way for the mover to play a whole turn. With relay and a full board, there are millions.
pub fn all(position: Position) -> Vec<Vec<Sowing>> {
    let mut turns = Vec::new();
    for sowing in position.sowings() {
        let rests = if sowing.gives_extra_move() { all(sowing.after) } else { vec![Vec::new()] };
        turns.extend(rests.into_iter().map(|rest| [&[sowing], rest.as_slice()].concat()));
    }
    turns
}

/// The stones that a turn captures, the capturing stone included.
pub fn captured(turn: &[Sowing]) -> u8 {
    turn.iter().find_map(|sowing| sowing.capture).map_or(0, |capture| capture.stones)
}

pub fn extra_moves(turn: &[Sowing]) -> usize {
    turn.iter().filter(|sowing| sowing.gives_extra_move()).count()
}

/// The shortest of the turns that capture the most, if any captures.
pub fn best_capture(position: Position) -> Option<Vec<Sowing>> {
    let captures = all(position).into_iter().filter(|turn| captured(turn) > 0);
    captures.min_by_key(|turn| (std::cmp::Reverse(captured(turn)), turn.len()))
}

/// The most stones that the mover can capture in this turn.
pub fn most_captured(position: Position) -> u8 {
    best_capture(position).map_or(0, |turn| captured(&turn))
}

/// The stones that a sowing drops in the opponent's pits.
pub fn sent_across(sowing: &Sowing) -> u8 {
    sowing.drops().filter(|bowl| bowl.side() != sowing.side).count() as u8
}

/// Whether each of the mover's moves gives stones away.
pub fn must_send_across(position: Position) -> bool {
    position.sowings().all(|sowing| sent_across(&sowing) > 0)
}
