//! Positions with exact margins, most of them from a separate solver.

use kalaha_rules::{Pit, Position, Rules};

/// A position with the exact margin after each move.
pub struct Solved {
    pub position: Position,
    pub margins: Vec<(Pit, i8)>,
}

impl Solved {
    pub fn margin(&self, pit: Pit) -> i8 {
        self.margins.iter().find(|(other, _)| *other == pit).unwrap().1
    }

    pub fn best(&self) -> i8 {
        self.margins.iter().map(|(_, margin)| *margin).max().unwrap()
    }
}

fn row(rules: Rules, line: &str) -> Solved {
    let mut cells = line.split('\t');
    let position = Position::parse(rules, cells.next().unwrap()).unwrap();
    let margins = Pit::ALL.into_iter().zip(cells);
    let margins = margins.filter_map(|(pit, cell)| Some((pit, cell.parse().ok()?))).collect();
    Solved { position, margins }
}

pub fn standard() -> impl Iterator<Item = Solved> {
    include_str!("../data/solved.tsv").lines().map(|line| row(Rules::STANDARD, line))
}

/// From 6-stone games, with 49 to 60 stones in the pits. The project's own prover solved these.
pub fn early() -> impl Iterator<Item = Solved> {
    include_str!("../data/early-solved.tsv").lines().map(|line| row(Rules::STANDARD, line))
}

pub fn under_house_rules() -> impl Iterator<Item = Solved> {
    include_str!("../data/house-solved.tsv").lines().map(|line| {
        let (rules, rest) = line.split_once('\t').unwrap();
        row(rules.parse().unwrap(), rest)
    })
}
