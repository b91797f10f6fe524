//! A turn is all that a player sows before the other one moves: any extra moves, then a last
//! sowing. A capture ends the turn, so a turn holds at most one.

use kalaha_rules::{Position, Sowing};

/// Every way for the mover to play a whole turn. With relay and a full board, there are millions.
pub fn all(position: Position) -> impl Iterator<Item = Vec<Sowing>> {
    position.sowings().flat_map(|first| starting_with(vec![first]))
}

/// Every way to finish the turn that `begun` begins. The pits nearest the store come first.
pub fn starting_with(begun: Vec<Sowing>) -> impl Iterator<Item = Vec<Sowing>> {
    let mut open = vec![begun];
    std::iter::from_fn(move || {
        loop {
            let turn = open.pop()?;
            let Some(last) = turn.last().filter(|last| last.gives_extra_move()) else {
                return Some(turn);
            };
            open.extend(last.after.sowings().map(|next| [turn.as_slice(), &[next]].concat()));
        }
    })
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
    let captures = all(position).filter(|turn| captured(turn) > 0);
    captures.min_by_key(|turn| (std::cmp::Reverse(captured(turn)), turn.len()))
}

/// The most stones that the mover can capture in this turn.
pub fn most_captured(position: Position) -> u8 {
    best_capture(position).map_or(0, |turn| captured(&turn))
}

/// The stones that a turn sows into the store, apart from any capture.
pub fn sown_home(turn: &[Sowing]) -> u8 {
    turn.iter().map(Sowing::stored).sum::<u8>() - captured(turn)
}

/// The stones that a sowing drops in the opponent's pits.
pub fn sent_across(sowing: &Sowing) -> u8 {
    sowing.drops().filter(|bowl| bowl.side() != sowing.side).count() as u8
}
