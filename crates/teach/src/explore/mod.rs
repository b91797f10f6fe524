//! The analysis board: a tree of variations, a place in it, and the values of its positions.
//!
//! The line that the place is on is a [`Review`], so all that is said of a game's moves can be said
//! of a variation's. A game's review is the same board, with the game as its main line.

mod known;
mod tree;

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position};

pub use known::KnownValues;
pub use tree::{Tree, TreeError, VariationCursor};

use crate::{Mode, Review};

#[derive(Debug, Clone)]
pub struct Exploration {
    tree: Tree,
    known: KnownValues,
    main: Review,
    /// The variation that the place is on, if it has left the main line.
    aside: Option<Review>,
}

impl Exploration {
    /// `main` is the review of the tree's main line.
    pub fn new(tree: Tree, mut main: Review, mut known: KnownValues) -> Self {
        known.share_with(&mut main);
        Self { tree, known, main, aside: None }
    }

    pub const fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn known(&self) -> &KnownValues {
        &self.known
    }

    pub const fn main(&self) -> &Review {
        &self.main
    }

    /// The line that the place is on.
    pub fn line(&self) -> &Review {
        self.aside.as_ref().unwrap_or(&self.main)
    }

    /// Whether the place is in a game that was played.
    pub const fn is_in_game(&self) -> bool {
        self.tree.is_main_fixed() && self.aside.is_none()
    }

    pub fn path(&self) -> Vec<Pit> {
        self.line().game().moves().take(self.line().ply()).collect()
    }

    /// A copy of the tree for the analysis page, placed at what the board shows. That may be a move
    /// that was only tried.
    pub fn cursor(&self) -> VariationCursor {
        let (mut tree, shown) = (self.tree.freed(), Vec::from_iter(self.line().shown().moves()));
        let path = if tree.add(&shown).is_ok() { shown } else { self.path() };
        VariationCursor { tree, path }
    }

    pub fn load(&mut self, VariationCursor { tree, path }: VariationCursor) {
        self.tree = tree;
        self.go_to(&path);
    }

    /// A path that is not in the tree leads to its start.
    pub fn go_to(&mut self, path: &[Pit]) {
        let (seats, main) = (self.main.seats(), self.tree.game(0));
        let mut review_of = |game| {
            let mut review = Review::new(game, seats, 0);
            self.known.share_with(&mut review);
            review
        };
        if !(main.continues(self.main.game()) && self.main.game().continues(&main)) {
            self.main = review_of(main);
        }
        let line = self.tree.line_through(path);
        let game = line.filter(|line| *line > 0).map(|line| self.tree.game(line));
        let kept = self.aside.take().filter(|aside| Some(aside.game()) == game.as_ref());
        self.aside = kept.or_else(|| game.map(review_of));
        self.aside.as_mut().unwrap_or(&mut self.main).go_to(line.map_or(0, |_| path.len()));
    }

    /// Changes the line that the place is on. Going back past a fork leaves the variation.
    pub fn change_line(&mut self, change: impl FnOnce(&mut Review)) {
        change(self.aside.as_mut().unwrap_or(&mut self.main));
        if self.aside.is_some() {
            self.go_to(&self.path());
        }
    }

    pub fn change_main(&mut self, change: impl FnOnce(&mut Review)) {
        self.aside = None;
        change(&mut self.main);
    }

    /// Whether a press on a pit moves on the board. In a story or a retry it is an answer.
    pub fn is_free(&self) -> bool {
        self.line().mode() == Mode::Browse && !self.line().is_story()
    }

    /// Adds `moves` from the place, and goes `steps` of the way along them.
    pub fn play(&mut self, moves: &[Pit], steps: usize) -> Result<(), TreeError> {
        let (mut path, ply) = (self.path(), self.line().ply());
        path.extend(moves);
        self.tree.add(&path)?;
        path.truncate(ply.saturating_add(steps));
        self.go_to(&path);
        Ok(())
    }

    pub fn promote(&mut self) {
        let path = self.path();
        self.tree.promote(&path);
        self.go_to(&path);
    }

    /// Deletes the variation that the place is on, or on the main line the move that led here and
    /// all after it.
    pub fn delete(&mut self) {
        let path = self.tree.fork(&self.path()).unwrap_or(self.path());
        if self.tree.can_delete(&path) {
            self.tree.delete(&path);
            self.go_to(&path[..path.len() - 1]);
        }
    }

    /// The position on the board first, then the one before it, and then the rest of the lines.
    pub fn wanted(&self) -> Vec<Position> {
        let (line, mut wanted) = (self.line(), self.line().wanted());
        let earlier = line.ply().checked_sub(1).filter(|_| !self.is_in_game());
        let earlier = earlier.map(|ply| line.game().position_at(ply));
        if let Some(index) = wanted.iter().position(|it| Some(*it) == earlier) {
            let place = usize::from(wanted[0] == line.position()).min(index);
            wanted[place..=index].rotate_right(1);
        }
        wanted.extend(self.aside.iter().flat_map(|_| self.main.wanted()));
        wanted
    }

    pub fn accept(&mut self, position: Position, analysis: Analysis) {
        let analysis = self.known.learn(position, analysis);
        for review in self.aside.iter_mut().chain([&mut self.main]) {
            review.accept(position, analysis.clone());
        }
    }
}
