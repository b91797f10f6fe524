//! The tree as rows: each line from where it leaves the others.

use kalaha_rules::{Pit, Side};
use kalaha_teach::Tree;
use kalaha_text::fill;

use crate::words::Narrator;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineRow {
    pub title: String,
    /// The whole line. A chip's place is so many of these as its number.
    pub moves: Vec<Pit>,
    pub chips: Vec<MoveChip>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MoveChip {
    pub number: usize,
    pub pit: Pit,
    pub side: Side,
    /// For a screen reader.
    pub label: String,
}

/// A game's own moves are listed with their grades, so its review gets only the variations.
pub fn line_rows(narrator: Narrator, tree: &Tree) -> Vec<LineRow> {
    let text = narrator.lang.text().analysis;
    let row = |(index, (known, moves)): (usize, (usize, &[Pit]))| {
        let game = tree.game(index);
        let chips = (1..).zip(game.sowings()).skip(known).map(|(number, sowing)| {
            let label =
                fill!(text.move_label(name = narrator.name(sowing.side), number, pit = sowing.pit));
            MoveChip { number, pit: sowing.pit, side: sowing.side, label }
        });
        let title = if index == 0 { text.main_line().into() } else { text.variation(known + 1) };
        LineRow { title, moves: moves.to_vec(), chips: chips.collect() }
    };
    let rows = tree.branches().enumerate().skip(tree.is_main_fixed().into()).map(row);
    rows.filter(|row| !row.chips.is_empty()).collect()
}
