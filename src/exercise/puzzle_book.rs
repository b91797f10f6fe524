//! What the player has done with the puzzles, and which day it is.

use kalaha_present::exercise::{OpenPuzzle, PuzzleHistory};
use kalaha_teach::{Exercise, Puzzle, Status};
use leptos::prelude::*;

use super::today::today;
use crate::{
    reactive::Derived,
    services::{SavedProgress, SavedPuzzleNotes},
};

#[derive(Clone, Copy)]
pub struct PuzzleBook {
    progress: SavedProgress,
    notes: SavedPuzzleNotes,
    today: Derived<i32>,
}

impl PuzzleBook {
    pub fn new() -> Self {
        Self { progress: SavedProgress::get(), notes: SavedPuzzleNotes::get(), today: today() }
    }

    pub fn today(self) -> i32 {
        self.today.get()
    }

    pub fn history(self) -> PuzzleHistory {
        let (progress, notes) = (self.progress.read().clone(), self.notes.current());
        PuzzleHistory { progress, notes, today: self.today.get() }
    }

    /// It changes with the day, and not as it is solved.
    pub fn daily(self) -> &'static Puzzle {
        self.today.track();
        untrack(|| self.history().daily())
    }

    pub fn record(self, open: &OpenPuzzle, exercise: &Exercise) {
        if exercise.status() == Status::Solved {
            self.progress.change(&|progress| open.mark_solved(progress));
        }
        self.notes.change(&|notes| open.note(exercise, notes));
    }
}
