//! Puts what happens on the board into words.

use kalaha_play::Opponent;
use kalaha_rules::{Bowl, Level, Pit, Position, Side, Sowing, Sweep};

use crate::platform::site::text;

/// Who sits at the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Players {
    Computer(Level),
    /// Someone else against the computer, in a game that was shared.
    Guest(Level),
    /// The player against the nameless other side of a puzzle or a lesson.
    Practice,
    TwoPeople,
}

impl From<Opponent> for Players {
    fn from(opponent: Opponent) -> Self {
        opponent.level().map_or(Self::TwoPeople, Self::Computer)
    }
}

pub fn level_name(level: Level) -> &'static str {
    let text = text().game;
    match level {
        Level::Let => text.level_let(),
        Level::Mellem => text.level_mellem(),
        Level::Svaer => text.level_svaer(),
        Level::Mester => text.level_mester(),
    }
}

pub fn stones(count: impl Into<usize>) -> String {
    text().board.stones(count.into())
}

/// "1, 4 og 6".
pub fn pit_list(pits: impl IntoIterator<Item = Pit>) -> String {
    let mut numbers: Vec<String> = pits.into_iter().map(|pit| pit.to_string()).collect();
    match numbers.pop() {
        Some(last) if !numbers.is_empty() => text().board.and(numbers.join(", "), last),
        only => only.unwrap_or_default(),
    }
}

/// A run of sowings by one side, in few enough words to stand beside its name.
pub fn turn_summary(turn: &[Sowing]) -> String {
    const MOST_NAMED: usize = 3;
    let text = text().board;
    let (extra, last) = match turn.split_last() {
        Some((last, extra)) if !last.gives_extra_move() => (extra, Some(last)),
        _ => (turn, None),
    };
    let opening = match extra.len() {
        0 => None,
        few @ 1..=MOST_NAMED => {
            Some(text.extra_moves_from(few, pit_list(extra.iter().map(|sowing| sowing.pit))))
        }
        many => Some(text.extra_moves(many)),
    };
    let ending = last.map(|last| match (last.capture, &opening) {
        (Some(capture), None) => text.moved_and_captured(last.pit, stones(capture.stones)),
        (Some(capture), Some(_)) => text.then_captured(last.pit, stones(capture.stones)),
        (None, None) => text.moved(last.pit),
        (None, Some(_)) => text.then_moved(last.pit),
    });
    sentences([opening, ending])
}

pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl Players {
    /// The subject of a sentence: "Du", "Computeren".
    pub fn subject(self, side: Side) -> &'static str {
        let text = text().board;
        match (self, side) {
            (Self::TwoPeople, Side::South) => text.first_player(),
            (Self::TwoPeople, Side::North) => text.second_player(),
            (Self::Guest(_), Side::South) => text.guest(),
            (_, Side::South) => text.you(),
            (Self::Computer(_) | Self::Guest(_), Side::North) => text.computer(),
            (Self::Practice, Side::North) => text.opponent(),
        }
    }

    /// "Computerens". The player's own things have words of their own.
    fn whose(self, side: Side) -> &'static str {
        let text = text().board;
        match (self, side) {
            (Self::Guest(_), Side::South) => text.guests(),
            (Self::Computer(_) | Self::Guest(_), _) => text.computers(),
            (Self::Practice, _) => text.opponents(),
            (Self::TwoPeople, Side::South) => text.first_players(),
            (Self::TwoPeople, Side::North) => text.second_players(),
        }
    }

    fn is_you(self, side: Side) -> bool {
        side == Side::South && matches!(self, Self::Computer(_) | Self::Practice)
    }

    /// On a name plate: "Dig", "Computeren".
    pub fn name(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Guest(_), Side::South) => text().board.guest_label(),
            _ if self.is_you(side) => text().board.you_label(),
            _ => self.subject(side),
        }
    }

    pub fn whose_turn(self, side: Side) -> String {
        let text = text().board;
        if self.is_you(side) { text.your_turn().into() } else { text.turn_of(self.whose(side)) }
    }

    pub fn bowl_name(self, bowl: Bowl) -> String {
        let (text, whose) = (text().board, self.whose(bowl.side()));
        match (bowl, self.is_you(bowl.side())) {
            (Bowl::Pit(_, pit), true) => text.your_pit(pit),
            (Bowl::Pit(_, pit), false) => text.pit_of(pit, whose),
            (Bowl::Store(_), true) => text.your_store().into(),
            (Bowl::Store(_), false) => text.store_of(whose),
        }
    }

    /// "Du vandt 40–32", with the winner's stones first.
    pub fn result(self, position: &Position) -> String {
        let first = position.leader().unwrap_or(Side::South);
        let score = format!("{}–{}", position.store(first), position.store(first.opponent()));
        match position.leader() {
            Some(winner) if self.is_you(winner) => text().board.you_won(score),
            Some(winner) => text().board.won(self.subject(winner), score),
            None => text().board.draw(score),
        }
    }

    /// Why the game ended, and where the last stones went.
    pub fn explain_sweep(self, sweep: Sweep) -> String {
        let (text, emptied) = (text().board, sweep.side.opponent());
        let why = match self.is_you(emptied) {
            true => text.your_side_is_empty().into(),
            false => text.side_is_empty(self.whose(emptied)),
        };
        sentences([
            Some(why),
            Some(text.told_sweep(self.subject(sweep.side), stones(sweep.stones))),
        ])
    }

    /// Everything about one sowing, for a screen reader.
    pub fn narrate(self, sowing: &Sowing) -> String {
        let (text, name) = (text().board, self.subject(sowing.side));
        let moved = match sowing.capture {
            Some(capture) => text.told_capture(name, sowing.pit, stones(capture.stones)),
            None if sowing.gives_extra_move() => text.told_extra_move(name, sowing.pit),
            None => text.told_move(name, sowing.pit),
        };
        let swept = sowing.sweep.map(|sweep| self.explain_sweep(sweep));
        let next = match sowing.after.turn() {
            None => Some(self.result(&sowing.after)),
            Some(side) if side == sowing.side => None,
            Some(Side::North) if self != Self::TwoPeople => None,
            Some(side) => Some(format!("{}.", self.whose_turn(side))),
        };
        sentences([Some(moved), swept, next])
    }

    /// The whole board, for a screen reader.
    pub fn describe(self, position: &Position) -> String {
        let side = |side| {
            let pits = position.pits(side).map(|count| count.to_string()).join(", ");
            Some(text().board.told_side(self.subject(side), pits, position.store(side)))
        };
        let turn = position.turn().map(|side| format!("{}.", self.whose_turn(side)));
        let [south, north] = Side::ALL.map(side);
        sentences([south, north, turn.or_else(|| Some(self.result(position)))])
    }
}
