//! Tries each way to read a list of moves, and keeps those that give a legal line.

use std::cmp::Reverse;

use kalaha_rules::{HouseRule, Position, Rules, StonesPerPit, excerpt};

use super::{
    error::{BadMove, Change, Fault, PasteError},
    forms,
    line::{Attempt, Line},
    lists,
    reading::{Form, Reading, Readings},
    variations,
};

/// The commonest games come first.
const STONES: [StonesPerPit; 4] =
    [StonesPerPit::SIX, StonesPerPit::FOUR, StonesPerPit::FIVE, StonesPerPit::THREE];

/// A text in every form that it can be in.
struct Lines<'a> {
    text: &'a str,
    /// How the position before it was written, if it was.
    start: Option<Form>,
    /// The usual forms, and then the rare ones that the text points to.
    meant: Vec<Line>,
    /// The other rare forms, which are only ever offered.
    offered: Vec<Line>,
}

/// `start` is how `position` was written, if it was.
pub fn read(text: &str, position: Position, start: Option<Form>) -> Result<Readings, PasteError> {
    let mut lines = Lines::new(text, position, start);
    let mut attempts = Vec::from_iter(lines.meant.iter().map(|line| line.play(position)));
    let is_rare = |attempt: &Attempt| forms::RARE.contains(&attempt.line.form);
    let has_usual = attempts.iter().any(|it| it.fault.is_none() && !is_rare(it));
    let mut others = Vec::from_iter(attempts.extract_if(.., |it| has_usual && is_rare(it)));
    others.extend(lines.offered.iter().map(|line| line.play(position)));
    others.retain(Attempt::is_flawless);
    // The form that was meant gets the furthest, so a move that is legal in one is never blamed.
    attempts.sort_by_cached_key(|it| (Reverse(it.reach()), it.line.unread(), it.fault.is_some()));
    let best = attempts.first().ok_or_else(|| PasteError::Unknown(excerpt(text)))?;
    let Some((fault, stop)) = best.fault.zip(best.stop()) else {
        return Ok(lines.readings(&attempts, &others));
    };

    let (text, before) = (excerpt(&stop.text), lines.reading(best));
    let mut remedies = lines.other_starts(position);
    remedies.extend(others.iter().map(|it| (Change::Form, lines.reading(it))));
    if matches!(fault, Fault::NoExtraMove | Fault::FalseMark) {
        lines.meant.iter_mut().for_each(Line::ignore_signs);
        remedies.extend(lines.fitting(position).map(|it| (Change::NoSigns, it)));
    }
    let mut games = vec![before.game.clone()];
    remedies.retain(|(_, it)| {
        let is_new = !games.contains(&it.game);
        games.push(it.game.clone());
        is_new
    });
    let number = before.game.plies() + 1;
    if fault == Fault::NoPit && number == 1 && start.is_none() && remedies.is_empty() {
        return Err(PasteError::Unknown(text));
    }
    Err(PasteError::Move(Box::new(BadMove { number, text, fault, before, remedies })))
}

impl<'a> Lines<'a> {
    fn new(text: &'a str, position: Position, start: Option<Form>) -> Self {
        let lists = lists::of(text);
        let in_forms = |forms: [Form; 3]| {
            let lists = lists.iter().filter(|words| start.is_some() || !words.is_empty());
            lists.flat_map(move |words| forms.map(|form| Line::new(words, form)))
        };
        let is_pointed_to = |line: &Line| match line.form {
            // In the middle of a game, letters in the wrong case are more likely out of place.
            Form::SmallSouth => start.is_some() || position.setup().is_some(),
            _ => line.has_other_number,
        };
        let (rare, mut offered): (Vec<_>, Vec<_>) = in_forms(forms::RARE).partition(is_pointed_to);
        // Whoever writes our notation counts as we do.
        offered.retain(|_| start != Some(Form::Notation));
        Self { text, start, meant: in_forms(forms::USUAL).chain(rare).collect(), offered }
    }

    fn reading(&self, attempt: &Attempt) -> Reading {
        let (game, moves) = (attempt.game.clone(), attempt.line.form);
        let (cursor, left_out) = variations::read(self.text, attempt);
        let moves = Some(moves).filter(|_| game.plies() > 0);
        Reading { start: self.start, moves, game, cursor, left_out }
    }

    /// The different games of the attempts that are legal. The first attempt is one of them.
    fn readings(&self, attempts: &[Attempt], others: &[Attempt]) -> Readings {
        let has_flawless = attempts.iter().any(Attempt::is_flawless);
        let legal = attempts.iter().filter(|it| it.fault.is_none());
        let ranked = legal.map(|it| (it, it.is_flawless() || !has_flawless));
        let (mut likely, mut unlikely) = (Vec::<Reading>::new(), Vec::new());
        for (attempt, is_likely) in ranked.chain(others.iter().map(|it| (it, false))) {
            if likely.iter().chain(&unlikely).all(|known| known.game != attempt.game) {
                (if is_likely { &mut likely } else { &mut unlikely }).push(self.reading(attempt));
            }
        }
        Readings { likely, unlikely }
    }

    fn fitting(&self, position: Position) -> Option<Reading> {
        let attempt =
            self.meant.iter().map(|line| line.play(position)).find(Attempt::is_flawless)?;
        Some(self.reading(&attempt))
    }

    /// The other starts from which all the moves can be played. A position that the text gives
    /// keeps its stones and its turn.
    fn other_starts(&self, position: Position) -> Vec<(Change, Reading)> {
        let (rules, mut remedies) = (position.rules(), Vec::new());
        let late = rules.with(HouseRule::LateEnd);
        let setup = position.setup().filter(|setup| self.start.is_none() && !setup.variant.mixed);
        if let Some((setup, turn)) = setup.zip(position.turn()) {
            let from = |rules, stones, side| self.fitting(Position::start(rules, stones, side));
            let other = turn.opponent();
            remedies
                .extend(from(rules, setup.stones, other).map(|it| (Change::Starter(other), it)));
            let has_starter = !remedies.is_empty();
            for stones in STONES.into_iter().filter(|stones| *stones != setup.stones) {
                let reading = from(rules, stones, turn)
                    .or_else(|| from(late, stones, turn))
                    .or_else(|| from(rules, stones, other).filter(|_| !has_starter));
                remedies.extend(reading.map(|it| (Change::Stones(stones), it)));
            }
        }
        let mut rule_sets = [late].into_iter().chain(Rules::NAMED).chain(Rules::ALL);
        let under = |rules| Some((Change::Rules(rules), self.fitting(position.under(rules))?));
        remedies.extend(rule_sets.find_map(under));
        remedies
    }
}
