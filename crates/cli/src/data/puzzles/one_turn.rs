//! Puzzles that are over within the player's turn, so that counting is enough to solve them. Each
//! comes with the highest difficulty that its length allows.

use kalaha_rules::{Game, Pit, Position, Sowing};
use kalaha_teach::{Difficulty, turn};

/// With fewer moves to choose from, guessing is as quick as thinking.
const LEAST_CHOICES: usize = 4;
const LEAST_CAPTURE: u8 = 5;

/// The longest chain of extra moves.
pub fn chain(position: Position) -> Option<(Difficulty, Game)> {
    let turns = turns_with_choice(position)?;
    let longest = turns.iter().map(|turn| turn::extra_moves(turn)).max()?;
    let longest_turns = turns.iter().filter(|turn| turn::extra_moves(turn) == longest);
    let line = only(longest_turns.map(|turn| &turn[..longest]))?;
    let has_decoy =
        |step: &&Sowing| step.before.sowings().filter(Sowing::gives_extra_move).count() > 1;
    let difficulty = match (longest, line.iter().filter(has_decoy).count()) {
        (2..=3, 1..) => Difficulty::Easy,
        (4..=5, 1..) => Difficulty::Medium,
        (6.., 2..) => Difficulty::Hard,
        _ => return None,
    };
    Some((difficulty, game_of(line)?))
}

/// The largest capture.
pub fn capture(position: Position) -> Option<(Difficulty, Game)> {
    let turns = turns_with_choice(position)?;
    let most = turn::most_captured(position).max(LEAST_CAPTURE);
    let line = only(turns.iter().map(Vec::as_slice).filter(|turn| turn::captured(turn) == most))?;
    let difficulty = match effort(line) {
        1 => Difficulty::Easy,
        2..=3 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    Some((difficulty, game_of(line)?))
}

/// The turn that leaves the computer nothing to capture.
pub fn defence(position: Position) -> Option<(Difficulty, Game)> {
    let threat = turn::best_capture(position.passed())?;
    let turns = turns_with_choice(position)?;
    let ends_game = |turn: &Vec<Sowing>| turn.iter().any(|sowing| sowing.after.is_over());
    if turn::captured(&threat) < LEAST_CAPTURE || turns.iter().any(ends_game) {
        return None;
    }
    let punishment = |turn: &[Sowing]| turn::best_capture(turn.last()?.after);
    let line = only(turns.iter().map(Vec::as_slice).filter(|turn| punishment(turn).is_none()))?;
    let punishments = turns.iter().filter_map(|turn| punishment(turn));
    let hardest_to_see = punishments.chain([threat]).map(|capture| effort(&capture)).max()?;
    let difficulty = match line.len() + hardest_to_see {
        2 => Difficulty::Easy,
        3..=4 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    Some((difficulty, game_of(line)?))
}

fn turns_with_choice(position: Position) -> Option<Vec<Vec<Sowing>>> {
    (position.legal_moves().count() >= LEAST_CHOICES).then(|| turn::all(position).collect())
}

/// One for each sowing to follow, and one more for each that goes round the far side.
fn effort(line: &[Sowing]) -> usize {
    let goes_round = |sowing: &&Sowing| sowing.drops().count() > Pit::COUNT;
    line.len() + line.iter().filter(goes_round).count()
}

/// The line, if all of them are the same.
fn only<'a>(mut lines: impl Iterator<Item = &'a [Sowing]>) -> Option<&'a [Sowing]> {
    let first = lines.next()?;
    lines.all(|other| other == first).then_some(first)
}

fn game_of(line: &[Sowing]) -> Option<Game> {
    let moves: Vec<Pit> = line.iter().map(|sowing| sowing.pit).collect();
    Game::from_moves(line.first()?.before, &moves).ok()
}
