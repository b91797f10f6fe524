//! Tries each way to read a list of moves, and keeps those that give a legal line.

use std::cmp::Reverse;

use kalaha_rules::{Position, Rules, StonesPerPit, excerpt};

use super::{
    error::{BadMove, Change, Fault, PasteError},
    forms,
    line::{Attempt, Line},
    lists,
    reading::{Form, Reading, Readings},
};

/// The commonest games come first.
const STONES: [StonesPerPit; 4] =
    [StonesPerPit::SIX, StonesPerPit::FOUR, StonesPerPit::FIVE, StonesPerPit::THREE];

/// `start` is how `position` was written, if it was.
pub fn read(text: &str, position: Position, start: Option<Form>) -> Result<Readings, PasteError> {
    let lists = lists::of(text);
    let lists = lists.iter().filter(|words| start.is_some() || !words.is_empty());
    let mut lines =
        Vec::from_iter(lists.flat_map(|words| forms::OF_MOVES.map(|form| Line::new(words, form))));
    let mut attempts = Vec::from_iter(lines.iter().map(|line| line.play(position)));
    // The form that was meant gets the furthest, so a move that is legal in one is never blamed.
    attempts.sort_by_cached_key(|it| (Reverse(it.reach()), it.line.unread(), it.fault.is_some()));
    let best = attempts.first().ok_or_else(|| PasteError::Unknown(excerpt(text)))?;
    let Some((fault, stop)) = best.fault.zip(best.stop()) else {
        return Ok(readings(&attempts, start));
    };

    let (text, before) = (excerpt(&stop.text), reading(best, start));
    let mut remedies = remedies(&lines, position, start);
    if fault == Fault::NoExtraMove {
        lines.iter_mut().for_each(Line::untie);
        remedies.extend(fitting(&lines, position, start).map(|it| (Change::NoHyphens, it)));
    }
    let number = before.game.plies() + 1;
    if fault == Fault::NoPit && number == 1 && start.is_none() && remedies.is_empty() {
        return Err(PasteError::Unknown(text));
    }
    Err(PasteError::Move(Box::new(BadMove { number, text, fault, before, remedies })))
}

fn reading(Attempt { line, game, .. }: &Attempt, start: Option<Form>) -> Reading {
    let moves = Some(line.form).filter(|_| game.plies() > 0);
    Reading { start, moves, game: game.clone(), cursor: None }
}

/// The different games of the attempts that are legal. The first attempt is one of them.
fn readings(attempts: &[Attempt], start: Option<Form>) -> Readings {
    let has_flawless = attempts.iter().any(Attempt::is_flawless);
    let (mut likely, mut unlikely) = (Vec::<Reading>::new(), Vec::new());
    for attempt in attempts.iter().filter(|it| it.fault.is_none()) {
        if likely.iter().chain(&unlikely).all(|known| known.game != attempt.game) {
            let is_likely = attempt.is_flawless() || !has_flawless;
            (if is_likely { &mut likely } else { &mut unlikely }).push(reading(attempt, start));
        }
    }
    Readings { likely, unlikely }
}

fn fitting(lines: &[Line], position: Position, start: Option<Form>) -> Option<Reading> {
    let attempt = lines.iter().map(|line| line.play(position)).find(Attempt::is_flawless)?;
    Some(reading(&attempt, start))
}

/// The other starts from which all the moves can be played. A position that the text gives keeps
/// its stones and its turn.
fn remedies(lines: &[Line], position: Position, start: Option<Form>) -> Vec<(Change, Reading)> {
    let fitting = |position| fitting(lines, position, start);
    let mut remedies = Vec::new();
    let setup = position.setup().filter(|setup| start.is_none() && !setup.variant.mixed);
    if let Some((setup, turn)) = setup.zip(position.turn()) {
        let from = |stones, side| fitting(Position::start(position.rules(), stones, side));
        let other = turn.opponent();
        remedies.extend(from(setup.stones, other).map(|it| (Change::Starter(other), it)));
        let has_starter = !remedies.is_empty();
        for stones in STONES.into_iter().filter(|stones| *stones != setup.stones) {
            let reading =
                from(stones, turn).or_else(|| from(stones, other).filter(|_| !has_starter));
            remedies.extend(reading.map(|it| (Change::Stones(stones), it)));
        }
    }
    let mut rule_sets = Rules::NAMED.into_iter().chain(Rules::ALL);
    remedies
        .extend(rule_sets.find_map(|it| Some((Change::Rules(it), fitting(position.under(it))?))));
    remedies
}
