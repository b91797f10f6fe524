//! A game or a tree as text that [`super::read`] gives back.

use kalaha_rules::{Game, Pit, Position};
use kalaha_teach::Tree;

/// The start, and the moves with a hyphen before an extra one.
pub fn write(game: &Game) -> String {
    write_tree(&Tree::of(game))
}

/// The same for the main line, with each variation in brackets after the move that it replaces.
pub fn write_tree(tree: &Tree) -> String {
    let lines = Vec::from_iter(tree.branches().map(|(_, line)| line));
    let (start, moves) = (tree.start().with_rules_named(), moves(tree.start(), lines));
    format!("{start} {moves}").trim_end().to_owned()
}

/// The first of `lines`, which all begin at `position`, with the others as its variations.
fn moves(mut position: Position, mut lines: Vec<&[Pit]>) -> String {
    let (mut text, mut gap) = (String::new(), "");
    while let Some(sowing) = lines.first().and_then(|it| position.sow(*it.first()?).ok()) {
        let mut groups = lines.chunk_by(|one, other| one.first() == other.first());
        let going_on = groups.next().unwrap_or_default();
        let others = groups.map(|group| format!(" ({})", moves(position, group.to_vec())));
        let others = String::from_iter(others);
        // A bracket after a hyphen would replace the move before that too.
        let is_plain = others.is_empty();
        text +=
            &format!("{}{}{others}", if is_plain || gap != "-" { gap } else { " " }, sowing.pit);
        gap = if is_plain && sowing.gives_extra_move() { "-" } else { " " };
        (position, lines) = (sowing.after, going_on.iter().map(|line| &line[1..]).collect());
    }
    text
}
