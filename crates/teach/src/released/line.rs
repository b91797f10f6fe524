//! A pit's expected line, seen as turns. A search may cut a line short anywhere.

use kalaha_protocol::PitValue;
use kalaha_rules::{Game, Position, Sowing, turns};

pub struct Line(Game);

impl Line {
    pub fn new(position: Position, value: &PitValue) -> Option<Self> {
        Game::from_moves(position, &value.line).ok().map(Self)
    }

    fn turn(&self, index: usize) -> &[Sowing] {
        turns(self.0.sowings()).nth(index).unwrap_or_default()
    }

    /// The turn that starts with the pit.
    pub fn own(&self) -> &[Sowing] {
        self.turn(0)
    }

    /// The opponent's answer.
    pub fn reply(&self) -> &[Sowing] {
        self.turn(1)
    }

    /// The mover's turn after that.
    pub fn follow_up(&self) -> &[Sowing] {
        self.turn(2)
    }

    /// The position that the opponent gets, if the line goes that far.
    pub fn handed_over(&self) -> Option<Position> {
        self.own().last().filter(|last| !last.gives_extra_move()).map(|last| last.after)
    }

    /// What the opponent keeps if the mover's own turn empties the mover's side.
    pub fn stones_given_up(&self) -> Option<u8> {
        let last = self.own().last()?;
        last.sweep.filter(|sweep| sweep.side != last.side).map(|sweep| sweep.stones)
    }
}

pub fn has_extra_move(position: Position) -> bool {
    position.sowings().any(|sowing| sowing.gives_extra_move())
}
