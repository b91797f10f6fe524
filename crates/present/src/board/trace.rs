//! What the computer's last turn did, for a player who looked away.

use kalaha_play::Frame;
use kalaha_rules::{Bowl, Seat, Seats, Sowing, turns};

/// The computer's turn, if the board is at rest after it. Otherwise it is empty.
pub fn computers_last_turn(frame: &Frame, seats: Seats) -> &[Sowing] {
    let goes_on = seats.to_move(&frame.position()).and_then(Seat::computer).is_some();
    let is_computers =
        |turn: &&[Sowing]| turn.iter().all(|it| seats.of(it.side).computer().is_some());
    turns(frame.shown.sowings())
        .next_back()
        .filter(|turn| frame.scene.is_none() && !goes_on && is_computers(turn))
        .unwrap_or_default()
}

/// The same while there is a move to make, since the final sweep hides what each pit gained.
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
