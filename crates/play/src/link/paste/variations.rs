//! Moves in brackets, as in `1-3 4 (5 2) 2`. They take the place of what is written just before.

use kalaha_rules::{Game, Pit, excerpt, turns};
use kalaha_teach::{Tree, VariationCursor};

use super::{
    line::{Attempt, Line},
    lists, remarks,
    words::Word,
};

struct Gathered {
    tree: Tree,
    left_out: Option<String>,
}

/// The tree of `main` with the variations that `text` has, if it has any, and the first that cannot
/// be played.
pub fn read(text: &str, main: &Attempt) -> (Option<VariationCursor>, Option<String>) {
    let mut gathered = Gathered { tree: Tree::of(&main.game), left_out: None };
    gathered.add_brackets(text, main, &[]);
    let Gathered { tree, left_out } = gathered;
    let has_variations = tree.branches().nth(1).is_some();
    (has_variations.then(|| VariationCursor { tree, path: main.game.moves().collect() }), left_out)
}

impl Gathered {
    /// `attempt` is what `text` was read as, and `path` leads to where it starts.
    fn add_brackets(&mut self, text: &str, attempt: &Attempt, path: &[Pit]) {
        let Attempt { line, game, .. } = attempt;
        for inside in remarks::brackets(text) {
            let played = line.moves.iter().take_while(|it| it.at < inside.end).count();
            // Braces are for comments, and a bracket may hold the line's own moves.
            let follows_move = line.moves[..played].last().is_some_and(|it| it.at < inside.start);
            if !follows_move || played > game.plies() || text[..inside.start].ends_with('{') {
                continue;
            }
            let inside = &text[inside];
            let lists = lists::of(inside);
            let mut lines = Vec::from_iter(lists.iter().map(|words| Line::new(words, line.form)));
            lines.retain(|it| !it.moves.is_empty() && it.unread() == 0);
            // In `(2. 3)` the 2 is a move number.
            lines.sort_by_key(|it| it.moves.len());
            let from = |ply| {
                let mut attempts = lines.iter().map(|it| it.play(game.position_at(ply)));
                Some((ply, attempts.find(|it| it.fault.is_none())?))
            };
            let found = forks(line, game, played).into_iter().find_map(from);
            let is_kept = found.is_some_and(|(ply, variation)| {
                let before = Vec::from_iter(path.iter().copied().chain(game.moves().take(ply)));
                let whole = Vec::from_iter(before.iter().copied().chain(variation.game.moves()));
                // Each level of brackets adds a line, so the tree's limit also limits their depth.
                let is_new = self.tree.line_through(&whole).is_none();
                let fits = self.tree.add(&whole).is_ok();
                if is_new && fits {
                    self.add_brackets(inside, &variation, &before);
                }
                fits
            });
            // Small numbers were meant as moves, also if one of them is no pit.
            let is_number = |word: &Word| word.is_digits() && word.text.len() <= 2;
            let are_numbers = lists.iter().any(|it| it.len() > 1 && it.iter().all(is_number));
            if !is_kept && (are_numbers || !lines.is_empty()) {
                self.left_out.get_or_insert_with(|| excerpt(inside));
            }
        }
    }
}

/// The plies at which a bracket after so many moves can branch off, the likeliest first: before
/// the moves that hyphens tie together, before the last move, and before the whole turn.
fn forks(line: &Line, game: &Game, played: usize) -> [usize; 3] {
    let tied = line.moves[..played].iter().rev().take_while(|it| it.is_tied).count();
    let turn = turns(&game.sowings()[..played]).next_back().map_or(1, <[_]>::len);
    [played.saturating_sub(tied + 1), played - 1, played - turn]
}
