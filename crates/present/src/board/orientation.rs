//! Which way the board lies. Near and far are places, and South and North are owners.

use kalaha_rules::{Bowl, Pit, Seats, Side};
use strum::IntoStaticStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Row {
    /// The bottom row, or the left column of an upright board.
    Near,
    Far,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Orientation {
    near: Side,
}

impl Orientation {
    /// Unless another side is `wanted` nearest, a lone person has their own.
    pub fn new(seats: Seats, wanted: Option<Side>) -> Self {
        let here = Side::ALL.into_iter().find(|side| seats.is_here(*side));
        Self { near: wanted.or(seats.lone_human()).or(here).unwrap_or(Side::USUAL) }
    }

    pub const fn side(self, row: Row) -> Side {
        match row {
            Row::Near => self.near,
            Row::Far => self.near.opponent(),
        }
    }

    pub fn row(self, side: Side) -> Row {
        if side == self.near { Row::Near } else { Row::Far }
    }

    /// The side that the page speaks to: a lone person's, wherever it lies, or else the near one.
    pub fn viewer(self, seats: Seats) -> Side {
        seats.lone_human().unwrap_or(self.near)
    }

    /// The classes of something that belongs to `side`: its place, and then its owner.
    pub fn classes(self, side: Side) -> String {
        format!("{} {}", self.row(side).into_str(), side.slug())
    }

    /// The pit that an arrow leads to. At an edge that is the same pit.
    pub fn neighbour(self, side: Side, pit: Pit, arrow: Arrow, is_upright: bool) -> Bowl {
        // The upright board is the lying one turned a quarter clockwise.
        let arrow = match (is_upright, arrow) {
            (false, arrow) => arrow,
            (true, Arrow::Up) => Arrow::Left,
            (true, Arrow::Down) => Arrow::Right,
            (true, Arrow::Right) => Arrow::Up,
            (true, Arrow::Left) => Arrow::Down,
        };
        let step = match (arrow, self.row(side)) {
            (Arrow::Up, Row::Near) | (Arrow::Down, Row::Far) => {
                return Bowl::Pit(side.opponent(), pit.opposite());
            }
            (Arrow::Up | Arrow::Down, _) => 0,
            (Arrow::Right, Row::Near) | (Arrow::Left, Row::Far) => 1,
            (Arrow::Left | Arrow::Right, _) => -1,
        };
        Bowl::Pit(side, Pit::from_number(pit.number().saturating_add_signed(step)).unwrap_or(pit))
    }
}
