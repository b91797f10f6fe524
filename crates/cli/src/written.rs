//! The game or the position that a line holds.

use anyhow::{Result, anyhow, bail, ensure};
use kalaha_play::link::paste::{self, Change, PasteError, Reading};
use kalaha_rules::{Game, Position, Rules, Side, StonesPerPit, format_moves};

/// Splits a line after its position. The side to move ends one, so spaces do as well as a tab.
pub fn position_and_rest(line: &str) -> (&str, &str) {
    let last_slash = line.match_indices('/').nth(2).map_or(0, |(index, _)| index);
    let turn = line[last_slash..].find(['s', 'S', 'n', 'N', '-']).map(|turn| last_slash + turn + 1);
    let end = turn.filter(|end| line[*end..].starts_with(char::is_whitespace));
    line.split_at(end.or(line.find('\t')).unwrap_or(line.len()))
}

/// A position and the moves from it, or moves alone from `start`, which `--stones` has set.
pub fn game(start: Position, line: &str) -> Result<Game> {
    read(start, line, true)
}

/// The notation with plain digits is never taken for another form.
fn read(start: Position, line: &str, has_stones_option: bool) -> Result<Game> {
    let (position, moves) = position_and_rest(line);
    let position = Position::parse(start.rules(), position).ok();
    if let Some(game) = position.and_then(|position| Game::replay(position, moves).ok()) {
        return Ok(game);
    }
    let mut readings = match paste::read(line, start) {
        Ok(readings) => readings.likely,
        Err(error) => return Err(refusal(error, start, has_stones_option)),
    };
    if readings.len() > 1 {
        let written = Vec::from_iter(readings.iter().map(notation));
        bail!("it can be read in several ways: {}", written.join(", or "));
    }
    Ok(readings.remove(0).game)
}

fn notation(Reading { game, .. }: &Reading) -> String {
    format!("{} {}", game.start(), format_moves(game.moves())).trim_end().to_owned()
}

/// The page's message, with what to give the command in the place of the page's buttons.
fn refusal(error: PasteError, start: Position, has_stones_option: bool) -> anyhow::Error {
    let remedy = |(change, reading @ Reading { game, .. }): &(Change, Reading)| match change {
        Change::Stones(_) if game.start().rules() != start.rules() => {
            format!("after the position {}", game.start().with_rules_named())
        }
        Change::Stones(stones) if has_stones_option && game.start().turn() == start.turn() => {
            format!("with --stones {stones}")
        }
        Change::Stones(_) | Change::Starter(_) => format!("after the position {}", game.start()),
        Change::Rules(rules) => format!("under --rules {rules}"),
        Change::NoSigns => "with spaces between the moves".to_owned(),
        Change::Form => format!("if it means {}", notation(reading)),
    };
    match &error {
        PasteError::Move(bad) if !bad.remedies.is_empty() => {
            let remedies = Vec::from_iter(bad.remedies.iter().map(remedy));
            anyhow!("{error}, but all the moves can be played {}", remedies.join(", or "))
        }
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
        _ => {
            let start = Position::start(rules, StonesPerPit::default(), Side::South);
            read(start, line, false)?.position()
        }
    };
    ensure!(position.rules() == rules, "it has other rules: give --rules {}", position.rules());
    ensure!(!position.is_over(), "the game is over: a side has no stones in its pits");
    Ok(position)
}
