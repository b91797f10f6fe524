//! Test data. Each test file uses a part of it.
#![allow(dead_code, clippy::unwrap_used)]

pub mod arbitrary;

use kalaha_rules::{Pit, Position};

/// A position with the exact margin after each move, by a separate solver.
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

pub fn solved() -> impl Iterator<Item = Solved> {
    include_str!("../data/solved.tsv").lines().map(|line| {
        let mut cells = line.split('\t');
        let position = cells.next().unwrap().parse().unwrap();
        let margins = Pit::ALL.into_iter().zip(cells);
        let margins = margins.filter_map(|(pit, cell)| Some((pit, cell.parse().ok()?))).collect();
        Solved { position, margins }
    })
}
