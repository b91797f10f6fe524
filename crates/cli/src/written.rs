//! The game or the position that a line holds.

use anyhow::{Result, bail, ensure};
use kalaha_play::link::paste::{self, Fault, PasteError};
use kalaha_rules::{Game, Position, Rules, Side, StonesPerPit, format_moves};

/// Splits a line after its position. The side to move ends one, so spaces do as well as a tab.
pub fn position_and_rest(line: &str) -> (&str, &str) {
    let last_slash = line.match_indices('/').nth(2).map_or(0, |(index, _)| index);
    let turn = line[last_slash..].find(['s', 'S', 'n', 'N', '-']).map(|turn| last_slash + turn + 1);
    let end = turn.filter(|end| line[*end..].starts_with(char::is_whitespace));
    line.split_at(end.or(line.find('\t')).unwrap_or(line.len()))
}

/// A position and the moves from it, or moves alone from `start`. The notation with plain digits
/// is never taken for another form.
pub fn game(start: Position, line: &str) -> Result<Game> {
    let (position, moves) = position_and_rest(line);
    let plain =
        || -> Result<Game> { Ok(Game::replay(Position::parse(start.rules(), position)?, moves)?) };
    let Err(complaint) = plain() else { return plain() };
    match paste::read(line, start).map(|readings| readings.likely) {
        Ok(mut readings) if readings.len() == 1 => Ok(readings.remove(0).game),
        Ok(readings) => {
            let written = readings
                .iter()
                .map(|it| format!("{} {}", it.game.start(), format_moves(it.game.moves())));
            bail!("it can be read in several ways: {}", written.collect::<Vec<_>>().join(", or "))
        }
        Err(PasteError::Move(bad))
            if let Some(rules) = bad.other_rules.as_ref().map(|it| it.game.start().rules()) =>
        {
            let refusal = refusal(PasteError::Move(bad), complaint, moves);
            bail!("{refusal}, but it can under --rules {rules}")
        }
        Err(error) => Err(refusal(error, complaint, moves)),
    }
}

/// The notation's own `complaint`, unless the line is clearly in another form.
fn refusal(error: PasteError, complaint: anyhow::Error, moves: &str) -> anyhow::Error {
    let has_digits = !moves.is_empty() && moves.trim().bytes().all(|it| it.is_ascii_digit());
    match &error {
        PasteError::Move(bad) if has_digits || bad.fault == Fault::NoPit => complaint,
        PasteError::TooLong | PasteError::Empty => complaint,
        _ => error.into(),
    }
}

/// A position under `rules` that has a move to make.
pub fn unfinished(rules: Rules, line: &str) -> Result<Position> {
    let (notation, rest) = position_and_rest(line);
    let position = match Position::parse(rules, notation) {
        Ok(position) if rest.trim().is_empty() => position,
        // A row of results would pass for a position and its moves.
        Ok(_) if rest.starts_with('\t') || rest.trim().contains('\t') => {
            bail!("there is more text after the position: keep the first column alone")
        }
        _ => game(Position::start(rules, StonesPerPit::default(), Side::South), line)?.position(),
    };
    ensure!(position.rules() == rules, "it has other rules: give --rules {}", position.rules());
    ensure!(!position.is_over(), "the game is over: a side has no stones in its pits");
    Ok(position)
}
