//! What the computer's last turn did, for a player who looked away.

use kalaha_play::Scene;
use kalaha_rules::{Bowl, Seat, Seats, Sowing, turns};

use crate::board::Frame;

/// The computer's turn, or a distant friend's, if the board is at rest after it. Otherwise it is
/// empty.
pub fn computers_last_turn(frame: &Frame, seats: Seats) -> &[Sowing] {
    let is_away = |seat: Seat| matches!(seat, Seat::Computer(_) | Seat::Distant);
    let goes_on = seats.to_move(&frame.position()).is_some_and(is_away);
    let is_computers = |turn: &&[Sowing]| turn.iter().all(|it| is_away(seats.of(it.side)));
    turns(frame.shown.sowings())
        .next_back()
        .filter(|turn| frame.scene.is_none() && !goes_on && is_computers(turn))
        .unwrap_or_default()
}

/// The computer's last turn, unless the game is over. The final sweep would hide what each pit
/// gained.
pub(super) fn turn_to_answer(frame: &Frame, seats: Seats) -> &[Sowing] {
    if frame.position().is_over() { &[] } else { computers_last_turn(frame, seats) }
}

/// What `bowl` gained in `turn`, or lost to a capture. A pit that was lifted counts from empty.
pub(super) fn gain(turn: &[Sowing], bowl: Bowl) -> i16 {
    let (Some(first), Some(last)) = (turn.first(), turn.last()) else { return 0 };
    let was_lifted = turn.iter().any(|sowing| sowing.source() == bowl);
    let before = if was_lifted { 0 } else { first.before.count(bowl) };
    i16::from(last.after.count(bowl)) - i16::from(before)
}

/// Whether what is being shown has relayed often enough to offer skipping it. A person here chooses
/// each of their own sowings, so those count one at a time.
pub fn is_long_turn(frame: &Frame, seats: Seats) -> bool {
    const RELAYS: usize = 2;
    frame.scene.is_some_and(|Scene { sowing, .. }| {
        let is_in_turn =
            |earlier: &&Sowing| earlier.side == sowing.side && !seats.is_here(sowing.side);
        let turn = frame.shown.sowings().iter().rev().take_while(is_in_turn).chain([&sowing]);
        turn.flat_map(|sowing| sowing.lifts().skip(1)).nth(RELAYS - 1).is_some()
    })
}
