//! A position and the lines of play from it.

use std::cmp::Reverse;

use kalaha_rules::{Game, Pit, Position};

/// Variations, as the whole line to each of their ends. The main line is first, and each other
/// comes after those that it shares the most moves with. A *path* is the moves to one place in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    /// Never empty, and all legal.
    lines: Vec<Vec<Pit>>,
    /// The main line is a game that was played, so going on from its end makes a variation.
    is_main_fixed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TreeError {
    Illegal,
    Full,
}

fn shared(one: &[Pit], other: &[Pit]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

impl Tree {
    /// Within these limits, a tree always fits in a link.
    pub const MOST_MOVES: usize = 1_000;
    pub const MOST_LINES: usize = 100;

    pub fn of(game: &Game) -> Self {
        Self { start: game.start(), lines: vec![game.moves().collect()], is_main_fixed: false }
    }

    /// A tree whose main line is `game`, and cannot be changed.
    pub fn around(game: &Game) -> Self {
        Self { is_main_fixed: true, ..Self::of(game) }
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    pub const fn is_main_fixed(&self) -> bool {
        self.is_main_fixed
    }

    /// Whether it is only the start of a game, which nobody would miss.
    pub fn is_bare_start(&self) -> bool {
        self.lines.iter().all(Vec::is_empty)
            && self.start.setup().is_some_and(|it| !it.variant.mixed)
    }

    /// Each line, and how many of its moves an earlier one has too.
    pub fn branches(&self) -> impl Iterator<Item = (usize, &[Pit])> {
        self.lines.iter().enumerate().map(|(index, line)| {
            let known = self.lines[..index].iter().map(|earlier| shared(earlier, line)).max();
            (known.unwrap_or_default(), line.as_slice())
        })
    }

    /// Which line is the first that `path` is on.
    pub fn line_through(&self, path: &[Pit]) -> Option<usize> {
        self.lines.iter().position(|line| line.starts_with(path))
    }

    pub fn game(&self, line: usize) -> Game {
        let moves = self.lines.get(line).map_or(&[][..], Vec::as_slice);
        Game::from_moves(self.start, moves).unwrap_or(Game::new(self.start))
    }

    pub fn add(&mut self, path: &[Pit]) -> Result<(), TreeError> {
        if self.line_through(path).is_some() {
            return Ok(());
        }
        let nearest = self.lines.iter().enumerate().max_by_key(|(_, line)| shared(line, path));
        let (index, line) = nearest.ok_or(TreeError::Illegal)?;
        let extends = path.starts_with(line) && !(self.is_main_fixed && index == 0);
        let moves: usize = self.branches().map(|(known, line)| line.len() - known).sum();
        if moves + path.len() - shared(line, path) > Self::MOST_MOVES
            || !extends && self.lines.len() == Self::MOST_LINES
        {
            return Err(TreeError::Full);
        }
        Game::from_moves(self.start, path).or(Err(TreeError::Illegal))?;
        match extends {
            true => self.lines[index] = path.to_vec(),
            false => self.lines.insert(index + 1, path.to_vec()),
        }
        Ok(())
    }

    /// Makes the line through `path` the main one.
    pub fn promote(&mut self, path: &[Pit]) {
        if !self.is_main_fixed {
            self.lines.sort_by_cached_key(|line| Reverse(shared(line, path)));
        }
    }

    pub fn can_delete(&self, path: &[Pit]) -> bool {
        let is_kept = |line| line == 0 && self.is_main_fixed;
        !path.is_empty() && self.line_through(path).is_some_and(|line| !is_kept(line))
    }

    /// Takes out the last move of `path`, and all that follows it.
    pub fn delete(&mut self, path: &[Pit]) {
        let Some(first) = self.line_through(path).filter(|_| self.can_delete(path)) else { return };
        let before = &path[..path.len() - 1];
        self.lines.retain(|line| !line.starts_with(path));
        if self.line_through(before).is_none() {
            self.lines.insert(first, before.to_vec());
        }
    }

    /// The start of `path`, up to and including the move with which its variation branches off.
    pub fn fork(&self, path: &[Pit]) -> Option<Vec<Pit>> {
        let line = self.line_through(path).filter(|line| *line > 0)?;
        Some(path.get(..=self.branches().nth(line)?.0)?.to_vec())
    }

    /// The same lines, with a main line that can change.
    #[must_use]
    pub fn freed(&self) -> Self {
        let mut free = Self::of(&self.game(0));
        for line in &self.lines {
            // The lines fitted in this tree, so they fit in the other.
            let _ = free.add(line);
        }
        free
    }
}

/// A tree and a place in it, which is all that a link to an analysis holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct VariationCursor {
    pub tree: Tree,
    pub path: Vec<Pit>,
}

impl VariationCursor {
    /// After `ply` moves of `game`, or at its end.
    pub fn of(game: &Game, ply: usize) -> Self {
        Self { tree: Tree::of(game), path: game.moves().take(ply).collect() }
    }
}
