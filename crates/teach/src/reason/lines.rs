//! The lines of two moves, seen as turns. The even turns are the mover's.

use kalaha_protocol::PitValue;
use kalaha_rules::{Game, Position, Side, Sowing, Sweep, turns};

/// A line that does not end near its value is trusted for only this many turns.
const TURNS_BELIEVED: usize = 8;
/// How far from an estimate a line may end, and still be believed to its end.
const SLACK: u8 = 4;

pub(super) struct ExpectedLine {
    game: Game,
}

impl ExpectedLine {
    /// As much of the line as is believed.
    pub fn new(position: Position, value: &PitValue) -> Option<Self> {
        let mut game = Game::from_moves(position, &value.line).ok()?;
        let end = game.position();
        let strays = end.lead(position.turn()?).abs_diff(value.margin);
        if !end.is_over() || strays > if value.exact { 0 } else { SLACK } {
            let is_whole = |turn: &&[Sowing]| turn.last().is_some_and(|it| !it.gives_extra_move());
            let believed = turns(game.sowings()).take(TURNS_BELIEVED).filter(is_whole);
            game.truncate(believed.map(<[Sowing]>::len).sum::<usize>().max(1));
        }
        Some(Self { game })
    }

    pub fn turns(&self) -> impl Iterator<Item = &[Sowing]> {
        turns(self.game.sowings())
    }

    /// Empty beyond the end of the line.
    pub fn turn(&self, index: usize) -> &[Sowing] {
        self.turns().nth(index).unwrap_or_default()
    }

    /// The last turn's index, and the sowing that ends the game.
    pub fn ending(&self) -> Option<(usize, Sowing)> {
        let last = self.game.sowings().last().filter(|last| last.after.is_over())?;
        Some((self.turns().count() - 1, *last))
    }

    /// What `side` keeps at the end, if the line gets there.
    pub fn kept_by(&self, side: Side) -> Option<u8> {
        let sweep = self.ending()?.1.sweep.filter(|sweep| sweep.side == side);
        Some(sweep.map_or(0, |Sweep { stones, .. }| stones))
    }

    /// Whether nobody but `chooser` has a choice after the first move, up to the end of `last_turn`.
    pub fn is_forced(&self, last_turn: usize, chooser: Option<Side>) -> bool {
        let mut later = self.turns().take(last_turn.saturating_add(1)).flatten().skip(1);
        later.all(|it| Some(it.side) == chooser || it.before.legal_moves().count() == 1)
    }

    /// The position that the opponent gets.
    fn handed_over(&self) -> Option<Position> {
        self.turn(0).last().filter(|last| !last.gives_extra_move()).map(|last| last.after)
    }

    /// The mover's sum of `amount` less the opponent's, over the first `turns`.
    fn balance(&self, turns: usize, amount: fn(&Sowing) -> u8) -> i32 {
        let sum = |turn: &[Sowing]| turn.iter().map(|it| i32::from(amount(it))).sum::<i32>();
        self.turns()
            .take(turns)
            .zip([1, -1].into_iter().cycle())
            .map(|(it, sign)| sign * sum(it))
            .sum()
    }
}

pub(super) struct LinePair {
    pub position: Position,
    pub mover: Side,
    pub better: ExpectedLine,
    pub worse: ExpectedLine,
    pub cost: i32,
    /// The turns that can be compared.
    pub reach: usize,
}

impl LinePair {
    pub fn new(position: Position, better: &PitValue, worse: &PitValue) -> Option<Self> {
        let cost = Some(i32::from(better.margin) - i32::from(worse.margin)).filter(|it| *it > 0)?;
        let (better, worse) =
            (ExpectedLine::new(position, better)?, ExpectedLine::new(position, worse)?);
        let cut_short = [&better, &worse].into_iter().filter(|line| line.ending().is_none());
        let reach = cut_short.map(|line| line.turns().count()).min().unwrap_or(usize::MAX);
        Some(Self { position, mover: position.turn()?, better, worse, cost, reach })
    }

    /// The line in which a gain in this turn counts against the worse move, and then the other.
    pub const fn for_gain_in(&self, turn: usize) -> (&ExpectedLine, &ExpectedLine) {
        if turn.is_multiple_of(2) {
            (&self.better, &self.worse)
        } else {
            (&self.worse, &self.better)
        }
    }

    /// How much better the balance of `amount` is for the mover in the better line.
    pub fn gap(&self, turns: usize, amount: fn(&Sowing) -> u8) -> i32 {
        let turns = turns.min(self.reach);
        self.better.balance(turns, amount) - self.worse.balance(turns, amount)
    }

    /// Every way to play `turn` in the line where its side gains less. Only
    /// the first two turns have ways that do not depend on the line.
    pub fn other_ways(&self, turn: usize) -> Vec<Vec<Sowing>> {
        let first = self.worse.turn(0).first();
        match (turn, self.better.handed_over()) {
            (0, _) => crate::turn::all(self.position)
                .into_iter()
                .filter(|it| it.first() == first)
                .collect(),
            (1, Some(position)) => crate::turn::all(position),
            _ => Vec::new(),
        }
    }
}
