//! What the player has done with the puzzles, and which day it is.

use kalaha_present::exercise::{OpenPuzzle, PuzzleHistory};
use kalaha_rules::{Strength, Variant};
use kalaha_teach::{Exercise, Puzzle, Status};
use leptos::prelude::*;

use super::today::today;
use crate::{
    reactive::Derived,
    services::{SavedProgress, SavedPuzzleNotes, SavedResults},
};

#[derive(Clone, Copy)]
pub struct PuzzleBook {
    progress: SavedProgress,
    notes: SavedPuzzleNotes,
    today: Derived<i32>,
    rating: Derived<Strength>,
}

impl PuzzleBook {
    pub fn new() -> Self {
        let results = SavedResults::get();
        let rating = Derived::new(move |_| results.rating(Variant::STANDARD).now());
        Self {
            progress: SavedProgress::get(),
            notes: SavedPuzzleNotes::get(),
            today: today(),
            rating,
        }
    }

    pub fn today(self) -> i32 {
        self.today.get()
    }

    pub fn history(self) -> PuzzleHistory {
        let (progress, notes) = (self.progress.read().clone(), self.notes.current());
        PuzzleHistory { progress, notes, today: self.today.get(), rating: self.rating.get() }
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
