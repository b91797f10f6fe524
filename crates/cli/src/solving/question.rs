//! What `solve` asks of a position, and the columns that answer it.

use kalaha_engine::{Prover, Solver};
use kalaha_rules::{Pit, Position};

use crate::progress;

pub const UNKNOWN: &str = "?";

#[derive(Clone, Copy)]
pub enum Question {
    EveryPit,
    Best,
    AtLeast(i8),
}

impl Question {
    /// What `budget` does not reach is [`UNKNOWN`].
    pub fn ask_within(self, solver: &mut Solver, position: Position, budget: u64) -> String {
        let (budget, _spinner) = (Some(budget), progress::spinner("solving"));
        match self {
            Self::EveryPit => every_pit(solver.solve(position, budget).margins),
            Self::Best => best(solver.best(position, budget)),
            Self::AtLeast(margin) => yes_or_no(solver.reaches(position, margin, budget)),
        }
    }

    pub fn ask(self, prover: &mut Prover, position: Position) -> String {
        match self {
            Self::EveryPit => {
                every_pit(position.legal_moves().map(|it| (it, prover.margin_after(position, it))))
            }
            Self::Best => best(prover.best(position)),
            Self::AtLeast(margin) => yes_or_no(prover.reaches(position, margin.into())),
        }
    }
}

fn every_pit(margins: impl IntoIterator<Item = (Pit, Option<i8>)>) -> String {
    let mut cells = Pit::ALL.map(|_| "-".to_owned());
    for (pit, margin) in margins {
        cells[pit.index()] = margin.map_or(UNKNOWN.to_owned(), |margin| margin.to_string());
    }
    cells.join("\t")
}

fn best(found: Option<(Pit, i8)>) -> String {
    found.map_or(format!("{UNKNOWN}\t{UNKNOWN}"), |(pit, margin)| format!("{pit}\t{margin}"))
}

fn yes_or_no(reaches: Option<bool>) -> String {
    reaches.map_or(UNKNOWN, |reaches| if reaches { "yes" } else { "no" }).to_owned()
}
